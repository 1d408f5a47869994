//! From the flags and the environment to a gateway. Whatever can be wrong with them is found here, at the start.

use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use super::bind::{self, Binding};
use super::credentials::{Credentials, Findings, is_named_like_a_credential};
use super::exchange::Upstream;
use super::secrets::Secrets;
use super::{Endpoint, Gateway, Options, Shared, origins, validate};
use crate::api::{Api, Operation};
use crate::assignment::Assignment;
use crate::document;
use crate::error::{Problem, Result};
use crate::files::{self, Files};
use crate::release;
use crate::select::Filter;

struct Loaded {
    api: Api,
    /// The files of a release that holds just this API.
    released: Option<Files>,
    /// Whether any of the API's description may have come over the network.
    is_fetched: bool,
}

impl Options {
    /// Starts no V8 and sends nothing to the API. Not for use inside async code.
    pub fn open(&self) -> Result<Gateway> {
        let mut findings = Findings::default();
        let Loaded { mut api, released, is_fetched } = self.load(&mut findings.warnings)?;
        let credentials = Credentials::read(&api, &self.calls.header, &mut findings)?;
        let endpoints = self.endpoints(&mut api, &mut findings)?;
        let served = || api.operations.iter().zip(&endpoints).filter(|(_, endpoint)| endpoint.allowed);

        let has_credentials = !(findings.secrets.is_empty() && credentials.headers.is_empty());
        if has_credentials && is_fetched && self.calls.base_url.is_none() {
            let problem = Problem::new("a document or release from a URL does not decide where credentials go");
            return Err(problem.hint("name the API's address with --base-url").into());
        }
        let bases: IndexSet<_> = served().filter_map(|(_, endpoint)| endpoint.base.as_deref()).collect();
        if bases.is_empty() {
            let problem = Problem::new("the document names no absolute URL to send requests to");
            return Err(problem.hint("name the API's address with --base-url").into());
        }
        let origins = Vec::from_iter(origins::declared(&bases, &credentials, is_fetched)?).join(", ");
        let carried = if has_credentials { "requests and credentials go only to" } else { "requests go to" };
        let summary = vec![census(&api, served().count()), format!("{carried} {origins}")];

        let bound: Vec<_> = self.calls.bind.iter().map(|given| given.name.as_str()).collect();
        let Findings { secrets, mut warnings } = findings;
        // An operation that is given a bound `token` needs no other credential, whatever its document says.
        let binds_one = self.calls.bind.iter().any(is_named_like_a_credential);
        let in_need = served().filter(|(_, endpoint)| !binds_one || endpoint.fills().is_empty());
        warnings.extend(credentials.missing(&api, in_need.map(|(operation, _)| &operation.route), &bound));
        let upstream = Arc::new(Upstream {
            credentials,
            secrets: Secrets::new(secrets),
            timeout: self.calls.call_timeout,
            retries: self.calls.retries,
            max_reply_bytes: usize::from(self.calls.max_reply_mb) << 20,
            clients: Default::default(),
        });
        let released = released.filter(|_| endpoints.iter().all(|endpoint| endpoint.hidden.is_none()));
        Ok(Gateway(Arc::new(Shared { api: Arc::new(api), endpoints, upstream, released, warnings, summary })))
    }

    fn load(&self, warnings: &mut Vec<Problem>) -> Result<Loaded> {
        let Some(location) = &self.from else {
            let spec = self.spec.in_effect()?;
            let mut places = spec.source.spec.iter().chain(&spec.source.overlay).chain(&spec.source.allow_ref);
            let is_fetched = places.any(|place| document::as_url(place).is_some());
            let lowered = spec.load()?;
            warnings.extend(lowered.warnings);
            return Ok(Loaded { api: lowered.api, released: None, is_fetched });
        };
        let files = release::open(location)?;
        let stored = files.get(files::API).map_or("", String::as_str);
        let mut api = release::parse_api(stored, &format!("the release's {}", files::API))?;
        let filter = Filter { include: self.spec.include.clone(), exclude: self.spec.exclude.clone() };
        let mut filtering = filter.start();
        api.operations.retain(|operation| filtering.keeps(operation));
        filtering.finish()?;
        let groups: IndexSet<_> = api.operations.iter().map(|operation| operation.group_and_method().0).collect();
        api.groups.retain(|group, _| groups.contains(group.as_str()));
        let is_fetched = location.contains("://") && !location.starts_with("file:");
        Ok(Loaded { api, released: filter.is_empty().then_some(files), is_fetched })
    }

    fn endpoints(&self, api: &mut Api, findings: &mut Findings) -> Result<Vec<Endpoint>> {
        let allowed = self.policy(api)?;
        let bases = origins::bases(api, self.calls.base_url.as_ref())?;
        let bound = self.calls.bind.iter().map(|given| (given, false, findings.read("--bind", given)));
        let headers = self.calls.header.iter().map(|given| (given, true, None));
        let binding =
            |(given, only_header, value): (&Assignment, _, _)| Binding { name: given.name.clone(), only_header, value };
        let bindings: Vec<_> = bound.chain(headers).map(binding).collect();
        let mut used = vec![false; bindings.len()];
        let endpoint = |(index, (allowed, base))| {
            let hidden = bind::hide(api, index, &bindings, &mut used).map(Box::new);
            Endpoint { allowed, base, hidden, prepared: OnceLock::new() }
        };
        let endpoints = allowed.into_iter().zip(bases).enumerate().map(endpoint).collect();

        if let Some((Binding { name, .. }, _)) = bindings.iter().zip(used).find(|(it, used)| !used && !it.only_header) {
            let keys = api.operations.iter().flat_map(|operation| &operation.args).map(|arg| arg.key.as_str());
            let hint = validate::closest(name, keys).map(|near| format!("did you mean `{near}`?"));
            return Err(
                Problem { hint, ..Problem::new(format!("--bind: no operation has an argument `{name}`")) }.into()
            );
        }
        Ok(endpoints)
    }

    /// Whether each operation may be called.
    fn policy(&self, api: &Api) -> Result<Vec<bool>> {
        let patterns = &self.calls.allow_writes;
        if api.operations.is_empty() {
            return Err(Problem::new("the document has no operations to serve").into());
        }
        if let Some(idle) = patterns.iter().find(|pattern| !api.operations.iter().any(|it| pattern.matches(it))) {
            return Err(Problem::new(format!("--allow-writes `{idle}` matches no operation")).into());
        }
        let allows = |it: &Operation| it.route.read || patterns.iter().any(|pattern| pattern.matches(it));
        let allowed: Vec<_> = api.operations.iter().map(allows).collect();
        if !allowed.contains(&true) {
            let problem = Problem::new("no operation is left to serve: all are writes, and writes are off");
            return Err(problem.hint("pass --allow-writes, or mark reads with `x-twinspec-read-only: true`").into());
        }
        Ok(allowed)
    }
}

fn census(api: &Api, served: usize) -> String {
    let (name, all) = (&api.name, api.operations.len());
    match all - served {
        0 => format!("{name}: {served} of {all} operations, none hidden"),
        1 => format!("{name}: {served} of {all} operations; 1 write is hidden (--allow-writes)"),
        hidden => format!("{name}: {served} of {all} operations; {hidden} writes are hidden (--allow-writes)"),
    }
}

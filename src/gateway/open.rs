//! From the flags and the environment to a gateway. Whatever can be wrong with them is found here, at the start.

use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use super::bind::{self, Binding};
use super::credentials::{Credentials, Findings, is_named_like_a_credential};
use super::exchange::Upstream;
use super::secrets::Secrets;
use super::{Endpoint, Gateway, Options, Shared, origins, validate};
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::model::{Api, Operation};

impl Gateway {
    /// Starts no V8 and sends nothing to the API. `is_fetched` says that part of `api` may have come over the network.
    pub fn open(api: Api, is_fetched: bool, options: &Options) -> Result<Self> {
        options.open(api, is_fetched)
    }
}

impl Options {
    fn open(&self, mut api: Api, is_fetched: bool) -> Result<Gateway> {
        let mut findings = Findings::default();
        let credentials = Credentials::read(&api, &self.headers, &mut findings)?;
        let endpoints = self.endpoints(&mut api, &mut findings)?;
        let served = || api.operations.iter().zip(&endpoints).filter(|(_, endpoint)| endpoint.allowed);

        let has_credentials = !(findings.secrets.is_empty() && credentials.headers.is_empty());
        if has_credentials && is_fetched && self.base_url.is_none() {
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

        let bound: Vec<_> = self.bindings.iter().map(|given| given.name.as_str()).collect();
        let Findings { secrets, mut warnings } = findings;
        // An operation that is given a bound `token` needs no other credential, whatever its document says.
        let binds_one = self.bindings.iter().any(is_named_like_a_credential);
        let in_need = served().filter(|(_, endpoint)| !binds_one || endpoint.fills().is_empty());
        warnings.extend(credentials.missing(&api, in_need.map(|(operation, _)| &operation.route), &bound));
        let upstream = Arc::new(Upstream {
            credentials,
            secrets: Secrets::new(secrets),
            timeout: self.timeout,
            retries: self.retries,
            max_reply_bytes: self.max_reply_bytes,
            clients: Default::default(),
        });
        Ok(Gateway(Arc::new(Shared { api: Arc::new(api), endpoints, upstream, warnings, summary })))
    }

    fn endpoints(&self, api: &mut Api, findings: &mut Findings) -> Result<Vec<Endpoint>> {
        let allowed = self.policy(api)?;
        let bases = origins::bases(api, self.base_url.as_ref())?;
        let bound = self.bindings.iter().map(|given| (given, false, findings.read("--bind", given)));
        let headers = self.headers.iter().map(|given| (given, true, None));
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
        let patterns = &self.allow_writes;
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

//! From options and the environment to a gateway. Whatever can be wrong with them is found here, at the start.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::backend::{Backend, Http, Mcp};
use super::sources::State;
use super::{Catalog, Endpoint, Gateway, Options, Sessions, Shared, Target, bind, policy};
use crate::access::Permission;
use crate::base::error::{Problem, Result};
use crate::import;
use crate::model::Api;

impl Gateway {
    /// Sends nothing to the API. `is_fetched` says that part of `api` may have come over the network.
    pub fn open(api: Api, is_fetched: bool, options: &Options) -> Result<Self> {
        if api.is_mcp() {
            let problem = || Problem::new("a list of tools names no server").hint("give its URL with --base-url");
            let endpoint =
                Endpoint::Http { url: options.base_url.clone().ok_or_else(problem)?, headers: options.headers.clone() };
            let sessions = Sessions::of(&api.name, endpoint, options);
            return Self::of_tools(api, sessions, options, Vec::new());
        }
        let (catalog, mut summary) = catalog(api, options)?;
        let backend = Http::open(Arc::clone(&catalog), is_fetched, options)?;
        summary.push(backend.summary.clone());
        let warnings = unset_variables(options).chain(backend.warnings.iter().cloned()).collect();
        Ok(Self::new(catalog, backend, options, warnings, summary))
    }

    /// A gateway to the MCP server whose tools `api` describes.
    pub fn of_tools(api: Api, sessions: Arc<Sessions>, options: &Options, warnings: Vec<Problem>) -> Result<Self> {
        let (catalog, summary) = catalog(api, options)?;
        let backend = Mcp { catalog: Arc::clone(&catalog), sessions, timeout: options.timeout };
        Ok(Self::new(catalog, backend, options, warnings, summary))
    }

    fn new(
        catalog: Arc<Catalog>,
        backend: impl Backend + 'static,
        options: &Options,
        warnings: Vec<Problem>,
        summary: Vec<String>,
    ) -> Self {
        let source = catalog.api().operations[0].source.clone();
        let targets = [(source, Arc::new(Target::new(Arc::clone(&catalog), backend, options)))].into();
        Self(Arc::new(Shared { catalog, targets, warnings, summary }))
    }

    /// The part of this gateway that a caller with these permissions gets. Nothing else shows in its API.
    #[must_use]
    pub fn narrowed(&self, permissions: &[&Permission]) -> Self {
        Self::over(self.catalog().narrowed(permissions), self.0.targets.clone())
    }

    fn over(catalog: Catalog, targets: BTreeMap<String, Arc<Target>>) -> Self {
        Self(Arc::new(Shared { catalog: Arc::new(catalog), targets, warnings: Vec::new(), summary: Vec::new() }))
    }

    /// One gateway to all the sources that have one.
    pub(super) fn join(states: &BTreeMap<String, State>) -> Self {
        let apis = states.iter().map(|(name, state)| match state {
            Some(Ok(gateway)) => (name.as_str(), Ok(&**gateway.api())),
            Some(Err(reason)) => (name.as_str(), Err(reason.as_str())),
            None => (name.as_str(), Err("it is still starting")),
        });
        let sources = || states.values().flatten().flatten();
        let catalog = Catalog::join(import::sources::join(apis), sources().map(Self::catalog));
        Self::over(catalog, sources().flat_map(|source| source.0.targets.clone()).collect())
    }
}

/// Also gives the lines for start-up that say what is served.
fn catalog(mut api: Api, options: &Options) -> Result<(Arc<Catalog>, Vec<String>)> {
    let decisions = policy::decide(&api, &options.policy)?;
    let summary = policy::summary(&api, &decisions);
    let bound = bind::take_arguments(&mut api, options)?;
    Ok((Arc::new(Catalog::new(api, decisions, bound)), summary))
}

fn unset_variables(options: &Options) -> impl Iterator<Item = Problem> {
    let headers = options.headers.iter().map(|given| ("--header", given));
    headers.chain(options.bindings.iter().map(|given| ("--bind", given))).filter_map(|(flag, given)| {
        let variable = given.value().err().filter(|_| !given.is_personal())?;
        Some(Problem::new(format!("{variable} is not set, so `{flag} {}` sends nothing", given.name)))
    })
}

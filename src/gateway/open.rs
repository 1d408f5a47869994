//! From options and the environment to a gateway. Whatever can be wrong with them is found here, at the start.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::backend::{Http, Mcp, Router};
use super::sources::State;
use super::{Catalog, Endpoint, Gateway, Options, Shared, Upstream, bind, policy};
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
            let upstream = Upstream::new(&api.name, endpoint, options);
            return Self::of_tools(api, upstream, options, Vec::new());
        }
        let (catalog, mut summary) = catalog(api, options)?;
        let backend = Http::open(Arc::clone(&catalog), is_fetched, options)?;
        summary.push(backend.summary.clone());
        let warnings = unset_variables(options).chain(backend.warnings.iter().cloned()).collect();
        Ok(Self(Arc::new(Shared { catalog, backend: Box::new(backend), warnings, summary })))
    }

    /// A gateway to the MCP server whose tools `api` describes.
    pub fn of_tools(api: Api, upstream: Arc<Upstream>, options: &Options, warnings: Vec<Problem>) -> Result<Self> {
        let (catalog, summary) = catalog(api, options)?;
        let backend = Box::new(Mcp { catalog: Arc::clone(&catalog), upstream, timeout: options.timeout });
        Ok(Self(Arc::new(Shared { catalog, backend, warnings, summary })))
    }

    /// One gateway to all the sources that have one.
    pub(super) fn join(states: &BTreeMap<String, State>) -> Self {
        let apis = states.iter().map(|(name, state)| match state {
            Some(Ok(gateway)) => (name.as_str(), Ok(&**gateway.api())),
            Some(Err(reason)) => (name.as_str(), Err(reason.as_str())),
            None => (name.as_str(), Err("it is still starting")),
        });
        let sources: Vec<_> = states.values().flatten().flatten().cloned().collect();
        let catalog = Arc::new(Catalog::join(import::sources::join(apis), sources.iter().map(Self::catalog)));
        let mut count = 0;
        let placed = sources.into_iter().map(|source| {
            count += source.api().operations.len();
            (count - source.api().operations.len(), source)
        });
        let backend = Box::new(Router(placed.collect()));
        Self(Arc::new(Shared { catalog, backend, warnings: Vec::new(), summary: Vec::new() }))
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
        let variable = given.value().err()?;
        Some(Problem::new(format!("{variable} is not set, so `{flag} {}` sends nothing", given.name)))
    })
}

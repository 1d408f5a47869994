//! From options and the environment to a gateway. Whatever can be wrong with them is found here, at the start.

use std::sync::Arc;

use super::backend::Http;
use super::{Catalog, Gateway, Options, Shared, bind, policy};
use crate::base::error::{Problem, Result};
use crate::model::Api;

impl Gateway {
    /// Sends nothing to the API. `is_fetched` says that part of `api` may have come over the network.
    pub fn open(mut api: Api, is_fetched: bool, options: &Options) -> Result<Self> {
        let decisions = policy::decide(&api, &options.policy)?;
        let mut summary = policy::summary(&api, &decisions);
        let bound = bind::take_arguments(&mut api, options)?;
        let catalog = Arc::new(Catalog::new(api, decisions, bound));
        let backend = Http::open(Arc::clone(&catalog), is_fetched, options)?;

        summary.push(backend.summary.clone());
        let warnings = unset_variables(options).chain(backend.warnings.iter().cloned()).collect();
        Ok(Self(Arc::new(Shared { catalog, backend: Box::new(backend), warnings, summary })))
    }
}

fn unset_variables(options: &Options) -> impl Iterator<Item = Problem> {
    let headers = options.headers.iter().map(|given| ("--header", given));
    headers.chain(options.bindings.iter().map(|given| ("--bind", given))).filter_map(|(flag, given)| {
        let variable = given.value().err()?;
        Some(Problem::new(format!("{variable} is not set, so `{flag} {}` sends nothing", given.name)))
    })
}

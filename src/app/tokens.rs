//! `tokens`: what the tools of an API, an MCP server or several of them cost a model.

use std::sync::Arc;

use super::serve::{ApiSource, Apis, load};
use super::{Settings, import, sources};
use crate::agent::tokens::{self, Bill, Usage, list};
use crate::base::error::{Problem, Result};
use crate::import::{openapi, tools};

/// A longer list of tools is not imported, so the figures for Code Mode are then twinspec's own budgets.
const MOST_IMPORTED_TOOLS: usize = 5000;

/// An MCP server's classic cost is that of its tools as it lists them, since that is what its clients pay today.
pub fn tokens(apis: Apis, usage: Usage, warn: impl Fn(&[Problem])) -> Result<Bill> {
    std::thread::spawn(tokens::load);
    match apis {
        Apis::One(ApiSource::Document(ref settings @ Settings { manifest: Some(ref location), .. }), _) => {
            let listed = import::read_tools(location, &settings.spec_header)?;
            if listed.len() > MOST_IMPORTED_TOOLS {
                return Ok(Bill::of_tools(list::of_values(&listed), usage));
            }
            let options = openapi::Options { filter: settings.filter(), ..openapi::Options::default() };
            let imported = tools::import(&import::title_of(location), &listed, &options)?;
            warn(&imported.warnings);
            let tools = list::as_listed(&imported.api, &listed);
            Ok(Bill::of_api(&Arc::new(imported.api), || tools, usage))
        }
        Apis::One(source, _) => {
            let api = Arc::new(load(&source, warn)?.0);
            Ok(Bill::of_api(&api, || list::of_api(&api), usage))
        }
        Apis::Several(sources) => {
            let described = sources::describe(sources, warn)?;
            let tools = described.iter().filter_map(|it| Some((it.api.as_ref().ok()?, it.tools.as_deref())));
            let tools =
                tools.flat_map(|(api, listed)| listed.map_or_else(|| list::of_api(api), |it| list::as_listed(api, it)));
            Ok(Bill::of_api(&Arc::new(sources::join(&described)), || tools.collect(), usage))
        }
    }
}

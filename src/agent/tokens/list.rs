//! Tools as a model is shown them.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::definition;
use crate::codegen::manifest;
use crate::model::Api;

pub struct Tool {
    pub name: String,
    pub definition: String,
}

pub fn of_api(api: &Api) -> Vec<Tool> {
    let tools = api.operations.par_iter().map(|operation| (operation, manifest::tool(api, operation)));
    tools.map(|(operation, json)| Tool { name: operation.tool.clone(), definition: definition(&json) }).collect()
}

/// The tools that an MCP server listed.
pub fn of_values(tools: &[Value]) -> Vec<Tool> {
    tools.par_iter().map(|tool| Tool::new(tool["name"].as_str().unwrap_or_default(), tool)).collect()
}

/// Those of an MCP server's tools that `api` has, in the server's own words.
pub fn as_listed(api: &Api, tools: &[Value]) -> Vec<Tool> {
    let by_name: FxHashMap<_, _> = tools.iter().rev().map(|tool| (tool["name"].as_str(), tool)).collect();
    let named = api.operations.iter().map(|it| (if it.source.is_empty() { &it.id } else { &it.tool }, it.id.as_str()));
    named.filter_map(|(name, id)| Some(Tool::new(name, by_name.get(&Some(id))?))).collect()
}

impl Tool {
    /// Serializes the tool again, because clients do not pass a file's indentation on to the model.
    fn new(name: &str, tool: &Value) -> Self {
        Self { name: name.to_owned(), definition: definition(&tool.to_string()) }
    }
}

//! The tools of any MCP server, from a saved list or from the server itself.

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::definition;
use crate::base::error::{Context, Problem, Result};
use crate::codegen::manifest;
use crate::model::Api;

/// A tool as a model is shown it.
pub struct Tool {
    pub name: String,
    pub definition: String,
}

/// `{"tools": [...]}`, perhaps as the `result` of a JSON-RPC reply.
#[derive(Deserialize)]
#[serde(expecting = "an object with `tools`")]
struct Listing<'a> {
    #[serde(borrow)]
    tools: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    result: Option<Box<Listing<'a>>>,
}

pub fn of_api(api: &Api) -> Vec<Tool> {
    let tools = api.operations.par_iter().map(|operation| (operation, manifest::tool(api, operation)));
    tools.map(|(operation, json)| Tool { name: operation.tool.clone(), definition: definition(&json) }).collect()
}

/// The tools that a running server listed.
pub fn of_values(tools: &[Value]) -> Result<Vec<Tool>> {
    tools.par_iter().enumerate().map(|(at, tool)| Tool::new(at, tool)).collect()
}

/// The tools in `text`, a saved list that came from the file `name`.
pub fn parse(name: &str, text: &str) -> Result<Vec<Tool>> {
    let not_a_list = |cause: &dyn std::fmt::Display| {
        let hint = r#"--manifest takes JSON such as {"tools": [...]}; for an OpenAPI document, use --spec"#;
        Problem::new(format!("{name} is not a list of MCP tools: {cause}")).hint(hint)
    };
    let tools = if text.trim_start().starts_with('[') {
        serde_json::from_str(text)
    } else {
        serde_json::from_str(text).map(|listing: Listing<'_>| listing.tools.or_else(|| listing.result?.tools))
    };
    let tools = tools.map_err(|cause| not_a_list(&cause))?.ok_or_else(|| not_a_list(&"it has no `tools`"))?;
    let read = |(at, tool): (usize, &RawValue)| {
        Tool::new(at, &serde_json::from_str(tool.get()).context(|| format!("cannot read tool {}", at + 1))?)
    };
    tools.into_par_iter().enumerate().map(read).collect()
}

impl Tool {
    /// Serializes the tool again, because clients do not pass a file's indentation on to the model.
    fn new(at: usize, tool: &Value) -> Result<Self> {
        let name = tool["name"].as_str().ok_or_else(|| Problem::new(format!("tool {} has no `name`", at + 1)))?;
        Ok(Self { name: name.to_owned(), definition: definition(&tool.to_string()) })
    }
}

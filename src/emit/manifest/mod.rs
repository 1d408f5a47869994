//! `mcp.json`: one tool for each operation, in the subset of MCP that every client takes.

mod definitions;
mod pattern;
mod schema;

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;

use crate::api::{Api, Operation, Scheme, Server};
use crate::{escape, files};
pub use schema::input_schema;

/// Where one widely used client cuts a description.
const MAX_DESCRIPTION_LENGTH: usize = 2048;

/// What all routes share.
#[derive(Serialize)]
struct Shared<'a> {
    about: &'static str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<&'a Server>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    schemes: &'a IndexMap<String, Scheme>,
}

pub fn file(api: &Api) -> String {
    let mut out = String::with_capacity(super::room(api));
    out.push_str(r#"{"_meta":{"twinspec/api":"#);
    escape::json(
        &mut out,
        &Shared { about: files::MARK, name: &api.name, server: api.server.as_ref(), schemes: &api.schemes },
    );
    out.push_str(r#"},"tools":["#);
    // In batches, so that the tools are never in memory twice over.
    for batch in api.operations.chunks(256) {
        for tool in batch.par_iter().map(|operation| tool(api, operation)).collect::<Vec<_>>() {
            out.push_str(if out.ends_with('[') { "\n" } else { ",\n" });
            out.push_str(&tool);
        }
    }
    out.push_str("\n]}\n");
    out
}

/// One tool, as compact JSON.
pub fn tool(api: &Api, operation: &Operation) -> String {
    let mut out = String::with_capacity(2048);
    out.push_str(r#"{"name":"#);
    escape::string(&mut out, &operation.tool);
    out.push_str(r#","description":"#);
    escape::string(&mut out, &description(operation));
    out.push_str(r#","inputSchema":"#);
    out.push_str(&input_schema(api, operation));
    out.push_str(r#","annotations":"#);
    out.push_str(annotations(operation));
    out.push_str(r#","_meta":{"twinspec/route":"#);
    escape::json(&mut out, &operation.route);
    out.push_str("}}");
    out
}

fn description(operation: &Operation) -> String {
    let (summary, details) = (schema::prose(&operation.summary), schema::prose(&operation.description));
    let repeats_summary = details.to_lowercase().starts_with(summary.trim_end_matches('.').to_lowercase().as_str());
    let parts =
        [if operation.deprecated { "Deprecated." } else { "" }, if repeats_summary { "" } else { &summary }, &details];
    let mut text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
    if summary.is_empty() && details.is_empty() {
        let gap = if text.is_empty() { "" } else { " " };
        text.extend([gap, &operation.route.method, " ", &operation.route.path]);
    }
    // Clients count as JavaScript does.
    let mut length = 0;
    let cut = text.char_indices().find(|(_, letter)| {
        length += letter.len_utf16();
        length >= MAX_DESCRIPTION_LENGTH
    });
    cut.map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}

/// Unless told otherwise, a client takes a tool to be destructive and unsafe to repeat.
fn annotations(operation: &Operation) -> &'static str {
    let method = operation.group_and_method().1;
    match operation.route.method.as_str() {
        _ if operation.route.read => r#"{"readOnlyHint":true}"#,
        "PUT" | "DELETE" => r#"{"readOnlyHint":false,"destructiveHint":true,"idempotentHint":true}"#,
        "POST" if method.starts_with("create") && !method.starts_with("createOr") => {
            r#"{"readOnlyHint":false,"destructiveHint":false}"#
        }
        _ => r#"{"readOnlyHint":false,"destructiveHint":true}"#,
    }
}

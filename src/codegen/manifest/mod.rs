//! Generates `mcp.json`: one tool for each operation, in the subset of MCP that every client accepts.

mod definitions;
mod reach;
mod schema;
mod strict;

use indexmap::IndexMap;
use serde::Serialize;

use crate::base::{escape, files};
use crate::model::{Api, Operation, Scheme, Server};
use reach::Reach;

/// One widely used MCP client truncates descriptions at this length.
const MAX_DESCRIPTION_LENGTH: usize = 2048;

/// The manifest's `_meta["twinspec/api"]`: the data that all tools' routes share.
#[derive(Serialize)]
struct Shared<'a> {
    about: &'static str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    server: Option<&'a Server>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    schemes: &'a IndexMap<String, Scheme>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mcp: bool,
}

pub fn file(api: &Api) -> String {
    let mut out = String::from(r#"{"_meta":{"twinspec/api":"#);
    escape::json(
        &mut out,
        &Shared {
            about: files::MARK,
            name: &api.name,
            server: api.server.as_ref(),
            schemes: &api.schemes,
            mcp: api.is_mcp(),
        },
    );
    out.push_str(r#"},"tools":["#);
    for (at, operation) in api.operations.iter().enumerate() {
        out.push_str(if at == 0 { "\n" } else { ",\n" });
        write_tool(&mut out, api, operation);
    }
    out.push_str("\n]}\n");
    out
}

/// One tool, as compact JSON.
pub fn tool(api: &Api, operation: &Operation) -> String {
    let mut out = String::new();
    write_tool(&mut out, api, operation);
    out
}

/// One tool whose `inputSchema` has only the keywords that the strictest clients accept.
pub fn strict_tool(api: &Api, operation: &Operation) -> String {
    let mut tool: serde_json::Value = serde_json::from_str(&tool(api, operation)).expect("a tool is shallow JSON");
    tool["inputSchema"] = strict::rewrite(&tool["inputSchema"]);
    tool.to_string()
}

fn write_tool(out: &mut String, api: &Api, operation: &Operation) {
    out.push_str(r#"{"name":"#);
    escape::string(out, &operation.tool);
    out.push_str(r#","description":"#);
    escape::string(out, &description(operation));
    out.push_str(r#","inputSchema":"#);
    schema::write(out, api, operation, &Reach::bounded(api, operation));
    out.push_str(r#","annotations":"#);
    out.push_str(annotations(operation));
    out.push_str(r#","_meta":{"twinspec/route":"#);
    escape::json(out, &operation.route);
    out.push_str("}}");
}

fn description(operation: &Operation) -> String {
    let (summary, details) = (schema::prose(&operation.summary), schema::prose(&operation.description));
    let mut said = details.chars().flat_map(char::to_lowercase);
    let repeats_summary =
        summary.trim_end_matches('.').chars().flat_map(char::to_lowercase).all(|it| said.next() == Some(it));
    let parts =
        [if operation.deprecated { "Deprecated." } else { "" }, if repeats_summary { "" } else { &summary }, &details];
    let mut text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
    if summary.is_empty() && details.is_empty() {
        let gap = if text.is_empty() { "" } else { " " };
        text.extend([gap, &operation.endpoint()]);
    }
    if text.len() < MAX_DESCRIPTION_LENGTH {
        return text;
    }
    // Clients measure length in UTF-16 code units, as JavaScript does.
    let mut length = 0;
    let cut = text.char_indices().find(|(_, letter)| {
        length += letter.len_utf16();
        length >= MAX_DESCRIPTION_LENGTH
    });
    cut.map_or_else(|| text.clone(), |(at, _)| format!("{}…", &text[..at]))
}

/// A tool's hints. Without them, MCP clients assume that a tool is destructive and unsafe to repeat.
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

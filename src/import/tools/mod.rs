//! Imports an MCP server's tools. They are rewritten as an OpenAPI document, so their schemas go through the same import.

mod document;

use serde_json::Value;

use super::document::{Arena, Document};
use super::openapi::{self, Imported, Options};
use crate::access::reads::{self, Labels, Reading};
use crate::base::error::{Problem, Result};
use crate::model::Api;
use crate::model::filter::{Filter, Pattern};

/// The one group that holds every tool.
const GROUP: &str = "tools";

/// The tools in a saved list: a JSON array, `{"tools": [...]}`, or a JSON-RPC reply with that as its result.
pub fn parse(name: &str, text: &str) -> Result<Vec<Value>> {
    let not_a_list = |cause: &dyn std::fmt::Display| {
        let hint = r#"--manifest takes JSON such as {"tools": [...]}; for an OpenAPI document, use --spec"#;
        Problem::new(format!("{name} is not a list of MCP tools: {cause}")).hint(hint)
    };
    let mut list: Value = serde_json::from_str(text).map_err(|cause| not_a_list(&cause))?;
    for key in ["result", "tools"] {
        list = list.get_mut(key).map(Value::take).unwrap_or(list);
    }
    if let Value::Array(tools) = list { Ok(tools) } else { Err(not_a_list(&"it has no `tools`").into()) }
}

pub fn import(title: &str, tools: &[Value], options: &Options<'_>) -> Result<Imported> {
    import_and(title, tools, options, |_, _| ()).map(|(imported, ())| imported)
}

/// Also lets `inspect` see the document that the tools became. A tool that cannot be read costs only a warning.
pub fn import_and<T>(
    title: &str,
    tools: &[Value],
    options: &Options<'_>,
    inspect: impl FnOnce(&Document<'_>, &mut Imported) -> T,
) -> Result<(Imported, T)> {
    let mut warnings = Vec::new();
    let mut tools = named(tools, &mut warnings);
    if tools.is_empty() && !warnings.is_empty() {
        return Err(warnings.swap_remove(0).into());
    }
    let arena = Arena::new();
    let mut outcome = import_all(&arena, title, &tools, options);
    if outcome.is_err() {
        drop_unreadable_schemas(&mut tools, &mut warnings);
        outcome = import_all(&arena, title, &tools, options);
    }
    let (mut document, mut imported) = outcome?;
    if !options.filter.is_empty() {
        // Patterns match the final names, which are known only now.
        let mut filtering = options.filter.start();
        let kept: Vec<_> = imported.api.operations.iter().filter(|it| filtering.keeps(it)).map(|it| &it.id).collect();
        filtering.finish()?;
        tools.retain(|tool| kept.iter().any(|name| tool["name"] == **name));
        (document, imported) = import_all(&arena, title, &tools, options)?;
    }
    // A place in the rewritten document would mean nothing to the user.
    let unplaced = imported.warnings.into_iter().map(|warning| warning.at(None));
    imported.warnings = warnings.into_iter().chain(unplaced).collect();
    let inspected = inspect(&document, &mut imported);
    Ok((imported, inspected))
}

/// Makes reads of the tools that a pattern names.
pub fn count_as_reads(api: &mut Api, patterns: &[Pattern]) {
    for operation in api.operations.iter_mut().filter(|operation| operation.mcp) {
        if let Some(pattern) = patterns.iter().find(|pattern| pattern.matches(operation)) {
            (operation.route.read, operation.access_reason) = (true, format!("`--read {pattern}` names it"));
        }
    }
}

/// The tools that have a name of their own, sorted by it so that no result depends on the server's order.
fn named(tools: &[Value], warnings: &mut Vec<Problem>) -> Vec<Value> {
    let mut by_name = std::collections::BTreeMap::new();
    for (at, tool) in tools.iter().enumerate() {
        match tool["name"].as_str().filter(|name| !name.is_empty()) {
            Some(name) if !by_name.contains_key(name) => drop(by_name.insert(name, tool.clone())),
            Some(name) => warnings.push(Problem::new(format!("a second tool named `{name}` is left out"))),
            None => warnings.push(Problem::new(format!("tool {} has no `name`", at + 1))),
        }
    }
    by_name.into_values().collect()
}

fn drop_unreadable_schemas(tools: &mut [Value], warnings: &mut Vec<Problem>) {
    for tool in tools {
        let Err(error) = import_all(&Arena::new(), "", std::slice::from_ref(tool), &Options::default()).map(drop)
        else {
            continue;
        };
        warnings.push(Problem::new(format!("the tool {} takes any arguments, since: {}", tool["name"], error.brief())));
        tool["inputSchema"] = serde_json::json!({ "additionalProperties": true });
        tool["outputSchema"] = Value::Null;
    }
}

fn import_all<'d>(
    arena: &'d Arena,
    title: &str,
    tools: &[Value],
    options: &Options<'_>,
) -> Result<(Document<'d>, Imported)> {
    let document = Document::parse(arena, "the tool list", &document::of_tools(title, tools).to_string())?;
    let mut imported = openapi::import(&document, &Options { lenient: true, filter: Filter::default(), ..*options })?;
    finish(&mut imported.api, tools);
    Ok((document, imported))
}

/// Sets what an OpenAPI document cannot say. `tools` are sorted by name.
fn finish(api: &mut Api, tools: &[Value]) {
    for at in 0..api.operations.len() {
        let name = Some(api.operations[at].id.as_str());
        let tool =
            tools.binary_search_by_key(&name, |tool| tool["name"].as_str()).map_or(&Value::Null, |at| &tools[at]);
        let (read, reason) = judge(&Labels { path: "", ..Labels::of(api, &api.operations[at]) }, &tool["annotations"]);
        let operation = &mut api.operations[at];
        (operation.mcp, operation.route.read, operation.access_reason) = (true, read, reason);
    }
}

/// Whether a tool is a read, and why.
fn judge(labels: &Labels<'_>, annotations: &Value) -> (bool, String) {
    if let Some(hint) = annotations["readOnlyHint"].as_bool() {
        return (hint, format!("its `readOnlyHint` is {hint}"));
    }
    if annotations["destructiveHint"] == true {
        return (false, "its `destructiveHint` is true".to_owned());
    }
    match reads::judge(labels) {
        Some(Reading { verb, doubt: None }) => (true, format!("it has no `readOnlyHint`, but says `{verb}`")),
        Some(Reading { verb, doubt: Some(doubt) }) => (false, format!("it says `{verb}`, but {doubt}")),
        None => (false, "it has no `readOnlyHint`, and its name does not say that it reads".to_owned()),
    }
}

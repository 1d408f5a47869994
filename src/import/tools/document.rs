//! Writes a list of tools as an OpenAPI document: each tool is a POST to `/NAME`, with its arguments as the body.

use heck::ToLowerCamelCase;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

use super::GROUP;
use crate::import::openapi::naming;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-');

/// With one of these at its root, a schema's fields are declared elsewhere.
const COMBINING_KEYWORDS: [&str; 4] = ["$ref", "allOf", "anyOf", "oneOf"];

/// Every tool must have a `name` that is a string.
pub fn of_tools(title: &str, tools: &[Value]) -> Value {
    // A method named `then` would make its group look like a promise.
    let mut methods = FxHashSet::from_iter(["then".to_owned()]);
    let mut paths = Map::new();
    for (at, tool) in tools.iter().enumerate() {
        let name = tool["name"].as_str().unwrap_or_default();
        let method = naming::unique(&method_name(name), "", |method| methods.insert(method.to_owned()));
        let (arguments, is_required) = arguments(&tool["inputSchema"]);
        let result = tool["outputSchema"].as_object().cloned().unwrap_or_default();
        let operation = json!({
            "operationId": name,
            "x-twinspec-name": format!("{GROUP}.{method}"),
            "x-twinspec-pagination": false,
            "summary": tool["title"].as_str().or(tool["annotations"]["title"].as_str()).unwrap_or_default(),
            "description": tool["description"].as_str().unwrap_or_default(),
            "requestBody": { "required": is_required, "content": content(arguments, &format!("{at}/input")) },
            "responses": { "200": { "description": "", "content": content(result, &format!("{at}/output")) } },
        });
        paths.insert(format!("/{}", utf8_percent_encode(name, ESCAPED_IN_PATH)), json!({ "post": operation }));
    }
    json!({ "openapi": "3.1.0", "info": { "title": title, "version": "" }, "paths": paths })
}

fn method_name(name: &str) -> String {
    let method = naming::words(&deunicode::deunicode(name)).join("_").to_lower_camel_case();
    if method.starts_with(char::is_alphabetic) { method } else { format!("tool{method}") }
}

/// The schema of a tool's arguments, and whether the body is required. Its fields become the call's own arguments. Only
/// a tool that declares no fields, and says that it takes any, gets them as one optional `body`.
fn arguments(schema: &Value) -> (Map<String, Value>, bool) {
    let mut keywords = schema.as_object().cloned().unwrap_or_default();
    keywords.insert("type".into(), "object".into());
    if COMBINING_KEYWORDS.iter().any(|keyword| keywords.contains_key(*keyword)) {
        return (keywords, true);
    }
    let mut fields = schema["properties"].as_object().cloned().unwrap_or_default();
    for name in schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str) {
        fields.entry(name).or_insert(true.into());
    }
    // In a document `readOnly` takes a field out of requests, but a tool's schema is only ever its request.
    fields.values_mut().filter_map(Value::as_object_mut).for_each(|field| drop(field.shift_remove("readOnly")));
    let takes_any = matches!(schema["additionalProperties"], Value::Bool(true) | Value::Object(_));
    if takes_any && fields.is_empty() {
        return (keywords, false);
    }
    keywords.insert("properties".into(), fields.into());
    keywords.insert("additionalProperties".into(), false.into());
    (keywords, true)
}

/// References in a tool's schema are relative to that schema, which is what an `$id` of its own means in a document.
fn content(mut schema: Map<String, Value>, place: &str) -> Value {
    schema.insert("$id".into(), format!("https://tools.invalid/{place}").into());
    json!({ "application/json": { "schema": schema } })
}

//! What operations and fields count as. The tables' labels are model-labelled.

mod reads;
mod rules;
mod secret_operations;

use serde_json::{Value, json};

use super::support::document;
use crate::import::document::{Arena, Document};
use crate::import::openapi::{Options, import};
use crate::model::Api;

/// An API of one operation. `endpoint` is its method and path.
fn api_of(endpoint: &str, operation: &Value, schemas: &Value) -> Api {
    let (method, path) = endpoint.split_once(' ').unwrap();
    let paths = json!({ path: { method.to_lowercase(): operation } });
    let text = document(paths, &json!({ "components": { "schemas": schemas } })).to_string();
    let arena = Arena::new();
    import(&Document::parse(&arena, "openapi.json", &text).unwrap(), &Options::default()).unwrap().api
}

fn json_content(schema: &Value) -> Value {
    json!({ "description": "", "content": { "application/json": { "schema": schema } } })
}

/// An object with these properties, each a string.
fn strings(names: &str) -> Value {
    let properties = names.split_whitespace().map(|name| (name.to_owned(), json!({ "type": "string" })));
    json!({ "type": "object", "properties": properties.collect::<Value>() })
}

//! Values made from schemas, and values checked against them.

mod example;
mod validate;

use serde_json::{Value, json};

use super::support;
use crate::import::document::{Arena, Document};
use crate::import::openapi::{Options, import};
use crate::model::Api;

fn api(document: &Value) -> Api {
    let arena = Arena::new();
    import(&Document::parse(&arena, "openapi.json", &document.to_string()).unwrap(), &Options::default()).unwrap().api
}

/// An API whose one operation takes and returns `schema`.
fn api_with(schema: &Value, components: &Value) -> Api {
    let content = json!({ "application/json": { "schema": schema } });
    let post = json!({ "requestBody": { "required": true, "content": content }, "responses": { "200": { "content": content } } });
    api(&support::document(json!({ "/things": { "post": post } }), &json!({ "components": { "schemas": components } })))
}

//! Documents that would blow up if anything in them were spelt out twice.

use crate::codegen;
use serde_json::{Value, json};

fn reference(at: usize) -> Value {
    json!({ "$ref": format!("#/components/schemas/S{at}") })
}

/// The size of the output for a chain of schemas, each made by `link` from a reference to the next.
fn output_size(length: usize, link: fn(usize, Value) -> Value) -> crate::Result<usize> {
    let end = json!({ "properties": { "end": { "type": "string" } } });
    let mut schemas = json!({ format!("S{length}"): end, format!("S{}", length + 1): end });
    for at in 0..length {
        schemas[format!("S{at}")] = link(at, reference(at + 1));
    }
    let body = json!({ "required": true, "content": { "application/json": { "schema": reference(0) } } });
    let text = json!({ "paths": { "/a": { "post": { "requestBody": body } } }, "components": { "schemas": schemas } });
    let import = move || {
        let imported = super::imported_with(&text.to_string(), &crate::import::openapi::Options::default())?;
        Ok(codegen::files(&imported.api).values().map(String::len).sum())
    };
    crate::base::threads::with_deep_stack(import)
}

#[test]
fn chains_grow_no_faster_than_their_length() {
    let links: [fn(usize, Value) -> Value; 6] = [
        |_, next| next,
        |_, next| json!({ "properties": { "a": next, "b": next } }),
        |_, next| json!({ "allOf": [next, next, { "required": ["end"] }] }),
        |_, next| json!({ "oneOf": [next, { "type": "array", "items": next }] }),
        |_, next| json!({ "properties": { "a": { "allOf": [next, { "required": ["a"] }] }, "b": { "allOf": [next, { "required": ["b"] }] } } }),
        |_, next| json!({ "properties": { "a": { "type": "string", "readOnly": true } }, "additionalProperties": next }),
    ];
    for (at, link) in links.into_iter().enumerate() {
        let (short, long) = (output_size(30, link).unwrap(), output_size(300, link).unwrap());
        assert!(long < 12 * short, "chain {at}: {short} bytes, then {long}");
    }
}

#[test]
fn unions_that_apply_together_stop_multiplying() {
    let link = |at, next| json!({ "allOf": [next, { "oneOf": [{ "required": [format!("a{at}")] }, { "required": [format!("b{at}")] }] }] });
    assert!(output_size(14, link).unwrap() < 10_000_000);
}

#[test]
fn properties_that_two_bases_share_combine_only_as_sets() {
    let link = |at, next| {
        let after = reference(at + 2);
        json!({ "allOf": [{ "properties": { "a": next, "b": after } }, { "properties": { "a": after, "b": next } }] })
    };
    assert!(output_size(30, link).unwrap() < 2_000_000);
}

#[test]
fn too_long_a_chain_of_bases_is_refused() {
    let link = |at, next| json!({ "allOf": [next, { "properties": { format!("p{at}"): {} } }] });
    assert!(output_size(8000, link).unwrap_err().to_string().contains("extends more than 2000 others"));
}

#[test]
fn a_tool_leaves_out_distant_types_that_the_server_still_checks() {
    let link = |at: usize| (format!("S{at}"), json!({ "properties": { format!("p{at}"): reference((at + 1) % 300) } }));
    let body = json!({ "content": { "application/json": { "schema": reference(0) } } });
    let schemas: Value = (0..300).map(link).collect();
    let text = json!({ "paths": { "/a": { "post": { "requestBody": body } } }, "components": { "schemas": schemas } });
    let api = super::api(&text.to_string());
    let tool = codegen::manifest::tool(&api, &api.operations[0]);
    assert!(tool.contains(r#""p32":{"type":"object","title":"S33","$comment":"not described here"}"#), "{tool}");
    assert!(!tool.contains("p33"));
    let args = (0..40).rev().fold(json!(7), |inner, at| json!({ format!("p{at}"): inner }));
    let sentences = crate::model::validate::explain_arguments(&api, &api.operations[0], &args);
    assert!(sentences[0].ends_with(".p39` must be object, not 7"), "{sentences:?}");
}

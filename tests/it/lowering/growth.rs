//! Documents that would blow up if anything in them were spelt out twice.

use serde_json::{Value, json};
use twinspec::emit;

/// The size of the output for a chain of schemas, each made by `link` from a reference to the next.
fn output_size(length: usize, link: fn(usize, Value) -> Value) -> usize {
    let reference = |at: usize| json!({ "$ref": format!("#/components/schemas/S{at}") });
    let mut schemas = json!({ format!("S{length}"): { "properties": { "end": { "type": "string" } } } });
    for at in 0..length {
        schemas[format!("S{at}")] = link(at, reference(at + 1));
    }
    let body = json!({ "required": true, "content": { "application/json": { "schema": reference(0) } } });
    let text = json!({ "paths": { "/a": { "post": { "requestBody": body } } }, "components": { "schemas": schemas } });
    let lower = move || emit::files(&super::api(&text.to_string())).values().map(String::len).sum();
    std::thread::Builder::new().stack_size(twinspec::cli::STACK_BYTES).spawn(lower).unwrap().join().unwrap()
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
        let (short, long) = (output_size(30, link), output_size(300, link));
        assert!(long < 12 * short, "chain {at}: {short} bytes, then {long}");
    }
}

#[test]
fn unions_that_apply_together_stop_multiplying() {
    let link = |at, next| json!({ "allOf": [next, { "oneOf": [{ "required": [format!("a{at}")] }, { "required": [format!("b{at}")] }] }] });
    assert!(output_size(14, link) < 10_000_000);
}

//! The generated types against the document's own schemas, media types and styles.

use serde_json::Value;

use super::{HARBOUR, HARBOUR_TEXT, assert_fails, endpoints, generated, imported, outcome, replaced};
use crate::base::files::DECLARATIONS;
use crate::base::threads::with_deep_stack;
use crate::codegen;
use crate::import::openapi::Options;

/// Each row is text in the document, what replaces it, and what the failure must say.
#[track_caller]
fn assert_each_fails(changes: &[(&str, &str, &str)]) {
    for (from, to, words) in changes {
        assert_fails(outcome(&HARBOUR, Some(&endpoints(&replaced(HARBOUR_TEXT, from, to)))), words);
    }
}

/// A document whose one operation takes and returns `schema`, in which `@` starts a reference to a component.
fn around(schema: &str, components: &str) -> String {
    let content = format!("content: {{application/json: {{schema: {{properties: {{v: {schema}}}}}}}}}");
    let operation = format!("{{requestBody: {{{content}}}, responses: {{200: {{{content}}}}}}}");
    format!("{{paths: {{/a: {{put: {operation}}}}}, components: {{schemas: {{{components}}}}}}}")
        .replace('@', "#/components/schemas/")
}

#[test]
fn a_change_to_a_reply_fails_at_its_place() {
    assert_each_fails(&[
        (
            "depth: { type: number }",
            "depth: { type: string }",
            "`result.depth` differs the document: string index.d.ts: number",
        ),
        (
            "[gaff, bermuda]",
            "[gaff, junk]",
            "berths.get (GET /berths/{id}): the type of `result.vessel.tows.rig` differs",
        ),
        (r#"[string, "null"]"#, "string", "`result.tides[key][]`"),
        ("sloop: Sloop", "yacht: Sloop", "`result.vessel.tows.kind`"),
        ("required: [reason], ", "", "`errors.404.reason` differs the document: an optional key"),
        ("itemSchema: { type: boolean }", "itemSchema: { type: string }", "`event`"),
        (
            r#""204": { description: It was there. }"#,
            "",
            "bookings.create (POST /bookings): the type of `result` differs",
        ),
        (", writeOnly: true", "", "`result.code` differs"),
        ("application/jsonl", "text/event-stream", "the reply's media type differs"),
    ]);
}

#[test]
fn a_change_to_a_request_fails_at_its_place() {
    assert_each_fails(&[
        ("minimum: 1", "minimum: 2", "`args.id` differs the document: `minimum` is 2 mcp.json: `minimum` is 1"),
        ("age: { type: integer }", "age: { type: number }", "`args.skipper.age` differs"),
        ("default: 1", "default: 2", "`args.nights` differs the document: `default` is 2"),
        ("(?!0)", "(?!1)", "`args.code`"),
        ("format: email", "format: uri", "`args.skipper.mail` differs the document: `format` is uri"),
        ("additionalProperties: false", "description: Open.", "`args.skipper[key]`"),
        (", format: binary", "", "`args.scan` differs the document: string mcp.json: bytes"),
        (" explode: false,", "", "the style of the query parameter `fields` differs the document: form, exploded"),
        (
            "query, content: { application/json",
            "query, content: { text/plain",
            "the media type of the query parameter `near`",
        ),
        ("pipeDelimited", "spaceDelimited", "the style of the body's field `pages`"),
        ("multipart/form-data", "application/x-www-form-urlencoded", "the body's media type differs"),
        ("        required: true\n", "", "the body differs the document: optional mcp.json: required"),
        ("default: east", "default: west", "the server differs"),
        ("name: X-Key", "name: X-Token", "the security scheme `key` differs"),
        ("security: [{ key: [] }]", "security: []", "the security differs the document: no credentials"),
    ]);
}

#[test]
fn another_token_url_fails() {
    let document = |url: &str| {
        let scheme = format!("{{type: oauth2, flows: {{clientCredentials: {{tokenUrl: '{url}', scopes: {{}}}}}}}}");
        format!(
            "{{paths: {{/a: {{get: {{}}}}}}, security: [{{app: []}}], components: {{securitySchemes: {{app: {scheme}}}}}}}"
        )
    };
    let folder = generated(&document("/token"));
    assert!(outcome(&folder, Some(&endpoints(&document("/token")))).is_ok());
    assert_fails(
        outcome(&folder, Some(&endpoints(&document("/other")))),
        "the token URL of the security scheme `app` differs",
    );
}

#[test]
fn another_order_or_wording_passes() {
    fn reverse(value: &mut Value) {
        match value {
            Value::Array(items) => {
                items.reverse();
                items.iter_mut().for_each(reverse);
            }
            Value::Object(entries) => {
                *entries = std::mem::take(entries).into_iter().rev().collect();
                entries.values_mut().for_each(reverse);
            }
            _ => {}
        }
    }
    let respellings = [
        ("Find a berth.", "Look one up."),
        (r#"type: [string, "null"]"#, "type: string, nullable: true"),
        ("enum: [gaff, bermuda]", "anyOf: [{ const: gaff }, { const: bermuda, title: Modern }]"),
        ("type: integer, minimum: 1", "allOf: [{ type: integer }, { minimum: 1.0 }, { minimum: 0 }]"),
        (" explode: false,", " style: form, explode: false,"),
    ];
    let text = respellings
        .iter()
        .fold(HARBOUR_TEXT.replace("Refusal", "Denial"), |text, (from, to)| replaced(&text, from, to));
    let mut document: Value = serde_saphyr::from_str(&text).unwrap();
    reverse(&mut document);
    let coverage = outcome(&HARBOUR, Some(&endpoints(&document.to_string()))).unwrap().document.unwrap();
    assert_eq!((coverage.examples, coverage.invalid_examples, coverage.skipped.len()), (1, 1, 0));
}

#[test]
fn a_valid_example_must_fit_even_where_its_schema_is_not_compared() {
    let text =
        around("{type: array, prefixItems: [{type: string}], unevaluatedItems: {type: number}, example: [a, 1]}", "");
    let mut files = generated(&text);
    let report = outcome(&files, Some(&endpoints(&text))).unwrap().to_string();
    assert!(report.contains("2 schemas with `unevaluatedItems`"), "{report}");

    let reply = "Reply<{ v?: [string?, ...number[]] }>";
    files.insert(DECLARATIONS.to_owned(), replaced(&files[DECLARATIONS], reply, "Reply<{ v?: [string?] }>"));
    assert_fails(
        outcome(&files, Some(&endpoints(&text))),
        r#"`result.v` differs the document: the valid example ["a",1]"#,
    );
}

#[test]
fn a_sloppy_schema_never_fails() {
    let schemas = [
        "{allOf: [{type: object}, {type: array, items: {type: string}}]}",
        "{allOf: [{enum: [a]}, {enum: [b]}]}",
        "{type: object, oneOf: [{type: string}, {properties: {a: {}}}]}",
        "{type: string, properties: {a: {}}, oneOf: [{type: integer}]}",
        "{type: int, example: one}",
        "{type: string, enum: [007, true, null], example: 7}",
        "{type: [string, 'null'], enum: [a]}",
        "{properties: {a: {type: string, required: true}}, example: {}}",
        "{properties: {a: {}}, example: not an object}",
        "{required: [a], additionalProperties: false}",
        "{type: integer, minimum: '5', exclusiveMinimum: true, maxLength: -1, example: 1}",
        "{items: [{type: string}], example: [a, 1]}",
        "{items: {anyOf: [{type: string}, {type: boolean}]}, example: [a]}",
        "{oneOf: [false]}",
        "{type: object, oneOf: [{$ref: '@Loop'}]}",
        "{allOf: [{$ref: '@Either'}, {required: [it]}]}",
        "{allOf: [{$ref: '@Short'}, {$ref: '@Word'}]}",
        "{$ref: '@Pet', example: {kind: none}}",
    ];
    let components =
        "Loop: {anyOf: [{type: string}, {$ref: '@Loop'}]}, Either: {properties: {it: {type: [number, object]}}},
        Short: {maxLength: 3}, Word: {type: string}, Cat: {allOf: [{$ref: '@Pet'}]},
        Pet: {properties: {kind: {type: string}}, discriminator: {propertyName: kind, mapping: {gone: Gone}}}";
    let properties: Vec<_> = schemas.iter().enumerate().map(|(at, schema)| format!("p{at}: {schema}")).collect();
    let text = around(&format!("{{properties: {{{}}}}}", properties.join(", ")), components);
    outcome(&generated(&text), Some(&endpoints(&text))).unwrap();
}

#[test]
fn what_the_previous_release_keeps_passes() {
    let previous = imported(HARBOUR_TEXT, &Options::default());
    let text = replaced(HARBOUR_TEXT, "        required: true\n", "");
    let text = replaced(
        &text,
        "          multipart/form-data:",
        "          application/json: {}\n          multipart/form-data:",
    );
    let api = imported(&text, &Options { previous: Some(&previous), ..Options::default() });
    outcome(&codegen::files(&api), Some(&endpoints(&text))).unwrap();
}

#[test]
fn what_a_large_tool_leaves_out_is_compared_as_declared() {
    let link = |at| format!("S{at}: {{properties: {{n{at}: {{$ref: '@S{}'}}}}}}", (at + 1) % 300);
    let text = around("{$ref: '@S0', writeOnly: true}", &(0..300).map(link).collect::<Vec<_>>().join(", "));
    with_deep_stack(|| {
        let files = generated(&text);
        assert_eq!(outcome(&files, Some(&endpoints(&text))).unwrap().compared.abridged, 1);
        assert_fails(outcome(&files, Some(&endpoints(&replaced(&text, "n40:", "m40:")))), ".n39.m40` differs");
    });
}

use crate::import::openapi::Options;
use crate::model::Api;
use serde_json::json;

use super::{api, imported_with, printed};

fn arguments(api: &Api) -> String {
    printed(api, |printer| printer.arguments(&api.operations[0]))
}

fn post(parameters: &str, media_type: &str, media: &str) -> String {
    format!(
        "paths: {{/a: {{post: {{parameters: [{parameters}], requestBody: {{required: true, content: {{{media_type}: {media}}}}}}}}}}}"
    )
}

#[test]
fn a_body_joins_the_arguments_only_if_it_is_a_plain_object() {
    for (schema, expected) in [
        ("{nullable: true, properties: {a: {type: string}}}", "{ q?: string; a?: string }"),
        ("{properties: {a: {type: string}}, anyOf: [{required: [a]}]}", "{ q?: string; a?: string }"),
        ("{properties: {q: {readOnly: true}, a: {type: string}}}", "{ q?: string; a?: string }"),
        ("{properties: {q: {type: integer}}}", "{ q?: string; body: { q?: number } }"),
        ("{type: object}", "{ q?: string; body: { [key: string]: unknown } }"),
    ] {
        let text =
            post("{name: q, in: query, schema: {type: string}}", "application/json", &format!("{{schema: {schema}}}"));
        assert_eq!(arguments(&api(&text)), expected, "{schema}");
    }
}

#[test]
fn binary_strings_are_bytes_only_where_bytes_can_travel() {
    let media = "{schema: {properties: {one: {type: string, format: binary, nullable: true},
        many: {type: array, items: {contentMediaType: image/png}}, inner: {properties: {b: {type: string, format: binary}}}}}}";
    let multipart = api(&post("", "multipart/form-data", media));
    assert_eq!(arguments(&multipart), "{ one?: Bytes | null; many?: Bytes[]; inner?: { b?: string } }");
    assert_eq!(multipart.operations[0].route.body.as_ref().unwrap().fields.keys().collect::<Vec<_>>(), ["many", "one"]);
    let json = api(&post("", "application/json", media));
    assert_eq!(arguments(&json), "{ one?: string | null; many?: string[]; inner?: { b?: string } }");
}

#[test]
fn odd_names_get_readable_keys() {
    let names = ["'filter[id]'", "$top", "'km<='", "top", "größe", &"x".repeat(70)];
    let parameters = names.map(|name| format!("{{name: {name}, in: query}}")).join(",");
    let api = api(&format!("paths: {{/a: {{get: {{parameters: [{parameters}]}}}}}}"));
    let keys: Vec<_> = api.operations[0].args.iter().map(|arg| arg.key.as_str()).collect();
    assert_eq!(keys, ["filter_id", "query_top", "km_lte", "top", "grosse", &"x".repeat(58)]);
}

#[test]
fn a_path_has_the_last_word_on_its_parameters() {
    let text = "paths: {'/a/{id}/{key+}/{more}': {get: {parameters: [
        {name: id, in: path, schema: {type: integer, format: int64}}, {name: key, in: path}, {name: gone, in: path}]}}}";
    let imported = imported_with(text, &Options::default()).unwrap();
    assert_eq!(arguments(&imported.api), "{ id: number | bigint; key: unknown; more: string }");
    assert_eq!(
        json!(imported.api.operations[0].route.args["key"]),
        json!({ "in": "path", "name": "key+", "allowReserved": true })
    );
    assert_eq!(imported.warnings.len(), 2);
}

#[test]
fn swagger_collection_formats_become_styles() {
    let parameters =
        ["csv", "multi", "pipes"].map(|it| format!("{{name: {it}, in: query, type: array, collectionFormat: {it}}}"));
    let api = api(&format!("paths: {{/a: {{get: {{parameters: [{}]}}}}}}", parameters.join(",")));
    let expected = json!({
        "csv": { "in": "query", "explode": false },
        "multi": { "in": "query" },
        "pipes": { "in": "query", "style": "pipeDelimited" },
    });
    assert_eq!(json!(api.operations[0].route.args), expected);
}

#[test]
fn with_a_previous_release_newcomers_take_the_aliases() {
    let before = api(&post("{name: a, in: header}", "application/json", "{schema: {properties: {b: {}}}}"));
    let parameters = "{name: a, in: header}, {name: a, in: query}, {name: b, in: query}";
    let grown = post(parameters, "application/json", "{schema: {properties: {a: {}, b: {}}}}");
    let after = imported_with(&grown, &Options { previous: Some(&before), ..Options::default() }).unwrap().api;
    assert_eq!(
        arguments(&after),
        "{ query_a?: unknown; query_b?: unknown; a?: unknown; body_a?: unknown; b?: unknown }"
    );
}

#[test]
fn with_a_previous_release_a_renamed_variable_keeps_its_key() {
    let before = api("paths: {'/zones/{identifier}/{id}': {get: {}}}");
    let options = Options { previous: Some(&before), ..Options::default() };
    let after = imported_with("paths: {'/zones/{zone_id}/{id}': {get: {}}}", &options).unwrap().api;
    assert_eq!(arguments(&after), "{ identifier: string; id: string }");
    assert_eq!(after.operations[0].route.destination("identifier").1, "zone_id");
}

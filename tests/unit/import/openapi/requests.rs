//! The choice of media types and encodings, and what `--previous` keeps of it.

use super::{api, imported_with, printed};
use crate::import::openapi::Options;
use crate::model::{Api, Body};

fn after(previous: &Api, text: &str) -> Api {
    imported_with(text, &Options { previous: Some(previous), ..Options::default() }).unwrap().api
}

fn arguments(api: &Api) -> String {
    printed(api, |printer| printer.arguments(&api.operations[0]))
}

fn reply(api: &Api) -> String {
    printed(api, |printer| printer.reply(&api.operations[0]))
}

fn body(api: &Api) -> &Body {
    api.operations[0].route.body.as_ref().unwrap()
}

fn taking(content: &str) -> String {
    format!("paths: {{/a: {{patch: {{requestBody: {{required: true, content: {{{content}}}}}}}}}}}")
}

fn giving(schema: &str) -> String {
    format!("paths: {{/a: {{get: {{responses: {{200: {{content: {{application/json: {{schema: {schema}}}}}}}}}}}}}}}")
}

#[test]
fn a_media_type_that_suits_the_schema_wins_even_over_the_previous_release() {
    for (schema, makeshift, suitable) in [
        ("{properties: {a: {}}}", "text/plain", "application/json"),
        ("{type: string, format: binary}", "application/json", "application/octet-stream"),
    ] {
        let offering = |types: &str| {
            format!(
                "swagger: '2.0'\nconsumes: [{types}]\nproduces: [{types}]\npaths: {{/a: {{post: {{
                parameters: [{{in: body, name: b, schema: {schema}}}], responses: {{200: {{schema: {schema}}}}}}}}}}}"
            )
        };
        let (old, both) = (api(&offering(makeshift)), offering(&format!("{makeshift}, {suitable}")));
        assert_eq!(body(&old).media_type, makeshift);
        for new in [api(&both), after(&old, &both)] {
            assert_eq!([&body(&new).media_type, &new.operations[0].route.accept], [suitable; 2]);
        }
    }
}

#[test]
fn a_body_takes_the_form_that_its_media_type_calls_for() {
    let item = "{properties: {a: {type: string}}}";
    for (content, expected) in [
        (format!("application/x-ndjson: {{schema: {item}}}"), "{ body: { a?: string }[] }"),
        (format!("application/jsonl: {{schema: {{items: {item}}}}}"), "{ body: { a?: string }[] }"),
        ("application/x-ndjson: {schema: {type: string}}".into(), "{ body: string }"),
        ("multipart/mixed: {itemSchema: {}, itemEncoding: {contentType: image/*}}".into(), "{ body: Bytes[] }"),
        (
            format!("application/json: {{schema: {item}}}, application/json-patch+json: {{schema: {item}}}"),
            "{ a?: string }",
        ),
        (
            format!(
                "application/merge-patch+json: {{schema: {item}}}, application/json-patch+json: {{schema: {item}}}"
            ),
            r#"{ body: { a?: string } | { op: "add" | "remove" | "replace" | "move" | "copy" | "test"; path: string; from?: string; value?: unknown }[] }"#,
        ),
    ] {
        assert_eq!(arguments(&api(&taking(&content))), expected, "{content}");
    }
}

#[test]
fn calls_of_the_previous_release_keep_their_arguments() {
    let merge = "application/merge-patch+json: {schema: {properties: {a: {}}}}";
    let part = |encoding: &str| {
        format!("multipart/form-data: {{schema: {{properties: {{a: {{}}}}}}, encoding: {{a: {encoding}}}}}")
    };
    for (old, new) in [
        (merge.to_owned(), format!("{merge}, application/json-patch+json: {{schema: {{type: array}}}}")),
        ("application/jsonl: {}".into(), "application/jsonl: {itemSchema: {}}".into()),
        (part("{}"), part("{contentType: text/csv}")),
    ] {
        let (old, new) = (api(&taking(&old)), taking(&new));
        assert_ne!(arguments(&api(&new)), arguments(&old), "{new}");
        assert_eq!(arguments(&after(&after(&old, &new), &new)), arguments(&old), "{new}");
    }
}

#[test]
fn a_constant_that_gains_a_value_may_still_be_left_out() {
    let listing = |values: &str| {
        format!(
            "paths: {{/a: {{get: {{parameters: [{{in: query, name: v, required: true, schema: {{enum: [{values}]}}}}]}}}}}}"
        )
    };
    assert_eq!(arguments(&api(&listing("2, 1"))), "{ v: 2 | 1 }");
    let kept = after(&api(&listing("1")), &listing("2, 1"));
    assert_eq!(arguments(&kept), "{ v?: 2 | 1 }");
    assert_eq!(kept.operations[0].route.args["v"].constant, Some(1.into()));
}

#[test]
fn a_pattern_is_no_part_of_a_path_variables_name() {
    for (variable, spans_segments) in [
        ("id:[0-9]{3}", false),
        ("id:[^/]+", false),
        (r"id:a\.+", false),
        ("id=*", false),
        ("id: .*", true),
        ("id=**", true),
        ("id:[^/]+/[^/]+", true),
    ] {
        let api = api(&format!("paths: {{'/a/{{{variable}}}/b': {{get: {{}}}}}}"));
        let route = &api.operations[0].route;
        assert_eq!(
            (&*route.template(), route.args["id"].encoding.segments),
            ("/a/{id}/b", spans_segments),
            "{variable}"
        );
    }
}

#[test]
fn a_date_is_the_global_one_even_beside_a_schema_of_that_name() {
    let text =
        taking("application/json: {schema: {properties: {on: {type: array, items: {type: string, format: date}}}}}");
    assert_eq!(arguments(&api(&text)), "{ on?: (string | Date)[] }");
    let shadowed = api(&format!("{text}\ncomponents: {{schemas: {{Date: {{type: object}}}}}}"));
    assert_eq!(arguments(&shadowed), "{ on?: (string | globalThis.Date)[] }");
}

#[test]
fn an_integer_admits_a_bigint_where_the_document_shows_that_it_is_long() {
    for (name, keywords, is_long) in [
        ("id", "example: 10", false),
        ("id", "example: 1234567890123456789", true),
        ("id", "maximum: 18446744073709551615", true),
        ("id", "maximum: 9007199254740991", false),
        ("id", "minimum: -9223372036854775808, maximum: 9223372036854775807", false),
        ("at", "description: Nanoseconds since the epoch", true),
        ("took", "description: The duration in nanoseconds", false),
        ("timeUnixNano", "minimum: 0", true),
    ] {
        let api = api(&giving(&format!("{{properties: {{{name}: {{type: integer, format: int64, {keywords}}}}}}}")));
        assert_eq!(
            reply(&api),
            format!("Reply<{{ {name}?: number{} }}>", if is_long { " | bigint" } else { "" }),
            "{keywords}"
        );
    }
    let listed = api(&giving("{items: {type: [integer, 'null'], examples: [9007199254740999]}}"));
    assert!(reply(&listed).contains("(number | null | bigint)[]"));
}

#[test]
fn the_previous_release_decides_whether_its_calls_give_a_bigint() {
    let [plain, long] =
        [1_u64, 1 << 60].map(|id| giving(&format!("{{properties: {{id: {{type: integer}}}}, example: {{id: {id}}}}}")));
    assert_eq!(reply(&after(&api(&plain), &long)), "Reply<{ id?: number }>");
    assert_eq!(reply(&after(&api(&long), &long)), "Reply<{ id?: number | bigint }>");
}

#[test]
fn each_kind_of_event_has_the_type_of_its_own_data() {
    let api = api("paths: {/a: {get: {responses: {200: {content: {text/event-stream: {itemSchema: {
        required: [event], properties: {data: {type: string}},
        oneOf: [{properties: {event: {const: note}}}, {properties: {event: {const: lap}, data: {contentSchema: {type: integer}}}}]
    }}}}}}}}");
    assert_eq!(reply(&api), r#"Stream<string, { data: string; event: "note" } | { data: number; event: "lap" }>"#);
}

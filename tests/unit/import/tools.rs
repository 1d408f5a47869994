//! MCP tools as real servers list them.

use serde_json::{Value, json};

use crate::codegen::{manifest, typescript};
use crate::import::openapi::{Imported, Options};
use crate::import::{sources, tools};
use crate::model::Api;

fn import(list: &Value) -> Imported {
    tools::import("Demo", list.as_array().unwrap(), &Options::default()).unwrap()
}

fn input_schema(api: &Api, call: &str) -> Value {
    serde_json::from_str::<Value>(&manifest::tool(api, api.operation(call).unwrap())).unwrap()["inputSchema"].take()
}

#[test]
fn any_name_becomes_a_method_and_a_portable_tool() {
    let names = ["read_file", "read-file", "fs.listDir", "2fa", "then", "поиск", "天气", "!!!", "GET /pets/{id}"];
    let api = import(&names.iter().map(|name| json!({ "name": name })).collect()).api;
    assert_eq!(api.operations.len(), names.len());
    let call = |name: &str| api.operations.iter().find(|it| it.id == name).unwrap().route.call.as_str();
    assert_eq!(
        ["read-file", "read_file", "fs.listDir", "then", "поиск"].map(call),
        ["tools.readFile", "tools.readFile2", "tools.fsListDir", "tools.then2", "tools.poisk"]
    );
    let portable = regex::Regex::new("^[a-z][a-z0-9_]*$").unwrap();
    assert!(api.operations.iter().all(|it| portable.is_match(&it.tool)));
}

#[test]
fn references_are_relative_to_their_own_tool() {
    let tool = |name: &str, kind: &str| {
        json!({ "name": name, "inputSchema": {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "properties": {
                "item": { "$ref": "#/definitions/Item" },
                "other": { "$ref": "#/properties/item" },
                "children": { "type": "array", "items": { "$ref": "#" } },
            },
            "definitions": { "Item": { "properties": { "id": { "type": kind } }, "required": ["id"] } },
        } })
    };
    let Imported { api, warnings, .. } = import(&json!([tool("a", "string"), tool("b", "integer")]));
    assert!(warnings.is_empty(), "{warnings:?}");
    for (call, good, bad) in [("tools.a", json!("x"), json!(1)), ("tools.b", json!(1), json!("x"))] {
        let schema = input_schema(&api, call);
        let args = |id: &Value| json!({ "item": { "id": good }, "children": [{ "other": { "id": id } }] });
        assert!(jsonschema::is_valid(&schema, &args(&good)) && !jsonschema::is_valid(&schema, &args(&bad)), "{schema}");
    }
}

#[test]
fn no_argument_of_a_tool_is_lost() {
    let schema = json!({ "required": ["q"], "properties": { "id": { "type": "string", "readOnly": true } } });
    let api = import(&json!([{ "name": "find", "inputSchema": schema }])).api;
    assert!(jsonschema::is_valid(&input_schema(&api, "tools.find"), &json!({ "q": 1, "id": "a" })));
}

#[test]
fn one_odd_tool_does_not_cost_the_others() {
    let deep = (0..2000).fold(json!({}), |inner, _| Value::from_iter([("items", inner)]));
    let list = [
        json!({ "name": "fine", "inputSchema": { "type": "object", "properties": { "q": { "type": "string" } } } }),
        json!({ "name": "fine" }),
        json!({ "description": "no name" }),
        json!(7),
        json!({ "name": "dangling", "inputSchema": { "properties": { "q": { "$ref": "#/$defs/Gone" } } } }),
        json!({ "name": "remote", "inputSchema": { "properties": { "q": { "$ref": "file:///etc/hostname" } } } }),
        json!({ "name": "wrong", "description": 3, "inputSchema": "text", "outputSchema": [], "annotations": 1 }),
        Value::from_iter([("name", "deep".into()), ("outputSchema", deep)]),
    ];
    let Imported { api, warnings, .. } = crate::base::threads::with_deep_stack(|| import(&list.into()));
    let names: Vec<_> = api.operations.iter().map(|it| it.id.as_str()).collect();
    assert_eq!(names, ["dangling", "deep", "fine", "remote", "wrong"]);
    assert_eq!(input_schema(&api, "tools.fine")["properties"]["q"]["type"], "string");
    assert!(warnings.len() >= 4, "{warnings:?}");
}

#[test]
fn a_tool_is_a_read_by_its_hint_or_else_by_its_name() {
    for (name, annotations, is_read) in [
        ("delete_all", json!({ "readOnlyHint": true }), true),
        ("get_file", json!({ "readOnlyHint": false }), false),
        ("get_file", json!({ "destructiveHint": true }), false),
        ("get_file", json!({ "title": "Get a file" }), true),
        ("search_issues", Value::Null, true),
        ("list_directory", Value::Null, true),
        ("get_or_create_user", Value::Null, false),
        ("frobnicate", Value::Null, false),
    ] {
        let api = import(&json!([{ "name": name, "annotations": annotations }])).api;
        assert_eq!(api.operations[0].route.read, is_read, "{name} {annotations}");
    }
}

#[test]
fn joined_sources_keep_their_own_types() {
    let api = |source: &str, kind: &str| {
        let item =
            json!({ "type": "object", "properties": { "id": { "type": kind }, "next": { "$ref": "#/$defs/Item" } } });
        let schema = json!({ "properties": { "item": { "$ref": "#/$defs/Item" } }, "$defs": { "Item": item } });
        let mut api = import(&json!([{ "name": "put", "inputSchema": schema }])).api;
        sources::qualify(&mut api, source);
        api
    };
    let (one, two) = (api("one", "string"), api("two", "boolean"));
    let joined = sources::join([("down", Err("it is down")), ("one", Ok(&one)), ("two", Ok(&two))]);
    assert_eq!(joined.operations.iter().map(|it| it.tool.as_str()).collect::<Vec<_>>(), ["one_put", "two_put"]);
    let args = json!({ "item": { "next": { "id": true } } });
    assert_eq!(
        ["one.put", "two.put"].map(|call| jsonschema::is_valid(&input_schema(&joined, call), &args)),
        [false, true]
    );
    let types = typescript::declarations(&joined);
    assert!(types.contains("interface OneItem") && types.contains("interface TwoItem"), "{types}");
}

use serde_json::{Value, json};

use super::{api, api_with};
use crate::model::example::Example;
use crate::model::validate;
use crate::tests::support::{random, seeds};

fn full(schema: &Value, position: usize) -> Value {
    let api = api_with(schema, &json!({}));
    let example = Example::full(&api, api.operations[0].result, "", position);
    example.unwrap_or_else(|| panic!("{schema} has no example")).into_json()
}

#[test]
fn values_fit_their_formats_patterns_and_bounds() {
    let formats = "date-time date time duration email uri uri-reference uuid hostname ipv4 ipv6 json-pointer";
    let patterns = [
        "^AC[0-9a-fA-F]{32}$",
        r"^\d{4}-\d{2}$",
        "^[a-z]+(-[a-z]+)*$",
        r"^(?!-)[a-z\-]{1,63}(?<!-)$",
        r"^\p{Lu}+$",
        "^$|^[A-Z]{3}$",
        "^([a-z]|_[0-9])+$",
        r"^[\u0400-\u04FF]\w+$",
    ];
    let mut schemas = vec![
        json!({ "type": "string", "minLength": 40, "maxLength": 41 }),
        json!({ "type": "string", "maxLength": 2 }),
        json!({ "type": "string", "pattern": "^id_[a-z]+$", "minLength": 30 }),
        json!({ "type": "string", "format": "email", "pattern": r"^\w+@corp\.test$" }),
        json!({ "type": "string", "pattern": "^[A-Z]+$", "default": "invalid" }),
        json!({ "type": "integer", "exclusiveMinimum": 10, "multipleOf": 7 }),
        json!({ "type": "integer", "maximum": -5 }),
        json!({ "type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1 }),
        json!({ "type": "number", "minimum": 0.25, "multipleOf": 0.25 }),
        json!({ "type": "object", "minProperties": 2, "additionalProperties": { "type": "integer" } }),
    ];
    schemas.extend(formats.split(' ').map(|format| json!({ "type": "string", "format": format })));
    schemas.extend(patterns.map(|pattern| json!({ "type": "string", "pattern": pattern })));
    for item in schemas {
        let schema = json!({ "type": "array", "items": item, "minItems": 15, "uniqueItems": true });
        let judge = jsonschema::options().should_validate_formats(true).build(&schema).unwrap();
        let value = full(&schema, 0);
        assert!(judge.is_valid(&value), "{value} does not fit {schema}");
    }
}

#[test]
fn names_suggest_values() {
    let text = json!({ "type": "string" });
    let author = json!({ "properties": { "name": text, "email": text } });
    let schema = json!({ "properties": { "id": { "type": "integer" }, "createdAt": text, "author": author } });
    assert_eq!(
        full(&schema, 1),
        json!({ "id": 2, "createdAt": "2025-01-16T09:30:00Z", "author": { "name": "Grace Hopper", "email": "grace@example.com" } })
    );
}

#[test]
fn a_union_gives_a_value_of_only_one_member_if_it_can() {
    let schema = json!({ "oneOf": [{ "type": "integer" }, { "type": "number" }, { "type": "boolean" }] });
    assert_eq!(full(&schema, 0), json!(true));
}

#[test]
fn recursion_ends() {
    let node = json!({ "$ref": "#/components/schemas/Node" });
    let properties =
        json!({ "children": { "type": "array", "items": node }, "parent": { "anyOf": [node, { "type": "null" }] } });
    let api = api_with(&node, &json!({ "Node": { "required": ["children", "parent"], "properties": properties } }));
    let example = Example::reply(&api, api.operations[0].result).unwrap();
    assert_eq!(example.into_json(), json!({ "children": [], "parent": null }));
}

#[test]
fn examples_of_random_documents_are_valid() {
    let mut count = 0;
    for seed in seeds(60) {
        let api = api(&random::document(seed));
        for schema in api.types.iter().map(|named| named.schema).chain(api.operations.iter().map(|it| it.result)) {
            for example in [Example::reply(&api, schema), Example::full(&api, schema, "", 3)].into_iter().flatten() {
                let value = example.into_json();
                assert!(validate::accepts(&api, schema, &value), "seed {seed}: {value}");
                count += 1;
            }
        }
    }
    assert!(count > 200, "{count}");
}

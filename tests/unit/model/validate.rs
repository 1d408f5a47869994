use fastrand::Rng;
use serde_json::{Value, json};

use super::{api, api_with};
use crate::codegen::manifest;
use crate::model::example::Example;
use crate::model::validate::{self, Rules, Validator};
use crate::tests::support::{random, seeds};

fn sentences(args: &Value) -> Vec<String> {
    let pet = json!({ "$ref": "#/components/schemas/Pet" });
    let schema = json!({ "type": "object", "required": ["sort"], "properties": {
        "sort": { "type": "string", "enum": ["up", "down"] },
        "limit": { "type": "integer", "maximum": 100 },
        "code": { "type": "string", "pattern": "(unclosed" },
        "pets": { "type": "array", "items": { "anyOf": [{ "type": "null" }, pet] } },
    } });
    let api = api_with(
        &schema,
        &json!({
            "Pet": { "anyOf": [{ "$ref": "#/components/schemas/Cat" }, { "$ref": "#/components/schemas/Dog" }] },
            "Cat": { "type": "object", "properties": { "pal": pet, "kind": { "const": "cat" } } },
            "Dog": { "type": "object", "required": ["bark"], "properties": { "pal": pet, "kind": { "const": "dog" }, "bark": { "type": "number" } } },
        }),
    );
    validate::explain_arguments(&api, &api.operations[0], args)
}

#[test]
fn a_violation_names_the_field_and_what_is_allowed() {
    let table: [(Value, &[&str]); 7] = [
        (json!({ "sort": "up", "code": "any" }), &[]),
        (json!({}), &[r#"`sort` is required ("up" | "down")"#]),
        (json!({ "sort": "left" }), &[r#"`sort` must be "up" | "down", not "left""#]),
        (json!({ "sort": "up", "limit": 500 }), &["`limit` must be at most 100, not 500"]),
        (
            json!({ "sort": "up", "limt": 5 }),
            &["`limt` is not a known key (did you mean `limit`?)", "the keys allowed are: sort, limit, code, pets"],
        ),
        (json!({ "sort": "up", "pets": [null, 3] }), &["`pets[1]` must be object | null, not 3"]),
        (json!({ "sort": "up", "pets": [{ "kind": "dog" }] }), &["`pets[0].bark` is required (number)"]),
    ];
    for (args, expected) in table {
        assert_eq!(sentences(&args), expected, "{args}");
    }
}

#[test]
fn a_violation_deep_in_a_recursive_union_is_found() {
    let pet = (0..40).fold(json!({ "kind": "eel" }), |pal, _| json!({ "pal": pal, "kind": "cat" }));
    let expected = format!(r#"`pets[0]{}.kind` must be "cat" | "dog", not "eel""#, ".pal".repeat(40));
    assert_eq!(sentences(&json!({ "sort": "up", "pets": [pet] })), [expected]);
}

#[test]
fn limits_hold_at_their_edges() {
    let table = [
        (json!({ "type": "number", "multipleOf": 0.01 }), json!(19.99), json!(19.995)),
        (json!({ "type": "integer" }), json!(3.0), json!(3.5)),
        (json!({ "type": "integer", "maximum": i64::MAX }), json!(i64::MAX), json!(1_u64 << 63)),
        (json!({ "type": "number", "exclusiveMinimum": 0 }), json!(0.1), json!(0)),
        (json!({ "type": "string", "maxLength": 2 }), json!("💩💩"), json!("abc")),
        (json!({ "type": "string", "pattern": r"^\d+$" }), json!("12"), json!("١٢")),
        (json!({ "type": "string", "format": "date" }), json!("2024-02-29"), json!("2025-02-29")),
        (json!({ "enum": [1, 2] }), json!(1.0), json!("1")),
        (
            json!({ "type": "array", "uniqueItems": true }),
            json!([{ "a": 1 }, { "a": 2 }]),
            json!([{ "a": 1, "b": 2 }, { "b": 2, "a": 1 }]),
        ),
    ];
    for (schema, good, bad) in table {
        let api = api_with(&schema, &json!({}));
        assert!(validate::accepts(&api, api.operations[0].result, &good), "{schema} refuses {good}");
        assert!(!validate::accepts(&api, api.operations[0].result, &bad), "{schema} accepts {bad}");
    }
}

/// Replaces or removes one part of `value`, at any depth.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let odd =
        [json!(null), json!(-1), json!(1e9), json!(0.5), json!(""), json!(true), json!([]), json!([1]), json!({})];
    match value {
        Value::Object(entries) if !entries.is_empty() && rng.u8(..8) > 0 => {
            let key = entries.keys().nth(rng.usize(..entries.len())).unwrap().clone();
            match rng.u8(..6) {
                0 => drop(entries.remove(&key)),
                1 => drop(entries.insert("other".into(), json!(1))),
                _ => mutate(&mut entries[&key], rng),
            }
        }
        Value::Array(items) if !items.is_empty() && rng.bool() => mutate(&mut items[0], rng),
        _ => *value = rng.choice(odd).unwrap(),
    }
}

#[test]
fn it_agrees_with_the_jsonschema_crate_on_a_tools_schema() {
    let mut verdicts = [0, 0];
    for seed in seeds(40) {
        let (api, mut rng) = (api(&random::document(seed)), Rng::with_seed(seed));
        for operation in &api.operations {
            let Some(valid) = Example::arguments(&api, operation).map(Example::into_json) else { continue };
            let schema = serde_json::from_str::<Value>(&manifest::tool(&api, operation)).unwrap()["inputSchema"].take();
            let judge = jsonschema::draft202012::new(&schema).unwrap();
            assert!(judge.is_valid(&valid), "seed {seed}: the example {valid} does not fit {schema}");
            for _ in 0..12 {
                let mut args = valid.clone();
                mutate(&mut args, &mut rng);
                let is_valid = Validator::new(&api, Rules::default()).arguments(operation, &args).is_empty();
                assert_eq!(is_valid, judge.is_valid(&args), "seed {seed}: {args} against {schema}");
                verdicts[usize::from(is_valid)] += 1;
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

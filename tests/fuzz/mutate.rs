//! Ways to damage a document: most keep it well-formed, so that they reach import.

use std::sync::LazyLock;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::random::HOSTILE;

pub const OTHER_FILE: &str = "other.yaml";

const KEYS: &str = "$ref $id $self $anchor $defs allOf anyOf oneOf not type enum const items prefixItems properties \
    additionalProperties patternProperties required nullable readOnly writeOnly discriminator mapping propertyName format \
    pattern default minimum exclusiveMinimum maxLength title description name in schema content style explode encoding \
    itemSchema parameters requestBody responses 200 4XX get post additionalOperations operationId tags servers url \
    variables security callbacks webhooks swagger openapi consumes collectionFormat x-twinspec-name /a/{b} /";

const WORDS: &str = "object array string integer number boolean null file binary int64 path query querystring header \
    cookie body formData deepObject matrix application/json text/event-stream multipart/form-data */* 2.0 3.2.0 \
    # #/ #a { } {} /{a}{ ( a.b . _ 9 é İ ß 😀 __proto__ then";

const TOKENS: &[&str] = &[
    "&a ", "*a", "<<: *a\n", "? ", ": ", "- ", "[", "]", "{", "}", ",", "\"", "'", "\\", "\\ud800", "|\n", ">-\n",
    "!!int ", "---\n", "#", "\t", "\r", "\n", "\u{feff}", "é", "1e999", "%",
];

fn pick<T: Clone>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// The JSON pointer of every value.
fn pointers(value: &Value) -> Vec<String> {
    let members: Vec<_> = match value {
        Value::Object(entries) => {
            entries.iter().map(|(key, value)| (key.replace('~', "~0").replace('/', "~1"), value)).collect()
        }
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    let below = |(step, member): (String, _)| pointers(member).into_iter().map(move |rest| format!("/{step}{rest}"));
    members.into_iter().flat_map(below).chain([String::new()]).collect()
}

fn part_of(value: &Value, rng: &mut Rng) -> Value {
    value.pointer(&pick(&pointers(value), rng)).cloned().unwrap_or_default()
}

fn odd_value(rng: &mut Rng) -> Value {
    static VALUES: LazyLock<Vec<Value>> = LazyLock::new(|| {
        let shapes = json!([
            null,
            true,
            false,
            0,
            -1,
            0.5,
            1e300,
            u64::MAX,
            i64::MIN,
            "",
            " ",
            "é".repeat(3000),
            [],
            {},
            [[]],
            [null],
            [{}]
        ]);
        let words = WORDS.split_whitespace().chain(HOSTILE.iter().copied()).map(Value::from);
        shapes.as_array().unwrap().iter().cloned().chain(words).collect()
    });
    pick(&VALUES, rng)
}

/// Changes one value: for something odd, a piece of this or another document, or a reference that may make a cycle.
pub fn tree(document: &mut Value, donor: &Value, rng: &mut Rng) {
    let all = pointers(document);
    let at = pick(&all, rng);
    let ancestor = &at[..pick(&at.match_indices('/').map(|(end, _)| end).chain([at.len()]).collect::<Vec<_>>(), rng)];
    let mut new = match rng.u32(..8) {
        0 => part_of(document, rng),
        1 => part_of(donor, rng),
        2 => json!({"$ref": format!("#{ancestor}")}),
        3 => json!({"$ref": format!("#{}", pick(&all, rng))}),
        4 => json!({"$ref": format!("{OTHER_FILE}#{}", pick(&pointers(donor), rng))}),
        _ => odd_value(rng),
    };
    let key = pick(&KEYS.split_whitespace().collect::<Vec<_>>(), rng);
    if key.ends_with("Of") || rng.u32(..10) == 0 {
        new = json!([new, part_of(document, rng)]);
    }
    match (document.pointer_mut(&at).unwrap(), rng.u32(..6)) {
        (Value::Object(entries), 0..=2) => drop(entries.insert(key.to_owned(), new)),
        (Value::Object(entries), 3) if !entries.is_empty() => {
            let old = entries.shift_remove(&pick(&entries.keys().cloned().collect::<Vec<_>>(), rng));
            entries.extend(odd_value(rng).as_str().map(str::to_owned).zip(old));
        }
        (Value::Array(items), 0..=2) => items.push(new),
        (value, 4) => *value = json!({pick(&["allOf", "oneOf"], rng): [value.take(), new]}),
        (value, _) => *value = new,
    }
}

/// Cuts, repeats and inserts bytes.
pub fn text(text: &str, rng: &mut Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..5) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..40));
        let (span, new) = match rng.u32(..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..start, vec![rng.u8(..)]),
            2 | 3 => (start..end, Vec::new()),
            4 | 5 => (start..end, bytes[start..end].repeat(pick(&[2, 3, 2000], rng))),
            _ => (start..start, pick(TOKENS, rng).into()),
        };
        bytes.splice(span, new);
    }
    bytes
}

pub fn overlay(donor: &Value, rng: &mut Rng) -> Value {
    let targets =
        ["$", "$.paths.*.*", "$..properties", "$..[0]", "$..[?@.type == 'string']", "$.info", "$..type", "$["];
    let action = |_| match rng.u32(..3) {
        0 => json!({"target": pick(&targets, rng), "remove": true}),
        1 => json!({"target": pick(&targets, rng), "copy": pick(&targets, rng)}),
        _ => json!({"target": pick(&targets, rng), "update": part_of(donor, rng)}),
    };
    json!({"overlay": "1.1.0", "actions": (0..2).map(action).collect::<Vec<_>>()})
}

//! Gives text from a URL, a header or a form the types that its schema expects.

use serde_json::Value;

use crate::model::{Api, SchemaId, Shape, validate};

/// Converts the strings in `raw`. What fits no type is left as it is, for validation to report.
pub fn typed(api: &Api, schemas: &[SchemaId], raw: Value) -> Value {
    let shapes: Vec<_> = api.alternatives(schemas.iter().copied()).collect();
    let items = |items: Vec<Value>| -> Value {
        let item = |(at, item)| typed(api, &shapes.iter().filter_map(|it| it.item(at)).collect::<Vec<_>>(), item);
        items.into_iter().enumerate().map(item).collect()
    };
    let takes_list = shapes.iter().any(|shape| is_list(shape));
    match raw {
        Value::String(text) => scalar(api, schemas, &shapes, &text).unwrap_or_else(|wrong| match wrong {
            _ if !takes_list || wrong.is_array() => wrong,
            _ if text.is_empty() => items(Vec::new()),
            _ => items(vec![text.into()]),
        }),
        Value::Array(list) => items(list),
        // Brackets write a list as an object: `ids[0]=a&ids[1]=b`.
        Value::Object(entries) if takes_list && entries.keys().all(|key| key.parse::<usize>().is_ok()) => {
            items(entries.into_values().collect())
        }
        Value::Object(entries) => {
            let entry = |(key, value): (String, Value)| {
                let schemas: Vec<_> = shapes.iter().filter_map(|shape| shape.entry(&key)).collect();
                (key, typed(api, &schemas, value))
            };
            entries.into_iter().map(entry).collect()
        }
        other => other,
    }
}

/// A reading of `text` that one of `schemas` accepts. The error is the reading that was most likely meant.
fn scalar(api: &Api, schemas: &[SchemaId], shapes: &[&Shape], text: &str) -> Result<Value, Value> {
    let fits =
        |value: &Value| schemas.is_empty() || schemas.iter().any(|&schema| validate::accepts(api, schema, value));
    let plain = Value::from(text);
    if fits(&plain) {
        return Ok(plain);
    }
    let parsed = match text.parse::<i64>() {
        Ok(integer) => Some(integer.into()),
        Err(_) if text.is_empty() => Some(Value::Null).filter(fits),
        Err(_) => serde_json::from_str(text).ok().filter(|value: &Value| !value.is_string()),
    };
    match parsed {
        Some(parsed) if fits(&parsed) => Ok(parsed),
        Some(parsed) if shapes.iter().all(|shape| shape.json_type() != Some("string")) => Err(parsed),
        _ => Err(plain),
    }
}

pub fn is_list(shape: &Shape) -> bool {
    matches!(shape, Shape::Array(_) | Shape::Tuple(_))
}

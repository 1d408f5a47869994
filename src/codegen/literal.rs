//! JSON values as JavaScript.

use std::borrow::Borrow;

use serde_json::Value;

use crate::base::escape;

/// Appends `value` as a person would write it in JavaScript.
pub fn literal(out: &mut String, value: &Value) {
    match value {
        Value::Array(items) => {
            out.push('[');
            for (at, item) in items.iter().enumerate() {
                out.push_str(if at == 0 { "" } else { ", " });
                literal(out, item);
            }
            out.push(']');
        }
        Value::Object(fields) if !fields.is_empty() => {
            object(out, fields.iter().map(|(name, field)| (name.as_str(), field)));
        }
        Value::String(text) => escape::string(out, text),
        _ => escape::json(out, value),
    }
}

pub fn object<'a>(out: &mut String, fields: impl Iterator<Item = (&'a str, impl Borrow<Value>)>) {
    for (at, (name, field)) in fields.enumerate() {
        out.push_str(if at == 0 { "{ " } else { ", " });
        escape::key(out, name);
        out.push_str(": ");
        literal(out, field.borrow());
    }
    out.push_str(" }");
}

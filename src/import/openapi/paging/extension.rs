//! Reads `x-twinspec-pagination`. It is `false`, or an object that overrides where the items are, how to page, or both.

use serde_json::Value;

use crate::model::{Keys, Operation, Step, Way};

#[derive(Debug, Default)]
pub struct Correction {
    pub is_off: bool,
    pub items: Option<Keys>,
    pub way: Option<Way>,
}

pub fn read(value: &Value, operation: &Operation) -> Result<Correction, String> {
    let mut fields = match value {
        Value::Bool(is_on) => return Ok(Correction { is_off: !is_on, ..Correction::default() }),
        Value::Object(fields) => fields.clone(),
        _ => return Err("it must be `false` or an object".into()),
    };
    // A path may be written as a dotted string. Convert it to a list of keys.
    for (name, field) in &mut fields {
        if let Some(text) = field.as_str().filter(|_| name != "by") {
            let is_one_key = operation.arg(text).is_some();
            *field = text.split(|letter| letter == '.' && !is_one_key).filter(|key| !key.is_empty()).collect();
        }
    }
    let items = fields.remove("items").map(serde_json::from_value).transpose().map_err(|error| error.to_string())?;
    if fields.is_empty() {
        return Ok(Correction { items, ..Correction::default() });
    }
    if !fields.contains_key("by") {
        return Err("it needs `by`: link, url, cursor, header, item, page or offset".into());
    }
    let way: Way = serde_json::from_value(Value::Object(fields)).map_err(|error| error.to_string())?;
    if way.arg.is_empty() && !matches!(way.by, Step::Link | Step::Url) {
        return Err("it needs `arg`, the argument that says which page is wanted".into());
    }
    if way.from.is_empty() && !matches!(way.by, Step::Link | Step::Page | Step::Offset) {
        return Err("it needs `from`, the place of the value that leads on".into());
    }
    match way.arg.first().into_iter().chain(way.when.first()).find(|key| operation.arg(key).is_none()) {
        Some(key) => Err(format!("`{key}` is not one of the operation's arguments")),
        None => Ok(Correction { is_off: false, items, way: Some(way) }),
    }
}

//! Arguments that ask an API to reveal secrets, such as `include_secrets`.
//!
//! What they reveal may stand in a field with any name, so redaction cannot be relied on and the call is refused.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::Regex;
use serde_json::Value;

use crate::model::{Api, Location, Operation};

const SECRETS: &str = "(secret|password|credential|sensitive|(api|access|private)_key|(access|auth|api)_token)s?(_(data|values?|fields))?";

/// Says what is wrong with the first argument that asks for secrets, by the value that `args` gives it or else by its
/// default: "`include_secrets` must be false".
pub fn revealing_argument(api: &Api, operation: &Operation, args: &Value) -> Option<String> {
    let mut declared: Vec<_> = operation.args.iter().map(|arg| (args, arg.key.as_str(), arg.schema)).collect();
    let mut objects = vec![args];
    for arg in operation.args.iter().filter(|arg| operation.route.destination(&arg.key) == (Location::Body, "")) {
        let body = &args[&arg.key];
        declared.extend(api.properties(arg.schema).map(|property| (body, property.name.as_str(), property.schema)));
        objects.push(body);
    }
    let omitted = declared.into_iter().filter(|(object, name, _)| object[name].is_null());
    let mut fields: Vec<_> =
        omitted.filter_map(|(_, name, schema)| Some((name, api[schema].notes.as_ref()?.default.as_deref()?))).collect();
    while let Some(object) = objects.pop() {
        for (name, value) in object.as_object().into_iter().flatten() {
            fields.push((name, value));
            // What a read nests are its options. What a write nests is data to store.
            objects.extend(Some(value).filter(|_| operation.route.read));
        }
    }
    fields.into_iter().find_map(|(name, value)| reveals_by_switch(name, value).or_else(|| reveals_by_list(name, value)))
}

fn reveals_by_switch(name: &str, value: &Value) -> Option<String> {
    let is_on = switch(value)?;
    (reveals_when(name)? == is_on).then(|| format!("`{name}` must be {}", !is_on))
}

/// Finds secrets among the parts that an argument such as `include=owner,secrets` asks for.
fn reveals_by_list(name: &str, value: &Value) -> Option<String> {
    static PART: LazyLock<Regex> = LazyLock::new(|| Regex::new(&format!("^{SECRETS}$")).expect("this is a pattern"));
    if !matches!(name.trim_matches(['$', '[', ']']), "include" | "expand" | "embed" | "with") {
        return None;
    }
    let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let mut parts = items.iter().filter_map(Value::as_str).flat_map(|text| text.split(','));
    let part = parts.find(|part| PART.is_match(&part.to_snake_case()))?;
    Some(format!("`{name}` must not name `{}`", part.trim()))
}

/// The setting at which a switch with this name reveals secrets: on for `show_password`, and off for `mask_secrets`.
fn reveals_when(name: &str) -> Option<bool> {
    static PATTERNS: LazyLock<[(Regex, bool); 2]> = LazyLock::new(|| {
        let shows = format!("(include|show|with|return|expose|display|fetch|get|load)_([a-z]+_)?{SECRETS}");
        let decrypts = format!("decrypt(ed|_{SECRETS}|_values?)?|with_decryption");
        let on = format!("^(x_)?({shows}|{decrypts}|(reveal|unmask|unredact)(ed|_{SECRETS}|_values?)?)$");
        let off = format!("^(x_)?(mask|hide|redact|obfuscate|exclude|omit)_{SECRETS}$");
        [(on, true), (off, false)].map(|(pattern, when)| (Regex::new(&pattern).expect("this is a pattern"), when))
    });
    let name = name.to_snake_case();
    PATTERNS.iter().find(|(pattern, _)| pattern.is_match(&name)).map(|(_, when)| *when)
}

/// Whether a value turns a switch on. Servers read many texts as true, so only the usual ways to say no count as off.
fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(is_on) => Some(*is_on),
        Value::Number(number) => Some(number.as_f64() != Some(0.0)),
        Value::String(text) => Some(!["false", "0", "no", "off", "none"].contains(&text.to_lowercase().as_str())),
        Value::Array(items) => Some(!items.is_empty()),
        Value::Null | Value::Object(_) => None,
    }
}

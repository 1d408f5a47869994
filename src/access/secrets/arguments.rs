//! Arguments that ask an API to reveal secrets, such as `include_secrets`.
//!
//! What they reveal may stand in a field with any name, so redaction cannot be relied on and the call is refused.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::Regex;
use serde::Serialize;
use serde_json::Value;

use crate::model::{Api, Arg, Location, Operation};

const SECRETS: &str = "(secret|password|credential|sensitive|(api|access|private)_key|(access|auth|api)_token)s?(_(data|values?|fields))?";

/// The names and values that ask for secrets. It is data, so that `tools.js` can refuse the same arguments.
#[derive(Serialize)]
pub struct Switches {
    /// Patterns for the snake-case names of switches that reveal secrets when they are on, and when they are off.
    on: String,
    off: String,
    /// Servers read many texts as true, so only these usual ways to say no count as off.
    negatives: [&'static str; 5],
    /// The arguments that list parts to add to a reply, and a pattern for the parts that are secrets.
    lists: [&'static str; 4],
    parts: String,
}

pub static SWITCHES: LazyLock<Switches> = LazyLock::new(|| {
    let shows = format!("(include|show|with|return|expose|display|fetch|get|load)_([a-z]+_)?{SECRETS}");
    let decrypts = format!("decrypt(ed|_{SECRETS}|_values?)?|with_decryption");
    Switches {
        on: format!("^(x_)?({shows}|{decrypts}|(reveal|unmask|unredact)(ed|_{SECRETS}|_values?)?)$"),
        off: format!("^(x_)?(mask|hide|redact|obfuscate|exclude|omit)_{SECRETS}$"),
        negatives: ["false", "0", "no", "off", "none"],
        lists: ["include", "expand", "embed", "with"],
        parts: format!("^{SECRETS}$"),
    }
});

/// The arguments and the fields of a whole body whose defaults ask for secrets, each with that default.
pub fn revealing_defaults<'a>(api: &'a Api, operation: &'a Operation) -> Vec<(Vec<&'a str>, &'a Value)> {
    let args = operation.args.iter().map(|arg| (vec![arg.key.as_str()], arg.schema));
    let fields = whole_body(operation)
        .flat_map(|arg| api.properties(arg.schema).map(|it| (vec![arg.key.as_str(), it.name.as_str()], it.schema)));
    let defaults =
        args.chain(fields).filter_map(|(path, id)| Some((path, api[id].notes.as_ref()?.default.as_deref()?)));
    defaults.filter(|(path, value)| reveals(path[path.len() - 1], value).is_some()).collect()
}

fn whole_body(operation: &Operation) -> impl Iterator<Item = &Arg> {
    operation.args.iter().filter(|arg| operation.route.destination(&arg.key) == (Location::Body, ""))
}

/// Says what is wrong with the first argument that asks for secrets, by the value that `args` gives it or else by its
/// default: "`include_secrets` must be false".
pub fn revealing_argument(api: &Api, operation: &Operation, args: &Value) -> Option<String> {
    let omitted = revealing_defaults(api, operation).into_iter();
    let omitted = omitted.filter(|(path, _)| path.iter().fold(args, |value, key| &value[key]).is_null());
    let mut fields: Vec<_> = omitted.map(|(path, value)| (path[path.len() - 1], value)).collect();
    let mut objects: Vec<_> = [args].into_iter().chain(whole_body(operation).map(|arg| &args[&arg.key])).collect();
    while let Some(object) = objects.pop() {
        for (name, value) in object.as_object().into_iter().flatten() {
            fields.push((name, value));
            // What a read nests are its options. What a write nests is data to store.
            objects.extend(Some(value).filter(|_| operation.route.read));
        }
    }
    fields.into_iter().find_map(|(name, value)| reveals(name, value))
}

fn reveals(name: &str, value: &Value) -> Option<String> {
    reveals_by_switch(name, value).or_else(|| reveals_by_list(name, value))
}

fn reveals_by_switch(name: &str, value: &Value) -> Option<String> {
    let is_on = switch(value)?;
    (reveals_when(name)? == is_on).then(|| format!("`{name}` must be {}", !is_on))
}

/// Finds secrets among the parts that an argument such as `include=owner,secrets` asks for.
fn reveals_by_list(name: &str, value: &Value) -> Option<String> {
    static PART: LazyLock<Regex> = LazyLock::new(|| Regex::new(&SWITCHES.parts).expect("this is a pattern"));
    if !SWITCHES.lists.contains(&name.trim_matches(['$', '[', ']'])) {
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
        let patterns = [(&SWITCHES.on, true), (&SWITCHES.off, false)];
        patterns.map(|(pattern, when)| (Regex::new(pattern).expect("this is a pattern"), when))
    });
    let name = name.to_snake_case();
    PATTERNS.iter().find(|(pattern, _)| pattern.is_match(&name)).map(|(_, when)| *when)
}

/// Whether a value turns a switch on.
fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Bool(is_on) => Some(*is_on),
        Value::Number(number) => Some(number.as_f64() != Some(0.0)),
        Value::String(text) => Some(!SWITCHES.negatives.contains(&text.to_lowercase().as_str())),
        Value::Array(items) => Some(!items.is_empty()),
        Value::Null | Value::Object(_) => None,
    }
}

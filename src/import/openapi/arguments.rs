//! Combines an operation's parameters and body into one argument object, and chooses a key for each argument.

use std::fmt::Write;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::body::Payload;
use super::parameter::Input;
use super::table::Table;
use super::{encoding, media};
use crate::model::template::{self, variables};
use crate::model::{Access, Arg, Encoding, Location, Object, Operation, Placement, Rest, SchemaId, Shape};

const MAX_KEY_LENGTH: usize = 64;

/// Fills in the arguments and body of `operation`. Keys, and whether the body is merged, stay as in the `previous`
/// release.
pub fn arrange(
    table: &mut Table,
    operation: &mut Operation,
    mut inputs: Vec<Input>,
    payload: Option<Payload<'_>>,
    previous: Option<&Operation>,
) {
    if let Some(payload) = payload {
        add_body(table, operation, &mut inputs, payload, previous);
    }
    inputs.retain(|input| input.required || table.resolve(input.schema).shape != Shape::Never);
    for (key, Input { location, name, schema, required, mut encoding }) in
        keys(&operation.route.path, &inputs, previous).into_iter().zip(inputs)
    {
        let usual_key = if name.is_empty() { "body" } else { &name };
        let constant = constant(table, schema, &key, previous).filter(|value| required && can_fill_in(value, location));
        let required = required && constant.is_none();
        if location == Location::Querystring && encoding.media_type.as_deref() == Some(media::FORM) {
            encoding::complete_form(table, schema, &mut encoding.fields);
        }
        operation.route.days.extend(is_day(table, schema).then(|| key.clone()));
        if location != Location::Body || key != usual_key {
            let name = Some(name).filter(|name| *name != key);
            operation.route.args.insert(key.clone(), Placement { location, name, constant, encoding });
        }
        operation.args.push(Arg { key, schema, required });
    }
}

/// The one value that a parameter can have. One that has gained others keeps its value from the `previous` release,
/// whose callers may leave it out.
fn constant(table: &Table, schema: SchemaId, key: &str, previous: Option<&Operation>) -> Option<Value> {
    let Shape::Enum(values) = &table.resolve(schema).shape else { return None };
    let before = previous.and_then(|previous| previous.route.args.get(key)?.constant.as_ref());
    before.filter(|before| values.contains(before)).or(values.first().filter(|_| values.len() == 1)).cloned()
}

/// Whether a constant can be sent as it is. Any other is left to the caller, so that only their call can fail.
fn can_fill_in(value: &Value, location: Location) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.:/+=,".contains(&byte);
    match value {
        _ if matches!(location, Location::Body | Location::Querystring) => false,
        Value::String(text) if location == Location::Query => !text.contains(char::is_control),
        Value::String(text) => {
            text.starts_with(char::is_alphanumeric) && text.bytes().all(is_plain) && !text.contains("/.")
        }
        Value::Number(number) => number.as_i64().is_some_and(|number| number.unsigned_abs() < 1 << 53),
        other => other.is_boolean(),
    }
}

/// Whether an argument, or each of its items, has the format `date`.
fn is_day(table: &Table, schema: SchemaId) -> bool {
    let value = if let Shape::Array(item) = table[schema].shape { item } else { schema };
    table.aliases(value).any(|schema| schema.format() == "date")
}

fn add_body(
    table: &mut Table,
    operation: &mut Operation,
    inputs: &mut Vec<Input>,
    mut payload: Payload<'_>,
    previous: Option<&Operation>,
) {
    payload.fit_to_media_type(table, previous);
    let Payload { mut body, schema, choices } = payload;
    let has_no_body_by_nature = matches!(operation.route.method.as_str(), "GET" | "HEAD");
    let object = table.object(choices.as_ref().map_or(schema, |&(relaxed, _)| relaxed));
    if has_no_body_by_nature && object.is_some_and(|object| object.properties.is_empty() && object.rest == Rest::Closed)
    {
        return;
    }
    let fields = object.map(|object| fields(table, object));
    let before = previous.and_then(|previous| previous.route.body.as_ref());
    // Keep a merged body required if it was in the previous release. Existing calls always send it, and making it
    // optional could turn its fields into a separate `body` argument.
    body.kept = !body.required && fields.is_some() && before.is_some_and(|before| !before.whole && before.required);
    body.required |= body.kept;
    let fields = fields.filter(|fields| match before {
        Some(before) => !before.whole && (body.required || !fields.iter().any(|field| field.required)),
        None => object.is_some_and(|object| can_merge(object, fields, body.required, inputs)),
    });
    if let Some(fields) = fields {
        inputs.extend(fields);
        let read_only =
            object.iter().flat_map(|it| &it.properties).filter(|it| table.access(it.schema) == Access::ReadOnly);
        body.read_only = read_only.map(|property| property.name.to_string()).collect();
        if let Some((_, sets)) = choices {
            let sets: Vec<_> = sets.iter().map(|set| format!("`{}`", set.join("` with `"))).collect();
            let gap = if operation.description.is_empty() { "" } else { "\n\n" };
            let _ = write!(operation.description, "{gap}Needs {}.", sets.join(", or "));
        }
    } else {
        body.whole = true;
        let (name, encoding) = (String::new(), Encoding::default());
        inputs.push(Input { location: Location::Body, name, schema, required: body.required, encoding });
    }
    operation.route.body = Some(body);
}

fn fields(table: &Table, object: &Object) -> Vec<Input> {
    let sent = object.properties.iter().filter(|property| table.access(property.schema) != Access::ReadOnly);
    sent.map(|property| Input {
        location: Location::Body,
        name: property.name.to_string(),
        schema: property.schema,
        required: property.required,
        encoding: Encoding::default(),
    })
    .collect()
}

fn can_merge(object: &Object, fields: &[Input], is_required: bool, parameters: &[Input]) -> bool {
    let taken: FxHashSet<_> = parameters.iter().map(plain_name).chain([""]).collect();
    !matches!(object.rest, Rest::Values(_))
        && (is_required || !fields.iter().any(|field| field.required))
        && !fields.iter().any(|field| taken.contains(field.name.as_str()))
}

/// Chooses a unique key for each input. The result does not depend on their order in the document.
fn keys(path: &str, inputs: &[Input], previous: Option<&Operation>) -> Vec<String> {
    let mut order: Vec<_> = (0..inputs.len()).collect();
    order.sort_by_key(|&at| (!inputs[at].name.is_empty(), inputs[at].location, &inputs[at].name));
    let kept = |input: &Input| {
        let previous = previous?;
        // Match a renamed path variable by its position, since its name is never sent.
        let (now, before) = (variables(path), variables(&previous.route.path));
        let place = now.iter().position(|&name| input.location == Location::Path && name == input.name);
        let is_renamed = now.len() == before.len() && !before.contains(&input.name.as_str());
        let name = place.filter(|_| is_renamed).map_or(input.name.as_str(), |at| before[at]);
        let goes_there = |arg: &&Arg| previous.route.destination(&arg.key) == (input.location, name);
        previous.args.iter().find(goes_there).map(|arg| arg.key.clone())
    };
    let own = |input: &Input| match plain_name(input) {
        "" => Some("body".to_owned()),
        name => is_portable(name).then(|| name.to_owned()),
    };
    let aliased = |input: &Input| Some(alias(plain_name(input))).filter(|alias| !alias.is_empty());
    let located = |input: &Input| match plain_name(input) {
        "" => "request_body".to_owned(),
        name => alias(&format!("{}_{}", input.location.as_str(), alias(name))),
    };
    let mut keys = vec![None; inputs.len()];
    let mut taken = FxHashSet::<String>::default();
    for strategy in [&kept as &dyn Fn(&Input) -> Option<String>, &own, &aliased] {
        for &at in &order {
            if keys[at].is_none() {
                keys[at] = strategy(&inputs[at]).filter(|key| taken.insert(key.into()));
            }
        }
    }
    for &at in &order {
        keys[at]
            .get_or_insert_with(|| super::naming::unique(&located(&inputs[at]), "_", |key| taken.insert(key.into())));
    }
    keys.into_iter().flatten().collect()
}

/// An input's name, without the pattern that a path variable may have.
fn plain_name(input: &Input) -> &str {
    if input.location == Location::Path { template::name(&input.name) } else { &input.name }
}

fn is_portable_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-')
}

/// Whether every LLM provider accepts `name` as a top-level key of a tool's input.
fn is_portable(name: &str) -> bool {
    (1..=MAX_KEY_LENGTH).contains(&name.len()) && name.bytes().all(is_portable_byte)
}

/// A readable, portable form of `name`: `km<` is `km_lt`, and `filter[id]` is `filter_id`.
fn alias(name: &str) -> String {
    if is_portable(name) {
        return name.to_owned();
    }
    let signs = [("<=", " lte "), (">=", " gte "), ("!=", " ne "), ("<", " lt "), (">", " gt "), ("!", " not ")];
    let spelt = signs.iter().fold(deunicode::deunicode(name), |text, (sign, word)| text.replace(sign, word));
    let words = spelt.split(|letter| !u8::try_from(letter).is_ok_and(is_portable_byte)).filter(|word| !word.is_empty());
    let alias = words.collect::<Vec<_>>().join("_");
    // Keep the end of a long name, where names usually differ, and leave room for a numeric suffix.
    alias[alias.len().saturating_sub(MAX_KEY_LENGTH - 6)..].to_owned()
}

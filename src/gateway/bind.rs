//! Arguments that the host fills in. They are taken out of the API that models see.

use serde::Serialize;
use serde_json::Value;

use super::repair::{admits_text, alternatives};
use crate::model::{Api, Location, Route, Schema, SchemaId, Shape};

/// An argument, by its key or its name on the wire, that the host supplies.
pub struct Binding {
    pub name: String,
    /// Set for `--header`, which stands in for a header parameter and for nothing else.
    pub only_header: bool,
    pub value: Option<String>,
}

/// One value to set among a call's arguments.
#[derive(Debug, Serialize)]
pub struct Fill {
    path: Vec<String>,
    /// JSON, as text, so that a long integer keeps its digits.
    json: String,
}

/// What was taken from one operation.
pub struct Hidden {
    /// The route as it was.
    pub route: Route,
    pub fills: Vec<Fill>,
}

/// Removes the bound arguments from the operation at `index`, and marks in `used` the bindings that it had.
pub fn hide(api: &mut Api, index: usize, bindings: &[Binding], used: &mut [bool]) -> Option<Hidden> {
    let mut hidden = None;
    for (binding, used) in bindings.iter().zip(used) {
        let operation = &api.operations[index];
        let keys = operation.args.iter().map(|arg| &arg.key).filter(|key| binding.names(&operation.route, key));
        let keys: Vec<_> = keys.cloned().collect();
        let mut found: Vec<_> = take_body_field(api, index, binding).into_iter().collect();
        if keys.is_empty() && found.is_empty() {
            continue;
        }
        *used = true;
        let operation = &mut api.operations[index];
        let hidden = hidden.get_or_insert_with(|| Hidden { route: operation.route.clone(), fills: Vec::new() });
        for arg in operation.args.extract_if(.., |arg| keys.contains(&arg.key)) {
            operation.route.args.shift_remove(&arg.key);
            found.push((vec![arg.key], arg.schema));
        }
        if let Some(value) = &binding.value {
            hidden.fills.extend(found.into_iter().map(|(path, schema)| Fill { path, json: typed(api, schema, value) }));
        }
    }
    hidden
}

impl Binding {
    fn names(&self, route: &Route, key: &str) -> bool {
        match route.destination(key) {
            (Location::Header, name) if name.eq_ignore_ascii_case(&self.name) => true,
            (_, name) => !self.only_header && (name == self.name || key == self.name),
        }
    }
}

/// Gives a whole body a copy of its type without the bound field, since other operations may share the type.
fn take_body_field(api: &mut Api, index: usize, binding: &Binding) -> Option<(Vec<String>, SchemaId)> {
    let operation = &api.operations[index];
    let at = operation.args.iter().position(|arg| operation.route.destination(&arg.key) == (Location::Body, ""))?;
    let body = api.resolve(operation.args[at].schema);
    let Shape::Object(object) = &body.shape else { return None };
    let field = object.property(&binding.name).filter(|_| !binding.only_header)?.schema;

    let mut rest = object.clone();
    rest.properties.retain(|property| property.name != binding.name);
    rest.bases.clear();
    let still_required = rest.properties.iter().any(|property| property.required);
    let copy = Schema { shape: Shape::Object(rest), notes: body.notes.clone() };
    let arg = &mut api.operations[index].args[at];
    arg.schema = SchemaId(u32::try_from(api.schemas.len()).ok()?);
    arg.required &= still_required || binding.value.is_none();
    api.schemas.push(copy);
    Some((vec![arg.key.clone(), binding.name.clone()], field))
}

/// Text from the command line or a URL, as JSON of the type that the argument has.
pub fn typed(api: &Api, schema: SchemaId, text: &str) -> String {
    let is_text = alternatives(api, [schema]).into_iter().any(admits_text);
    let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
    if is_json && !is_text { text.to_owned() } else { Value::from(text).to_string() }
}

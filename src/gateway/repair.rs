//! Finds the strings in a call's arguments that stand for something else: bytes, a long integer, a `Date`, or
//! JSON that a client quoted. A string is left alone wherever a string could be meant.

use base64::Engine;
use serde_json::Value;

use crate::model::{Api, Codec, Keys, Location, Operation, Route, SchemaId, Shape};

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;

/// Where the strings to convert are. The backend converts them in the arguments' own text, which has every digit.
#[derive(Clone, serde::Serialize)]
pub struct Repairs {
    /// Outer strings come before those inside them.
    pub quoted: Vec<Keys>,
    /// Each is base64, or an object that has that under `data`.
    pub bytes: Vec<Keys>,
    /// The instants that stand where a date without a time is wanted.
    pub days: Vec<Keys>,
}

/// Reads quoted JSON in place, ready for validation. Fails with the path of a string that should be base64 and is not.
pub fn repair(api: &Api, operation: &Operation, args: &mut Value, mut bytes: Vec<Keys>) -> Result<Repairs, Keys> {
    bytes.retain(|path| travels_as_bytes(&operation.route, args, path));
    let mut walk = Walk { api, path: Vec::new(), repairs: Repairs { quoted: Vec::new(), bytes, days: Vec::new() } };
    for (key, value) in args.as_object_mut().into_iter().flatten() {
        walk.enter(key, value, operation.arg(key).map(|arg| arg.schema))?;
    }
    walk.repairs.bytes.sort_unstable();
    walk.repairs.bytes.dedup();
    Ok(walk.repairs)
}

/// Whether `path` leads to a file in a body that can carry bytes. Anywhere else, bytes stay base64.
fn travels_as_bytes(route: &Route, args: &Value, path: &Keys) -> bool {
    let value = path.iter().try_fold(args, |at, step| at.get(step).or_else(|| at.get(step.parse::<usize>().ok()?)));
    value.and_then(base64_of).is_some()
        && path.first().is_some_and(|key| route.destination(key).0 == Location::Body)
        && route.body.as_ref().is_some_and(|body| !matches!(body.codec, Codec::Json | Codec::Form))
}

/// The content of a file, in either of its forms.
fn base64_of(file: &Value) -> Option<&str> {
    file.get("data").unwrap_or(file).as_str()
}

/// Whether `text` is what JSON writes for a `Date`, such as `2027-01-02T03:04:05.678Z`.
fn is_written_date(text: &str) -> bool {
    text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).eq(*b"0000-00-00T00:00:00.000Z")
}

struct Walk<'a> {
    api: &'a Api,
    path: Keys,
    repairs: Repairs,
}

impl Walk<'_> {
    fn enter(
        &mut self,
        step: &str,
        value: &mut Value,
        schemas: impl IntoIterator<Item = SchemaId>,
    ) -> Result<(), Keys> {
        if matches!(value, Value::String(_) | Value::Array(_) | Value::Object(_)) {
            self.path.push(step.to_owned());
            let schemas: Vec<_> = schemas.into_iter().collect();
            if let Value::String(text) = value
                && is_written_date(text)
                && self.takes_only_days(&schemas)
            {
                text.truncate("0000-00-00".len());
                self.repairs.days.push(self.path.clone());
            }
            self.visit(value, &self.api.alternatives(schemas).collect::<Vec<_>>())?;
            self.path.pop();
        }
        Ok(())
    }

    /// A nullable value has its format on the union, and any other alternative has its own.
    fn takes_only_days(&self, schemas: &[SchemaId]) -> bool {
        let api = self.api;
        let is_day = |id: SchemaId| api[id].format() == "date" || api.resolve(id).format() == "date";
        let takes_other_text =
            |id| !is_day(id) && api.members([id]).any(|it| api.resolve(it).shape.admits_text() && !is_day(it));
        !schemas.is_empty() && !schemas.iter().copied().any(takes_other_text)
    }

    fn add_file(&mut self, base64: &str) -> Result<(), Keys> {
        if base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT.decode(without_spaces(base64)).is_err() {
            return Err(std::mem::take(&mut self.path));
        }
        self.repairs.bytes.push(self.path.clone());
        Ok(())
    }

    fn visit(&mut self, value: &mut Value, shapes: &[&Shape]) -> Result<(), Keys> {
        match value {
            _ if shapes.is_empty() || shapes.contains(&&Shape::Unknown) => {}
            Value::String(_) if shapes.iter().any(|shape| shape.admits_text()) => {}
            // A brace is no base64, so such a string is a file's other form in quotes.
            _ if shapes.contains(&&Shape::Bytes)
                && let Some(base64) = base64_of(value).filter(|text| !text.starts_with('{') || value.is_object()) =>
            {
                self.add_file(base64)?;
            }
            Value::String(text) => {
                let fits = |meant: &Value| shapes.iter().any(|shape| may_be_quoted(meant, text, shape));
                if let Some(meant) = serde_json::from_str(text).ok().filter(fits) {
                    *value = meant;
                    self.repairs.quoted.push(self.path.clone());
                    self.visit(value, shapes)?;
                } else if shapes.contains(&&Shape::Bytes) {
                    return Err(std::mem::take(&mut self.path));
                }
            }
            Value::Array(items) => {
                for (at, item) in items.iter_mut().enumerate() {
                    self.enter(&at.to_string(), item, shapes.iter().filter_map(|shape| shape.item(at)))?;
                }
            }
            Value::Object(members) => {
                for (key, member) in members {
                    self.enter(key, member, shapes.iter().filter_map(|shape| shape.entry(key)))?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn without_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

/// A short integer in quotes is a mistake, which validation reports. A long one has no other way through most clients.
fn may_be_quoted(meant: &Value, text: &str, shape: &Shape) -> bool {
    match (meant, shape) {
        (Value::Object(_), Shape::Object(_) | Shape::Bytes) | (Value::Array(_), Shape::Array(_) | Shape::Tuple(_)) => {
            true
        }
        (Value::Number(number), Shape::Integer | Shape::Number | Shape::Enum(_)) => {
            !text.contains(['.', 'e', 'E']) && number.as_f64().is_some_and(|size| size.abs() > MAX_SAFE_INTEGER)
        }
        _ => false,
    }
}

//! The checks that look at one value and not inside it: scalar types, enums, bounds, patterns and formats.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;
use serde_json::{Number, Value};

use super::{Limit, Rules, text};
use crate::model::{Bound, Notes, Shape, pattern};

/// Whether `shape` holds no other schemas and admits `value`.
pub fn is_scalar_of(shape: &Shape, value: &Value) -> bool {
    match (shape, value) {
        (Shape::Enum(values), _) => values.iter().any(|listed| equal(listed, value)),
        (Shape::Integer, Value::Number(number)) => number.as_f64().is_some_and(|number| number.fract() == 0.0),
        (Shape::Unknown, _)
        | (Shape::Null, Value::Null)
        | (Shape::Boolean, Value::Bool(_))
        | (Shape::Number, Value::Number(_))
        | (Shape::String, Value::String(_)) => true,
        _ => false,
    }
}

/// Equality as JSON Schema defines it, in which `1` equals `1.0`.
fn equal(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => compare(one, other).is_eq(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| equal(one, other))
        }
        (Value::Object(one), Value::Object(other)) => {
            one.len() == other.len() && one.iter().all(|(key, one)| other.get(key).is_some_and(|it| equal(one, it)))
        }
        _ => one == other,
    }
}

/// The limits in `notes` that `value` breaks. A limit for another type of value does not apply.
pub fn broken<'a>(notes: &'a Notes, value: &'a Value, rules: Rules) -> impl Iterator<Item = Limit<'a>> {
    let bounds = notes.bounds.iter().filter(|(bound, limit)| breaks(*bound, limit, value));
    let other = match value {
        Value::Array(items) if notes.unique_items && has_duplicates(items) => Some(Limit::UniqueItems),
        Value::String(given) if breaks_pattern(&notes.pattern, given) => Some(Limit::Pattern(&notes.pattern)),
        Value::String(given) if rules.formats && !text::has_format(&notes.format, given) => {
            Some(Limit::Format(&notes.format))
        }
        _ => None,
    };
    bounds.map(|(bound, limit)| Limit::Bound(*bound, limit)).chain(other)
}

/// A pattern that regex engines read in different ways is left for the API to check.
fn breaks_pattern(pattern: &str, given: &str) -> bool {
    text::matches(pattern, given) == Some(false) && pattern::is_portable(pattern)
}

/// Whether `value` breaks one bound.
pub fn breaks(bound: Bound, limit: &Number, value: &Value) -> bool {
    let order = match (bound, value) {
        (Bound::MultipleOf, Value::Number(number)) => return !is_multiple(number, limit),
        (
            Bound::Minimum | Bound::ExclusiveMinimum | Bound::Maximum | Bound::ExclusiveMaximum,
            Value::Number(number),
        ) => compare(number, limit),
        (Bound::MinLength | Bound::MaxLength, Value::String(text)) => compare(&text.chars().count().into(), limit),
        (Bound::MinItems | Bound::MaxItems, Value::Array(items)) => compare(&items.len().into(), limit),
        (Bound::MinProperties | Bound::MaxProperties, Value::Object(keys)) => compare(&keys.len().into(), limit),
        _ => return false,
    };
    match order {
        Ordering::Equal => matches!(bound, Bound::ExclusiveMinimum | Bound::ExclusiveMaximum),
        order => order.is_lt() == bound.is_lower(),
    }
}

/// Compares integers exactly, since long ones lose digits as floats.
fn compare(one: &Number, other: &Number) -> Ordering {
    match one.as_i128().zip(other.as_i128()) {
        Some((one, other)) => one.cmp(&other),
        None => one.as_f64().partial_cmp(&other.as_f64()).unwrap_or(Ordering::Equal),
    }
}

fn is_multiple(number: &Number, step: &Number) -> bool {
    if let Some(remainder) = number.as_i128().zip(step.as_i128()).and_then(|(number, step)| number.checked_rem(step)) {
        return remainder == 0;
    }
    // In binary, 19.99 / 0.01 is not quite a whole number.
    let quotient = number.as_f64().unwrap_or_default() / step.as_f64().unwrap_or(1.0);
    (quotient - quotient.round()).abs() <= 4.0 * f64::EPSILON * quotient.abs()
}

fn has_duplicates(items: &[Value]) -> bool {
    // A `Value`'s hash does not depend on the order of an object's keys.
    let mut seen = FxHashSet::default();
    !items.iter().all(|item| seen.insert(item))
}

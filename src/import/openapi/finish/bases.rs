//! Which of an object's bases it can be printed as extending.

use rustc_hash::FxHashMap;

use crate::import::openapi::table::Table;
use crate::model::{Object, Property, Rest, SchemaId, Shape, TypeId};

/// The compiler recurses along `extends`, so a chain is broken each time it has gained this many properties.
const CHAIN_STEP: usize = 200;

/// The bases of `object`, each with its own object, of which TypeScript will agree that it is a subtype.
pub fn usable<'t>(table: &'t Table, object: &Object) -> Vec<(TypeId, &'t Object)> {
    if object.bases.is_empty() || matches!(object.rest, Rest::Values(_)) {
        return Vec::new();
    }
    let own: FxHashMap<_, _> = object.properties.iter().map(|property| (property.name.as_str(), property)).collect();
    let is_kept = |inherited: &Property| {
        own.get(inherited.name.as_str())
            .is_some_and(|own| own.required >= inherited.required && narrows(table, own.schema, inherited.schema))
    };
    let usable = |&named: &TypeId| {
        let Shape::Object(base) = &table[table.types[named.index()].schema].shape else { return None };
        // Two schemas that extend each other have the same properties, and neither may say so.
        let is_smaller = base.properties.len() < object.properties.len() || base.bases.is_empty();
        let is_near =
            base.bases.is_empty() || base.properties.len() / CHAIN_STEP == object.properties.len() / CHAIN_STEP;
        (is_smaller && is_near && !matches!(base.rest, Rest::Values(_)) && base.properties.iter().all(is_kept))
            .then_some((named, base))
    };
    object.bases.iter().filter_map(usable).collect()
}

/// Whether `own` is `inherited`, or some of its strings.
fn narrows(table: &Table, own: SchemaId, inherited: SchemaId) -> bool {
    own == inherited
        || table.access(own) == table.access(inherited)
            && match (&table[own].shape, &table.resolve(inherited).shape) {
                (Shape::Enum(some), Shape::String) => some.iter().all(serde_json::Value::is_string),
                (Shape::Enum(some), Shape::Enum(all)) => some.iter().all(|value| all.contains(value)),
                _ => false,
            }
}

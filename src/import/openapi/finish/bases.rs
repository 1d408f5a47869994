//! Decides which of an object's bases can be printed as `extends`.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::import::openapi::table::Table;
use crate::model::{Object, Property, Rest, SchemaId, Shape, TypeId};

/// The TypeScript compiler recurses along `extends`, so a chain is broken each time it has gained this many properties.
const CHAIN_STEP: usize = 200;

/// The bases that TypeScript will accept `object` as a subtype of, each with its definition.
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
        // Two schemas that extend each other have the same properties. TypeScript rejects the cycle, so neither gets
        // `extends`.
        let is_smaller = base.properties.len() < object.properties.len() || base.bases.is_empty();
        let is_near =
            base.bases.is_empty() || base.properties.len() / CHAIN_STEP == object.properties.len() / CHAIN_STEP;
        let is_tagged_alike =
            base.required_in_replies.is_none() || base.required_in_replies == object.required_in_replies;
        (is_smaller
            && is_near
            && is_tagged_alike
            && !matches!(base.rest, Rest::Values(_))
            && base.properties.iter().all(is_kept))
        .then_some((named, base))
    };
    without_diamonds(object.bases.iter().filter_map(usable).collect())
}

/// Drops each base that may share an ancestor with an earlier one. The TypeScript compiler walks every path to an
/// ancestor, and each diamond doubles their number.
fn without_diamonds(mut bases: Vec<(TypeId, &Object)>) -> Vec<(TypeId, &Object)> {
    if bases.len() > 1 {
        let mut inherited = FxHashSet::default();
        bases.retain(|(_, base)| {
            let names = base.properties.iter().map(|property| &property.name);
            let is_apart = base.bases.is_empty() || !names.clone().any(|name| inherited.contains(name));
            if is_apart {
                inherited.extend(names);
            }
            is_apart
        });
    }
    bases
}

/// Whether `own` is the same type as `inherited`, or an enum of some of its values.
fn narrows(table: &Table, own: SchemaId, inherited: SchemaId) -> bool {
    own == inherited
        || table.access(own) == table.access(inherited)
            && match (&table[own].shape, &table.resolve(inherited).shape) {
                (Shape::Enum(some), Shape::String) => some.iter().all(serde_json::Value::is_string),
                (Shape::Enum(some), Shape::Enum(all)) => some.iter().all(|value| all.contains(value)),
                _ => false,
            }
}

//! Finds the integers that a document shows to pass 2^53, by their examples, bounds or unit. `format: int64` alone
//! shows nothing, since most everyday ids have it.

use heck::ToSnakeCase;

use super::Schemas;
use super::facets::Facets;
use crate::import::document::Node;
use crate::model::{Bound, Notes, Object, Shape};

/// A number of nanoseconds passes 2^53 after 104 days, which every instant does and few of these.
const DURATIONS: [&str; 9] =
    ["delay", "duration", "elapsed", "interval", "latency", "period", "spent", "timeout", "wait"];

impl<'d> Schemas<'_, 'd> {
    pub(super) fn is_long(&self, facets: &Facets<'d>, shape: &Shape, notes: &Notes) -> bool {
        self.may_be_long(shape, notes)
            && (examples(facets).any(is_long_value) || has_long_bound(notes) || has_long_unit("", notes))
    }

    /// Marks the properties that are long by their names, or by an example of the whole object.
    pub(super) fn mark_long_properties(&mut self, object: &mut Object, facets: &Facets<'d>) {
        let none = Notes::default();
        for property in &mut object.properties {
            let schema = &self.table[property.schema];
            let notes = schema.notes.as_deref().unwrap_or(&none);
            let mut values = examples(facets).filter_map(|example| example.get(&property.name));
            if self.may_be_long(&schema.shape, notes)
                && (has_long_unit(&property.name, notes) || values.any(is_long_value))
            {
                property.schema = self.table.annotate(property.schema, |notes| notes.long = true);
            }
        }
    }

    fn may_be_long(&self, shape: &Shape, notes: &Notes) -> bool {
        let is_integer = match shape {
            Shape::Union(members) => members.iter().any(|&member| self.table[member].shape == Shape::Integer),
            shape => *shape == Shape::Integer,
        };
        is_integer && !notes.format.ends_with("32")
    }
}

fn examples<'d>(facets: &Facets<'d>) -> impl Iterator<Item = Node<'d>> {
    facets.list.iter().flat_map(|facet| {
        let listed = facet.node.get("examples").into_iter().flat_map(Node::items);
        listed.chain(["example", "x-example", "default"].into_iter().filter_map(|key| facet.node.get(key)))
    })
}

/// Numbers past 2^64 are left out: they are some generators' way to say that there is no limit.
fn is_long_number(number: f64) -> bool {
    number.abs() > 2_f64.powi(53) && number.abs() <= 2_f64.powi(64)
}

fn is_long_value(value: Node<'_>) -> bool {
    let number = value.as_number().and_then(serde_json::Number::as_f64);
    number.or_else(|| value.as_str()?.parse().ok()).is_some_and(is_long_number)
}

fn has_long_bound(notes: &Notes) -> bool {
    let is = |bound, limit| notes.bounds.iter().any(|(kind, number)| *kind == bound && number.as_i64() == Some(limit));
    // Some frameworks write out the whole range of the storage type for every integer.
    let is_boilerplate = is(Bound::Minimum, i64::MIN) && is(Bound::Maximum, i64::MAX);
    !is_boilerplate && notes.bounds.iter().filter_map(|(_, limit)| limit.as_f64()).any(is_long_number)
}

fn has_long_unit(name: &str, notes: &Notes) -> bool {
    let text = format!("{name} {} {}", notes.format, notes.description).to_snake_case();
    let has = |wanted: &[&str]| text.split('_').any(|word| wanted.contains(&word));
    let is_bounded = notes.bounds.iter().any(|(bound, _)| matches!(bound, Bound::Maximum | Bound::ExclusiveMaximum));
    let is_instant = has(&["nanosecond", "nanoseconds"])
        || (has(&["nano", "nanos", "ns"]) && has(&["at", "epoch", "time", "timestamp", "unix"]));
    !is_bounded && ((is_instant && !has(&DURATIONS)) || notes.format == "snowflake" || text.contains("snowflake_id"))
}

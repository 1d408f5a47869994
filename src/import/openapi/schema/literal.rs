//! `enum` and `const`.

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::facets::{Facets, Reach};
use super::kinds::Kinds;
use super::{Conjunction, Schemas};
use crate::import::document::Node;
use crate::import::openapi::table::distinct;
use crate::model::{Object, Property, Rest, Schema, Shape, Tuple};

/// The values of an enum, without duplicates.
type Values = Vec<Json>;

impl<'d> Schemas<'_, 'd> {
    /// Builds the schema for the `enum` and `const` values of `facets`, if they have any.
    pub(super) fn literals(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Option<Schema> {
        let kinds = facets.kinds();
        let mut common: Option<Values> = None;
        for list in self.literal_lists(facets) {
            let Some(values) = self.coerced(&list, kinds) else { continue };
            let common_set = common.map(FxHashSet::from_iter);
            let shared =
                common_set.map(|common| values.iter().filter(|it| common.contains(it)).cloned().collect::<Values>());
            // If two lists share no value, the later overrides the earlier. In a union's alternative, that rules the
            // alternative out instead.
            common = shared.filter(|shared| !shared.is_empty() || all.one_of.is_some()).or(Some(values));
        }
        let mut values = common?;
        if facets.list.iter().all(|facet| facet.nullable || !facet.literal)
            && kinds.has(Kinds::NULL)
            && !values.contains(&Json::Null)
        {
            values.push(Json::Null);
        }
        let others: Vec<_> = values.extract_if(.., |value| !is_scalar(value)).collect();
        let mut shapes: Vec<_> = (!values.is_empty()).then(|| Shape::Enum(values.into())).into_iter().collect();
        shapes.extend(others.into_iter().map(|value| self.exactly(value)));
        Some(self.any_of(shapes))
    }

    /// The strings that `nodes` together allow. An empty list means any string, and `None` means that they are not
    /// strings.
    pub(super) fn string_literals(&mut self, nodes: &[Node<'d>]) -> Option<Vec<&'d str>> {
        let facets = self.gather(nodes, Reach::Whole);
        let list = self.literal_lists(&facets).into_iter().min_by_key(Vec::len).unwrap_or_default();
        let strings = list.iter().map(|value| value.as_str()).collect::<Option<_>>();
        strings.filter(|_| facets.kinds().has(Kinds::STRING))
    }

    fn literal_lists(&self, facets: &Facets<'d>) -> Vec<Vec<Node<'d>>> {
        let list = |schema: Node<'d>| match schema.get("const") {
            Some(value) => Some(vec![value]),
            None => Some(self.reader.try_follow(schema.get("enum")?).ok()?.items().collect()),
        };
        let lists = facets.list.iter().filter(|facet| facet.literal).filter_map(|facet| list(facet.node));
        lists.filter(|list| !list.is_empty()).collect()
    }

    /// Converts the values of `list` to the schema's type. Warns and returns `None` if none can be converted.
    fn coerced(&mut self, list: &[Node<'d>], kinds: Kinds) -> Option<Values> {
        let fit = |node: &Node<'d>| {
            if (kinds | Kinds::NULL).has(Kinds::of(node.value)) {
                return Some(without_fraction(node.value.to_json()));
            }
            // YAML authors often forget quotes around a string, or add them to a number or a boolean.
            let text = self.reader.document.spelling(*node)?;
            match serde_json::from_str(text) {
                _ if kinds.has(Kinds::STRING) => Some(text.into()),
                Ok(number @ Json::Number(_)) if kinds.has(Kinds::INTEGER) => Some(without_fraction(number)),
                Ok(flag @ Json::Bool(_)) if kinds.has(Kinds::BOOLEAN) => Some(flag),
                _ => None,
            }
        };
        let values = distinct(list.iter().filter_map(fit).collect());
        if values.is_empty() {
            self.reader.warn("no value of this `enum` has the stated type, so it is ignored", list[0]);
        }
        Some(values).filter(|values| !values.is_empty())
    }

    fn exactly(&mut self, value: Json) -> Shape {
        let mut add = |value| {
            let shape = self.exactly(value);
            self.table.add(shape)
        };
        match value {
            Json::Null => Shape::Null,
            Json::Array(items) => {
                Shape::Tuple(Tuple { required: items.len(), items: items.into_iter().map(add).collect(), rest: None })
            }
            Json::Object(entries) => {
                let property =
                    |(name, value): (String, _)| Property { name: name.into(), schema: add(value), required: true };
                let properties = entries.into_iter().map(property).collect();
                Shape::Object(Object { properties, rest: Rest::Closed, ..Object::default() })
            }
            scalar => Shape::Enum([without_fraction(scalar)].into()),
        }
    }
}

fn is_scalar(value: &Json) -> bool {
    matches!(value, Json::String(_) | Json::Number(_) | Json::Bool(_))
}

/// Converts a whole float to an integer, so that `1.0` and `1` compare equal.
pub(super) fn without_fraction(value: Json) -> Json {
    let whole = value.as_number().filter(|number| number.is_f64()).and_then(serde_json::Number::as_f64);
    whole.and_then(|number| format!("{number}").parse::<i64>().ok()).map_or(value, Json::from)
}

//! `enum` and `const`.

use rustc_hash::FxHashSet;
use serde_json::Value as Json;

use super::Schemas;
use super::parts::{ARRAY, BOOLEAN, INTEGER, Kinds, NUMBER, OBJECT, Part, Parts, STRING};
use crate::import::document::{Node, Value};
use crate::verify::limit::canonical;
use crate::verify::shape::{Atom, Id, Object, Property, Shape, Tuple};

impl<'d> Schemas<'_, 'd> {
    /// The values that `part` lists, as they are written.
    pub(super) fn listed(&self, part: &Part<'d>) -> Vec<Node<'d>> {
        match part.has.values.then(|| part.node.get("const")) {
            None => Vec::new(),
            Some(Some(value)) => vec![value],
            Some(None) => self.tree.items(part.node, "enum").collect(),
        }
    }

    pub(super) fn lists_null(&self, part: &Part<'d>) -> bool {
        self.listed(part).iter().any(|value| *value.value == Value::Null)
    }

    /// The values of each part that lists any of the right type.
    pub(super) fn literal_lists(&self, parts: &Parts<'d>) -> Vec<Vec<Json>> {
        let kinds = parts.kinds();
        let values = |part| self.listed(part).into_iter().filter_map(|value| self.as_kind(value, kinds)).collect();
        parts.list.iter().filter(|part| part.has.values).map(values).filter(|list: &Vec<_>| !list.is_empty()).collect()
    }

    /// The shapes of the values, other than `null`, that are in all `lists`. `None` if the lists share no value.
    pub(super) fn common_literals(&mut self, mut lists: Vec<Vec<Json>>) -> Option<Vec<Id>> {
        let mut common = lists.pop()?;
        for list in lists {
            let others: FxHashSet<_> = list.iter().map(canonical).collect();
            common.retain(|value| others.contains(&canonical(value)));
        }
        let is_possible = !common.is_empty();
        is_possible.then(|| common.into_iter().filter(|it| !it.is_null()).map(|it| self.exactly(it)).collect())
    }

    /// `value` as one of `kinds`. YAML authors often forget the quotes around a string, or put them around a number.
    fn as_kind(&self, value: Node<'d>, kinds: Kinds) -> Option<Json> {
        let kind = match value.value {
            Value::Null => 0,
            Value::Bool(_) => BOOLEAN,
            Value::Number(number) if number.as_f64().is_some_and(|number| number.fract() == 0.0) => INTEGER,
            Value::Number(_) => NUMBER,
            Value::String(_) => STRING,
            Value::Array(_) => ARRAY,
            Value::Object(_) => OBJECT,
        };
        if kinds & kind == kind {
            return Some(value.value.to_json());
        }
        let text = self.tree.document.spelling(value)?;
        let fits = |it: &Json| (it.is_number() && kinds & NUMBER != 0) || (it.is_boolean() && kinds & BOOLEAN != 0);
        if kinds & STRING == 0 { serde_json::from_str(text).ok().filter(fits) } else { Some(text.into()) }
    }

    fn exactly(&mut self, value: Json) -> Id {
        let never = |schemas: &mut Self| schemas.shapes.union(Vec::new());
        let shape = match value {
            Json::Array(items) if items.is_empty() => Shape::Array(never(self)),
            Json::Array(items) => {
                let items: Vec<_> = items.into_iter().map(|item| self.exactly(item)).collect();
                Shape::Tuple(Tuple { required: items.len(), items, rest: None })
            }
            Json::Object(entries) => {
                let property = |(name, value): (String, _)| Property::new(&name, self.exactly(value), true);
                Shape::Object(Object {
                    properties: entries.into_iter().map(property).collect(),
                    rest: Some(never(self)),
                })
            }
            scalar => Shape::Atom(Atom::literal(&scalar)),
        };
        self.shapes.add(shape)
    }
}

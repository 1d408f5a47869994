//! Schemas as the page's script reads them, and the example replies that go with them.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::markdown;
use crate::model::example::Example;
use crate::model::{self, Api, Notes, Rest, SchemaId, Shape, TypeId};

#[derive(Default, Serialize)]
pub struct Schema<'a> {
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    named: Option<TypeId>,
    /// Values are JSON text, here and in `facts`, since JavaScript would round a large integer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    values: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fields: Vec<(&'a str, SchemaId, bool)>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    members: &'a [SchemaId],
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<SchemaId>,
    #[serde(skip_serializing_if = "str::is_empty")]
    description: Cow<'a, str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    facts: Vec<(&'static str, Cow<'a, str>)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    deprecated: bool,
}

impl<'a> Schema<'a> {
    pub fn new(schema: &'a model::Schema) -> Self {
        let of = |kind| Self {
            kind,
            description: markdown::to_html(schema.description()),
            facts: schema.notes.as_deref().map(facts).unwrap_or_default(),
            deprecated: schema.notes.as_ref().is_some_and(|notes| notes.deprecated),
            ..Self::default()
        };
        match &schema.shape {
            Shape::Unknown => of("unknown"),
            Shape::Never => of("never"),
            Shape::Empty => of("void"),
            Shape::Null => of("null"),
            Shape::Boolean => of("boolean"),
            Shape::Integer => of("integer"),
            Shape::Number => of("number"),
            Shape::String => of("string"),
            Shape::Bytes => of("bytes"),
            Shape::Enum(values) => Self { values: values.iter().map(ToString::to_string).collect(), ..of("enum") },
            Shape::Array(item) => Self { rest: Some(*item), ..of("array") },
            Shape::Tuple(tuple) => Self { members: &tuple.items, rest: tuple.rest, ..of("tuple") },
            Shape::Union(members) => Self { members, ..of("union") },
            Shape::Named(named) => Self { named: Some(*named), ..of("named") },
            Shape::Object(object) => Self {
                fields: object.properties.iter().map(|it| (it.name.as_str(), it.schema, it.required)).collect(),
                rest: if let Rest::Values(values) = object.rest { Some(values) } else { None },
                ..of("object")
            },
        }
    }
}

fn facts(notes: &Notes) -> Vec<(&'static str, Cow<'_, str>)> {
    let texts = [("format", &notes.format), ("pattern", &notes.pattern)];
    let texts = texts.into_iter().filter(|(_, text)| !text.is_empty()).map(|(keyword, text)| (keyword, text.into()));
    let default = notes.default.iter().map(|value| ("default", value.to_string().into()));
    let bounds = notes.bounds.iter().map(|(bound, limit)| (bound.keyword(), limit.to_string().into()));
    default.chain(texts).chain(bounds).chain(notes.unique_items.then(|| ("uniqueItems", "true".into()))).collect()
}

/// An example of each reply and webhook, as JSON text. All the uses of a named type share one, under its own schema.
pub fn examples(api: &Api) -> BTreeMap<SchemaId, String> {
    let replies = api.operations.iter().flat_map(|operation| {
        [operation.result].into_iter().chain(operation.event).chain(operation.errors.values().copied())
    });
    let shared =
        |id: SchemaId| if let Shape::Named(named) = api[id].shape { (api[named].schema, id) } else { (id, id) };
    let wanted: BTreeMap<_, _> = replies.chain(api.webhooks.values().copied()).map(shared).collect();
    let example = |(key, id)| match Example::reply(api, id)? {
        Example::File => None,
        example => Some((key, serde_json::to_string(&example).expect("plain data is always JSON"))),
    };
    wanted.into_par_iter().filter_map(example).collect()
}

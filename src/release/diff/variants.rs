//! Flattens a schema into the list of variants that its values can be.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::change::{literal, some_of};
use crate::model::{Api, Notes, Rest, Schema, SchemaId, Shape, TypeId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Boolean,
    Number,
    String,
    Bytes,
    List,
    Object,
}

#[derive(Default)]
pub struct Variants<'a> {
    pub unknown: bool,
    pub null: bool,
    pub empty: bool,
    pub literals: Vec<&'a Value>,
    pub members: Vec<Member<'a>>,
    /// The annotations of the names and unions around the variants, outermost first.
    pub notes: Vec<&'a Notes>,
}

/// A variant that is not a single literal value.
pub struct Member<'a> {
    /// The variant's schema, which is neither a reference nor a union.
    pub id: SchemaId,
    pub kind: Kind,
    /// The named type that is exactly this variant, if there is one.
    pub name: Option<TypeId>,
    /// The annotations of the names and unions around this variant, all of which apply to it.
    pub notes: Vec<&'a Notes>,
}

impl<'a> Variants<'a> {
    pub fn of(api: &'a Api, id: SchemaId) -> Self {
        let mut variants = Self::default();
        variants.add(api, id, None, &[], &mut Vec::new());
        variants
    }

    /// Flattens a schema, dropping members that differ from an earlier one only in their descriptions.
    pub fn distinct(mut self, prints: &[u64]) -> Self {
        if self.members.len() > 1 {
            let mut seen = FxHashSet::default();
            self.members.retain(|member| seen.insert((member.name, prints[member.id.index()])));
        }
        self
    }

    fn add(&mut self, api: &'a Api, id: SchemaId, name: Option<TypeId>, outer: &[&'a Notes], seen: &mut Vec<TypeId>) {
        let own = api[id].notes.as_deref();
        self.notes.extend(own);
        let notes: Vec<_> = outer.iter().copied().chain(own).collect();
        let kind = match &api[id].shape {
            Shape::Integer | Shape::Number => Kind::Number,
            Shape::String => Kind::String,
            Shape::Bytes => Kind::Bytes,
            Shape::Array(_) | Shape::Tuple(_) => Kind::List,
            Shape::Object(_) => Kind::Object,
            other => {
                match other {
                    Shape::Unknown => self.unknown = true,
                    Shape::Null => self.null = true,
                    Shape::Empty => self.empty = true,
                    Shape::Boolean => self.literals.extend([&Value::Bool(true), &Value::Bool(false)]),
                    Shape::Enum(values) => self.literals.extend(values.iter()),
                    Shape::Union(members) => members.iter().for_each(|&id| self.add(api, id, None, &notes, seen)),
                    Shape::Named(named) if !seen.contains(named) => {
                        seen.push(*named);
                        self.add(api, api[*named].schema, Some(*named), &notes, seen);
                    }
                    _ => {}
                }
                return;
            }
        };
        self.members.push(Member { id, kind, name, notes });
    }

    /// Whether some member already admits a literal value, so that the value need not be listed.
    pub fn covers(&self, api: &Api, value: &Value) -> bool {
        let fraction = value.as_f64().is_some_and(|number| number.fract() != 0.0);
        let admits =
            |member: &Member| member.kind == kind_of(value) && !(fraction && api[member.id].shape == Shape::Integer);
        self.members.iter().any(admits)
    }

    pub fn has_literal(&self, kind: Kind) -> bool {
        self.literals.iter().any(|value| kind_of(value) == kind)
    }

    /// How many variants a caller has to distinguish, not counting literal values.
    pub fn choices(&self) -> usize {
        let is_own_choice =
            |&kind: &Kind| self.has_literal(kind) && self.members.iter().all(|member| member.kind != kind);
        self.members.len() + [Kind::Boolean, Kind::Number, Kind::String].into_iter().filter(is_own_choice).count()
    }
}

pub fn kind_of(value: &Value) -> Kind {
    match value {
        Value::Bool(_) => Kind::Boolean,
        Value::Number(_) => Kind::Number,
        _ => Kind::String,
    }
}

/// A few words for a type in a message.
pub fn label(api: &Api, id: SchemaId) -> String {
    match &api[id].shape {
        Shape::Unknown => "anything".into(),
        Shape::Never => "never".into(),
        Shape::Empty => "empty".into(),
        Shape::Null => "null".into(),
        Shape::Boolean => "boolean".into(),
        Shape::Integer => "integer".into(),
        Shape::Number => "number".into(),
        Shape::String => "string".into(),
        Shape::Bytes => "bytes".into(),
        Shape::Enum(values) => some_of(&values.iter().map(literal).collect::<Vec<_>>()),
        Shape::Array(item) => format!("array of {}", label(api, *item)),
        Shape::Tuple(_) => "tuple".into(),
        Shape::Object(object) if object.properties.is_empty() => "object".into(),
        Shape::Object(object) => {
            let fields = object.properties.iter().map(|field| match &api[field.schema].shape {
                Shape::Enum(values) if values.len() == 1 => format!("{}: {}", field.name, literal(&values[0])),
                _ => field.name.to_string(),
            });
            format!("{{ {} }}", some_of(&fields.collect::<Vec<_>>()))
        }
        Shape::Union(members) => members.iter().take(6).map(|&id| label(api, id)).collect::<Vec<_>>().join(" or "),
        Shape::Named(named) => api[*named].name.clone(),
    }
}

/// A schema's annotations without the purely descriptive ones.
pub fn terms(schema: &Schema) -> Option<impl Hash + PartialEq> {
    let notes = schema.notes.as_deref()?;
    let terms = (
        &*notes.format,
        &*notes.pattern,
        &*notes.bounds,
        notes.default.as_deref(),
        notes.unique_items,
        notes.deprecated,
    );
    Some(terms).filter(|terms| *terms != ("", "", &[][..], None, false, false))
}

/// A hash of each schema that ignores descriptions and does not look inside named types. It only guides the pairing of
/// variants.
pub fn fingerprints(api: &Api) -> Vec<u64> {
    // Fields' hashes are summed so that their order does not matter. The sums of a linear hash such as `FxHash` would
    // collide.
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut prints: Vec<u64> = Vec::with_capacity(api.schemas.len());
    for schema in &api.schemas {
        let print = |id: SchemaId| prints[id.index()];
        let own = match &schema.shape {
            Shape::Named(named) => hasher.hash_one(&api[*named].name),
            Shape::Enum(values) => hasher.hash_one(values),
            Shape::Tuple(tuple) => {
                let items: Vec<_> = tuple.items.iter().map(|&item| print(item)).collect();
                hasher.hash_one((items, tuple.required, tuple.rest.map(print)))
            }
            Shape::Object(object) => {
                let fields = object.properties.iter().map(|field| (&field.name, field.required, print(field.schema)));
                let rest = if let Rest::Values(rest) = object.rest { print(rest) } else { 0 };
                fields.fold(rest, |sum, field| sum.wrapping_add(hasher.hash_one(field)))
            }
            shape => shape.children().fold(0, |hash, child| hasher.hash_one((hash, print(child)))),
        };
        prints.push(hasher.hash_one((std::mem::discriminant(&schema.shape), own, terms(schema))));
    }
    prints
}

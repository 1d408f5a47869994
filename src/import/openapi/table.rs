//! Holds schemas and named types during import. Equal schemas are stored once and share an id.

use std::hash::Hash;
use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::model::{Access, NamedType, Notes, Object, Schema, SchemaId, Shape, TypeId};

#[derive(Default)]
pub struct Table {
    /// Each schema comes after those that it contains.
    pub schemas: IndexSet<Schema, FxBuildHasher>,
    pub types: Vec<NamedType>,
}

impl Table {
    pub fn add(&mut self, schema: impl Into<Schema>) -> SchemaId {
        SchemaId::at(self.schemas.insert_full(schema.into()).0)
    }

    /// Adds a named type, whose schema the caller fills in later.
    pub fn declare(&mut self, name: String, key: Option<String>) -> TypeId {
        let schema = self.add(Shape::Unknown);
        self.types.push(NamedType { name, key, input: false, listed: false, schema });
        TypeId::at(self.types.len() - 1)
    }

    /// The schema `id`, then each schema reached by following named types from it.
    pub fn aliases(&self, id: SchemaId) -> impl Iterator<Item = &Schema> {
        std::iter::successors(Some(&self[id]), |schema| match schema.shape {
            Shape::Named(named) => Some(&self[self.types[named.index()].schema]),
            _ => None,
        })
    }

    pub fn resolve(&self, id: SchemaId) -> &Schema {
        self.aliases(id).last().unwrap_or(&self[id])
    }

    /// Returns `T` if `id` is `T | null`, and otherwise `id` itself.
    pub fn without_null(&self, id: SchemaId) -> SchemaId {
        match self.resolve(id).shape {
            Shape::Union(ref members) if members.len() == 2 && self[members[1]].shape == Shape::Null => members[0],
            _ => id,
        }
    }

    /// Returns the object type of `id`, looking through named types and `| null`.
    pub fn object(&self, id: SchemaId) -> Option<&Object> {
        if let Shape::Object(object) = &self.resolve(self.without_null(id)).shape { Some(object) } else { None }
    }

    /// Whether a property of this type is read-only, write-only or neither.
    pub fn access(&self, id: SchemaId) -> Access {
        let mut stated = self
            .aliases(id)
            .chain(self.aliases(self.without_null(id)))
            .filter_map(|schema| schema.notes.as_ref())
            .map(|notes| notes.access);
        stated.find(|&access| access != Access::Both).unwrap_or_default()
    }

    /// Adds a copy of `id` with its notes changed.
    pub fn annotate(&mut self, id: SchemaId, change: impl FnOnce(&mut Notes)) -> SchemaId {
        let (shape, mut notes) = (self[id].shape.clone(), self[id].own_notes());
        change(&mut notes);
        self.add(Schema { shape, notes: notes.unless_empty() })
    }

    pub fn add_union(&mut self, members: impl IntoIterator<Item = SchemaId>) -> SchemaId {
        let union = self.union(members);
        self.add(union)
    }

    /// The simplest schema that admits what any of `members` does.
    pub fn union(&mut self, members: impl IntoIterator<Item = SchemaId>) -> Schema {
        let mut flat = Vec::new();
        for member in members {
            self.add_alternatives(member, &mut flat);
        }
        if let Some(&anything) = flat.iter().find(|&&member| self[member].shape == Shape::Unknown) {
            if flat.iter().all(|&member| member == anything || self[member].shape == Shape::Null) {
                return self[anything].clone();
            }
            // The limits of one alternative do not bind the others.
            let Notes { description, deprecated, access, .. } = self[anything].own_notes();
            let notes = Notes { description, deprecated, access, ..Notes::default() };
            return Schema { shape: Shape::Unknown, notes: notes.unless_empty() };
        }
        let mut members = self.join_enums(distinct(flat));
        members.sort_by_key(|&member| matches!(self[member].shape, Shape::Null | Shape::Empty));
        match members[..] {
            [] => Shape::Never.into(),
            [only] => self[only].clone(),
            // The notes of `T | null` go on the union and not on `T`, because that is where the generators look.
            [value, null] if self[null].shape == Shape::Null => {
                let Schema { shape, notes } = self[value].clone();
                Schema { shape: Shape::Union(vec![self.add(shape), self.add(Shape::Null)]), notes }
            }
            _ => Shape::Union(members).into(),
        }
    }

    /// Appends `id` to `flat`. If it is a union, appends its members instead, each with the union's notes.
    fn add_alternatives(&mut self, id: SchemaId, flat: &mut Vec<SchemaId>) {
        match &self[id] {
            Schema { shape: Shape::Never, .. } => {}
            Schema { shape: Shape::Null, notes: Some(_) } => flat.push(self.add(Shape::Null)),
            Schema { shape: Shape::Union(members), notes: None } => flat.extend(members),
            Schema { shape: Shape::Union(members), notes: Some(shared) } => {
                let (members, shared) = (members.clone(), shared.clone());
                flat.extend(members.into_iter().map(|member| match self[member].shape {
                    Shape::Null => member,
                    _ => self.annotate(member, |notes| notes.fill_from(&shared)),
                }));
            }
            _ => flat.push(id),
        }
    }

    /// Merges the members that are enums without notes into one enum.
    fn join_enums(&mut self, mut members: Vec<SchemaId>) -> Vec<SchemaId> {
        let values_of = |member: SchemaId| match &self[member] {
            Schema { shape: Shape::Enum(values), notes: None } => Some(&**values),
            _ => None,
        };
        if members.iter().filter_map(|&member| values_of(member)).nth(1).is_none() {
            return members;
        }
        let values = distinct(members.iter().filter_map(|&member| values_of(member)).flatten().collect());
        let joined = Shape::Enum(values.into_iter().cloned().collect());
        members.retain(|&member| values_of(member).is_none());
        members.insert(0, self.add(joined));
        members
    }
}

impl Index<SchemaId> for Table {
    type Output = Schema;

    fn index(&self, id: SchemaId) -> &Schema {
        &self.schemas[id.index()]
    }
}

/// Removes duplicates, keeping the first of each.
pub fn distinct<T: Hash + Eq>(items: Vec<T>) -> Vec<T> {
    items.into_iter().collect::<IndexSet<_, FxBuildHasher>>().into_iter().collect()
}

//! Objects: their properties, and what their other keys may hold.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::parts::Parts;
use super::{Presence, Role, Schemas};
use crate::import::document::Node;
use crate::verify::document::references::{flag, is_reference};
use crate::verify::shape::{Atom, Id, Object, Property, Shape};

/// All that the parts say about one property.
#[derive(Default)]
pub struct Field<'d> {
    pub declarations: Vec<Node<'d>>,
    pub required: bool,
}

pub type Fields<'d> = IndexMap<&'d str, Field<'d>, FxBuildHasher>;

impl<'d> Schemas<'_, 'd> {
    pub(super) fn object(&mut self, parts: &Parts<'d>, role: Role) -> Id {
        let fields = match self.fields(parts) {
            Ok(fields) => fields,
            Err(broken) => return self.skip("a broken reference", broken),
        };
        let role = match role {
            Role::Multipart => Role::Field,
            Role::Field => Role::Request,
            role => role,
        };
        let rest = self.rest(parts, role);
        let mut properties: Vec<_> =
            fields.iter().filter_map(|(name, it)| self.property(name, it, rest, role)).collect();
        self.add_conditional(parts, &mut properties);
        self.add_tags(parts, &fields, &mut properties);
        let mut object = Object { properties, rest };
        // A reply whose properties are all `writeOnly` holds nothing.
        if rest.is_none() && !fields.is_empty() && object.properties.iter().all(|it| it.may_be_absent) {
            object.rest = Some(self.shapes.either([Atom::Unknown]));
        }
        let with_listed_keys = self.with_listed_keys(parts, &object, role);
        let object = self.shapes.add(Shape::Object(object));
        // `propertyNames` only limits a map, so a type may leave it out.
        with_listed_keys.map_or(object, |closed| {
            let both = self.shapes.union(vec![closed, object]);
            self.shapes.permitted(both)
        })
    }

    /// Fails with the node of a `properties` or a `required` that is a broken reference.
    pub(super) fn fields(&self, parts: &Parts<'d>) -> Result<Fields<'d>, Node<'d>> {
        let followed = |list| Some(self.tree.follow(list)).filter(|&list| !is_reference(list)).ok_or(list);
        let mut fields = Fields::default();
        for list in parts.values("properties") {
            for (name, schema) in followed(list)?.entries() {
                let field = fields.entry(name).or_default();
                field.declarations.push(schema);
                field.required |= flag(schema, "required");
            }
        }
        for list in parts.values("required") {
            for name in followed(list)?.items().filter_map(|name| self.tree.document.spelling(name)) {
                fields.entry(name).or_default().required = true;
            }
        }
        Ok(fields)
    }

    fn property(&mut self, name: &str, field: &Field<'d>, rest: Option<Id>, role: Role) -> Option<Property> {
        if let Some(rest) = rest.filter(|_| field.declarations.is_empty()) {
            // A key that is required but not declared is one of the other keys, and a closed object drops it.
            return Some(Property { may_be_absent: true, ..Property::new(name, rest, true) });
        }
        let (shape, presence) = self.read_property(&field.declarations, role);
        let may_be_absent = presence == Presence::Either;
        (presence != Presence::Absent).then(|| Property { may_be_absent, ..Property::new(name, shape, field.required) })
    }

    fn rest(&mut self, parts: &Parts<'d>, role: Role) -> Option<Id> {
        if !parts.any(|has| has.other_keys) {
            return None;
        }
        let others: Vec<_> = parts.values("additionalProperties").collect();
        if let Some(schema) = parts.values("unevaluatedProperties").next() {
            return Some(self.skip("`unevaluatedProperties`", schema));
        }
        let patterned = parts.values("patternProperties").flat_map(Node::entries);
        let mut members: Vec<_> = patterned.map(|(_, schema)| self.read(&[schema], role)).collect();
        if members.is_empty() {
            return (!others.is_empty()).then(|| self.read(&others, role));
        }
        // Whether any key is left for `additionalProperties` depends on the patterns.
        let unmatched = self.read(&others, role);
        members.push(self.shapes.permitted(unmatched));
        Some(self.shapes.union(members))
    }

    /// Lets the object have the properties that are declared only under a condition.
    fn add_conditional(&mut self, parts: &Parts<'d>, properties: &mut Vec<Property>) {
        if !parts.any(|has| has.other_keys) {
            return;
        }
        let dependent = parts.values("dependentSchemas").flat_map(Node::entries).map(|(_, branch)| branch);
        let branches: Vec<_> = parts.values("then").chain(parts.values("else")).chain(dependent).collect();
        for (name, field) in self.fields(&Parts::of(self.tree, &branches)).unwrap_or_default() {
            if let Some(&schema) = field.declarations.first()
                && properties.iter().all(|property| property.name != name)
            {
                let shape = self.skip("a condition", schema);
                properties.push(Property { may_be_absent: true, ..Property::new(name, shape, false) });
            }
        }
    }

    /// `object` as a closed one, if `propertyNames` lists its keys.
    fn with_listed_keys(&mut self, parts: &Parts<'d>, object: &Object, role: Role) -> Option<Id> {
        let schemas: Vec<_> = parts.any(|has| has.other_keys).then(|| parts.values("propertyNames").collect())?;
        let keys = self.listed_strings(&schemas).filter(|keys| !keys.is_empty())?;
        let shape = object.rest.unwrap_or_else(|| self.read(&[], role));
        let mut properties = object.properties.clone();
        for key in keys {
            if properties.iter().all(|property| property.name != key) {
                properties.push(Property::new(key, shape, false));
            }
        }
        let rest = Some(self.shapes.union(Vec::new()));
        Some(self.shapes.add(Shape::Object(Object { properties, rest })))
    }

    /// The strings that `schemas` list. Empty if they allow any string, and `None` if they allow other values instead.
    pub(super) fn listed_strings(&self, schemas: &[Node<'d>]) -> Option<Vec<&'d str>> {
        let parts = Parts::of(self.tree, schemas);
        let lists = parts.list.iter().map(|part| self.listed(part)).filter(|list| !list.is_empty());
        let strings =
            lists.min_by_key(Vec::len).unwrap_or_default().into_iter().map(Node::as_str).collect::<Option<_>>();
        strings.filter(|_| parts.kinds() & super::parts::STRING != 0)
    }
}

//! Objects: the properties of every facet, gathered into one list.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::discriminator::Tag;
use super::facets::{Facets, Nodes, Reach};
use super::{Conjunction, Key, Schemas};
use crate::import::document::Node;
use crate::import::openapi::reader::flag;
use crate::model::{Object, Property, Rest, Schema, SchemaId, Shape};

#[derive(Default)]
struct Field<'d> {
    declarations: Nodes<'d>,
    required: bool,
}

type Fields<'d> = IndexMap<&'d str, Field<'d>, FxBuildHasher>;

impl<'d> Schemas<'_, 'd> {
    pub(super) fn object(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Object {
        let mut rest = self.rest(facets);
        let fields = self.fields(facets);
        let mut properties = Vec::with_capacity(fields.len());
        for (name, Field { declarations, required }) in fields {
            let schema = match rest {
                Rest::Values(values) if declarations.is_empty() => values,
                // The property is required, but undeclared in a closed object. No value could satisfy that, so drop it.
                Rest::Closed if declarations.is_empty() => continue,
                _ if facets.followed > 0 => self.inherit(declarations),
                _ => self.all_of(declarations),
            };
            properties.push(Property { name: name.into(), schema, required });
        }
        self.add_conditional(facets, &mut properties);
        if let Some(tag) = self.tag(all, facets) {
            self.narrow(&mut properties, tag);
        }
        let has_unchecked_union = !self.open_unions(all, facets).is_empty();
        if has_unchecked_union || (properties.is_empty() && rest == Rest::Unstated) {
            rest = Rest::Values(self.table.add(Shape::Unknown));
        }
        let bases = facets.references.iter().map(|&(text, target)| self.named(text, target)).collect();
        Object { properties, rest, bases, ..Object::default() }
    }

    fn inherit(&mut self, declarations: Nodes<'d>) -> SchemaId {
        let key: Key = declarations.iter().map(|node| node.identity()).collect();
        if let Some(&known) = self.inherited.get(&key) {
            return known;
        }
        let schema = self.all_of(declarations);
        self.inherited.insert(key, schema);
        schema
    }

    fn fields(&mut self, facets: &mut Facets<'d>) -> Fields<'d> {
        let lists = facets.values(&self.reader, "properties");
        let mut fields = Fields::default();
        for &list in &lists {
            self.reader.expect_object(list);
        }
        for (name, node) in lists.into_iter().flat_map(Node::entries) {
            let field = fields.entry(name).or_default();
            field.declarations.push(node);
            if flag(node, "required") {
                self.reader
                    .warn("`required: true` belongs in the parent's list, and is read as if it were there", node);
                field.required = true;
            }
        }
        for name in facets.values(&self.reader, "required").into_iter().flat_map(Node::items) {
            if let Some(name) = self.reader.document.spelling(name) {
                fields.entry(name).or_default().required = true;
            }
        }
        fields
    }

    fn rest(&mut self, facets: &Facets<'d>) -> Rest {
        let (mut closed, mut others, mut patterned) = (false, Nodes::new(), Vec::new());
        for node in facets.list.iter().filter(|facet| facet.has_extra_properties).map(|facet| facet.node) {
            match node.get("additionalProperties").or_else(|| node.get("unevaluatedProperties")) {
                Some(other) if other.as_bool() == Some(false) => closed = true,
                other => others.extend(other),
            }
            patterned.extend(node.get("patternProperties").into_iter().flat_map(Node::entries).map(|(_, each)| each));
        }
        let mut members: Vec<_> = patterned.into_iter().map(|each| self.import(each)).collect();
        if !closed && !others.is_empty() {
            members.push(self.all_of(others));
        }
        if members.is_empty() {
            return if closed { Rest::Closed } else { Rest::Unstated };
        }
        let values = self.table.add_union(members);
        if self.table[values].shape == Shape::Never { Rest::Closed } else { Rest::Values(values) }
    }

    /// Adds the properties that are declared only under a condition, as optional ones.
    fn add_conditional(&mut self, facets: &Facets<'d>, properties: &mut Vec<Property>) {
        let mut found = IndexMap::<&str, Vec<SchemaId>, FxBuildHasher>::default();
        for node in facets.list.iter().filter(|facet| facet.has_extra_properties).map(|facet| facet.node) {
            let dependent = node.get("dependentSchemas").into_iter().flat_map(Node::entries).map(|(_, each)| each);
            for branch in [node.get("then"), node.get("else")].into_iter().flatten().chain(dependent) {
                let mut branch = Facets::gather(&mut self.reader, &[branch], Reach::Whole);
                for (name, schema) in branch.values(&self.reader, "properties").into_iter().flat_map(Node::entries) {
                    if properties.iter().all(|property| property.name != name) {
                        found.entry(name).or_default().push(self.import(schema));
                    }
                }
            }
        }
        for (name, members) in found {
            properties.push(Property { name: name.into(), schema: self.table.add_union(members), required: false });
        }
    }

    fn narrow(&mut self, properties: &mut Vec<Property>, Tag { property: name, values }: Tag<'d>) {
        let at = properties.iter().position(|property| property.name == name);
        let notes = at.and_then(|at| self.table[properties[at].schema].notes.clone());
        let schema = self.table.add(Schema { shape: Shape::Enum(values.into_iter().map(Into::into).collect()), notes });
        let tag = Property { name: name.into(), schema, required: true };
        match at {
            Some(at) => properties[at] = tag,
            None => properties.insert(0, tag),
        }
    }
}

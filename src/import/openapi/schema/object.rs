//! Objects: the properties of every facet, gathered into one list.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::discriminator::Tag;
use super::facets::{Facets, Nodes, Reach};
use super::{Conjunction, Key, Schemas};
use crate::import::document::Node;
use crate::import::openapi::reader::flag;
use crate::import::openapi::table::distinct;
use crate::model::{Object, Property, Rest, Schema, SchemaId, Shape};

#[derive(Default)]
struct Field<'d> {
    declarations: Nodes<'d>,
    required: bool,
}

type Fields<'d> = IndexMap<&'d str, Field<'d>, FxBuildHasher>;

impl<'d> Schemas<'_, 'd> {
    pub(super) fn object(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Object {
        let (rest, patterns) = self.rest(facets);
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
        self.add_conditional(facets, rest, &mut properties);
        let mut object = Object { properties, rest, patterns, ..Object::default() };
        if let Some(keys) = self.listed_keys(facets) {
            self.close(&mut object, keys);
        }
        if let Some(tag) = self.tag(all, facets) {
            self.narrow(&mut object, tag);
        }
        let has_unchecked_union = !self.open_unions(all, facets).is_empty();
        if has_unchecked_union || (object.properties.is_empty() && object.rest == Rest::Unstated) {
            object.rest = Rest::Values(self.table.add(Shape::Unknown));
        }
        object.bases = facets.references.iter().map(|&(text, target)| self.named(text, target)).collect();
        object
    }

    /// Turns a map that allows only `keys` into an object with those optional properties.
    fn close(&mut self, object: &mut Object, keys: Vec<&str>) {
        let schema = match std::mem::replace(&mut object.rest, Rest::Closed) {
            Rest::Closed => return,
            Rest::Values(values) => values,
            Rest::Unstated => self.table.add(Shape::Unknown),
        };
        let undeclared = distinct(keys).into_iter().filter(|key| object.property(key).is_none());
        let added: Vec<_> = undeclared.map(|key| Property { name: key.into(), schema, required: false }).collect();
        object.properties.extend(added);
        object.patterns.clear();
    }

    fn inherit(&mut self, declarations: Nodes<'d>) -> SchemaId {
        let key: Key = declarations.iter().map(|node| node.identity()).chain(self.anchors.key()).collect();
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

    /// Adds the properties that are declared only under a condition, as optional ones. Such a declaration says nothing
    /// while its condition is false, so then the property may hold whatever an undeclared one may.
    fn add_conditional(&mut self, facets: &Facets<'d>, rest: Rest, properties: &mut Vec<Property>) {
        let mut found = IndexMap::<&str, Vec<SchemaId>, FxBuildHasher>::default();
        let mut in_both_branches = Vec::new();
        for node in facets.list.iter().filter(|facet| facet.has_extra_properties).map(|facet| facet.node) {
            let [then, otherwise] = ["then", "else"].map(|keyword| self.declared_by(node.get(keyword)));
            if node.get("if").is_some() {
                in_both_branches.extend(then.keys().filter(|name| otherwise.contains_key(*name)).copied());
            }
            let dependent = node.get("dependentSchemas").into_iter().flat_map(Node::entries);
            let dependent: Vec<_> = dependent.map(|(_, branch)| self.declared_by(Some(branch))).collect();
            for (name, declarations) in [then, otherwise].into_iter().chain(dependent).flatten() {
                if properties.iter().all(|property| property.name != name) {
                    found.entry(name).or_default().push(self.all_of(declarations));
                }
            }
        }
        for (name, mut members) in found {
            match rest {
                _ if in_both_branches.contains(&name) => {}
                Rest::Closed => {}
                Rest::Values(values) => members.push(values),
                Rest::Unstated => {
                    let (unknown, declared) = (self.table.add(Shape::Unknown), self.table[members[0]].own_notes());
                    members = vec![self.table.annotate(unknown, |notes| notes.description = declared.description)];
                }
            }
            properties.push(Property { name: name.into(), schema: self.table.add_union(members), required: false });
        }
    }

    /// The declarations of each property of a conditional branch.
    fn declared_by(&mut self, branch: Option<Node<'d>>) -> IndexMap<&'d str, Nodes<'d>> {
        let lists = self.gather(branch.as_slice(), Reach::Whole).values(&self.reader, "properties");
        let mut declared = IndexMap::<_, Nodes<'d>>::new();
        for (name, schema) in lists.into_iter().flat_map(Node::entries) {
            declared.entry(name).or_default().push(schema);
        }
        declared
    }

    fn narrow(&mut self, object: &mut Object, Tag { property: name, values, is_optional_in_requests }: Tag<'d>) {
        let at = object.properties.iter().position(|property| property.name == name);
        let declared = at.map(|at| &object.properties[at]);
        let required = !is_optional_in_requests || declared.is_some_and(|property| property.required);
        let shape = Shape::Enum(values.into_iter().map(Into::into).collect());
        let notes = declared.and_then(|property| self.table[property.schema].notes.clone());
        let tag = Property { name: name.into(), schema: self.table.add(Schema { shape, notes }), required };
        object.required_in_replies = (!required).then(|| name.into());
        match at {
            Some(at) => object.properties[at] = tag,
            None => object.properties.insert(0, tag),
        }
    }
}

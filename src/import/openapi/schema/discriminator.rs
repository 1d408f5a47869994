//! Interprets `discriminator`: works out which values of its property select which schema.

use indexmap::IndexMap;

use super::facets::{Facets, Reach};
use super::family::MAX_SUBTYPES;
use super::{Conjunction, Schemas};
use crate::import::document::Node;
use crate::import::openapi::reader::reference;
use crate::model::{SchemaId, Shape};

/// A property that a discriminator narrows to certain values.
#[derive(PartialEq, Eq)]
pub struct Tag<'d> {
    pub property: &'d str,
    pub values: Vec<&'d str>,
    /// Whether a request may leave the property out, unless the schema requires it. A reply always has it.
    pub is_optional_in_requests: bool,
}

struct Discriminator<'d> {
    owner: Node<'d>,
    property: &'d str,
    /// Each value, with the text of its reference and the schema that it selects.
    mapping: Vec<(&'d str, &'d str, Node<'d>)>,
    /// The `defaultMapping`: the schema for a value that is missing or not mapped.
    fallback: Option<(&'d str, Node<'d>)>,
}

impl Discriminator<'_> {
    fn falls_back_on(&self, schema: Node<'_>) -> bool {
        self.fallback.is_some_and(|(_, fallback)| fallback.identity() == schema.identity())
    }
}

/// Sorts schemas by name, so that the result does not depend on the document's order.
fn sorted<'d>(mut schemas: IndexMap<usize, (&'d str, Node<'d>)>) -> Vec<(&'d str, Node<'d>)> {
    schemas.sort_by(|_, (one, _), _, (other, _)| one.cmp(other));
    schemas.into_values().collect()
}

impl<'d> Schemas<'_, 'd> {
    /// What a discriminator among `facets` says about its property, if that is more than the property's own schema
    /// does.
    pub(super) fn tag(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Option<Tag<'d>> {
        let owners: Vec<_> =
            facets.list.iter().rev().filter(|facet| facet.discriminates).map(|facet| facet.node).collect();
        owners.into_iter().find_map(|owner| {
            let discriminator = self.discriminator(owner)?;
            let property = discriminator.property;
            let declarations = facets.values(&self.reader, "properties");
            let declarations: Vec<_> = declarations.into_iter().filter_map(|each| each.get(property)).collect();
            let declared = self.string_literals(&declarations)?;
            let mut values = if all.settled.contains(&owner.identity()) {
                self.values_of_parent(&discriminator, &declared)
            } else {
                // If there is a mapping, a schema missing from it may only reuse the base without being a subtype, so
                // its name is not a value.
                let by_name = discriminator.mapping.is_empty() || all.one_of.is_some();
                let others =
                    facets.list.iter().rev().map(|facet| facet.node).filter(|it| it.identity() != owner.identity());
                let mut others = others.take_while(|&it| !discriminator.falls_back_on(it));
                let own = others.find(|&it| !self.values_of(&discriminator, it, by_name).is_empty())?;
                let family = [own].into_iter().chain(sorted(self.descendants(own)?).into_iter().map(|(_, it)| it));
                family.flat_map(|it| self.values_of(&discriminator, it, by_name)).collect()
            };
            values.retain(|value| declared.is_empty() || declared.contains(value));
            let has_default = declarations.iter().any(|each| each.get("default").is_some());
            let mut required = facets.values(&self.reader, "required").into_iter().flat_map(Node::items);
            let is_optional_in_requests = has_default && !required.any(|name| name.as_str() == Some(property));
            let says_more = values.len() != declared.len() || (is_optional_in_requests && all.one_of.is_some());
            (!values.is_empty() && says_more).then_some(Tag { property, values, is_optional_in_requests })
        })
    }

    /// Treats a parent with a discriminator but no `oneOf` or `anyOf` as the union of the schemas that extend it.
    pub(super) fn subtypes(&mut self, all: &Conjunction<'d>, facets: &Facets<'d>) -> Option<Vec<SchemaId>> {
        let parent = facets.list.last().filter(|facet| facet.discriminates && !facet.union)?.node;
        if all.nodes.len() > 1 || all.nodes[0].identity() != parent.identity() || !all.settled.is_empty() {
            return None;
        }
        let discriminator = self.discriminator(parent)?;
        let subtypes = self.subtypes_of(&discriminator).filter(|all| (1..=MAX_SUBTYPES).contains(&all.len()))?;
        let mut members = Vec::new();
        for (reference, node) in subtypes {
            let is_narrow = !self.values_of(&discriminator, node, discriminator.mapping.is_empty()).is_empty();
            members.push(if is_narrow || discriminator.falls_back_on(node) {
                let named = self.named(reference, node);
                self.table.add(Shape::Named(named))
            } else {
                self.conjunction(&Conjunction { one_of: Some(1), ..Conjunction::of(node) })
            });
        }
        let itself = Conjunction { settled: vec![parent.identity()], one_of: Some(1), ..all.clone() };
        let mut facets = self.gather(&itself.nodes, Reach::Whole);
        if discriminator.mapping.is_empty()
            || discriminator.falls_back_on(parent)
            || self.tag(&itself, &mut facets).is_some()
        {
            members.push(self.conjunction(&itself));
        }
        Some(members)
    }

    fn discriminator(&mut self, owner: Node<'d>) -> Option<Discriminator<'d>> {
        let node = owner.get("discriminator")?;
        // Swagger 2.0 gives the property's name alone.
        let property = node.as_str().or_else(|| node.text("propertyName"))?;
        let resolve = |(value, target): (&'d str, Node<'d>)| {
            let (text, document) = (target.as_str()?, self.reader.document);
            let by_name = || document.resolve(self.reader.root(), &format!("#/components/schemas/{text}")).ok();
            let found = if text.contains(['#', '/']) { None } else { by_name() };
            Some((value, text, self.skip_aliases(found.or_else(|| self.reader.target(target).ok())?)))
        };
        let written = node.get("mapping").into_iter().flat_map(Node::entries);
        let mapping: Vec<_> = written.clone().filter_map(resolve).collect();
        let fallback =
            node.get("defaultMapping").and_then(|target| resolve(("", target))).map(|(_, text, it)| (text, it));
        if mapping.len() < written.count() {
            self.reader.warn("a target of this discriminator's `mapping` does not exist, so it is ignored", node);
        }
        Some(Discriminator { owner, property, mapping, fallback })
    }

    /// The values that select `schema`. Without an explicit one, its component name counts if the union lists it, or if
    /// `by_name` is set and it extends the parent.
    fn values_of(&self, discriminator: &Discriminator<'d>, schema: Node<'d>, by_name: bool) -> Vec<&'d str> {
        let mapped = discriminator.mapping.iter().filter(|(.., target)| target.identity() == schema.identity());
        let mut values: Vec<_> = mapped.map(|&(value, ..)| value).collect();
        values.extend(schema.text("x-ms-discriminator-value").or_else(|| schema.text("x-discriminator-value")));
        values.dedup();
        if let Some(&(name, _)) = self.components.get(&schema.identity()).filter(|_| values.is_empty()) {
            let lists = ["oneOf", "anyOf"].into_iter().filter_map(|keyword| discriminator.owner.get(keyword));
            let mut listed = lists.flat_map(Node::items).filter_map(|each| self.reader.target(reference(each)?).ok());
            let is_listed = listed.any(|each| self.skip_aliases(each).identity() == schema.identity());
            if is_listed || (by_name && self.extends(schema, discriminator.owner)) {
                values.push(name);
            }
        }
        values
    }

    /// The values that select the parent itself and none of its subtypes.
    fn values_of_parent(&self, discriminator: &Discriminator<'d>, declared: &[&'d str]) -> Vec<&'d str> {
        let parent = discriminator.owner;
        if discriminator.falls_back_on(parent) {
            return Vec::new();
        }
        if declared.is_empty() {
            let mut values = self.values_of(discriminator, parent, false);
            if values.is_empty() && discriminator.mapping.is_empty() {
                values.extend(self.components.get(&parent.identity()).map(|&(name, _)| name));
            }
            return values;
        }
        let subtypes = self.subtypes_of(discriminator).unwrap_or_default();
        let taken: Vec<_> = subtypes.iter().flat_map(|&(_, node)| self.values_of(discriminator, node, true)).collect();
        declared.iter().copied().filter(|value| !taken.contains(value)).collect()
    }

    /// The schemas that extend the discriminator's owner or are in its mapping, each with a reference to it.
    fn subtypes_of(&self, discriminator: &Discriminator<'d>) -> Option<Vec<(&'d str, Node<'d>)>> {
        let mut subtypes = self.descendants(discriminator.owner)?;
        let mapped = discriminator.mapping.iter().map(|&(_, text, node)| (text, node)).chain(discriminator.fallback);
        subtypes.extend(mapped.map(|(text, node)| (node.identity(), (text, node))));
        subtypes.swap_remove(&discriminator.owner.identity());
        Some(sorted(subtypes))
    }
}

//! `discriminator`: the values that its property has in each subtype, and a parent that stands for its subtypes.

use super::family::{Family, MAX_SUBTYPES, is_alias, original};
use super::object::Fields;
use super::parts::{CIRCULAR, Part, Parts};
use super::union::lists;
use super::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::shape::{Atom, Id, Property};

struct Discriminator<'d> {
    owner: Node<'d>,
    property: &'d str,
    mapping: Vec<(&'d str, Node<'d>)>,
    /// The target of `defaultMapping`.
    fallback: Option<Node<'d>>,
}

/// The values that select a subtype itself, and those that select the subtypes below it.
struct Selectors<'d> {
    own: Vec<&'d str>,
    inherited: Vec<&'d str>,
}

impl<'d> Schemas<'_, 'd> {
    /// Reads an object. A parent with a discriminator and no union stands for the schemas that extend it.
    pub(super) fn object_or_subtypes(&mut self, parts: &Parts<'d>, role: Role) -> Id {
        let object = self.object(parts, role);
        let Some((parent, subtypes)) = self.subtypes(parts) else { return object };
        // A mapping may name a schema that only leads back to the parent.
        let may_lead_back = |&subtype: &Node<'d>| {
            let inner = Parts::of(self.tree, &[subtype]);
            subtype.get("allOf").is_none() && (inner.any(|has| has.union) || inner.position(parent).is_some())
        };
        if subtypes.iter().any(may_lead_back) {
            return self.skip(CIRCULAR, parent);
        }
        let subtypes = subtypes.into_iter().map(|subtype| self.read(&[subtype], role)).collect();
        let mut subtypes = self.shapes.union(subtypes);
        let own = Parts::of(self.tree, &[parent]);
        let adds = |part: &Part<'d>| {
            let extends = part.node.get("allOf").is_some() && self.family().name(part.node).is_some();
            (part.is_structural() || part.has.union || extends) && own.position(part.node).is_none()
        };
        // What is merged with the parent may be meant as a subtype of its own, or as any of the others.
        if parts.list.iter().any(adds) {
            subtypes = self.shapes.permitted(subtypes);
        }
        let itself = self.shapes.permitted(object);
        self.shapes.union(vec![subtypes, itself])
    }

    fn subtypes(&self, parts: &Parts<'d>) -> Option<(Node<'d>, Vec<Node<'d>>)> {
        let parent = parts.list.iter().rfind(|part| part.is_structural())?;
        let discriminator = self.discriminator(parent).filter(|_| !parent.has.union)?;
        let mut subtypes = self.family().descendants(parent.node)?;
        let mapped = discriminator.mapping.iter().map(|&(_, target)| target).chain(discriminator.fallback);
        subtypes.extend(mapped.map(|target| (target.identity(), target)));
        subtypes.swap_remove(&parent.node.identity());
        let is_subtype = self.selectors(&discriminator, parts).is_some() && self.discriminators(parts).len() == 1;
        (!is_subtype && (1..=MAX_SUBTYPES).contains(&subtypes.len()))
            .then(|| (parent.node, subtypes.into_values().collect()))
    }

    /// Narrows the property of each discriminator among `parts`.
    pub(super) fn add_tags(&mut self, parts: &Parts<'d>, fields: &Fields<'d>, properties: &mut Vec<Property>) {
        let discriminators = self.discriminators(parts);
        for discriminator in &discriminators {
            let name = discriminator.property;
            let field = fields.get(name);
            let Some(listed) = self.listed_strings(field.map_or(&[], |field| &field.declarations)) else { continue };
            // Where several discriminators apply, the document does not say which one decides.
            let mut selectors = self.selectors(discriminator, parts).filter(|_| discriminators.len() == 1);
            if let [only] = listed[..] {
                selectors = Some(Selectors { own: vec![only], inherited: Vec::new() });
            }
            if let Some(selectors) = selectors.as_mut().filter(|_| !listed.is_empty()) {
                selectors.own.retain(|value| listed.contains(value));
            }
            let selectors = selectors.filter(|selectors| !selectors.own.is_empty());
            let declared = properties.iter().position(|it| it.name == name).map(|at| properties.swap_remove(at));
            let is_left_out = field.is_some() && declared.as_ref().is_none_or(|property| property.may_be_absent);
            properties.push(Property {
                may_be_absent: is_left_out || (field.is_none() && selectors.is_none()),
                may_be_required: true,
                ..Property::new(name, self.tag(selectors, declared.as_ref()), field.is_some_and(|field| field.required))
            });
        }
    }

    /// The shape of a discriminator's property. Without `selectors`, it may be narrowed to any strings, or not at all.
    fn tag(&mut self, selectors: Option<Selectors<'d>>, declared: Option<&Property>) -> Id {
        let text = |value: &str| Atom::Text(value.to_owned());
        let members = if let Some(Selectors { own, inherited }) = selectors {
            // Its own values are also permitted, which tells the comparison that the property's limits may be gone.
            let others = self.shapes.either(own.iter().chain(&inherited).copied().map(text).chain([Atom::Null]));
            own.into_iter().map(|value| self.shapes.atom(text(value))).chain([others]).collect()
        } else {
            let strings = self.shapes.either([Atom::String]);
            declared.map(|property| self.shapes.permitted(property.shape)).into_iter().chain([strings]).collect()
        };
        self.shapes.union(members)
    }

    /// The values that select the most specific of `parts`, if the document is clear about them.
    fn selectors(&self, discriminator: &Discriminator<'d>, parts: &Parts<'d>) -> Option<Selectors<'d>> {
        let (family, owner) = (self.family(), discriminator.owner);
        let stated = |schema: Node<'d>| {
            let mapped = discriminator.mapping.iter().filter(move |(_, target)| target.identity() == schema.identity());
            let extension = schema.text("x-ms-discriminator-value").or_else(|| schema.text("x-discriminator-value"));
            mapped.map(|&(value, _)| value).chain(extension)
        };
        let is_known = |&schema: &Node<'d>| family.name(schema).is_some() || stated(schema).next().is_some();
        let others = parts.list.iter().map(|part| part.node).filter(|it| it.identity() != owner.identity());
        let subtype = others.filter(|&schema| !is_alias(schema)).rfind(is_known)?;
        if discriminator.fallback.is_some_and(|fallback| parts.position(fallback).is_some()) {
            return None;
        }
        let mut own: Vec<_> = stated(subtype).collect();
        if own.is_empty() {
            let mut listed = lists(owner).flat_map(Node::items).filter_map(|each| self.tree.target(each));
            let is_listed = listed.any(|each| original(self.tree, each).identity() == subtype.identity());
            let extends = || family.descendants(owner).is_some_and(|all| all.contains_key(&subtype.identity()));
            own.push(family.name(subtype).filter(|_| is_listed || (discriminator.mapping.is_empty() && extends()))?);
        }
        let descendants = family.descendants(subtype)?.into_values();
        Some(Selectors { own, inherited: descendants.flat_map(|it| stated(it).chain(family.name(it))).collect() })
    }

    fn discriminators(&self, parts: &Parts<'d>) -> Vec<Discriminator<'d>> {
        parts.list.iter().filter_map(|part| self.discriminator(part)).collect()
    }

    fn discriminator(&self, part: &Part<'d>) -> Option<Discriminator<'d>> {
        let node = part.has.discriminator.then(|| part.node.get("discriminator"))??;
        let document = self.tree.document;
        // A target is a schema's name or a reference.
        let resolve = |target: Node<'d>| {
            let text = target.as_str()?;
            let named = (!text.contains(['#', '/'])).then(|| format!("#/components/schemas/{text}"));
            let named = named.and_then(|reference| document.resolve(document.root(), &reference).ok());
            Some(original(self.tree, named.or_else(|| document.resolve(target, text).ok())?))
        };
        let mapping = node.get("mapping").into_iter().flat_map(Node::entries);
        Some(Discriminator {
            owner: part.node,
            property: node.text("propertyName").or_else(|| node.as_str())?,
            mapping: mapping.filter_map(|(value, target)| Some((value, resolve(target)?))).collect(),
            fallback: node.get("defaultMapping").and_then(resolve),
        })
    }

    fn family(&self) -> &Family<'d> {
        self.family.get_or_init(|| Family::of(self.tree))
    }
}

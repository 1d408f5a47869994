//! Named types: the document's components, and whatever else a `$ref` points at.

use percent_encoding::percent_decode_str;

use super::dynamic::Anchors;
use super::facets::{Facet, Facets, Reach};
use super::kinds::Kinds;
use super::{Conjunction, Schemas};
use crate::import::document::Node;
use crate::import::openapi::reader::{Dangling, reference};
use crate::model::{Shape, TypeId};

/// JSON pointer steps that describe OpenAPI's structure, and so are useless in a type's name.
const STRUCTURAL_STEPS: &[&str] = &[
    "$defs", "additionalProperties", "allOf", "anyOf", "components", "content", "definitions", "items", "oneOf",
    "paths", "properties", "schema", "schemas",
];

impl<'d> Schemas<'_, 'd> {
    pub(super) fn declare_components(&mut self) {
        let root = self.reader.root();
        let modern = self.reader.get(root, "components").and_then(|components| self.reader.get(components, "schemas"));
        let lists = [modern, self.reader.get(root, "definitions")];
        let mut components: Vec<_> = lists.into_iter().flatten().flat_map(Node::entries).collect();
        components.sort_by_key(|&(key, _)| key);
        components.dedup_by_key(|&mut (key, _)| key);
        self.components.extend(components.iter().map(|&(key, node)| (node.identity(), (key, node))));
        for (key, node) in components {
            let named = self.table.declare(key.to_owned(), Some(key.to_owned()));
            self.table.types[named.index()].listed = true;
            self.named.insert(node.identity(), named);
            // A component that is only a `$ref` into another file gives its name to the target.
            let elsewhere = reference(node).filter(|_| node.entries().len() == 1);
            let elsewhere = elsewhere.and_then(|text| self.reader.target(text).ok());
            let body = elsewhere.filter(|target| !self.components.contains_key(&target.identity())).unwrap_or(node);
            self.components.insert(body.identity(), (key, body));
            self.named.insert(body.identity(), named);
            self.waiting.push((named, Conjunction::of(body), Anchors::default()));
        }
    }

    /// The type for what `reference` points at.
    pub(super) fn named(&mut self, reference: &str, target: Node<'d>) -> TypeId {
        if let Some(&named) = self.named.get(&target.identity()) {
            return named;
        }
        let (file, pointer) = reference.split_once('#').unwrap_or((reference, ""));
        let steps = meaningful_steps(pointer);
        let path = self.reader.document.path_of(target.file);
        let stem = file.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default();
        let name = if steps.is_empty() { stem.to_owned() } else { steps[steps.len().saturating_sub(2)..].join(" ") };
        // A definition in another file is exported like a component. Any other target is only part of a schema.
        let is_definition =
            target.file != self.reader.root().file && steps.len() <= 1 && !pointer.contains("/properties/");
        let named = self.table.declare(name, is_definition.then(|| format!("{path}#{pointer}")));
        self.named.insert(target.identity(), named);
        self.waiting.push((named, Conjunction::of(target), Anchors::default()));
        named
    }

    /// Declares a type for a recursive or deeply nested schema that has no name in the document.
    pub(super) fn declare_unnamed(&mut self, facets: &Facets<'d>) -> TypeId {
        let base = facets.references.first().and_then(|(text, _)| meaningful_steps(text).pop());
        self.table.declare(format!("{} nested", base.unwrap_or_default()), None)
    }

    /// Returns `Unknown`, or for a dangling reference a placeholder type, so that its users can be reported.
    pub(super) fn unknown(&mut self, facets: &Facets<'d>) -> Shape {
        facets.dangling.clone().map_or(Shape::Unknown, |dangling| self.placeholder(dangling))
    }

    fn placeholder(&mut self, dangling: Dangling<'d>) -> Shape {
        let named = self.table.declare(String::new(), None);
        self.dangling.insert(named, dangling);
        Shape::Named(named)
    }

    /// Returns the named type that `all` refers to, if `all` adds only notes or `null` to it.
    pub(super) fn as_named(&mut self, all: &Conjunction<'d>, inline: &Facets<'d>) -> Option<TypeId> {
        let &(text, target) = inline.references.last().filter(|_| inline.dangling.is_none())?;
        if (all.one_of.is_none() && !all.settled.is_empty()) || self.is_specialised(target, &inline.anchors) {
            return None;
        }
        let is_bare =
            |facet: &Facet| facet.kinds == Kinds::ALL && !facet.is_structural() && !facet.union && !facet.discriminates;
        // A component that extends a parent is no alias of it: a discriminator may make it a subtype.
        let extends = |node: &Node<'d>| self.components.contains_key(&node.identity()) && node.get("allOf").is_some();
        let is_plain =
            inline.references.len() == 1 && inline.list.iter().all(is_bare) && !all.nodes.iter().any(extends);
        let may_be =
            all.one_of.is_some() || !inline.list.iter().any(|facet| facet.is_structural() || facet.discriminates);
        (is_plain || (may_be && self.adds_nothing(all, target))).then(|| self.named(text, target))
    }

    /// The facets of `all` that its last reference does not bring. Their notes are not in that reference's type.
    pub(super) fn beside_last_reference(&mut self, all: &Conjunction<'d>, inline: &Facets<'d>) -> Facets<'d> {
        let last: Vec<_> = inline.references.last().map(|&(_, target)| target).into_iter().collect();
        let (inner, mut whole) = (self.gather(&last, Reach::Whole), self.gather(&all.nodes, Reach::Whole));
        whole.list.retain(|facet| !inner.contains(facet.node));
        whole
    }

    fn adds_nothing(&mut self, all: &Conjunction<'d>, target: Node<'d>) -> bool {
        let alone = Conjunction::of(target);
        let mut inner = self.gather(&alone.nodes, Reach::Whole);
        let mut whole = self.gather(&all.nodes, Reach::Whole);
        self.check_limits(all, &whole);
        let inner_unions = self.open_unions(&alone, &inner).len();
        let kinds_agree = whole.kinds().has(inner.kinds().without(Kinds::NULL))
            || (inner.kinds() == Kinds::ALL && (inner_unions > 0 || inner.list.iter().any(|facet| facet.literal)));
        kinds_agree
            && whole.dangling.is_none()
            && whole.list.iter().all(|facet| !facet.is_structural() || inner.contains(facet.node))
            && self.open_unions(all, &whole).len() == inner_unions
            && self.tag(all, &mut whole) == self.tag(&alone, &mut inner)
    }
}

fn meaningful_steps(pointer: &str) -> Vec<String> {
    let is_meaningful = |step: &&str| {
        !STRUCTURAL_STEPS.contains(step) && !step.contains("~1") && step.contains(|letter: char| letter.is_alphabetic())
    };
    pointer.split('/').filter(is_meaningful).map(|step| percent_decode_str(step).decode_utf8_lossy().into()).collect()
}

//! `$dynamicRef` and `$dynamicAnchor`, with which JSON Schema writes generic types.
//!
//! A `$dynamicRef` leads to the outermost anchor of its name among the schemas that were passed on the way to it. So a
//! generic schema means something different at each use, and cannot always be referred to by its name.

use rustc_hash::FxHashSet;

use super::Schemas;
use super::facets::{Facets, Reach};
use crate::import::document::Node;

/// The dynamic anchors that are in scope, each with its name.
#[derive(Clone, Default)]
pub struct Anchors<'d>(Vec<(&'d str, Node<'d>)>);

impl<'d> Anchors<'d> {
    /// Adds the anchors of `schema` and of its `$defs`, except where an outer one has the same name.
    pub fn enter(&mut self, schema: Node<'d>) {
        let definitions = schema.get("$defs").into_iter().flat_map(Node::entries).map(|(_, each)| each);
        // A definition with an `$id` is a resource of its own, whose anchor counts only once it is entered.
        for node in [schema].into_iter().chain(definitions.filter(|each| each.get("$id").is_none())) {
            if let Some(name) = node.text("$dynamicAnchor").filter(|name| self.get(name).is_none()) {
                self.0.push((name, node));
            }
        }
    }

    /// Where the `$dynamicRef` with this text leads, given the `target` that a plain `$ref` would have.
    pub fn resolve(&self, reference: &str, target: Node<'d>) -> Node<'d> {
        let name = anchor_name(reference).filter(|&name| target.text("$dynamicAnchor") == Some(name));
        name.and_then(|name| self.get(name)).unwrap_or(target)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Identifies the anchors, as part of a cache's key.
    pub fn key(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|(_, node)| node.identity())
    }

    fn get(&self, name: &str) -> Option<Node<'d>> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, node)| node)
    }
}

fn anchor_name(reference: &str) -> Option<&str> {
    reference.split_once('#').map(|(_, fragment)| fragment)
}

impl<'d> Schemas<'_, 'd> {
    /// Whether `target` means something else under `anchors` than it does alone.
    pub(super) fn is_specialised(&mut self, target: Node<'d>, anchors: &Anchors<'d>) -> bool {
        if anchors.is_empty() {
            return false;
        }
        let own = Facets::gather(&mut self.reader, &[target], Reach::Whole, Anchors::default()).anchors;
        if !self.dynamic_names.contains_key(&target.identity()) {
            self.dynamic_names.insert(target.identity(), self.find_dynamic_names(target));
        }
        let is_replaced = |name: &&str| {
            anchors.get(name).is_some_and(|outer| own.get(name).is_none_or(|own| own.identity() != outer.identity()))
        };
        self.dynamic_names[&target.identity()].iter().any(is_replaced)
    }

    /// The anchor names of all the `$dynamicRef`s that `schema` can reach.
    fn find_dynamic_names(&self, schema: Node<'d>) -> FxHashSet<&'d str> {
        let (mut names, mut seen, mut waiting) = (FxHashSet::default(), FxHashSet::default(), vec![schema]);
        while let Some(node) = waiting.pop() {
            if seen.insert(node.identity()) {
                names.extend(node.text("$dynamicRef").and_then(anchor_name));
                let references = [node.get("$ref"), node.get("$dynamicRef")].into_iter().flatten();
                waiting.extend(references.filter_map(|text| self.reader.target(text).ok()));
                waiting.extend(node.entries().map(|(_, member)| member).chain(node.items()));
            }
        }
        names
    }
}

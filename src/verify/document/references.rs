//! Follows `$ref`s, and reads scalars as leniently as real documents need.

use rustc_hash::FxHashSet;

use crate::import::document::{Document, Node};

#[derive(Clone, Copy)]
pub struct Tree<'a, 'd> {
    pub document: &'a Document<'d>,
}

impl<'d> Tree<'_, 'd> {
    /// What the `$ref` of `node` points at, if it has one that can be resolved.
    pub fn target(self, node: Node<'d>) -> Option<Node<'d>> {
        let reference = node.get("$ref")?;
        self.document.resolve(reference, reference.as_str()?).ok()
    }

    /// `node` and each target of its chain of `$ref`s.
    pub fn layers(self, node: Node<'d>) -> impl Iterator<Item = Node<'d>> {
        let mut passed = FxHashSet::default();
        std::iter::successors(Some(node), move |&node| self.target(node).filter(|_| passed.insert(node.identity())))
    }

    /// The end of the chain of `$ref`s at `node`. It is still a reference if the chain is broken.
    pub fn follow(self, node: Node<'d>) -> Node<'d> {
        self.layers(node).last().unwrap_or(node)
    }

    pub fn field(self, node: Node<'d>, key: &str) -> Option<Node<'d>> {
        node.get(key).map(|value| self.follow(value))
    }

    pub fn entries(self, node: Node<'d>, key: &str) -> impl Iterator<Item = (&'d str, Node<'d>)> + use<'d> {
        self.field(node, key).into_iter().flat_map(Node::entries)
    }

    pub fn items(self, node: Node<'d>, key: &str) -> impl Iterator<Item = Node<'d>> + use<'d> {
        self.field(node, key).into_iter().flat_map(Node::items)
    }

    /// The trimmed text of the scalar under `key`, or an empty string.
    pub fn text(self, node: Node<'d>, key: &str) -> &'d str {
        self.field(node, key).and_then(|value| self.document.spelling(value)).unwrap_or_default().trim()
    }

    /// The entries of a section of `components`, and of the section that Swagger 2.0 has in its place.
    pub fn components(self, section: &str, older: &str) -> impl Iterator<Item = (&'d str, Node<'d>)> + use<'d> {
        let root = self.document.root();
        let modern = self.field(root, "components").and_then(|components| self.field(components, section));
        modern.into_iter().flat_map(Node::entries).chain(self.entries(root, older))
    }
}

/// Whether `node` is a reference. A property that is named `$ref` holds a schema, and so does not count.
pub fn is_reference(node: Node<'_>) -> bool {
    node.get("$ref").is_some_and(|value| !value.is_object() && value.as_bool().is_none())
}

/// Whether `value` is `true`, with or without quotes.
pub fn is_true(value: Node<'_>) -> bool {
    value.as_bool() == Some(true) || value.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
}

pub fn flag(node: Node<'_>, key: &str) -> bool {
    node.get(key).is_some_and(is_true)
}

//! The document as lowering reads it: references followed, and what is amiss written down.

use rustc_hash::FxHashSet;

use super::warnings::Warnings;
use crate::base::error::Problem;
use crate::import::document::{Document, Node, Unresolved, Value};

/// A `$ref` that leads nowhere.
#[derive(Clone)]
pub struct Dangling<'d> {
    /// The reference's own text, to point at.
    pub node: Node<'d>,
    pub cause: Unresolved,
}

pub struct Reader<'a, 'd> {
    pub document: &'a Document<'d>,
    dangling: Vec<Dangling<'d>>,
    pub warnings: Warnings<'d>,
}

/// The `$ref` of `node`, if it has one. A property that is named `$ref` holds a schema, not a string.
pub fn reference(node: Node<'_>) -> Option<Node<'_>> {
    node.get("$ref").filter(|&value| is_reference(value))
}

/// Whether the value of a `$ref` is meant as one. YAML reads an unquoted `#/...` as a comment, which leaves `null`.
pub fn is_reference(value: Node<'_>) -> bool {
    matches!(value.value, Value::String(_) | Value::Null)
}

/// Whether a flag is on. People quote their booleans.
pub fn is_true(flag: Node<'_>) -> bool {
    matches!(flag.value, Value::Bool(true)) || flag.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
}

pub fn flag(node: Node<'_>, key: &str) -> bool {
    node.get(key).is_some_and(is_true)
}

/// Many generators write one kind of nothing for another: `[]` for an empty object, or `null`.
fn has_content(node: Node<'_>) -> bool {
    !matches!(node.value, Value::Null | Value::Bool(_) | Value::String("") | Value::Array([]) | Value::Object([]))
}

impl<'a, 'd> Reader<'a, 'd> {
    pub fn new(document: &'a Document<'d>) -> Self {
        Self { document, dangling: Vec::new(), warnings: Warnings::default() }
    }

    pub fn root(&self) -> Node<'d> {
        self.document.root()
    }

    /// What the text of a `$ref` points at.
    pub fn target(&self, reference: Node<'d>) -> Result<Node<'d>, Dangling<'d>> {
        let empty = || Unresolved {
            message: "this `$ref` is empty".into(),
            hint: Some("in YAML a `#` starts a comment, so put the reference in quotes".into()),
        };
        let resolved = reference.as_str().ok_or_else(empty).and_then(|text| self.document.resolve(reference, text));
        resolved.map_err(|cause| Dangling { node: reference, cause })
    }

    /// `node`, or what its chain of references ends in.
    pub fn try_follow(&self, mut node: Node<'d>) -> Result<Node<'d>, Dangling<'d>> {
        let mut passed = FxHashSet::default();
        while let Some(text) = reference(node) {
            node = self.target(text)?;
            if reference(node).is_some() && !passed.insert(node.identity()) {
                let message = format!("`{}` only leads back to itself", text.as_str().unwrap_or_default());
                return Err(Dangling { node: text, cause: Unresolved { message, hint: None } });
            }
        }
        Ok(node)
    }

    /// As [`Self::try_follow`], keeping a failure for [`Self::take_dangling`].
    pub fn follow(&mut self, node: Node<'d>) -> Option<Node<'d>> {
        self.try_follow(node).map_err(|dangling| self.dangling.push(dangling)).ok()
    }

    /// What [`Self::follow`] has failed on since this was last called.
    pub fn take_dangling(&mut self) -> Vec<Dangling<'d>> {
        std::mem::take(&mut self.dangling)
    }

    /// The value under `key`, followed: real documents put `$ref` anywhere.
    pub fn get(&mut self, node: Node<'d>, key: &str) -> Option<Node<'d>> {
        self.follow(node.get(key)?)
    }

    /// The entries of the object under `key`.
    pub fn entries(&mut self, node: Node<'d>, key: &str) -> impl Iterator<Item = (&'d str, Node<'d>)> + use<'d> {
        self.get(node, key).inspect(|&found| self.expect_object(found)).into_iter().flat_map(Node::entries)
    }

    /// The items of the list under `key`.
    pub fn items(&mut self, node: Node<'d>, key: &str) -> impl Iterator<Item = Node<'d>> + use<'d> {
        self.get(node, key).inspect(|&found| self.expect_list(found)).into_iter().flat_map(Node::items)
    }

    /// Warns if reading `node` as an object loses something.
    pub fn expect_object(&mut self, node: Node<'d>) {
        if !node.is_object() && has_content(node) {
            self.warn("an object belongs here, so this is left out", node);
        }
    }

    /// Warns if reading `node` as a list loses something.
    pub fn expect_list(&mut self, node: Node<'d>) {
        if !node.is_array() && has_content(node) {
            self.warn("a list belongs here, so this is left out", node);
        }
    }

    /// The scalar under `key` as it is spelt, trimmed. Empty if there is none.
    pub fn text(&self, node: Node<'d>, key: &str) -> &'d str {
        node.get(key).map_or("", |scalar| self.scalar(scalar))
    }

    pub fn scalar(&self, node: Node<'d>) -> &'d str {
        let followed = || self.document.spelling(self.try_follow(node).ok()?);
        node.as_str().or_else(followed).unwrap_or_default().trim()
    }

    /// Notes a flaw whose intent was plain enough to follow.
    pub fn warn(&mut self, message: &'static str, node: Node<'d>) {
        self.warnings.add(message, node);
    }

    /// An error at `node`.
    pub fn problem(&self, message: String, node: Node<'d>) -> Problem {
        Problem::new(message).at(self.document.locator().places(&[node]).remove(0))
    }
}

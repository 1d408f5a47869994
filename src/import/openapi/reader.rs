//! Reads a document for import: follows references, and records warnings and dangling references.

use rustc_hash::FxHashSet;

use super::warnings::Warnings;
use crate::base::error::Problem;
use crate::import::document::{Document, Node, Unresolved, Value};

/// A `$ref` that cannot be resolved.
#[derive(Clone)]
pub struct Dangling<'d> {
    /// The value of the `$ref`, for messages to point at.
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

/// Whether the value of a `$ref` key is a reference. `null` counts, because YAML reads an unquoted `#/...` as a
/// comment.
pub fn is_reference(value: Node<'_>) -> bool {
    matches!(value.value, Value::String(_) | Value::Null)
}

/// Whether a flag is `true`, or the string `"true"`, which many documents have instead.
pub fn is_true(flag: Node<'_>) -> bool {
    matches!(flag.value, Value::Bool(true)) || flag.as_str().is_some_and(|text| text.eq_ignore_ascii_case("true"))
}

pub fn flag(node: Node<'_>, key: &str) -> bool {
    node.get(key).is_some_and(is_true)
}

/// Whether ignoring `node` would lose anything. Generators often write `[]` or `null` for an empty object.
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

    /// Resolves the value of a `$ref`, one step only.
    pub fn target(&self, reference: Node<'d>) -> Result<Node<'d>, Dangling<'d>> {
        let empty = || Unresolved {
            message: "this `$ref` is empty".into(),
            hint: Some("in YAML a `#` starts a comment, so put the reference in quotes".into()),
        };
        let resolved = reference.as_str().ok_or_else(empty).and_then(|text| self.document.resolve(reference, text));
        resolved.map_err(|cause| Dangling { node: reference, cause })
    }

    /// Follows references from `node` until it reaches a value that is not one.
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

    /// Like [`Self::try_follow`], but saves the error for [`Self::take_dangling`].
    pub fn follow(&mut self, node: Node<'d>) -> Option<Node<'d>> {
        self.try_follow(node).map_err(|dangling| self.dangling.push(dangling)).ok()
    }

    /// Returns the references that [`Self::follow`] could not resolve since the last call.
    pub fn take_dangling(&mut self) -> Vec<Dangling<'d>> {
        std::mem::take(&mut self.dangling)
    }

    /// The value under `key`, with references followed. Real documents put `$ref` where OpenAPI does not allow it.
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

    /// The trimmed source text of the scalar under `key`, or an empty string.
    pub fn text(&self, node: Node<'d>, key: &str) -> &'d str {
        node.get(key).map_or("", |scalar| self.scalar(scalar))
    }

    pub fn scalar(&self, node: Node<'d>) -> &'d str {
        let followed = || self.document.spelling(self.try_follow(node).ok()?);
        node.as_str().or_else(followed).unwrap_or_default().trim()
    }

    /// Records a warning about `node`.
    pub fn warn(&mut self, message: &'static str, node: Node<'d>) {
        self.warnings.add(message, node);
    }

    /// An error at `node`.
    pub fn problem(&self, message: String, node: Node<'d>) -> Problem {
        Problem::new(message).at(self.document.locator().places(&[node]).remove(0))
    }
}

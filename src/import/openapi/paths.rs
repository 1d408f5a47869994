//! Finds the operations in the path items of paths, webhooks and callbacks.

use super::reader::{Reader, reference};
use crate::import::document::Node;

const METHODS: [&str; 9] = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/// An operation's method, path and nodes in the document.
pub struct Endpoint<'d> {
    /// The HTTP method, in upper case.
    pub method: String,
    pub path: &'d str,
    /// The `operationId`, or an empty string.
    pub id: &'d str,
    /// The path item, which holds what its operations share.
    pub item: Node<'d>,
    pub node: Node<'d>,
}

/// The operations of a map of path items, sorted by path and method.
pub fn endpoints<'d>(
    reader: &mut Reader<'_, 'd>,
    items: impl Iterator<Item = (&'d str, Node<'d>)>,
) -> Vec<Endpoint<'d>> {
    let mut endpoints = Vec::new();
    for (path, written) in items.filter(|(path, _)| !path.starts_with("x-")) {
        let item = reader.follow(written).unwrap_or(written);
        reader.expect_object(item);
        // Operations written next to a `$ref` override those of its target.
        let beside = reference(written).map(|_| written);
        for holder in beside.into_iter().chain([item]) {
            let is_method = |key: &str| METHODS.iter().any(|method| method.eq_ignore_ascii_case(key));
            let (mut found, others): (Vec<_>, Vec<_>) = holder.entries().partition(|(key, _)| is_method(key));
            for (_, node) in others.into_iter().filter(|&(key, node)| is_misplaced(key, node)) {
                reader.warn("this is not under a method that OpenAPI knows, so it is left out", node);
            }
            found.extend(reader.entries(holder, "additionalOperations"));
            for (method, node) in found {
                if !method.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') || method.is_empty() {
                    reader.warn("this is not a name that an HTTP method can have, so it is left out", node);
                    continue;
                }
                let item = if holder.get("parameters").is_some() { holder } else { item };
                let node = reader.follow(node).unwrap_or(node);
                reader.expect_object(node);
                let id = reader.text(node, "operationId");
                endpoints.push(Endpoint { method: method.to_ascii_uppercase(), path, id, item, node });
            }
        }
    }
    endpoints.sort_by(|one, other| (one.path, &one.method).cmp(&(other.path, &other.method)));
    endpoints.dedup_by(|one, other| (one.path, &one.method) == (other.path, &other.method));
    endpoints
}

/// Whether an entry of a path item seems to be a misspelt operation, or a path or a body that is indented wrongly.
fn is_misplaced(key: &str, node: Node<'_>) -> bool {
    node.is_object() && !key.starts_with("x-") && !matches!(key, "additionalOperations" | "parameters" | "servers")
}

impl<'d> Endpoint<'d> {
    pub fn tags(&self, reader: &Reader<'_, 'd>) -> Vec<&'d str> {
        let Some(tags) = self.node.get("tags") else { return Vec::new() };
        // A lone tag is often written without its list.
        tags.items().chain([tags]).filter_map(|tag| reader.document.spelling(tag)).collect()
    }

    /// The operation's own text under `key`, or else its path item's.
    pub fn text(&self, reader: &Reader<'_, 'd>, key: &str) -> &'d str {
        [self.node, self.item]
            .iter()
            .map(|&owner| reader.text(owner, key))
            .find(|text| !text.is_empty())
            .unwrap_or_default()
    }

    pub fn label(&self) -> String {
        format!("{} {}", self.method, self.path)
    }
}

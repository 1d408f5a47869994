//! Bounds, patterns, formats and defaults, and the keywords that no generated file expresses.

use super::parts::Parts;
use super::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::document::references::{flag, is_true};
use crate::verify::limit::Limit;
use crate::verify::shape::Id;

impl<'d> Schemas<'_, 'd> {
    /// `shape` with the limits of `parts`. Only tools have limits, so those of a reply are not read.
    pub(super) fn limited(&mut self, shape: Id, parts: &Parts<'d>, role: Role) -> Id {
        let mut limits = Vec::new();
        for part in &parts.list {
            for (keyword, value) in part.node.entries() {
                match keyword {
                    "if" | "dependentRequired" | "dependentSchemas" => drop(self.skip("a condition", value)),
                    "not" if !part.has.never => drop(self.skip("`not`", value)),
                    "contains" => drop(self.skip("`contains`", value)),
                    "propertyNames" | "patternProperties" => drop(self.skip("rules for the names of keys", value)),
                    _ if role != Role::Reply => limits.extend(self.limit(part.node, keyword, value)),
                    _ => {}
                }
            }
        }
        self.shapes.limited(shape, limits)
    }

    fn limit(&self, schema: Node<'d>, keyword: &str, value: Node<'d>) -> Option<Limit> {
        let number =
            || value.as_number().and_then(serde_json::Number::as_f64).or_else(|| value.as_str()?.trim().parse().ok());
        match keyword {
            "description" | "properties" => None,
            "default" => Some(Limit::default(&value.value.to_json())),
            "pattern" => Limit::text("pattern", value.as_str()?),
            "format" => Limit::text("format", self.tree.text(schema, keyword)),
            "type" => Limit::text("format", "binary").filter(|_| value.as_str() == Some("file")),
            "contentMediaType" => Limit::text("format", "binary"),
            "contentEncoding" => Limit::text("format", "byte").filter(|_| value.as_str() == Some("base64")),
            "uniqueItems" => Limit::bound(keyword, 1.0).filter(|_| is_true(value)),
            // Before OpenAPI 3.1, a flag beside a bound made it exclusive.
            "minimum" if flag(schema, "exclusiveMinimum") => Limit::bound("exclusiveMinimum", number()?),
            "maximum" if flag(schema, "exclusiveMaximum") => Limit::bound("exclusiveMaximum", number()?),
            _ => Limit::bound(keyword, number()?),
        }
    }
}

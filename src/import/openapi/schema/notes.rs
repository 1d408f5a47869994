//! What a schema says beyond its shape: descriptions, formats, defaults and limits.

use serde_json::{Number, Value as Json};

use super::facets::{Facets, Reach};
use super::kinds::Kinds;
use super::literal::without_fraction;
use super::{Conjunction, Schemas};
use crate::import::document::Node;
use crate::import::openapi::details;
use crate::import::openapi::reader::is_true;
use crate::model::{Access, Bound, Notes, Shape};

impl<'d> Schemas<'_, 'd> {
    pub(super) fn notes(&self, all: &Conjunction<'d>, facets: &Facets<'d>, shape: &Shape) -> Notes {
        let mut notes = Notes::default();
        let kinds = facets.kinds();
        // Keywords next to a union annotate the union, so they are not repeated on each alternative.
        for facet in facets.list.iter().filter(|facet| facet.last || all.one_of.is_none()) {
            // An object or a union does not inherit the description or deprecation of its bases.
            let describes_value = facet.inline || (!kinds.has(Kinds::OBJECT) && !matches!(shape, Shape::Union(_)));
            if self.with_details
                && let Some(example) = details::first_example(facet.node)
            {
                notes.example = Some(example.value.to_json().into());
            }
            for (keyword, value) in facet.node.entries() {
                let text = || self.reader.scalar(value).to_owned();
                match keyword {
                    "description" if describes_value => notes.description = text(),
                    "title" if notes.description.is_empty() && facet.node.get("const").is_some() => {
                        notes.description = text();
                    }
                    "deprecated" if describes_value => notes.deprecated |= is_true(value),
                    "oneOf" if self.with_details => notes.one_of = matches!(shape, Shape::Union(_)),
                    "format" => notes.format = text(),
                    "type" if value.as_str() == Some("file") => notes.format = "binary".into(),
                    "contentMediaType" if is_raw_content(facet.node) => notes.format = "binary".into(),
                    "contentEncoding" if value.as_str() == Some("base64") => notes.format = "byte".into(),
                    "default" => notes.default = Some(without_fraction(value.value.to_json()).into()),
                    "pattern" if kinds.has(Kinds::STRING) => notes.pattern = value.as_str().unwrap_or_default().into(),
                    "uniqueItems" if kinds.has(Kinds::ARRAY) => notes.unique_items |= is_true(value),
                    "readOnly" if is_true(value) => notes.access = Access::ReadOnly,
                    "writeOnly" if is_true(value) => notes.access = Access::WriteOnly,
                    "x-twinspec-secret" => notes.secret = Some(is_true(value)),
                    _ => {
                        if let Some((bound, limit)) = bound(facet.node, keyword, value, kinds) {
                            notes.limit(bound, limit);
                        }
                    }
                }
            }
        }
        notes
    }

    /// Whether `schema` is a file, or a list of them.
    pub fn is_file(&mut self, schema: Node<'d>) -> bool {
        let mut facets = self.gather(&[schema], Reach::Whole);
        let items = facets.values(&self.reader, "items");
        facets.list.iter().map(|facet| facet.node).chain(items).any(is_binary)
    }

    /// Whether any property of `schema` is a file or a list of files.
    pub fn has_file(&mut self, schema: Node<'d>) -> bool {
        let properties = self.gather(&[schema], Reach::Whole).values(&self.reader, "properties");
        properties.into_iter().flat_map(Node::entries).any(|(_, property)| self.is_file(property))
    }
}

fn is_binary(schema: Node<'_>) -> bool {
    schema.text("format") == Some("binary") || schema.text("type") == Some("file") || is_raw_content(schema)
}

/// Guesses the type of a schema that has no `type` from its other keywords.
pub(super) fn implied_kinds(facets: &Facets<'_>) -> Kinds {
    let has = |keyword| facets.list.iter().any(|facet| facet.node.get(keyword).is_some());
    let describes_keys = [
        "properties", "required", "additionalProperties", "unevaluatedProperties", "dependentSchemas", "propertyNames",
    ];
    if facets.list.iter().any(|facet| facet.has_children) && describes_keys.into_iter().any(has) {
        Kinds::OBJECT
    } else if facets.list.iter().any(|facet| is_binary(facet.node)) || has("pattern") {
        Kinds::STRING
    } else {
        Kinds::ALL
    }
}

/// Whether `schema` is a file as OpenAPI 3.1 writes it: a binary `contentMediaType` with no `contentEncoding`.
fn is_raw_content(schema: Node<'_>) -> bool {
    let is_text = |media_type: &str| media_type.contains("json") || media_type.starts_with("text/");
    schema.text("contentMediaType").is_some_and(|media_type| !is_text(media_type))
        && schema.get("contentEncoding").is_none()
}

/// The limit that a keyword sets, if it is one that is valid and applies to `kinds`.
fn bound(schema: Node<'_>, keyword: &str, value: Node<'_>, kinds: Kinds) -> Option<(Bound, Number)> {
    // Before 3.1, a bound was made exclusive by a flag beside it.
    let flagged = |flag| schema.get(flag).is_some_and(is_true);
    let (bound, applies_to) = match keyword {
        "minimum" if !flagged("exclusiveMinimum") => (Bound::Minimum, Kinds::INTEGER),
        "maximum" if !flagged("exclusiveMaximum") => (Bound::Maximum, Kinds::INTEGER),
        "minimum" | "exclusiveMinimum" => (Bound::ExclusiveMinimum, Kinds::INTEGER),
        "maximum" | "exclusiveMaximum" => (Bound::ExclusiveMaximum, Kinds::INTEGER),
        "multipleOf" => (Bound::MultipleOf, Kinds::INTEGER),
        "minLength" => (Bound::MinLength, Kinds::STRING),
        "maxLength" => (Bound::MaxLength, Kinds::STRING),
        "minItems" => (Bound::MinItems, Kinds::ARRAY),
        "maxItems" => (Bound::MaxItems, Kinds::ARRAY),
        "minProperties" => (Bound::MinProperties, Kinds::OBJECT),
        "maxProperties" => (Bound::MaxProperties, Kinds::OBJECT),
        _ => return None,
    };
    let written = value.as_number().cloned().or_else(|| value.as_str()?.trim().parse().ok())?;
    let Json::Number(limit) = without_fraction(written.into()) else { return None };
    if bound == Bound::MultipleOf && limit.as_f64()? <= 0.0 {
        return None;
    }
    let is_count = applies_to != Kinds::INTEGER;
    let limits_something = !is_count || limit.as_u64().is_some_and(|count| count > 0 || !bound.is_lower());
    (kinds.has(applies_to) && limits_something).then_some((bound, limit))
}

//! What an object allows besides its declared properties.

use super::Schemas;
use super::facets::{Facets, Nodes};
use crate::import::document::Node;
use crate::model::{KeyPattern, Rest, Shape};

impl<'d> Schemas<'_, 'd> {
    /// What any other key may hold, and the patterns that say more about some of those keys.
    pub(super) fn rest(&mut self, facets: &Facets<'d>) -> (Rest, Vec<KeyPattern>) {
        let (mut others, mut patterns) = (Nodes::new(), Vec::new());
        for node in facets.list.iter().filter(|facet| facet.has_extra_properties).map(|facet| facet.node) {
            others.extend(node.get("additionalProperties"));
            for (pattern, schema) in node.get("patternProperties").into_iter().flat_map(Node::entries) {
                patterns.push(KeyPattern { pattern: pattern.to_owned(), schema: self.import(schema) });
            }
        }
        if others.is_empty() && facets.list.iter().any(|facet| facet.has_extra_properties) {
            others.extend(facets.unevaluated("unevaluatedProperties", &["dependentSchemas"]));
        }
        if others.is_empty() && patterns.is_empty() {
            return (Rest::Unstated, patterns);
        }
        let mut members: Vec<_> = patterns.iter().map(|each| each.schema).collect();
        let has_unmatched_keys = !patterns.iter().any(|each| matches_any_key(&each.pattern));
        if has_unmatched_keys && others.iter().all(|other| other.as_bool() != Some(false)) {
            members.push(self.all_of(others));
        }
        let values = self.table.add_union(members);
        if self.table[values].shape == Shape::Never {
            return (Rest::Closed, Vec::new());
        }
        patterns.retain(|each| each.schema != values);
        (Rest::Values(values), patterns)
    }

    /// The only keys that `propertyNames` allows, if it lists them.
    pub(super) fn listed_keys(&mut self, facets: &Facets<'d>) -> Option<Vec<&'d str>> {
        let owners = facets.list.iter().filter(|facet| facet.has_extra_properties);
        let schemas: Nodes<'d> = owners.filter_map(|facet| facet.node.get("propertyNames")).collect();
        self.string_literals(&schemas).filter(|names| !names.is_empty())
    }
}

/// Whether `pattern` is one of the ways in which generators write "any key", such as `^(.*)$`.
fn matches_any_key(pattern: &str) -> bool {
    matches!(pattern.trim_start_matches(['^', '(']).trim_end_matches([')', '$']), ".*" | ".+") || pattern.is_empty()
}

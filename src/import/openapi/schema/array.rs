//! Arrays and tuples.

use super::Schemas;
use super::facets::{Facets, Nodes};
use crate::import::document::Node;
use crate::model::{Shape, Tuple};

impl<'d> Schemas<'_, 'd> {
    pub(super) fn array(&mut self, facets: &Facets<'d>) -> Shape {
        let mut positions: Vec<Nodes<'d>> = Vec::new();
        let mut rest = Nodes::new();
        for facet in facets.list.iter().filter(|facet| facet.has_children) {
            let (prefix, items) = match (facet.node.get("prefixItems"), facet.node.get("items")) {
                // Before JSON Schema 2020-12, a list in `items` was a tuple. Authors who list only one schema nearly
                // always mean an array.
                (None, Some(list)) if list.is_array() && list.items().len() <= 1 => (None, list.items().next()),
                (None, Some(list)) if list.is_array() => (Some(list), facet.node.get("additionalItems")),
                both => both,
            };
            for (at, item) in prefix.into_iter().flat_map(Node::items).enumerate() {
                positions.resize(positions.len().max(at + 1), Nodes::new());
                positions[at].push(item);
            }
            rest.extend(items);
        }
        if rest.is_empty() {
            rest.extend(facets.unevaluated("unevaluatedItems", &["contains"]));
        }
        let rest = self.all_of(rest);
        if positions.is_empty() {
            return Shape::Array(rest);
        }
        let counts = |keyword| {
            let count = move |node: Node<'d>| usize::try_from(node.get(keyword)?.as_number()?.as_u64()?).ok();
            facets.list.iter().filter_map(move |facet| count(facet.node))
        };
        let most = counts("maxItems").min().unwrap_or(usize::MAX);
        positions.truncate(most);
        Shape::Tuple(Tuple {
            required: counts("minItems").max().unwrap_or(0).min(positions.len()),
            rest: Some(rest).filter(|&rest| most > positions.len() && self.table[rest].shape != Shape::Never),
            items: positions.into_iter().map(|nodes| self.all_of(nodes)).collect(),
        })
    }
}

//! `oneOf` and `anyOf`. The keywords beside a union are carried into each of its alternatives.

use super::facets::{Facets, Reach};
use super::{Conjunction, Schemas};
use crate::import::document::Node;
use crate::import::openapi::reader::reference;
use crate::model::{SchemaId, Shape};

/// The alternatives of unions in one `allOf` multiply. Beyond this many combinations, further unions are ignored.
const MAX_COMBINATIONS: usize = 256;

impl<'d> Schemas<'_, 'd> {
    /// The `oneOf` and `anyOf` lists from which no alternative has been chosen yet.
    pub(super) fn open_unions(&self, all: &Conjunction<'d>, facets: &Facets<'d>) -> Vec<Node<'d>> {
        let mut open = Vec::new();
        for (at, owner) in facets.list.iter().enumerate().filter(|(_, facet)| facet.union) {
            // If a parent's union lists the child that we are importing, that child is the chosen alternative.
            let is_chosen = |alternative: Node<'d>| {
                let target = reference(alternative).and_then(|text| self.reader.target(text).ok());
                target
                    .is_some_and(|it| facets.list[at + 1..].iter().any(|child| child.node.identity() == it.identity()))
            };
            let lists = [owner.node.get("oneOf"), owner.node.get("anyOf")].into_iter().flatten();
            let unsettled = lists.filter(|list| list.items().len() > 0 && !all.settled.contains(&list.identity()));
            open.extend(unsettled.filter(|list| !list.items().any(is_chosen)));
        }
        open
    }

    /// Imports each alternative of `all`, or returns `None` if it is not a union.
    pub(super) fn alternatives(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Option<Vec<SchemaId>> {
        let Some(&list) = self.open_unions(all, facets).first() else { return self.subtypes(all, facets) };
        let combinations = all.one_of.unwrap_or(1) * list.items().len();
        if all.one_of.is_some_and(|so_far| so_far > 1) && combinations > MAX_COMBINATIONS {
            self.reader.warn("too many unions apply together here, so this one is left unchecked", list);
            return None;
        }
        let is_alone = facets.list.len() == 1;
        let says_nothing_else = is_alone && facets.is_only_a_union();
        let mut settled = all.settled.clone();
        settled.push(list.identity());
        let mut members = Vec::new();
        for alternative in list.items() {
            let nodes = all.nodes.iter().copied().chain([alternative]).collect();
            let joined = Conjunction { nodes, settled: settled.clone(), one_of: Some(combinations) };
            let member = (!says_nothing_else).then(|| self.conjunction(&joined));
            // If an alternative contradicts the `type` next to the union, trust the alternative.
            let member = member.filter(|&member| !is_alone || self.table[member].shape != Shape::Never);
            members.push(member.unwrap_or_else(|| self.import(alternative)));
        }
        if all.one_of.is_none() && members.iter().all(|&member| self.table[member].shape == Shape::Never) {
            self.reader.warn("no alternative here fits the rest of its schema, so the union is ignored", list);
            return None;
        }
        if facets.dangling.is_some() {
            let unknown = self.unknown(facets);
            members.push(self.table.add(unknown));
        }
        Some(members)
    }

    /// For an object whose only union lists sets of `required` properties, returns the object without the union, and
    /// those sets.
    pub fn import_without_choices(&mut self, node: Node<'d>) -> Option<(SchemaId, Vec<Vec<&'d str>>)> {
        let mut all = Conjunction::of(node);
        let facets = self.gather(&all.nodes, Reach::Whole);
        let [list] = self.open_unions(&all, &facets)[..] else { return None };
        let choice = |alternative: Node<'d>| {
            let only_requires = |(key, _): (&str, _)| matches!(key, "required" | "type" | "title" | "description");
            let required = alternative.get("required").filter(|_| alternative.entries().all(only_requires))?;
            Some(required.items().filter_map(Node::as_str).collect())
        };
        let choices = list.items().map(choice).collect::<Option<_>>()?;
        all.settled.push(list.identity());
        Some((self.conjunction(&all), choices))
    }
}

impl Facets<'_> {
    fn is_only_a_union(&self) -> bool {
        let is_keyword = |key: &str| matches!(key, "type" | "discriminator" | "oneOf" | "anyOf");
        let keywords = |node: Node<'_>| node.entries().filter(|(key, _)| is_keyword(key)).count();
        self.list.iter().all(|facet| !facet.is_structural() && keywords(facet.node) == 1)
    }
}

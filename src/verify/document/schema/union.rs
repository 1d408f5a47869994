//! `oneOf` and `anyOf`: each alternative is read together with what stands beside the union.

use super::parts::{CIRCULAR, Part, Parts};
use super::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::shape::{Atom, Id};

/// Unions that apply together are multiplied out only this far, as the manual says.
const MAX_COMBINATIONS: usize = 256;

/// The alternatives that have been chosen so far.
#[derive(Clone, Default)]
struct Choices<'d> {
    nodes: Vec<Node<'d>>,
    /// The identities of the lists that they were chosen from.
    lists: Vec<usize>,
    /// The product of those lists' lengths.
    combinations: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Survey {
    /// A union is among its own alternatives.
    pub is_circular: bool,
    /// An alternative is `readOnly` or `writeOnly`.
    pub is_one_way: bool,
}

/// The shape for some choices, unless they contradict each other.
struct Outcome {
    shape: Option<Id>,
    /// Whether any choice within them was contradictory.
    is_partial: bool,
}

impl<'d> Schemas<'_, 'd> {
    pub(super) fn alternatives(&mut self, nodes: &[Node<'d>], parts: &Parts<'d>, role: Role) -> Id {
        if parts.unclear.is_none() && !parts.any(|has| has.union) {
            return self.value(parts, role).unwrap_or_else(|| self.overridden(parts, role));
        }
        if self.survey(parts).is_circular {
            return self.skip(CIRCULAR, nodes[0]);
        }
        let choices = Choices { nodes: nodes.to_vec(), lists: Vec::new(), combinations: 1 };
        match self.choose(&choices, parts, role).shape {
            Some(shape) => shape,
            None => self.skip("a union that contradicts the rest of its schema", nodes[0]),
        }
    }

    fn choose(&mut self, choices: &Choices<'d>, parts: &Parts<'d>, role: Role) -> Outcome {
        let whole = |shape| Outcome { shape: Some(shape), is_partial: false };
        if let Some((why, node)) = parts.unclear {
            return whole(self.skip(why, node));
        }
        let open = self.open_unions(choices, parts);
        let Some(&list) = open.first() else {
            let shape = self.value(parts, role);
            return Outcome { shape, is_partial: shape.is_none() };
        };
        let says_nothing = |part: &Part<'d>| part.kinds.is_none() && !part.is_structural();
        if open.len() == 1 && choices.lists.is_empty() && parts.list.iter().all(says_nothing) {
            return whole(self.plain_union(list, parts, role));
        }
        let combinations = choices.combinations * list.items().len();
        if choices.combinations > 1 && combinations > MAX_COMBINATIONS {
            return whole(self.skip("too many combinations", list));
        }
        let (mut members, mut is_possible, mut is_partial) = (Vec::new(), false, false);
        for alternative in list.items() {
            let mut further = Choices { combinations, ..choices.clone() };
            further.nodes.push(alternative);
            further.lists.push(list.identity());
            let outcome = self.choose(&further, &Parts::of(self.tree, &further.nodes), role);
            members.extend(outcome.shape);
            is_possible |= outcome.shape.is_some();
            is_partial |= outcome.is_partial;
            // An alternative that contradicts the `type` beside the union may be what the author meant.
            if outcome.is_partial {
                let alone = self.read(&[alternative], role);
                members.push(self.shapes.permitted(alone));
            }
        }
        Outcome { shape: is_possible.then(|| self.shapes.union(members)), is_partial }
    }

    /// A union with nothing beside it that could change its alternatives.
    fn plain_union(&mut self, list: Node<'d>, parts: &Parts<'d>, role: Role) -> Id {
        if list.items().all(|alternative| Parts::of(self.tree, &[alternative]).any(|has| has.never)) {
            return self.skip("a union that contradicts the rest of its schema", list);
        }
        let mut members: Vec<_> = list.items().map(|alternative| self.read(&[alternative], role)).collect();
        if parts.any(|has| has.nullable) {
            let null = self.shapes.atom(Atom::Null);
            members.push(self.shapes.permitted(null));
        }
        let union = self.shapes.union(members);
        self.limited(union, parts, role)
    }

    /// The lists from which no alternative has been chosen. A schema that extends the owner of a list, and is in that
    /// list, is itself the choice.
    fn open_unions(&self, choices: &Choices<'d>, parts: &Parts<'d>) -> Vec<Node<'d>> {
        let mut open = Vec::new();
        for (at, owner) in parts.list.iter().enumerate().filter(|(_, part)| part.has.union) {
            let is_subtype = |alternative| self.tree.target(alternative).and_then(|it| parts.position(it)) > Some(at);
            let is_open = |list: &Node<'d>| !choices.lists.contains(&list.identity()) && !list.items().any(is_subtype);
            open.extend(lists(owner.node).filter(is_open));
        }
        open
    }

    /// What is true of any alternative of `parts`, however nested.
    pub(super) fn survey(&mut self, parts: &Parts<'d>) -> Survey {
        let mut all = Survey::default();
        for list in self.open_unions(&Choices::default(), parts) {
            let survey = self.survey_list(list);
            all = Survey {
                is_circular: all.is_circular || survey.is_circular,
                is_one_way: all.is_one_way || survey.is_one_way,
            };
        }
        all
    }

    fn survey_list(&mut self, list: Node<'d>) -> Survey {
        if let Some(&known) = self.surveys.get(&list.identity()) {
            return known;
        }
        // This is the answer if the list is met again among its own alternatives.
        self.surveys.insert(list.identity(), Survey { is_circular: true, is_one_way: true });
        let mut all = Survey::default();
        for alternative in list.items() {
            let parts = Parts::of(self.tree, &[alternative]);
            let inner = self.survey(&parts);
            all.is_circular |= inner.is_circular;
            all.is_one_way |= inner.is_one_way || parts.any(|has| has.read_only || has.write_only);
        }
        self.surveys.insert(list.identity(), all);
        all
    }

    /// The object at `node` without its union, if that union only says which fields are required together. The fields
    /// of such a body become arguments.
    pub fn without_required_sets(&mut self, node: Node<'d>, role: Role) -> Option<Id> {
        let parts = Parts::of(self.tree, &[node]);
        let [list] = self.open_unions(&Choices::default(), &parts)[..] else { return None };
        let only_requires = |(keyword, _): (&str, _)| matches!(keyword, "required" | "type" | "title" | "description");
        let is_set =
            |alternative: Node<'d>| alternative.get("required").is_some() && alternative.entries().all(only_requires);
        (parts.unclear.is_none() && list.items().all(is_set)).then(|| self.value(&parts, role))?
    }
}

/// The `oneOf` and the `anyOf` of `schema`.
pub fn lists(schema: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    [schema.get("oneOf"), schema.get("anyOf")].into_iter().flatten().filter(|list| list.items().len() > 0)
}

//! What is amiss in a document, although its intent is plain enough to follow.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::base::error::{Place, Problem};
use crate::import::document::{Locator, Node};

/// For each kind of flaw, its first place and all its places.
#[derive(Default)]
pub struct Flaws<'d>(IndexMap<&'static str, (Node<'d>, FxHashSet<usize>)>);

impl<'d> Flaws<'d> {
    pub fn add(&mut self, flaw: &'static str, node: Node<'d>) {
        self.places(flaw, node).insert(node.identity());
    }

    pub fn absorb(&mut self, other: Self) {
        for (flaw, (first, all)) in other.0 {
            self.places(flaw, first).extend(all);
        }
    }

    /// One warning for each kind of flaw, at its first place.
    pub fn warnings(&self, locator: &Locator<'d>) -> Vec<Problem> {
        let firsts: Vec<_> = self.0.values().map(|(first, _)| *first).collect();
        let warning = |((flaw, (_, all)), place): ((&&str, &(_, FxHashSet<_>)), Option<Place>)| {
            let count = if all.len() > 1 { format!(" ({} places)", all.len()) } else { String::new() };
            Problem::new(format!("{flaw}{count}")).at(place)
        };
        self.0.iter().zip(locator.places(&firsts)).map(warning).collect()
    }

    fn places(&mut self, flaw: &'static str, first: Node<'d>) -> &mut FxHashSet<usize> {
        &mut self.0.entry(flaw).or_insert_with(|| (first, FxHashSet::default())).1
    }
}

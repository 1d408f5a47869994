//! Collects warnings about mistakes in a document that import can work around.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::base::error::{Place, Problem};
use crate::import::document::{Locator, Node};

/// For each message, the first node that it applies to and the identities of all of them.
#[derive(Default)]
pub struct Warnings<'d>(IndexMap<&'static str, (Node<'d>, FxHashSet<usize>)>);

impl<'d> Warnings<'d> {
    pub fn add(&mut self, message: &'static str, node: Node<'d>) {
        let (_, places) = self.0.entry(message).or_insert_with(|| (node, FxHashSet::default()));
        places.insert(node.identity());
    }

    /// Returns one warning for each message, at its first place and with a count of the places.
    pub fn to_problems(&self, locator: &Locator<'d>) -> Vec<Problem> {
        let firsts: Vec<_> = self.0.values().map(|(first, _)| *first).collect();
        let warning = |((message, (_, all)), place): ((&&str, &(_, FxHashSet<_>)), Option<Place>)| {
            let count = if all.len() > 1 { format!(" ({} places)", all.len()) } else { String::new() };
            Problem::new(format!("{message}{count}")).at(place)
        };
        self.0.iter().zip(locator.places(&firsts)).map(warning).collect()
    }
}

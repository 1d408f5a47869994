//! The allowed operations with which a task tends to start or end, whatever its words.

use rustc_hash::FxHashMap;

use super::action::{Action, Kind};
use super::profile;
use crate::import::openapi::naming;
use crate::model::{Api, Operation};

/// Indexes into the API's operations.
pub struct Lookups {
    /// The operations that find things by words.
    pub searches: Vec<usize>,
    /// The operations that tell who the caller is.
    pub identities: Vec<usize>,
    /// The operations such as `GET /books/{id}`, keyed by their source and by what they read, in the singular.
    records: FxHashMap<(String, String), usize>,
}

impl Lookups {
    pub fn new(api: &Api, actions: &[Action], allowed: &[bool]) -> Self {
        let those = |keeps: fn(&Action) -> bool| -> Vec<usize> {
            (0..actions.len()).filter(|&at| allowed[at] && keeps(&actions[at])).collect()
        };
        let mut reads = those(|action| action.kind == Kind::Get && action.is_of_one);
        // Of several for one kind of record, the one with the shortest path comes last and stays.
        reads.sort_by_cached_key(|&at| std::cmp::Reverse(profile::segments(&api.operations[at].route.path).count()));
        let keyed = |at: usize| (key(&api.operations[at], profile::resource(&api.operations[at])), at);
        Self {
            searches: those(|action| action.is_search),
            identities: those(|action| action.is_identity),
            records: reads.into_iter().map(keyed).collect(),
        }
    }

    /// The operation that reads the whole record of the last thing in `operation`'s path that has one.
    pub fn record(&self, operation: &Operation) -> Option<usize> {
        profile::nouns(operation).rev().find_map(|noun| self.records.get(&key(operation, noun))).copied()
    }
}

fn key(operation: &Operation, noun: &str) -> (String, String) {
    (operation.source.clone(), naming::singular(noun))
}

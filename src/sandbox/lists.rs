//! Finds the lists of which a script awaited one page and left the rest, so that its answer can say so.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde_json::value::RawValue;

use super::protocol::CallId;
use crate::gateway::{NextPage, Odds, Reply};
use crate::model::Operation;

/// A script that leaves many lists unread needs to hear of only a few.
const MAX_NOTES: usize = 5;

/// A hash of each argument, by its key. The values themselves may be large.
type Fingerprints = BTreeMap<String, u64>;

#[derive(Default)]
pub struct Lists<'a> {
    pages: IndexMap<CallId, Page<'a>>,
}

struct Page<'a> {
    operation: &'a Operation,
    args: Fingerprints,
    /// What follows it. It is unknown until a successful reply has come.
    rest: Option<Rest>,
    /// The script iterated over it, and so stopped where it meant to.
    is_iterated: bool,
}

enum Rest {
    Nothing,
    More { note: String, is_certain: bool, changed: Fingerprints },
}

impl<'a> Lists<'a> {
    pub fn called(&mut self, id: CallId, operation: &'a Operation, args: &str) {
        if operation.route.read || operation.route.items.is_some() {
            let mut args = fingerprints(args);
            // A script's own keys could be of any size.
            args.retain(|key, _| operation.arg(key).is_some());
            self.pages.insert(id, Page { operation, args, rest: None, is_iterated: false });
        }
    }

    pub fn followed(&mut self, id: CallId, earlier: CallId) {
        if let Some(page) = self.pages.get(&earlier) {
            self.pages.insert(id, Page { args: page.args.clone(), rest: None, is_iterated: true, ..*page });
        }
    }

    pub fn replied(&mut self, id: CallId, reply: &Reply) {
        let Some(page) = self.pages.get_mut(&id) else { return };
        page.rest = Some(match &reply.next {
            None => Rest::Nothing,
            Some(Ok(next)) => rest_of(page.operation, next),
            Some(Err(reason)) => {
                Rest::More { note: format!("{reason}."), is_certain: true, changed: Fingerprints::new() }
            }
        });
    }

    pub fn iterated(&mut self, ids: &[CallId]) {
        for id in ids {
            self.pages.entry(*id).and_modify(|page| page.is_iterated = true);
        }
    }

    /// One note for each operation that has pages which the script did not go on to fetch.
    pub fn notes(&self) -> Vec<String> {
        let mut by_call: IndexMap<&str, Vec<&Page>> = IndexMap::new();
        for page in self.pages.values() {
            by_call.entry(&page.operation.route.call).or_default().push(page);
        }
        by_call.values().filter_map(|pages| note_on(pages)).take(MAX_NOTES).map(str::to_owned).collect()
    }
}

fn rest_of(operation: &Operation, next: &NextPage) -> Rest {
    let Some(more) = next.outlook.describe(&operation.route.call) else { return Rest::Nothing };
    let note = match &next.changed_arguments {
        _ if operation.route.items.is_some() => format!("{more} `await` gave one: use `.all()` or `for await`."),
        Some(changed) => format!("{more} For the next, call it again with {changed}"),
        None => format!("{more} No argument asks for them."),
    };
    let changed = next.changed_arguments.as_deref().map(fingerprints).unwrap_or_default();
    Rest::More { note, is_certain: next.outlook.odds == Odds::Certain, changed }
}

/// The note on the first list, among the pages of one operation, that the script did not read to its end.
fn note_on<'p>(pages: &[&'p Page]) -> Option<&'p str> {
    let operation = pages.first()?.operation;
    let mut paging_keys: HashSet<&str> = operation.narrowing_keys().collect();
    paging_keys.extend(operation.ways().iter().filter_map(|way| way.arg.first()).map(String::as_str));
    for page in pages {
        if let Some(Rest::More { changed, .. }) = &page.rest {
            paging_keys.extend(changed.keys().map(String::as_str));
        }
    }

    // Calls that differ only in their paging arguments are pages of one list.
    let mut lists: IndexMap<Vec<_>, Vec<&Page>> = IndexMap::new();
    for page in pages {
        let filters = page.args.iter().filter(|(key, _)| !paging_keys.contains(key.as_str()));
        lists.entry(filters.collect()).or_default().push(page);
    }
    lists.values().filter(|list| !is_finished(list)).find_map(|list| {
        list.iter().rev().find_map(|page| match &page.rest {
            Some(Rest::More { note, .. }) if !page.is_iterated => Some(note.as_str()),
            _ => None,
        })
    })
}

/// Whether a script reached a list's end. If it turned pages by hand, one with no promise of more counts as the end.
fn is_finished(list: &[&Page]) -> bool {
    let is_by_hand = list.iter().map(|page| &page.args).collect::<HashSet<_>>().len() > 1;
    list.iter().any(|page| match &page.rest {
        Some(Rest::Nothing) => true,
        Some(Rest::More { is_certain, .. }) => is_by_hand && !is_certain,
        None => false,
    })
}

fn fingerprints(args: &str) -> Fingerprints {
    let args: BTreeMap<String, &RawValue> = serde_json::from_str(args).unwrap_or_default();
    args.into_iter()
        .filter(|(_, value)| value.get() != "null")
        .map(|(key, value)| (key, FxBuildHasher.hash_one(value.get())))
        .collect()
}

//! Builds a tree in the arena. The JSON and YAML parsers share this code.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Arena;
use super::limits::{self, LimitError};
use super::tree::Value;

/// What the parsers record besides the trees.
#[derive(Default)]
pub struct Notes<'d> {
    pub values: usize,
    /// Keys that appeared twice in one object with different values.
    pub repeated_keys: Vec<&'d str>,
    /// The source text of YAML numbers that may print differently (`1.10`, `007`), by the number's address.
    pub spellings: FxHashMap<usize, &'d str>,
}

/// Collects the members of unfinished arrays and objects on two stacks, and copies each to the arena when it closes.
pub struct Builder<'d> {
    pub arena: &'d Arena,
    pub items: Vec<Value<'d>>,
    pub entries: Vec<(&'d str, Value<'d>)>,
    pub depth: usize,
    /// The greatest depth so far.
    pub deepest: usize,
    most_values: usize,
    pub notes: Notes<'d>,
}

impl<'d> Builder<'d> {
    /// `values_elsewhere` counts the values in the document's other files, because the limit covers all files together.
    pub fn new(arena: &'d Arena, values_elsewhere: usize) -> Self {
        let (items, entries, notes) = Default::default();
        Self { arena, items, entries, depth: 0, deepest: 0, most_values: limits::VALUES - values_elsewhere, notes }
    }

    pub fn count_value(&mut self) -> Result<(), LimitError> {
        self.notes.values += 1;
        if self.notes.values > self.most_values { Err(LimitError::Values) } else { Ok(()) }
    }

    pub fn descend(&mut self) -> Result<(), LimitError> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > limits::DEPTH { Err(LimitError::Depth) } else { Ok(()) }
    }

    pub fn text(&self, text: Cow<'d, str>) -> &'d str {
        match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.alloc_str(&text),
        }
    }

    pub fn number(&self, number: impl Into<serde_json::Number>) -> Value<'d> {
        Value::Number(self.arena.alloc(number.into()))
    }

    /// Closes the array whose first item is `items[start]`.
    pub fn array(&mut self, start: usize) -> Value<'d> {
        let items = self.arena.alloc_slice_copy(&self.items[start..]);
        self.items.truncate(start);
        self.depth -= 1;
        Value::Array(items)
    }

    /// Closes the object whose first entry is `entries[start]`.
    pub fn object(&mut self, start: usize) -> Value<'d> {
        if repeats_a_key(&self.entries[start..]) {
            self.keep_last_values(start);
        }
        let entries = self.arena.alloc_slice_copy(&self.entries[start..]);
        self.entries.truncate(start);
        self.depth -= 1;
        Value::Object(entries)
    }

    fn keep_last_values(&mut self, start: usize) {
        let mut kept = IndexMap::with_hasher(FxBuildHasher);
        for (key, value) in self.entries.drain(start..) {
            if kept.insert(key, (key, value)).is_some_and(|(_, earlier)| earlier != value) {
                self.notes.repeated_keys.push(key);
            }
        }
        self.entries.extend(kept.into_values());
    }
}

fn repeats_a_key(entries: &[(&str, Value<'_>)]) -> bool {
    // Most objects have so few keys that comparing every pair is quicker than hashing them.
    if entries.len() <= 12 {
        return (1..entries.len()).any(|at| entries[..at].iter().any(|(key, _)| *key == entries[at].0));
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(entries.len(), FxBuildHasher);
    !entries.iter().all(|(key, _)| seen.insert(*key))
}

impl Notes<'_> {
    /// Appends the notes of a file that was parsed later.
    pub fn absorb(&mut self, later: Self) {
        self.values += later.values;
        self.repeated_keys.extend(later.repeated_keys);
        self.spellings.extend(later.spellings);
    }
}

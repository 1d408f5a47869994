//! Putting a tree together in the arena, for the JSON and YAML parsers alike.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Arena;
use super::limits::{self, Excess};
use super::tree::Value;

/// Up to this many keys, comparing each with the others is quicker than hashing them.
pub const FEW_KEYS: usize = 16;

/// A shorter text is parsed before another thread could be of help.
pub const LARGE_FILE_BYTES: usize = 1 << 18;

/// With what its allocators add, a megabyte.
const ARENA_BYTES: usize = (1 << 20) - (16 << 10);
const NEARLY_FULL_BYTES: usize = 16 << 10;
/// About as many as fill such an arena.
const LARGE_FILE_VALUES: usize = 20_000;

/// What parsing learns beside the trees.
#[derive(Default)]
pub struct Notes<'d> {
    pub values: usize,
    /// Keys whose value displaced a different one.
    pub repeated_keys: Vec<&'d str>,
    /// Numbers that do not print as they were written, by their address.
    pub spellings: FxHashMap<usize, &'d str>,
}

/// The members of all open collections share two stacks, so each collection is one allocation of its exact size.
pub struct Builder<'d> {
    pub arena: &'d Arena,
    pub items: Vec<Value<'d>>,
    pub entries: Vec<(&'d str, Value<'d>)>,
    pub depth: usize,
    /// The greatest depth so far.
    pub deepest: usize,
    pub most_values: usize,
    pub notes: Notes<'d>,
}

impl<'d> Builder<'d> {
    /// `values_elsewhere` is how many the document's other files hold.
    pub fn new(arena: &'d Arena, values_elsewhere: usize) -> Self {
        let (items, entries, notes) = Default::default();
        Self { arena, items, entries, depth: 0, deepest: 0, most_values: limits::VALUES - values_elsewhere, notes }
    }

    #[inline]
    pub fn count_value(&mut self) -> Result<(), Excess> {
        self.notes.values += 1;
        if self.notes.values > self.most_values { Err(Excess::Values) } else { Ok(()) }
    }

    #[inline]
    pub fn descend(&mut self) -> Result<(), Excess> {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        if self.depth > limits::DEPTH { Err(Excess::Depth) } else { Ok(()) }
    }

    pub fn text(&self, text: Cow<'d, str>) -> &'d str {
        match text {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.values.alloc_str(&text),
        }
    }

    pub fn number(&self, number: impl Into<serde_json::Number>) -> Value<'d> {
        Value::Number(self.arena.values.alloc(number.into()))
    }

    /// Closes the array whose first item is `items[start]`.
    pub fn array(&mut self, start: usize) -> Value<'d> {
        let items = self.arena.values.alloc_slice_copy(&self.items[start..]);
        self.items.truncate(start);
        self.ascend();
        Value::Array(items)
    }

    /// Closes the object whose first entry is `entries[start]`.
    pub fn object(&mut self, start: usize) -> Value<'d> {
        if repeats_a_key(&self.entries[start..]) {
            self.keep_last_values(start);
        }
        let entries = self.arena.values.alloc_slice_copy(&self.entries[start..]);
        self.entries.truncate(start);
        self.ascend();
        Value::Object(entries)
    }

    /// An arena that fills up doubles, and leaves much of its memory unused. In a large file, another follows it instead.
    #[inline]
    fn ascend(&mut self) {
        self.depth -= 1;
        if self.notes.values > LARGE_FILE_VALUES && self.arena.values.chunk_capacity() < NEARLY_FULL_BYTES {
            self.arena = self.arena.child(ARENA_BYTES);
        }
    }

    #[cold]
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
    if entries.len() <= FEW_KEYS {
        return (1..entries.len()).any(|at| entries[..at].iter().any(|(key, _)| *key == entries[at].0));
    }
    let mut seen = FxHashSet::with_capacity_and_hasher(entries.len(), FxBuildHasher);
    !entries.iter().all(|(key, _)| seen.insert(*key))
}

impl Notes<'_> {
    /// Takes in the notes of a text that comes after ours.
    pub fn absorb(&mut self, later: Self) {
        self.values += later.values;
        self.repeated_keys.extend(later.repeated_keys);
        self.spellings.extend(later.spellings);
    }
}

//! Putting a tree together in the arena, for the JSON and YAML parsers alike.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Arena;
use super::limits::{self, Excess};
use super::tree::Value;

/// Up to this many keys, comparing each with the others is quicker than hashing them.
pub const FEW_KEYS: usize = 16;

/// With what its allocators add, a megabyte.
const ARENA_BYTES: usize = (1 << 20) - (16 << 10);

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
    pub notes: Notes<'d>,
}

impl<'d> Builder<'d> {
    /// `values` is how many the document's other files hold.
    pub fn new(arena: &'d Arena, values: usize) -> Self {
        Self {
            arena,
            items: Vec::new(),
            entries: Vec::new(),
            depth: 0,
            deepest: 0,
            notes: Notes { values, ..Notes::default() },
        }
    }

    #[inline]
    pub fn count_value(&mut self) -> Result<(), Excess> {
        self.notes.values += 1;
        if self.notes.values > limits::VALUES { Err(Excess::Values) } else { Ok(()) }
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

    /// An arena that filled up would double, and leave much of its memory unused. Another follows it instead.
    #[inline]
    fn ascend(&mut self) {
        self.depth -= 1;
        if self.arena.values.chunk_capacity() < ARENA_BYTES / 64
            && self.arena.values.allocated_bytes() > ARENA_BYTES / 8
        {
            self.arena = self.arena.lend(ARENA_BYTES);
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
    /// Takes in the notes of a file that was parsed after ours.
    pub fn absorb(&mut self, later: Self) {
        self.values = later.values;
        self.repeated_keys.extend(later.repeated_keys);
        self.spellings.extend(later.spellings);
    }
}

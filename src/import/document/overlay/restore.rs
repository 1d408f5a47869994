//! Converts an edited document back into a tree. Its strings are again slices of the files that they came from, so that
//! messages can still point at the source.

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value as Json;

use crate::import::document::Arena;
use crate::import::document::tree::Value;

pub fn collect_strings<'d>(value: Value<'d>, strings: &mut FxHashSet<&'d str>) {
    if let Value::String(text) = value {
        strings.insert(text);
    }
    for &item in value.items() {
        collect_strings(item, strings);
    }
    for &(key, member) in value.entries() {
        strings.insert(key);
        collect_strings(member, strings);
    }
}

pub struct Restorer<'d> {
    pub arena: &'d Arena,
    pub overlay_strings: FxHashSet<&'d str>,
}

impl<'d> Restorer<'d> {
    /// Converts `edited`, reusing strings from `original`, the value that was at the same position before the overlays.
    pub fn value(&self, edited: &Json, original: Value<'d>) -> Value<'d> {
        match (edited, original) {
            (Json::Null, _) => Value::Null,
            (Json::Bool(flag), _) => Value::Bool(*flag),
            (Json::Number(number), Value::Number(before)) if number == before => original,
            (Json::Number(number), _) => Value::Number(self.arena.alloc(number.clone())),
            (Json::String(text), Value::String(before)) if text == before => original,
            (Json::String(text), _) => Value::String(self.new_text(text)),
            (Json::Array(items), _) => self.array(items, original.items()),
            (Json::Object(entries), _) => {
                let before: FxHashMap<_, _> = original.entries().iter().copied().collect();
                let entry = |(key, member): (&String, _)| match before.get_key_value(key.as_str()) {
                    Some((key, original)) => (*key, self.value(member, *original)),
                    None => (self.new_text(key), self.value(member, Value::Null)),
                };
                Value::Object(self.arena.alloc_slice_fill_iter(entries.iter().map(entry)))
            }
        }
    }

    /// Pairs each item with its original. Overlays keep the order of items, so the original is the next one, or a later
    /// one if items were removed.
    fn array(&self, items: &[Json], mut originals: &[Value<'d>]) -> Value<'d> {
        const FURTHEST_MOVE: usize = 32;
        let mut removed = originals.len().saturating_sub(items.len());
        let item = |item: &Json| {
            let mut near = originals.iter().take(if removed == 0 { 0 } else { removed.min(FURTHEST_MOVE) + 1 });
            let moved = near.position(|original| original.to_json() == *item).unwrap_or(0);
            let original = originals.get(moved).copied().unwrap_or(Value::Null);
            originals = originals.get(moved + 1..).unwrap_or_default();
            removed -= moved;
            self.value(item, original)
        };
        Value::Array(self.arena.alloc_slice_fill_iter(items.iter().map(item)))
    }

    fn new_text(&self, text: &str) -> &'d str {
        self.overlay_strings.get(text).copied().unwrap_or_else(|| self.arena.alloc_str(text))
    }
}

//! Shortens JSON to a budget. What is left is valid JSON, and no value in it is altered, save strings that end in `…`.

use indexmap::IndexMap;
use serde_json::value::RawValue;

pub use crate::base::prose::shortened as text;

/// A member that would get less room than this says too little to keep.
const LEAST_SHARE: usize = 48;
/// Each level is scanned once more, so below this one a value that does not fit is emptied.
const MAX_DEPTH: usize = 16;
const MAX_NOTES: usize = 5;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Cut {
    pub json: String,
    /// What is missing, a phrase each. Empty when nothing is.
    pub notes: Vec<String>,
}

/// Fits valid JSON into `budget` bytes, which must hold a number. Lists keep their first items, and an object's
/// large members share the room that its small ones leave.
pub fn json(text: &str, budget: usize) -> Cut {
    if text.len() <= budget {
        return Cut { json: text.to_owned(), notes: Vec::new() };
    }
    let mut cut = Cut::default();
    cut.value(&compact(text), budget, &Path::default());
    if cut.notes.len() > MAX_NOTES {
        let others = cut.notes.split_off(MAX_NOTES - 1).len();
        cut.notes.push(format!("{others} more values are cut"));
    }
    cut
}

#[derive(Default)]
struct Path {
    text: String,
    depth: usize,
}

impl Path {
    fn then(&self, step: &str) -> Self {
        Self { text: format!("{}{}", self.text, text(step, 40)), depth: self.depth + 1 }
    }
}

impl Cut {
    fn value(&mut self, json: &str, budget: usize, path: &Path) {
        match json.as_bytes().first() {
            _ if json.len() <= budget => self.json.push_str(json),
            Some(b'"') => self.string(json, budget, path),
            Some(b'[') => self.array(json, budget, path),
            Some(b'{') => self.object(json, budget, path),
            _ => self.omit(json, path),
        }
    }

    fn omit(&mut self, json: &str, path: &Path) {
        self.json.push_str("null");
        self.note(path, 0, json.len(), "bytes");
    }

    fn string(&mut self, json: &str, budget: usize, path: &Path) {
        // Stepping back finds a place that is inside neither a character nor an escape.
        let most = budget.saturating_sub("…\"".len());
        let start = |end: usize| serde_json::from_str::<String>(&format!("{}\"", json.get(..end)?)).ok();
        let kept = (most.saturating_sub(12)..=most).rev().find_map(start).unwrap_or_default();
        self.json.push_str(&quoted(&format!("{kept}…")));
        self.note(path, kept.len(), json.len() - 2, "bytes");
    }

    fn array(&mut self, json: &str, budget: usize, path: &Path) {
        let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
        let whole = how_many_fit(items.iter().map(|item| item.get().len() + 1), budget.saturating_sub(1));
        let kept =
            if whole == 0 && budget >= LEAST_SHARE && path.depth < MAX_DEPTH { items.len().min(1) } else { whole };
        self.note(path, kept, items.len(), "items");
        self.json.push('[');
        for (at, item) in items[..kept].iter().enumerate() {
            self.json.push_str(if at == 0 { "" } else { "," });
            self.value(item.get(), budget - 2, &path.then("[0]"));
        }
        self.json.push(']');
    }

    fn object(&mut self, json: &str, budget: usize, path: &Path) {
        let Ok(members) = serde_json::from_str::<IndexMap<String, &RawValue>>(json) else {
            return self.omit(json, path);
        };
        let least = members.iter().map(|(key, value)| quoted(key).len() + 2 + value.get().len().min(LEAST_SHARE));
        let kept = if path.depth < MAX_DEPTH { how_many_fit(least, budget.saturating_sub(1)) } else { 0 };
        self.note(path, kept, members.len(), "keys");

        let members = &members[..kept];
        let room = budget.saturating_sub(1 + members.keys().map(|key| quoted(key).len() + 2).sum::<usize>());
        let share = fair_share(members.values().map(|value| value.get().len()).collect(), room);
        self.json.push('{');
        for (at, (key, value)) in members.iter().enumerate() {
            self.json.extend([if at == 0 { "" } else { "," }, &quoted(key), ":"]);
            self.value(value.get(), share, &path.then(&format!(".{key}")));
        }
        self.json.push('}');
    }

    fn note(&mut self, path: &Path, kept: usize, of: usize, what: &str) {
        if kept < of {
            let place = path.text.strip_prefix('.').unwrap_or(&path.text);
            let place = if place.is_empty() { "the result".to_owned() } else { format!("`{}`", text(place, 120)) };
            self.notes.push(format!("{place} shows the first {kept} of {of} {what}"));
        }
    }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn how_many_fit(sizes: impl Iterator<Item = usize>, room: usize) -> usize {
    sizes.scan(room, |left, size| left.checked_sub(size).map(|rest| *left = rest)).count()
}

/// The largest cap on each size under which they all fit in `room`.
fn fair_share(mut sizes: Vec<usize>, mut room: usize) -> usize {
    sizes.sort_unstable();
    for (at, size) in sizes.iter().enumerate() {
        let share = room / (sizes.len() - at);
        if *size > share {
            return share;
        }
        room -= size;
    }
    usize::MAX
}

/// The same JSON with no space between its tokens.
fn compact(json: &str) -> String {
    let mut out = String::with_capacity(json.len());
    for piece in pieces(json) {
        if piece.starts_with('"') { out.push_str(piece) } else { out.extend(piece.split_ascii_whitespace()) }
    }
    out
}

/// Splits valid JSON into its strings, with their quotes, and the stretches between them.
pub(super) fn pieces(mut json: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = json.as_bytes();
        let end = if *bytes.first()? == b'"' {
            let unescaped = |&at: &usize| bytes[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0;
            memchr::memchr_iter(b'"', bytes).skip(1).find(unescaped).map(|at| at + 1)
        } else {
            memchr::memchr(b'"', bytes)
        };
        let piece;
        (piece, json) = json.split_at(end.unwrap_or(json.len()));
        Some(piece)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    #[test]
    fn a_list_keeps_whole_items_and_its_neighbours() {
        let items = vec![r#"{"id":123456789012345678901234567890}"#; 100].join(", ");
        let cut = super::json(&format!(r#"{{"data": [{items}], "next": "abc"}}"#), 120);
        let item = r#"{"id":123456789012345678901234567890}"#;
        assert_eq!(cut.json, format!(r#"{{"data":[{item},{item}],"next":"abc"}}"#));
        assert_eq!(cut.notes, ["`data` shows the first 2 of 100 items"]);
    }

    #[test]
    fn indentation_goes_before_any_value_does() {
        let cut = super::json(&format!("{{{}\"a b\": [1, 2]}}", " ".repeat(99)), 50);
        assert_eq!((cut.json.as_str(), cut.notes.len()), (r#"{"a b":[1,2]}"#, 0));
    }

    #[test]
    fn deep_nesting_is_emptied() {
        let cut = super::json(&("[".repeat(100_000) + &"]".repeat(100_000)), 1000);
        assert_eq!(cut.json, "[".repeat(17) + &"]".repeat(17));
        assert_eq!(cut.notes.len(), 1);
    }

    fn values() -> impl Strategy<Value = Value> {
        let leaf =
            prop_oneof![any::<i64>().prop_map(Value::from), "(?s).{0,90}".prop_map(Value::from), Just(json!(null))];
        leaf.prop_recursive(4, 120, 8, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..8).prop_map(Value::from),
                prop::collection::vec((".{0,9}", inner), 0..8).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_cut_is_json_that_fits_and_owns_up(value in values(), budget in 48..900_usize) {
            let cut = super::json(&format!("{value:#}"), budget);
            prop_assert!(cut.json.len() <= budget, "{} bytes", cut.json.len());
            prop_assert_eq!(serde_json::from_str::<Value>(&cut.json)? == value, cut.notes.is_empty());
        }
    }
}

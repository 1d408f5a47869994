//! Shortens JSON to a budget. What is left is valid JSON, and no value in it is altered, save strings that end in `…`.
//!
//! Budgets are in characters. Strings and keys are never decoded, since JSON may hold a lone surrogate and Rust may not.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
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

/// Fits valid JSON into `budget` characters, which must hold a number. Lists keep their first items, and an object's
/// large members share the room that its small ones leave.
pub fn json(text: &str, budget: usize) -> Cut {
    if fits(text, budget) {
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

/// Fits text that is not JSON into `budget` characters.
pub fn plain(text: &str, budget: usize) -> Cut {
    if fits(text, budget) {
        return Cut { json: text.to_owned(), notes: Vec::new() };
    }
    let kept = budget.saturating_sub(1);
    let note = format!("it shows the first {kept} of {} characters", length(text));
    Cut { json: text.chars().take(kept).chain(['…']).collect(), notes: vec![note] }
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
            _ if fits(json, budget) => self.json.push_str(json),
            Some(b'"') => self.string(json, budget, path),
            Some(b'[') => self.array(json, budget, path),
            Some(b'{') => self.object(json, budget, path),
            _ => self.omit(json, path),
        }
    }

    fn omit(&mut self, json: &str, path: &Path) {
        self.json.push_str("null");
        self.note(path, 0, length(json), "characters");
    }

    fn string(&mut self, json: &str, budget: usize, path: &Path) {
        let (mut room, mut kept) = (budget.saturating_sub(length("\"…\"")), 0);
        self.json.push('"');
        for character in characters(unquoted(json)) {
            let Some(rest) = room.checked_sub(length(character)) else { break };
            self.json.push_str(character);
            (room, kept) = (rest, kept + 1);
        }
        self.json.push_str("…\"");
        self.note(path, kept, characters(unquoted(json)).count(), "characters");
    }

    fn array(&mut self, json: &str, budget: usize, path: &Path) {
        let items = items(json);
        let whole = how_many_fit(items.iter().map(|item| length(item) + 1), budget.saturating_sub(1));
        let kept =
            if whole == 0 && budget >= LEAST_SHARE && path.depth < MAX_DEPTH { items.len().min(1) } else { whole };
        self.note(path, kept, items.len(), "items");
        self.json.push('[');
        for (at, item) in items[..kept].iter().enumerate() {
            self.json.push_str(if at == 0 { "" } else { "," });
            self.value(item, budget - 2, &path.then("[0]"));
        }
        self.json.push(']');
    }

    fn object(&mut self, json: &str, budget: usize, path: &Path) {
        let members = members(json);
        let least = members.iter().map(|(key, value)| length(key) + 2 + length(value).min(LEAST_SHARE));
        let kept = if path.depth < MAX_DEPTH { how_many_fit(least, budget.saturating_sub(1)) } else { 0 };
        self.note(path, kept, members.len(), "keys");

        let members = &members[..kept];
        let room = budget.saturating_sub(1 + members.iter().map(|(key, _)| length(key) + 2).sum::<usize>());
        let share = fair_share(members.iter().map(|(_, value)| length(value)).collect(), room);
        self.json.push('{');
        for (at, (key, value)) in members.iter().enumerate() {
            self.json.extend([if at == 0 { "" } else { "," }, key, ":"]);
            self.value(value, share, &path.then(&format!(".{}", unquoted(key))));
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

fn length(text: &str) -> usize {
    text.chars().count()
}

fn fits(text: &str, budget: usize) -> bool {
    text.len() <= budget || length(text) <= budget
}

/// The items of a JSON array, each as JSON.
pub fn items(array: &str) -> Vec<&str> {
    serde_json::from_str::<Vec<&RawValue>>(array).unwrap_or_default().into_iter().map(RawValue::get).collect()
}

/// The keys and values of a JSON object, each as JSON.
pub fn members(object: &str) -> Vec<(&str, &str)> {
    struct Members;

    impl<'de> Visitor<'de> for Members {
        type Value = Vec<(&'de str, &'de str)>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut members = Vec::new();
            while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
                members.push((key.get(), value.get()));
            }
            Ok(members)
        }
    }

    serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default()
}

/// What lies between a JSON string's quotes, with its escapes as they are.
pub fn unquoted(string: &str) -> &str {
    string.get(1..string.len().saturating_sub(1)).unwrap_or_default()
}

/// Splits the inside of a JSON string into characters. An escape is one, and so is an escaped surrogate pair.
fn characters(mut text: &str) -> impl Iterator<Item = &str> {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    std::iter::from_fn(move || {
        let end = match unit(text) {
            Some(0xD800..0xDC00) if matches!(unit(&text[6..]), Some(0xDC00..0xE000)) => 12,
            Some(_) => 6,
            None if text.starts_with('\\') => 2,
            None => text.chars().next()?.len_utf8(),
        };
        let character;
        (character, text) = text.split_at_checked(end)?;
        Some(character)
    })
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
    fn a_budget_counts_characters() {
        let text = "語".repeat(100);
        assert!(super::json(&format!("[\"{text}\"]"), 104).notes.is_empty());
        assert_eq!(super::json(&format!("\"{text}\""), 50).json, format!("\"{}…\"", "語".repeat(47)));
        assert!(super::plain(&text, 100).notes.is_empty());
        assert_eq!(super::plain(&text, 3).json, "語語…");
    }

    #[test]
    fn a_lone_surrogate_is_kept_and_a_pair_is_not_split() {
        let pair = r"\ud83d\ude00";
        let cut = super::json(&format!(r#"{{"\udc00":"\ud800a{}"}}"#, pair.repeat(50)), 65);
        assert_eq!(cut.json, format!(r#"{{"\udc00":"\ud800a{}…"}}"#, pair.repeat(3)));
        assert_eq!(cut.notes, [r"`\udc00` shows the first 5 of 52 characters"]);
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
            prop_assert!(super::length(&cut.json) <= budget, "{}", cut.json);
            prop_assert_eq!(serde_json::from_str::<Value>(&cut.json)? == value, cut.notes.is_empty());
        }
    }
}

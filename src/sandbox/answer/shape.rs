//! Describes a result that is too large to show: its shape, and where its size lies.
//!
//! `Array(120) of { body (70%): string, user (21%): { login, id }, title }` is a list whose items' `body` fields
//! together take 70% of the result.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};

use crate::gateway::cut;

/// Each level is scanned once more, and deep levels tell a model little.
const MAX_DEPTH: usize = 6;
/// A field with less of the result than this is only named.
const MIN_PERCENT: usize = 5;
/// An object with more keys than this, and one kind of value, is taken for a map.
const MAX_FIELDS: usize = 30;
const MAX_SMALL_FIELDS: usize = 10;
const MAX_KEY_BYTES: usize = 40;

pub fn describe(json: &str) -> String {
    Shape { total_bytes: json.len() }.of(&[json], 0)
}

struct Shape {
    total_bytes: usize,
}

impl Shape {
    /// The shape that `values` share. They are all that lie at one path, such as the `user` of every item.
    fn of(&self, values: &[&str], depth: usize) -> String {
        let kinds: IndexSet<_> = values.iter().map(|value| kind_of(value)).collect();
        let shapes = kinds.into_iter().map(|kind| {
            let values = values.iter().copied().filter(|value| kind_of(value) == kind);
            match kind {
                "array" if depth < MAX_DEPTH => self.of_arrays(&values.collect::<Vec<_>>(), depth),
                "object" if depth < MAX_DEPTH => self.of_objects(values, depth),
                _ => kind.to_owned(),
            }
        });
        shapes.collect::<Vec<_>>().join(" | ")
    }

    fn of_arrays(&self, arrays: &[&str], depth: usize) -> String {
        let items: Vec<_> = arrays.iter().flat_map(|array| cut::items(array)).collect();
        if items.is_empty() {
            return "[]".to_owned();
        }
        let (count, shape) = (items.len(), self.of(&items, depth + 1));
        if arrays.len() > 1 {
            return format!("Array({count} in all) of {shape}");
        }
        match items.iter().position(|item| count > 1 && item.len() > self.total_bytes / 2) {
            Some(at) => format!("Array({count}, with {}% in [{at}]) of {shape}", self.percent(items[at].len())),
            None => format!("Array({count}) of {shape}"),
        }
    }

    fn of_objects<'a>(&self, objects: impl Iterator<Item = &'a str>, depth: usize) -> String {
        let mut fields: IndexMap<&str, Vec<&str>> = IndexMap::new();
        for (key, value) in objects.flat_map(cut::members) {
            fields.entry(key).or_default().push(value);
        }
        let percent = |key: &str, values: &[&str]| self.percent(values.iter().map(|it| key.len() + it.len() + 2).sum());
        let mut fields: Vec<_> = fields.iter().map(|(key, values)| (percent(key, values), *key, values)).collect();
        // Small fields keep their order, in which ids and names tend to come first.
        fields.sort_by_key(|&(percent, ..)| Reverse((percent >= MIN_PERCENT).then_some(percent)));

        if fields.len() > MAX_FIELDS && fields[0].0 < MIN_PERCENT {
            let values: Vec<_> = fields.iter().flat_map(|(.., values)| values.iter().copied()).collect();
            if values.iter().all(|value| kind_of(value) == kind_of(values[0])) {
                let (count, first) = (fields.len(), name(fields[0].1));
                return format!("{{ [{count} keys such as {first}]: {} }}", self.of(&values, depth + 1));
            }
        }
        let most = fields.iter().filter(|(percent, ..)| *percent >= MIN_PERCENT).count() + MAX_SMALL_FIELDS;
        let shown = fields.iter().take(most).map(|&(percent, key, values)| match percent {
            MIN_PERCENT.. => format!("{} ({percent}%): {}", name(key), self.of(values, depth + 1)),
            _ => name(key),
        });
        let others = (fields.len() > most).then(|| format!("{} more", fields.len() - most));
        format!("{{ {} }}", shown.chain(others).collect::<Vec<_>>().join(", "))
    }

    fn percent(&self, bytes: usize) -> usize {
        bytes * 100 / self.total_bytes
    }
}

fn name(quoted_key: &str) -> String {
    cut::text(cut::unquoted(quoted_key), MAX_KEY_BYTES).into_owned()
}

fn kind_of(json: &str) -> &'static str {
    match json.as_bytes().first() {
        Some(b'{') => "object",
        Some(b'[') => "array",
        Some(b'"') => "string",
        Some(b't' | b'f') => "boolean",
        Some(b'n') => "null",
        _ => "number",
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::describe;

    #[test]
    fn the_largest_fields_come_first_with_their_shares() {
        let issue =
            json!({ "id": 1, "user": { "bio": "x".repeat(200), "id": 2 }, "body": "x".repeat(750), "tags": [] });
        assert_eq!(
            describe(&json!({ "count": 50, "issues": vec![issue; 50] }).to_string()),
            "{ issues (99%): Array(50) of { body (75%): string, user (22%): { bio (20%): string, id }, id, tags }, count }"
        );
    }

    #[test]
    fn a_map_is_not_listed_by_key_and_one_large_item_is_pointed_at() {
        let map: Value = (0..100).map(|at| (format!("k{at}"), json!([1, 2]))).collect();
        assert_eq!(
            describe(&json!([null, map]).to_string()),
            "Array(2, with 99% in [1]) of null | { [100 keys such as k0]: Array(200 in all) of number }"
        );
    }

    #[test]
    fn only_the_first_small_fields_are_named() {
        let mut wide: Value = ('a'..='z').map(|key| (key.to_string(), json!(1))).collect();
        wide["text"] = "x".repeat(9000).into();
        assert_eq!(describe(&wide.to_string()), "{ text (98%): string, a, b, c, d, e, f, g, h, i, j, 16 more }");
    }

    #[test]
    fn deep_nesting_ends() {
        assert_eq!(describe(&("[".repeat(9999) + &"]".repeat(9999))), "Array(1) of ".repeat(6) + "array");
    }
}

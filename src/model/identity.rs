//! How records are identified, as far as the names of fields and arguments tell.

use std::borrow::Cow;

use serde_json::Value;

/// The fields that hold a record's id, likeliest first.
pub const ID_FIELDS: [&str; 7] = ["id", "sid", "gid", "uuid", "uid", "key", "slug"];
/// The fields that identify a record by a name, likeliest first.
pub const NAME_FIELDS: [&str; 6] = ["login", "username", "slug", "key", "name", "id"];

/// The last word of `user_id` or `userId`, in lower case.
pub fn last_word(name: &str) -> Cow<'_, str> {
    let word = name.rsplit(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    let is_boundary = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    let word = &word[word.as_bytes().windows(2).rposition(is_boundary).map_or(0, |at| at + 1)..];
    if word.contains(char::is_uppercase) { word.to_lowercase().into() } else { word.into() }
}

/// Whether `word`, in lower case, marks a name as an id's: `zone_id`, `issue_number`.
pub fn is_id_word(word: &str) -> bool {
    matches!(word, "id" | "gid" | "sid" | "uid" | "uuid" | "guid" | "identifier" | "number")
}

pub fn is_id(name: &str) -> bool {
    is_id_word(&last_word(name))
}

/// Whether a field with this name is its record's own id, and not another record's.
pub fn is_own_id(name: &str) -> bool {
    is_id(name) && noun(name).is_empty()
}

/// What a name identifies: `customer` for `customer_id`, `customerId` or `customer`, and nothing for `id`.
pub fn noun(name: &str) -> &str {
    let word = last_word(name);
    let rest = name.get(..name.len().saturating_sub(word.len())).filter(|_| is_id_word(&word));
    rest.map_or(name, |rest| rest.trim_end_matches(['_', '-', '.']))
}

/// The field of `record` that has this name, in any casing.
pub fn field<'v>(record: &'v Value, name: &str) -> Option<(&'v String, &'v Value)> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !byte.is_ascii_punctuation()).map(|byte| byte.to_ascii_lowercase())
    }
    record.as_object()?.iter().find(|(key, _)| letters(key).eq(letters(name)))
}

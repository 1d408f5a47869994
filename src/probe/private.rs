//! Decides what may be shown of a reply. Only what reads as a word of the API's own vocabulary is.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

const MAX_WORD_BYTES: usize = 40;
const MAX_DIGITS: usize = 2;

/// Whether `text` could be a field's name or an enum's value. An address, an id, a token or a sentence could not.
pub fn is_word(text: &str) -> bool {
    let is_part = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'$');
    let case_changes = text.as_bytes().windows(2).filter(|it| it[0].is_ascii_lowercase() && it[1].is_ascii_uppercase());
    text.len() <= MAX_WORD_BYTES
        && text.bytes().all(is_part)
        && text.bytes().filter(u8::is_ascii_digit).count() <= MAX_DIGITS
        && case_changes.count() * 4 <= text.len()
}

/// Whether a value that an enum lacks may be shown: a word, a flag or a small number.
pub fn is_showable(value: &Value) -> bool {
    match value {
        Value::String(text) => is_word(text),
        Value::Number(number) => number.as_i64().is_some_and(|number| number.unsigned_abs() < 1000),
        other => other.is_boolean(),
    }
}

/// A `Content-Type` without its parameters, if it is well formed.
pub fn media_type(header: &str) -> Option<String> {
    header.parse::<mime::Mime>().ok().map(|it| it.essence_str().to_owned()).filter(|it| it.len() <= 100)
}

/// An error's message with each URL cut to its origin, since a path holds ids and a query may hold a signature.
pub fn without_paths(message: &str) -> String {
    static URL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(\w+://[^/?\s]+)[/?]\S*").expect("this is a pattern"));
    URL.replace_all(message, "$1").into_owned()
}

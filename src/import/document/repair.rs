//! Repairs invalid JSON and YAML that common programs write and our parsers reject.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Replaces lone surrogates, numbers too large for `f64` (which .NET writes) and `Infinity` (which Python writes). The
/// replacements keep their length, so that columns in messages stay right.
pub fn json(text: &str) -> Cow<'_, str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|Infinity|[0-9][0-9.]*(?:[eE]\+?[0-9]{3,}|[0-9]{308})"#)
            .expect("this is a pattern")
    });
    TOKEN.replace_all(text, |found: &Captures<'_>| match &found[0] {
        string if string.starts_with('"') => without_lone_surrogates(string).into_owned(),
        number if number.parse().is_ok_and(f64::is_infinite) => format!("{:1$}", "1e308", number.len()),
        number => number.to_owned(),
    })
}

/// Replaces each escaped lone surrogate with `\ufffd`, because a Rust string cannot hold one.
pub fn without_lone_surrogates(text: &str) -> Cow<'_, str> {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})")
            .expect("this is a pattern")
    });
    ESCAPE.replace_all(text, |found: &Captures<'_>| found.get(1).map_or(&found[0], |_| r"\ufffd").to_owned())
}

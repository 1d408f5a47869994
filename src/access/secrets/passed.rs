//! The secrets that one script has passed as arguments, and their masking in what is logged of it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use regex::{Captures, Regex};

use super::names::{self, Level};
use super::scan::SECRET_VALUES;
use crate::base::escape::to_json;

pub const MASK: &str = "[redacted]";

/// A shorter secret is masked only where it is a whole string, since it would garble the rest. A call's arguments say
/// what it did, so they need a longer one than a script's text does.
const SHORTEST_IN_CODE: usize = 4;
const SHORTEST_IN_ARGUMENTS: usize = 8;
/// Past this, secrets are no longer remembered, and every string of the script is masked instead.
const MAX_BYTES: usize = 64 << 10;

/// A string on one line or a long number, after the name that it is given to, if there is one.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    let name = r#"(?:["']?(?<name>[A-Za-z_$][A-Za-z0-9_$-]*)["']?\s*(?::\s*string\s*=|[:=])\s*)?"#;
    let quoted = ['"', '\'', '`'].map(|quote| format!(r"{quote}((?:[^{quote}\\\n]|\\.)*){quote}"));
    Regex::new(&format!("{name}(?:{}|(?<digits>[0-9]{{4,}}))", quoted.join("|"))).expect("this is a pattern")
});
static SECRET_FORM: LazyLock<Regex> = LazyLock::new(|| {
    let key = r#"-----BEGIN [A-Z ]*PRIVATE KEY[^-]*-+[^-"'`]*"#;
    Regex::new(&format!("{key}|({SECRET_VALUES})[A-Za-z0-9_./+=$-]*")).expect("this is a pattern")
});

#[derive(Default)]
pub struct Passed {
    values: BTreeSet<String>,
    bytes: usize,
}

impl Passed {
    pub fn extend(&mut self, values: Vec<String>) {
        for value in values.into_iter().filter(|value| !value.is_empty()) {
            self.bytes += if self.values.contains(&value) { 0 } else { value.len() };
            self.values.extend((self.bytes <= MAX_BYTES).then_some(value));
        }
    }

    /// Masks a script or its input. A call may never be reached, so a value is also masked if it has a secret's form, or
    /// is given to a secret's name or to one of `fields`.
    pub fn mask_code(&self, code: &str, fields: &[&str]) -> String {
        // A script may spell a secret with escapes, or join it from pieces.
        let all = self.values.iter().map(String::as_str).collect::<Vec<_>>().join("\0");
        let is_secret = |name: Option<&str>, text: &str| {
            let decoded = decode(text);
            name.is_some_and(|name| fields.contains(&name) || names::level_of(name) >= Some(Level::Likely))
                || self.bytes > MAX_BYTES
                || self.values.contains(&*decoded)
                || (decoded.len() >= SHORTEST_IN_CODE && all.contains(&*decoded))
        };
        let masked = replace_literals(code, |name, text, _| is_secret(name, text).then(|| MASK.to_owned()));
        SECRET_FORM.replace_all(&self.replacer(SHORTEST_IN_CODE)(&masked), MASK).into_owned()
    }

    /// Masks the strings of JSON whose own secret fields have been redacted.
    pub fn mask_json(&self, json: &str) -> String {
        let replace = self.replacer(SHORTEST_IN_ARGUMENTS);
        replace_literals(json, |_, text, is_string| {
            let masked = || if self.values.contains(&*decode(text)) { MASK.to_owned() } else { replace(text) };
            is_string.then(|| SECRET_FORM.replace_all(&masked(), MASK).into_owned())
        })
    }

    /// What masks each secret of at least `shortest` bytes, as it is and as JSON escapes it.
    fn replacer(&self, shortest: usize) -> impl Fn(&str) -> String {
        let long = self.values.iter().filter(|value| value.len() >= shortest);
        let escaped = |value: &String| to_json(value)[1..].strip_suffix('"').unwrap_or_default().to_owned();
        let spellings: Vec<_> = long.flat_map(|value| [escaped(value), value.clone()]).collect();
        let build = || AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(&spellings).ok();
        let (finder, masks) = ((!spellings.is_empty()).then(build).flatten(), vec![MASK; spellings.len()]);
        move |text| finder.as_ref().map_or_else(|| text.to_owned(), |finder| finder.replace_all(text, &masks))
    }
}

/// `replace` gets each literal's name, its text without quotes, and whether it is a string. It may give a new text.
fn replace_literals(code: &str, replace: impl Fn(Option<&str>, &str, bool) -> Option<String>) -> String {
    let replaced = LITERAL.replace_all(code, |found: &Captures<'_>| {
        let (whole, is_string) = (found.get_match(), found.name("digits").is_none());
        let text = found.iter().flatten().last().expect("a literal has matched");
        let name = found.name("name").map(|name| name.as_str());
        match replace(name, text.as_str(), is_string).filter(|_| !text.is_empty()) {
            Some(new) => [&code[whole.start()..text.start()], &new, &code[text.end()..whole.end()]].concat(),
            None => whole.as_str().to_owned(),
        }
    });
    replaced.into_owned()
}

fn decode(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.replace('\\', "")).into()
}

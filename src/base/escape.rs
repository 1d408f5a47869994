//! Escapes a document's text for code, comments and pages. No such text may reach them any other way.

use std::fmt;

/// The first byte of U+2028 and U+2029, which end a line in JavaScript source.
const SEPARATOR_LEAD: u8 = 0xE2;

/// Appends `text` as a string literal that is valid in both JSON and JavaScript.
pub fn string(out: &mut String, text: &str) {
    in_source(out, &json_escape_simd::escape(text));
}

/// Appends `value` as a literal that is valid in both JSON and JavaScript. In JavaScript a key
/// named `__proto__` sets the prototype: use [`key`] where keys come from a document.
pub fn json<T: serde::Serialize + ?Sized>(out: &mut String, value: &T) {
    in_source(out, &to_json(value));
}

/// JSON allows two characters in a string that JavaScript tools may take for line breaks.
fn in_source(out: &mut String, json: &str) {
    if json.as_bytes().contains(&SEPARATOR_LEAD) {
        out.push_str(&json.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029"));
    } else {
        out.push_str(json);
    }
}

/// Plain data as JSON, for a JSON parser to read. Use [`json`] for what goes into source code.
pub fn to_json<T: serde::Serialize + ?Sized>(value: &T) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

/// Writes `json` so that it can neither end the `<script>` element that holds it, nor change how that is parsed.
pub fn json_in_page(out: &mut impl fmt::Write, json: &str) -> fmt::Result {
    let mut done = 0;
    for at in memchr::memchr_iter(b'<', json.as_bytes()) {
        out.write_str(&json[done..at])?;
        out.write_str("\\u003c")?;
        done = at + 1;
    }
    out.write_str(&json[done..])
}

/// One line of text as Markdown that formats nothing, links nowhere and opens no block.
pub fn markdown(line: &str) -> String {
    let mut out = String::with_capacity(line.len());
    for (at, letter) in line.char_indices() {
        let opens_list = at == 0 && matches!(letter, '-' | '+');
        if opens_list || matches!(letter, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '~' | '&') {
            out.push('\\');
        }
        out.push(letter);
    }
    out
}

pub fn is_identifier(text: &str) -> bool {
    text.bytes().next().is_some_and(|first| !first.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$'))
}

/// Appends the name of a member of a TypeScript type.
pub fn member(out: &mut String, name: &str) {
    // Without quotes, `new(...)` would declare a constructor.
    if is_identifier(name) && name != "new" { out.push_str(name) } else { string(out, name) }
}

/// Appends a key of a JavaScript object literal.
pub fn key(out: &mut String, name: &str) {
    if name == "__proto__" { out.push_str("[\"__proto__\"]") } else { member(out, name) }
}

/// The lines of `text`, as JavaScript counts them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut candidates = memchr::memchr3_iter(b'\n', b'\r', SEPARATOR_LEAD, rest.as_bytes());
        let ending = |at: usize| {
            ["\r\n", "\n", "\r", "\u{2028}", "\u{2029}"]
                .iter()
                .find(|it| rest[at..].starts_with(**it))
                .map(|it| (at, it.len()))
        };
        let (end, skip) = candidates.find_map(ending).unwrap_or((rest.len(), 0));
        let line = (!rest.is_empty()).then(|| rest[..end].trim_end());
        rest = &rest[end + skip..];
        line
    })
}

/// Appends one of [`lines`] inside a `/** */` comment. It cannot end the comment, or start a tag or
/// a directive to the compiler.
pub fn comment(out: &mut String, line: &str) {
    let bytes = line.as_bytes();
    let mut done = 0;
    for at in memchr::memchr2_iter(b'/', b'@', bytes) {
        let before = at.checked_sub(1).map_or(b' ', |at| bytes[at]);
        if before == b'*' || (bytes[at] == b'@' && (before.is_ascii_whitespace() || before == b'/')) {
            out.push_str(&line[done..at]);
            out.push('\\');
            done = at;
        }
    }
    out.push_str(&line[done..]);
}

#[cfg(test)]
mod tests {
    fn escaped(write: fn(&mut String, &str), text: &str) -> String {
        let mut out = String::new();
        write(&mut out, text);
        out
    }

    #[test]
    fn comments_stay_comments() {
        assert_eq!(escaped(super::comment, "a */ b"), r"a *\/ b");
        assert_eq!(escaped(super::comment, "@ts-nocheck me@example.com"), r"\@ts-nocheck me@example.com");
        assert_eq!(super::lines("a\r\nb\u{2028}c\rd").collect::<Vec<_>>(), ["a", "b", "c", "d"]);
    }

    #[test]
    fn a_string_is_escaped_as_any_other_json_is() {
        let text: String = ('\0'..='\u{100}').chain(['\u{2028}', '\u{1f600}']).collect();
        assert_eq!(escaped(super::string, &text), escaped(super::json, &text));
    }

    #[test]
    fn markdown_stays_text() {
        assert_eq!(super::markdown("- <b> [a-z](x) ```"), r"\- \<b\> \[a-z\](x) \`\`\`");
    }

    #[test]
    fn names_are_quoted_when_they_must_be() {
        assert_eq!(escaped(super::member, "pet_id"), "pet_id");
        assert_eq!(escaped(super::member, "new"), r#""new""#);
        assert_eq!(escaped(super::member, "a\"\u{2028}"), r#""a\"\u2028""#);
        assert_eq!(escaped(super::key, "__proto__"), r#"["__proto__"]"#);
    }
}

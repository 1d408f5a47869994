//! Keeps credentials out of all that comes back, since APIs quote them in errors, links and echoes.

use std::borrow::Cow;
use std::fmt::Write;
use std::sync::{Arc, PoisonError, RwLock};

use regex::bytes::{Regex, RegexBuilder};

use super::cut;

const MASK: &str = "[redacted]";
/// Anything shorter is a placeholder, and masking it would damage replies.
const SHORTEST: usize = 4;
/// A shorter secret is likely to be part of an innocent word, so it is masked only where it stands alone.
const DISTINCTIVE: usize = 8;
/// How many fetched tokens are remembered. Older ones have long been replaced.
const MAX_FETCHED: usize = 16;

/// The credentials that the operator gave, and the tokens fetched with them since.
pub struct Secrets {
    given: usize,
    known: RwLock<(Vec<String>, Arc<Mask>)>,
}

/// Finds secrets, as they are or as a URL, JSON or HTML would write them.
pub struct Mask(Option<Regex>);

impl Secrets {
    pub fn new(given: Vec<String>) -> Self {
        let mask = Arc::new(Mask::new(&given));
        Self { given: given.len(), known: RwLock::new((given, mask)) }
    }

    pub fn add(&self, token: &str) {
        let (secrets, mask) = &mut *self.known.write().unwrap_or_else(PoisonError::into_inner);
        if secrets.len() == self.given + MAX_FETCHED {
            secrets.remove(self.given);
        }
        secrets.push(token.to_owned());
        *mask = Arc::new(Mask::new(secrets));
    }

    pub fn mask(&self) -> Arc<Mask> {
        Arc::clone(&self.known.read().unwrap_or_else(PoisonError::into_inner).1)
    }
}

impl Mask {
    fn new(secrets: &[String]) -> Self {
        let mut secrets: Vec<_> = secrets.iter().filter(|secret| secret.len() >= SHORTEST).collect();
        // The first alternative to match wins, and one secret may start another.
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        let patterns: Vec<_> = secrets.into_iter().map(|secret| pattern(secret)).collect();
        let build = || RegexBuilder::new(&patterns.join("|")).size_limit(usize::MAX).build();
        Self((!patterns.is_empty()).then(|| build().expect("every character is escaped")))
    }

    pub fn finds(&self, bytes: &[u8]) -> bool {
        self.0.as_ref().is_some_and(|regex| regex.is_match(bytes))
    }

    pub fn bytes<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        self.0.as_ref().map_or(bytes.into(), |regex| regex.replace_all(bytes, MASK.as_bytes()))
    }

    pub fn text<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.bytes(text.as_bytes()) {
            Cow::Borrowed(_) => text.into(),
            Cow::Owned(masked) => String::from_utf8_lossy(&masked).into_owned().into(),
        }
    }

    /// Masks valid JSON so that it stays valid.
    pub fn json(&self, json: String) -> String {
        // Even a letter can be written as an escape.
        let may_hold = |json: &str| self.0.is_some() && (self.finds(json.as_bytes()) || json.contains(r"\u00"));
        if !may_hold(&json) {
            return json;
        }
        let mut masked = String::with_capacity(json.len());
        for piece in cut::pieces(&json) {
            if !may_hold(piece) {
                masked.push_str(piece);
            } else if piece.starts_with('"') {
                self.string(&mut masked, piece);
            } else {
                self.numbers(&mut masked, piece);
            }
        }
        masked
    }

    /// Appends a string of JSON, as it was written unless it holds a secret.
    fn string(&self, out: &mut String, json: &str) {
        match serde_json::from_str::<String>(json) {
            Ok(text) if self.finds(text.as_bytes()) => crate::base::escape::string(out, &self.text(&text)),
            Err(_) if self.finds(json.as_bytes()) => crate::base::escape::string(out, MASK),
            _ => out.push_str(json),
        }
    }

    /// Appends a stretch of JSON that has no strings, in which only a number can be a secret.
    fn numbers(&self, out: &mut String, stretch: &str) {
        let is_mark = |character| matches!(character, ',' | ':' | '[' | ']' | '{' | '}');
        for part in stretch.split_inclusive(is_mark) {
            let token = part.trim_end_matches(is_mark);
            if token.contains(|character: char| character.is_ascii_digit()) && self.finds(token.as_bytes()) {
                out.extend(["\"", MASK, "\"", &part[token.len()..]]);
            } else {
                out.push_str(part);
            }
        }
    }
}

fn pattern(secret: &str) -> String {
    let spelled: String = secret.chars().map(spellings).collect();
    if secret.len() < DISTINCTIVE { format!(r"(?-u:\b{{start-half}}){spelled}(?-u:\b{{end-half}})") } else { spelled }
}

fn spellings(character: char) -> String {
    if character.is_ascii_alphanumeric() {
        return character.to_string();
    }
    let text = character.to_string();
    let (mut in_url, mut in_json) = (String::new(), String::new());
    for byte in text.bytes() {
        let _ = write!(in_url, "%(?:25)?{byte:02x}");
    }
    for unit in character.encode_utf16(&mut [0; 2]) {
        let _ = write!(in_json, r"\\+u{unit:04x}");
    }
    let other = match character {
        ' ' => r"|\+",
        '&' => "|&amp;",
        '<' => "|&lt;",
        '>' => "|&gt;",
        '"' => "|&quot;",
        '\n' => r"|\\+n",
        '\r' => r"|\\+r",
        '\t' => r"|\\+t",
        _ => "",
    };
    let code = u32::from(character);
    format!(r"(?:(?i-u:{in_url}|{in_json}|&#0*{code};|&#x0*{code:x};){other}|\\*{})", regex::escape(&text))
}

#[cfg(test)]
mod tests {
    use super::{Mask, Secrets};

    fn mask(secret: &str) -> Mask {
        Mask::new(&[secret.to_owned()])
    }

    #[test]
    fn a_secret_is_found_however_it_is_escaped() {
        let mask = mask("ab/cd+é f=");
        for spelling in
            ["ab/cd+é f=", "ab%2Fcd%2b%C3%A9+f%3D", r"ab\/cd\u002B\u00e9 f\u003d", "ab&#x2F;cd&#43;é%2520f="]
        {
            assert_eq!(mask.text(&format!("<{spelling}>")), "<[redacted]>", "{spelling}");
        }
    }

    #[test]
    fn a_short_secret_spares_longer_words() {
        assert_eq!(mask("pass").text("passenger, key=pass&"), "passenger, key=[redacted]&");
    }

    #[test]
    fn json_stays_json() {
        let masked = mask("12345678").json(r#"{"pin": 12345678, "say": "\"12345678\"", "n": [1, 912345678.5]}"#.into());
        assert_eq!(masked, r#"{"pin":"[redacted]", "say": "\"[redacted]\"", "n": [1,"[redacted]"]}"#);
        assert_eq!(mask("nonsense").json(r#"["a\nonsense"]"#.into()), r#"["a\nonsense"]"#);
        let escaped = mask("hush").json(r#"["\u0068ush", "\u003c\ud800", "\u003c"]"#.into());
        assert_eq!(escaped, r#"["[redacted]", "\u003c\ud800", "\u003c"]"#);
        assert_eq!(mask("true").json(r#"[true,"true"]"#.into()), r#"[true,"[redacted]"]"#);
    }

    #[test]
    fn given_secrets_outlast_any_number_of_tokens() {
        let secrets = Secrets::new(vec!["the-client-secret".into()]);
        (0..40).for_each(|number| secrets.add(&format!("token-number-{number}")));
        assert_eq!(secrets.mask().text("the-client-secret token-number-39"), "[redacted] [redacted]");
    }
}

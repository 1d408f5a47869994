//! Masks the secrets in a script's text, or in JSON, before it is logged.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::names::{self, Level};
use super::scan::SECRET_VALUES;
use crate::base::escape::to_json;

pub const MASK: &str = "[redacted]";

/// A shorter secret is masked only where it is a whole string, since it would garble the rest.
const SHORTEST: usize = 4;

/// A string on one line, after the name that it is given to, if there is one.
static STRING: LazyLock<Regex> = LazyLock::new(|| {
    let name = r#"(?:["']?(?<name>[A-Za-z_$][A-Za-z0-9_$-]*)["']?\s*(?::\s*string\s*=|[:=])\s*)?"#;
    let quoted = ['"', '\'', '`'].map(|quote| format!(r"{quote}(?:[^{quote}\\\n]|\\.)*{quote}")).join("|");
    Regex::new(&format!("{name}(?<quoted>{quoted})")).expect("this is a pattern")
});

/// `secrets` are the values that were passed as secret arguments. A call may never be reached, so a string is also masked
/// if it is given to a secret's name, or has a secret's form.
pub fn mask_code(code: &str, secrets: &[String]) -> String {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        let key = r"-----BEGIN [A-Z ]*PRIVATE KEY[^-]*-+[^-]*";
        Regex::new(&format!("{key}|({SECRET_VALUES})[A-Za-z0-9_./+=$-]*")).expect("this is a pattern")
    });
    let mut masked = STRING
        .replace_all(code, |found: &Captures<'_>| {
            let (whole, quoted) = (&found[0], &found["quoted"]);
            let name = found.name("name").map(|name| name.as_str());
            if is_secret(name, &quoted[1..quoted.len() - 1], secrets) {
                format!("{}{MASK}{}", &whole[..=whole.len() - quoted.len()], &quoted[..1])
            } else {
                whole.to_owned()
            }
        })
        .into_owned();
    for secret in secrets.iter().filter(|secret| secret.len() >= SHORTEST) {
        let escaped = to_json(secret);
        masked = masked.replace(&escaped[1..escaped.len() - 1], MASK).replace(secret, MASK);
    }
    FORM.replace_all(&masked, MASK).into_owned()
}

/// A script may spell a secret with escapes, or join it from pieces.
fn is_secret(name: Option<&str>, text: &str, secrets: &[String]) -> bool {
    let decoded = serde_json::from_str(&format!("\"{text}\"")).unwrap_or_else(|_| text.replace('\\', ""));
    let is_piece = |secret: &String| *secret == decoded || (decoded.len() >= SHORTEST && secret.contains(&decoded));
    !text.is_empty() && (name.and_then(names::level_of) >= Some(Level::Likely) || secrets.iter().any(is_piece))
}

//! Looks through a reply's text for any sign of a secret, so that a reply with none need not be parsed.

use std::sync::LazyLock;

use regex::Regex;

use super::names::{self, Level};

/// How password hashes, private keys and the commonest kinds of API token start. They are secrets in a field of any name.
pub const SECRET_VALUES: &str = concat!(
    r"\$(2[abxy]|argon2(id|i|d)|scrypt|pbkdf2[a-z0-9-]*|[156y])\$[!-~]{20}",
    r"|(pbkdf2[_:]sha|scrypt:|argon2\$|bcrypt_sha256\$)[!-~]{20}",
    "|-----BEGIN [A-Z ]*PRIVATE KEY",
    "|([rs]k_(live|test)_|gh[oprsu]_|github_pat_|glpat-|xox[abp]-|sk-(proj|ant|svcacct)-)[A-Za-z0-9_-]{20}",
);

/// A `value` is a secret beside a true flag with one of these names, or beside a `type` that is one. Case is ignored.
pub const FLAGS: &str = "(is_?)?(secret|sensitive|masked|secured)|password|secret_text|secure_?string";

/// A name is judged by this many of its last bytes, which is more than any field's name has.
const MOST_NAME_BYTES: usize = 100;

pub fn may_hold_secret(text: &str) -> bool {
    static NAME_END: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r#"(?i-u){}[-_\]]*(["\\=:>]| [a-z]+=)"#, names::any_ending())).expect("this is a pattern")
    });
    static OTHER_SIGN: LazyLock<Regex> = LazyLock::new(|| {
        let password_in_url = r#":\\*/\\*/[^\s/:@"]*:[^\s/@"]+@"#;
        Regex::new(&format!(r#"{SECRET_VALUES}|{password_in_url}|"(?i-u:{FLAGS})\\*""#)).expect("this is a pattern")
    });
    let is_secret_name = |end: usize| {
        let name = text[text.ceil_char_boundary(end.saturating_sub(MOST_NAME_BYTES))..end].rsplit(['"', '<']).next();
        names::level_of(name.unwrap_or_default()) != Some(Level::Never)
    };
    let is_empty = |end: usize| [":null", ": null", r#":"""#, r#": """#].iter().any(|it| text[end..].starts_with(it));
    NAME_END.find_iter(text).any(|it| !is_empty(it.end()) && is_secret_name(it.end() - 1)) || OTHER_SIGN.is_match(text)
}

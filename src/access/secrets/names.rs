//! What a field's name says about whether it holds a secret.
//!
//! The patterns are matched against a name in snake case. The runtime gets them as data, so they use only the syntax
//! that Rust and JavaScript share.

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::{Regex, RegexSet};
use serde::Serialize;

/// How sure it is that a field holds a secret. The less sure, the more its value must look like one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The document says that it holds none, which also goes for the fields inside it.
    Exempt,
    Never,
    /// A secret if its value looks random.
    Possible,
    /// A secret unless its value is a word, a number, an address or prose.
    Likely,
    /// A secret if it is text.
    Certain,
    /// The document says so, which holds for a value of any type.
    Stated,
}

/// Names that end like a secret's and are not: cursors, public keys, flags, counts, and a language model's tokens.
const NEVER: &str = concat!(
    "(next|prev|previous|page|paging|pagination|continuation|continue|cursor|sync|delta|skip|resume|scroll|start|",
    "starting|after|before|marker|forward|backward|batch|idempotency|deduplication|concurrency|sequence|version)_?tokens?$",
    "|(^|_)(prompt|completion|input|output|cached|reasoning|bos|eos|pad|unk|sep|cls|mask|stop|base|quote)_tokens?$",
    "|(^|_)(public|publishable|masked|redacted|obfuscated|truncated|partial)(_|$)",
    "|^(has|is|can|use|uses|require|requires|need|needs|allow|enable|show|include|num|max|min|total)_",
    "|^(forgot|reset|change)_password$|[a-z]pass$|(boarding|day|season|first|second)_pass$",
);

/// How the names at each level end.
const CERTAIN: &str = concat!(
    "(pass_?(word|wd|phrase|code)|secret)(_?(hash|digest|salt|value|string|plain_?text|confirm|confirmation))?",
    "|(password|secret|(api|secret|private)_?key)_?(base|base_?64|b64|hex|encrypted|old|new|prod|production|live|test|dev)",
    "|(t?otp|mfa)_?seed",
    "|(api|secret|private|access|auth|signing|encryption|master|shared|hmac)_?key(_?(hash|value|pem|data))?",
    "|(access|refresh|id|auth|api|bearer|session|security|secret|private|registration)_?token",
    "|(activation|bot|deploy|invite|invitation|personal|recovery|remember|reset|runner|verification|webhook)_?token",
    "|(admin|auth|db|ftp|mail|proxy|smtp|user)_?(pass|pwd)|(pass|pwd?)_?hash",
    "|authorization_?header|connection_?string|kube_?config|(recovery|backup)_?codes?|psk",
);
const LIKELY: &str = concat!(
    "token(_?(hash|value|string))?|authorization|credential|cookie|pass|pwd|jwt|totp|passwords",
    "|(account|admin|app|application|client|consumer|integration|license|routing|service|session|stream|subscription|",
    "webhook|write)_?key",
);
const POSSIBLE: &str =
    "secrets|tokens|credentials|(api|access|secret)_?keys|(primary|secondary)_?key|key_?[12]|auth|bearer";

/// The fields in which an object that stands for a secret keeps the secret itself.
pub const HOLDERS: &[&str] =
    &["value", "key", "data", "payload", "plaintext", "plain_text", "raw", "hash", "digest", "pem", "sha1"];

const ENDINGS: [(Level, &str); 3] = [(Level::Certain, CERTAIN), (Level::Likely, LIKELY), (Level::Possible, POSSIBLE)];

/// Each level's pattern. The first that matches a name decides.
pub static PATTERNS: LazyLock<Vec<(Level, String)>> = LazyLock::new(|| {
    let endings = ENDINGS.map(|(level, endings)| (level, format!("({endings})_?[0-9]*$")));
    [(Level::Never, NEVER.to_owned())].into_iter().chain(endings).collect()
});

/// What `name` says, or `None` if it has nothing to do with secrets.
pub fn level_of(name: &str) -> Option<Level> {
    static SET: LazyLock<RegexSet> =
        LazyLock::new(|| RegexSet::new(PATTERNS.iter().map(|(_, pattern)| pattern)).expect("these are patterns"));
    SET.matches(&name.to_snake_case()).iter().next().map(|at| PATTERNS[at].0)
}

pub fn may_name_a_secret(name: &str) -> bool {
    level_of(name) > Some(Level::Never)
}

/// A pattern for the end of any name that may be a secret's, however its words are joined. Match it in any case.
pub fn any_ending() -> String {
    format!("({})_?[0-9]*", ENDINGS.map(|(_, endings)| endings).join("|")).replace("_?", "[-_. ]*")
}

pub fn is_holder(name: &str) -> bool {
    HOLDERS.contains(&name.to_snake_case().as_str())
}

/// Whether `name` is that of an id, which a document may mark as sensitive although it opens nothing.
pub fn is_identifier(name: &str) -> bool {
    static PATTERN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("(^|_)(id|uuid|arn|sid)s?$").expect("this is a pattern"));
    PATTERN.is_match(&name.to_snake_case())
}

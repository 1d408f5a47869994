//! Splits names into words, and classifies words as verbs, plurals or versions.

use compact_str::CompactString;

/// One word, in lower-case ASCII.
pub type Word = CompactString;
pub type Words = Vec<Word>;

/// Words that count as an operation's verb anywhere in its id.
const MAIN_VERBS: &[&str] = &[
    "add", "create", "delete", "describe", "edit", "fetch", "get", "insert", "list", "modify", "patch", "post", "put",
    "read", "remove", "replace", "retrieve", "set", "update", "upsert", "view",
];

/// Verbs that are often nouns too.
const OTHER_VERBS: &[&str] = &[
    "abort", "accept", "activate", "advance", "apply", "approve", "archive", "assign", "attach", "cancel", "capture",
    "change", "check", "clear", "clone", "close", "collect", "complete", "confirm", "connect", "convert", "copy",
    "deactivate", "decline", "deploy", "destroy", "detach", "disable", "disconnect", "download", "enable", "evaluate",
    "execute", "expire", "export", "fail", "finalize", "find", "generate", "import", "invite", "invoke", "lock",
    "lookup", "mark", "merge", "move", "pause", "preview", "process", "publish", "purge", "query", "refresh",
    "regenerate", "register", "reject", "rename", "renew", "reorder", "resend", "reset", "restart", "restore",
    "resume", "retry", "reverse", "revoke", "rollback", "rotate", "run", "search", "send", "show", "start", "stop",
    "submit", "sync", "test", "trigger", "unlock", "upload", "validate", "verify", "void", "watch", "write",
];

/// Splits at punctuation and changes of case. Words in other scripts are left out.
pub fn words(text: &str) -> Words {
    if !text.is_ascii() || text.contains('\'') {
        let is_latin = |letter: char| letter.is_ascii() || ('\u{c0}'..='\u{24f}').contains(&letter);
        let latin = deunicode::deunicode(&text.replace(|letter| !is_latin(letter), " "));
        return words(&latin.replace("'-s", "s").replace("'s", "s").replace('\'', " "));
    }
    let (mut words, mut term, mut start) = (Words::new(), 0, 0);
    for (at, letter) in text.bytes().chain([b' ']).enumerate() {
        let is_between = !letter.is_ascii_alphanumeric();
        if at > start
            && (is_between || (letter.is_ascii_uppercase() && starts_word(&text.as_bytes()[term..], at - term)))
        {
            words.push_mut(text[start..at].into()).make_ascii_lowercase();
            start = at;
        }
        if is_between {
            (term, start) = (at + 1, at + 1);
        }
    }
    words
}

/// Whether the capital letter at `at` starts a word. It does not inside an acronym, even a plural one such as `IPs`.
fn starts_word(term: &[u8], at: usize) -> bool {
    let is_lower = |at: usize| term.get(at).is_some_and(u8::is_ascii_lowercase);
    let ends_acronym = is_lower(at + 1) && (term[at + 1] != b's' || is_lower(at + 2));
    let follows_lower = term[..at].iter().rfind(|letter| !letter.is_ascii_digit()).is_some_and(u8::is_ascii_lowercase);
    follows_lower || ends_acronym
}

pub fn pascal_case(words: &[Word]) -> String {
    let mut name = words.concat();
    let mut start = 0;
    for word in words {
        name[start..=start].make_ascii_uppercase();
        start += word.len();
    }
    name
}

pub fn without_articles(mut words: Words) -> Words {
    if words.len() > 1 {
        words.retain(|word| !matches!(word.as_str(), "a" | "an" | "the" | "your"));
    }
    words
}

pub fn is_plural(word: &str) -> bool {
    let singular_endings = ["ss", "us", "sis", "dns", "tls", "cors", "alias", "ios", "sms", "saas", "ddos", "https"];
    word.len() > 2 && word.ends_with('s') && (word == "skus" || !singular_endings.iter().any(|it| word.ends_with(it)))
        || matches!(word, "people" | "children")
}

pub fn singular(word: &str) -> String {
    let endings = [
        ("people", "person"),
        ("children", "child"),
        ("indices", "index"),
        ("series", "series"),
        ("caches", "cache"),
        ("cookies", "cookie"),
        ("movies", "movie"),
        ("statuses", "status"),
        ("aliases", "alias"),
        ("yses", "ysis"),
        ("ies", "y"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("xes", "x"),
        ("s", ""),
    ];
    let replace = |(plural, singular): &(&str, &str)| Some([word.strip_suffix(plural)?, singular].concat());
    is_plural(word).then(|| endings.iter().find_map(replace)).flatten().unwrap_or_else(|| word.to_owned())
}

/// `words` with the last in the singular.
pub fn in_singular(mut words: Words) -> Words {
    if let Some(last) = words.last_mut() {
        *last = singular(last).into();
    }
    words
}

/// Whether two words are equal, or one is the plural of the other.
pub fn same(one: &str, other: &str) -> bool {
    let is_plural_of = |many: &str, one: &str| many.len() >= one.len() && is_plural(many) && singular(many) == one;
    one == other || (one.get(..2) == other.get(..2) && (is_plural_of(one, other) || is_plural_of(other, one)))
}

pub fn is_main_verb(word: &str) -> bool {
    MAIN_VERBS.contains(&word)
}

pub fn is_verb(word: &str) -> bool {
    is_main_verb(word) || OTHER_VERBS.contains(&word)
}

pub fn is_destructive(word: &str) -> bool {
    matches!(word, "delete" | "destroy" | "remove")
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `v2`, `v1beta1`, `api2010` or a bare number.
pub fn is_version(word: &str) -> bool {
    let rest = word.strip_prefix('v').or_else(|| word.strip_prefix("api"));
    is_number(word) || rest.is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn splits_as_a_reader_would() {
        assert_eq!(super::words("listIPsForHTTPServer"), ["list", "ips", "for", "http", "server"]);
        assert_eq!(super::words("User's Configuração (v2) 茶"), ["users", "configuracao", "v2"]);
    }

    #[test]
    fn knows_singulars() {
        let singulars = ["policies", "addresses", "status", "batches", "keys", "dns", "people"].map(super::singular);
        assert_eq!(singulars, ["policy", "address", "status", "batch", "key", "dns", "person"]);
    }
}

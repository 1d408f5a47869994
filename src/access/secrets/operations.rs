//! Judges whether an operation exists to hand out a secret.
//!
//! Its name must say so, and its reply must have room for one: `GET /secrets` is harmless if it lists only names.

use std::sync::LazyLock;

use regex::Regex;

use super::names::{self, Level};
use super::schemas;
use crate::access::words::{action_of, is_among, sentence, steps, words};
use crate::model::{Api, Operation, Property, Rest, SchemaId, Shape};

/// Verbs that take a secret, end it or ask about it, and do not hand it out.
const OTHER_USES: &[&str] = &[
    "cancel", "change", "check", "confirm", "count", "delete", "destroy", "disable", "forgot", "introspect",
    "invalidate", "remove", "revoke", "send", "set", "test", "validate", "verify",
];

/// Verbs that make a secret or show it. They may stand after the noun, as in `/keys/{id}/rotate`.
const HANDING_VERBS: &[&str] = &[
    "access", "create", "current", "decrypt", "download", "exchange", "export", "generate", "get", "issue", "list",
    "new", "refresh", "regenerate", "renew", "reset", "retrieve", "reveal", "roll", "rotate", "show", "value",
];

const PREPOSITIONS: &[&str] = &["at", "by", "for", "from", "in", "of", "on", "that", "to", "using", "via", "with"];

/// How deep in a reply the secret may be, as in `result.keys[].value`.
const MOST_DEPTH: usize = 3;

/// Why `operation` counts as handing out a secret, or `None` if it does not.
pub fn why_secret(api: &Api, operation: &Operation) -> Option<String> {
    if let Some(stated) = operation.secret {
        return stated.then(|| "`x-twinspec-secret` is true".to_owned());
    }
    let method = operation.route.method.as_str();
    let phrases = phrases(operation);
    let has_other_use = |phrase: &Vec<String>| phrase.first().is_some_and(|verb| is_among(OTHER_USES, verb));
    if matches!(method, "DELETE" | "HEAD" | "OPTIONS") || phrases.iter().any(has_other_use) {
        return None;
    }
    let reply = api.resolve(operation.result);
    if reply.shape == Shape::String && reply.format() == "password" {
        return Some("its reply has `format: password`".to_owned());
    }
    let Some(subject) = phrases.iter().filter_map(|phrase| Subject::of(phrase)).max_by_key(|subject| subject.level)
    else {
        return sole_secret(api, operation.result).map(|field| format!("its reply is a secret, `{field}`"));
    };
    let noun = &subject.noun;
    if let Some(field) = secret_field(api, operation.result, subject.level, MOST_DEPTH) {
        return Some(format!("it is named for `{noun}`, and its reply has `{field}`"));
    }
    let may_be_one = subject.level > Level::Possible && is_undescribed(api, operation.result);
    (may_be_one && !stores_a_secret(operation, noun, &phrases))
        .then(|| format!("it is named for `{noun}`, and its reply may be one"))
}

/// Whether the operation is named for keys or other secrets, even if its reply is not known to hold one.
pub fn is_about_keys(operation: &Operation) -> bool {
    operation.secret != Some(false) && phrases(operation).iter().any(|phrase| Subject::of(phrase).is_some())
}

/// Whether an operation is there to take the secret that it is named for. Tokens are given in exchange for other
/// secrets, so their arguments prove nothing.
fn stores_a_secret(operation: &Operation, noun: &str, phrases: &[Vec<String>]) -> bool {
    let takes_one =
        operation.args.iter().any(|it| names::level_of(&it.key) >= Some(Level::Likely) || it.key == "value");
    let is_update = phrases.iter().any(|phrase| phrase.first().is_some_and(|verb| is_among(&["update"], verb)));
    let is_exchanged = noun == "login" || noun.ends_with("token");
    !operation.route.read && (operation.route.method != "POST" || is_update || (takes_one && !is_exchanged))
}

/// What the path, the id and the summary each call the operation. Few have a word for a secret, and splitting the
/// others into words would slow the start of a server, so those give nothing.
fn phrases(operation: &Operation) -> [Vec<String>; 3] {
    static ANY_SUBJECT: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = format!("(?i-u){}|key|(log|sign)[-_ ]?[io]n|authenticate", names::any_ending());
        Regex::new(&pattern).expect("this is a pattern")
    });
    let Operation { route, id, summary, .. } = operation;
    if ![&route.path, id, summary].into_iter().any(|text| ANY_SUBJECT.is_match(text)) {
        return Default::default();
    }
    [ending(&route.path), action_of(id), sentence(summary)]
}

/// The last step of a path that is no variable, after a verb such as `rotate` that followed it.
fn ending(path: &str) -> Vec<String> {
    let mut steps: Vec<_> = steps(path).into_iter().flatten().collect();
    let mut last = steps.pop().unwrap_or_default();
    if matches!(&last[..], [word] if HANDING_VERBS.contains(&word.as_str())) {
        last.extend(steps.pop().unwrap_or_default());
    }
    last
}

/// The secret that a phrase is about.
struct Subject {
    noun: String,
    /// `Possible` for a bare "key", which is as often public.
    level: Level,
}

impl Subject {
    fn of(phrase: &[String]) -> Option<Self> {
        let whole = phrase.concat();
        if ["login", "signin", "logon", "authenticate"]
            .contains(&whole.trim_start_matches("user").trim_end_matches("user"))
        {
            return Some(Self { noun: "login".into(), level: Level::Likely });
        }
        let end = phrase.iter().position(|word| PREPOSITIONS.contains(&word.as_str())).unwrap_or(phrase.len());
        // "Show password" would otherwise pass for the name of a flag.
        let start = usize::from(end > 1 && matches!(phrase[0].as_str(), "show" | "reset"));
        let plural = phrase[end.saturating_sub(2).max(start)..end].join("_");
        let noun = plural.strip_suffix('s').filter(|_| !plural.ends_with("ss")).unwrap_or(&plural);
        let last = noun.rsplit('_').next().unwrap_or_default();
        let is_renewed = phrase.first().is_some_and(|verb| is_among(&["regenerate", "reveal", "roll", "rotate"], verb));
        let level = match (names::level_of(noun), last) {
            (Some(Level::Never | Level::Possible), _) | (_, "authorization" | "cookie" | "pass") => return None,
            (_, "key") if noun == "signing_key" => Level::Possible,
            (None, "key") if !is_renewed => Level::Possible,
            (Some(_), _) | (None, "key") => Level::Likely,
            (None, _) => return None,
        };
        // The word before the noun belongs to it only if it makes a difference, as `api` does in `api key`.
        let is_compound = names::level_of(noun) > names::level_of(last);
        Some(Self { noun: if is_compound { noun.replace('_', " ") } else { last.into() }, level })
    }
}

/// The name of a field in the reply that may hold the secret.
fn secret_field(api: &Api, schema: SchemaId, subject: Level, depth: usize) -> Option<&str> {
    let properties = || items_of(api, schema).flat_map(|item| api.properties(item));
    let holds_it = |property: &&Property| {
        // An envelope's `data` or `value` holds the records and not the secret.
        let is_leaf = items_of(api, property.schema).all(|item| api.properties(item).next().is_none());
        // A public key is usually in a field named `key`, and a private one in `value` or `primaryKey`.
        let level = schemas::level_of(
            api,
            &property.name,
            property.schema,
            subject > Level::Possible || property.name == "value",
        );
        let least = if property.name.to_lowercase().contains("key") { Level::Possible } else { Level::Likely };
        is_leaf && may_be_text(api, property.schema) && level >= Some(least)
    };
    let inside = || properties().find_map(|property| secret_field(api, property.schema, subject, depth - 1));
    properties().find(holds_it).map(|property| property.name.as_str()).or_else(|| (depth > 1).then(inside).flatten())
}

/// The secret field of a reply that has nothing else but facts about that secret, such as when it expires.
fn sole_secret(api: &Api, schema: SchemaId) -> Option<&str> {
    const FACTS: &[&str] = &["expiration", "expire", "expiry", "scope", "token", "ttl", "type", "username"];
    let mut secret = None;
    for Property { name, schema, .. } in api.properties(schema) {
        let is_secret = names::level_of(name).is_some()
            && schemas::level_of(api, name, *schema, false) >= Some(Level::Certain)
            && may_be_text(api, *schema);
        if is_secret {
            secret = secret.or(Some(name.as_str()));
        } else if !words(name).iter().any(|word| is_among(FACTS, word)) {
            return None;
        }
    }
    secret
}

/// The schema itself, and that of its items if it may be a list.
fn items_of(api: &Api, schema: SchemaId) -> impl Iterator<Item = SchemaId> {
    let item = |shape: &Shape| if let Shape::Array(item) = shape { Some(*item) } else { None };
    api.alternatives([schema]).filter_map(item).chain([schema])
}

/// Whether the value may be text, or a list or a map of texts.
fn may_be_text(api: &Api, schema: SchemaId) -> bool {
    let is_text = |shape: &Shape| matches!(shape, Shape::String | Shape::Unknown | Shape::Bytes);
    api.alternatives(items_of(api, schema)).any(|shape| match shape {
        Shape::Object(object) if object.properties.is_empty() => {
            matches!(object.rest, Rest::Values(values) if api.alternatives([values]).any(is_text))
        }
        shape => is_text(shape),
    })
}

/// Whether the reply, or what its envelope holds, is bare text or has no schema.
fn is_undescribed(api: &Api, schema: SchemaId) -> bool {
    let is_content = |property: &Property| {
        property.name == "result" || (property.name == "object" && api.resolve(property.schema).shape != Shape::String)
    };
    may_be_text(api, schema) || api.properties(schema).any(|it| is_content(it) && may_be_text(api, it.schema))
}

//! Judges whether an operation exists to hand out a secret.
//!
//! Its name must say so, and its reply must have room for one: `GET /secrets` is harmless if it lists only names.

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

/// Whether an operation is there to take the secret that it is named for. Tokens are given in exchange for other
/// secrets, so their arguments prove nothing.
fn stores_a_secret(operation: &Operation, noun: &str, phrases: &[Vec<String>]) -> bool {
    let takes_one =
        operation.args.iter().any(|it| names::level_of(&it.key) >= Some(Level::Likely) || it.key == "value");
    let is_update = phrases.iter().any(|phrase| phrase.first().is_some_and(|verb| is_among(&["update"], verb)));
    let is_exchanged = noun == "login" || noun.ends_with("token");
    !operation.route.read && (operation.route.method != "POST" || is_update || (takes_one && !is_exchanged))
}

/// What the path, the id and the summary each call the operation.
fn phrases(operation: &Operation) -> [Vec<String>; 3] {
    [ending(&operation.route.path), action_of(&operation.id), sentence(&operation.summary)]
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
        let level = schemas::level_of(api, property, subject > Level::Possible || property.name == "value");
        let least = if property.name.to_lowercase().contains("key") { Level::Possible } else { Level::Likely };
        is_leaf && may_be_text(api, property.schema) && level >= Some(least)
    };
    let inside = || properties().find_map(|property| secret_field(api, property.schema, subject, depth - 1));
    properties().find(holds_it).map(|property| property.name.as_str()).or_else(|| (depth > 1).then(inside).flatten())
}

/// The secret field of a reply that has nothing else but facts about that secret, such as when it expires.
fn sole_secret(api: &Api, schema: SchemaId) -> Option<&str> {
    let is_secret =
        |property| schemas::level_of(api, property, false) >= Some(Level::Certain) && may_be_text(api, property.schema);
    let is_about_it = |name: &str| {
        let about = ["expiration", "expire", "expiry", "scope", "token", "ttl", "type", "username"];
        words(name).iter().any(|word| is_among(&about, word))
    };
    let secret =
        api.properties(schema).find(|property| names::level_of(&property.name).is_some() && is_secret(property))?;
    api.properties(schema).all(|property| is_secret(property) || is_about_it(&property.name)).then_some(&secret.name)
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

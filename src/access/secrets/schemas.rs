//! What a schema says about whether a property holds a secret.

use std::sync::LazyLock;

use regex::Regex;

use super::names::{self, Level};
use crate::access::words::sentence;
use crate::model::{Access, Api, Notes, SchemaId, Shape};

/// How sure it is that a property holds a secret, by its name and its schema together. `in_secret` says that its object
/// stands for a secret, as an `ApiKey` does.
pub fn level_of(api: &Api, name: &str, schema: SchemaId, in_secret: bool) -> Option<Level> {
    let notes = notes_of(api, schema);
    if let Some(stated) = notes.iter().find_map(|notes| notes.secret) {
        return Some(if stated { Level::Stated } else { Level::Exempt });
    }
    let by_name = names::level_of(name);
    let is_marked = notes.iter().any(|notes| notes.format == "password" || notes.access == Access::WriteOnly);
    let description = notes.iter().map(|notes| notes.description.as_str()).find(|text| !text.is_empty()).unwrap_or("");
    match by_name {
        Some(Level::Never) => by_name,
        _ if is_marked && !names::is_identifier(name) => Some(Level::Certain),
        Some(_) if has_no_room_for_a_secret(api, schema, &notes) => Some(Level::Never),
        Some(Level::Possible | Level::Likely) if describes_no_secret(description) || is_expandable(api, schema) => {
            Some(Level::Never)
        }
        None if names::is_holder(name) && !describes_no_secret(description) => {
            (in_secret || describes_a_secret(description)).then_some(Level::Likely)
        }
        _ => by_name,
    }
}

/// The level of a `writeOnly` property that a reply holds although it should not.
pub fn level_of_write_only(name: &str) -> Option<Level> {
    names::level_of(name)
        .filter(|level| *level == Level::Never)
        .or((!names::is_identifier(name)).then_some(Level::Certain))
}

/// Whether a type with this name stands for a secret, as `ApiKey` and `CreatedAccessTokenDto` do.
pub fn is_secret_type(name: &str) -> bool {
    static SUFFIX: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("(Dto|DTO|Response|Result|Model|Entity|Resource|Out|Read|Info|Input|Item|Schema)+[0-9]*$")
            .expect("this is a pattern")
    });
    names::level_of(&SUFFIX.replace(name, "")) == Some(Level::Certain)
}

/// The notes of a schema, and of those that it names or allows. The outermost come first.
fn notes_of(api: &Api, schema: SchemaId) -> Vec<&Notes> {
    let mut schemas = indexmap::IndexSet::from([schema]);
    let mut at = 0;
    while let Some(&id) = schemas.get_index(at) {
        match &api[id].shape {
            Shape::Named(named) => schemas.extend([api[*named].schema]),
            Shape::Union(members) => schemas.extend(members),
            Shape::Array(item) => schemas.extend([item]),
            _ => {}
        }
        at += 1;
    }
    schemas.into_iter().filter_map(|id| api[id].notes.as_deref()).collect()
}

/// Whether the value is one of a few that the document lists, or a date.
fn has_no_room_for_a_secret(api: &Api, schema: SchemaId, notes: &[&Notes]) -> bool {
    let is_listed = api.alternatives([schema]).all(|shape| matches!(shape, Shape::Enum(_) | Shape::Null));
    is_listed || notes.iter().any(|notes| notes.format.starts_with("date"))
}

/// Whether the value is either a record or its id, as the `authorization` of a card payment may be.
fn is_expandable(api: &Api, schema: SchemaId) -> bool {
    api.alternatives([schema]).any(|shape| *shape == Shape::String)
        && api.properties(schema).any(|property| property.name == "id")
}

fn describes_no_secret(description: &str) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let cursor = r"paginat|paging|cursor|continuation|(next|previous) (page|set|batch)|idempoten";
        let public = r"\bpublic (\w+ )?key|^(the |an? )?(unique )?(id|identifier|name) (of|for|that)|unique identifier";
        Regex::new(&format!("(?i){cursor}|{public}")).expect("this is a pattern")
    });
    PATTERN.is_match(description)
}

/// Whether a description starts like "The API key" or "The value of the secret".
fn describes_a_secret(description: &str) -> bool {
    let mut words = sentence(description);
    words.retain(|word| !matches!(word.as_str(), "the" | "a" | "an" | "value" | "of"));
    (1..=words.len().min(3)).any(|length| names::level_of(&words[..length].join("_")) == Some(Level::Certain))
}

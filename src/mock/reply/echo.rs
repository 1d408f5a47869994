//! Makes a reply agree with its request: an id in the path is the id in the reply.

use std::hash::BuildHasher;

use heck::ToSnakeCase;
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use super::draft::{Draft, text_of};
use super::items::GENERATED_TOTAL;
use crate::import::openapi::naming::singular;
use crate::mock::request::Call;
use crate::model::identity::{self, ID_FIELDS, NAME_FIELDS, is_id, is_own_id, last_word};
use crate::model::{Keys, Location, dig};

/// An object with more fields than this is a record, and not an envelope around one.
const MOST_ENVELOPE_FIELDS: usize = 6;

struct Variable<'a> {
    name: &'a str,
    value: &'a Value,
    /// The segment before it, in the singular.
    collection: String,
}

/// The path's variables, in order.
fn variables<'a>(call: &'a Call<'_>) -> Vec<Variable<'a>> {
    let route = &call.operation.route;
    let in_path = route.args.iter().filter(|(_, placement)| placement.location == Location::Path);
    let mut variables: Vec<_> = in_path
        .filter_map(|(key, _)| {
            let name = route.destination(key).1;
            let start = route.path.find(&format!("{{{name}}}"))?;
            let collection = singular(route.path[..start].trim_end_matches('/').rsplit('/').next()?);
            Some((start, Variable { name, value: call.args.get(key)?, collection }))
        })
        .collect();
    variables.sort_by_key(|(start, _)| *start);
    variables.into_iter().map(|(_, variable)| variable).collect()
}

/// The place in a made-up list of the record that the path names. So `/books/2` is the second item of `/books`.
#[expect(clippy::cast_possible_truncation, reason = "any bits of a hash will do")]
pub fn position(call: &Call<'_>) -> usize {
    let Some(id) = variables(call).pop().map(|variable| text_of(variable.value)) else { return 0 };
    let number = id.rsplit(|letter: char| !letter.is_ascii_digit()).next().and_then(|it| it.parse::<usize>().ok());
    number.map_or_else(|| FxBuildHasher.hash_one(&id) as usize, |number| number.saturating_sub(1)) % GENERATED_TOTAL
}

/// Fits a reply that is one record, perhaps in an envelope.
pub fn record(call: &Call<'_>, draft: &mut Draft<'_>) {
    let holders = holders(&draft.value);
    if !draft.is_example {
        for (name, value) in sent(call, Location::Body) {
            holders.iter().any(|holder| set_named(draft, holder, name, value));
        }
    }
    let mut variables = variables(call);
    let last = variables.pop();
    for variable in variables.iter().filter(|variable| !is_own_id(variable.name)) {
        holders.iter().any(|holder| set_reference(draft, holder, variable));
    }
    if let Some(last) = last {
        let is_at_end = call.operation.route.path.trim_end_matches(".json").trim_end_matches('/').ends_with('}');
        holders.iter().any(|holder| set_identity(draft, holder, &last, is_at_end));
    }
}

/// Fits an item of a list. It belongs to what the path names and, if it was made up, it passes the query's filters.
pub fn item(call: &Call<'_>, draft: &mut Draft<'_>) {
    for variable in variables(call).iter().filter(|variable| !is_own_id(variable.name)) {
        set_reference(draft, &[], variable);
    }
    if !draft.is_example {
        let is_paging = |name: &str| call.details.page_args.iter().any(|(_, keys)| keys[0] == name);
        for (name, value) in sent(call, Location::Query).filter(|(name, _)| !is_own_id(name) && !is_paging(name)) {
            set_named(draft, &[], name, value);
        }
    }
}

/// The arguments that went to `location`, by name. A whole body gives its fields.
fn sent<'a>(call: &'a Call<'_>, location: Location) -> impl Iterator<Item = (&'a str, &'a Value)> {
    let entries = |value: &'a Value| value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value));
    entries(&call.args).flat_map(move |(key, value)| match call.operation.route.destination(key) {
        (place, _) if place != location => Vec::new(),
        (_, "") => entries(value).collect(),
        (_, name) => vec![(name, value)],
    })
}

/// Where a record may be: the reply itself or, if that looks like an envelope, one of its objects.
fn holders(reply: &Value) -> Vec<Keys> {
    let outer = reply.as_object().filter(|it| it.len() <= MOST_ENVELOPE_FIELDS && !it.keys().any(|key| is_own_id(key)));
    let inner = outer.into_iter().flatten().filter(|(key, value)| value.is_object() && !key.contains("meta"));
    [Keys::new()].into_iter().chain(inner.map(|(key, _)| vec![key.clone()])).collect()
}

/// Sets the field by which a record refers to what `variable` names: `book_id`, `book` or `book.id`.
fn set_reference(draft: &mut Draft<'_>, holder: &[String], Variable { name, value, .. }: &Variable<'_>) -> bool {
    let noun = identity::noun(name);
    let is_id_of_object = |draft: &mut Draft<'_>| {
        let fields = if noun == *name { &NAME_FIELDS[..] } else { &ID_FIELDS };
        key_named(draft, holder, noun).is_some_and(|keys| fields.iter().any(|it| set_named(draft, &keys, it, value)))
    };
    [*name, &format!("{noun}_id"), noun].into_iter().any(|field| set_named(draft, holder, field, value))
        || is_id_of_object(draft)
}

/// Sets the field that the path's last variable stands for. Where more follows it, as in `/books/{id}/loans`, it may
/// name another record than the reply.
fn set_identity(draft: &mut Draft<'_>, holder: &[String], variable: &Variable<'_>, is_at_end: bool) -> bool {
    let Variable { name, value, collection } = variable;
    let parent = Variable { name: collection, value, collection: String::new() };
    if !is_at_end && set_reference(draft, holder, if is_own_id(name) { &parent } else { variable }) {
        return true;
    }
    let is_same_name = set_named(draft, holder, name, value);
    let is_named_as_id = is_id(name) || name.to_snake_case() == collection.to_snake_case();
    if is_same_name && !name.to_snake_case().ends_with(&collection.to_snake_case()) {
        return true;
    }
    let word = last_word(name);
    let own = Some(&*word).filter(|_| is_id(name) || (is_at_end && word.len() < name.len()));
    let usual =
        if is_named_as_id { &ID_FIELDS[..] } else { &[] }.iter().chain(NAME_FIELDS.iter().filter(|_| is_at_end));
    own.into_iter().chain(usual.copied()).any(|field| set_named(draft, holder, field, value)) || is_same_name
}

fn set_named(draft: &mut Draft<'_>, holder: &[String], name: &str, value: &Value) -> bool {
    key_named(draft, holder, name).is_some_and(|keys| draft.set(&keys, value))
}

/// The path to the field of `holder` that has this name in any casing.
fn key_named(draft: &Draft<'_>, holder: &[String], name: &str) -> Option<Keys> {
    let (key, _) = identity::field(dig(&draft.value, holder)?, name)?;
    Some([holder, std::slice::from_ref(key)].concat())
}

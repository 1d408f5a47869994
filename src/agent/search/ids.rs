//! The arguments of an operation that identify something, and what kind of thing that is.

use super::{profile, text};
use crate::model::identity::is_id_word;
use crate::model::{Api, Arg, Location, Operation, Shape};

/// How far into an argument's description the kind of thing is looked for.
const NOTE_BYTES: usize = 80;

pub struct Id {
    /// The argument's key.
    pub key: String,
    pub required: bool,
    /// The words for the kind of thing, such as `flow` and `run`. There are none if nothing tells.
    pub noun: Vec<String>,
}

/// The ids that an operation requires and, if it is a write, those that it may be given.
pub fn taken(api: &Api, operation: &Operation) -> Vec<Id> {
    let args = operation.args.iter().filter(|arg| arg.required || !operation.route.read);
    let id = |arg: &Arg| Some(Id { noun: noun(api, operation, arg)?, key: arg.key.clone(), required: arg.required });
    args.filter_map(id).collect()
}

/// What `arg` identifies: by its name, or else by its place in the path, or else by its description.
fn noun(api: &Api, operation: &Operation, arg: &Arg) -> Option<Vec<String>> {
    let name = text::words(&arg.key);
    let before =
        position_in_path(operation, arg).and_then(|at| profile::segments(&operation.route.path).take(at).last());
    let collection = before.filter(|segment| !segment.contains('{')).map(text::words).unwrap_or_default();
    let is_named_so = name.last().is_some_and(|last| is_reference(last));
    // In `/users/email/{email}` the segment names a field, whose value the user has.
    let is_field = matches!(name.concat().as_str(), "email" | "name" | "title" | "username");
    let follows_its_collection =
        !collection.is_empty() && (name == collection && !is_field || name.concat().ends_with("id"));
    if !(is_named_so || follows_its_collection) || !is_scalar(api, arg) {
        return None;
    }
    let own: Vec<_> = name.into_iter().filter(|word| !is_reference(word) && !text::is_filler(word)).collect();
    let described = || {
        let note = api[arg.schema].description();
        let words = text::words(&note[..note.floor_char_boundary(NOTE_BYTES)]);
        words.into_iter().filter(|word| !is_reference(word) && !text::is_filler(word)).collect()
    };
    Some(if !collection.is_empty() {
        collection
    } else if !own.is_empty() {
        own
    } else {
        described()
    })
}

fn is_reference(word: &str) -> bool {
    is_id_word(word) || matches!(word, "pk" | "slug" | "uri" | "uris" | "urn")
}

/// Whether an argument takes text or numbers, alone or in an array.
pub fn is_scalar(api: &Api, arg: &Arg) -> bool {
    let mut members = profile::members(api, arg.schema).into_iter();
    members.any(|member| matches!(api.resolve(member).shape, Shape::String | Shape::Integer | Shape::Number))
}

pub fn position_in_path(operation: &Operation, arg: &Arg) -> Option<usize> {
    let (Location::Path, name) = operation.route.destination(&arg.key) else { return None };
    profile::segments(&operation.route.path).position(|segment| segment.contains(&format!("{{{name}}}")))
}

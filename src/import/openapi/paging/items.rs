//! Finds the array in a reply that holds the list's items.

use std::cmp::Reverse;

use super::fields::{Field, Kind, normalize};
use super::words::{ENVELOPE_FIELDS, ITEMS, READ_VERBS, SIDE_LISTS, hints_at_more, is_among, is_meta};
use crate::model::{Api, Operation, Shape};

/// An object with more fields than this that are unrelated to paging is a record and not an envelope.
const MOST_DATA: usize = 7;

/// Returns the array most likely to hold the items, or `None` if another is as likely or the reply is no list.
pub fn find<'f, 'a>(
    api: &'a Api,
    operation: &Operation,
    root: &Field,
    reply: &'f [Field<'a>],
) -> Option<&'f Field<'a>> {
    let segments = operation.route.path.rsplit(['/', ':', '#', '?']).filter(|part| !part.contains('{')).map(normalize);
    let noun = segments.filter(|word| !word.is_empty()).find(|word| !is_among(word, READ_VERBS));
    let subjects = [noun.unwrap_or_default(), normalize(operation.group_and_method().1)];
    let is_subject = |word: &str| {
        let stem = word.trim_end_matches("list").trim_end_matches("summaries").trim_end_matches('s');
        stem.len() > 2 && subjects.iter().any(|subject| subject.contains(stem))
    };
    let claim = |field: &'f Field<'a>| {
        let is_usual = is_among(&field.word, ITEMS);
        let is_named = is_usual || is_subject(&field.word);
        let claim = Claim {
            is_named,
            is_in_subject: !is_named && is_subject(&field.parent()),
            nearness: Reverse(field.path.len()),
            is_usual,
            holds_objects: item_of(api, field).kind == Kind::Object,
        };
        // An array inside a record, such as its `tags`, counts only if its name matches the operation or is a usual
        // name for items.
        (is_named || !(root.is_record() || is_among_data(field, reply))).then_some((claim, field))
    };
    let mut claims: Vec<_> = candidates(reply).filter_map(claim).collect();
    claims.sort_by_key(|(claim, _)| Reverse(*claim));
    let ((best, list), others) = claims.split_first()?;
    // Without a name to go by, being nearer the top is too little to prefer one array of objects to another.
    let is_rival =
        |(other, _): &(Claim, _)| other == best || (!best.is_named && !best.is_in_subject && other.holds_objects);
    (!others.iter().any(is_rival) && !is_column(api, list, reply)).then_some(*list)
}

/// The signs that an array holds the items, the strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[expect(clippy::struct_excessive_bools, reason = "they are compared in order")]
struct Claim {
    is_named: bool,
    /// The object around it is named for what the operation returns.
    is_in_subject: bool,
    nearness: Reverse<usize>,
    is_usual: bool,
    holds_objects: bool,
}

fn item_of<'a>(api: &'a Api, list: &Field) -> Field<'a> {
    Field::of(api, &list.items())
}

/// Whether `list` is one of several parallel arrays, as in `{ ids, texts }`, where each holds a part of every item.
fn is_column(api: &Api, list: &Field, reply: &[Field]) -> bool {
    let holds_values = |field: &Field| matches!(item_of(api, field).kind, Kind::Text | Kind::Number | Kind::List);
    let is_beside = |other: &&Field| other.path != list.path && other.holder() == list.holder();
    candidates(reply).filter(is_beside).any(|other| {
        let has_ids_apart = |ids: &Field, rest: &Field| ids.word == "ids" && !item_of(api, rest).is_record();
        (holds_values(list) && holds_values(other)) || has_ids_apart(other, list) || has_ids_apart(list, other)
    })
}

/// Whether `list` is inside an object with so many fields unrelated to paging that it must be a record.
fn is_among_data(list: &Field, reply: &[Field]) -> bool {
    let is_data = |word: &str| {
        !(hints_at_more(word) || is_meta(word) || is_among(word, ENVELOPE_FIELDS) || is_among(word, SIDE_LISTS))
    };
    (0..list.path.len()).any(|depth| {
        let is_beside = |field: &&Field| *field.holder() == list.path[..depth];
        reply.iter().filter(is_beside).filter(|field| is_data(&field.word)).count() > MOST_DATA
    })
}

fn candidates<'f, 'a>(reply: &'f [Field<'a>]) -> impl Iterator<Item = &'f Field<'a>> {
    // In an envelope that has `errors`, `messages` holds status notes and is not the list.
    let has_errors = reply.iter().any(|field| field.word == "errors");
    let is_side_list = move |word: &str| is_among(word, SIDE_LISTS) || (has_errors && word == "messages");
    reply.iter().filter(move |field| {
        let is_about_list = |name: &&str| {
            let word = normalize(name);
            is_side_list(&word)
                || (is_meta(&word)
                    && !is_among(&word, &["result", "results", "data", "response", "list", "collection", "page"]))
        };
        field.kind == Kind::List && !is_side_list(&field.word) && !field.holder().iter().any(is_about_list)
    })
}

/// Whether the reply is the complete list: no field hints at more pages, and the others are usual in an envelope. If
/// the previous release was iterable (`was_list`), allow any other field, so that a new one does not break `for await`
/// callers.
pub fn is_whole(list: &Field, reply: &[Field], was_list: bool) -> bool {
    let is_envelope_field = |word| was_list || is_among(word, ENVELOPE_FIELDS) || is_among(word, SIDE_LISTS);
    reply.iter().all(|field| {
        list.path.starts_with(&field.path) || (!hints_at_more(&field.word) && is_envelope_field(&field.word))
    })
}

/// Whether the reply itself is an array, in all of its alternatives.
pub fn is_bare(root: &Field) -> bool {
    root.kind == Kind::List && root.shapes.iter().all(|shape| matches!(shape, Shape::Array(_)))
}

//! Finds the array in a reply that holds the list's items.

use std::cmp::Reverse;

use heck::ToSnakeCase;

use super::fields::{Field, Kind, normalize};
use super::words::{ENVELOPE_FIELDS, ITEMS, READ_VERBS, SIDE_LISTS, hints_at_more, is_among, is_meta};
use crate::model::{Api, Operation, Shape};

/// An object with more fields than this that are unrelated to paging is a record and not an envelope.
const MOST_DATA: usize = 7;

/// Returns the array most likely to hold the items, or `None` if two are equally likely.
pub fn find<'f, 'a>(
    api: &'a Api,
    operation: &Operation,
    root: &Field,
    reply: &'f [Field<'a>],
) -> Option<&'f Field<'a>> {
    let segments = operation.route.path.rsplit(['/', ':', '#', '?']).filter(|part| !part.contains('{')).map(normalize);
    let noun = segments.filter(|word| !word.is_empty()).find(|word| !is_among(word, READ_VERBS));
    let subjects = [noun.unwrap_or_default(), normalize(operation.group_and_method().1)];
    let claim = |field: &'f Field<'a>| {
        let is_usual = is_among(&field.word, ITEMS);
        let stem = field.word.trim_end_matches("list").trim_end_matches("summaries").trim_end_matches('s');
        let is_named = is_usual || (stem.len() > 2 && subjects.iter().any(|subject| subject.contains(stem)));
        let holds_objects = Field::of(api, &field.items()).kind == Kind::Object;
        // An array inside a record, such as its `tags`, counts only if its name matches the operation or is a usual
        // name for items.
        (is_named || !(root.is_record() || is_among_data(field, reply)))
            .then_some(((is_named, Reverse(field.path.len()), is_usual, holds_objects), field))
    };
    let mut claims: Vec<_> = candidates(reply).filter_map(claim).collect();
    claims.sort_by_key(|(claim, _)| Reverse(*claim));
    match claims[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => claims.first().map(|(_, field)| *field),
    }
}

/// Whether `list` is inside an object with so many fields unrelated to paging that it must be a record.
fn is_among_data(list: &Field, reply: &[Field]) -> bool {
    let is_data = |word: &str| {
        !(hints_at_more(word) || is_meta(word) || is_among(word, ENVELOPE_FIELDS) || is_among(word, SIDE_LISTS))
    };
    (0..list.path.len()).any(|depth| {
        let is_beside = |field: &&Field| field.path[..field.path.len() - 1] == list.path[..depth];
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
        field.kind == Kind::List
            && !is_side_list(&field.word)
            && !field.path[..field.path.len() - 1].iter().any(is_about_list)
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

/// Whether a POST is named as a list, a search or the like.
pub fn is_named_for_reading(operation: &Operation) -> bool {
    let last = operation.route.path.rsplit('/').next().unwrap_or("").to_snake_case();
    let method = operation.group_and_method().1.to_snake_case();
    let ends = [method.split('_').next(), last.split('_').next_back()];
    // `createList` creates a list and does not return one.
    !method.starts_with("create_") && ends.into_iter().flatten().any(|word| is_among(word, READ_VERBS))
}

//! Makes a name say how much its operation reaches, so that `records.delete` never deletes every record, or something
//! that is no record.

use rustc_hash::FxHashMap;

use super::collisions::Candidate;
use super::words::{Word, Words, in_singular, is_destructive, is_plural, same};
use crate::import::document::Node;
use crate::import::openapi::paths::Endpoint;
use crate::import::openapi::reader::{Reader, flag};

/// Adds to the methods of `candidates`, which are in the order of `endpoints`.
pub fn clarify<'d>(reader: &Reader<'_, 'd>, endpoints: &[Endpoint<'d>], candidates: &mut [Candidate<'_>]) {
    name_other_things(candidates);
    name_collections(reader, endpoints, candidates);
}

/// Where an operation on `/pets` wants the name of its twin on `/pets/{id}`, the twin keeps it, and the first becomes
/// `list`, `deleteAll` or `updateMany`. A bare `delete` on `/pets` says how many even with no twin.
fn name_collections<'d>(reader: &Reader<'_, 'd>, endpoints: &[Endpoint<'d>], candidates: &mut [Candidate<'_>]) {
    let mut members = FxHashMap::<_, Vec<_>>::default();
    for (at, endpoint) in endpoints.iter().enumerate() {
        if let Some((collection, last)) = endpoint.path.trim_end_matches('/').rsplit_once('/')
            && last.starts_with('{')
            && last.ends_with('}')
        {
            members.entry((collection, &endpoint.method)).or_default().push(at);
        }
    }
    for (at, endpoint) in endpoints.iter().enumerate() {
        let own = &candidates[at];
        if own.path.ends_in_variable() {
            continue;
        }
        let mut twins = members.get(&(endpoint.path.trim_end_matches('/'), &endpoint.method)).into_iter().flatten();
        let has_twins_name =
            twins.any(|&twin| candidates[twin].group == own.group && candidates[twin].method == own.method);
        // `DELETE /pets?id=7` may well delete one pet.
        let deletes_many = is_bare_delete(own) && own.path.ends_in_plural() && !needs_query(reader, endpoint);
        let method = &mut candidates[at].method;
        match endpoint.method.as_str() {
            "GET" if has_twins_name && matches!(method[0].as_str(), "get" | "read" | "retrieve") => {
                method[0] = "list".into();
            }
            "DELETE" | "PUT" | "PATCH" if has_twins_name || deletes_many => {
                let is_told_which = takes_body(reader, endpoint) || needs_query(reader, endpoint);
                let verb_length = if method.len() > 1 && method[0] == "partial" { 2 } else { 1 };
                method.insert(verb_length, if is_told_which { "many" } else { "all" }.into());
            }
            _ => {}
        }
    }
}

/// A bare `delete` is read as deleting what its group is named for. If the group has that thing, and the path ends in
/// something else, the name gains the path's word for it.
fn name_other_things(candidates: &mut [Candidate<'_>]) {
    // For each group that has its own thing: the length of the shortest path that deletes it, if any does.
    let mut groups = FxHashMap::<Words, _>::default();
    for candidate in candidates.iter().filter(|it| is_about_group(it)) {
        let shortest = groups.entry(candidate.group.clone()).or_insert((usize::MAX, 0));
        if is_bare_delete(candidate) {
            *shortest = candidate.path.length().min(*shortest);
        }
    }
    for candidate in candidates.iter_mut().filter(|it| is_bare_delete(it) && !is_about_group(it)) {
        let Candidate { path, group, method, .. } = candidate;
        // A longer path loses the name in the collision, and is given a fuller one there.
        let would_keep_name = groups.get(group).is_some_and(|&shortest| path.length() <= shortest);
        let Some((at, thing)) = path.thing().filter(|_| would_keep_name) else { continue };
        // In `/pets/name/{name}`, `name` only says how the pet is found.
        let is_key = path.is_scope(at)
            && at > 0
            && path.segments[at - 1].is_meaningful()
            && !thing.iter().any(|it| is_plural(it));
        if !is_key && !is_destructive(&thing[0]) {
            method.extend(if path.is_scope(at) { in_singular(thing.to_vec()) } else { thing.to_vec() });
        }
    }
}

fn is_about_group(candidate: &Candidate<'_>) -> bool {
    let is_groups =
        |word: &Word| candidate.group.iter().any(|own| same(own, word) || own.contains(word.trim_end_matches('s')));
    candidate.path.thing().is_some_and(|(_, thing)| thing.iter().any(is_groups))
}

fn is_bare_delete(candidate: &Candidate<'_>) -> bool {
    candidate.http_method == "DELETE" && matches!(&candidate.method[..], [verb] if is_destructive(verb))
}

fn parameters<'d>(reader: &Reader<'_, 'd>, endpoint: &Endpoint<'d>) -> impl Iterator<Item = Node<'d>> {
    let lists = [endpoint.item, endpoint.node].into_iter().filter_map(|owner| owner.get("parameters"));
    lists.flat_map(Node::items).filter_map(|parameter| reader.try_follow(parameter).ok())
}

fn needs_query<'d>(reader: &Reader<'_, 'd>, endpoint: &Endpoint<'d>) -> bool {
    parameters(reader, endpoint).any(|it| reader.text(it, "in") == "query" && flag(it, "required"))
}

fn takes_body<'d>(reader: &Reader<'_, 'd>, endpoint: &Endpoint<'d>) -> bool {
    endpoint.node.get("requestBody").is_some()
        || parameters(reader, endpoint).any(|it| matches!(reader.text(it, "in"), "body" | "formData"))
}

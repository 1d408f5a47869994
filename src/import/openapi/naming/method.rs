//! The method of an operation: the `get` of `api.pets.get`.

use super::Wording;
use super::group::Group;
use super::path::Path;
use super::words::{
    Word, Words, in_singular, is_main_verb, is_number, is_plural, is_verb, is_version, same, without_articles, words,
};
use crate::import::openapi::paths::Endpoint;

const HTTP_VERBS: &[&str] = &["get", "post", "put", "patch", "delete", "head", "options"];

/// The particles of phrasal verbs, as in `checkIn` and `signUp`.
const PARTICLES: &[&str] = &["down", "in", "off", "on", "out", "up"];

/// Plural words that name a single resource and not a collection.
const SINGLETON_PLURALS: &[&str] =
    &["analytics", "details", "options", "preferences", "settings", "statistics", "stats"];

/// Chooses the words of an endpoint's method name. `all` is every endpoint, sorted by path.
pub fn of(endpoint: &Endpoint<'_>, wording: &Wording, group: &Group, all: &[Endpoint<'_>]) -> Words {
    let path = &wording.path;
    let by_path = || from_path(endpoint, path, group, all);
    if wording.is_generated_id {
        return by_path();
    }
    let mut method = from_id(endpoint.id, &endpoint.method, path, group);
    if method.first().is_none_or(|word| word.starts_with(|letter: char| letter.is_ascii_digit())) {
        method.splice(..0, by_path());
    }
    if method == ["post"] && !group.knows("post") {
        method = by_path();
    }
    // Removing the group from `getPets` leaves `get`, which hides that it returns many. Use `list`.
    let says_plural = wording.id.iter().any(|word| is_plural(word) && group.knows(word));
    if method == ["get"] && says_plural && by_path().first().is_some_and(|verb| verb == "list") {
        method = vec!["list".into()];
    }
    method
}

/// Whether an id is absent, or is no more than the HTTP method and the words of the path.
pub fn is_generated_id(method: &str, path: &str, id: &[Word]) -> bool {
    let path = words(path);
    let Some((first, last)) = id.first().zip(id.last()) else { return true };
    let is_filler = |word: &Word| matches!(word.as_str(), "id" | "identifier" | "by" | "api") || is_version(word);
    let is_in_path = |word: &Word| is_filler(word) || path.contains(word);
    let names_variable = id.iter().any(|word| word == "id" || word == "identifier") && id.len() > 4;
    let leads = first.eq_ignore_ascii_case(method) || (HTTP_VERBS.contains(&first.as_str()) && names_variable);
    (leads && id[1..].iter().all(is_in_path))
        || (last.eq_ignore_ascii_case(method) && id[..id.len() - 1].iter().all(is_in_path))
}

fn from_id(id: &str, http_method: &str, path: &Path, group: &Group) -> Words {
    // An id such as `issues/list-for-repo` already gives the group and the method.
    if let Some((_, method)) = id.rsplit_once('/').filter(|(prefix, _)| words(prefix) == group.words) {
        return words(method);
    }
    let all = without_framework_suffix(without_articles(words(id)), http_method, path);
    let leads_with_verb = all.first().is_some_and(|word| is_verb(word) && !group.knows(word));
    let mut words = if leads_with_verb { &all[..] } else { group.strip(&all) };
    if words.is_empty() {
        // In `search.search`, removing the group also removed the verb.
        words = all.last().filter(|word| is_verb(word)).map_or(&[], std::slice::from_ref);
    }
    let is_separated = id.contains(['-', '_', '.', ' ', '/', ':']);
    let Some(at) = verb_position(words, is_separated) else { return without_verb(words, http_method, group) };
    let (before, verb, after) = (&words[..at], &words[at], &words[at + 1..]);
    // In `GET_DescribeQueue` and `get_QueueList`, the HTTP method is only a prefix and the real verb comes later.
    let is_prefix = verb.eq_ignore_ascii_case(http_method) && id.to_ascii_lowercase().contains(&format!("{verb}_"));
    if is_prefix && id.contains(|letter: char| letter.is_ascii_uppercase()) && verb_position(after, false).is_some() {
        return from_id(&after.join("-"), "", path, group);
    }
    let object = match after {
        [] => after_group(before, group),
        [particle, rest @ ..] if PARTICLES.contains(&particle.as_str()) && group.strip(rest).is_empty() => &after[..1],
        // In `admin.users.setAdmin`, keep `Admin`: it is the verb's object, although the group has the same word.
        [only] if group.words.len() > 1 && same(only, &group.words[0]) && id.contains(|it: char| it.is_uppercase()) => {
            after
        }
        _ => group.strip(after),
    };
    [verb].into_iter().chain(object.iter().filter(|word| !after.is_empty() || !is_number(word))).cloned().collect()
}

/// Drops the `UsingGET` of Spring, and the path and method that Python's frameworks append.
fn without_framework_suffix(mut id: Words, http_method: &str, path: &Path) -> Words {
    if let Some(at) = id.windows(2).position(|pair| pair[0] == "using" && pair[1].eq_ignore_ascii_case(http_method)) {
        id.truncate(at);
    }
    let appended: Words = path.words().cloned().chain([http_method.to_ascii_lowercase().into()]).collect();
    if id.len() > appended.len() && appended.len() > 1 && id.ends_with(&appended) && is_verb(&id[0]) {
        id.truncate(id.len() - appended.len());
    }
    id
}

/// Finds the verb. It is the first or last word, or any word if the id has separators such as `-`.
fn verb_position(words: &[Word], is_separated: bool) -> Option<usize> {
    let last = words.len().checked_sub(1)?;
    let first_of = |is_wanted: fn(&str) -> bool| {
        (0..=last).find(|&at| (is_separated || at == 0 || at == last) && is_wanted(&words[at]))
    };
    if is_verb(&words[0]) && !(is_separated && is_main_verb(&words[last]) && !is_main_verb(&words[0])) {
        return Some(0);
    }
    // Keep a qualifier with its verb, as in `bulk-delete`.
    let is_qualified = |at: &usize| *at > 0 && matches!(words[at - 1].as_str(), "bulk" | "batch" | "force" | "re");
    let found = first_of(is_main_verb).or_else(|| first_of(is_verb).filter(|_| is_separated))?;
    Some(if is_qualified(&found) { found - 1 } else { found })
}

fn without_verb(words: &[Word], http_method: &str, group: &Group) -> Words {
    match words.split_last() {
        Some((last, thing)) if http_method == "GET" && last == "details" => {
            ["get".into()].into_iter().chain(after_group(thing, group).iter().cloned()).collect()
        }
        // In `loginUser`, a single word before the group's name is taken as the verb.
        _ if words.len() > 1 && group.strip(&words[1..]).is_empty() => words[..1].to_vec(),
        _ => words.to_vec(),
    }
}

/// The words after the last one that the group also has.
fn after_group<'w>(words: &'w [Word], group: &Group) -> &'w [Word] {
    &words[words.iter().rposition(|word| group.knows(word)).map_or(0, |at| at + 1)..]
}

/// Builds a method name from the path: `list`, `get`, `create`, `update`, `delete` or an action, plus the path's words
/// after the group's.
fn from_path(endpoint: &Endpoint<'_>, path: &Path, group: &Group, all: &[Endpoint<'_>]) -> Words {
    let mut further = further_segments(path, group);
    let ending = path.segments.last().filter(|segment| !segment.is_variable).map(|segment| segment.words.as_slice());
    let is_collection =
        ending.and_then(<[_]>::last).is_some_and(|word| is_plural(word) && !SINGLETON_PLURALS.contains(&word.as_str()))
            || has_members(endpoint, all);
    let is_readable = || siblings(endpoint, all).any(|other| other.method == "GET");
    let names_a_verb = ending.is_some_and(|ending| is_verb(&ending[0]) && !group.knows(&ending[0]));
    let is_action = match endpoint.method.as_str() {
        "POST" => !is_readable() && (names_a_verb || !is_collection) && !has_members(endpoint, all),
        "PUT" | "PATCH" => names_a_verb && !is_readable(),
        "GET" => {
            ending.is_some_and(|ending| matches!(ending[0].as_str(), "search" | "list" | "get" | "download" | "find"))
        }
        _ => false,
    };
    if is_action && ending.is_some() && further.last().map(Vec::as_slice) == ending {
        let action = further.pop().unwrap_or_default();
        let thing = in_singular(further.concat());
        let has_verb = thing.first().is_some_and(|word| is_verb(word)) && !names_a_verb;
        return if has_verb { [thing, action].concat() } else { [&action[..1], &thing, &action[1..]].concat() };
    }
    let verb = match endpoint.method.as_str() {
        "GET" if is_collection && ending.is_some() => "list",
        "POST" if path.ends_in_variable() || (!is_collection && is_readable()) => "update",
        "POST" => "create",
        "PUT" | "PATCH" => "update",
        other => other,
    };
    [words(verb), if verb == "create" { in_singular(further.concat()) } else { further.concat() }].concat()
}

/// The segments after the one that the group is named for, singular where a variable follows.
fn further_segments(path: &Path, group: &Group) -> Vec<Words> {
    let meaningful = || path.segments.iter().enumerate().filter(|(_, segment)| segment.is_meaningful());
    let is_groups =
        |words: &Words| words.iter().all(|word| group.knows(word)) || same(&words.concat(), &group.words.concat());
    let named_for = meaningful().filter(|(_, segment)| is_groups(&segment.words)).map(|(at, _)| at);
    // If no segment matches the group, skip the path's first parent resource instead, such as `/repos/{id}`.
    let scope =
        || meaningful().next().filter(|&(at, _)| path.is_scope(at) && meaningful().count() > 1).map(|(at, _)| at);
    let from_path_alone =
        group.known.len() == group.words.len() + 1 && named_for.clone().next() == meaningful().next().map(|it| it.0);
    let anchor = if from_path_alone { named_for.min() } else { named_for.max() }.or_else(scope);
    let further = meaningful().filter(|&(at, _)| anchor.is_none_or(|anchor| at > anchor)).map(|(at, segment)| {
        let mut words = if path.is_scope(at) { in_singular(segment.words.clone()) } else { segment.words.clone() };
        if anchor.is_none() || words.len() > 1 && words.iter().any(|word| group.knows(word)) && !is_verb(&words[0]) {
            words = group.strip(&words).to_vec();
        }
        words
    });
    further.filter(|words| !words.is_empty()).collect()
}

/// The endpoints at the same path.
fn siblings<'a, 'd>(endpoint: &'a Endpoint<'d>, all: &'a [Endpoint<'d>]) -> impl Iterator<Item = &'a Endpoint<'d>> {
    all[all.partition_point(|other| other.path < endpoint.path)..].iter().take_while(|it| it.path == endpoint.path)
}

/// Whether a path such as `/pets/{id}` lies below this one.
fn has_members(endpoint: &Endpoint<'_>, all: &[Endpoint<'_>]) -> bool {
    let below = format!("{}/{{", endpoint.path.trim_end_matches('/'));
    let from = all.partition_point(|other| other.path < below.as_str());
    all.get(from).is_some_and(|other| other.path.starts_with(&below)) && !endpoint.path.ends_with('}')
}

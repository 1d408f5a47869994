//! The method of an operation: the `get` of `api.pets.get`.

use super::framework::Id;
use super::group::Group;
use super::path::Path;
use super::words::{
    Word, Words, is_destructive, is_main_verb, is_number, is_plural, is_verb, is_version, same, without_articles, words,
};
use crate::import::openapi::paths::Endpoint;

pub const HTTP_VERBS: &[&str] = &["get", "post", "put", "patch", "delete", "head", "options"];

pub const SEPARATORS: [char; 6] = ['-', '_', '.', ' ', '/', ':'];

/// The particles of phrasal verbs, as in `checkIn` and `signUp`.
const PARTICLES: &[&str] = &["down", "in", "off", "on", "out", "up"];

/// An endpoint, and what around it bears on its method's name.
#[derive(Clone, Copy)]
pub struct Site<'a, 'd> {
    pub endpoint: &'a Endpoint<'d>,
    pub path: &'a Path,
    pub group: &'a Group,
    pub summary: &'a str,
    /// Every endpoint, sorted by path.
    pub all: &'a [Endpoint<'d>],
}

impl Site<'_, '_> {
    /// Chooses the words of the method's name.
    pub fn method(&self, id: &Id) -> Words {
        let (said, mut method) = match id {
            Id::Generated => return self.by_path(),
            Id::Action(action) => return self.by_action(action),
            Id::Function(function) => (function.clone(), from_function(function, self.group)),
            Id::Written(id) => (words(id), from_id(id, &self.endpoint.method, self.group)),
        };
        if let Some(action) = self.action_within_parent(&said) {
            return action;
        }
        if method.first().is_none_or(|word| word.starts_with(|letter: char| letter.is_ascii_digit())) {
            method.splice(..0, self.by_path());
        }
        // Removing the group from `getPets` leaves `get`, which hides that it returns many.
        let says_plural = said.iter().any(|word| is_plural(word) && self.group.knows(word));
        let hides_many = says_plural && matches!(&method[..], [verb] if verb == "get" || verb == "read");
        if hides_many || (method == ["post"] && !self.group.knows("post")) {
            let by_path = self.by_path();
            if !hides_many || matches!(by_path[0].as_str(), "list" | "filter" | "search" | "query") {
                method = if hides_many { by_path[..1].to_vec() } else { by_path };
            }
        }
        method
    }

    /// The path's name, with the framework's own verb where the two mean the same.
    fn by_action(&self, action: &[Word]) -> Words {
        let mut method = self.by_path();
        let verb: &[Word] = match (action[0].as_str(), method[0].as_str()) {
            ("index" | "list", "get") => &["list".into()],
            ("retrieve" | "read" | "show", "get") | ("destroy", "delete") | ("partial" | "create", "update") => action,
            _ => return method,
        };
        method.splice(..1, verb.iter().cloned());
        method
    }

    /// The `delete` of `collection_delete` at `/collections/{id}/delete`, where the group is about something else.
    ///
    /// The id's noun may be what the action works on, or only where it works. `deleteCollection` would claim the first.
    fn action_within_parent(&self, id: &[Word]) -> Option<Words> {
        let [.., parent, variable, action] = &self.path.segments[..] else { return None };
        let noun = id.strip_suffix(action.words.as_slice()).filter(|_| variable.is_variable && !action.is_variable)?;
        let is_parent = same(&noun.concat(), &parent.words.concat());
        if noun.is_empty() || !is_parent || noun.iter().any(|word| self.group.knows(word)) {
            return None;
        }
        let summary = words(self.summary);
        let mentions = |things: &[Word]| summary.iter().position(|word| things.iter().any(|thing| same(word, thing)));
        match (mentions(&self.group.words), mentions(noun)) {
            (Some(own), parent) if parent.is_none_or(|parent| own < parent) => Some(action.words.clone()),
            (None, None) if is_destructive(&action.words[0]) => Some(id.to_vec()),
            _ => None,
        }
    }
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

/// A function's name, less what the group says. Unlike in other ids, a verb in its middle is a noun: `count_flow_runs`.
fn from_function(function: &[Word], group: &Group) -> Words {
    let own = if function.first().is_some_and(|word| is_verb(word)) { function } else { group.strip(function) };
    match own {
        [first, rest @ .., last] if !is_verb(first) && is_main_verb(last) && !group.knows(last) => {
            [last, first].into_iter().chain(rest).cloned().collect()
        }
        [bulk, verb, rest @ ..] if is_qualifier(bulk) => {
            [bulk, verb].into_iter().chain(group.strip(rest)).cloned().collect()
        }
        [verb, rest @ ..] => [verb].into_iter().chain(group.strip(rest)).cloned().collect(),
        // All of `login` in the group `login` is known, and still it is the best verb.
        [] => function.first().filter(|word| !is_plural(word)).cloned().into_iter().collect(),
    }
}

/// Whether a word belongs with the verb after it, as in `bulk-delete`.
fn is_qualifier(word: &str) -> bool {
    matches!(word, "bulk" | "batch" | "force" | "partial" | "re")
}

fn from_id(id: &str, http_method: &str, group: &Group) -> Words {
    // An id such as `issues/list-for-repo` already gives the group and the method.
    if let Some((_, method)) = id.rsplit_once('/').filter(|(prefix, _)| words(prefix) == group.words) {
        return words(method);
    }
    let all = without_articles(words(id));
    let leads_with_verb = all.first().is_some_and(|word| is_verb(word) && !group.knows(word));
    let mut words = if leads_with_verb { &all[..] } else { group.strip(&all) };
    if words.is_empty() {
        // In `search.search`, removing the group also removed the verb.
        words = all.last().filter(|word| is_verb(word)).map_or(&[], std::slice::from_ref);
    }
    let is_separated = id.contains(SEPARATORS);
    let Some(at) = verb_position(words, is_separated) else { return without_verb(words, http_method, group) };
    let (before, verb, after) = (&words[..at], &words[at], &words[at + 1..]);
    // In `GET_DescribeQueue` and `get_QueueList`, the HTTP method is only a prefix and the real verb comes later.
    let is_prefix = verb.eq_ignore_ascii_case(http_method) && id.to_ascii_lowercase().contains(&format!("{verb}_"));
    if is_prefix && id.contains(|letter: char| letter.is_ascii_uppercase()) && verb_position(after, false).is_some() {
        return from_id(&after.join("-"), "", group);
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

/// Finds the verb. It is the first or last word, or any word if the id has separators such as `-`.
fn verb_position(words: &[Word], is_separated: bool) -> Option<usize> {
    let last = words.len().checked_sub(1)?;
    let first_of = |is_wanted: fn(&str) -> bool| {
        (0..=last).find(|&at| (is_separated || at == 0 || at == last) && is_wanted(&words[at]))
    };
    if is_verb(&words[0]) && !(is_separated && is_main_verb(&words[last]) && !is_main_verb(&words[0])) {
        return Some(0);
    }
    // In `notifyReadList`, `list` is the object of a verb that comes before it.
    if !is_separated && last > 1 && words[last] == "list" && words[1..last].iter().any(|word| is_main_verb(word)) {
        return None;
    }
    let is_qualified = |at: &usize| *at > 0 && is_qualifier(&words[at - 1]);
    let found = first_of(is_main_verb).or_else(|| first_of(is_verb).filter(|_| is_separated))?;
    Some(if is_qualified(&found) { found - 1 } else { found })
}

fn without_verb(words: &[Word], http_method: &str, group: &Group) -> Words {
    match words.split_last() {
        Some((last, thing)) if http_method == "GET" && last == "details" => {
            ["get".into()].into_iter().chain(after_group(thing, group).iter().cloned()).collect()
        }
        _ if words.len() > 2 && words[0] == "partial" => [&words[..2], group.strip(&words[2..])].concat(),
        // In `loginUser`, a single word before the group's name is taken as the verb.
        _ if words.len() > 1 && group.strip(&words[1..]).is_empty() => words[..1].to_vec(),
        _ => words.to_vec(),
    }
}

/// The words after the last one that the group also has.
fn after_group<'w>(words: &'w [Word], group: &Group) -> &'w [Word] {
    &words[words.iter().rposition(|word| group.knows(word)).map_or(0, |at| at + 1)..]
}

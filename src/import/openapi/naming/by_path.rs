//! The method of an operation whose id does not give one.

use super::group::Group;
use super::method::Site;
use super::path::Path;
use super::words::{Words, in_singular, is_destructive, is_main_verb, is_verb, same, singular, words};
use crate::import::openapi::paths::Endpoint;

impl Site<'_, '_> {
    /// Builds a method name from the path: `list`, `get`, `create`, `update`, `delete` or an action, plus the path's
    /// words after the group's.
    pub fn by_path(&self) -> Words {
        let Self { endpoint, path, group, all, .. } = *self;
        let mut further = further_segments(path, group);
        if let Some(spelt_out) = self.spelt_out(&further) {
            return spelt_out;
        }
        let (ending, is_collection) = (path.ending(), path.ends_in_plural() || has_members(endpoint, all));
        let is_readable = || siblings(endpoint, all).any(|other| other.method == "GET");
        let names_a_verb = ending.is_some_and(|ending| is_verb(&ending[0]) && !group.knows(&ending[0]));
        let is_action = match endpoint.method.as_str() {
            "POST" => !is_readable() && (names_a_verb || !is_collection) && !has_members(endpoint, all),
            "PUT" | "PATCH" => names_a_verb && !is_readable(),
            "GET" => ending
                .is_some_and(|ending| matches!(ending[0].as_str(), "search" | "list" | "get" | "download" | "find")),
            _ => false,
        };
        if is_action && ending.is_some() && further.last().map(Vec::as_slice) == ending {
            let action = further.pop().unwrap_or_default();
            let thing = in_singular(further.concat());
            let has_verb = thing.first().is_some_and(|word| is_verb(word)) && !names_a_verb;
            return if has_verb { [thing, action].concat() } else { [&action[..1], &thing, &action[1..]].concat() };
        }
        let said = self.summary_verb();
        let verb = match endpoint.method.as_str() {
            "GET" if is_collection && ending.is_some() => "list",
            "POST" if path.ends_in_variable() || (!is_collection && is_readable()) => {
                said.as_deref().unwrap_or("update")
            }
            "POST" => "create",
            "PUT" | "PATCH" => "update",
            other => other,
        };
        [words(verb), if verb == "create" { in_singular(further.concat()) } else { further.concat() }].concat()
    }

    /// The method of a path that ends in a function's name, as ASP.NET's `/Users/DeleteUser/{id}` does.
    fn spelt_out(&self, further: &[Words]) -> Option<Words> {
        let (last, before) = further.split_last()?;
        let (verb, rest) = last.split_first()?;
        let fits_method = match self.endpoint.method.as_str() {
            "GET" => matches!(verb.as_str(), "get" | "find" | "fetch" | "retrieve"),
            "DELETE" => is_destructive(verb),
            _ => matches!(verb.as_str(), "add" | "create" | "delete" | "edit" | "remove" | "update"),
        };
        fits_method
            .then(|| [std::slice::from_ref(verb), &in_singular(before.concat()), self.group.strip(rest)].concat())
    }

    /// The verb that starts the summary of a POST that does something other than update.
    fn summary_verb(&self) -> Option<String> {
        let verb = singular(words(self.summary.split_whitespace().next()?).first()?);
        let is_other = matches!(verb.as_str(), "add" | "create" | "delete" | "remove") || !is_main_verb(&verb);
        (is_verb(&verb) && is_other && verb != "change" && !self.group.knows(&verb)).then_some(verb)
    }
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

//! What kind of thing an operation does.

use super::{profile, text};
use crate::model::{Arg, Location, Operation};

/// The names of arguments that take words to search for, and of those that do so only in a list.
const SEARCH_ARGUMENTS: [&str; 8] =
    ["q", "query", "search", "term", "keyword", "keywords", "search_term", "searchTerm"];
const FILTER_ARGUMENTS: [&str; 2] = ["name", "title"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Get,
    List,
    Create,
    Update,
    Delete,
    /// Any other write: cancel, send, verify.
    Act,
}

/// What an operation does.
pub struct Action {
    pub kind: Kind,
    /// Whether the operation both creates and updates, as an upsert does.
    pub is_upsert: bool,
    /// Whether it finds things by words, such as a name.
    pub is_search: bool,
    /// Whether it reads the caller's own things, as `/me/playlists` is.
    pub is_mine: bool,
    /// Whether it tells who the caller is, as `/me` does.
    pub is_identity: bool,
    /// The stem of the first word of the operation's name.
    pub verb_stem: String,
    /// The last word of its resource's name: `queue` for `/work_queues/{id}`.
    pub noun: String,
    /// Whether its path ends in an id, so that it is about one record.
    pub is_of_one: bool,
}

impl Action {
    pub fn of(operation: &Operation) -> Self {
        let (summary, name) = (text::words(&operation.summary), text::words(operation.group_and_method().1));
        let verbs = summary.first().into_iter().chain(name.first()).map(String::as_str);
        let is_upsert = name.iter().any(|word| word == "upsert") || name.starts_with(&["create".into(), "or".into()]);
        let kind = Kind::of(operation, verbs);
        let is_read = matches!(kind, Kind::Get | Kind::List);
        let is_search = is_read && (is_named_for_searching(operation, &name) || search_argument(operation).is_some());
        let is_mine = is_read && is_mine(operation, &name, &summary);
        let is_identity = is_mine && is_identity(operation, &name);
        Self {
            kind,
            is_upsert,
            is_search,
            is_mine,
            is_identity,
            verb_stem: name.first().map(|it| text::stem(it)).unwrap_or_default(),
            noun: text::words(profile::resource(operation)).pop().unwrap_or_default(),
            is_of_one: profile::segments(&operation.route.path).next_back().is_some_and(|last| last.ends_with('}')),
        }
    }
}

fn is_named_for_searching(operation: &Operation, name: &[String]) -> bool {
    let is_by_name =
        name.windows(2).any(|pair| pair[0] == "by" && matches!(pair[1].as_str(), "name" | "title" | "username"));
    is_by_name
        || name.iter().any(|word| word == "search")
        || profile::nouns(operation).any(|noun| noun.contains("search"))
}

fn is_mine(operation: &Operation, name: &[String], summary: &[String]) -> bool {
    let mut path = profile::segments(&operation.route.path);
    let is_under_user = path.next() == Some("user") && path.next().is_none_or(|next| !next.contains('{'));
    let says_so = |words: &[String]| {
        words.windows(2).any(|it| matches!(it[0].as_str(), "authenticated" | "current") && it[1] == "user")
    };
    is_under_user
        || profile::nouns(operation).chain(name.iter().map(String::as_str)).any(|word| word == "my" || is_oneself(word))
        || operation.route.path.contains("users/current")
        || says_so(name)
        || says_so(summary)
}

fn is_identity(operation: &Operation, name: &[String]) -> bool {
    let path: Vec<_> = profile::segments(&operation.route.path).collect();
    match path[..] {
        ["user"] | [.., "user" | "users", "current"] => true,
        [.., last] if is_oneself(last) => true,
        _ => name.last().is_some_and(|last| is_oneself(last)) || name.ends_with(&["current".into(), "user".into()]),
    }
}

fn is_oneself(word: &str) -> bool {
    ["@me", "me", "myself", "self", "whoami"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// The argument that takes the words to search for.
pub fn search_argument(operation: &Operation) -> Option<&Arg> {
    let filters = if operation.item.is_some() { &FILTER_ARGUMENTS[..] } else { &[] };
    let is_free = |arg: &&Arg| operation.route.destination(&arg.key).0 != Location::Path;
    SEARCH_ARGUMENTS.iter().chain(filters).find_map(|key| operation.arg(key).filter(is_free))
}

impl Kind {
    /// The kind that a verb names outright.
    pub fn named(verb: &str) -> Option<Self> {
        Some(match verb {
            "get" => Self::Get,
            "list" => Self::List,
            "create" => Self::Create,
            "update" => Self::Update,
            "delete" => Self::Delete,
            _ => return None,
        })
    }

    fn of<'v>(operation: &Operation, mut verbs: impl Iterator<Item = &'v str>) -> Self {
        if operation.route.read {
            let is_list = operation.item.is_some()
                || profile::lists_by_a_verb(operation)
                || verbs.any(|verb| matches!(verb, "list" | "search" | "find"));
            return if is_list { Self::List } else { Self::Get };
        }
        let said = verbs.find_map(|verb| match verb {
            "create" | "add" | "insert" | "save" | "write" => Some(Self::Create),
            "update" | "edit" | "modify" | "set" | "patch" | "change" | "replace" => Some(Self::Update),
            "delete" | "remove" | "destroy" => Some(Self::Delete),
            "get" | "retrieve" | "fetch" => Some(Self::Get),
            "list" | "search" | "find" => Some(Self::List),
            _ => None,
        });
        match operation.route.method.as_str() {
            "DELETE" => Self::Delete,
            "PUT" | "PATCH" => said.unwrap_or(Self::Update),
            _ => said.unwrap_or(Self::Act),
        }
    }
}

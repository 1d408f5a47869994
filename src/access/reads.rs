//! Judges by its words whether a POST, or a tool with no annotations, only reads.
//!
//! A write that is taken for a read gets served by default and retried, so any doubt makes a write.

use std::sync::LazyLock;

use regex::Regex;

use super::verbs::{WRITE_VERBS, is_change};
use super::words::{action_of, is_among, sentence, steps, words};
use crate::model::{Api, Location, Operation, Shape};

/// Verbs of reading that are hardly ever anything else.
const PLAIN_VERBS: &[&str] = &["describe", "find", "get", "lookup", "paginate", "retrieve"];

/// Verbs of reading that are also nouns, or that also name a change: a `list`, mark as `read`, `fetch` from a remote.
const OTHER_VERBS: &[&str] = &["autocomplete", "count", "fetch", "filter", "list", "query", "read", "search"];

/// Words that may come before the verb.
const QUALIFIERS: &[&str] = &["admin", "advanced", "api", "batch", "bulk", "multi", "quick"];

/// Things that come into being, or are used up, when someone "gets" them.
const MINTED: &[&str] = &[
    "captcha", "challenge", "code", "credential", "estimate", "job", "lease", "link", "lock", "login", "message",
    "nonce", "otp", "password", "pin", "quote", "secret", "session", "task", "ticket", "updates", "upload", "uri",
    "url", "work",
];

/// Languages in which a query can also write, and the arguments that carry them.
const PROGRAMS: &[&str] = &[
    "aql", "cmd", "command", "cql", "cypher", "gql", "graphql", "gremlin", "mutation", "pipeline", "script", "sparql",
    "sql", "statement", "stmt",
];

/// What an operation or a tool is called, and what it says of itself.
#[derive(Default)]
pub struct Labels<'a> {
    /// An `operationId`, or a tool's name.
    pub name: &'a str,
    pub path: &'a str,
    pub summary: &'a str,
    pub description: &'a str,
    /// The name of each argument, and whether it takes text.
    pub arguments: Vec<(&'a str, bool)>,
}

impl<'a> Labels<'a> {
    pub fn of(api: &'a Api, operation: &'a Operation) -> Self {
        let takes_text = |schema| api.alternatives([schema]).any(|shape| *shape == Shape::String);
        let mut arguments = Vec::new();
        for arg in &operation.args {
            match operation.route.destination(&arg.key) {
                (Location::Path, _) => {}
                (Location::Body, "") => {
                    arguments.push(("body", takes_text(arg.schema)));
                    arguments.extend(api.properties(arg.schema).map(|it| (it.name.as_str(), takes_text(it.schema))));
                }
                (_, name) => arguments.push((name, takes_text(arg.schema))),
            }
        }
        let Operation { id, route, summary, description, .. } = operation;
        Self { name: id, path: &route.path, summary, description, arguments }
    }
}

/// The verb of reading that an operation is named with. It is a read if there is no doubt.
#[derive(Debug, Clone, Copy)]
pub struct Reading {
    pub verb: &'static str,
    /// What suggests a write all the same, as words that can follow "but".
    pub doubt: Option<&'static str>,
}

/// Returns `None` if nothing says that the operation reads.
pub fn judge(labels: &Labels<'_>) -> Option<Reading> {
    let phrases = Phrases::of(labels);
    Some(Reading { verb: phrases.reading_verb()?, doubt: doubt(&phrases, labels) })
}

/// Whether its name starts or ends with a verb of reading, and nothing suggests a write. That is too little to make it a
/// read, but with arguments for paging it shows that the request is meant to be repeated.
pub fn may_be_search(labels: &Labels<'_>) -> bool {
    let phrases = Phrases::of(labels);
    let mut ends = [phrases.action.first(), phrases.ending.last()].into_iter().flatten();
    ends.any(|word| verb(word, false).is_some()) && doubt(&phrases, labels).is_none()
}

fn doubt(phrases: &Phrases, labels: &Labels<'_>) -> Option<&'static str> {
    let doubts = [
        (phrases.name_a_change(), "is also named for a change"),
        (tells_of_creating(labels), "says that it creates something"),
        (phrases.name_something_minted(), "may make or use up what it gets"),
        (phrases.may_run_a_program(labels), "takes a query that may write"),
        (
            labels.arguments.iter().any(|(name, _)| name.to_lowercase().contains("idempoten")),
            "takes an idempotency key",
        ),
    ];
    doubts.into_iter().find_map(|(holds, doubt)| holds.then_some(doubt))
}

/// Whether the prose says anywhere that something is made, as "Returns the cart, creating it if need be" does.
fn tells_of_creating(labels: &Labels<'_>) -> bool {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?i-u)\b(creat(e|es|ing) (it|one|a new)|(it|one) (is|will be|gets) created)\b";
        Regex::new(pattern).expect("this is a pattern")
    });
    PATTERN.is_match(labels.summary) || PATTERN.is_match(labels.description)
}

struct Phrases {
    steps: Vec<Option<Vec<String>>>,
    /// The last step of the path, or nothing if that is a variable.
    ending: Vec<String>,
    /// The action in the name, or nothing if the name only repeats the method and the path.
    action: Vec<String>,
    name: Vec<String>,
    summary: Vec<String>,
    description: Vec<String>,
}

impl Phrases {
    fn of(labels: &Labels<'_>) -> Self {
        let steps = steps(labels.path);
        let mut name = words(labels.name);
        // Django REST framework names every POST for its path and `create`, whatever it does.
        let path: Vec<_> = steps.iter().flatten().flatten().cloned().collect();
        let is_django = labels.name.ends_with("_create") && name.len() > 2 && path.ends_with(&name[..name.len() - 1]);
        if is_django {
            name.pop();
        }
        let is_generated = is_django || (!labels.path.is_empty() && name.first().is_some_and(|word| word == "post"));
        // A summary that only repeats the name or the path is no second witness.
        let repeats_path = labels.path.len() > 1 && labels.summary.contains(labels.path);
        let summary = Some(sentence(labels.summary)).filter(|summary| *summary != name && !repeats_path);
        Self {
            ending: steps.last().cloned().flatten().unwrap_or_default(),
            action: if is_generated { Vec::new() } else { action_of(labels.name) },
            summary: summary.unwrap_or_default(),
            description: sentence(labels.description),
            steps,
            name,
        }
    }

    /// The words that tell a person what the operation does.
    fn told(&self) -> &[String] {
        if self.summary.is_empty() { &self.description } else { &self.summary }
    }

    fn reading_verb(&self) -> Option<&'static str> {
        let named = leading_verb(&self.ending, false).or_else(|| leading_verb(&self.action, false));
        let Some(told) = leading_verb(&self.summary, true).or_else(|| leading_verb(&self.description, true)) else {
            return named.filter(|verb| self.is_enough_alone(verb) && !has_unknown_verb(self.told(), verb));
        };
        // Summaries are often copied from a neighbour, so "Get an order" needs a name that agrees with it.
        let last_words = [self.ending.last(), self.action.last()].into_iter().flatten();
        let mut other_words = last_words.chain(self.steps.iter().flatten().flatten().filter(|word| *word == "search"));
        let agreeing = named.or_else(|| other_words.find_map(|word| verb(word, false)));
        agreeing.or(Some(told).filter(|told| matches!(*told, "search" | "filter" | "count" | "query" | "find")))
    }

    /// Whether `verb`, in the path or the name, is plainly a verb of reading when no summary confirms it.
    fn is_enough_alone(&self, verb: &str) -> bool {
        let has_object = leading_verb(&self.action, false) == Some(verb) && self.action.len() > 1;
        let follows_collection = matches!(&self.steps[..], [.., Some(parent), _] if parent.concat().ends_with('s'));
        match verb {
            "search" | "autocomplete" => has_object || self.ending.len() <= 1,
            "count" | "filter" | "list" => has_object || (self.ending == [verb] && follows_collection),
            "fetch" | "query" | "read" => has_object,
            _ => true,
        }
    }

    fn name_a_change(&self) -> bool {
        let joins_a_change = |phrase: &[String]| {
            phrase.windows(2).any(|pair| matches!(pair[0].as_str(), "and" | "or" | "then") && is_change(&pair[1]))
        };
        // A description that starts with "POST" or "Request" speaks of HTTP.
        let starts_with_change = |phrase: &[String]| {
            let first = without_qualifiers(phrase).first().filter(|_| !runs_a_search(phrase));
            first.is_some_and(|word| {
                is_change(word) && (phrase != self.description || !["post", "request"].contains(&word.as_str()))
            })
        };
        let phrases = [&self.ending, &self.action, &self.summary, &self.description];
        let mut names = self.name.iter().chain(self.steps.iter().flatten().flatten());
        // `POST /messages/{id}/read` marks the message as read, whatever its summary calls that.
        let marks_as_read = phrases.iter().any(|it| it.windows(2).any(|pair| pair == ["as", "read"]))
            || matches!(&self.steps[..], [.., None, Some(last)] if last == &["read"])
            || self.ending == ["read", "all"];
        // "List a flat", at `/flats/{id}/list`, puts it on sale.
        let offers_one = matches!(&self.steps[..], [.., None, Some(last)] if last == &["list"])
            && matches!(self.told(), [_, article, ..] if matches!(article.as_str(), "a" | "an" | "this"));
        // Key-value stores join two verbs in one step, as in `/getset` and `/get-del`.
        let gets_and_changes =
            self.ending.concat().strip_prefix("get").is_some_and(|rest| ["set", "del"].contains(&rest));
        let adds_to_collection =
            matches!(&self.ending[..], [noun] if ["filters", "lists", "queries", "searches"].contains(&noun.as_str()));
        marks_as_read
            || offers_one
            || gets_and_changes
            || adds_to_collection
            || self.ending.iter().any(|word| word == "saved")
            || phrases.iter().any(|phrase| starts_with_change(phrase) || joins_a_change(phrase))
            || names.any(|word| WRITE_VERBS.contains(&word.as_str()) || word == "update")
    }

    fn name_something_minted(&self) -> bool {
        // A worker that gets its work from a queue claims it, or at least reports that it is alive.
        let is_of_a_queue = self.steps.iter().flatten().flatten().any(|word| is_among(&["queue", "scheduled"], word));
        [&self.ending, &self.action, &self.summary].into_iter().any(|phrase| {
            let is_of_one_thing = matches!(leading_verb(phrase, true), Some("get" | "fetch" | "retrieve"));
            let object = phrase.iter().take_while(|word| !matches!(word.as_str(), "by" | "for" | "from" | "of"));
            let is_new = object.clone().any(|word| matches!(word.as_str(), "new" | "next" | "token"));
            is_of_one_thing
                && (is_new || is_of_a_queue || object.last().is_some_and(|word| MINTED.contains(&word.as_str())))
        })
    }

    /// Whether the caller writes the query, in a language that may be able to write too.
    fn may_run_a_program(&self, labels: &Labels<'_>) -> bool {
        let phrases = [&self.ending, &self.action, &self.summary, &self.description];
        let is_query = phrases[..3].iter().any(|phrase| phrase.iter().any(|word| is_among(&["query"], word)));
        let mut all_words = phrases.into_iter().chain(self.steps.iter().flatten()).flatten();
        let is_search = phrases.iter().any(|phrase| leading_verb(phrase, true) == Some("search"));
        let carries_program = |&(name, takes_text): &(&str, bool)| {
            let is_query_text =
                takes_text && matches!(words(name).concat().as_str(), "body" | "q" | "query" | "querystring");
            is_among(PROGRAMS, &name.to_lowercase()) || (is_query && is_query_text && !is_search)
        };
        labels.arguments.iter().any(carries_program)
            || all_words.any(|word| word == "graphql" || (is_query && is_among(PROGRAMS, word)))
    }
}

fn without_qualifiers(phrase: &[String]) -> &[String] {
    &phrase[phrase.iter().take_while(|word| QUALIFIERS.contains(&word.as_str())).count()..]
}

/// The verb of reading that `word` is. Prose may have it in the third person, but in a name that is a plural noun.
fn verb(word: &str, is_prose: bool) -> Option<&'static str> {
    let is_it = |verb: &&str| word == *verb || (is_prose && is_among(&[verb], word));
    PLAIN_VERBS.iter().chain(OTHER_VERBS).copied().find(is_it)
}

fn leading_verb(phrase: &[String], is_prose: bool) -> Option<&'static str> {
    match without_qualifiers(phrase) {
        phrase if runs_a_search(phrase) => Some("search"),
        [first, ..] if is_prose && is_among(&["return"], first) => Some("get"),
        [first, second, ..] if first == "look" && second == "up" => Some("lookup"),
        [first, ..] => verb(first, is_prose),
        [] => None,
    }
}

/// Whether the phrase is like "Run a search".
fn runs_a_search(phrase: &[String]) -> bool {
    phrase.first().is_some_and(|word| is_among(&["execute", "perform", "run"], word))
        && phrase.iter().take(4).any(|word| word == "search")
}

/// Whether a summary does something to the thing that `noun` names, as "Favourite this search" does.
fn has_unknown_verb(summary: &[String], noun: &str) -> bool {
    let has_object = summary.get(1).is_some_and(|word| matches!(word.as_str(), "a" | "an" | "the" | "this" | "your"));
    has_object
        || (!summary.is_empty()
            && noun != "search"
            && !PLAIN_VERBS.contains(&noun)
            && summary.last().is_none_or(|word| word != "count"))
}

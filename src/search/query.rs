//! A query in words: its phrases, what it wants done, and its steps if it has several.

use std::sync::LazyLock;

use regex::Regex;

use super::profile::{Deed, Kind};
use super::text;
use super::thesaurus::{self, Phrase};
use crate::lower::naming;

/// A longer query is read only this far.
const MOST_WORDS: usize = 48;
const MOST_STEPS: usize = 4;

/// As [`text::words`] gives them.
const QUESTION_WORDS: [&str; 13] =
    ["what", "which", "who", "how", "is", "are", "wa", "where", "when", "why", "doe", "did", "ha"];
/// A word before one of these is a verb, even if the thesaurus has never heard of it.
const AFTER_A_VERB: [&str; 17] = [
    "a",
    "an",
    "the",
    "my",
    "our",
    "this",
    "that",
    "some",
    "someone",
    "something",
    "all",
    "to",
    "up",
    "out",
    "off",
    "it",
    "them",
];

pub struct Query {
    pub words: Vec<String>,
    pub phrases: Vec<Phrase>,
    /// The words that were plural.
    plurals: Vec<String>,
    /// The kinds of operation that its verb asks for.
    wanted: Vec<Kind>,
    /// How surely it asks for a write, from 0 to 1.
    command: f32,
    /// The stem of its verb.
    verb_stem: String,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let mut words = text::words(text);
        words.truncate(MOST_WORDS);
        let phrases = thesaurus::phrases(&words);
        let singulars = text::runs(text).map(str::to_lowercase).map(|run| (naming::singular(&run), run));
        let plurals = singulars.filter(|(singular, run)| singular != run).map(|(singular, _)| singular).collect();
        let mut query = Self { words, phrases, plurals, wanted: Vec::new(), command: 0.0, verb_stem: String::new() };
        query.wanted = if query.is_question() { vec![Kind::Get] } else { query.kinds_of_verb() };
        query.verb_stem = query.verb().map(|verb| text::stem(&query.words[verb])).unwrap_or_default();
        // `overdue orders` has no verb, and `open orders` may have none: both ask to see them.
        let is_doubtful = query.wanted.first() == Some(&Kind::Create) && !naming::is_verb(&query.words[0]);
        let has_no_verb = is_doubtful || query.wanted.is_empty() && !query.starts_with_action();
        if has_no_verb && !query.is_command() && !query.plurals.is_empty() {
            query.wanted.push(Kind::List);
        }
        if query.wanted.contains(&Kind::Get) {
            query.wanted.push(Kind::List);
        }
        query.command = match query.wanted.as_slice() {
            wanted if wanted.contains(&Kind::List) => 0.0,
            _ if query.is_command() => 1.0,
            [] if query.starts_with_action() => 0.5,
            _ => 0.0,
        };
        query
    }

    /// The steps of `close the issue, then tell its author`. A query of one step has none.
    pub fn steps(text: &str) -> Vec<Self> {
        static JOINT: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?:[,;.] | and | then )+").expect("this is a pattern"));
        let mut steps: Vec<String> = Vec::new();
        for clause in JOINT.split(text).take(MOST_WORDS) {
            let query = Self::new(clause);
            let is_step = query.words.len() > 1 && (query.starts_with_action() || query.is_command());
            match steps.last_mut() {
                Some(last) if !is_step || !last.contains(' ') => last.extend([" ", clause]),
                _ => steps.push(clause.to_owned()),
            }
        }
        let [first, _, ..] = steps.as_slice() else { return Vec::new() };
        let object = Self::new(first).object();
        let read = |step: &String| match Self::new(step) {
            query if query.refers_back() => Self::new(&format!("{step} {object}")),
            query => query,
        };
        steps.iter().take(MOST_STEPS).map(read).collect()
    }

    /// How well what an operation does suits the query: about 1.
    pub fn agreement(&self, &Deed { kind, is_upsert, ref verb_stem }: &Deed) -> f32 {
        let verb = match kind {
            Kind::Act if *verb_stem == self.verb_stem => 1.35,
            _ if self.wanted.contains(&kind) || is_upsert && self.wanted.contains(&Kind::Update) => 1.25,
            // To `label` or `refund` something is to create a label or a refund.
            Kind::Create if self.wanted.is_empty() && self.is_command() => 1.25,
            Kind::Delete => 0.9,
            _ => 1.0,
        };
        verb * if matches!(kind, Kind::Get | Kind::List) { 1.0 } else { 1.0 + 0.25 * self.command }
    }

    /// Whether a word only qualifies what is asked for, as `label` does in `list issues with a label`.
    pub fn is_qualifier(&self, position: usize) -> bool {
        let mut after_object = self.words[..position].iter().skip(self.verb().map_or(1, |verb| verb + 2));
        after_object.any(|word| matches!(word.as_str(), "with" | "for" | "of" | "on" | "in" | "by" | "that"))
    }

    pub fn is_filler(&self, position: usize) -> bool {
        text::is_filler(&self.words[position])
    }

    fn is_question(&self) -> bool {
        match self.words.as_slice() {
            [how, next, ..] if how == "how" && matches!(next.as_str(), "do" | "to" | "can") => false,
            words => words.first().is_some_and(|first| QUESTION_WORDS.contains(&first.as_str())),
        }
    }

    /// Where the verb is, if there is one: at the first word that says anything, unless that is `orders` or `files`.
    pub fn verb(&self) -> Option<usize> {
        let first = (0..self.words.len()).find(|&position| !self.is_filler(position));
        first.filter(|&it| !self.plurals.contains(&self.words[it]) || Kind::named(&self.words[it]).is_some())
    }

    /// The longest of the phrases that start at the verb.
    fn verb_phrases(&self) -> impl Iterator<Item = &Phrase> {
        let verb = self.verb();
        let at_verb = self.phrases.iter().filter(move |phrase| Some(phrase.positions[0]) == verb);
        let longest = at_verb.clone().map(|phrase| phrase.positions.len()).max();
        at_verb.filter(move |phrase| Some(phrase.positions.len()) == longest)
    }

    /// Whether it starts as `label the issue` or `comment on it` does.
    fn is_command(&self) -> bool {
        let next = self.words.iter().skip(1).take(2).find(|&word| word != "on");
        self.verb() == Some(0) && next.is_some_and(|next| AFTER_A_VERB.contains(&next.as_str()))
    }

    /// Whether it speaks of `it` or `them`, which an earlier step must have named.
    fn refers_back(&self) -> bool {
        self.words.iter().any(|word| matches!(word.as_str(), "it" | "them" | "one" | "each" | "those"))
    }

    /// The words that say what its verb acts on.
    fn object(&self) -> String {
        let after_verb = self.verb().map_or(0, |verb| verb + 1)..self.words.len();
        let own = after_verb.filter(|&position| !self.is_filler(position) && !self.is_qualifier(position));
        own.map(|position| self.words[position].as_str()).collect::<Vec<_>>().join(" ")
    }

    fn starts_with_action(&self) -> bool {
        self.verb().is_some_and(|verb| naming::is_verb(&self.words[verb]))
            || self.verb_phrases().any(|phrase| phrase.entry.is_action)
    }

    fn kinds_of_verb(&self) -> Vec<Kind> {
        let own = self.verb().and_then(|verb| Kind::named(&self.words[verb]));
        // `get` begins many a phrase that reads nothing: `get rid of`.
        let is_plain = own.is_some_and(|own| own != Kind::Get || self.verb_phrases().all(|it| it.positions.len() == 1));
        if is_plain {
            return Vec::from_iter(own);
        }
        let alternatives = self.verb_phrases().flat_map(|phrase| &phrase.entry.alternatives);
        // Failing all else, the verb may come last: `order create`.
        let kinds: Vec<_> = alternatives.filter_map(|words| Kind::named(&words[0])).collect();
        if kinds.is_empty() { Vec::from_iter(self.words.last().and_then(|last| Kind::named(last))) } else { kinds }
    }
}

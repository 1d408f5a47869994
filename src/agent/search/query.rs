//! Parses a query into its words and phrases, the action that it asks for, and its steps if it has several.

use std::sync::LazyLock;

use regex::Regex;

use super::profile::{Action, Kind};
use super::text;
use super::thesaurus::{self, Phrase};
use crate::import::openapi::naming;

/// Words after this many are ignored.
const MOST_WORDS: usize = 48;
const MOST_STEPS: usize = 4;

const QUESTION_WORDS: &str = "are did does has how is was what when where which who why";
/// A word before one of these is taken for a verb, even if the thesaurus does not have it.
const AFTER_A_VERB: &str = "a all an it my off our out some someone something that the them this to up";
const QUALIFYING_WORDS: &str = "by for in of on that with";
const PRONOUNS: &str = "each it one them those";

pub struct Query {
    pub words: Vec<String>,
    pub phrases: Vec<Phrase>,
    /// The words that were plural.
    plurals: Vec<String>,
    /// The kinds of operation that the query's verb asks for.
    wanted: Vec<Kind>,
    /// How likely the query is to ask for a write, from 0 to 1.
    command: f32,
    /// The stem of the query's verb.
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
        query.verb_stem = query.verb().map(|verb| text::stem(&query.words[verb])).unwrap_or_default();
        query.wanted = query.wanted_kinds();
        query.command = match query.wanted.as_slice() {
            wanted if wanted.contains(&Kind::List) => 0.0,
            _ if query.is_command() => 1.0,
            [] if query.starts_with_action() => 0.5,
            _ => 0.0,
        };
        query
    }

    /// Splits a query such as `close the issue, then tell its author` into steps. A query of one step gives none.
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

    /// A multiplier near 1 for how well an operation's action suits the query's verb.
    pub fn agreement(&self, &Action { kind, is_upsert, ref verb_stem }: &Action) -> f32 {
        let verb = match kind {
            Kind::Act if *verb_stem == self.verb_stem => 1.35,
            _ if self.wanted.contains(&kind) || is_upsert && self.wanted.contains(&Kind::Update) => 1.25,
            // To `label` or `refund` something is to create a label or a refund.
            Kind::Create if self.wanted.is_empty() && self.command >= 1.0 => 1.25,
            Kind::Delete => 0.9,
            _ => 1.0,
        };
        verb * if matches!(kind, Kind::Get | Kind::List) { 1.0 } else { 1.0 + 0.25 * self.command }
    }

    /// Whether a word only qualifies what is asked for, as `label` does in `list issues with a label`.
    pub fn is_qualifier(&self, position: usize) -> bool {
        let mut after_object = self.words[..position].iter().skip(self.verb().map_or(1, |verb| verb + 2));
        after_object.any(|word| is_among(word, QUALIFYING_WORDS))
    }

    pub fn is_filler(&self, position: usize) -> bool {
        text::is_filler(&self.words[position])
    }

    fn is_question(&self) -> bool {
        match self.words.as_slice() {
            [how, next, ..] if how == "how" && matches!(next.as_str(), "do" | "to" | "can") => false,
            words => words.first().is_some_and(|first| is_among(first, QUESTION_WORDS)),
        }
    }

    /// The verb's position, if there is a verb: the first word that is no stop word, unless it is a plural such as
    /// `orders`.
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

    /// Whether the query starts with a command, as `label the issue` and `comment on it` do.
    fn is_command(&self) -> bool {
        let next = self.words.iter().skip(1).take(2).find(|&word| word != "on");
        self.verb() == Some(0) && next.is_some_and(|next| is_among(next, AFTER_A_VERB))
    }

    /// Whether the query has a pronoun such as `it` or `them`, which refers to an earlier step.
    fn refers_back(&self) -> bool {
        self.words.iter().any(|word| is_among(word, PRONOUNS))
    }

    /// The words that are the object of the query's verb.
    fn object(&self) -> String {
        let after_verb = self.verb().map_or(0, |verb| verb + 1)..self.words.len();
        let own = after_verb.filter(|&position| !self.is_filler(position) && !self.is_qualifier(position));
        own.map(|position| self.words[position].as_str()).collect::<Vec<_>>().join(" ")
    }

    fn starts_with_action(&self) -> bool {
        self.verb().is_some_and(|verb| naming::is_verb(&self.words[verb]))
            || self.verb_phrases().any(|phrase| phrase.entry.is_action)
    }

    fn wanted_kinds(&self) -> Vec<Kind> {
        let mut kinds = if self.is_question() { vec![Kind::Get] } else { self.kinds_of_verb() };
        // `overdue orders` has no verb, and `open` in `open orders` may not be one. Both ask for a read.
        let may_lack_a_verb = match kinds.first() {
            None => !self.starts_with_action(),
            Some(kind) => *kind == Kind::Create && !naming::is_verb(&self.words[0]),
        };
        if kinds.contains(&Kind::Get) || may_lack_a_verb && !self.is_command() && !self.plurals.is_empty() {
            kinds.push(Kind::List);
        }
        kinds
    }

    fn kinds_of_verb(&self) -> Vec<Kind> {
        let own = self.verb().and_then(|verb| Kind::named(&self.words[verb]));
        // Many phrases that start with `get` are not reads, such as `get rid of`.
        let is_plain = own.is_some_and(|own| own != Kind::Get || self.verb_phrases().all(|it| it.positions.len() == 1));
        if is_plain {
            return Vec::from_iter(own);
        }
        let alternatives = self.verb_phrases().flat_map(|phrase| &phrase.entry.alternatives);
        // As a last resort, look for the verb at the end, as in `order create`.
        let kinds: Vec<_> = alternatives.filter_map(|words| Kind::named(&words[0])).collect();
        if kinds.is_empty() { Vec::from_iter(self.words.last().and_then(|last| Kind::named(last))) } else { kinds }
    }
}

/// Whether `word` is in a list, allowing for a query's words having been made singular, even `does`.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| naming::singular(other) == word)
}

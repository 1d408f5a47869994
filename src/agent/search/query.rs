//! Parses a query into its words and phrases, the action that it asks for, and its steps if it has several.

use super::action::{Action, Kind};
use super::thesaurus::{self, Phrase};
use super::{text, wording};
use crate::import::openapi::naming;

/// Words after this many are ignored.
const MOST_WORDS: usize = 160;
const MOST_CLAUSES: usize = 48;
const MOST_STEPS: usize = 12;
/// A clause with more telling words than this is a step, even if it starts with no known verb.
const MOST_WORDS_OF_AN_ASIDE: usize = 3;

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
    /// The words that were quoted, or had a capital letter inside a sentence.
    pub names: Vec<String>,
    /// The kinds of operation that the query's verb asks for.
    wanted: Vec<Kind>,
    /// Whether it says outright that it wants a list, as `list books` and `get all books` do.
    is_for_a_list: bool,
    /// How likely the query is to ask for a write, from 0 to 1.
    command: f32,
    /// The stem of the query's verb.
    verb_stem: String,
}

impl Query {
    pub fn new(text: &str) -> Self {
        let text = &*wording::without_values(wording::without_preamble(text));
        let mut words = text::translated(text);
        words.truncate(MOST_WORDS);
        let singulars = text::runs(text).map(str::to_lowercase).map(|run| (naming::singular(&run), run));
        let plurals = singulars.filter(|(singular, run)| singular != run).map(|(singular, _)| singular).collect();
        let names: Vec<_> =
            wording::names(text).flat_map(text::translated).filter(|word| !text::is_filler(word)).collect();
        read_likeness(&mut words, &names);
        let phrases = thesaurus::phrases(&words);
        let mut query = Self {
            words,
            phrases,
            plurals,
            names,
            wanted: Vec::new(),
            is_for_a_list: false,
            command: 0.0,
            verb_stem: String::new(),
        };
        // The `give` of `give me` creates nothing.
        if let Some(verb) = query.verb().filter(|&verb| query.words.get(verb + 1).is_some_and(|next| next == "me"))
            && query.verb_phrases().any(|phrase| phrase.positions.len() > 1)
        {
            query.phrases.retain(|phrase| phrase.positions != [verb]);
        }
        query.verb_stem = query.verb().map(|verb| text::stem(&query.words[verb])).unwrap_or_default();
        query.wanted = query.wanted_kinds();
        let mut opening = query.words.iter().skip(query.verb().unwrap_or(0)).take(2);
        query.is_for_a_list = query.wanted.contains(&Kind::List) && opening.any(|word| is_among(word, "all list"));
        query.wanted.retain(|&kind| kind == Kind::List || !query.is_for_a_list);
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
        let mut steps: Vec<String> = Vec::new();
        let mut is_unfinished = false;
        for clause in wording::clauses(text).take(MOST_CLAUSES) {
            let query = Self::new(clause);
            match steps.last_mut() {
                Some(last) if is_unfinished || !query.is_step() => {
                    last.extend([" ", clause]);
                    is_unfinished = false;
                }
                _ => {
                    steps.push(clause.to_owned());
                    // A lone verb shares the object of the next, as in `find and delete the book`.
                    is_unfinished = query.words.len() < 2;
                }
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

    /// Whether a clause asks for something of its own.
    fn is_step(&self) -> bool {
        let asks = self.starts_with_action() || self.is_command() || self.is_question();
        let telling = self.words.iter().filter(|word| !text::is_filler(word)).count();
        asks && self.words.len() > 1 || telling > MOST_WORDS_OF_AN_ASIDE
    }

    /// A multiplier near 1 for how well an operation's action suits the query's verb.
    pub fn agreement(&self, &Action { kind, is_upsert, is_of_one, ref verb_stem, ref noun, .. }: &Action) -> f32 {
        let has_own_verb = self.wanted.is_empty() && self.command >= 1.0;
        // A read may have a verb of its own too, such as `count`. It is then no less a command than a write is.
        let is_named = *verb_stem == self.verb_stem && (kind == Kind::Act || self.wanted.is_empty());
        let is_read = matches!(kind, Kind::Get | Kind::List) && !is_named;
        let verb = match kind {
            Kind::Act | Kind::Get | Kind::List if is_named => 1.35,
            // `get books` is not about one book, and `get book` is.
            Kind::Get if is_of_one && self.plurals.contains(noun) => 1.0,
            Kind::List if self.verb_stem == "get" && !self.is_for_a_list && self.ends_in_one(noun) => 1.0,
            _ if self.wanted.contains(&kind) || is_upsert && self.wanted.contains(&Kind::Update) => 1.15,
            // To `label` the issue is to create a label, or else to update the issue.
            Kind::Create if has_own_verb && !self.is_definite(noun) => 1.15,
            Kind::Update if has_own_verb && self.is_definite(noun) => 1.15,
            Kind::Create | Kind::Update | Kind::Delete if self.is_for_a_list => 0.7,
            Kind::Create | Kind::Update | Kind::Delete if self.is_for_a_read() => 0.85,
            Kind::Delete => 0.9,
            _ => 1.0,
        };
        verb * if is_read { 1.0 } else { 1.0 + 0.25 * self.command }
    }

    /// Whether the query speaks of a `noun` that exists, as in `the work queue` or `my queue`.
    fn is_definite(&self, noun: &str) -> bool {
        let Some(at) = self.words.iter().position(|word| word == noun) else { return false };
        let mut before = self.words[..at].iter().rev().take(3);
        before.find(|word| text::is_filler(word)).is_some_and(|word| is_among(word, "my our that the this"))
    }

    fn ends_in_one(&self, noun: &String) -> bool {
        self.words.last() == Some(noun) && !self.plurals.contains(noun)
    }

    fn is_for_a_read(&self) -> bool {
        self.wanted.contains(&Kind::Get) || self.wanted == [Kind::List]
    }

    /// Whether a word only qualifies what is asked for, as `label` does in `list issues with a label`.
    pub fn is_qualifier(&self, position: usize) -> bool {
        let mut after_object = self.words[..position].iter().skip(self.verb().map_or(1, |verb| verb + 2));
        after_object.any(|word| is_among(word, QUALIFYING_WORDS))
    }

    pub fn is_filler(&self, position: usize) -> bool {
        text::is_filler(&self.words[position])
    }

    /// Whether the query speaks of the user's own things. The `me` of `show me` and the `I` of `I want` do not.
    pub fn is_personal(&self) -> bool {
        let is_wish = |next: Option<&String>| next.is_some_and(|next| is_among(next, "d need want would"));
        self.words.iter().enumerate().any(|(at, word)| match word.as_str() {
            "i" => !is_wish(self.words.get(at + 1)),
            "me" => at > 1 && !is_among(&self.words[at - 1], "find get give show tell"),
            word => is_among(word, "mine my myself"),
        })
    }

    fn is_question(&self) -> bool {
        match self.words.as_slice() {
            [how, next, ..] if how == "how" && matches!(next.as_str(), "do" | "to" | "can") => false,
            words => words.first().is_some_and(|first| is_among(first, QUESTION_WORDS)),
        }
    }

    /// Whether the query asks about something, as a question does, or `give me the weight of the parcel`.
    pub fn is_for_a_fact(&self) -> bool {
        let is_of_something = self.words.windows(3).any(|it| it[0] == "the" && it[2] == "of" && it[1] != "list");
        let is_read = self.wanted.contains(&Kind::Get) || self.wanted.is_empty() && self.command == 0.0;
        self.is_question() || is_read && (is_of_something || !self.names.is_empty())
    }

    /// The verb's position, if there is a verb: the first word that is no stop word, unless it is a plural such as
    /// `orders`. In `orders a book` it is a verb all the same.
    pub fn verb(&self) -> Option<usize> {
        let first = (0..self.words.len()).find(|&position| !self.is_filler(position));
        let has_object = |it: usize| self.words.get(it + 1).is_some_and(|next| is_among(next, "a an the"));
        first.filter(|&it| {
            !self.plurals.contains(&self.words[it]) || Kind::named(&self.words[it]).is_some() || has_object(it)
        })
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

/// Puts `similar` for the `like` of `books like Emma` and `more like this`, which is not the verb.
fn read_likeness(words: &mut [String], names: &[String]) {
    for at in 1..words.len().saturating_sub(1) {
        let follows_a_thing = !text::is_filler(&words[at - 1]) && !is_among(&words[at - 1], "look sound");
        let has_example = names.contains(&words[at + 1]) || is_among(&words[at + 1], "my that this");
        if words[at] == "like" && follows_a_thing && has_example {
            "similar".clone_into(&mut words[at]);
        }
    }
}

/// Whether `word` is in a list, allowing for a query's words having been made singular, even `does`.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|other| other == word || other.starts_with(word) && naming::singular(other) == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_is_a_verb_unless_an_example_follows_a_thing() {
        assert_eq!(Query::new("books like Emma").words, ["book", "similar", "emma"]);
        assert_eq!(Query::new("then like my post").words, ["then", "like", "my", "post"]);
    }
}

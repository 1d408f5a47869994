//! How well each operation answers a query: by the words that they share, and by nearness of meaning.

use super::profile::Kind;
use super::query::Query;
use super::terms::{Posting, Terms};
use super::text;
use super::thesaurus::Phrase;
use super::vectors::{Direction, Sum, Vector};

// What a stand-in for a word of the query counts for, beside 1 for the word itself.
const PHRASE: f32 = 0.9;
const SYNONYM: f32 = 0.8;
const CORRECTION: f32 = 0.8;
const COMPOUND: f32 = 0.7;
const NEIGHBOUR: f32 = 0.6;
/// `open` and `issue` may mean `create`, but hardly in `list open issues`.
const VERB_OUT_OF_PLACE: f32 = 0.4;
const SYNONYM_OF_A_FILLER: f32 = 0.4;

/// A word stands in for another by degrees, from the first nearness to the second.
const NEAR: (f32, f32) = (0.35, 0.7);
const MOST_NEIGHBOURS: usize = 10;

// What is added for accounting for the whole of an operation's title, or of its resource's name.
const TITLE_BONUS: f32 = 0.3;
const RESOURCE_BONUS: f32 = 0.25;

/// What nearness of meaning counts for, beside 1 for the best match of words.
const MEANING: f32 = 0.7;
/// What all the alternatives of a phrase add to the meaning of a query, beside 1 for each word.
const ALTERNATIVES: f32 = 0.5;
/// An operation that shares no word with the query must be this near to be a hit at all.
const LEAST_NEARNESS: f32 = 0.25;

/// The best that one word of the query, or all of them, achieved in one operation.
#[derive(Clone, Copy, Default)]
struct Credit {
    score: f32,
    title: f32,
    resource: f32,
}

struct Scorer<'a> {
    terms: &'a Terms,
    query: &'a Query,
    /// By word of the query, then by operation.
    credits: Vec<Vec<Credit>>,
}

/// One score for each operation: 0 if it has nothing to do with the query, and about 1.5 at best.
pub fn scores(terms: &Terms, query: &Query) -> Vec<f32> {
    let credits = vec![vec![Credit::default(); terms.meanings.len()]; query.words.len()];
    let mut scorer = Scorer { terms, query, credits };
    for position in (0..query.words.len()).filter(|&position| !query.is_filler(position)) {
        scorer.credit_word(position);
    }
    for phrase in &query.phrases {
        scorer.credit_phrase(phrase);
    }
    let by_words: Vec<_> = (0..terms.meanings.len()).map(|operation| scorer.total(operation)).collect();
    let best = by_words.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let meaning = scorer.meaning();
    let combine = |(by_words, other): (f32, &Direction)| match meaning.nearness(other).max(0.0) {
        nearness if by_words > 0.0 || nearness >= LEAST_NEARNESS => by_words / best + MEANING * nearness,
        _ => 0.0,
    };
    by_words.into_iter().zip(&terms.meanings).map(combine).collect()
}

impl Scorer<'_> {
    fn credit_word(&mut self, position: usize) {
        let (terms, word) = (self.terms, &self.query.words[position]);
        let own = terms.find(word);
        let rarity = terms.rarity(own.len());
        self.credit(position, own, rarity, 1.0);
        let stand_ins = match Vector::of(word) {
            Some(vector) => self.neighbours(&vector.direction()),
            None if own.is_empty() => self.corrections(word),
            None => Vec::new(),
        };
        for (at, weight) in stand_ins {
            let postings = terms.find(&terms.prominent[at].0);
            self.credit(position, postings, terms.rarity(postings.len()).min(rarity), weight);
        }
        if let Some(next) = self.query.words.get(position + 1) {
            let compound = terms.find(&format!("{word}{next}"));
            for position in [position, position + 1] {
                self.credit(position, compound, terms.rarity(compound.len()), COMPOUND);
            }
        }
    }

    /// The prominent words that are nearest to `direction`, with their weights.
    fn neighbours(&self, direction: &Direction) -> Vec<(usize, f32)> {
        let nearness = self.terms.prominent.iter().map(|(_, other)| direction.nearness(other));
        let mut near: Vec<_> = nearness.enumerate().filter(|&(_, nearness)| nearness > NEAR.0).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        let weight = |nearness: f32| NEIGHBOUR * ((nearness - NEAR.0) / (NEAR.1 - NEAR.0)).min(1.0);
        near.into_iter().take(MOST_NEIGHBOURS).map(|(at, nearness)| (at, weight(nearness))).collect()
    }

    /// The prominent words that an unknown one may be a slip for, or the start of.
    fn corrections(&self, word: &str) -> Vec<(usize, f32)> {
        let is_meant = |other: &str| {
            let is_slip = || other.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(word, other) == 1;
            word.len() >= 5 && (other.starts_with(word) || is_slip())
        };
        let meant = self.terms.prominent.iter().enumerate().filter(|(_, (other, _))| is_meant(other));
        meant.take(MOST_NEIGHBOURS).map(|(at, _)| (at, CORRECTION)).collect()
    }

    /// An alternative never counts as rarer than the word that it stands for.
    fn credit_phrase(&mut self, Phrase { positions, entry }: &Phrase) {
        let (terms, query) = (self.terms, self.query);
        let (weight, most_rarity) = match positions[..] {
            [only] if query.is_filler(only) => (SYNONYM * SYNONYM_OF_A_FILLER, f32::MAX),
            [only] => (SYNONYM, terms.rarity(terms.find(&query.words[only]).len())),
            _ => (PHRASE, terms.rarity(1)),
        };
        let mut credited: Vec<_> = positions.iter().copied().filter(|&it| !query.is_filler(it)).collect();
        if credited.is_empty() {
            credited.push(positions[0]);
        }
        let share = (credited.len() as f32).sqrt().recip();
        for words in &entry.alternatives {
            let is_misplaced =
                Kind::named(&words[0]).is_some() && words.len() == 1 && query.verb() != Some(positions[0]);
            let weight = if is_misplaced { weight * VERB_OUT_OF_PLACE } else { weight };
            let (postings, rarity) = self.find_all(words);
            for &position in &credited {
                self.credit(position, &postings, rarity.min(most_rarity), weight * share);
            }
        }
    }

    /// The operations that hold all of `words`, and how rare those are together.
    fn find_all(&self, words: &[String]) -> (Vec<Posting>, f32) {
        let telling = words.iter().filter(|word| words.len() == 1 || !text::is_filler(word));
        let lists: Vec<_> = telling.map(|word| self.terms.find(word)).collect();
        let Some((first, others)) = lists.split_first() else { return (Vec::new(), 0.0) };
        let with = |one: Posting, list: &&[Posting]| {
            let other = list[list.binary_search_by_key(&one.operation, |it| it.operation).ok()?];
            let (title, resource) = (one.title + other.title, one.resource + other.resource);
            Some(Posting { strength: one.strength.min(other.strength), title, resource, ..one })
        };
        let postings = first.iter().filter_map(|&posting| others.iter().try_fold(posting, with)).collect();
        let rarity: f32 = lists.iter().map(|list| self.terms.rarity(list.len())).sum();
        (postings, if others.is_empty() { rarity } else { rarity * COMPOUND })
    }

    fn credit(&mut self, position: usize, postings: &[Posting], rarity: f32, weight: f32) {
        let resource_weight = if self.query.is_qualifier(position) { 0.0 } else { weight };
        for posting in postings {
            let credit = &mut self.credits[position][posting.operation];
            credit.score = credit.score.max(weight * rarity * posting.strength);
            credit.title = credit.title.max(weight * posting.title);
            credit.resource = credit.resource.max(resource_weight * posting.resource);
        }
    }

    fn total(&self, operation: usize) -> f32 {
        let sum = |part: fn(&Credit) -> f32| self.credits.iter().map(|credits| part(&credits[operation])).sum::<f32>();
        let covered = TITLE_BONUS * sum(|it| it.title).min(1.0) + RESOURCE_BONUS * sum(|it| it.resource).min(1.0);
        sum(|it| it.score) * (1.0 + covered)
    }

    /// The query's own words, drawn towards those of their alternatives that this API uses.
    fn meaning(&self) -> Direction {
        let mut sum = Sum::default();
        let own = self.query.words.iter().filter(|word| !text::is_filler(word));
        own.filter_map(|word| Vector::of(word)).for_each(|vector| sum.add(vector, 1.0));
        for Phrase { positions, entry } in &self.query.phrases {
            if positions.len() > 1 || !self.query.is_filler(positions[0]) {
                let used = entry.alternatives.iter().flatten().filter(|word| !self.terms.find(word).is_empty());
                let vectors: Vec<_> = used.filter_map(|word| Vector::of(word)).collect();
                for &vector in &vectors {
                    sum.add(vector, ALTERNATIVES / vectors.len() as f32);
                }
            }
        }
        sum.direction()
    }
}

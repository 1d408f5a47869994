//! Scores each operation against a query, by the words that they share and by the similarity of their vectors.

use rustc_hash::FxHashMap;

use super::action::Kind;
use super::query::Query;
use super::terms::{Posting, Terms};
use super::text;
use super::thesaurus::Phrase;
use super::vectors::{Direction, Sum, Vector};

// The weights of substitutes for a query word, such as synonyms. The word itself has weight 1.
const PHRASE: f32 = 0.9;
const SYNONYM: f32 = 0.8;
const CORRECTION: f32 = 0.8;
const COMPOUND: f32 = 0.7;
const NEIGHBOUR: f32 = 0.6;
/// A verb's synonyms count for less outside the verb's position: `open` does not mean `create` in `list open issues`.
const VERB_OUT_OF_PLACE: f32 = 0.4;
const SYNONYM_OF_A_FILLER: f32 = 0.4;

/// The weight of a word in a name such as `Star Wars`, which is mostly a value to pass.
const NAME: f32 = 0.3;
/// A name counts in full if it is this strong in some operation, as the name of a service is.
const PROMINENT: f32 = 0.4;

/// A similar word's weight rises from nothing to full as its similarity goes from the first value to the second.
const NEAR: (f32, f32) = (0.35, 0.7);
const MOST_NEIGHBOURS: usize = 10;

// Bonuses for a query that covers all of an operation's title, or all of its resource's name.
const TITLE_BONUS: f32 = 0.3;
const RESOURCE_BONUS: f32 = 0.25;

/// The weight of vector similarity. The best keyword match has weight 1.
const MEANING: f32 = 0.9;
/// The total weight of a phrase's synonyms in the query's vector. Each of the query's own words has weight 1.
const ALTERNATIVES: f32 = 0.5;
/// An operation that shares no word with the query needs this much similarity to be a hit.
const MIN_SIMILARITY: f32 = 0.25;

/// The best match in one operation, for one word of the query or for all of them.
#[derive(Clone, Copy, Default)]
struct Credit {
    score: f32,
    title: f32,
    resource: f32,
}

struct Scorer<'a> {
    terms: &'a Terms,
    query: &'a Query,
    /// For each word of the query, its matches by operation.
    credits: Vec<FxHashMap<usize, Credit>>,
    /// How much each word of the query counts.
    weights: Vec<f32>,
}

/// One score for each operation: 0 if it has nothing to do with the query, and under 2 at best.
pub fn scores(terms: &Terms, query: &Query) -> Vec<f32> {
    let is_prominent = |word| terms.find(word).iter().any(|posting| posting.strength > PROMINENT);
    let weights =
        query.words.iter().map(|word| if query.names.contains(word) && !is_prominent(word) { NAME } else { 1.0 });
    let credits = vec![FxHashMap::default(); query.words.len()];
    let mut scorer = Scorer { terms, query, credits, weights: weights.collect() };
    for position in (0..query.words.len()).filter(|&position| !query.is_filler(position)) {
        scorer.credit_word(position);
    }
    for phrase in &query.phrases {
        scorer.credit_phrase(phrase);
    }
    let by_words = scorer.totals();
    let best = highest(&by_words);
    let meaning = scorer.meaning();
    let combine = |(by_words, other): (f32, &Direction)| match meaning.similarity(other).max(0.0) {
        similarity if by_words > 0.0 || similarity >= MIN_SIMILARITY => by_words / best + MEANING * similarity,
        _ => 0.0,
    };
    by_words.into_iter().zip(&terms.meanings).map(combine).collect()
}

/// The highest of some scores. It is never 0, so one can divide by it.
pub fn highest(scores: &[f32]) -> f32 {
    scores.iter().copied().fold(f32::MIN_POSITIVE, f32::max)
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

    /// The words of titles, paths and tags that are most similar to `direction`, with their weights.
    fn neighbours(&self, direction: &Direction) -> Vec<(usize, f32)> {
        let similarity = self.terms.prominent.iter().map(|(_, other)| direction.similarity(other));
        let mut near: Vec<_> = similarity.enumerate().filter(|&(_, similarity)| similarity > NEAR.0).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        let weight = |similarity: f32| NEIGHBOUR * ((similarity - NEAR.0) / (NEAR.1 - NEAR.0)).min(1.0);
        near.into_iter().take(MOST_NEIGHBOURS).map(|(at, similarity)| (at, weight(similarity))).collect()
    }

    /// The words of titles, paths and tags of which an unknown word may be a misspelling or a prefix.
    fn corrections(&self, word: &str) -> Vec<(usize, f32)> {
        let is_meant = |other: &str| {
            let is_slip = || other.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(word, other) == 1;
            word.len() >= 5 && (other.starts_with(word) || is_slip())
        };
        let meant = self.terms.prominent.iter().enumerate().filter(|(_, (other, _))| is_meant(other));
        meant.take(MOST_NEIGHBOURS).map(|(at, _)| (at, CORRECTION)).collect()
    }

    /// Records a match. A synonym never counts as rarer than the query word that it replaces.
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
        let weight = weight * self.weights[position];
        let resource_weight = if self.query.is_qualifier(position) { 0.0 } else { weight };
        for posting in postings {
            let credit = self.credits[position].entry(posting.operation).or_default();
            credit.score = credit.score.max(weight * rarity * posting.strength);
            credit.title = credit.title.max(weight * posting.title);
            credit.resource = credit.resource.max(resource_weight * posting.resource);
        }
    }

    fn totals(&self) -> Vec<f32> {
        let mut sums = vec![Credit::default(); self.terms.meanings.len()];
        for (&operation, credit) in self.credits.iter().flatten() {
            sums[operation].score += credit.score;
            sums[operation].title += credit.title;
            sums[operation].resource += credit.resource;
        }
        let covered = |sum: &Credit| TITLE_BONUS * sum.title.min(1.0) + RESOURCE_BONUS * sum.resource.min(1.0);
        sums.iter().map(|sum| sum.score * (1.0 + covered(sum))).collect()
    }

    /// The query's vector: its own words, plus those of their synonyms that this API uses.
    fn meaning(&self) -> Direction {
        let mut sum = Sum::default();
        let own = self.query.words.iter().zip(&self.weights).filter(|(word, _)| !text::is_filler(word));
        for (vector, weight) in own.filter_map(|(word, &weight)| Some((Vector::of(word)?, weight))) {
            sum.add(vector, weight);
        }
        for Phrase { positions, entry } in &self.query.phrases {
            if positions.len() > 1 || !self.query.is_filler(positions[0]) {
                let used = entry.alternatives.iter().flatten().filter(|word| !self.terms.find(word).is_empty());
                let vectors: Vec<_> = used.filter_map(|word| Vector::of(word)).collect();
                for &vector in &vectors {
                    sum.add(vector, self.weights[positions[0]] * ALTERNATIVES / vectors.len() as f32);
                }
            }
        }
        sum.direction()
    }
}

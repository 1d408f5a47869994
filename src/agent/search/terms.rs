//! The inverted index: which operations hold a word and how prominently, by BM25F.

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::profile::{self, Field};
use super::text;
use super::vectors::{Direction, Sum, Vector};
use crate::model::Api;

/// BM25's `k1` and `b`.
const SATURATION: f32 = 1.0;
const LENGTH_PENALTY: f32 = 0.35;
/// The exponent on a word's rarity. It is under 1 because an API's commonest words are also those that people search
/// for.
const RARITY_POWER: f32 = 0.75;

/// One word in one operation.
#[derive(Clone, Copy)]
pub struct Posting {
    pub operation: usize,
    /// The word's BM25F weight in this operation, from 0 to 1.
    pub strength: f32,
    /// How much of the operation's title, and of its resource's name, the word makes up.
    pub title: f32,
    pub resource: f32,
}

pub struct Terms {
    /// The occurrences of each stem, in the order of the operations.
    postings: IndexMap<String, Vec<Posting>, FxBuildHasher>,
    /// The words of titles, paths and tags, for finding those near a word of the query.
    pub prominent: Vec<(String, Direction)>,
    /// Each operation's vector.
    pub meanings: Vec<Direction>,
}

struct Word {
    stem: usize,
    vector: Option<Vector>,
    is_prominent: bool,
}

/// Assigns an id to each word of a document. Most runs of letters repeat, so each is split into words only once.
#[derive(Default)]
struct Lexicon<'t> {
    runs: FxHashMap<&'t str, Vec<usize>>,
    words: IndexMap<String, Word, FxBuildHasher>,
    postings: IndexMap<String, Vec<Posting>, FxBuildHasher>,
}

impl Terms {
    pub fn new(api: &Api) -> Self {
        let texts: Vec<_> = api.operations.par_iter().map(|operation| profile::texts(api, operation)).collect();
        let mut lexicon = Lexicon::default();
        let mut read = Vec::new();
        for texts in &texts {
            let mut words = Vec::new();
            for (field, text) in texts {
                text::runs(text).for_each(|run| words.extend(lexicon.read(run).iter().map(|&word| (word, *field))));
            }
            read.push(words);
        }
        let lengths: Vec<_> = read.iter().map(|words| lengths(words)).collect();
        let usual: [f32; Field::COUNT] = std::array::from_fn(|field| {
            let filled = lengths.iter().map(|lengths| lengths[field]).filter(|&length| length > 0.0);
            filled.clone().sum::<f32>() / filled.count().max(1) as f32
        });
        for (operation, (words, lengths)) in read.iter().zip(&lengths).enumerate() {
            lexicon.post(operation, words, lengths, &usual);
        }
        let meanings = read.iter().map(|words| lexicon.meaning(words)).collect();
        let prominent = lexicon.words.into_iter().filter(|(_, word)| word.is_prominent);
        let prominent = prominent.filter_map(|(text, word)| Some((text, word.vector?.direction()))).collect();
        Self { postings: lexicon.postings, prominent, meanings }
    }

    /// The operations that hold `word` in any of its forms.
    pub fn find(&self, word: &str) -> &[Posting] {
        self.postings.get(&text::stem(word)).map_or(&[], Vec::as_slice)
    }

    /// The inverse document frequency of a word that occurs in this many operations.
    pub fn rarity(&self, holders: usize) -> f32 {
        let (all, holders) = (self.meanings.len() as f32, holders.max(1) as f32);
        ((all + 1.0) / (holders + 0.5)).ln().powf(RARITY_POWER)
    }
}

/// How many words each field has.
fn lengths(words: &[(usize, Field)]) -> [f32; Field::COUNT] {
    let mut lengths = [0.0; Field::COUNT];
    for &(_, field) in words {
        lengths[field as usize] += 1.0;
    }
    lengths
}

impl<'t> Lexicon<'t> {
    fn read(&mut self, run: &'t str) -> &[usize] {
        self.runs.entry(run).or_insert_with(|| {
            let mut words = text::words(run);
            // Also index names such as `OAuth` and `GitHub` whole, since people type them as one word.
            if words.len() == 2
                && run.starts_with(char::is_uppercase)
                && !crate::import::openapi::naming::is_verb(&words[0])
            {
                words.push(words.concat());
            }
            words.retain(|word| word == "me" || !text::is_filler(word));
            let number = |word: String| {
                let entry = self.words.entry(word);
                let number = entry.index();
                entry.or_insert_with_key(|word| {
                    let stem = self.postings.entry(text::stem(word));
                    let word = Word { stem: stem.index(), vector: Vector::of(word), is_prominent: false };
                    stem.or_default();
                    word
                });
                number
            };
            words.into_iter().map(number).collect()
        })
    }

    fn post(&mut self, operation: usize, words: &[(usize, Field)], lengths: &[f32], usual: &[f32]) {
        for &(word, field) in words {
            let postings = &mut self.postings[self.words[word].stem];
            if postings.last().is_none_or(|last| last.operation != operation) {
                postings.push(Posting { operation, strength: 0.0, title: 0.0, resource: 0.0 });
            }
            let Some(posting) = postings.last_mut() else { continue };
            let length = lengths[field as usize];
            let weight = field.weight() / (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * length / usual[field as usize]);
            // This is equivalent to applying BM25's saturation to the sum of the weights.
            let before = SATURATION * posting.strength / (1.0 - posting.strength);
            posting.strength = (before + weight) / (before + weight + SATURATION);
            match field {
                Field::Title => posting.title += 1.0 / length,
                Field::Resource => posting.resource += 1.0 / length,
                _ => {}
            }
        }
    }

    /// Builds an operation's vector. Each word counts once, with the highest weight of the fields that it occurs in.
    fn meaning(&mut self, words: &[(usize, Field)]) -> Direction {
        let shares = words.iter().map(|&(word, field)| (word, field.share_of_meaning()));
        let mut shares: Vec<_> = shares.filter(|&(_, share)| share > 0.0).collect();
        shares.sort_by(|one, other| one.0.cmp(&other.0).then(other.1.total_cmp(&one.1)));
        shares.dedup_by_key(|(word, _)| *word);
        let mut sum = Sum::default();
        for (word, share) in shares {
            self.words[word].is_prominent = true;
            if let Some(vector) = self.words[word].vector {
                sum.add(vector, share);
            }
        }
        sum.direction()
    }
}

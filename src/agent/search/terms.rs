//! The inverted index: which operations hold a word and how prominently, by BM25F.

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::FxBuildHasher;

use super::profile::{self, Field};
use super::text;
use super::vectors::{Direction, Sum, Vector};
use crate::import::openapi::naming;
use crate::model::Api;

/// BM25's `k1` and `b`.
const SATURATION: f32 = 1.0;
const LENGTH_PENALTY: f32 = 0.45;
/// The exponent on a word's rarity. It is under 1 because an API's commonest words are also those that people search
/// for.
const RARITY_POWER: f32 = 0.75;
/// A word is prominent in the fields that have at least this share of an operation's meaning.
const PROMINENT: f32 = 0.5;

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
    stems: Numbered<String>,
    /// The occurrences of each stem, in the order of the operations.
    postings: Vec<Vec<Posting>>,
    /// The words of titles, paths and tags, for finding those near a word of the query.
    pub prominent: Vec<(String, Direction)>,
    /// Each operation's vector.
    pub meanings: Vec<Direction>,
}

struct Word {
    stem: usize,
    vector: Option<Vector>,
}

type Numbered<T> = IndexSet<T, FxBuildHasher>;

/// The words of an API's texts, by number. Most texts and runs of letters repeat, so each is read only once.
struct Lexicon {
    spellings: Numbered<String>,
    words: Vec<Word>,
    stems: Numbered<String>,
    /// The words of each text.
    texts: Vec<Vec<usize>>,
}

impl Terms {
    pub fn new(api: &Api) -> Self {
        let texts: Vec<_> = api.operations.par_iter().map(|operation| profile::texts(api, operation)).collect();
        let mut distinct = Numbered::default();
        let texts: Vec<Vec<_>> = texts
            .iter()
            .map(|texts| texts.iter().map(|(field, text)| (*field, distinct.insert_full(&**text).0)).collect())
            .collect();
        let lexicon = Lexicon::new(&distinct);
        let (postings, (meanings, prominent)) = rayon::join(
            || lexicon.postings(&texts),
            || (texts.par_iter().map(|texts| lexicon.meaning(texts)).collect(), lexicon.prominent(&texts)),
        );
        Self { stems: lexicon.stems, postings, prominent, meanings }
    }

    /// The operations that hold `word` in any of its forms.
    pub fn find(&self, word: &str) -> &[Posting] {
        self.stems.get_index_of(&text::stem(word)).map_or(&[], |stem| &self.postings[stem])
    }

    /// The inverse document frequency of a word that occurs in this many operations.
    pub fn rarity(&self, holders: usize) -> f32 {
        let (all, holders) = (self.meanings.len() as f32, holders.max(1) as f32);
        ((all + 1.0) / (holders + 0.5)).ln().powf(RARITY_POWER)
    }
}

/// An operation's texts: each one's field, and its number in the [`Lexicon`].
type Texts = Vec<(Field, usize)>;

impl Lexicon {
    fn new(texts: &Numbered<&str>) -> Self {
        let (mut runs, mut spellings, mut stems) = (Numbered::default(), Numbered::default(), Numbered::default());
        let mut number = |text| text::runs(text).map(|run| runs.insert_full(run).0).collect::<Vec<_>>();
        let texts: Vec<_> = texts.iter().map(|&text| number(text)).collect();

        let runs: Vec<_> = Vec::from_iter(runs).into_par_iter().map(words_to_index).collect();
        let mut number = |run: Vec<String>| run.into_iter().map(|word| spellings.insert_full(word).0).collect();
        let runs: Vec<Vec<_>> = runs.into_iter().map(&mut number).collect();
        let texts = texts.iter().map(|text| text.iter().flat_map(|&run| &runs[run]).copied().collect()).collect();

        let words: Vec<_> = Vec::from_iter(&spellings).par_iter().map(|it| (text::stem(it), Vector::of(it))).collect();
        let words = words.into_iter().map(|(stem, vector)| Word { stem: stems.insert_full(stem).0, vector }).collect();
        Self { spellings, words, stems, texts }
    }

    /// How many words each field has.
    fn lengths(&self, texts: &Texts) -> [f32; Field::COUNT] {
        let mut lengths = [0.0; Field::COUNT];
        for &(field, text) in texts {
            lengths[field as usize] += self.texts[text].len() as f32;
        }
        lengths
    }

    fn postings(&self, operations: &[Texts]) -> Vec<Vec<Posting>> {
        let lengths: Vec<_> = operations.iter().map(|texts| self.lengths(texts)).collect();
        let usual: [f32; Field::COUNT] = std::array::from_fn(|field| {
            let filled = lengths.iter().map(|lengths| lengths[field]).filter(|&length| length > 0.0);
            filled.clone().sum::<f32>() / filled.count().max(1) as f32
        });
        let mut postings = vec![Vec::new(); self.stems.len()];
        for (operation, texts) in operations.iter().enumerate() {
            for &(field, text) in texts {
                let length = lengths[operation][field as usize];
                let weight = field.weight() / (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * length / usual[field as usize]);
                let share = |of: Field| if field == of { 1.0 / length } else { 0.0 };
                let one = Posting {
                    operation,
                    strength: weight,
                    title: share(Field::Title),
                    resource: share(Field::Resource),
                };
                self.texts[text].iter().for_each(|&word| post(one, &mut postings[self.words[word].stem]));
            }
        }
        postings.iter_mut().flatten().for_each(|posting| posting.strength /= posting.strength + SATURATION);
        postings
    }

    /// Builds an operation's vector. Each word counts once, with the highest weight of the fields that it occurs in.
    fn meaning(&self, texts: &Texts) -> Direction {
        let mut shares: Vec<_> = texts.iter().map(|&(field, text)| (field.share_of_meaning(), text)).collect();
        shares.retain(|&(share, _)| share > 0.0);
        shares.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (mut sum, mut counted) = (Sum::default(), vec![false; self.words.len()]);
        for (share, text) in shares {
            let new = self.texts[text].iter().filter(|&&word| !std::mem::replace(&mut counted[word], true));
            new.filter_map(|&word| self.words[word].vector).for_each(|vector| sum.add(vector, share));
        }
        sum.direction()
    }

    fn prominent(&self, operations: &[Texts]) -> Vec<(String, Direction)> {
        let texts = operations.iter().flatten().filter(|(field, _)| field.share_of_meaning() >= PROMINENT);
        let words: Numbered<_> = texts.flat_map(|&(_, text)| &self.texts[text]).collect();
        let with_direction = |&word: &usize| Some((self.spellings[word].clone(), self.words[word].vector?.direction()));
        words.into_iter().filter_map(with_direction).collect()
    }
}

fn words_to_index(run: &str) -> Vec<String> {
    let mut words = text::translated(run);
    // Also index names such as `OAuth` and `GitHub` whole, since people type them as one word.
    if words.len() == 2 && run.starts_with(char::is_uppercase) && !naming::is_verb(&words[0]) {
        words.push(words.concat());
    }
    words.retain(|word| word == "me" || !text::is_filler(word));
    words
}

/// Adds one occurrence of a word to its postings.
fn post(one: Posting, postings: &mut Vec<Posting>) {
    match postings.last_mut() {
        Some(last) if last.operation == one.operation => {
            last.strength += one.strength;
            last.title += one.title;
            last.resource += one.resource;
        }
        _ => postings.push(one),
    }
}

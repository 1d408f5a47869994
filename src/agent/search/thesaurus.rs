//! Other ways to say a word or a phrase. The entries are in `words/actions.txt` and `words/things.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::text;

const ACTIONS: &str = include_str!("words/actions.txt");
const THINGS: &str = include_str!("words/things.txt");

/// Particles of phrasal verbs, which may stand apart from the verb, as in `turn the sound off`.
const PARTICLES: [&str; 10] = ["again", "away", "back", "down", "in", "off", "on", "out", "over", "up"];
const MOST_WORDS_BEFORE_A_PARTICLE: usize = 3;

pub struct Entry {
    words: Vec<String>,
    /// The synonyms, each of one or more words.
    pub alternatives: Vec<Vec<String>>,
    pub is_action: bool,
}

/// An entry that was found in a query.
pub struct Phrase {
    /// The positions of the query words that matched.
    pub positions: Vec<usize>,
    pub entry: &'static Entry,
}

/// The entries, keyed by the stem of their first word.
static ENTRIES: LazyLock<FxHashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut entries = FxHashMap::<_, Vec<Entry>>::default();
    for (file, is_action) in [(ACTIONS, true), (THINGS, false)] {
        for (said, meant) in lines(file) {
            let meant: Vec<_> = meant.split(',').map(text::words).collect();
            for words in said.split(',').map(text::words) {
                let alike = entries.entry(text::stem(&words[0])).or_default();
                let at = alike.iter().position(|entry| entry.words == words).unwrap_or_else(|| {
                    alike.push(Entry { words: words.clone(), alternatives: Vec::new(), is_action });
                    alike.len() - 1
                });
                let known = &mut alike[at].alternatives;
                let new: Vec<_> = meant.iter().filter(|&it| *it != words && !known.contains(it)).cloned().collect();
                known.extend(new);
            }
        }
    }
    entries
});

/// Each line's phrases that people say, and the phrases that those may mean.
fn lines(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.split_once('>').unwrap_or((line, line)))
}

/// The whole thesaurus, for the page's own search.
pub fn synonyms() -> Vec<(&'static str, &'static str)> {
    lines(ACTIONS).chain(lines(THINGS)).collect()
}

/// Reads the entries now, so that the first query need not.
pub fn load() {
    LazyLock::force(&ENTRIES);
}

/// Finds every entry whose phrase occurs in `words`.
pub fn phrases(words: &[String]) -> Vec<Phrase> {
    let starting_at = |start: usize| {
        let entries = ENTRIES.get(&text::stem(&words[start])).into_iter().flatten();
        entries.filter_map(move |entry| Some(Phrase { positions: entry.positions(words, start)?, entry }))
    };
    (0..words.len()).flat_map(starting_at).collect()
}

impl Entry {
    fn positions(&self, words: &[String], start: usize) -> Option<Vec<usize>> {
        let mut positions = Vec::new();
        for own in &self.words {
            let from = positions.last().map_or(start, |last| last + 1);
            let may_stand_apart = self.words.len() == 2 && from > start && PARTICLES.contains(&own.as_str());
            let mut near =
                words[from..].iter().take(if may_stand_apart { 1 + MOST_WORDS_BEFORE_A_PARTICLE } else { 1 });
            positions.push(from + near.position(|word| is_form_of(word, own))?);
        }
        Some(positions)
    }
}

/// Whether two words are forms of one word. A shared stem is not enough: `customer` and `customize` have one.
fn is_form_of(word: &str, own: &str) -> bool {
    word == own || (word.ends_with("ed") || word.ends_with("ing")) && text::stem(word) == text::stem(own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_verb_may_be_parted_from_its_particle() {
        let phrases = phrases(&text::words("turning the alarm off"));
        let parted = phrases.iter().find(|phrase| phrase.positions == [0, 3]).unwrap();
        assert!(parted.entry.alternatives.contains(&vec!["disable".to_owned()]));
    }
}

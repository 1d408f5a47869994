//! Puts words of other languages into English, so that a query and a document need not share a language.

use std::cmp::Ordering;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A sorted line for each word: the word, a space and its English.
const TRANSLATIONS: &str = include_str!("words/translations.txt");

static GLOSSARY: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("words/glossary.txt").lines().filter(|line| !line.starts_with('#'));
    let entries = lines.flat_map(|line| line.split(", ")).filter_map(|entry| entry.split_once(": "));
    entries.flat_map(|(english, words)| words.split(' ').map(move |word| (word, english))).collect()
});

/// The most characters in a word of a script that has no spaces.
const LONGEST_WORD: usize = 6;
/// A word whose ending varies is known by a start of at least this many letters.
const SHORTEST_STEM: usize = 4;

/// The English for a word in lower case.
pub fn word(word: &str) -> Option<&'static str> {
    GLOSSARY.get(word).copied().or_else(|| fitted(word))
}

/// Searches [`TRANSLATIONS`] as it is, since parsing it would slow every start.
fn fitted(word: &str) -> Option<&'static str> {
    let (bytes, mut lines) = (TRANSLATIONS.as_bytes(), 0..TRANSLATIONS.len());
    while !lines.is_empty() {
        let middle = lines.start.midpoint(lines.end);
        let start = bytes[..middle].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let space = start + bytes[start..].iter().position(|&byte| byte == b' ')?;
        let end = || bytes[space..].iter().position(|&byte| byte == b'\n').map(|at| space + at);
        match word.as_bytes().cmp(&bytes[start..space]) {
            Ordering::Less => lines.end = start,
            Ordering::Equal => return Some(TRANSLATIONS[space..end()?].trim()),
            Ordering::Greater => lines.start = end()? + 1,
        }
    }
    None
}

/// The English for the longest known start of a word, for languages such as Russian, whose words have many endings.
pub fn inflected(text: &str) -> Option<&'static str> {
    ends(text).skip(SHORTEST_STEM - 1).take(24).filter_map(|end| word(&text[..end])).last()
}

/// Translates text that has no spaces, taking the longest known word at each place.
pub fn unspaced(text: &str) -> String {
    let (mut english, mut unknown, mut at) = (Vec::new(), 0, 0);
    while let Some(letter) = text[at..].chars().next() {
        let words = ends(&text[at..]).take(LONGEST_WORD).filter_map(|end| Some((end, word(&text[at..at + end])?)));
        if let Some((length, meaning)) = words.last() {
            english.extend(sounds(&text[unknown..at]).into_iter().chain([meaning.to_owned()]));
            at += length;
            unknown = at;
        } else {
            at += letter.len_utf8();
        }
    }
    english.extend(sounds(&text[unknown..]));
    english.join(" ")
}

/// Each pair of neighbouring characters in Latin letters. Most unknown words are two characters long, and a name
/// such as `淘宝` is then spelt as it is in English.
fn sounds(text: &str) -> Vec<String> {
    let sound = |letter| deunicode::deunicode_char(letter).unwrap_or_default().trim().to_lowercase();
    let sounds: Vec<_> = text.chars().map(sound).collect();
    // The digit keeps a lone syllable, such as `can`, from being taken for an English word.
    if let [only] = &sounds[..] { vec![format!("{only}0")] } else { sounds.windows(2).map(<[_]>::concat).collect() }
}

/// The offset after each character.
fn ends(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices().map(|(at, letter)| at + letter.len_utf8())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_can_be_looked_up() {
        for (foreign, english) in TRANSLATIONS.lines().map(|line| line.split_once(' ').unwrap()) {
            assert_eq!(fitted(foreign), Some(english));
        }
        assert_eq!(["", "invoice", "\u{10ffff}"].map(word), [None; 3]);
    }
}

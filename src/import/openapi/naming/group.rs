//! The group of an operation: the `pets` of `api.pets.get`.

use super::path::Path;
use super::words::{Word, Words, is_number, is_verb, is_version, same, without_articles, words};

pub struct Group {
    pub words: Words,
    /// The words of the tag and the API's name. They are redundant in a method's name.
    pub known: Words,
}

pub fn of(tag: Option<&str>, id: &str, path: &Path, api_name: &str) -> Group {
    // An id such as `Pets_List` starts with its group.
    let capitalised = |part: &str| part.starts_with(|letter: char| letter.is_ascii_uppercase());
    let prefix =
        id.split_once('_').filter(|(group, method)| capitalised(group) && capitalised(method) && !group.is_empty());
    let prefix =
        prefix.map(|(group, _)| group).filter(|group| group.contains(|letter: char| letter.is_ascii_lowercase()));
    let tag = tag.or(prefix).unwrap_or_default();
    // In a tag with spaces, split only at the spaces, so that `mTLS` and `IPsec` stay whole.
    let mut known = without_articles(if tag.contains(' ') { words(&tag.to_lowercase()) } else { words(tag) });
    let mut group = shortened(&known, api_name);
    if group.is_empty() {
        let first = path.segments.iter().find(|segment| segment.is_meaningful());
        group = first.map_or_else(|| vec!["root".into()], |segment| segment.words.clone());
        known.clone_from(&group);
    }
    known.push(api_name.to_ascii_lowercase().into());
    Group { words: group, known }
}

/// Removes a tag's filler words, such as `API`, `controller` and the API's own name.
fn shortened(tag: &[Word], api_name: &str) -> Words {
    // Django REST framework tags every operation with the first word of its path, which may be `api` or `v1`.
    if tag.iter().all(|word| word == "api" || (is_version(word) && !is_number(word))) {
        return Words::new();
    }
    let end = tag.iter().skip(1).position(|word| word == "for").map_or(tag.len(), |at| at + 1);
    let is_noise = |at: usize| match tag[at].as_str() {
        // `API` is filler at the end of a tag, but not in `API keys`.
        "api" | "apis" => at + 1 == end,
        "default" => end == 1,
        "controller" => at + 1 == end && at > 0,
        "entity" | "rest" => at > 0 && at + 2 == end && tag[at + 1] == "controller",
        word => word.starts_with("api") && is_version(word),
    };
    let mut words: Words = (0..end).filter(|&at| !is_noise(at)).map(|at| tag[at].clone()).collect();
    words.dedup();
    let own_name = (1..words.len()).find(|&length| words[..length].concat().eq_ignore_ascii_case(api_name));
    words.split_off(own_name.unwrap_or(0))
}

impl Group {
    pub fn knows(&self, word: &str) -> bool {
        let joined = self
            .known
            .windows(2)
            .any(|pair| word.len() > pair[0].len() && word.get(..1) == pair[0].get(..1) && same(word, &pair.concat()));
        let is_short_for = |known: &str| word.len() >= 3 && known.len() > word.len() + 5 && known.starts_with(word);
        joined || self.known.iter().any(|known| same(known, word) || (is_short_for(known) && !is_verb(word)))
    }

    /// Removes the leading words that repeat the group. A word is removed at most as often as the group has it.
    pub fn strip<'w>(&self, words: &'w [Word]) -> &'w [Word] {
        let is_repeat = |at: usize| {
            let count = |among: &[Word]| among.iter().filter(|word| same(word, &words[at])).count();
            count(&words[..at]) < count(&self.known).max(1) && self.knows(&words[at])
        };
        let is_known = |joined: Word| self.known.iter().any(|it| same(it, &joined));
        let joined =
            (2..=words.len().min(3)).find(|&length| is_known(words[..length].iter().map(Word::as_str).collect()));
        let mut start = (joined.unwrap_or(0)..words.len()).find(|&at| !is_repeat(at)).unwrap_or(words.len());
        if words.get(start).is_some_and(|word| word == "or" || word == "and") {
            return words;
        }
        // Keep a preposition together with the words that follow it.
        while start > 0 && start < words.len() && matches!(words[start - 1].as_str(), "for" | "by" | "of") {
            start -= 1;
        }
        &words[start..]
    }
}

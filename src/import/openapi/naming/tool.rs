//! Shortens a tool's name to what every MCP client accepts, and keeps it readable.

use rustc_hash::FxHashSet;
use sha2::{Digest, Sha256};

use super::Name;
use super::words::{Word, Words, same, words};

/// Clients put the server's name before the tool's. Cursor drops a tool if the two reach 60 characters, so this leaves
/// 11 for the server.
const MAX_LENGTH: usize = 48;

/// The letters that are left of a word that is clipped.
const CLIPPED_LENGTH: usize = 5;

const ABBREVIATIONS: &[(&str, &str)] = &[
    ("application", "app"),
    ("authenticated", "auth"),
    ("authentication", "authn"),
    ("authorization", "authz"),
    ("certificate", "cert"),
    ("configuration", "config"),
    ("environment", "env"),
    ("information", "info"),
    ("management", "mgmt"),
    ("namespace", "ns"),
    ("namespaced", "ns"),
    ("organization", "org"),
    ("permission", "perm"),
    ("repositories", "repos"),
    ("repository", "repo"),
    ("specification", "spec"),
];

/// Words that only join others. `to` and `from` are not among them, since they give a direction.
const JOINING_WORDS: &[&str] = &["for", "in", "of", "with"];

/// Shortens each tool's name that is too long, except where `is_released` says that callers know it already.
pub fn shorten_all(names: &mut [Name], is_released: impl Fn(usize, &Name) -> bool) {
    shorten_to(MAX_LENGTH, names, is_released);
}

/// Shortens the names that would be too long after `prefix`. A very long prefix still leaves them half the room.
pub fn make_room_for_prefix(names: &mut [Name], prefix: &str) {
    shorten_to(MAX_LENGTH - prefix.len().min(MAX_LENGTH / 2), names, |_, _| false);
}

fn shorten_to(limit: usize, names: &mut [Name], is_released: impl Fn(usize, &Name) -> bool) {
    let mut taken: FxHashSet<_> = names.iter().map(|name| name.tool.clone()).collect();
    for (at, name) in names.iter_mut().enumerate() {
        if name.tool.len() <= limit || is_released(at, name) {
            continue;
        }
        let short = shortened(name, limit);
        name.tool = if short.len() <= limit && taken.insert(short.clone()) {
            short
        } else {
            let (start, hash) = (&short[..short.len().min(limit - 7)], Sha256::digest(&name.tool));
            format!("{}_{:02x}{:02x}{:02x}", start.trim_end_matches('_'), hash[0], hash[1], hash[2])
        };
    }
}

/// Takes these steps a word at a time, until the name fits: abbreviate, say each word once, drop joining words, and clip
/// the longest words. The verb stays whole. The result may still be too long.
fn shortened(name: &Name, limit: usize) -> String {
    let mut all: Words = name.tool.split('_').map(Word::from).collect();
    let method = words(name.call.rsplit('.').next().unwrap_or_default());
    let verb = all.iter().skip(1).position(|word| method.first() == Some(word)).map_or(1, |at| at + 1);

    let others: Vec<_> = (0..all.len()).filter(|&at| at != verb).collect();
    let mut longest_first = others.clone();
    longest_first.sort_by_key(|&at| (at == 0, std::cmp::Reverse(all[at].len())));
    let mut step = |order: &[usize], replacement: &dyn Fn(&[Word], usize) -> Option<Word>| {
        for &at in order {
            let length = all.iter().filter(|word| !word.is_empty()).map(|word| word.len() + 1).sum::<usize>() - 1;
            if length > limit
                && let Some(word) = replacement(&all, at)
            {
                all[at] = word;
            }
        }
    };
    // The first word is never dropped, and is shortened last, so that a group's tools stay together. Of any other word
    // that is said twice, the method's copy is kept.
    let is_repeat = |all: &[Word], at: usize| {
        same(&all[at], &all[0]) || (at < verb && all[verb + 1..].iter().any(|word| same(word, &all[at])))
    };
    step(&longest_first, &|all, at| abbreviated(&all[at]));
    step(&others[1..], &|all, at| is_repeat(all, at).then(Word::default));
    step(&others[1..], &|all, at| JOINING_WORDS.contains(&all[at].as_str()).then(Word::default));
    // A word with a digit, such as `v1beta2`, is told from others by its end.
    let is_clippable = |word: &Word| word.len() > CLIPPED_LENGTH && !word.contains(|it: char| it.is_ascii_digit());
    step(&longest_first, &|all, at| is_clippable(&all[at]).then(|| all[at][..CLIPPED_LENGTH].into()));
    all.retain(|word| !word.is_empty());
    all.pop_if(|word| JOINING_WORDS.contains(&word.as_str()));
    all.join("_")
}

fn abbreviated(word: &str) -> Option<Word> {
    let short = |word: &str| ABBREVIATIONS.iter().find(|(long, _)| *long == word).map(|&(_, short)| Word::from(short));
    let plural = || short(word.strip_suffix('s')?).map(|short| if short.ends_with('s') { short } else { short + "s" });
    short(word).or_else(plural)
}

//! Counting tokens, exactly or cheaply.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// The vocabulary that every count uses. Other models' tokenizers give other counts.
pub const TOKENIZER: &str = "o200k_base";

/// Longer runs of text are split, because the tokenizer's regular expression fails on a very long word.
const LONGEST_PIECE: usize = 1 << 16;

/// Loads the tokenizer now, so that the first count need not.
pub fn load() {
    tiktoken_rs::o200k_base_singleton();
}

/// The tokens in `text`. The first call loads the tokenizer.
pub fn count(text: &str) -> usize {
    count_remembering(text, &mut FxHashMap::default())
}

/// The tokens in each of `texts`.
pub fn count_each(texts: &[String]) -> Vec<usize> {
    let share = texts.len().div_ceil(rayon::current_num_threads()).max(1);
    let count_share = |texts: &[String]| {
        let mut known = FxHashMap::default();
        texts.iter().map(|text| count_remembering(text, &mut known)).collect::<Vec<_>>()
    };
    texts.par_chunks(share).flat_map_iter(count_share).collect()
}

/// Counts piece by piece with a cache, since most pieces of JSON repeat.
fn count_remembering<'t>(text: &'t str, known: &mut FxHashMap<&'t str, usize>) -> usize {
    let tokenizer = tiktoken_rs::o200k_base_singleton();
    pieces(text).map(|piece| *known.entry(piece).or_insert_with(|| tokenizer.count_ordinary(piece))).sum()
}

/// Splits `text` where a quote, or a space in a long run, follows a letter or a digit. No token spans such a place.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = &text.as_bytes()[..text.floor_char_boundary(LONGEST_PIECE)];
        let ends_word = |&at: &usize| at > 0 && bytes[at - 1].is_ascii_alphanumeric();
        let last_space = || memchr::memrchr_iter(b' ', bytes).find(ends_word).filter(|_| bytes.len() < text.len());
        let end = memchr::memchr_iter(b'"', bytes).find(ends_word).or_else(last_space);
        let (piece, rest) = text.split_at(end.unwrap_or(bytes.len()));
        text = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Lower,
    Upper,
    Digit,
    Space,
    Mark,
    Foreign,
}

/// About how many tokens are in `text`, in one pass and without the tokenizer.
pub fn estimate(text: &str) -> usize {
    let (mut tokens, mut run, mut previous) = (0, 0, Class::Foreign);
    for byte in text.bytes() {
        let (class, bytes_in_a_token) = match byte {
            b'a'..=b'z' => (Class::Lower, 12),
            b'A'..=b'Z' => (Class::Upper, 5),
            b'0'..=b'9' => (Class::Digit, 3),
            b' ' | b'\n' | b'\r' | b'\t' => (Class::Space, 16),
            0x80.. => (Class::Foreign, 4),
            _ => (Class::Mark, 4),
        };
        // As in the tokenizer, a word absorbs the capital, space or single symbol before it, and symbols absorb a
        // space.
        let joins = match (previous, class) {
            (Class::Upper, Class::Lower) => true,
            (Class::Space | Class::Mark, Class::Lower | Class::Upper | Class::Foreign)
            | (Class::Space, Class::Mark) => run == 1,
            _ => class == previous && run > 0,
        };
        if joins && run < bytes_in_a_token {
            run += 1;
        } else {
            (tokens, run) = (tokens + 1, 1);
        }
        previous = class;
    }
    tokens
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn counting_in_pieces_changes_nothing(text in r#"(type|A|é|語|42|'s|"|":\{"|\\"|,| |  |\n|/){0,40}"#) {
            prop_assert_eq!(count(&text), tiktoken_rs::o200k_base_singleton().count_ordinary(&text));
        }
    }

    #[test]
    fn the_estimate_is_near_the_count() {
        let json = r#"{"name":"pets_get","description":"Find a pet by its id.","inputSchema":{"type":"object","properties":{"pet_id":{"type":"integer"}}}}"#;
        for text in [json, include_str!("count.rs"), include_str!("../../../examples/library/openapi.yaml")] {
            let (estimate, count) = (estimate(text), count(text));
            assert!(estimate.abs_diff(count) * 5 <= count, "{estimate} against {count}");
        }
    }
}

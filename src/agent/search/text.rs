//! Splits text into words: in lower case, singular, and with identifiers taken apart.

use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;

use crate::import::openapi::naming;

/// The runs of letters and digits in `text`.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|run| !run.is_empty())
}

pub fn words(text: &str) -> Vec<String> {
    runs(text).flat_map(split_run).collect()
}

fn split_run(run: &str) -> Vec<String> {
    if run.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return vec![naming::singular(run)];
    }
    let mut words: Vec<_> = naming::words(run).iter().map(|word| naming::singular(word)).collect();
    // Scripts that are written without spaces are matched a character at a time.
    let (unspaced, spaced): (String, String) =
        run.chars().filter(|&letter| letter > '\u{24f}').partition(|&letter| letter >= '\u{2e80}');
    words.extend(unspaced.chars().map(String::from));
    words.extend((!spaced.is_empty()).then(|| spaced.to_lowercase()));
    words
}

/// A word's stem, which `starred`, `starring` and `star` share.
pub fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

/// Whether a word from [`words`] is a stop word, such as `the` or `of`.
pub fn is_filler(word: &str) -> bool {
    const FILLERS: &str = "a also am an and any are as at back be been being by can certain could did do does down \
        for from given had has have he her here his how i if in into is it just may me might must my need no not of off \
        on onto or our out over particular please s shall she should so some someone something specific specified t \
        than that the their them then there these they this those to up us via very want was we were what when where \
        whether which who why will with would you your";
    static SET: LazyLock<FxHashSet<String>> = LazyLock::new(|| words(FILLERS).into_iter().collect());
    SET.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn identifiers_and_other_scripts_become_words() {
        assert_eq!(words("listDNSRecords zone_ids r2"), ["list", "dns", "record", "zone", "id", "r2"]);
        assert_eq!(words("Café Заказ 订单"), ["cafe", "заказ", "订", "单"]);
    }
}

//! Splits text into words: in English, in lower case, singular, and with identifiers taken apart.

use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;

use super::translate;
use crate::import::openapi::naming;

/// The runs of letters and digits in `text`.
pub fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|run| !run.is_empty())
}

/// The words of `text`. Those in Latin letters are taken to be English, which is enough for the names of things.
pub fn words(text: &str) -> Vec<String> {
    split(text, naming::singular)
}

/// The words of prose, which may be in any language.
pub fn translated(text: &str) -> Vec<String> {
    split(text, |word| naming::singular(translate::word(word).unwrap_or(word)))
}

#[derive(PartialEq)]
enum Script {
    Latin,
    /// Chinese, Japanese and Korean, in which a run of letters may hold several words.
    Unspaced,
    Other,
}

impl Script {
    fn of(letter: char) -> Self {
        match letter {
            ..='\u{24f}' => Self::Latin,
            '\u{2e80}'.. => Self::Unspaced,
            _ => Self::Other,
        }
    }
}

/// Splits `text` where its script changes. `latin` finishes each word that is in Latin letters.
fn split(text: &str, latin: fn(&str) -> String) -> Vec<String> {
    let mut words = Vec::new();
    for mut run in runs(text) {
        while let Some(script) = run.chars().next().map(Script::of) {
            let part;
            (part, run) = run.split_at(run.find(|letter| Script::of(letter) != script).unwrap_or(run.len()));
            match script {
                Script::Latin if part.bytes().all(|byte| byte.is_ascii_lowercase()) => words.push(latin(part)),
                Script::Latin => words.extend(naming::words(part).iter().map(|word| latin(word))),
                Script::Unspaced => words.extend(runs(&translate::unspaced(part)).map(naming::singular)),
                Script::Other => {
                    let word = part.to_lowercase();
                    words.push(translate::inflected(&word).map_or(word, naming::singular));
                }
            }
        }
    }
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
        than that the their them then there these they this those to up via very want was we were what when where \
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
        assert_eq!(translated("Café Rechnung Файлами"), ["cafe", "invoice", "file"]);
        assert_eq!(words("获取淘宝订单ID"), ["get", "taobao", "order", "id"]);
    }
}

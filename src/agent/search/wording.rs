//! What a query's punctuation and capitals tell, before it is split into words.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("this is a pattern")
}

/// Leaves out an opening such as `I need a tool that can`, which says nothing of the operation.
pub fn without_preamble(text: &str) -> &str {
    static PREAMBLE: LazyLock<Regex> = LazyLock::new(|| {
        let (wish, thing) = ("find|i need|i want|is there", "api|endpoint|function|operation|tool|way");
        let tool = format!("(?:(?:{wish}) )?(?:an? )?(?:{thing}) (?:for|that|to|which) (?:can )?");
        pattern(&format!("(?i-u)^(?:{tool}|i(?:'d| would) like (?:to )?)"))
    });
    PREAMBLE.find(text).map_or(text, |preamble| &text[preamble.end()..])
}

/// Puts its kind in place of each URL and file name, whose own words would mislead.
pub fn without_values(text: &str) -> Cow<'_, str> {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| {
        let url = r"https?://[!-~]+|\b[\w.-]+\.(?:com|io|net|org)\b[!-~]*";
        let file = r"[\w~/.-]*\w\.(?<type>csv|docx|html|jpg|md|mp3|mp4|pdf|png|pptx|txt|xlsx)\b";
        pattern(&format!("(?-u){url}|{file}"))
    });
    let kind = |value: &Captures<'_>| value.name("type").map_or("url".into(), |it| format!("{} file", it.as_str()));
    VALUE.replace_all(text, kind)
}

/// What `text` quotes, or writes with a capital other than at the start of a sentence. An owner may stand there,
/// if it is longer than the `What` of `What's`.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| {
        let quoted = r#""[^"]+"|“[^”]+”|《[^》]+》|(?:^| )'[^']+'"#;
        let owner = "^((?:[A-Z][a-z]{3,} )*[A-Z][a-z]{5,})['’]s ";
        pattern(&format!("({quoted})|{owner}|[^.?!:] ((?:[A-Z][a-z][^ .?!]* ?)+)"))
    });
    NAME.captures_iter(text).filter_map(|name| Some(name.iter().skip(1).flatten().next()?.as_str()))
}

/// The parts of `text` between its punctuation marks and the words that join steps.
pub fn clauses(text: &str) -> impl Iterator<Item = &str> {
    static JOINT: LazyLock<Regex> = LazyLock::new(|| {
        let words = "additionally|after|also|and|as well as|before|finally|simultaneously|then|while";
        pattern(&format!(r"(?:[,;.:?!] |[，。；：？]|然后|并且?|(?i-u:\b(?:{words}),? ))+"))
    });
    JOINT.split(text).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_quoted_or_have_capitals() {
        let names: Vec<_> = names("Who's in Blade Runner? Add it to 'late night', as I said.").map(str::trim).collect();
        assert_eq!(names, ["Blade Runner", "'late night'"]);
        assert_eq!(super::names("Bonobo's songs").chain(super::names("What's new")).collect::<Vec<_>>(), ["Bonobo"]);
    }

    #[test]
    fn only_what_is_asked_for_remains() {
        let text = without_preamble("I need a tool that can save https://a.example/orders as ~/sales/q1.pdf");
        assert_eq!(without_values(text), "save url as pdf file");
    }
}

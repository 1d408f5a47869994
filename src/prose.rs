//! A document's descriptions, cut down to a line.

use std::sync::LazyLock;

use regex::Regex;

/// The start of a description as plain text on one line: without HTML tags or the targets of links.
pub fn plain(description: &str, most_bytes: usize) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"</?[a-z][a-z0-9]*( [^>]*)?/?>|\]\([^) ]*\)?|\[!?|\*\*").expect("this is a pattern")
    });
    let start = &description[..description.floor_char_boundary(2 * most_bytes + 200)];
    let text = MARKUP.replace_all(start, "");
    let mut plain = String::with_capacity(most_bytes.min(text.len()));
    for word in text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|it| !it.is_empty()) {
        plain.push_str(if plain.is_empty() { "" } else { " " });
        if plain.len() + word.len() > most_bytes {
            plain.push_str(if plain.is_empty() { &word[..word.floor_char_boundary(most_bytes)] } else { "" });
            return plain + "…";
        }
        plain.push_str(word);
    }
    plain
}

/// The first sentence of [`plain`] text, and the rest.
pub fn first_sentence(text: &str) -> (&str, &str) {
    let is_end = |&(at, _): &(usize, &str)| !text[..at].ends_with(".g") && !text[..at].ends_with("i.e");
    text.match_indices(". ").find(is_end).map_or((text, ""), |(at, _)| (&text[..at], &text[at + 2..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_lose_their_markup() {
        assert_eq!(plain("<p>See [the\n guide](https://a.example/b).</p>", 99), "See the guide.");
        assert_eq!(plain("one two three", 8), "one two …");
        assert_eq!(first_sentence("A tag, e.g. red. More."), ("A tag, e.g. red", "More."));
    }
}

//! Text for people and models: counts in words, and a document's descriptions made shorter.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

/// Strips from a description what only a browser can use: link targets, and tags that style text.
/// Code is left alone, as are other words in angle brackets, such as `<name>`.
pub fn unmarked(description: &str) -> Cow<'_, str> {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let link = r"!?\[[^\[\]]+\]\((?:https?://|[/#.])(?:[^()\s]|\([^()\s]*\))*\)";
        let tag = r"</?(?:a|b|i|p|em|ul|ol|div|span|code|strong)(?: [a-z]+=[^<>]*)?>";
        Regex::new(&format!("`[^`]*`|{link}|{tag}")).expect("this is a pattern")
    });
    // A lone `<a>` or `<b>` with no closing tag anywhere is a placeholder.
    let bytes = description.as_bytes();
    if !memchr::memchr2_iter(b']', b'<', bytes).any(|at| matches!(bytes[at..], [b']', b'(', ..] | [b'<', b'/', ..])) {
        return description.into();
    }
    let (mut text, mut done) = (String::with_capacity(description.len()), 0);
    for found in MARKUP.find_iter(description) {
        let kept = match found.as_str() {
            code if code.starts_with('`') => code,
            "</p>" | "</div>" => "\n",
            tag if tag.starts_with('<') => "",
            link => link.split(['[', ']']).nth(1).unwrap_or_default(),
        };
        text.extend([&description[done..found.start()], kept]);
        done = found.end();
    }
    (text + &description[done..]).into()
}

/// The start of an [`unmarked`] description, on one line.
pub fn plain(description: &str, most_bytes: usize) -> String {
    let text = unmarked(&description[..description.floor_char_boundary(3 * most_bytes + 500)]);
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

/// The start of `text`, ending in `…` if it is longer than `most_bytes`.
pub fn shortened(text: &str, most_bytes: usize) -> Cow<'_, str> {
    if text.len() <= most_bytes {
        return text.into();
    }
    format!("{}…", &text[..text.floor_char_boundary(most_bytes.saturating_sub('…'.len_utf8()))]).into()
}

/// The first sentence of [`plain`] text, and the rest.
pub fn first_sentence(text: &str) -> (&str, &str) {
    let is_end = |&(at, _): &(usize, &str)| !["e.g", "i.e"].iter().any(|short| text[..at].ends_with(short));
    text.match_indices(". ").find(is_end).map_or((text, ""), |(at, _)| (&text[..at], &text[at + 2..]))
}

/// A count with its noun: `1 tool`, `1,234 tools`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count as u64), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn descriptions_lose_their_markup() {
        assert_eq!(plain("<p>See [the\n guide](https://a.example/b).</p><p>Now.</p>", 99), "See the guide. Now.");
        assert_eq!(unmarked("`<b>[a](/b)</b>` in <name>, like [a-z](x)"), "`<b>[a](/b)</b>` in <name>, like [a-z](x)");
        assert_eq!(unmarked("[`id`](/docs/a_(b)) of <a href=\"/c\">it</a>"), "`id` of it");
        assert_eq!(plain("one two three", 8), "one two …");
        assert_eq!(first_sentence("A tag, e.g. red. More."), ("A tag, e.g. red", "More."));
    }
}

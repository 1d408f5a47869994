//! Descriptions as HTML. Whatever a document says, the result runs nothing and loads nothing.

use std::borrow::Cow;
use std::sync::LazyLock;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, html};
use regex::Regex;

/// The HTML tags that keep their meaning, without their attributes. Any other tag is shown as text.
const KEPT_TAGS: &str =
    "a|b|blockquote|br|code|div|em|h[1-6]|hr|i|li|ol|p|pre|span|strong|sub|sup|table|tbody|td|th|thead|tr|ul";

pub fn to_html(description: &str) -> Cow<'_, str> {
    if is_plain(description) {
        return description.into();
    }
    let mut html_block = String::new();
    let has_closing_tag = description.contains("</");
    let events =
        Parser::new_ext(description, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_GFM);
    let events = events.filter_map(|event| {
        Some(match event {
            // A block comes line by line, and a tag may span lines.
            Event::Html(line) => {
                html_block.push_str(&line);
                return None;
            }
            Event::End(TagEnd::HtmlBlock) => Event::Html(sanitize(&std::mem::take(&mut html_block)).into()),
            // A tag that is never closed, as in `<a>/<b>`, is a placeholder.
            Event::InlineHtml(tag) if !has_closing_tag && !tag.starts_with("<br") && !tag.starts_with("<!--") => {
                Event::Text(tag)
            }
            Event::InlineHtml(tag) => Event::InlineHtml(sanitize(&tag).into()),
            Event::Start(Tag::Link { link_type: LinkType::Email, dest_url, .. }) => {
                Event::InlineHtml(anchor(&format!("mailto:{dest_url}")).into())
            }
            // An image would be loaded from another origin, so it becomes a link.
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Event::InlineHtml(anchor(&dest_url).into())
            }
            Event::End(TagEnd::Link | TagEnd::Image) => Event::InlineHtml("</a>".into()),
            Event::Start(Tag::Heading { level, .. }) => Event::Html(format!("<{}>", demoted(level)).into()),
            Event::End(TagEnd::Heading(level)) => Event::Html(format!("</{}>", demoted(level)).into()),
            event => event,
        })
    });
    let mut out = String::with_capacity(description.len() + 16);
    html::push_html(&mut out, events);
    // Most descriptions are one paragraph, which needs no tags of its own.
    let paragraph = out.strip_prefix("<p>").and_then(|rest| rest.strip_suffix("</p>\n"));
    paragraph.filter(|inner| !inner.contains("<p>")).map(str::to_owned).unwrap_or(out).into()
}

/// One line of Markdown without its marks for emphasis and code.
pub fn to_text(line: &str) -> Cow<'_, str> {
    if !line.contains(['*', '`']) {
        return line.into();
    }
    let pieces = Parser::new(line).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => Some(text.into_string()),
        _ => None,
    });
    pieces.collect::<String>().into()
}

/// Whether this is one line with no markup. Most descriptions are, and a parser takes far longer to find that out.
fn is_plain(description: &str) -> bool {
    description.bytes().next().is_none_or(|first| first.is_ascii_alphabetic())
        && !description
            .bytes()
            .any(|byte| matches!(byte, ..b' ' | b'<' | b'>' | b'&' | b'*' | b'_' | b'`' | b'[' | b'~' | b'\\'))
}

/// A description's headings rank below the page's own.
fn demoted(level: HeadingLevel) -> HeadingLevel {
    if level <= HeadingLevel::H2 { HeadingLevel::H3 } else { HeadingLevel::H4 }
}

/// Opens a link. A relative URL means nothing away from the API's own site, so only its text is kept.
fn anchor(url: &str) -> String {
    if !["https://", "http://", "mailto:"].iter().any(|scheme| url.starts_with(scheme)) {
        return "<a>".to_owned();
    }
    format!("<a href=\"{}\">", url.replace('"', "%22").replace('<', "%3C").replace('>', "%3E"))
}

/// Writes the kept tags of `html` afresh, drops its comments, and escapes every other `<`. Entities are left for the browser.
fn sanitize(html: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"(?is)<!--.*?-->|<(/?)({KEPT_TAGS})((?:[ \t\r\n][^<>]*)?)/?>|<"))
            .expect("this is a pattern")
    });
    let replace = |found: &regex::Captures<'_>| {
        if found[0].starts_with("<!--") {
            return String::new();
        }
        let Some(name) = found.get(2).map(|name| name.as_str().to_lowercase()) else { return "&lt;".to_owned() };
        match (&found[1], name.as_str()) {
            ("", "a") => {
                let value = found[3].split_once("href=").map_or("", |(_, value)| value);
                anchor(value.trim_start_matches(['"', '\'']).split(['"', '\'', ' ']).next().unwrap_or_default())
            }
            (slash, "h1" | "h2") => format!("<{slash}h3>"),
            (slash, name) => format!("<{slash}{name}>"),
        }
    };
    TAG.replace_all(html, replace).into_owned()
}

#[cfg(test)]
mod tests {
    use super::{KEPT_TAGS, to_html, to_text};

    #[test]
    fn a_title_loses_its_marks() {
        assert_eq!(to_text("**Old:** get `a*b` of <name>, 2 * 3"), "Old: get a*b of <name>, 2 * 3");
    }

    #[test]
    fn markdown_and_plain_tags_keep_their_meaning() {
        let cases = [
            ("A `<b>` is **bold**", "A <code>&lt;b&gt;</code> is <strong>bold</strong>"),
            ("[docs](https://example.com/?a=1)", r#"<a href="https://example.com/?a=1">docs</a>"#),
            ("# Title", "<h3>Title</h3>"),
            ("1. One", "<ol>\n<li>One</li>\n</ol>\n"),
            ("Plain, \"quoted\" (text).", "Plain, \"quoted\" (text)."),
            ("A<!-- aside --> b", "A b"),
            ("Use <a>/<name>", "Use &lt;a&gt;/&lt;name&gt;"),
            (
                "<P class=x>See <a\nhref='https://example.com'>it</a></P>",
                r#"<p>See <a href="https://example.com">it</a></p>"#,
            ),
        ];
        for (description, html) in cases {
            assert_eq!(to_html(description), html);
        }
    }

    #[test]
    fn any_mix_of_markup_gives_only_the_known_tags() {
        let pieces =
            "<|>|</|\"|'| |\n|\n\n|`|```|*|[|](|)|!|&|\\|<!--|-->|<a |<b |<p>|href=|onclick=|img|script|https://a|b:c";
        let pieces: Vec<_> = pieces.split('|').collect();
        let known =
            format!(r#"</?(?:{KEPT_TAGS})(?: /)?>|<a href="(?:https://|mailto:)[^"<>]*">|<code class="[^"<>]*">"#);
        let (known, mut random) = (regex::Regex::new(&known).unwrap(), fastrand::Rng::with_seed(1));
        for _ in 0..3000 {
            let description: String = (0..14).map(|_| pieces[random.usize(..pieces.len())]).collect();
            let html = to_html(&description);
            assert!(!known.replace_all(&html, "").contains('<'), "{description:?} gave {html:?}");
        }
    }

    #[test]
    fn nothing_runs_or_loads() {
        let cases = [
            ("<script>alert(1)</script>", "&lt;script>alert(1)&lt;/script>"),
            ("a <b onclick=alert(1)>b</b> <img src=x>", "a <b>b</b> &lt;img src=x>"),
            ("[a](javascript:alert(1)) <a href=\"javascript:b\">b</a>", "<a>a</a> <a>b</a>"),
            ("[a](<https://example.com/\" onclick=\"b>)", r#"<a href="https://example.com/%22 onclick=%22b">a</a>"#),
            ("![logo](https://example.com/a.png)", r#"<a href="https://example.com/a.png">logo</a>"#),
        ];
        for (description, html) in cases {
            assert_eq!(to_html(description), html);
        }
    }
}

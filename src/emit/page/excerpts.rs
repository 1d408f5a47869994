//! Signatures, types and tools for the page, cut from the files that hold them. Nothing is converted
//! again, and the page stays small: where an API is large, the longest are cut short.

use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::{self, FinderRev};
use serde::Serialize;

/// Where things are in `index.d.ts` and `mcp.json`. Signatures and tools are in the order of the operations.
pub struct Stretches<'a> {
    pub signatures: Vec<Range<usize>>,
    pub types: Vec<(&'a str, Range<usize>)>,
    pub tools: Vec<Range<usize>>,
}

/// As the page's script reads it: the text and, if that was cut short, where in the file the whole is.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Excerpt {
    Whole([String; 1]),
    Cut(String, usize, usize),
}

impl<'a> Stretches<'a> {
    pub fn find(declarations: &'a str, manifest: &str) -> Self {
        let find = |needle: &str, within: Range<usize>| {
            memmem::find(&declarations.as_bytes()[within.clone()], needle.as_bytes()).map(|at| within.start + at)
        };
        let end = declarations.len();
        let start = find("\nexport interface Client {", 0..end).unwrap_or(end);
        let client = start..find("\n\n", start..end).unwrap_or(end);
        // No comment can hold `*/`, and only a signature's is at this depth.
        let after_comment = |part: Range<usize>| find("*/\n", part.clone()).map_or(part.start, |at| at + 3)..part.end;
        let signatures = split(declarations, client.clone(), "\n    /**").skip(1).map(after_comment);
        let signatures = signatures.map(|part| part.start..find("\n  }", part.clone()).unwrap_or(part.end)).collect();

        let types = split(declarations, client.end..end, "\n\n").filter_map(|part| {
            let part = if declarations[part.clone()].starts_with("/**") { after_comment(part) } else { part };
            let text = &declarations[part.clone()];
            let name = text.strip_prefix("export ").unwrap_or(text).split(' ').nth(1)?;
            (!matches!(name, "Errors" | "Schemas" | "Webhooks")).then_some((name, part))
        });
        let lines =
            split(manifest, 0..manifest.len(), "\n").filter(|line| manifest[line.clone()].starts_with("{\"name\""));
        let tools = lines.map(|line| line.start..line.start + manifest[line].trim_end_matches(',').len()).collect();
        Self { signatures, types: types.collect(), tools }
    }
}

fn split<'a>(text: &'a str, within: Range<usize>, separator: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let Range { mut start, end } = within;
    let offset = start;
    let ends = memmem::find_iter(&text.as_bytes()[within], separator).map(move |at| offset + at).chain([end]);
    ends.map(move |end| std::mem::replace(&mut start, end + separator.len())..end)
}

/// An excerpt of each stretch of `text`, within `budget` bytes for all. What the short ones leave goes to the long.
pub fn share(
    text: &str,
    stretches: &[Range<usize>],
    mut budget: usize,
    abridge: fn(&str, usize) -> String,
) -> Vec<Excerpt> {
    /// However many there are, each shows this much.
    const LEAST: usize = 120;

    let mut order: Vec<_> = (0..stretches.len()).collect();
    order.sort_by_key(|&at| stretches[at].len());
    let mut excerpts = Vec::with_capacity(order.len());
    for (done, &at) in order.iter().enumerate() {
        let (stretch, limit) = (stretches[at].clone(), LEAST.max(budget / (order.len() - done)));
        let mut shown = abridge(&text[stretch.clone()], limit);
        let is_whole = shown.len() <= limit;
        shown.truncate(shown.floor_char_boundary(limit));
        budget = budget.saturating_sub(shown.len());
        excerpts.push((
            at,
            if is_whole { Excerpt::Whole([shown]) } else { Excerpt::Cut(shown, stretch.start, stretch.end) },
        ));
    }
    excerpts.sort_by_key(|(at, _)| *at);
    excerpts.into_iter().map(|(_, excerpt)| excerpt).collect()
}

/// TypeScript less its comments, whose words the tool beside it has. Stops once it is past `limit`.
pub fn without_comments(code: &str, limit: usize) -> String {
    let margin = code.len() - code.trim_start().len();
    let mut out = String::with_capacity(code.len().min(2 * limit));
    let ends = memchr::memchr_iter(b'\n', code.as_bytes()).map(|at| at + 1).chain([code.len()]);
    let lines = ends.scan(0, |start, end| Some(&code[std::mem::replace(start, end)..end]));
    for line in lines.filter(|line| !line.trim_ascii_start().starts_with(['/', '*'])) {
        if out.len() > limit {
            break;
        }
        out.push_str(line.get(margin..).unwrap_or(line));
    }
    out
}

/// A tool less its route, which the row above it shows. Stops once it is past `limit`.
pub fn without_route(tool: &str, limit: usize) -> String {
    let annotations = definition(tool).len();
    let end = tool[annotations..].find('}').map_or(tool.len(), |at| annotations + at + 1);
    [&tool[..tool.ceil_char_boundary(limit).min(end)], "}"].concat()
}

/// The start of a tool, which is what a model is shown of it.
pub fn definition(tool: &str) -> &str {
    static ANNOTATIONS: LazyLock<FinderRev> = LazyLock::new(|| FinderRev::new(r#","annotations":{"readOnlyHint""#));
    &tool[..ANNOTATIONS.rfind(tool).unwrap_or(tool.len())]
}

//! Signatures, types and tools for the page, cut from the files that hold them. Nothing is converted
//! again, and the page stays small: where an API is large, the longest are cut short.

use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use crate::base::escape;

/// However many excerpts there are, each shows this many bytes.
pub const LEAST: usize = 120;

/// Where things are in `index.d.ts` and `mcp.json`. Signatures and tools are in the order of the operations.
pub struct Stretches<'a> {
    pub signatures: Vec<Range<usize>>,
    pub types: Vec<Range<usize>>,
    pub type_names: Vec<&'a str>,
    pub tools: Vec<Range<usize>>,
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
        let tools = tool_lines(manifest).collect();
        let (type_names, types) = types.unzip();
        Self { signatures, types, type_names, tools }
    }
}

fn tool_lines(manifest: &str) -> impl Iterator<Item = Range<usize>> {
    let lines = split(manifest, 0..manifest.len(), "\n").filter(|line| manifest[line.clone()].starts_with("{\"name\""));
    lines.map(|line| line.start..line.start + manifest[line].trim_end_matches(',').len())
}

/// What a model is shown of each tool in `mcp.json`.
pub fn tool_definitions(manifest: &str) -> Vec<&str> {
    tool_lines(manifest).map(|line| definition(&manifest[line])).collect()
}

fn split<'a>(text: &'a str, within: Range<usize>, separator: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let Range { mut start, end } = within;
    let offset = start;
    let ends = memmem::find_iter(&text.as_bytes()[within], separator).map(move |at| offset + at).chain([end]);
    ends.map(move |end| std::mem::replace(&mut start, end + separator.len())..end)
}

/// Writes an abridged text, or as much of it as fits in a number of bytes, and says whether all did.
type Abridge = fn(&mut String, &str, usize) -> bool;

/// Gives `take` the number and the excerpt of each stretch of `file`, within `budget` bytes for all. What the short
/// ones leave goes to the long, so they come first. An excerpt is `[text]`, or `[text, start, end]` if it was cut.
pub fn share(
    file: &str,
    stretches: &[Range<usize>],
    mut budget: usize,
    abridge: Abridge,
    mut take: impl FnMut(usize, &str) -> fmt::Result,
) -> fmt::Result {
    let mut order: Vec<_> = stretches.iter().map(Range::len).zip(0..).collect();
    order.sort_unstable();
    let (mut shown, mut json) = (String::new(), String::new());
    for (done, &(_, at)) in order.iter().enumerate() {
        let Range { start, end } = stretches[at];
        shown.clear();
        let is_whole = abridge(&mut shown, &file[start..end], LEAST.max(budget / (order.len() - done)));
        budget = budget.saturating_sub(shown.len());
        json.replace_range(.., "[");
        escape::string(&mut json, &shown);
        if is_whole { json.write_char(']') } else { write!(json, ",{start},{end}]") }?;
        take(at, &json)?;
    }
    Ok(())
}

/// TypeScript less its comments, whose words the tool beside it has.
pub fn without_comments(out: &mut String, code: &str, limit: usize) -> bool {
    let margin = code.len() - code.trim_start().len();
    let ends = memchr::memchr_iter(b'\n', code.as_bytes()).map(|at| at + 1).chain([code.len()]);
    let lines = ends.scan(0, |start, end| Some(&code[std::mem::replace(start, end)..end]));
    let lines = lines.filter(|line| !line.trim_ascii_start().starts_with(['/', '*']));
    write_within(out, lines.map(|line| line.get(margin..).unwrap_or(line)), limit)
}

/// A tool less its route, which the row above it shows.
pub fn without_route(out: &mut String, tool: &str, limit: usize) -> bool {
    let annotations = definition(tool).len();
    let end = tool[annotations..].find('}').map_or(tool.len(), |at| annotations + at + 1);
    write_within(out, [&tool[..end], "}"].into_iter(), limit)
}

fn write_within<'a>(out: &mut String, mut pieces: impl Iterator<Item = &'a str>, limit: usize) -> bool {
    pieces.all(|piece| {
        let fitting = piece.floor_char_boundary(limit - out.len());
        out.push_str(&piece[..fitting]);
        fitting == piece.len()
    })
}

/// The start of a tool, which is what a model is shown of it.
fn definition(tool: &str) -> &str {
    static ANNOTATIONS: LazyLock<Finder> = LazyLock::new(|| Finder::new(r#","annotations":{"readOnlyHint""#));
    &tool[..ANNOTATIONS.find_iter(tool.as_bytes()).last().unwrap_or(tool.len())]
}

//! Maps positions in the JavaScript that ran back to the lines of the script as it was written.

use std::borrow::Cow;
use std::sync::OnceLock;

use sourcemap::SourceMap;

use super::protocol::SCRIPT_FILE;
use crate::base::escape;
use crate::gateway::cut;

const MAX_QUOTE_BYTES: usize = 160;
const MAX_FRAMES: usize = 8;

pub struct Source<'a> {
    code: &'a str,
    map: Option<String>,
    /// Parsed on first use, since most scripts never need their source map.
    parsed_map: OnceLock<Option<SourceMap>>,
}

#[derive(PartialEq, Eq)]
pub struct Frame<'a> {
    pub function: &'a str,
    pub line: usize,
}

impl<'a> Source<'a> {
    pub fn new(code: &'a str, map: Option<String>) -> Self {
        Self { code, map, parsed_map: OnceLock::new() }
    }

    /// Limits `line` to the script, so that the wrapper code after it counts as its last line.
    pub fn clamp(&self, line: usize) -> usize {
        line.min(escape::lines(self.code.trim_end()).count()).max(1)
    }

    pub fn quote(&self, line: usize) -> Cow<'a, str> {
        cut::text(escape::lines(self.code).nth(self.clamp(line) - 1).unwrap_or_default().trim(), MAX_QUOTE_BYTES)
    }

    /// The frames of a V8 stack trace that lie in the script.
    pub fn frames<'s>(&self, stack: &'s str) -> Vec<Frame<'s>> {
        let mut frames: Vec<_> = stack.lines().filter_map(|line| self.frame(line)).collect();
        frames.dedup();
        frames.truncate(MAX_FRAMES);
        frames
    }

    /// Reads `at async run (script.js:3:14)` or `at script.js:3:14`.
    fn frame<'s>(&self, text: &'s str) -> Option<Frame<'s>> {
        let (function, place) = text.strip_prefix("    at ")?.trim_end_matches(')').rsplit_once(SCRIPT_FILE)?;
        let (line, column) = place.strip_prefix(':')?.split_once(':')?;
        let (line, column) = (line.parse::<u32>().ok()?.checked_sub(1)?, column.parse::<u32>().ok()?.saturating_sub(1));
        let map = self.parsed_map.get_or_init(|| SourceMap::from_slice(self.map.as_ref()?.as_bytes()).ok());
        let line =
            map.as_ref().and_then(|map| map.lookup_token(line, column)).map_or(line, |token| token.get_src_line());
        let function = function.trim_start_matches("async ").trim_end_matches([' ', '(']);
        Some(Frame { function, line: self.clamp(line as usize + 1) })
    }

    /// Formats a frame as `at run (line 3): const pet = pets[0];`
    pub fn describe(&self, &Frame { function, line }: &Frame<'_>) -> String {
        match cut::text(function, MAX_QUOTE_BYTES).as_ref() {
            "" => format!("at line {line}: {}", self.quote(line)),
            function => format!("at {function} (line {line}): {}", self.quote(line)),
        }
    }
}

//! Finds the file, line and column of a value, for messages.
//!
//! Trees store no positions, because only errors and warnings need them. Their keys and strings are slices of the
//! file's text, so a slice's address gives the file and the offset.

use std::ops::Range;

use memchr::{memchr_iter, memchr2_iter};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Document;
use super::tree::{Node, Value};
use crate::base::error::Place;

/// The most bytes of a long line to show before a place, after it, and of the place itself.
const WINDOW: usize = 120;

/// A file's text.
#[derive(Clone, Copy)]
pub struct Text<'d> {
    pub name: &'d str,
    pub body: &'d str,
}

/// Finds places in the files that the document had read when the locator was made.
pub struct Locator<'d> {
    /// Sorted by address, for binary search.
    texts: Vec<Text<'d>>,
    roots: Vec<Node<'d>>,
}

impl<'d> Document<'d> {
    pub fn locator(&self) -> Locator<'d> {
        let mut texts = self.texts.borrow().clone();
        texts.sort_by_key(|text| text.body.as_ptr());
        Locator { texts, roots: self.files.borrow().iter().map(|file| file.root).collect() }
    }
}

impl<'d> Locator<'d> {
    /// Returns the place of each node: a string's own text, or the key of any other value. Each call walks whole files,
    /// so pass all nodes at once.
    pub fn places(&self, nodes: &[Node<'d>]) -> Vec<Option<Place>> {
        let mut search =
            Search { texts: &self.texts, found: nodes.iter().map(|node| (node.identity(), None)).collect() };
        for file in nodes.iter().map(|node| node.file).collect::<FxHashSet<_>>() {
            search.visit(self.roots[file.0].value, None, None);
        }
        self.places_of_text(&nodes.iter().map(|node| search.found[&node.identity()]).collect::<Vec<_>>())
    }

    /// Returns the place of each slice that is part of a file's text.
    pub(super) fn places_of_text(&self, slices: &[Option<&str>]) -> Vec<Option<Place>> {
        let texts = &self.texts;
        let mut spans: Vec<_> =
            slices.iter().enumerate().filter_map(|(at, slice)| Some((locate(texts, (*slice)?)?, at))).collect();
        spans.sort_by_key(|((text, span), _)| (*text, span.start));
        let mut places = vec![None; slices.len()];
        for in_one_text in spans.chunk_by(|((one, _), _), ((other, _), _)| one == other) {
            let mut cursor = Cursor::default();
            for ((text, span), at) in in_one_text {
                places[*at] = Some(cursor.place(texts[*text], with_quotes(texts[*text].body, span.clone())));
            }
        }
        places
    }
}

impl Text<'_> {
    /// The place of the character at `offset`.
    pub fn place(self, offset: usize) -> Place {
        self.place_of(offset..offset + 1)
    }

    pub fn place_of(self, span: Range<usize>) -> Place {
        Cursor::default().place(self, self.body.floor_char_boundary(span.start)..self.body.ceil_char_boundary(span.end))
    }
}

/// Returns the index of the text that contains `slice`, and the slice's range in it. `texts` is sorted by address.
fn locate(texts: &[Text<'_>], slice: &str) -> Option<(usize, Range<usize>)> {
    let index = texts.partition_point(|text| text.body.as_ptr() <= slice.as_ptr()).checked_sub(1)?;
    let start = slice.as_ptr().addr() - texts[index].body.as_ptr().addr();
    (!slice.is_empty() && start < texts[index].body.len()).then(|| (index, start..start + slice.len()))
}

fn with_quotes(body: &str, span: Range<usize>) -> Range<usize> {
    let quoted =
        ['"', '\''].iter().any(|&quote| body[..span.start].ends_with(quote) && body[span.end..].starts_with(quote));
    if quoted { span.start - 1..span.end + 1 } else { span }
}

/// Walks a tree to find, for each wanted value, the slice of source text that a message should point at.
struct Search<'t, 'd> {
    texts: &'t [Text<'d>],
    found: FxHashMap<usize, Option<&'d str>>,
}

impl<'d> Search<'_, 'd> {
    /// Returns `slice` if it is part of a file's text. A string with escapes is a copy, so it is not.
    fn written(&self, slice: &'d str) -> Option<&'d str> {
        locate(self.texts, slice).map(|_| slice)
    }

    fn visit(&mut self, value: &'d Value<'d>, key: Option<&'d str>, outer_key: Option<&'d str>) {
        let identity = std::ptr::from_ref(value).addr();
        if self.found.get(&identity) == Some(&None) {
            let string = if let Value::String(text) = value { Some(*text) } else { None };
            let inner_keys = value.entries().iter().map(|(key, _)| *key);
            let mut slices = string.into_iter().chain(key).chain(inner_keys).chain(outer_key);
            let slice = slices.find_map(|slice| self.written(slice));
            self.found.insert(identity, slice);
        }
        for item in value.items() {
            self.visit(item, None, key.or(outer_key));
        }
        for (inner_key, inner) in value.entries() {
            self.visit(inner, Some(inner_key), key.or(outer_key));
        }
    }
}

/// Counts lines and columns forwards through a text, so that many places cost one pass.
#[derive(Default)]
struct Cursor {
    offset: usize,
    line_start: usize,
    lines_before: usize,
    characters_before: usize,
}

impl Cursor {
    fn advance(&mut self, body: &str, offset: usize) {
        let passed = &body.as_bytes()[self.offset..offset];
        let ends_line = |&at: &usize| !body[self.offset + at..].starts_with("\r\n");
        self.lines_before += memchr_iter(b'\n', passed).count() + memchr_iter(b'\r', passed).filter(ends_line).count();
        if let Some(at) = memchr2_iter(b'\n', b'\r', passed).rfind(ends_line) {
            (self.line_start, self.characters_before) = (self.offset + at + 1, 0);
        }
        self.characters_before += body[self.line_start.max(self.offset)..offset].chars().count();
        self.offset = offset;
    }

    fn place(&mut self, Text { name, body }: Text<'_>, span: Range<usize>) -> Place {
        self.advance(body, span.start.max(self.offset));
        let start = self.offset;
        let shown_from = body.ceil_char_boundary(start.saturating_sub(WINDOW).max(self.line_start));
        let end = body.floor_char_boundary(span.end.min(start + WINDOW)).max(start);
        let rest = &body[start..body.floor_char_boundary(end + WINDOW)];
        let shown_to = start + rest.find(['\n', '\r']).unwrap_or(rest.len());
        Place {
            file: name.to_owned(),
            line: self.lines_before + 1,
            skipped: self.characters_before - body[shown_from..start].chars().count(),
            text: body[shown_from..shown_to].to_owned(),
            span: start - shown_from..end.min(shown_to) - shown_from,
            label: String::new(),
        }
    }
}

//! Splits a URL path into segments and words.

use super::words::{Word, Words, is_plural, is_version, words};

const FORMATS: &[&str] = &["json", "xml", "php", "aspx", "html", "do"];

/// Plural words that name a single resource and not a collection.
const SINGLETON_PLURALS: &[&str] =
    &["analytics", "details", "options", "preferences", "settings", "statistics", "stats"];

pub struct Path {
    pub segments: Vec<Segment>,
}

pub struct Segment {
    pub words: Words,
    pub is_variable: bool,
}

impl Path {
    /// Splits `path`. `/files/{id}:copy#v2` has four segments, and a file extension such as `.json` is dropped.
    pub fn new(path: &str) -> Self {
        let mut segments = Vec::new();
        for (at, piece) in path.split(['{', '}']).enumerate() {
            let is_variable = at % 2 == 1;
            let parts = piece.split(|letter| !is_variable && matches!(letter, '/' | ':' | '#' | '?' | '=' | '&'));
            let parts = parts
                .map(|it| it.rsplit_once('.').filter(|(_, end)| FORMATS.contains(end)).map_or(it, |(stem, _)| stem));
            let named = parts.flat_map(|part| part.split(|letter| !is_variable && letter == '.')).map(words);
            segments.extend(named.filter(|words| !words.is_empty()).map(|words| Segment { words, is_variable }));
        }
        Self { segments }
    }

    /// The number of segments, then the number of words outside variables, for comparing paths.
    pub fn length(&self) -> (usize, usize) {
        let literal = self.segments.iter().filter(|segment| !segment.is_variable);
        (self.segments.len(), literal.map(|segment| segment.words.len()).sum())
    }

    pub fn ends_in_variable(&self) -> bool {
        self.segments.last().is_some_and(|segment| segment.is_variable)
    }

    /// Whether the last segment names many things.
    pub fn ends_in_plural(&self) -> bool {
        self.ending()
            .and_then(<[_]>::last)
            .is_some_and(|word| is_plural(word) && !SINGLETON_PLURALS.contains(&word.as_str()))
    }

    /// Whether a variable comes right after the segment `at`.
    pub fn is_scope(&self, at: usize) -> bool {
        self.segments.get(at + 1).is_some_and(|segment| segment.is_variable)
    }

    /// The last segment that names a resource, with its position.
    pub fn thing(&self) -> Option<(usize, &[Word])> {
        let at = self.segments.iter().rposition(Segment::is_meaningful)?;
        Some((at, &self.segments[at].words))
    }

    /// The words of the last segment, unless it is a variable.
    pub fn ending(&self) -> Option<&[Word]> {
        self.segments.last().filter(|segment| !segment.is_variable).map(|segment| segment.words.as_slice())
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.segments.iter().flat_map(|segment| &segment.words)
    }
}

impl Segment {
    /// Whether the segment names a resource, which a variable, `api` or `v2` does not.
    pub fn is_meaningful(&self) -> bool {
        !self.is_variable
            && !self.words.iter().all(|word| is_version(word) || matches!(word.as_str(), "api" | "apis" | "rest"))
    }
}

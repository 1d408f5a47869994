//! Choosing operations: the patterns of `--include`, `--exclude` and `--allow-writes`.

use std::fmt;
use std::str::FromStr;

use globset::{GlobBuilder, GlobMatcher};

use crate::base::error::{Error, Problem, Result};
use crate::model::Operation;

/// A glob over a tag, a group, a call or tool name, a method, a path, or a method and a path.
#[derive(Debug, Clone)]
pub struct Pattern {
    text: String,
    /// The field to match, if the pattern starts with `tag:`, `call:`, `method:` or `path:`.
    field: Option<Field>,
    glob: GlobMatcher,
    /// The only source whose operations it can match.
    source: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Field {
    Tag,
    Call,
    Method,
    Path,
}

impl FromStr for Pattern {
    type Err = globset::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (field, glob) = match text.split_once(':') {
            Some(("tag", glob)) => (Some(Field::Tag), glob),
            Some(("call", glob)) => (Some(Field::Call), glob),
            Some(("method", glob)) => (Some(Field::Method), glob),
            Some(("path", glob)) => (Some(Field::Path), glob),
            _ => (None, text),
        };
        // Only `*` is a wildcard. Braces and brackets are common in paths and tags, so they match literally.
        let glob = glob.trim().split('*').map(globset::escape).collect::<Vec<_>>().join("*").replace("**", "*");
        let glob = GlobBuilder::new(&glob).case_insensitive(true).backslash_escape(false).build()?;
        Ok(Self { text: text.to_owned(), field, glob: glob.compile_matcher(), source: None })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Pattern {
    /// Confines a pattern that is or starts with a source's name to that source. `files` would otherwise also match
    /// another source's group or tag of that name.
    pub fn confine(&mut self, sources: &[String]) {
        let first =
            self.text.trim_start_matches("call:").split('.').next().unwrap_or_default().trim().replace('-', "_");
        self.source = sources.iter().find(|source| source.eq_ignore_ascii_case(&first)).cloned();
    }

    pub fn matches(&self, operation: &Operation) -> bool {
        if self.source.as_ref().is_some_and(|source| *source != operation.source) {
            return false;
        }
        let route = &operation.route;
        let endpoint = format!("{} {}", route.method, route.path);
        let (source, group) = (operation.source.as_str(), operation.group_and_method().0);
        let calls = [route.call.as_str(), group, &operation.tool];
        // A client's file may have named the source with hyphens.
        let hyphenated = source.replace('_', "-");
        // In a source, each name also matches without the source's own, and an MCP tool by the server's name for it.
        let within = calls.into_iter().filter_map(|name| name.get(source.len() + 1..)).chain([source, &hyphenated]);
        let calls = calls
            .into_iter()
            .chain(within.filter(|_| !source.is_empty()))
            .chain(operation.mcp.then_some(&*operation.id));
        let named = [(Field::Method, route.method.as_str()), (Field::Path, &route.path), (Field::Path, &endpoint)];
        let tags = operation.tags.iter().map(|tag| (Field::Tag, tag.as_str()));
        let mut texts = calls.map(|name| (Field::Call, name)).chain(named).chain(tags);
        texts.any(|(field, text)| self.field.is_none_or(|wanted| wanted == field) && self.glob.is_match(text))
    }
}

/// Keeps the operations that match an `include` (all, if there is none) and no `exclude`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Filter {
    pub include: Vec<Pattern>,
    pub exclude: Vec<Pattern>,
}

/// One run of a filter over a list of operations. It tracks the patterns that have not matched yet.
pub struct Filtering<'a> {
    filter: &'a Filter,
    unmatched: Vec<(&'static str, &'a Pattern)>,
    has_kept: bool,
}

impl Filter {
    pub fn is_empty(&self) -> bool {
        self.include.is_empty() && self.exclude.is_empty()
    }

    pub fn keeps(&self, operation: &Operation) -> bool {
        let any = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(operation));
        (self.include.is_empty() || any(&self.include)) && !any(&self.exclude)
    }

    pub fn start(&self) -> Filtering<'_> {
        let included = self.include.iter().map(|pattern| ("--include", pattern));
        let unmatched = included.chain(self.exclude.iter().map(|pattern| ("--exclude", pattern))).collect();
        Filtering { filter: self, unmatched, has_kept: self.is_empty() }
    }
}

impl Filtering<'_> {
    pub fn keeps(&mut self, operation: &Operation) -> bool {
        self.unmatched.retain(|(_, pattern)| !pattern.matches(operation));
        let keeps = self.filter.keeps(operation);
        self.has_kept |= keeps;
        keeps
    }

    /// Fails if a pattern matched no operation, or if no operation was kept.
    pub fn finish(self) -> Result<()> {
        let hint =
            "a pattern is a tag, a call (`pets.get`), a method or a path (`/pets/*`), and `*` stands for anything";
        let to_problem = |(flag, pattern)| Problem::new(format!("{flag} `{pattern}` matches no operation")).hint(hint);
        let problems: Vec<_> = self.unmatched.into_iter().map(to_problem).collect();
        if !problems.is_empty() {
            return Err(Error::unusable(problems));
        }
        if self.has_kept { Ok(()) } else { Err(Problem::new("--exclude leaves no operation").into()) }
    }
}

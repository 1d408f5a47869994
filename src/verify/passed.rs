//! What passed in the last verification, so that `gen --watch` calls only the stubs that an edit has changed.

use std::str::Lines;

use rustc_hash::{FxHashMap, FxHashSet};

use super::manifest::Tool;
use super::smoke::Tally;
use crate::base::files::{CALLS, Files, MANIFEST, SDK};

/// The files that decide what a call does and what it should do. Each has a line for every call.
const DECIDING_FILES: [&str; 3] = [MANIFEST, SDK, CALLS];

/// What was done for each call, by its name.
pub type Tallies = FxHashMap<String, Tally>;

pub struct Passed {
    files: Files,
    tallies: Tallies,
}

impl Passed {
    pub fn new(files: &Files, tallies: Tallies) -> Self {
        let inputs = files.iter().filter(|(name, _)| DECIDING_FILES.contains(&name.as_str()));
        Self { files: inputs.map(|(name, text)| (name.clone(), text.clone())).collect(), tallies }
    }

    /// The tallies of the calls that would pass again. There are none unless `files` differ only in some tools and
    /// their stubs.
    pub fn unchanged(mut self, files: &Files) -> Tallies {
        let Some(changed) = self.changed_calls(files) else { return Tallies::default() };
        self.tallies.retain(|call, _| !changed.contains(call));
        self.tallies
    }

    /// The calls of the tools that differ, by their old and their new names.
    fn changed_calls(&self, files: &Files) -> Option<FxHashSet<String>> {
        let lines = self.changed_lines(files, MANIFEST)?.into_iter().flat_map(<[_; 2]>::from);
        let tools: Vec<Tool<'_>> =
            lines.map(|line| serde_json::from_str(line.trim_end_matches(',')).ok()).collect::<Option<_>>()?;
        let endpoints: FxHashSet<_> =
            tools.iter().map(|it| format!("{} {}", it.route().method, it.route().path)).collect();
        // A stub is one line, which holds its `"METHOD /path"`.
        let is_their_stub = |line: &str| line.split('"').any(|text| endpoints.contains(text));
        let stubs = [self.changed_lines(files, SDK)?, self.changed_lines(files, CALLS)?].concat();
        let are_theirs = stubs.into_iter().all(|(old, new)| is_their_stub(old) && is_their_stub(new));
        are_theirs.then(|| tools.iter().map(|it| it.route().call.clone()).collect())
    }

    /// Each line of a file that differs, as it was and as it is. `None` if the number of lines differs.
    fn changed_lines<'a>(&self, files: &'a Files, name: &str) -> Option<Vec<(&str, &'a str)>> {
        let (old, new) = (lines(&self.files, name), lines(files, name));
        (old.clone().count() == new.clone().count()).then(|| old.zip(new).filter(|(old, new)| old != new).collect())
    }
}

fn lines<'a>(files: &'a Files, name: &str) -> Lines<'a> {
    files.get(name).map_or("", String::as_str).lines()
}

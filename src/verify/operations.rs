//! Checks that every call appears exactly once in the declarations, the SDK and the manifest.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::declared::Surface;
use super::manifest::Tool;
use super::problems::Problems;
use super::smoke::Stubs;
use crate::base::files::{DECLARATIONS, MANIFEST, SDK};
use crate::base::prose::counted;

/// A tool whose name would be longer than this may be abbreviated.
const LONGEST_NAME: usize = 48;

pub fn pair(surface: &Surface, stubs: &Stubs, tools: &[Tool<'_>], problems: &mut Problems) {
    let declared = surface.calls.iter().map(|call| call.name.as_str());
    let routed = tools.iter().map(|tool| tool.route().call.as_str());
    let lists = [declared.collect(), stubs.calls.iter().map(String::as_str).collect(), routed.collect()];
    for (call, counts) in unpaired(lists) {
        let tool = tools.iter().find(|tool| counts[2] > 0 && tool.route().call == call);
        let title = tool.map_or_else(|| call.to_owned(), |tool| tool.route().title());
        let sides = [
            (DECLARATIONS, counted(counts[0], "declaration")),
            (SDK, counted(counts[1], "stub")),
            (MANIFEST, counted(counts[2], "tool")),
        ];
        problems.contrast(format_args!("{title}: the files do not have the same operations"), &sides);
    }
    exports(surface, stubs, problems);
    names(tools, problems);
    for tool in tools.iter().filter(|tool| tool.annotations.read_only_hint != tool.route().read) {
        let sides = [("readOnlyHint", tool.annotations.read_only_hint), ("the route's read", tool.route().read)];
        problems.contrast(format_args!("{}: the tool disagrees with itself", tool.route().title()), &sides);
    }
}

/// The names that are not in every list exactly once, with how often each list has them.
pub fn unpaired<const N: usize>(lists: [Vec<&str>; N]) -> impl Iterator<Item = (&str, [usize; N])> {
    let mut counts = BTreeMap::new();
    for (side, list) in lists.into_iter().enumerate() {
        for name in list {
            counts.entry(name).or_insert([0; N])[side] += 1;
        }
    }
    counts.into_iter().filter(|(_, counts)| *counts != [1; N])
}

fn exports(surface: &Surface, stubs: &Stubs, problems: &mut Problems) {
    // What starts with `$` and is not declared is there for calls.js.
    let exported = stubs.exports.keys().filter(|name| !name.starts_with('$') || surface.values.contains(name));
    let lists = [surface.values.iter().map(String::as_str).collect(), exported.map(String::as_str).collect()];
    for (name, [declared, exported]) in unpaired(lists) {
        let sides = [(DECLARATIONS, counted(declared, "export")), (SDK, counted(exported, "export"))];
        problems.contrast(format_args!("`{name}` is not exported by both files"), &sides);
    }
    let calls: BTreeSet<_> = stubs.calls.iter().collect();
    for (name, ready) in stubs.exports.iter().filter(|(name, _)| surface.clients.contains(name)) {
        if let Some(call) = calls.symmetric_difference(&ready.iter().collect()).next() {
            problems.say(format!("{call}: only one of `{name}` and `createClient()` in {SDK} has it"));
        }
    }
}

fn names(tools: &[Tool<'_>], problems: &mut Problems) {
    let mut taken = FxHashSet::default();
    for tool in tools {
        let route = tool.route();
        if !taken.insert(&tool.name) {
            problems.say(format!("{}: another tool in {MANIFEST} is also named `{}`", route.title(), tool.name));
        } else if !spells(&tool.name, &route.call) {
            let heading = format!("{}: the tool is not named after the call", route.title());
            problems.contrast(heading, &[(DECLARATIONS, &route.call), (MANIFEST, &tool.name)]);
        }
    }
}

/// Whether `tool` and `call` are the same name, apart from letter case and separators. If the call is too long for a
/// tool, the tool may leave letters out and end in a hash.
fn spells(tool: &str, call: &str) -> bool {
    let letters = |name: &str| name.replace(|each: char| !each.is_ascii_alphanumeric(), "").to_ascii_lowercase();
    // A method that would start with a digit has an `n` before it, which its tool does not need.
    let unprefixed = call.split_once(".n").filter(|(_, method)| method.starts_with(|each: char| each.is_ascii_digit()));
    let is_whole = letters(tool) == letters(call)
        || unprefixed.is_some_and(|(group, method)| letters(tool) == letters(&format!("{group}{method}")));
    // In a tool's name, any capital or digit of the call may come with an underscore.
    let is_long =
        call.len() + call.matches(|each: char| each.is_uppercase() || each.is_numeric()).count() > LONGEST_NAME;
    let is_hash = |word: &str| word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let kept = letters(tool.rsplit_once('_').filter(|(_, end)| is_hash(end)).map_or(tool, |(start, _)| start));
    let mut rest = letters(call).into_bytes().into_iter();
    is_whole
        || (is_long && kept.len() >= LONGEST_NAME / 4 && kept.bytes().all(|letter| rest.any(|each| each == letter)))
}

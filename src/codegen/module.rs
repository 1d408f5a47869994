//! What the SDK's modules share: their first lines, their templates, and the names of their exports.

use rustc_hash::FxHashSet;

use crate::base::files::MARK;
use crate::model::Api;

/// The first lines of `{stem}.js`. Deno finds the types through the very first.
pub fn opening(stem: &str) -> String {
    format!("// @ts-self-types=\"./{stem}.d.ts\"\n// {MARK}. Do not edit.\n")
}

/// The first line of a declaration file.
pub fn declarations_opening() -> String {
    format!("// {MARK}. Do not edit.\n")
}

/// A file of `templates/package`, as the private part of a generated module.
pub fn private(template: &str) -> String {
    template.lines().flat_map(|line| [line.strip_prefix("export ").unwrap_or(line), "\n"]).collect()
}

/// One identifier for each operation, in order: `books.get` is `booksGet`. Where two would be the same, the later
/// one keeps its words apart, as `books_get`.
pub fn function_names(api: &Api) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let names = api.operations.iter().map(|operation| {
        let (group, method) = operation.group_and_method();
        let mut name = format!("{group}{}", capitalized(method));
        if taken.contains(&name) {
            name = format!("{group}_{method}");
        }
        unique(name, &mut taken)
    });
    names.collect()
}

pub fn capitalized(identifier: &str) -> String {
    let mut letters = identifier.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `name`, with as many underscores after it as make it new to `taken`.
pub fn unique(mut name: String, taken: &mut FxHashSet<String>) -> String {
    while !taken.insert(name.clone()) {
        name.push('_');
    }
    name
}

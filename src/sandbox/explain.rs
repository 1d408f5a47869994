//! Turns the type check's diagnostics into a message with which a model can fix its script in one try.

use indexmap::IndexSet;

use super::declarations::{Declarations, Part, step};
use super::protocol::Diagnostic;
use super::source::Source;
use crate::codegen::typescript::Printer;
use crate::gateway::{Catalog, cut};
use crate::model::Operation;

const MAX_SIGNATURES: usize = 4;
const MAX_TYPE_BYTES: usize = 1500;
const MAX_NAMES: usize = 30;

pub fn explain(
    diagnostics: &[Diagnostic],
    source: &Source<'_>,
    declarations: &Declarations,
    catalog: &Catalog,
) -> String {
    let (mut lines, mut shown) = (Vec::new(), IndexSet::new());
    for (at, diagnostic) in diagnostics.iter().enumerate() {
        let part = diagnostic.about.as_deref().and_then(|name| declarations.part(name));
        let (message, operations) = match (part, diagnostic.lacks.as_deref()) {
            (Some(Part::Client), Some(name)) => match catalog.api().unavailable(|source| source == name).next() {
                Some(notice) => (notice, Vec::new()),
                None => unknown_group(name, &catalog.api().operations, 0, catalog),
            },
            (Some(Part::Source(source, _)), Some(name)) => unknown_group(name, source, 1, catalog),
            (Some(Part::Group(group, _)), Some(name)) => unknown_method(name, group, catalog),
            (Some(Part::Call(operation)), _) => (diagnostic.message.clone(), vec![operation]),
            _ => (diagnostic.message.clone(), Vec::new()),
        };
        lines.push(format!("line {}: {message}", source.clamp(diagnostic.line)));
        // A line is quoted once, after the last of its mistakes.
        if diagnostics.get(at + 1).is_none_or(|next| next.line != diagnostic.line) {
            lines.push(format!("  {}", source.quote(diagnostic.line)));
        }
        shown.extend(operations.into_iter().map(|operation| signature(operation, catalog)));
    }
    lines.extend(shown.into_iter().take(MAX_SIGNATURES));
    lines.join("\n")
}

/// `holder` has the operations of the client at depth 0, and those of one source at depth 1.
fn unknown_group<'a>(
    name: &str,
    holder: &'a [Operation],
    depth: usize,
    catalog: &Catalog,
) -> (String, Vec<&'a Operation>) {
    let served = || holder.iter().filter(|operation| catalog.allows(operation));
    let groups: IndexSet<_> = served().map(|operation| step(operation, depth)).collect();
    let groups = closest(name, groups, |group| group);
    // A name much longer than a group's is probably an operation's, as in `api.listPets()`, so suggest the closest.
    let mut similar = closest(name, served(), |operation| &operation.route.call);
    similar.truncate(1);
    similar.retain(|_| name.len() > groups[0].len() + 2);
    let (object, member, rest) = match depth {
        0 if catalog.api().sources.is_empty() => ("api".to_owned(), "group", "method"),
        0 => ("api".to_owned(), "source", "…"),
        _ => (format!("api.{}", holder[0].source), "group", "method"),
    };
    let mistake = if name.is_empty() { "is not a function".into() } else { format!("has no {member} `{name}`") };
    let names = list_names(&groups);
    (
        format!("`{object}` {mistake}. Calls are `{object}.{member}.{rest}(args)`, and the {member}s are: {names}."),
        similar,
    )
}

fn unknown_method<'a>(name: &str, group: &'a [Operation], catalog: &Catalog) -> (String, Vec<&'a Operation>) {
    let mut operations = closest(name, group, |operation| operation.group_and_method().1);
    let served = operations.iter().filter(|operation| catalog.allows(operation));
    let methods: Vec<_> = served.map(|operation| operation.group_and_method().1).collect();
    operations.truncate(2);
    let mistake = if name.is_empty() { "is a group, not a function".into() } else { format!("has no method `{name}`") };
    (format!("`api.{}` {mistake}. It has: {}.", group[0].group_and_method().0, list_names(&methods)), operations)
}

/// Sorts `items` by their similarity to `name`, the closest first.
fn closest<T>(name: &str, items: impl IntoIterator<Item = T>, name_of: impl Fn(&T) -> &str) -> Vec<T> {
    let mut scored: Vec<_> = items.into_iter().map(|item| (similarity(name, name_of(&item)), item)).collect();
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    scored.into_iter().map(|(_, item)| item).collect()
}

/// Sørensen-Dice matches words in another order, and edit distance matches a typo in a short name.
fn similarity(one: &str, other: &str) -> f64 {
    let letters = |name: &str| name.chars().filter(char::is_ascii_alphanumeric).take(100).collect::<String>();
    let (one, other) = (letters(one).to_ascii_lowercase(), letters(other).to_ascii_lowercase());
    strsim::sorensen_dice(&one, &other) + strsim::normalized_damerau_levenshtein(&one, &other) / 2.0
}

fn list_names(names: &[&str]) -> String {
    match names.len() {
        0 => "only operations that are off".to_owned(),
        1..=MAX_NAMES => names.join(", "),
        count => format!("{} and {} more", names[..MAX_NAMES].join(", "), count - MAX_NAMES),
    }
}

/// `api.pets.get(args: { id: number }): Reply<Pet>`, on one line.
fn signature(operation: &Operation, catalog: &Catalog) -> String {
    let printer = || Printer::new(catalog.api()).without_comments();
    let (mut arguments, mut reply) = (printer(), printer());
    arguments.arguments(operation);
    reply.reply(operation);
    let [arguments, reply] = [arguments, reply].map(|printer| {
        let text = printer.finish().lines().map(str::trim).collect::<Vec<_>>().join(" ").replace("; }", " }");
        cut::text(&text, MAX_TYPE_BYTES).into_owned()
    });
    let arguments = match operation.args.iter().any(|arg| arg.required) {
        true => format!("args: {arguments}"),
        false if operation.args.is_empty() => String::new(),
        false => format!("args?: {arguments}"),
    };
    let note = if catalog.allows(operation) { String::new() } else { format!(" // {}", catalog.denial(operation)) };
    format!("api.{}({arguments}): {reply}{note}", operation.route.call)
}

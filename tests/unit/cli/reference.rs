//! docs/cli.md, which is generated from the definition of the command line.

use std::fmt::Write;

use crate::cli::Cli;
use clap::{Arg, ArgAction, Command, CommandFactory};
use indexmap::IndexMap;

fn commands() -> Vec<Command> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    root.get_subcommands().cloned().collect()
}

#[test]
fn the_reference_is_up_to_date() {
    let (file, fresh) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/cli.md"), reference());
    if std::env::var("INSTA_UPDATE").is_ok_and(|value| value == "always") {
        std::fs::write(file, &fresh).unwrap();
    }
    let written = std::fs::read_to_string(file).unwrap();
    let diff = similar::TextDiff::from_lines(&written, &fresh).unified_diff().to_string();
    assert!(written == fresh, "docs/cli.md is stale: run this test with INSTA_UPDATE=always\n{diff}");
}

const INTRODUCTION: &str = "\
# Command line

<!-- Generated from the program's help by tests/unit/cli/reference.rs. -->

Data goes to stdout, and everything else to stderr. The program `gen` is `twinspec gen` alone.

| Exit code | Means |
|---|---|
| 0 | Done |
| 1 | A check found a difference, or a script failed |
| 2 | The input or the arguments cannot be used |
";

/// A section for each command, and then one for each group of options that commands share.
fn reference() -> String {
    let mut commands = commands();
    commands.retain(|command| !command.is_hide_set());
    let rows: Vec<_> = commands.iter().map(rows_of).collect();
    // A row is shared if every command with its heading has it, and there are several.
    let is_shared = |row: &Row| {
        let users: Vec<_> = rows.iter().filter(|rows| rows.iter().any(|each| each.heading == row.heading)).collect();
        row.heading.is_some() && users.len() > 1 && users.iter().all(|rows| rows.contains(row))
    };

    let mut page = String::from(INTRODUCTION);
    let mut groups = IndexMap::new();
    for (command, rows) in commands.iter().zip(&rows) {
        let about = command.get_long_about().or(command.get_about()).expect("every command has help");
        let usage = command.clone().render_usage().to_string().replace("Usage: ", "");
        let (shared, own): (Vec<_>, Vec<_>) = rows.iter().partition(|row| is_shared(row));
        let name = command.get_name();
        write!(page, "\n## `{name}`\n\n{}\n\n```\n{usage}\n```\n\n{}", sentence(about), table(&own)).unwrap();

        let mut links = Vec::new();
        for group in shared.chunk_by(|a, b| a.heading == b.heading) {
            let heading = group[0].heading.unwrap();
            links.push(format!("[{heading}](#{})", heck::AsKebabCase(heading)));
            groups.insert(heading, table(group));
        }
        if !links.is_empty() {
            write!(page, "\nIt also takes the options under {}.\n", links.join(", ")).unwrap();
        }
    }
    for (heading, table) in groups {
        write!(page, "\n## {heading}\n\n{table}").unwrap();
    }
    page
}

#[derive(PartialEq)]
struct Row<'a> {
    heading: Option<&'a str>,
    line: String,
}

fn rows_of(command: &Command) -> Vec<Row<'_>> {
    let is_built_in = |arg: &Arg| matches!(arg.get_action(), ArgAction::Help | ArgAction::Version);
    let shown = command.get_arguments().filter(|arg| !arg.is_hide_set() && !is_built_in(arg));
    let mut rows: Vec<_> = shown
        .map(|arg| {
            let [name, meaning] = [arg.to_string(), meaning(arg)].map(|cell| cell.replace('|', "\\|"));
            Row { heading: arg.get_help_heading(), line: format!("| `{name}` | {meaning} |\n") }
        })
        .collect();
    rows.sort_by_key(|row| row.heading);
    rows
}

fn meaning(arg: &Arg) -> String {
    let help = arg.get_long_help().or(arg.get_help()).unwrap_or_else(|| panic!("{arg} has no help"));
    let mut text = sentence(help).replace("\n\n", " ").replace('\n', " ");
    if arg.get_action().takes_values() {
        let values = arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
        let defaults = arg.get_default_values().iter().map(|value| value.display().to_string()).collect();
        let variables = arg.get_env().iter().map(|name| name.display().to_string()).collect();
        let facts: [(_, Vec<_>); 3] = [("One of", values), ("Default", defaults), ("Environment", variables)];
        for (label, words) in facts.iter().filter(|(_, words)| !words.is_empty()) {
            write!(text, " {label}: `{}`.", words.join("`, `")).unwrap();
        }
    }
    text
}

/// Ends with a full stop, and keeps Markdown from taking `*` or `<` outside code as markup.
fn sentence(help: &impl ToString) -> String {
    let help = help.to_string();
    let escape = |(index, part): (usize, &str)| {
        if index % 2 == 0 { part.replace('*', "\\*").replace('<', "\\<") } else { part.to_owned() }
    };
    help.trim_end_matches('.').split('`').enumerate().map(escape).collect::<Vec<_>>().join("`") + "."
}

fn table(rows: &[&Row]) -> String {
    rows.iter().fold("| Argument | Meaning |\n|---|---|\n".into(), |table, row| table + &row.line)
}

//! Reads `[serve]` and `[sources.NAME]` of `twinspec.toml` as flags, so that each key has its flag's meaning and limits.

use std::ffi::OsString;

use clap::{Command, FromArgMatches};
use toml::{Table, Value};

use super::callers::GRANTS;
use crate::base::error::{Problem, Result};
use crate::cli::serve;

/// A command's flags, parsed again with those keys of `[serve]` before them that the command has.
pub fn with_serve_table<T: clap::Args + FromArgMatches>(flags: T, table: &Table) -> Result<T> {
    if table.is_empty() { Ok(flags) } else { read_again(table) }
}

/// Like [`with_serve_table`], for a command whose flags have been used up.
pub fn read_again<T: clap::Args + FromArgMatches>(table: &Table) -> Result<T> {
    let [own, serve] = [command::<T>(), command::<serve::Args>()];
    let has = |command: &Command, key: &str| command.get_arguments().any(|flag| flag.get_long() == Some(key));
    // A key that `serve` lacks too is kept, so that it is reported.
    let is_kept = |key: &str| key != GRANTS && (has(&own, key) || !has(&serve, key));
    let table = table.clone().into_iter().filter(|(key, _)| is_kept(key)).collect();
    parse("serve", &table, &std::env::args_os().skip(2).collect::<Vec<_>>())
}

/// Parses `table` and then `later` as the flags of `T`. Where a flag takes one value, the last wins.
pub fn parse<T: clap::Args + FromArgMatches>(title: &str, table: &Table, later: &[OsString]) -> Result<T> {
    let command = command::<T>();
    let mut words = Vec::new();
    for (key, value) in table {
        let problem = |what: &str| Problem::new(format!("`{key}` under [{title}] {what}"));
        let Some(flag) = command.get_arguments().find(|flag| flag.get_long() == Some(key)) else {
            let keys = command.get_arguments().filter_map(clap::Arg::get_long);
            let near =
                keys.filter(|known| strsim::jaro_winkler(known, key) > 0.85).map(|it| format!("did you mean `{it}`?"));
            return Err(Problem { hint: near.into_iter().next(), ..problem("is not a setting") }.into());
        };
        for value in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
            words.extend(match value {
                Value::Boolean(false) => None,
                Value::Boolean(true) => Some(format!("--{key}")),
                _ if !flag.get_action().takes_values() => return Err(problem("must be true or false").into()),
                Value::String(text) => Some(format!("--{key}={text}")),
                Value::Integer(_) | Value::Float(_) => Some(format!("--{key}={value}")),
                _ => return Err(problem("must be text, a number or a list of those").into()),
            });
        }
    }
    let matches = command.try_get_matches_from(words.into_iter().map(OsString::from).chain(later.iter().cloned()));
    matches.and_then(|matches| T::from_arg_matches(&matches)).map_err(|error| {
        // The rest of clap's message is about the command line.
        let text = error.to_string();
        let lines = text.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
        Problem::new(format!("under [{title}]: {}", lines.map(str::trim).collect::<Vec<_>>().join(" "))).into()
    })
}

fn command<T: clap::Args>() -> Command {
    T::augment_args(Command::new("twinspec")).no_binary_name(true).args_override_self(true)
}

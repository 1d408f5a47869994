//! Data goes to stdout, and everything else to stderr. A closed pipe is not an error.

use std::fmt::Display;
use std::io::Write;
use std::time::Duration;

use annotate_snippets::Level;
use indicatif::{ProgressBar, ProgressFinish};

use crate::base::error::Problem;

/// Prints a line of data. Colours are dropped unless stdout is a terminal.
pub fn data(text: impl Display) {
    let _ = writeln!(anstream::stdout().lock(), "{text}");
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl serde::Serialize) {
    let mut line = String::new();
    crate::base::escape::json(&mut line, value);
    let _ = writeln!(std::io::stdout().lock(), "{line}");
}

/// Prints a line for the person at the terminal.
pub fn say(text: impl Display) {
    // Stderr has no buffer, so one write keeps the line whole among those of other processes.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn warn(problems: &[Problem]) {
    for problem in problems {
        say(problem.render(Level::WARNING));
    }
}

/// Shows on a terminal that work goes on, until it is dropped.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

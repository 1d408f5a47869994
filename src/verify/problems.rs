//! Collects the problems that the checks find, and keeps their number and length readable.

use std::fmt::{Display, Write};

use crate::base::error::{Error, Problem, Result};

/// How many problems are shown. One bug can affect every operation, and the first few are enough to find it.
const SHOWN: usize = 20;

/// Longer text is cut to this many bytes, since much of it comes from a folder that may be untrusted.
const LONGEST: usize = 600;

#[derive(Debug, Default)]
pub struct Problems {
    shown: Vec<Problem>,
    hidden: usize,
}

impl Problems {
    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.shown.len() < SHOWN { self.shown.push(problem()) } else { self.hidden += 1 }
    }

    pub fn say(&mut self, message: impl Display) {
        self.add(|| Problem::new(brief(message)));
    }

    /// Adds a problem with a heading, and under it a line for each of the sources that disagree.
    pub fn contrast(&mut self, heading: impl Display, sides: &[(&str, impl Display)]) {
        self.add(|| {
            let width = sides.iter().map(|(name, _)| name.len() + 1).max().unwrap_or(0);
            let mut message = heading.to_string();
            for (name, says) in sides {
                let _ = write!(message, "\n{:width$} {}", format!("{name}:"), brief(says));
            }
            Problem::new(message)
        });
    }

    pub fn append(&mut self, more: Self) {
        self.hidden += more.hidden;
        for problem in more.shown {
            self.add(|| problem);
        }
    }

    pub fn into_result(mut self) -> Result<()> {
        if self.hidden > 0 {
            self.shown.push(Problem::new(format!("and {} more", self.hidden)));
        }
        if self.shown.is_empty() { Ok(()) } else { Err(Error::failed(self.shown)) }
    }
}

fn brief(text: impl Display) -> String {
    let mut text = text.to_string();
    if text.len() > LONGEST {
        text.replace_range(text.floor_char_boundary(LONGEST).., "…");
    }
    text
}

//! What the checks found wrong.

use std::fmt::{Display, Write};

use crate::base::error::{Error, Problem, Result};

/// One fault can show in every operation, and the first few say it all.
const SHOWN: usize = 20;

/// How many bytes of one side are shown. An untrusted folder chooses much of the text.
const LONGEST: usize = 600;

#[derive(Debug, Default)]
pub struct Findings {
    problems: Vec<Problem>,
    hidden: usize,
}

impl Findings {
    pub fn add(&mut self, problem: impl FnOnce() -> Problem) {
        if self.problems.len() < SHOWN { self.problems.push(problem()) } else { self.hidden += 1 }
    }

    pub fn say(&mut self, message: impl Display) {
        self.add(|| Problem::new(brief(message)));
    }

    /// Adds a heading, and under it what each side has.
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
        for problem in more.problems {
            self.add(|| problem);
        }
    }

    pub fn into_result(mut self) -> Result<()> {
        if self.hidden > 0 {
            self.problems.push(Problem::new(format!("and {} more", self.hidden)));
        }
        if self.problems.is_empty() { Ok(()) } else { Err(Error::failed(self.problems)) }
    }
}

fn brief(text: impl Display) -> String {
    let mut text = text.to_string();
    if text.len() > LONGEST {
        text.replace_range(text.floor_char_boundary(LONGEST).., "…");
    }
    text
}

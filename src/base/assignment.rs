//! `NAME=VALUE` and `NAME=env:VAR`, as `--header`, `--spec-header` and `--bind` take them.

use std::str::FromStr;

#[derive(Clone)]
pub struct Assignment {
    pub name: String,
    /// The whole value, or what stands before the variable: `Bearer `.
    pub text: String,
    pub variable: Option<String>,
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once(['=', ':']).ok_or("expected NAME=env:VAR or NAME=VALUE")?;
        let (name, value) = (name.trim().to_owned(), value.trim());
        let (before, last) = value.split_at(value.rfind(' ').map_or(0, |space| space + 1));
        Ok(match last.strip_prefix("env:") {
            Some(variable) => Self { name, text: before.to_owned(), variable: Some(variable.to_owned()) },
            None => Self { name, text: value.to_owned(), variable: None },
        })
    }
}

impl Assignment {
    /// The value, or else the name of its variable, which is not set.
    pub fn value(&self) -> Result<String, &str> {
        let Some(name) = &self.variable else { return Ok(self.text.clone()) };
        Ok(format!("{}{}", self.text, variable(name).ok_or(name.as_str())?))
    }
}

/// An environment variable, less the line break that a secret read from a file ends in. An empty one is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

//! `NAME=VALUE` and `NAME=env:VAR`, as `--header`, `--spec-header` and `--bind` take them.

use std::str::FromStr;

#[derive(Clone)]
pub struct Assignment {
    pub name: String,
    /// The literal value or, if there is a variable, the prefix before it, such as `Bearer `.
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
    pub fn literal(name: &str, value: &str) -> Self {
        Self { name: name.to_owned(), text: value.to_owned(), variable: None }
    }

    /// The value. The error is the name of an environment variable that is not set.
    pub fn value(&self) -> Result<String, &str> {
        let Some(name) = &self.variable else { return Ok(self.text.clone()) };
        Ok(format!("{}{}", self.text, variable(name).ok_or(name.as_str())?))
    }
}

/// Reads an environment variable, without the final line break that a secret from a file has. Empty counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

//! `NAME=VALUE`, as `--header`, `--spec-header` and `--bind` take it. The value may end in a reference, such as `env:VAR`.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Assignment {
    pub name: String,
    /// The literal value or, if there is a reference, the prefix before it, such as `Bearer `.
    pub text: String,
    pub reference: Option<Reference>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reference {
    /// An environment variable.
    Env(String),
    /// A claim in the caller's token.
    Claim(String),
    /// A header of the caller's own HTTP request, in lower case.
    Request(String),
}

impl FromStr for Assignment {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once(['=', ':']).ok_or("expected NAME=env:VAR or NAME=VALUE")?;
        let (name, value) = (name.trim(), value.trim());
        let (before, last) = value.split_at(value.rfind(' ').map_or(0, |space| space + 1));
        let reference = match last.split_once(':') {
            Some(("env", variable)) => Reference::Env(variable.to_owned()),
            Some(("claim", claim)) => Reference::Claim(claim.to_owned()),
            Some(("request", header)) => Reference::Request(header.to_lowercase()),
            _ => return Ok(Self::literal(name, value)),
        };
        Ok(Self { name: name.to_owned(), text: before.to_owned(), reference: Some(reference) })
    }
}

impl Assignment {
    pub fn literal(name: &str, value: &str) -> Self {
        Self { name: name.to_owned(), text: value.to_owned(), reference: None }
    }

    /// Whether each caller brings their own value.
    pub fn is_personal(&self) -> bool {
        matches!(self.reference, Some(Reference::Claim(_) | Reference::Request(_)))
    }

    /// The value that is the same for every caller. The error is a reference that gives none.
    pub fn value(&self) -> Result<String, &Reference> {
        match &self.reference {
            None => Ok(self.text.clone()),
            Some(reference @ Reference::Env(name)) => Ok(format!("{}{}", self.text, variable(name).ok_or(reference)?)),
            Some(reference) => Err(reference),
        }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Env(name) => formatter.write_str(name),
            Self::Claim(name) => write!(formatter, "the caller's claim `{name}`"),
            Self::Request(name) => write!(formatter, "the caller's header `{name}`"),
        }
    }
}

/// Reads an environment variable, without the final line break that a secret from a file has. Empty counts as unset.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

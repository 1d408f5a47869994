//! `NAME=VALUE` and `NAME=env:VAR`, as `--header` and `--bind` take them.

use std::str::FromStr;

use super::credentials::Findings;
use crate::error::Problem;

/// A value under a name with one of these words is a credential even when it is written out.
const SECRET_WORDS: [&str; 6] = ["authorization", "cookie", "key", "password", "secret", "token"];

#[derive(Clone)]
pub struct Setting {
    pub name: String,
    /// The whole value, or what stands before the variable: `Bearer `.
    text: String,
    variable: Option<String>,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_at(text.find(['=', ':']).ok_or("expected NAME=env:VAR or NAME=VALUE")?);
        let (name, value) = (name.trim().to_owned(), value[1..].trim());
        let (before, last) = value.split_at(value.rfind(' ').map_or(0, |space| space + 1));
        Ok(match last.strip_prefix("env:") {
            Some(variable) => Self { name, text: before.to_owned(), variable: Some(variable.to_owned()) },
            None => Self { name, text: value.to_owned(), variable: None },
        })
    }
}

impl Setting {
    pub fn is_named_like_a_credential(&self) -> bool {
        let name = self.name.to_lowercase();
        SECRET_WORDS.iter().any(|word| name.contains(word))
    }

    /// Reads the value and notes what is secret in it, or warns that its variable is not set.
    pub fn read(&self, flag: &str, findings: &mut Findings) -> Option<String> {
        let value = match &self.variable {
            None => self.text.clone(),
            Some(name) if let Some(found) = variable(name) => format!("{}{found}", self.text),
            Some(name) => {
                let message = format!("{name} is not set, so `{flag} {}` sends nothing", self.name);
                findings.warnings.push(Problem::new(message));
                return None;
            }
        };
        let is_secret = self.variable.is_some() || self.is_named_like_a_credential();
        // An API may quote the token of `Bearer token` by itself.
        let secret = match value.split_once(' ') {
            Some((_scheme, token)) if self.name.eq_ignore_ascii_case("authorization") => token,
            _ if self.variable.is_some() => &value[self.text.len()..],
            _ => &value,
        };
        findings.secrets.extend(is_secret.then(|| secret.to_owned()));
        Some(value)
    }
}

/// An environment variable, less the line break that a secret read from a file ends in. An empty one is not set.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

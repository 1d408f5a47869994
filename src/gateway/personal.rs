//! The values of `--header` and `--bind` that each caller brings: `claim:NAME` and `request:HEADER`.

use reqwest::header::HeaderValue;

use super::{CallError, CallErrorKind, Identity, Options};
use crate::base::assignment::{Assignment, Reference};

/// The settings of one source that refer to the caller.
pub struct Settings {
    headers: Vec<Assignment>,
    bindings: Vec<Assignment>,
}

/// What one caller's requests to a source carry.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Personal {
    pub headers: Vec<Assignment>,
    pub secrets: Secrets,
}

/// The names and values of the headers and bound arguments that are to be masked.
pub type Secrets = Vec<(String, String)>;

impl Settings {
    pub fn new(options: &Options) -> Self {
        let personal = |all: &[Assignment]| all.iter().filter(|given| given.is_personal()).cloned().collect();
        Self { headers: personal(&options.headers), bindings: personal(&options.bindings) }
    }

    /// Fails if the caller lacks a header's value. The call would otherwise act as someone else.
    pub fn resolve(&self, call: &str, identity: &Identity) -> Result<Personal, CallError> {
        let header = |given: &Assignment| {
            let value = value(call, given, identity)?;
            HeaderValue::try_from(&value).map_err(|_| refusal(call, given, "cannot be sent in a header"))?;
            Ok(Assignment::literal(&given.name, &value))
        };
        let headers = self.headers.iter().map(header).collect::<Result<_, CallError>>()?;
        Ok(Personal { headers, secrets: self.secrets(identity) })
    }

    /// A user's name is no secret, and replies are full of it. So a value counts only by its name or its look.
    pub fn secrets(&self, identity: &Identity) -> Secrets {
        let secret = |given: &Assignment| {
            let (Reference::Claim(from) | Reference::Request(from) | Reference::Env(from)) =
                given.reference.as_ref()?;
            let value = look_up(given, identity)?;
            let is_token = matches!(given.reference, Some(Reference::Request(_))) && looks_like_a_token(&value);
            (is_token || names_a_credential(&given.name) || names_a_credential(from))
                .then(|| (given.name.clone(), value))
        };
        self.headers.iter().chain(&self.bindings).filter_map(secret).collect()
    }
}

/// The value of a personal setting for this caller.
pub fn value(call: &str, given: &Assignment, identity: &Identity) -> Result<String, CallError> {
    let value = look_up(given, identity).ok_or_else(|| refusal(call, given, "is missing"))?;
    Ok(format!("{}{value}", given.text))
}

fn look_up(given: &Assignment, identity: &Identity) -> Option<String> {
    match given.reference.as_ref()? {
        Reference::Claim(name) => identity.claims.text(name),
        Reference::Request(name) => identity.headers.get(name).cloned(),
        Reference::Env(_) => None,
    }
}

fn refusal(call: &str, given: &Assignment, fault: &str) -> CallError {
    let origin = given.reference.as_ref().map(ToString::to_string).unwrap_or_default();
    let message = format!("{call} was not called: `{}` comes from {origin}, which {fault}", given.name);
    CallError::unsent(CallErrorKind::Denied, message)
}

pub fn names_a_credential(name: &str) -> bool {
    let name = name.to_lowercase();
    ["authorization", "cookie", "key", "password", "secret", "token"].iter().any(|word| name.contains(word))
}

/// Whether a value has a long run of letters and digits, as no name, address or UUID has.
fn looks_like_a_token(value: &str) -> bool {
    let is_mixed = |run: &str| run.contains(char::is_numeric) && run.contains(char::is_alphabetic);
    value.split(|it: char| !it.is_ascii_alphanumeric()).any(|run| run.len() >= 16 && is_mixed(run))
}

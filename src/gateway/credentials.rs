//! What the environment and `--header` supply, and which of it each request gets.

use base64::Engine;
use indexmap::{IndexMap, IndexSet};
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};

use super::oauth;
use crate::base::assignment::{Assignment, variable};
use crate::base::error::{Problem, Result};
use crate::model::{Api, Location, Route, Scheme, credential_variable};

pub enum Credential {
    Fixed(String),
    Client(oauth::Client),
}

#[derive(Default)]
pub struct Credentials {
    /// The API's schemes, as the JSON that the core takes.
    pub schemes: String,
    pub given: IndexMap<String, Credential>,
    pub headers: HeaderMap,
}

/// What reading the environment turns up on the side.
#[derive(Default)]
pub struct Findings {
    pub secrets: Vec<String>,
    pub warnings: Vec<Problem>,
}

impl Findings {
    /// Reads the value of a `flag` and notes what is secret in it, or warns that its variable is not set.
    pub fn read(&mut self, flag: &str, given: &Assignment) -> Option<String> {
        let unset = |variable| Problem::new(format!("{variable} is not set, so `{flag} {}` sends nothing", given.name));
        let value = given.value().map_err(|variable| self.warnings.push(unset(variable))).ok()?;
        // An API may quote the token of `Bearer token` by itself.
        let secret = match value.split_once(' ') {
            Some((_scheme, token)) if given.name.eq_ignore_ascii_case("authorization") => token,
            _ if given.variable.is_some() => &value[given.text.len()..],
            _ => &value,
        };
        let is_secret = given.variable.is_some() || is_named_like_a_credential(given);
        self.secrets.extend(is_secret.then(|| secret.to_owned()));
        Some(value)
    }
}

/// Such a value is a credential even when it is written out.
pub fn is_named_like_a_credential(given: &Assignment) -> bool {
    let name = given.name.to_lowercase();
    ["authorization", "cookie", "key", "password", "secret", "token"].iter().any(|word| name.contains(word))
}

impl Credentials {
    pub fn read(api: &Api, headers: &[Assignment], findings: &mut Findings) -> Result<Self> {
        let mut credentials = Self::default();
        crate::base::escape::json(&mut credentials.schemes, &api.schemes);
        for (name, scheme) in &api.schemes {
            if let Some(credential) = read_scheme(name, scheme, &mut findings.secrets)? {
                credentials.given.insert(name.clone(), credential);
            }
        }
        for given in headers {
            let Some(value) = findings.read("--header", given) else { continue };
            let unusable = |part| Problem::new(format!("the {part} of `--header {}` cannot be sent", given.name));
            let name = HeaderName::try_from(&given.name).map_err(|_| unusable("name"))?;
            let mut value = HeaderValue::try_from(value).map_err(|_| unusable("value"))?;
            value.set_sensitive(true);
            credentials.headers.append(name, value);
        }
        Ok(credentials)
    }

    /// A warning for each credential that some of these routes need and lack. `bound` names the arguments of `--bind`.
    pub fn missing<'a>(&self, api: &Api, routes: impl Iterator<Item = &'a Route>, bound: &[&str]) -> Vec<Problem> {
        let is_met = |name: &String| {
            self.given.contains_key(name)
                || match api.schemes.get(name) {
                    Some(Scheme::ApiKey { name, .. }) if bound.contains(&name.as_str()) => true,
                    Some(Scheme::ApiKey { location: Location::Query, .. }) => false,
                    Some(Scheme::ApiKey { location: Location::Cookie, .. }) => self.headers.contains_key("cookie"),
                    Some(Scheme::ApiKey { name, .. }) => self.headers.contains_key(name.as_str()),
                    _ => self.headers.contains_key("authorization"),
                }
        };
        let mut lacking = IndexMap::<_, usize>::new();
        for route in routes.filter(|route| !route.auth.iter().any(|names| names.iter().all(is_met))) {
            let unset = |names: &Vec<String>| {
                let variables = names.iter().filter(|name| !is_met(name)).map(|name| credential_variable(name));
                variables.collect::<Vec<_>>().join(" and ")
            };
            if !route.auth.is_empty() {
                let choices: IndexSet<_> = route.auth.iter().map(unset).collect();
                *lacking.entry(Vec::from_iter(choices).join(", or ")).or_default() += 1;
            }
        }
        let warn = |(variables, count)| {
            Problem::new(format!("a credential is missing for {count} of the operations"))
                .hint(format!("set {variables}"))
        };
        lacking.into_iter().map(warn).collect()
    }
}

fn read_scheme(name: &str, scheme: &Scheme, secrets: &mut Vec<String>) -> Result<Option<Credential>> {
    let prefix = credential_variable(name);
    if let Some(mut secret) = variable(&prefix) {
        if secret.contains(char::is_control) {
            return Err(Problem::new(format!("{prefix} holds a line break or another control character")).into());
        }
        match scheme {
            Scheme::Basic => {
                // A key often stands alone, as the user's name.
                secret += if secret.contains(':') { "" } else { ":" };
                secrets.extend(basic_secrets(&secret));
            }
            Scheme::ApiKey { .. } => secrets.extend(secret.split_once(' ').map(|(_scheme, key)| key.to_owned())),
            Scheme::Token { prefix } => secret = without_prefix(&secret, prefix),
            Scheme::Oauth2 { .. } => secret = without_prefix(&secret, "Bearer"),
        }
        secrets.push(secret.clone());
        return Ok(Some(Credential::Fixed(secret)));
    }
    let Scheme::Oauth2 { token_url } = scheme else { return Ok(None) };
    let part = |suffix| variable(&format!("{prefix}_{suffix}"));
    match (part("CLIENT_ID"), part("CLIENT_SECRET")) {
        (None, None) => Ok(None),
        (Some(id), Some(secret)) => {
            secrets.push(secret.clone());
            let scopes = part("SCOPES").map(|scopes| scopes.split_whitespace().map(str::to_owned).collect());
            let chosen_url = part("TOKEN_URL");
            let Some(url) = chosen_url.clone().or_else(|| token_url.clone()) else {
                let problem = Problem::new(format!("the document does not say where `{name}` gets its tokens"));
                return Err(problem.hint(format!("set {prefix}_TOKEN_URL, or put a token in {prefix}")).into());
            };
            Ok(Some(Credential::Client(oauth::Client::new(id, secret, scopes, url, chosen_url.is_some()))))
        }
        _ => Err(Problem::new(format!("{prefix}_CLIENT_ID and {prefix}_CLIENT_SECRET must be set together")).into()),
    }
}

/// People paste a whole header's value as often as the token alone.
fn without_prefix(secret: &str, prefix: &str) -> String {
    let pasted = secret.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case(prefix));
    pasted.map_or(secret, |(_, token)| token.trim_start()).to_owned()
}

/// A user's name is public, and replies need it, unless it is a long key beside a token password such as `X`.
fn basic_secrets(pair: &str) -> Vec<String> {
    let (user, password) = pair.split_once(':').unwrap_or((pair, ""));
    let is_key = password.is_empty() || (password.len() < 16 && user.len() >= 16 && !user.contains('@'));
    let encoded = base64::prelude::BASE64_STANDARD.encode(pair);
    let forms = [encoded.as_str(), encoded.trim_end_matches('='), password, if is_key { user } else { "" }];
    forms.map(str::to_owned).into()
}

//! Reads credentials from the environment and `--header`. The SDK's runtime decides which of them each request gets.

use indexmap::{IndexMap, IndexSet};
use reqwest::header::{HeaderName, HeaderValue};
use serde::Serialize;

use crate::base::assignment::{Assignment, Reference, variable};
use crate::base::error::{Problem, Result};
use crate::gateway::personal::names_a_credential;
use crate::gateway::{Catalog, Options, cut};
use crate::model::{Api, Location, Scheme, credential_variable};

/// As JSON, this is the SDK's own `Credential`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Credential {
    Fixed(String),
    Client(OAuthClient),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OAuthClient {
    #[serde(skip_serializing_if = "Option::is_none")]
    client_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    client_secret: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    password: Option<String>,
    /// These replace the scopes that each operation names.
    scopes: Option<Vec<String>>,
    /// It may be relative to the API's URL.
    pub token_url: String,
    /// The operator gave the URL, not the document.
    #[serde(skip)]
    pub url_is_chosen: bool,
}

#[derive(Default, Serialize)]
pub struct Credentials {
    /// By the name of their scheme.
    pub auth: IndexMap<String, Credential>,
    /// By names in lower case.
    pub headers: IndexMap<String, String>,
    /// The names and values of the headers and bound arguments that are to be masked.
    secrets: IndexSet<(String, String)>,
}

impl Credentials {
    pub fn read(api: &Api, options: &Options) -> Result<Self> {
        let mut credentials = Self::default();
        for (name, scheme) in api.schemes.iter().filter(|_| !options.mock) {
            credentials.auth.extend(read_scheme(name, scheme)?.map(|credential| (name.clone(), credential)));
        }
        for given in &options.headers {
            let unusable = |part| Problem::new(format!("the {part} of `--header {}` cannot be sent", given.name));
            HeaderName::try_from(&given.name).map_err(|_| unusable("name"))?;
            let Ok(value) = given.value() else { continue };
            HeaderValue::try_from(&value).map_err(|_| unusable("value"))?;
            add_header(&mut credentials.headers, &given.name, &value);
        }
        credentials.add_secrets(&options.headers);
        credentials.add_secrets(&options.bindings);
        Ok(credentials)
    }

    pub fn add_secrets(&mut self, settings: &[Assignment]) {
        for given in settings.iter().filter(|given| is_secret(given)) {
            let Ok(value) = given.value() else { continue };
            // An API may quote a variable's value without the text that was put before it.
            let alone = if let Some(Reference::Env(name)) = &given.reference { variable(name) } else { None };
            self.secrets.extend([value].into_iter().chain(alone).map(|value| (given.name.clone(), value)));
        }
    }

    pub fn has_secrets(&self) -> bool {
        !self.auth.is_empty() || !self.secrets.is_empty()
    }

    /// A warning for each credential that some served operations need and lack.
    pub fn missing(&self, catalog: &Catalog, options: &Options) -> Vec<Problem> {
        let (api, bindings) = (catalog.api(), &options.bindings);
        let is_personal =
            |name: &str| options.headers.iter().any(|it| it.is_personal() && it.name.eq_ignore_ascii_case(name));
        let has_header = |name: &str| self.headers.contains_key(&name.to_lowercase()) || is_personal(name);
        // An operation that is given a bound `token` needs no other credential, whatever its document says.
        let binds_one = bindings.iter().any(|given| names_a_credential(&given.name));
        let has_bound_one = |index| binds_one && catalog.bound(index).is_some_and(|bound| !bound.slots.is_empty());
        let routes = catalog.allowed().filter(|&index| !has_bound_one(index)).map(|index| catalog.route(index));
        let is_met = |name: &String| {
            self.auth.contains_key(name)
                || match api.schemes.get(name) {
                    Some(Scheme::ApiKey { name, .. }) if bindings.iter().any(|given| given.name == *name) => true,
                    Some(Scheme::ApiKey { location: Location::Query, .. }) => false,
                    Some(Scheme::ApiKey { location: Location::Cookie, .. }) => has_header("cookie"),
                    Some(Scheme::ApiKey { name, .. }) => has_header(name),
                    _ => has_header("authorization"),
                }
        };
        let mut lacking = IndexMap::<_, (usize, &Vec<Vec<String>>)>::new();
        for route in routes.filter(|route| !route.auth.iter().any(|names| names.iter().all(is_met))) {
            let unset = |names: &Vec<String>| {
                let variables = names.iter().filter(|name| !is_met(name)).map(|name| credential_variable(name));
                variables.collect::<Vec<_>>().join(" and ")
            };
            if !route.auth.is_empty() {
                let choices: IndexSet<_> = route.auth.iter().map(unset).collect();
                lacking.entry(Vec::from_iter(choices).join(", or ")).or_insert((0, &route.auth)).0 += 1;
            }
        }
        let warn = |(variables, (count, auth)): (String, (usize, &Vec<Vec<String>>))| {
            let names: IndexSet<_> = auth.iter().flatten().filter(|name| !is_met(name)).collect();
            let advice: String = names.into_iter().flat_map(|name| advice(api, name)).collect();
            Problem::new(format!("a credential is missing for {count} of the operations"))
                .hint(format!("set {variables}{advice}"))
        };
        lacking.into_iter().map(warn).collect()
    }
}

/// Adds a header in the runtime's form: its name in lower case, and one character for each byte of its value.
pub fn add_header(headers: &mut IndexMap<String, String>, name: &str, value: &str) {
    let (name, value) = (name.to_lowercase(), encoding_rs::mem::decode_latin1(value.as_bytes()));
    let separator = if name == "cookie" { "; " } else { ", " };
    let joined = headers.get(&name).map(|earlier| format!("{earlier}{separator}{value}"));
    headers.insert(name, joined.unwrap_or_else(|| value.into_owned()));
}

/// Further lines for the hint about a missing credential: its password flow, and what the document says of it.
fn advice(api: &Api, name: &str) -> impl Iterator<Item = String> {
    let variable = credential_variable(name);
    let signs_in = matches!(api.schemes.get(name), Some(Scheme::Oauth2 { password_url: Some(_), .. }));
    let described = api.scheme_descriptions.get(name).map(|text| {
        let words: Vec<_> = text
            .split(|letter: char| letter.is_whitespace() || letter.is_control())
            .filter(|it| !it.is_empty())
            .collect();
        format!("\n{variable}: {}", cut::text(&words.join(" "), 300))
    });
    signs_in
        .then(|| format!("\n{variable}_USERNAME and {variable}_PASSWORD sign in for a token"))
        .into_iter()
        .chain(described)
}

/// A value from the environment is taken for a secret, and so is one that is written out under a credential's name.
fn is_secret(given: &Assignment) -> bool {
    given.reference.is_some() || names_a_credential(&given.name)
}

fn read_scheme(name: &str, scheme: &Scheme) -> Result<Option<Credential>> {
    let prefix = credential_variable(name);
    if let Some(mut secret) = variable(&prefix) {
        if secret.contains(char::is_control) {
            return Err(Problem::new(format!("{prefix} holds a line break or another control character")).into());
        }
        match scheme {
            // A key often stands alone, as the user's name.
            Scheme::Basic if !secret.contains(':') => secret.push(':'),
            Scheme::Basic | Scheme::ApiKey { .. } => {}
            Scheme::Token { prefix } => secret = without_prefix(&secret, prefix),
            Scheme::Oauth2 { .. } => secret = without_prefix(&secret, "Bearer"),
        }
        return Ok(Some(Credential::Fixed(secret)));
    }
    let Scheme::Oauth2 { token_url, password_url } = scheme else { return Ok(None) };
    let part = |suffix| variable(&format!("{prefix}_{suffix}"));
    let [client_id, client_secret, username, password] =
        ["CLIENT_ID", "CLIENT_SECRET", "USERNAME", "PASSWORD"].map(part);
    let unpaired =
        |one, other| Err(Problem::new(format!("{prefix}_{one} and {prefix}_{other} must be set together")).into());
    // A user may sign in through a client that has no secret, or through none.
    let documented = match (&username, &password, &client_id, &client_secret) {
        (None, None, None, None) => return Ok(None),
        (Some(_), None, ..) | (None, Some(_), ..) => return unpaired("USERNAME", "PASSWORD"),
        (.., None, Some(_)) | (None, None, Some(_), None) => return unpaired("CLIENT_ID", "CLIENT_SECRET"),
        (Some(_), ..) => password_url,
        (None, ..) => token_url,
    };
    let scopes = part("SCOPES").map(|scopes| scopes.split_whitespace().map(str::to_owned).collect());
    let chosen_url = part("TOKEN_URL");
    let Some(token_url) = chosen_url.clone().or_else(|| documented.clone()) else {
        let problem = Problem::new(format!("the document does not say where `{name}` gets its tokens"));
        return Err(problem.hint(format!("set {prefix}_TOKEN_URL, or put a token in {prefix}")).into());
    };
    let url_is_chosen = chosen_url.is_some();
    Ok(Some(Credential::Client(OAuthClient {
        client_id,
        client_secret,
        username,
        password,
        scopes,
        token_url,
        url_is_chosen,
    })))
}

/// People paste a whole header's value as often as the token alone.
fn without_prefix(secret: &str, prefix: &str) -> String {
    let pasted = secret.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case(prefix));
    pasted.map_or(secret, |(_, token)| token.trim_start()).to_owned()
}

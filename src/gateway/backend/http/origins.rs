//! Where requests go, and so where credentials do.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;
use url::Url;

use super::credentials::{Credential, Credentials};
use crate::base::error::{Problem, Result};
use crate::model::{Api, Operation, Server, credential_variable};

/// Each operation's base URL, where it has one that can be used.
pub fn bases(api: &Api, chosen: Option<&Url>) -> Result<Vec<Option<Arc<Url>>>> {
    if let Some(url) = chosen {
        if !is_base(url) {
            let problem = Problem::new("--base-url must be an http or https URL, with no password, query or fragment");
            return Err(problem.hint("write it like `https://api.example.com/v1`").into());
        }
        return Ok(vec![Some(Arc::new(url.clone())); api.operations.len()]);
    }
    let mut known = HashMap::new();
    let base = |operation: &Operation| {
        let url = operation.route.server.as_ref().or(api.server.as_ref()).map(Server::default_url).unwrap_or_default();
        known.entry(url).or_insert_with_key(|url| absolute(api, url).map(Arc::new)).clone()
    };
    Ok(api.operations.iter().map(base).collect())
}

/// The base URL of the API as a whole, which a relative token URL belongs to.
pub fn home(api: &Api, chosen: Option<&Url>) -> Option<Url> {
    chosen.cloned().or_else(|| absolute(api, &api.server.as_ref().map(Server::default_url).unwrap_or_default()))
}

fn absolute(api: &Api, url: &str) -> Option<Url> {
    let origin = api.local_origin.as_ref().and_then(|origin| Url::parse(origin).ok());
    Url::options().base_url(origin.as_ref()).parse(url).ok().filter(|parsed| is_base(parsed) && !url.contains('{'))
}

/// A warning if `chosen` lacks the path of a relative server, which is easily taken to be added to it.
pub fn dropped_path(api: &Api, chosen: &Url) -> Option<Problem> {
    let url = api.server.as_ref().map(Server::default_url).filter(|url| !url.contains("://"))?;
    let path = url.trim_start_matches('.').trim_matches('/');
    let given = chosen.as_str().trim_end_matches('/');
    (!path.is_empty() && !given.ends_with(&format!("/{path}"))).then(|| {
        Problem::new(format!("--base-url replaces the document's server `{url}`, so requests go without that path"))
            .hint(format!("to keep it, pass --base-url {given}/{path}"))
    })
}

fn is_base(url: &Url) -> bool {
    let has_extras = !url.username().is_empty() || url.password().or(url.query()).or(url.fragment()).is_some();
    matches!(url.scheme(), "http" | "https") && !has_extras
}

/// The origins of `bases` and of the token endpoints. A document from a URL may not name a token endpoint elsewhere.
pub fn declared(
    bases: &IndexSet<&Url>,
    home: Option<&Url>,
    credentials: &Credentials,
    is_fetched: bool,
) -> Result<IndexSet<String>> {
    let mut origins: IndexSet<_> = bases.iter().map(|base| base.origin().ascii_serialization()).collect();
    for (name, credential) in &credentials.auth {
        let Credential::Client(client) = credential else { continue };
        for base in bases.iter().map(|&base| home.unwrap_or(base)) {
            let is_trusted = |url: &Url| !is_fetched || client.url_is_chosen || url.origin() == base.origin();
            let folder = Url::parse(&format!("{}/", base.as_str().trim_end_matches('/')));
            let token_url = folder.and_then(|folder| folder.join(&client.token_url)).ok();
            let problem = match token_url.filter(|url| matches!(url.scheme(), "http" | "https")) {
                Some(url) if is_trusted(&url) => {
                    origins.insert(url.origin().ascii_serialization());
                    continue;
                }
                Some(url) => format!("a document from a URL cannot send the secret of `{name}` to {url}"),
                None => format!("the token URL of `{name}` is not an http or https URL"),
            };
            return Err(Problem::new(problem).hint(format!("set {}_TOKEN_URL", credential_variable(name))).into());
        }
    }
    Ok(origins)
}

//! Fetches a file over HTTP. The user's headers are sent only to the document's own origin.

use std::cell::OnceCell;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::blocking::{Client, ClientBuilder, Response};
use reqwest::header::{ACCEPT, HeaderMap, HeaderName, HeaderValue, LOCATION};
use url::Url;

use super::limits;
use super::resolve::Unresolved;
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::base::http::first_cause;

const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
const TOTAL_TIMEOUT: Duration = Duration::from_mins(5);

pub fn is_remote(url: &Url) -> bool {
    matches!(url.scheme(), "http" | "https")
}

/// Removes the credentials, query and fragment, which may hold tokens, so that messages and generated files can show
/// the URL.
pub fn without_secrets(url: &Url) -> Url {
    let mut url = url.clone();
    let _ = url.set_username("").and(url.set_password(None));
    url.set_query(None);
    url.set_fragment(None);
    url
}

#[derive(Default)]
pub struct Fetcher {
    /// The document's URL, as the user gave it.
    document_url: Option<Url>,
    headers: HeaderMap,
    client: OnceCell<reqwest::Result<Client>>,
}

impl Fetcher {
    pub fn new(document_url: Option<Url>, headers: &[String]) -> Result<Self> {
        let headers =
            headers.iter().filter(|_| document_url.is_some()).map(|text| header(text)).collect::<Result<_, _>>()?;
        Ok(Self { document_url, headers, client: OnceCell::new() })
    }

    /// Returns the final URL and its response. Redirects are followed by hand, so that `check` sees each URL and the
    /// user's headers never reach another origin.
    pub fn get(
        &self,
        url: &Url,
        check: impl Fn(&Url) -> Result<(), Unresolved>,
    ) -> Result<(Url, Response), Unresolved> {
        let fetch_error = |cause: &str| Unresolved::new(format!("cannot fetch {}: {cause}", without_secrets(url)));
        let mut url = url.clone();
        for _ in 0..=limits::REDIRECTS {
            check(&url)?;
            let response = self.send(url.clone()).map_err(|cause| fetch_error(&cause))?;
            let status = response.status();
            if status.is_success() {
                return Ok((url, response));
            }
            let next = response.headers().get(LOCATION).and_then(|next| url.join(next.to_str().ok()?).ok());
            let Some(next) = next.filter(|next| status.is_redirection() && is_remote(next)) else {
                let private = matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN);
                let hint = private.then(|| "send a credential with `--spec-header Authorization=env:VAR`".to_owned());
                return Err(Unresolved { hint, ..fetch_error(&format!("the server answered {status}")) });
            };
            url = next;
        }
        Err(fetch_error(&format!("it redirects more than {} times", limits::REDIRECTS)))
    }

    fn send(&self, url: Url) -> Result<Response, String> {
        let client = self.client.get_or_init(|| {
            let builder =
                crate::base::http::client().redirect(reqwest::redirect::Policy::none()).timeout(TOTAL_TIMEOUT);
            ClientBuilder::from(builder).timeout(IDLE_TIMEOUT).build()
        });
        let is_same_origin =
            self.document_url.as_ref().is_some_and(|document_url| document_url.origin() == url.origin());
        let mut request = client.as_ref().map_err(|error| first_cause(error))?.get(url);
        request = request.header(ACCEPT, "application/json, application/yaml, */*;q=0.8");
        if is_same_origin {
            request = request.headers(self.headers.clone());
        }
        request.send().map_err(|error| first_cause(&error.without_url()))
    }
}

/// Reads `NAME: VALUE` or `NAME=VALUE`, where the value may end in `env:VAR`. No message repeats the value.
pub fn header(text: &str) -> Result<(HeaderName, HeaderValue), Problem> {
    let malformed = || Problem::new("--spec-header is not a header").hint("write `NAME: VALUE` or `NAME=env:VAR`");
    let header: Assignment = text.parse().map_err(|_| malformed())?;
    let name = HeaderName::try_from(&header.name).map_err(|_| malformed())?;
    let unset = |variable| Problem::new(format!("--spec-header needs the variable {variable}, which is not set"));
    let mut value = HeaderValue::try_from(header.value().map_err(unset)?).map_err(|_| malformed())?;
    value.set_sensitive(true);
    Ok((name, value))
}

//! A request from first to last: credentials, redirects and retries. The core decides each step.

use std::sync::OnceLock;
use std::time::Duration;

use bytes::Bytes;
use indexmap::IndexMap;
use reqwest::header::{self, HeaderMap, HeaderName, HeaderValue};
use tokio::time::Instant;
use url::Url;

use super::core::{self, Request};
use super::credentials::{Credential, Credentials};
use super::secrets::Secrets;
use super::{Failure, FailureKind};

const MAX_REDIRECTS: usize = 20;
/// A document may declare these as parameters, but they decide where a request goes and whether its reply can be read.
const RESERVED: [&str; 6] = ["accept-encoding", "connection", "content-length", "host", "te", "transfer-encoding"];

/// What all requests share.
pub struct Upstream {
    pub credentials: Credentials,
    pub secrets: Secrets,
    pub timeout: Duration,
    pub retries: u32,
    pub max_reply_bytes: usize,
    /// For `http` and for `https`, which must first read the system's certificates.
    pub clients: [OnceLock<Result<reqwest::Client, String>>; 2],
}

/// The credentials that an operation is sent with.
pub struct Signing<'a> {
    pub schemes: &'a [String],
    pub scopes: &'a IndexMap<String, Vec<String>>,
}

pub struct Exchange<'a> {
    pub upstream: &'a Upstream,
    pub route: &'a core::Route,
    /// Only this URL's origin gets credentials.
    pub home: &'a Url,
    pub signing: Option<Signing<'a>>,
    pub may_stream: bool,
    pub deadline: Instant,
}

/// A reply as it came, with any credential still in it.
pub struct Received {
    pub url: Url,
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub bytes: Bytes,
    /// A stream, which has not been read.
    pub open: Option<reqwest::Response>,
}

impl Received {
    pub fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }
}

impl Upstream {
    pub fn client(&self, url: &Url) -> Result<&reqwest::Client, Failure> {
        let is_secure = url.scheme() == "https";
        let client = self.clients[usize::from(is_secure)].get_or_init(|| {
            let builder = crate::base::http::client().redirect(reqwest::redirect::Policy::none());
            if is_secure { builder } else { builder.tls_certs_only([]) }.build().map_err(cause)
        });
        client.as_ref().map_err(|cause| Failure::unsent(FailureKind::Api, format!("cannot set up HTTP: {cause}")))
    }

    pub fn too_large(&self) -> Failure {
        let limit = self.max_reply_bytes >> 20;
        Failure::sent(FailureKind::Limit, format!("the reply is larger than {limit} MB (--max-reply-mb): ask for less"))
    }

    pub fn too_slow(&self) -> Failure {
        let limit = self.timeout.as_secs_f64();
        Failure::sent(FailureKind::Limit, format!("timed out: the API took more than {limit} s (--call-timeout)"))
    }
}

impl Exchange<'_> {
    /// The last reply, whatever its status.
    pub async fn run(&self, mut request: Request, body: Bytes) -> Result<Received, Failure> {
        let mut secrets = self.secrets(&IndexMap::new()).await?;
        let (mut retries, mut redirects, mut renewed, mut sent) = (0, 0, false, false);
        loop {
            let outcome = self.attempt(&request, &body, &secrets).await?;
            sent |= !outcome.as_ref().is_err_and(reqwest::Error::is_connect);
            let reply = match outcome {
                Ok(reply) if reply.is_success() => return Ok(reply),
                Ok(reply) => reply,
                Err(_) if self.wait_to_retry(&mut retries, 0, None).await? => continue,
                Err(error) => return Err(Failure { sent, ..broken(error) }),
            };
            if redirects < MAX_REDIRECTS
                && let Some(url) = reply.header("location").and_then(|location| reply.url.join(location).ok())
                && let Some(moved) = request.redirect(reply.status, url.as_str(), self.is_home(&url))?
            {
                (request, redirects) = (moved, redirects + 1);
                continue;
            }
            // A request refused with 401 was not carried out, so even a write may go again with a new token.
            if reply.status == 401 && !renewed && !request.foreign {
                let fresh = self.secrets(&secrets).await?;
                renewed = true;
                if std::mem::replace(&mut secrets, fresh) != secrets {
                    continue;
                }
            }
            if !self.wait_to_retry(&mut retries, reply.status, reply.header("retry-after")).await? {
                return Ok(reply);
            }
        }
    }

    pub fn is_home(&self, url: &Url) -> bool {
        url.origin() == self.home.origin()
    }

    async fn secrets(&self, rejected: &IndexMap<String, String>) -> Result<IndexMap<String, String>, Failure> {
        let mut secrets = IndexMap::new();
        let Some(Signing { schemes, scopes }) = self.signing else { return Ok(secrets) };
        for name in schemes {
            let secret = match &self.upstream.credentials.given[name] {
                Credential::Fixed(secret) => secret.clone(),
                Credential::Client(client) => {
                    client.token(self, scopes.get(name).map_or(&[], Vec::as_slice), rejected.get(name)).await?
                }
            };
            secrets.insert(name.clone(), secret);
        }
        Ok(secrets)
    }

    /// Says whether to try again, after waiting if so. A wait that would pass the deadline is not begun.
    async fn wait_to_retry(&self, retries: &mut u32, status: u16, after: Option<&str>) -> Result<bool, Failure> {
        let delay = self.route.retry_delay(*retries, status, after)?.filter(|_| *retries < self.upstream.retries);
        let until = delay.map(|delay| Instant::now() + Duration::from_secs_f64(delay / 1000.0));
        let Some(until) = until.filter(|until| *until < self.deadline) else { return Ok(false) };
        *retries += 1;
        tokio::time::sleep_until(until).await;
        Ok(true)
    }

    /// Sends the request once. The inner error is the connection's, which another attempt may not meet.
    async fn attempt(
        &self,
        request: &Request,
        body: &Bytes,
        secrets: &IndexMap<String, String>,
    ) -> Result<reqwest::Result<Received>, Failure> {
        let signed;
        let request = if secrets.is_empty() {
            request
        } else {
            signed = request.authorize(&self.upstream.credentials.schemes, secrets)?;
            &signed
        };
        let outgoing = self.outgoing(request, request.has_body.then_some(body))?;
        match self.upstream.client(outgoing.url())?.execute(outgoing).await {
            Ok(response) => self.receive(response).await,
            Err(error) => Ok(Err(error)),
        }
    }

    /// The one place where a request leaves, so the one place that decides whether it may.
    fn outgoing(&self, request: &Request, body: Option<&Bytes>) -> Result<reqwest::Request, Failure> {
        let unusable = |part| Failure::unsent(FailureKind::Arguments, format!("the request's {part} is not valid"));
        let url = Url::parse(&request.url).map_err(|_| unusable("URL"))?;
        if request.foreign {
            self.check_leaving(&url, body)?;
        } else if !self.is_home(&url) {
            return Err(Failure::unsent(FailureKind::Denied, "the operation's path leads away from the API's origin"));
        }

        let mut outgoing = reqwest::Request::new(request.method.parse().map_err(|_| unusable("method"))?, url);
        let headers = outgoing.headers_mut();
        for (name, value) in request.headers.iter().filter(|(name, _)| !RESERVED.contains(&name.as_str())) {
            // As in `fetch`, each character of a value is one byte.
            let bytes = value.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>().ok();
            let header = HeaderName::try_from(name).ok().zip(bytes.and_then(|bytes| HeaderValue::try_from(bytes).ok()));
            headers.extend([header.ok_or_else(|| unusable(name))?]);
        }
        if self.signing.is_some() && !request.foreign {
            add_own_headers(headers, &self.upstream.credentials.headers);
        }
        // Some servers refuse a write that states no length.
        if body.is_none_or(Bytes::is_empty) && matches!(request.method.as_str(), "POST" | "PUT" | "PATCH") {
            headers.insert(header::CONTENT_LENGTH, 0.into());
        }
        *outgoing.body_mut() = body.cloned().map(Into::into);
        Ok(outgoing)
    }

    fn check_leaving(&self, url: &Url, body: Option<&Bytes>) -> Result<(), Failure> {
        let mask = self.upstream.secrets.mask();
        let reason = if url.scheme() != "https" && url.scheme() != self.home.scheme() {
            "is not HTTPS"
        } else if self.signing.is_none() || mask.finds(url.as_str().as_bytes()) || body.is_some_and(|it| mask.finds(it))
        {
            "would have got a credential"
        } else {
            return Ok(());
        };
        let origin = url.origin().ascii_serialization();
        Err(Failure::sent(FailureKind::Denied, format!("the API pointed to another origin, {origin}, which {reason}")))
    }

    async fn receive(&self, mut response: reqwest::Response) -> Result<reqwest::Result<Received>, Failure> {
        let text = |(name, value): (&HeaderName, &HeaderValue)| {
            (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned())
        };
        let mut received = Received {
            url: response.url().clone(),
            status: response.status().as_u16(),
            headers: response.headers().iter().map(text).collect(),
            bytes: Bytes::new(),
            open: None,
        };
        let content_type = received.header("content-type").unwrap_or_default();
        if self.may_stream && received.is_success() && self.route.is_stream(content_type)? {
            return Ok(Ok(Received { open: Some(response), ..received }));
        }
        let expected = usize::try_from(response.content_length().unwrap_or(0)).ok();
        let expected = expected.filter(|size| *size <= self.upstream.max_reply_bytes);
        let mut bytes = Vec::with_capacity(expected.ok_or_else(|| self.upstream.too_large())?);
        while let Some(chunk) = response.chunk().await.transpose() {
            match chunk {
                Ok(chunk) if bytes.len() + chunk.len() > self.upstream.max_reply_bytes => {
                    return Err(self.upstream.too_large());
                }
                Ok(chunk) => bytes.extend_from_slice(&chunk),
                Err(error) => return Ok(Err(error)),
            }
        }
        received.bytes = bytes.into();
        Ok(Ok(received))
    }
}

/// The operator may choose what to accept, but other headers give way to the body's type and to credentials.
fn add_own_headers(headers: &mut HeaderMap, own: &HeaderMap) {
    let mut own = own.clone();
    if own.contains_key(header::ACCEPT) {
        headers.remove(header::ACCEPT);
    }
    if let (Some(ours), Some(theirs)) = (own.get(header::COOKIE), headers.get_mut(header::COOKIE))
        && let Ok(both) = HeaderValue::from_bytes(&[ours.as_bytes(), b"; ", theirs.as_bytes()].concat())
    {
        *theirs = both;
    }
    own.extend(std::mem::take(headers));
    *headers = own;
}

pub fn broken(error: reqwest::Error) -> Failure {
    Failure::sent(FailureKind::Api, format!("the connection failed: {}", cause(error)))
}

fn cause(error: reqwest::Error) -> String {
    crate::base::http::first_cause(&error.without_url())
}

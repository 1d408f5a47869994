//! How the server moves bytes and passes time, at the runtime's request. `transport.js` is its other half.

use std::borrow::Cow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use encoding_rs::{Encoding, UTF_8};
use indexmap::IndexMap;
use reqwest::StatusCode;
use reqwest::header::{CONTENT_LENGTH, HeaderName, HeaderValue, RETRY_AFTER};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use tokio::time::{Duration, Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::dry_run;
use crate::base::http;
use crate::base::sync::lock;
use crate::gateway::backend::Dispatch;
use crate::gateway::{CallError, CallErrorKind, Caller, Lease, Options};
use crate::mock::Mock;

/// A document may declare these as parameters, but they decide where a request goes and whether its reply can be read.
const RESERVED: [&str; 6] = ["accept-encoding", "connection", "content-length", "host", "te", "transfer-encoding"];

/// What all requests share.
pub struct Transport {
    pub timeout: Duration,
    pub max_reply_bytes: usize,
    /// One for `http`, and one for `https`, which must first read the system's certificates.
    clients: [OnceLock<Result<reqwest::Client, String>>; 2],
}

/// The state of one call, over all its attempts.
pub struct Exchange {
    transport: Arc<Transport>,
    /// A token request has none. It is no caller's, and its URL was checked at the start.
    purpose: Option<Purpose>,
    pub deadline: Instant,
    pub cancellation: CancellationToken,
    sent: AtomicBool,
    received: Mutex<Received>,
}

/// Whose call an exchange is, and where it goes.
pub struct Purpose {
    pub dispatch: Arc<Dispatch>,
    /// Only this URL's origin may get credentials.
    pub home: Arc<Url>,
    /// Answers in place of the API.
    pub mock: Option<Arc<Mock>>,
}

/// The body of a call's latest reply, with any credential still in it. It is copied into V8 only if that is needed.
#[derive(Default)]
pub struct Received {
    /// The connection, while the body has not been read.
    pub open: Option<reqwest::Response>,
    pub bytes: Vec<u8>,
    pub lease: Lease,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    method: String,
    url: String,
    headers: IndexMap<String, String>,
    /// The runtime knows that it goes to another origin, and has taken the credentials out.
    foreign: bool,
    /// The reply may be a stream, so its body is left for [`Exchange::read`].
    may_stream: bool,
}

#[derive(Serialize)]
pub struct Head {
    status: u16,
    headers: Vec<(String, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Error {
    /// The network failed, so the runtime may try again.
    Connection(String),
    Refused {
        kind: CallErrorKind,
        message: String,
    },
}

impl Transport {
    pub fn new(options: &Options) -> Self {
        Self { timeout: options.timeout, max_reply_bytes: options.max_reply_bytes, clients: Default::default() }
    }

    pub fn client(&self, url: &Url) -> Result<&reqwest::Client, CallError> {
        let is_secure = url.scheme() == "https";
        let client = self.clients[usize::from(is_secure)].get_or_init(|| {
            let builder = http::client().redirect(reqwest::redirect::Policy::none());
            if is_secure { builder } else { builder.tls_certs_only([]) }.build().map_err(cause)
        });
        client.as_ref().map_err(|cause| CallError::unsent(CallErrorKind::Api, format!("cannot set up HTTP: {cause}")))
    }

    pub fn check_size(&self, bytes: usize) -> Result<(), CallError> {
        if bytes <= self.max_reply_bytes {
            return Ok(());
        }
        let message =
            format!("the reply is larger than {} MB (--max-reply-mb): ask for less", self.max_reply_bytes >> 20);
        Err(CallError::sent(CallErrorKind::Limit, message))
    }
}

impl Exchange {
    pub fn new(transport: Arc<Transport>, purpose: Option<Purpose>) -> Self {
        let (cancellation, sent, received) = Default::default();
        Self { deadline: Instant::now() + transport.timeout, transport, purpose, cancellation, sent, received }
    }

    pub fn may_have_sent(&self) -> bool {
        self.sent.load(Relaxed)
    }

    pub fn timed_out(&self) -> CallError {
        CallError::timed_out(self.transport.timeout)
    }

    pub fn received(&self) -> MutexGuard<'_, Received> {
        lock(&self.received)
    }

    /// Does `work`, unless the call is cancelled or runs out of time first.
    pub async fn within_limits<T>(&self, work: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
        match self.cancellation.run_until_cancelled(timeout_at(self.deadline, work)).await {
            Some(Ok(result)) => result,
            // Nobody is left to read the error of a call that was cancelled.
            _ => Err(self.timed_out().into()),
        }
    }

    /// Waits before a retry. Gives false at once if the wait would pass the deadline.
    pub async fn wait(&self, delay: Duration) -> bool {
        let has_time = Instant::now() + delay < self.deadline;
        if has_time {
            tokio::time::sleep(delay).await;
        }
        has_time
    }

    pub async fn send(&self, request: Request, body: Vec<u8>) -> Result<Head, Error> {
        *self.received() = Received::default();
        let outgoing = self.outgoing(&request, body)?;
        let (response, _turn) = match &self.purpose {
            Some(Purpose { mock: Some(mock), .. }) => (dry_run::answer(mock, outgoing)?, None),
            Some(Purpose { dispatch, .. }) => {
                let turn = dispatch.take_turn(self.deadline).await?;
                let response = self.execute(outgoing).await?;
                if response.status() == StatusCode::TOO_MANY_REQUESTS && !request.foreign {
                    let asked = response.headers().get(RETRY_AFTER).and_then(|it| http::retry_after(it.to_str().ok()?));
                    dispatch.throttle.slow_down(asked);
                }
                (response, Some(turn))
            }
            None => (self.execute(outgoing).await?, None),
        };

        let text = |(name, value): (&HeaderName, &HeaderValue)| {
            (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned())
        };
        let head = Head { status: response.status().as_u16(), headers: response.headers().iter().map(text).collect() };
        self.received().open = Some(response);
        if !request.may_stream {
            self.read().await?;
        }
        Ok(head)
    }

    async fn execute(&self, outgoing: reqwest::Request) -> Result<reqwest::Response, Error> {
        let client = self.transport.client(outgoing.url())?;
        let had_sent = self.sent.swap(true, Relaxed);
        let response = client.execute(outgoing).await;
        Ok(response.inspect_err(|error| self.sent.store(had_sent || !error.is_connect(), Relaxed))?)
    }

    /// Reads the latest reply's body to its end.
    pub async fn read(&self) -> Result<(), Error> {
        let Some(mut response) = self.received().open.take() else { return Ok(()) };
        let expected = usize::try_from(response.content_length().unwrap_or(0)).unwrap_or(usize::MAX);
        self.transport.check_size(expected)?;
        // No room is reserved. Replies that wait would each hold their own, and none could reuse what another has freed.
        let mut received = Received::default();
        let caller = self.purpose.as_ref().map_or_else(Caller::default, |it| it.dispatch.record.caller.clone());
        while let Some(chunk) = response.chunk().await? {
            self.transport.check_size(received.bytes.len() + chunk.len())?;
            // Only what has come is claimed, so that a reply which stalls keeps no others waiting.
            received.lease.grow(&caller, chunk.len()).await;
            received.bytes.extend_from_slice(&chunk);
        }
        *self.received() = received;
        Ok(())
    }

    /// Every request leaves through here, so this is where a path that leads away from the API is refused.
    fn outgoing(&self, request: &Request, body: Vec<u8>) -> Result<reqwest::Request, CallError> {
        let unusable = |part| CallError::unsent(CallErrorKind::Arguments, format!("the request's {part} is not valid"));
        let url = Url::parse(&request.url).map_err(|_| unusable("URL"))?;
        if !request.foreign && self.purpose.as_ref().is_some_and(|it| it.home.origin() != url.origin()) {
            let message = "the operation's path leads away from the API's origin";
            return Err(CallError::unsent(CallErrorKind::Denied, message));
        }

        let mut outgoing = reqwest::Request::new(request.method.parse().map_err(|_| unusable("method"))?, url);
        for (name, value) in request.headers.iter().filter(|(name, _)| !RESERVED.contains(&name.as_str())) {
            // As in `fetch`, each character of a value is one byte.
            let bytes = value.chars().map(u8::try_from).collect::<Result<Vec<_>, _>>().ok();
            let header = HeaderName::try_from(name).ok().zip(bytes.and_then(|bytes| HeaderValue::try_from(bytes).ok()));
            outgoing.headers_mut().extend([header.ok_or_else(|| unusable(name))?]);
        }
        if !body.is_empty() {
            *outgoing.body_mut() = Some(body.into());
        } else if matches!(request.method.as_str(), "POST" | "PUT" | "PATCH") {
            // Some servers refuse a write that states no length.
            outgoing.headers_mut().insert(CONTENT_LENGTH, 0.into());
        }
        Ok(outgoing)
    }
}

impl Received {
    /// The body as `TextDecoder` would read it.
    pub fn text(&self, charset: &str) -> Cow<'_, str> {
        Encoding::for_label_no_replacement(charset.as_bytes()).unwrap_or(UTF_8).decode_with_bom_removal(&self.bytes).0
    }

    /// The body with one character for each byte.
    pub fn characters(&self) -> String {
        encoding_rs::mem::decode_latin1(&self.bytes).into_owned()
    }

    pub fn is_json(&self) -> bool {
        serde_json::from_str::<IgnoredAny>(&self.text("utf-8")).is_ok()
    }
}

impl From<CallError> for Error {
    fn from(CallError { kind, message, .. }: CallError) -> Self {
        Self::Refused { kind, message }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        Self::Connection(cause(error))
    }
}

/// The URL is left out, since it may hold a credential.
pub fn cause(error: reqwest::Error) -> String {
    http::first_cause(&error.without_url())
}

//! Makes the probe's requests politely: one at a time, with a pause between, and no more than it was allowed.

use std::fmt;
use std::time::Duration;

use serde_json::Value;

use super::{Options, private};
use crate::base::http;
use crate::gateway::{Arguments, CallError, CallErrorKind, Caller, Gateway, NextPage, Reply};
use crate::model::Operation;

/// After this many requests in a row with no answer, or with refused credentials, the probe stops.
const MOST_MISSES: usize = 10;
/// If the API asks for a longer wait than this, the probe stops.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub struct Client<'a> {
    gateway: &'a Gateway,
    options: &'a Options,
    pub requests: usize,
    misses: usize,
    /// Why no more requests are made.
    stopped: Option<String>,
}

/// Why a request gave nothing to compare.
pub enum NoReply {
    Status(u16),
    /// A success with this `Content-Type`, whose body is not the JSON that the document promises.
    Unreadable(String),
    Other(String),
}

impl NoReply {
    /// Whether other arguments might succeed.
    pub fn blames_arguments(&self) -> bool {
        matches!(self, Self::Status(400 | 404 | 410 | 416 | 422))
    }
}

impl fmt::Display for NoReply {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(status) => write!(out, "the API answered {status}"),
            Self::Unreadable(_) => out.write_str("the reply is not JSON"),
            Self::Other(why) => out.write_str(why),
        }
    }
}

impl<'a> Client<'a> {
    pub fn new(gateway: &'a Gateway, options: &'a Options) -> Self {
        Self { gateway, options, requests: 0, misses: 0, stopped: None }
    }

    pub fn stopped(&self) -> Option<String> {
        let limit = self.options.max_calls;
        let is_spent = self.requests >= limit;
        self.stopped
            .clone()
            .or_else(|| is_spent.then(|| format!("the limit of {limit} calls was reached (--max-calls)")))
    }

    pub async fn call(&mut self, operation: &Operation, args: &Value) -> Result<Reply, NoReply> {
        let (gateway, call, json) = (self.gateway, &operation.route.call, args.to_string());
        let arguments = || Arguments { json: &json, ..Arguments::default() };
        self.send(call, async || gateway.call(&Caller::default(), call, arguments()).await).await
    }

    pub async fn next_page(&mut self, operation: &Operation, next: &NextPage) -> Result<Reply, NoReply> {
        let gateway = self.gateway;
        self.send(&operation.route.call, async || gateway.next_page(&Caller::default(), next).await).await
    }

    /// An API that asks to slow down is waited for, once.
    async fn send(
        &mut self,
        call: &str,
        request: impl AsyncFn() -> Result<Reply, CallError>,
    ) -> Result<Reply, NoReply> {
        let mut pause = self.options.pause;
        let mut has_waited = false;
        let error = loop {
            if let Some(why) = self.stopped() {
                return Err(NoReply::Other(why));
            }
            tokio::time::sleep(if self.requests == 0 { Duration::ZERO } else { pause }).await;
            self.requests += 1;
            let error = match request().await {
                Ok(reply) => {
                    self.misses = 0;
                    return Ok(reply);
                }
                Err(error) => error,
            };
            let Some(wait) = error.reply.as_deref().and_then(wait_asked_for) else { break error };
            if std::mem::replace(&mut has_waited, true) || wait > LONGEST_WAIT {
                self.stopped = Some("the probe stopped, since the API asked it to slow down".into());
            }
            pause = pause.max(wait);
        };
        Err(self.explain(call, &error))
    }

    fn explain(&mut self, call: &str, error: &CallError) -> NoReply {
        let missed = match (&error.reply, error.kind) {
            (Some(reply), _) => NoReply::Status(reply.status),
            _ if let Some(content_type) = &error.unreadable_type => NoReply::Unreadable(content_type.clone()),
            // The gateway's message would quote the arguments, which came from a reply.
            (None, CallErrorKind::Arguments) => NoReply::Other("the arguments found for it cannot be sent".into()),
            (None, _) => {
                let message = error.message.strip_prefix(call).unwrap_or(&error.message);
                NoReply::Other(private::without_paths(message.trim_start_matches([':', ' '])))
            }
        };
        let is_miss = matches!(missed, NoReply::Status(401) | NoReply::Other(_));
        self.misses = if is_miss { self.misses + 1 } else { 0 };
        if self.misses == MOST_MISSES {
            self.stopped = Some(format!("the probe stopped after {MOST_MISSES} calls in a row failed: {missed}"));
        }
        missed
    }
}

/// How long a reply says to wait. A `Retry-After` that cannot be read counts as a long time.
fn wait_asked_for(reply: &Reply) -> Option<Duration> {
    let stated = reply.header("retry-after").map(|wait| http::retry_after(wait).unwrap_or(Duration::MAX));
    match reply.status {
        429 => stated.or(Some(Duration::from_secs(1))),
        403 | 503 => stated,
        _ => None,
    }
}

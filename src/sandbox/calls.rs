//! A script's calls, made by the host: those under way, and the record of them all.

use std::collections::HashMap;
use std::fmt::{self, Display};

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::value::RawValue;

use super::answer::Kind;
use super::protocol::{BodyKind, CallId, Head, Outcome, Payload, Rejection, Wanted};
use crate::gateway::{self, Body, Gateway, NextPage, Reply, Stream, cut};
use crate::model::{Location, Operation};

/// Enough to tell one write from another.
const MAX_ARGUMENTS_BYTES: usize = 120;
const MAX_NAME_BYTES: usize = 200;
const MAX_STACK_BYTES: usize = 4096;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct CallRecord {
    pub call: String,
    /// The start of a write's arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args: Option<String>,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The script ended without waiting for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub pending: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Status {
    #[serde(rename = "not sent")]
    NotSent,
    /// It may or may not have taken effect.
    #[serde(rename = "no reply")]
    NoReply,
    #[serde(untagged)]
    Http(u16),
}

impl CallRecord {
    pub fn is_write(&self) -> bool {
        self.args.is_some()
    }
}

impl Display for CallRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}({}) -> ", self.call, self.args.as_deref().unwrap_or_default())?;
        match self.status {
            Status::NotSent => formatter.write_str("not sent")?,
            Status::NoReply => formatter.write_str("no reply")?,
            Status::Http(status) => write!(formatter, "{status}")?,
        }
        formatter.write_str(if self.pending { ", not awaited" } else { "" })
    }
}

enum Event {
    Replied { id: CallId, reply: Result<Reply, gateway::Failure> },
    Read { id: CallId, stream: Box<Stream>, lines: Result<Option<String>, gateway::Failure> },
}

/// Dropping it cancels whatever is under way.
pub struct Calls<'a> {
    gateway: &'a Gateway,
    pub records: Vec<CallRecord>,
    /// Where the script made each call.
    pub stacks: Vec<String>,
    /// The size of the arguments of each call that is under way.
    held: HashMap<CallId, usize>,
    under_way: FuturesUnordered<BoxFuture<'a, Event>>,
    /// What may follow each reply. A script never sees a link or a cursor's state.
    next_pages: HashMap<CallId, NextPage>,
    streams: HashMap<CallId, Box<Stream>>,
}

impl<'a> Calls<'a> {
    pub fn new(gateway: &'a Gateway) -> Self {
        let (records, stacks, held, under_way, next_pages, streams) = Default::default();
        Self { gateway, records, stacks, held, under_way, next_pages, streams }
    }

    /// The memory that the script's arguments take up on the host.
    pub fn held_bytes(&self) -> usize {
        self.held.values().sum()
    }

    /// Gives nothing if the script asks for a page that it was never offered.
    pub fn fetch(&mut self, what: Wanted, args: Payload, stack: &str) -> Option<()> {
        let (gateway, id) = (self.gateway, self.records.len());
        self.held.insert(id, args.0.len());
        match what {
            Wanted::Call { name: call, bytes } => {
                let operation = gateway.api().operation(&call);
                let is_write = operation.is_some_and(|operation| !operation.route.read);
                self.records.push(CallRecord {
                    call: cut::text(&call, MAX_NAME_BYTES).into_owned(),
                    args: is_write.then(|| cut::text(&gateway.scrub(&args.text()), MAX_ARGUMENTS_BYTES).into_owned()),
                    status: Status::NoReply,
                    line: None,
                    pending: true,
                });
                self.under_way.push(Box::pin(async move {
                    let args = args.text();
                    let given = operation.and_then(|operation| without_null_parameters(operation, &args));
                    Event::Replied { id, reply: gateway.call(&call, given.as_deref().unwrap_or(&args), bytes).await }
                }));
            }
            Wanted::After(earlier) => {
                let next = self.next_pages.get(&earlier)?.clone();
                self.records.push(CallRecord {
                    status: Status::NoReply,
                    pending: true,
                    ..self.records[earlier].clone()
                });
                self.under_way
                    .push(Box::pin(async move { Event::Replied { id, reply: gateway.next_page(&next).await } }));
            }
        }
        self.stacks.push(cut::text(stack, MAX_STACK_BYTES).into_owned());
        Some(())
    }

    /// A stream that is not open has no more lines.
    pub fn read(&mut self, id: CallId) -> Option<Outcome> {
        let Some(mut stream) = self.streams.remove(&id) else { return Some(Outcome { id, head: None, error: None }) };
        self.under_way.push(Box::pin(async move {
            let lines = stream.next().await;
            Event::Read { id, stream, lines }
        }));
        None
    }

    pub fn close(&mut self, id: CallId) {
        self.streams.remove(&id);
    }

    /// The next answer for the script, unless nothing is under way. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<(Outcome, Bytes)> {
        Some(match self.under_way.next().await? {
            Event::Replied { id, reply } => {
                self.records[id].status = status_of(&reply);
                self.records[id].pending = false;
                self.held.remove(&id);
                let (reply, error) = match reply {
                    Ok(reply) => (Some(reply), None),
                    Err(mut failure) => (failure.reply.take().map(|reply| *reply), Some(failure.into())),
                };
                let (head, body) = reply.map(|reply| self.open(id, reply)).unzip();
                (Outcome { id, head, error }, body.unwrap_or_default())
            }
            Event::Read { id, stream, lines: Ok(Some(lines)) } => {
                self.streams.insert(id, stream);
                (Outcome { id, head: None, error: None }, lines.into())
            }
            Event::Read { id, lines, .. } => {
                (Outcome { id, head: None, error: lines.err().map(Into::into) }, Bytes::new())
            }
        })
    }

    /// Once the script has ended, waits for its writes, so that the report can say which of them happened.
    pub async fn settle_writes(&mut self) {
        while self.records.iter().any(|it| it.pending && it.is_write() && it.status == Status::NoReply) {
            match self.under_way.next().await {
                Some(Event::Replied { id, reply }) => self.records[id].status = status_of(&reply),
                Some(Event::Read { .. }) => {}
                None => return,
            }
        }
    }

    fn open(&mut self, id: CallId, reply: Reply) -> (Head, Bytes) {
        let Reply { status, headers, body, next, repeats, .. } = reply;
        let has_next = next.is_some();
        self.next_pages.extend(next.map(|next| (id, next)));
        let (body, payload) = match body {
            Body::Empty => (BodyKind::Empty, Bytes::new()),
            Body::Json(json) => (BodyKind::Json, json.into()),
            Body::Text(text) => (BodyKind::Text, text.into()),
            Body::Bytes(bytes) => (BodyKind::Bytes, bytes),
            Body::Stream(stream) => {
                self.streams.insert(id, stream);
                (BodyKind::Stream, Bytes::new())
            }
        };
        (Head { status, headers, body, has_next, repeats }, payload)
    }
}

/// The SDK leaves out an optional parameter that is `null`, as a first page's cursor often is, where a tool refuses it.
fn without_null_parameters(operation: &Operation, args: &str) -> Option<String> {
    let mut args: IndexMap<String, &RawValue> = serde_json::from_str(args).ok()?;
    let is_optional_parameter = |key: &str| {
        operation.arg(key).is_some_and(|arg| !arg.required) && operation.route.destination(key).0 != Location::Body
    };
    args.retain(|key, value| value.get() != "null" || !is_optional_parameter(key));
    serde_json::to_string(&args).ok()
}

fn status_of(reply: &Result<Reply, gateway::Failure>) -> Status {
    match reply {
        Ok(reply) => Status::Http(reply.status),
        Err(gateway::Failure { reply: Some(reply), .. }) => Status::Http(reply.status),
        Err(failure) if failure.sent => Status::NoReply,
        Err(_) => Status::NotSent,
    }
}

impl From<gateway::Failure> for Rejection {
    fn from(failure: gateway::Failure) -> Self {
        let kind = match failure.kind {
            gateway::FailureKind::Arguments => Kind::Arguments,
            gateway::FailureKind::Denied => Kind::Denied,
            gateway::FailureKind::Api => Kind::Api,
            gateway::FailureKind::Limit => Kind::Limit,
        };
        Self { kind, message: failure.message }
    }
}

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
use super::lists::Lists;
use super::protocol::{CallId, Head, Outcome, Payload, Rejection, Wanted};
use crate::agent::limits::{CallLimits, Passed};
use crate::gateway::{
    Arguments, Body, CallError, CallErrorKind, Caller, Gateway, Lease, NextPage, Reply, Status, Stream, cut,
};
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

impl CallRecord {
    pub fn is_write(&self) -> bool {
        self.args.is_some()
    }
}

impl Display for CallRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}({}) -> {}", self.call, self.args.as_deref().unwrap_or_default(), self.status)?;
        formatter.write_str(if self.pending { ", not awaited" } else { "" })
    }
}

#[expect(clippy::large_enum_variant, reason = "an event is moved once, and never stored")]
enum Event {
    Replied { id: CallId, reply: Result<Reply, CallError> },
    Read { id: CallId, stream: Stream, lines: Result<Option<String>, CallError> },
}

/// Dropping it cancels whatever is under way.
pub struct Calls<'a> {
    gateway: &'a Gateway,
    pub caller: &'a Caller,
    pub records: Vec<CallRecord>,
    /// Where the script made each call.
    pub stacks: Vec<String>,
    pub lists: Lists<'a>,
    /// The size of the arguments of each call that is under way.
    held: HashMap<CallId, usize>,
    under_way: FuturesUnordered<BoxFuture<'a, Event>>,
    /// What may follow each reply. A script never sees a link or a cursor's state.
    next_pages: HashMap<CallId, NextPage>,
    streams: HashMap<CallId, Stream>,
    /// The memory of the large replies that the worker has yet to take.
    leases: HashMap<CallId, Lease>,
}

impl<'a> Calls<'a> {
    pub fn new(gateway: &'a Gateway, caller: &'a Caller) -> Self {
        caller.approvals.set_awaited(None);
        let (records, stacks, lists, held, under_way, next_pages, streams, leases) = Default::default();
        Self { gateway, caller, records, stacks, lists, held, under_way, next_pages, streams, leases }
    }

    /// The memory that the script's arguments take up on the host.
    pub fn held_bytes(&self) -> usize {
        self.held.values().sum()
    }

    /// The limit that fetching `what` would pass.
    pub fn passed_by(&self, what: &Wanted, limits: CallLimits) -> Option<Passed> {
        let is_write = match what {
            Wanted::Call { name, .. } => self.gateway.api().operation(name).is_some_and(|it| !it.route.read),
            Wanted::After(earlier) => self.records.get(*earlier).is_some_and(CallRecord::is_write),
        };
        limits.passed_by(is_write, self.records.len(), || self.records.iter().filter(|call| call.is_write()).count())
    }

    /// Gives nothing if the script asks for a page that it was never offered.
    pub async fn fetch(&mut self, what: Wanted, args: Payload, stack: &str) -> Option<()> {
        let (gateway, caller, id) = (self.gateway, self.caller, self.records.len());
        self.held.insert(id, args.0.len());
        match what {
            Wanted::Call { name: call, bytes, events } => {
                let operation = gateway.api().operation(&call);
                if let Some(operation) = operation {
                    self.lists.called(id, operation, &args.text());
                }
                let is_write = operation.is_some_and(|operation| !operation.route.read);
                let shown = if is_write {
                    let room = if caller.is_dry_run { usize::MAX } else { MAX_ARGUMENTS_BYTES };
                    Some(cut::text(&gateway.mask_arguments(caller, &call, &args.text()).await, room).into_owned())
                } else {
                    // A read's arguments are not shown, but a secret among them must be masked in the script's text too.
                    gateway.note_secrets(caller, &call, &args.text()).await;
                    None
                };
                self.records.push(CallRecord {
                    call: cut::text(&call, MAX_NAME_BYTES).into_owned(),
                    args: shown,
                    status: Status::NoReply,
                    line: None,
                    pending: true,
                });
                self.under_way.push(Box::pin(async move {
                    let args = args.text();
                    let given = operation.and_then(|operation| without_null_parameters(operation, &args));
                    let args = Arguments {
                        json: given.as_deref().unwrap_or(&args),
                        bytes,
                        wants_events: events,
                        may_be_resource: true,
                    };
                    Event::Replied { id, reply: gateway.call(caller, &call, args).await }
                }));
            }
            Wanted::After(earlier) => {
                let next = self.next_pages.get(&earlier)?.clone();
                self.lists.followed(id, earlier);
                self.records.push(CallRecord {
                    status: Status::NoReply,
                    pending: true,
                    ..self.records[earlier].clone()
                });
                self.under_way.push(Box::pin(async move {
                    Event::Replied { id, reply: gateway.next_page(caller, &next).await }
                }));
            }
        }
        self.stacks.push(cut::text(stack, MAX_STACK_BYTES).into_owned());
        Some(())
    }

    /// A stream that is not open has no more lines.
    pub fn read(&mut self, id: CallId) -> Option<Outcome> {
        let Some(mut stream) = self.streams.remove(&id) else { return Some(Outcome { id, ..Outcome::default() }) };
        self.under_way.push(Box::pin(async move {
            let lines = stream.next().await;
            Event::Read { id, stream, lines }
        }));
        None
    }

    pub fn close(&mut self, id: CallId) {
        self.streams.remove(&id);
    }

    pub fn release(&mut self, id: CallId) {
        self.leases.remove(&id);
    }

    /// The script has taken every answer so far and has nothing left to do, until another comes or a timer is due.
    pub fn script_waits(&self) {
        self.caller.approvals.set_awaited(Some(self.under_way.len()));
    }

    pub fn script_goes_on(&self) {
        self.caller.approvals.set_awaited(None);
    }

    /// The next answer for the script, unless nothing is under way. Nothing is lost if this is cancelled.
    pub async fn next(&mut self) -> Option<(Outcome, Bytes)> {
        Some(match self.under_way.next().await? {
            Event::Replied { id, reply } => {
                self.settle(id, &reply);
                self.records[id].pending = false;
                self.held.remove(&id);
                let (reply, error) = match reply {
                    Ok(reply) => {
                        self.lists.replied(id, &reply);
                        (Some(reply), None)
                    }
                    Err(mut error) => (error.reply.take().map(|reply| *reply), Some(error.into())),
                };
                let (head, body) = reply.map(|reply| self.open(id, reply)).unzip();
                (Outcome { id, head, error, needs_receipt: self.leases.contains_key(&id) }, body.unwrap_or_default())
            }
            Event::Read { id, stream, lines: Ok(Some(lines)) } => {
                self.streams.insert(id, stream);
                (Outcome { id, ..Outcome::default() }, lines.into())
            }
            Event::Read { id, lines, .. } => {
                (Outcome { id, error: lines.err().map(Into::into), ..Outcome::default() }, Bytes::new())
            }
        })
    }

    /// Once the script has ended, waits for its writes, so that the report can say which of them happened.
    pub async fn settle_writes(&mut self) {
        self.leases.clear();
        self.caller.approvals.close();
        while self.records.iter().any(|it| it.pending && it.is_write() && it.status == Status::NoReply) {
            match self.under_way.next().await {
                Some(Event::Replied { id, reply }) => self.settle(id, &reply),
                Some(Event::Read { .. }) => {}
                None => return,
            }
        }
    }

    fn settle(&mut self, id: CallId, outcome: &Result<Reply, CallError>) {
        self.records[id].status = Status::of(outcome, self.caller.is_dry_run && self.records[id].is_write());
    }

    fn open(&mut self, id: CallId, reply: Reply) -> (Head, Bytes) {
        let Reply { status, headers, body, next, repeated, lease } = reply;
        let stuck = next.as_ref().and_then(|next| next.as_ref().err().cloned());
        let head = Head { status, headers, body: body.kind(), has_next: matches!(next, Some(Ok(_))), stuck, repeated };
        self.next_pages.extend(next.and_then(Result::ok).map(|next| (id, next)));
        self.leases.extend(lease.is_held().then_some((id, lease)));
        let payload = match body {
            Body::Empty => Bytes::new(),
            Body::Json(text) | Body::Text(text) => text.into(),
            Body::Bytes(bytes) => bytes.into(),
            Body::Stream(stream) => {
                self.streams.insert(id, stream);
                Bytes::new()
            }
        };
        (head, payload)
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

impl From<CallError> for Rejection {
    fn from(error: CallError) -> Self {
        let kind = match error.kind {
            CallErrorKind::Arguments => Kind::Arguments,
            CallErrorKind::Denied => Kind::Denied,
            CallErrorKind::Api => Kind::Api,
            CallErrorKind::Limit => Kind::Limit,
        };
        Self { kind, message: error.message }
    }
}

//! What is known of one call as it goes: for the audit, the metrics and the trace.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::audit::{Event, Line};
use super::{CallError, CallErrorKind, Caller, Reply, cut};
use crate::base::metrics::METRICS;
use crate::base::trace::Span;
use crate::model::Operation;

/// The name of an operation that does not exist is the caller's own text.
const MAX_NAME_BYTES: usize = 200;
const MAX_ERROR_BYTES: usize = 500;

/// How a call ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub enum Status {
    #[serde(rename = "not sent")]
    NotSent,
    /// It may or may not have taken effect.
    #[serde(rename = "no reply")]
    NoReply,
    /// A mock answered it.
    #[serde(rename = "dry run")]
    DryRun,
    #[serde(untagged)]
    Http(u16),
}

impl Status {
    pub fn of(outcome: &Result<Reply, CallError>, is_mocked: bool) -> Self {
        match outcome {
            Ok(_) | Err(CallError { reply: Some(_), .. }) if is_mocked => Self::DryRun,
            Ok(reply) => Self::Http(reply.status),
            Err(CallError { reply: Some(reply), .. }) => Self::Http(reply.status),
            Err(error) if error.sent => Self::NoReply,
            Err(_) => Self::NotSent,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

pub struct Record {
    pub caller: Caller,
    pub span: Span,
    call: String,
    /// The source and the endpoint, if there is such an operation.
    target: Option<(String, String)>,
    is_write: bool,
    /// The call's id and its masked arguments, if there is an audit.
    audited: Option<(String, Box<RawValue>)>,
    started: Instant,
    may_be_sent: AtomicBool,
}

/// Closes a record when it is dropped, so that a call which is cancelled is recorded too.
pub struct Closer {
    pub record: Arc<Record>,
    ending: Option<(Event, Status, Option<String>)>,
}

impl Record {
    pub(super) fn open(
        caller: &Caller,
        call: &str,
        operation: Option<&Operation>,
        args: Option<Box<RawValue>>,
    ) -> Closer {
        let call = cut::text(call, MAX_NAME_BYTES).into_owned();
        let record = Self {
            caller: caller.clone(),
            span: caller.span.of_call(&call),
            call,
            target: operation.map(|operation| (operation.source.clone(), operation.endpoint())),
            is_write: operation.is_some_and(|operation| !operation.route.read),
            audited: args.map(|args| (uuid::Uuid::new_v4().simple().to_string(), args)),
            started: Instant::now(),
            may_be_sent: AtomicBool::new(false),
        };
        Closer { record: Arc::new(record), ending: None }
    }

    pub(super) fn call(&self) -> &str {
        &self.call
    }

    /// Whether a mock answers the call, as it does each write of a dry run.
    pub(super) fn is_mocked(&self) -> bool {
        self.is_write && self.caller.is_dry_run
    }

    /// Comes just before each request. A write may be sent only once the audit has it.
    pub(super) async fn sending(&self) -> Result<(), CallError> {
        if !self.may_be_sent.swap(true, Relaxed) && self.is_write {
            self.caller.state.writes_sent.fetch_add(1, Relaxed);
        }
        let Some(audit) = self.caller.audit.as_ref().filter(|_| self.is_write) else { return Ok(()) };
        audit.record_durably(&self.caller, &self.line(Event::Sending, None)).await.map_err(|cause| {
            let message = format!("{} was not called: the server cannot write its audit: {cause}", self.call);
            CallError::unsent(CallErrorKind::Denied, message)
        })
    }

    pub(super) fn question(&self) {
        self.write(&self.line(Event::Question, Some("waiting".into())));
    }

    pub(super) fn approval(&self, verdict: &'static str, via: Option<&str>) {
        METRICS.approvals.get_or_create(&crate::base::metrics::status(verdict)).inc();
        self.write(&Line { via, ..self.line(Event::Approval, Some(verdict.into())) });
    }

    fn line(&self, event: Event, status: Option<Value>) -> Line<'_> {
        let (id, args) = self.audited.as_ref().map(|(id, args)| (id.as_str(), &**args)).unzip();
        let (target, ms) = (self.target.as_ref().map(|it| it.1.as_str()), self.started.elapsed().as_millis());
        Line { event, id, call: &self.call, target, args, status, ms, ..Line::default() }
    }

    fn write(&self, line: &Line<'_>) {
        self.caller.audit.iter().for_each(|audit| audit.record(&self.caller, line));
    }
}

impl Closer {
    pub fn close(mut self, outcome: &Result<Reply, CallError>) {
        self.ending = Some(match outcome {
            Err(CallError { sent: false, kind: CallErrorKind::Denied, message, .. }) => {
                (Event::Refusal, Status::NotSent, Some(message.clone()))
            }
            // The reason may quote an argument that is a secret.
            Err(CallError { sent: false, kind: CallErrorKind::Arguments, .. }) => (
                Event::Refusal,
                Status::NotSent,
                Some("there is no such call, or its arguments are not valid".to_owned()),
            ),
            _ => {
                let error = outcome.as_ref().err().filter(|error| error.reply.is_none());
                (Event::Call, Status::of(outcome, self.record.is_mocked()), error.map(|error| error.message.clone()))
            }
        });
    }
}

impl Drop for Closer {
    fn drop(&mut self) {
        let record = &self.record;
        let (event, status, error) = self.ending.take().unwrap_or_else(|| {
            let status = if record.may_be_sent.load(Relaxed) { Status::NoReply } else { Status::NotSent };
            (Event::Call, status, Some("cancelled".to_owned()))
        });
        let error = error.as_deref().map(|error| cut::text(error, MAX_ERROR_BYTES));
        record.write(&Line { error: error.as_deref(), ..record.line(event, Some(json!(status))) });

        let (source, call) = record.target.as_ref().map_or(("", ""), |(source, _)| (source, &record.call));
        let labels = [("source", source.to_owned()), ("call", call.to_owned()), ("status", status.to_string())];
        METRICS.calls.get_or_create(&labels).inc();
        METRICS.call_seconds.get_or_create(&[labels[0].clone()]).observe(record.started.elapsed().as_secs_f64());

        record.target.iter().for_each(|(_, endpoint)| record.span.set("twinspec.target", endpoint));
        record.span.set("twinspec.status", &status);
        if !matches!(status, Status::Http(200..300) | Status::DryRun) {
            record.span.fail(&status);
            // A classic tool fails with its one call, while a script may catch the error.
            if record.caller.run.is_none() {
                record.caller.span.fail(&status);
            }
        }
    }
}

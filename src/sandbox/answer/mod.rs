//! The answer of `execute`: a script's result or error, its logs and its calls, cut to the limit on output tokens.

mod report;
mod shape;

use std::fmt::{self, Display};
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::report::Entry;
use super::calls::Calls;
use crate::agent::tokens;
use crate::gateway::cut;

/// Clients also limit characters, so a text is charged at least one token for this many bytes.
const MAX_BYTES_PER_TOKEN: usize = 8;
/// The start of a result that is too large is only a sample, since the model must ask again anyway.
const MAX_SAMPLE_TOKENS: usize = 300;
const MAX_SHAPE_BYTES: usize = 1500;

#[derive(Debug, Serialize)]
pub struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ScriptError>,
    /// The script's result. If there is also an error, the result was too large and this is its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Box<RawValue>>,
    pub logs: Vec<String>,
    /// What happened to the script's writes. Only set after an error, or if it did not wait for one of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub writes: Option<String>,
    /// The calls that the script made. Only set after an error, and for a dry run, where it has the writes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Entry>,
    /// The calls that the script did not wait for. Only set after a success.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pending: Vec<Entry>,
    /// The lists of which the script read only some pages. Only set with a result.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// The MCP content blocks that were taken out of the result.
    #[serde(skip)]
    pub media: Vec<serde_json::Value>,
}

#[derive(Debug, Serialize)]
pub struct ScriptError {
    pub kind: Kind,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<String>,
    /// The HTTP status, if the script threw an `ApiError`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<u16>,
    /// The body of the reply, if the script threw an `ApiError`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<Box<RawValue>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Syntax,
    Type,
    Arguments,
    Denied,
    Api,
    Runtime,
    Limit,
}

impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl ScriptError {
    pub(super) fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), line: None, stack: Vec::new(), status: None, body: None }
    }

    pub(super) fn no_worker(cause: &io::Error) -> Self {
        Self::new(Kind::Limit, format!("The server cannot start a worker: {cause}. Nothing was run."))
    }

    /// Cuts the message to about half of `tokens`, and the reply's body to about a tenth.
    fn cut_to(self, tokens: usize) -> Self {
        let message = cut::text(&self.message, tokens * 2).into_owned();
        let body = self.body.and_then(|body| RawValue::from_string(cut::json(body.get(), tokens / 2).json).ok());
        Self { message, body, ..self }
    }
}

/// A script's console output. Lines that could never fit in the answer are not kept.
pub struct Logs {
    lines: Vec<String>,
    room: usize,
}

impl Logs {
    pub fn new(max_tokens: usize) -> Self {
        // The extra byte tells a log that overflowed from one that just fits.
        Self { lines: Vec::new(), room: max_tokens * MAX_BYTES_PER_TOKEN + 1 }
    }

    pub fn room(&self) -> usize {
        self.room
    }

    pub fn push(&mut self, line: &str) {
        if self.room > 0 {
            self.lines.push(cut::text(line, self.room).into_owned());
            self.room = self.room.saturating_sub(line.len() + 1);
        }
    }

    /// Keeps the first lines that fit in `tokens`, and adds a notice if any were cut.
    fn cut_to(mut self, mut tokens: usize) -> Vec<String> {
        let (mut kept, mut is_cut) = (0, self.room == 0);
        for line in &mut self.lines {
            let json = serde_json::Value::from(line.as_str()).to_string();
            let cost = token_cost(&json) + 1;
            if cost > tokens {
                *line = cut::text(line, line.len() * tokens / cost).into_owned();
                (kept, is_cut) = (kept + usize::from(line.chars().nth(1).is_some()), true);
                break;
            }
            (kept, tokens) = (kept + 1, tokens - cost);
        }
        self.lines.truncate(kept);
        self.lines.extend(is_cut.then(|| "[The rest of the log is cut: it passed the limit on output.]".to_owned()));
        self.lines
    }
}

impl Answer {
    /// The result takes its tokens first, and the logs get the rest. A result that is too large by itself is an
    /// error, so that a model cannot mistake its start for the whole.
    pub(super) fn new(result: Result<Box<RawValue>, ScriptError>, logs: Logs, calls: &Calls, tokens: usize) -> Self {
        let (error, result) = match result {
            Ok(result) if token_cost(result.get()) > tokens => too_large(&result, calls, tokens),
            Ok(result) => (None, Some(result)),
            Err(error) => (Some(error.cut_to(tokens)), None),
        };
        let notes = if result.is_some() { calls.lists.notes() } else { Vec::new() };
        let reported: Vec<_> = calls.records.iter().filter(|call| error.is_some() || call.pending).collect();
        let writes = report::writes(&calls.records).filter(|_| reported.iter().any(|call| call.is_write()));
        let entries = report::entries(&reported);
        let (calls, pending) = match (calls.caller.is_dry_run, &error) {
            (true, _) => (report::dry_run(&calls.records, tokens * 2), Vec::new()),
            (false, Some(_)) => (entries, Vec::new()),
            (false, None) => (Vec::new(), entries),
        };
        let mut answer = Self { error, result, logs: Vec::new(), writes, calls, pending, notes, media: Vec::new() };
        if !logs.lines.is_empty() {
            // After an error the logs always get some room, since a model needs them to find the cause.
            let minimum = if answer.failed() { tokens / 4 } else { 0 };
            answer.logs = logs.cut_to(tokens.saturating_sub(token_cost(&answer.to_json())).max(minimum));
        }
        answer
    }

    pub fn failed(&self) -> bool {
        self.error.is_some()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an answer is plain data")
    }
}

fn too_large(result: &RawValue, calls: &Calls, tokens: usize) -> (Option<ScriptError>, Option<Box<RawValue>>) {
    let (json, cost) = (result.get(), token_cost(result.get()));
    let sample = cut::json(json, (json.chars().count() * MAX_SAMPLE_TOKENS.min(tokens / 4) / cost).max(40));
    let writes = report::writes(&calls.records).map(|writes| format!(" {writes}")).unwrap_or_default();
    let message = format!(
        "The script ran to its end, but its result is about {cost} tokens and the limit is {tokens}.{writes} \
         `result` is only its start. Return only the fields and items that you need. \
         Its shape, with each large field's share of the size: {}",
        cut::text(&shape::describe(json), MAX_SHAPE_BYTES.min(tokens))
    );
    (Some(ScriptError::new(Kind::Limit, message)), RawValue::from_string(sample.json).ok())
}

fn token_cost(text: &str) -> usize {
    tokens::estimate(text).max(text.len() / MAX_BYTES_PER_TOKEN)
}

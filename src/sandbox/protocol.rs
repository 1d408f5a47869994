//! What the host and its workers say to each other, over each worker's stdin and stdout.
//!
//! A frame is its length in four bytes, a message as JSON, a zero byte, and a payload that needs no escaping.

use std::borrow::Cow;
use std::time::Duration;

use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::answer::Kind;
use crate::base::escape::to_json;
use crate::gateway::BodyKind;
use crate::model::Keys;

/// The most that the host takes from a worker at once: a result, or a call's arguments.
pub const MAX_FRAME_BYTES: usize = 64 << 20;

/// What a script is called in the stacks that V8 writes.
pub const SCRIPT_FILE: &str = "script.js";

pub fn frame(message: &impl Serialize, payload: &[u8]) -> Vec<u8> {
    raw_frame(&to_json(message), payload)
}

pub fn raw_frame(message: &str, payload: &[u8]) -> Vec<u8> {
    let mut frame = frame_start(message, payload.len());
    frame.extend(payload);
    frame
}

/// All of a frame that comes before its payload.
pub fn frame_start(message: &str, payload_bytes: usize) -> Vec<u8> {
    let length = u32::try_from(message.len() + 1 + payload_bytes).unwrap_or(u32::MAX);
    [&length.to_be_bytes(), message.as_bytes(), b"\0"].concat()
}

/// The message and the payload of a frame whose length has been taken off.
pub fn unframe<T: DeserializeOwned>(frame: &Bytes) -> Option<(T, Payload)> {
    let end = memchr::memchr(0, frame)?;
    Some((serde_json::from_slice(&frame[..end]).ok()?, Payload(frame.slice(end + 1..))))
}

pub struct Payload(pub Bytes);

impl Payload {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }
}

/// A call's place among those that its script has made. Each page of a list is a call.
pub type CallId = usize;

/// Tells one view of the API from all others that the host has had.
pub type ViewId = u64;

/// A worker's first message.
#[derive(Serialize, Deserialize)]
pub struct Ready {
    /// Its process's id.
    pub id: u32,
    /// Why it could not give up its privileges, on a system that has a way to.
    pub unconfined: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub enum ToChecker {
    /// The payload is a script. `client` is the ready client's name.
    Check { view: ViewId, client: String },
    /// The payload is the declaration that was asked for, or empty if there is none.
    Declared,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FromChecker {
    Declare(String),
    Runnable(Runnable),
    Refused {
        kind: Kind,
        diagnostics: Vec<Diagnostic>,
    },
    /// The compiler itself failed, and cannot be relied on again.
    Broke(String),
}

/// A script as JavaScript: an expression whose value is an async function.
#[derive(Serialize, Deserialize)]
pub struct Runnable {
    pub code: String,
    /// A source map, unless `code` has the script's own lines.
    pub map: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Diagnostic {
    pub line: usize,
    pub message: String,
    /// The declaration of the operation, group or client that was misused.
    pub about: Option<String>,
    /// The method or group that it lacks, which is empty if it was itself called.
    pub lacks: Option<String>,
}

/// A script computes only from a `Run`, `Answer` or `Wake` until its worker says that it waits or has ended.
#[derive(Serialize, Deserialize)]
pub enum ToRunner {
    /// The payload is a [`Runnable`]'s code.
    Run(RunOptions),
    /// The payload is a reply's body, or a stream's next lines, which are none at its end.
    Answer(Outcome),
    /// A timer is due.
    Wake,
    /// The payload is the JSON that was asked for, or empty if there is none.
    Described,
    /// Time is up.
    Stop,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunOptions {
    /// The ready client's name.
    pub client: String,
    pub input: Option<String>,
    pub log_bytes: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    pub id: CallId,
    pub head: Option<Head>,
    pub error: Option<Rejection>,
    /// The reply counts against the host's memory budget until the worker answers with [`FromRunner::Taken`].
    pub needs_receipt: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Head {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: BodyKind,
    pub has_next: bool,
    /// Why the list's next page cannot be reached.
    pub stuck: Option<String>,
    pub repeated: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Rejection {
    pub kind: Kind,
    pub message: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FromRunner {
    Script(Request),
    /// Asks about a member of the client, such as `books` or `books.get`, and waits for [`ToRunner::Described`].
    Describe(String),
    /// A large reply has reached the script, where it counts against the script's own memory limit.
    Taken {
        id: CallId,
    },
    /// The script's promise jobs have run out.
    Waits {
        /// How long it is until the next timer is due.
        timer: Option<Duration>,
        /// The heap and typed arrays together.
        bytes: usize,
    },
    /// The script has ended by itself, and the worker is idle.
    Ended(End),
    /// The script was stopped, and the worker exits after sending this.
    Stopped {
        out_of_memory: bool,
        stack: String,
    },
}

/// A script may have forged any of these. None lets it do more than `api` does.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// The payload is a line.
    Log {},
    /// The payload is a call's arguments.
    Fetch {
        what: Wanted,
        stack: String,
    },
    /// Asks for a stream's next lines.
    Read {
        id: CallId,
    },
    Close {
        id: CallId,
    },
}

/// A script may have forged what these hold.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum End {
    /// The payload is the result. It may have crossed the answers to some calls.
    Returned {
        unanswered: Vec<CallId>,
        /// The pages of lists that the script iterated over.
        iterated: Vec<CallId>,
    },
    /// The payload is the body of the reply, if there is a status.
    Threw { kind: Kind, message: String, stack: String, status: Option<u16> },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    Call {
        name: String,
        /// The arguments that the script gave as bytes.
        bytes: Vec<Keys>,
        /// The script is iterating over the reply as a stream.
        events: bool,
    },
    /// The page that follows that of an earlier call.
    After(CallId),
}

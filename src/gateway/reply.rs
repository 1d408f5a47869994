//! What a call comes to. Nothing in these types that a caller can read holds a credential.

use bytes::Bytes;

use super::{NextPage, Stream};

pub struct Reply {
    pub status: u16,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
    pub body: Body,
    pub next: Option<NextPage>,
    /// This page of a list has no items that are new.
    pub repeats: bool,
}

pub enum Body {
    Empty,
    /// Valid JSON, as the API wrote it.
    Json(String),
    Text(String),
    Bytes(Bytes),
    /// Server-sent events or JSON Lines that are still arriving.
    Stream(Box<Stream>),
}

pub struct Failure {
    pub kind: FailureKind,
    pub message: String,
    /// The API's answer, when that was not 2xx.
    pub reply: Option<Box<Reply>>,
    /// The request may have reached the API.
    pub sent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FailureKind {
    Arguments,
    Denied,
    Api,
    Limit,
}

impl Reply {
    /// The `Content-Type` header, or nothing.
    pub fn content_type(&self) -> &str {
        self.headers.iter().find(|(name, _)| name == "content-type").map_or("", |(_, value)| value)
    }
}

impl Body {
    /// All that has been read, which of a stream is nothing.
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Empty | Self::Stream(_) => &[],
            Self::Json(text) | Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

impl Failure {
    /// A failure before anything left this process.
    pub(super) fn unsent(kind: FailureKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), reply: None, sent: false }
    }

    pub(super) fn sent(kind: FailureKind, message: impl Into<String>) -> Self {
        Self { sent: true, ..Self::unsent(kind, message) }
    }
}

//! The outcome of a call. Nothing in these types that a caller can read holds a credential.

use futures_util::StreamExt;
use futures_util::stream::BoxStream;
use serde::{Deserialize, Serialize};
use tokio::time::{Duration, Instant, timeout_at};

use super::Lease;
use super::backend::Call;

pub struct Reply {
    pub status: u16,
    /// Names are in lower case.
    pub headers: Vec<(String, String)>,
    pub body: Body,
    /// For a list that goes on, its next page or why that cannot be reached.
    pub next: Option<Result<NextPage, String>>,
    /// How many of this page's first items came on an earlier page.
    pub repeated: usize,
    pub lease: Lease,
}

pub enum Body {
    Empty,
    /// Valid JSON.
    Json(String),
    Text(String),
    Bytes(Vec<u8>),
    Stream(Stream),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BodyKind {
    Empty,
    Json,
    Text,
    Bytes,
    Stream,
}

/// Server-sent events or JSON Lines that are still arriving. Dropping it closes the connection.
pub struct Stream {
    pub(super) lines: BoxStream<'static, Result<String, CallError>>,
    /// How long the API may be silent.
    pub(super) timeout: Duration,
}

/// What [`Gateway::next_page`](super::Gateway::next_page) takes. Only a backend can make one, so no caller chooses a URL.
#[derive(Clone)]
pub struct NextPage {
    pub(super) call: Call,
    /// The arguments to change, as a JSON object, where calling the operation again can reach the page.
    pub changed_arguments: Option<String>,
    pub outlook: Outlook,
}

/// What is known of a list's next page before it is fetched.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Outlook {
    pub odds: Odds,
    /// The number of items in the whole list, as the API wrote it.
    pub total: Option<f64>,
    /// Its arguments alone may give items that have come before, which only a walk from the first page leaves out.
    pub needs_walk: bool,
    /// The page before it had nothing new, and served only to find the walk's place.
    pub is_detour: bool,
}

/// Whether a next page has any new items.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Odds {
    #[default]
    Certain,
    /// The API says neither way.
    Possible,
    /// The total has been reached. A walk asks for the page only to check that.
    Unlikely,
}

impl Outlook {
    /// A sentence that says that there is more, unless that is unlikely. `subject` names the list.
    pub fn describe(&self, subject: &str) -> Option<String> {
        let total = self.total.map(|total| format!(" ({total} items in all)")).unwrap_or_default();
        match self.odds {
            Odds::Certain => Some(format!("{subject} has more pages{total}.")),
            Odds::Possible => Some(format!("{subject} may have more pages{total}.")),
            Odds::Unlikely => None,
        }
    }
}

pub struct CallError {
    pub kind: CallErrorKind,
    pub message: String,
    /// The API's answer, when that was not 2xx.
    pub reply: Option<Box<Reply>>,
    /// The `Content-Type` of a successful reply whose body is not what the document promises.
    pub unreadable_type: Option<String>,
    /// The request may have reached the API.
    pub sent: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CallErrorKind {
    Arguments,
    Denied,
    Api,
    Limit,
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(each, _)| each == name).map(|(_, value)| value.as_str())
    }
}

impl Body {
    pub fn kind(&self) -> BodyKind {
        match self {
            Self::Empty => BodyKind::Empty,
            Self::Json(_) => BodyKind::Json,
            Self::Text(_) => BodyKind::Text,
            Self::Bytes(_) => BodyKind::Bytes,
            Self::Stream(_) => BodyKind::Stream,
        }
    }
}

impl Stream {
    /// The whole lines that come next, or nothing at the end.
    pub async fn next(&mut self) -> Result<Option<String>, CallError> {
        self.next_before(Instant::now() + self.timeout).await
    }

    /// Reads to the end, or for as long as a call may take, or past `budget` characters. Says why it stopped early.
    pub async fn gather(&mut self, budget: usize) -> (String, Option<String>) {
        let deadline = Instant::now() + self.timeout;
        let (mut text, mut characters) = (String::new(), 0);
        while characters <= budget {
            match self.next_before(deadline).await {
                Ok(Some(lines)) => {
                    characters += lines.chars().count();
                    text.push_str(&lines);
                }
                Ok(None) => return (text, None),
                Err(error) => return (text, Some(error.message)),
            }
        }
        (text, Some("it is longer than a result may be".to_owned()))
    }

    async fn next_before(&mut self, deadline: Instant) -> Result<Option<String>, CallError> {
        timeout_at(deadline, self.lines.next()).await.map_err(|_| CallError::timed_out(self.timeout))?.transpose()
    }
}

impl CallError {
    /// An error before anything left this process.
    pub fn unsent(kind: CallErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), reply: None, unreadable_type: None, sent: false }
    }

    pub(super) fn sent(kind: CallErrorKind, message: impl Into<String>) -> Self {
        Self { sent: true, ..Self::unsent(kind, message) }
    }

    pub(super) fn timed_out(limit: Duration) -> Self {
        let limit = limit.as_secs_f64();
        Self::sent(CallErrorKind::Limit, format!("timed out: the API took more than {limit} s (--call-timeout)"))
    }
}

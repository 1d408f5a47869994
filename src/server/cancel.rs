//! Cancelling over HTTP, for clients from before 2026-07-28, which send a notification and keep the connection open.
//!
//! Request ids repeat between clients, so each client is given a session id to tell its own by. It is only a label:
//! nothing is stored under it once a request is over, and every replica accepts it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use rmcp::model::RequestId;
use tokio_util::sync::CancellationToken;

use super::message::Envelope;

pub const SESSION: &str = "mcp-session-id";

type Key = (HeaderValue, RequestId);

/// The calls that are running.
#[derive(Default)]
pub struct Running(Mutex<HashMap<Key, CancellationToken>>);

/// Takes a call off the list however it ends.
struct Listed<'a>(&'a Running, Key);

impl Drop for Listed<'_> {
    fn drop(&mut self) {
        self.0.calls().remove(&self.1);
    }
}

impl Running {
    /// Waits for the `answer` to a message, unless a later message of the same session cancels it.
    pub async fn watch(
        &self,
        session: Option<HeaderValue>,
        message: &Envelope<'_>,
        answer: impl Future<Output = Response>,
    ) -> Response {
        match (message.method.as_str(), session, message.subject()) {
            ("initialize", ..) => ([(SESSION, uuid::Uuid::new_v4().to_string())], answer.await).into_response(),
            ("tools/call", Some(session), Some(id)) => {
                let (listed, cancel) = (Listed(self, (session, id)), CancellationToken::new());
                self.calls().insert(listed.1.clone(), cancel.clone());
                // A cancelled request gets no response, which takes a stream of no events.
                let silence = || [(header::CONTENT_TYPE, "text/event-stream")].into_response();
                cancel.run_until_cancelled(answer).await.unwrap_or_else(silence)
            }
            ("notifications/cancelled", Some(session), Some(id)) => {
                self.calls().get(&(session, id)).inspect(|cancel| cancel.cancel());
                answer.await
            }
            _ => answer.await,
        }
    }

    fn calls(&self) -> MutexGuard<'_, HashMap<Key, CancellationToken>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

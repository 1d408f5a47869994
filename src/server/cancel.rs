//! Cancellation over HTTP for clients older than MCP 2026-07-28, which send a notification instead of hanging up.
//!
//! Two clients may use the same request id, so each gets a session id that tells their calls apart. Nothing is stored
//! under a session id once its request is over, so every replica accepts it.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use rmcp::model::RequestId;
use tokio_util::sync::CancellationToken;

use super::message::Envelope;

pub const SESSION: &str = "mcp-session-id";

type Key = (HeaderValue, RequestId);

/// The running calls, by session and request id.
#[derive(Default)]
pub struct RunningCalls(Mutex<HashMap<Key, CancellationToken>>);

/// Removes a call from [`RunningCalls`] when dropped, however the call ends.
struct Registration<'a>(&'a RunningCalls, Key);

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        self.0.calls().remove(&self.1);
    }
}

impl RunningCalls {
    /// Waits for the `answer` to a message, unless a later message of the same session cancels it.
    pub async fn watch(
        &self,
        session: Option<HeaderValue>,
        message: &Envelope<'_>,
        answer: impl Future<Output = Response>,
    ) -> Response {
        match (message.method.as_str(), session, message.request_id()) {
            ("initialize", ..) => ([(SESSION, uuid::Uuid::new_v4().to_string())], answer.await).into_response(),
            ("tools/call", Some(session), Some(id)) => {
                let (registration, cancel) = (Registration(self, (session, id)), CancellationToken::new());
                self.calls().insert(registration.1.clone(), cancel.clone());
                // MCP wants no response to a cancelled request. Over HTTP, that is an empty event stream.
                let no_response = || [(header::CONTENT_TYPE, "text/event-stream")].into_response();
                cancel.run_until_cancelled(answer).await.unwrap_or_else(no_response)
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

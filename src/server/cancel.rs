//! Cancellation over HTTP for clients older than MCP 2026-07-28, which send a notification instead of hanging up.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use rmcp::model::RequestId;
use tokio_util::sync::CancellationToken;

use crate::base::queue::Subject;
use crate::base::sync::lock;

/// A caller, their session id and a request's id. Two clients may use the same request id.
pub type Key = (Subject, HeaderValue, RequestId);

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
    /// Waits for the `answer` to a call, unless a later message cancels it.
    pub async fn watch(&self, key: Key, answer: impl Future<Output = Response>) -> Response {
        let (registration, cancel) = (Registration(self, key), CancellationToken::new());
        self.calls().insert(registration.1.clone(), cancel.clone());
        // MCP wants no response to a cancelled request. Over HTTP, that is an empty event stream.
        let no_response = || [(header::CONTENT_TYPE, "text/event-stream")].into_response();
        cancel.run_until_cancelled(answer).await.unwrap_or_else(no_response)
    }

    pub fn cancel(&self, key: &Key) {
        self.calls().get(key).inspect(|cancel| cancel.cancel());
    }

    fn calls(&self) -> MutexGuard<'_, HashMap<Key, CancellationToken>> {
        lock(&self.0)
    }
}

//! A reply that arrives over time.

use std::sync::Arc;

use tokio::time::{Instant, timeout, timeout_at};

use super::Failure;
use super::exchange::{Upstream, broken};

/// Dropping it closes the connection.
pub struct Stream {
    response: reqwest::Response,
    upstream: Arc<Upstream>,
    /// The start of a line.
    pending: Vec<u8>,
    size: usize,
}

impl Stream {
    pub(super) fn new(response: reqwest::Response, upstream: Arc<Upstream>) -> Self {
        Self { response, upstream, pending: Vec::new(), size: 0 }
    }

    /// The lines that come next. They are whole, so that no credential is split between two pieces and missed.
    pub async fn next(&mut self) -> Result<Option<String>, Failure> {
        let lines = loop {
            let chunk = timeout(self.upstream.timeout, self.response.chunk()).await;
            let Some(chunk) = chunk.map_err(|_| self.upstream.too_slow())?.map_err(broken)? else {
                break std::mem::take(&mut self.pending);
            };
            self.size += chunk.len();
            if self.size > self.upstream.max_reply_bytes {
                return Err(self.upstream.too_large());
            }
            self.pending.extend_from_slice(&chunk);
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', &chunk) {
                let rest = self.pending.split_off(self.pending.len() - chunk.len() + end + 1);
                break std::mem::replace(&mut self.pending, rest);
            }
        };
        let text = String::from_utf8_lossy(&self.upstream.secrets.mask().bytes(&lines)).into_owned();
        Ok(Some(text).filter(|text| !text.is_empty()))
    }

    /// Reads to the end, or for as long as a call may take, or past `budget` bytes. Says why, if it stopped early.
    pub async fn gather(&mut self, budget: usize) -> (String, Option<String>) {
        let deadline = Instant::now() + self.upstream.timeout;
        let mut text = String::new();
        while text.len() <= budget {
            match timeout_at(deadline, self.next()).await {
                Ok(Ok(Some(lines))) => text.push_str(&lines),
                Ok(Ok(None)) => return (text, None),
                Ok(Err(failure)) => return (text, Some(failure.message)),
                Err(_) => return (text, Some(self.upstream.too_slow().message)),
            }
        }
        (text, Some("it is longer than a result may be".to_owned()))
    }
}

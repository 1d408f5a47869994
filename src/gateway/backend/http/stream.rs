//! Reads a reply that arrives over time.

use std::sync::Arc;

use futures_util::StreamExt;

use super::driver::{Driver, Scope};
use super::transport::{Transport, cause};
use crate::gateway::personal::Secrets;
use crate::gateway::{CallError, CallErrorKind, Stream};

/// Gives whole lines, so that no credential is split between two pieces and missed. `masking` masks them.
pub fn lines(response: reqwest::Response, transport: Arc<Transport>, masking: Option<(Driver, Secrets)>) -> Stream {
    let timeout = transport.timeout;
    let reader = Reader { response, transport, masking, pending: Vec::new(), size: 0 };
    let next = |mut reader: Reader| async { Ok(reader.next().await?.map(|lines| (lines, reader))) };
    Stream { lines: futures_util::stream::try_unfold(reader, next).boxed(), timeout }
}

struct Reader {
    response: reqwest::Response,
    transport: Arc<Transport>,
    masking: Option<(Driver, Secrets)>,
    /// The start of a line.
    pending: Vec<u8>,
    size: usize,
}

impl Reader {
    async fn next(&mut self) -> Result<Option<String>, CallError> {
        let broken = |error| CallError::sent(CallErrorKind::Api, format!("the connection failed: {}", cause(error)));
        let lines = loop {
            let Some(chunk) = self.response.chunk().await.map_err(broken)? else {
                break std::mem::take(&mut self.pending);
            };
            self.size += chunk.len();
            self.transport.check_size(self.size)?;
            self.pending.extend_from_slice(&chunk);
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', &chunk) {
                let rest = self.pending.split_off(self.pending.len() - chunk.len() + end + 1);
                break std::mem::replace(&mut self.pending, rest);
            }
        };
        let text = String::from_utf8_lossy(&lines).into_owned();
        match &self.masking {
            _ if text.is_empty() => Ok(None),
            Some((driver, personal)) => driver.mask(text, Scope::Stream, personal).await.map(Some),
            None => Ok(Some(text)),
        }
    }
}

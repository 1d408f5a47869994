//! Passes each call of a joined catalog to the backend of its own source.

use futures_util::future::BoxFuture;

use super::{Backend, Call};
use crate::gateway::{CallError, Caller, Gateway, Reply};

/// Each source's gateway, after the position of its first operation in the joined catalog.
pub struct Router(pub Vec<(usize, Gateway)>);

impl Backend for Router {
    fn call<'a>(&'a self, caller: &'a Caller, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>> {
        Box::pin(async move {
            let (first, source) = &self.0[self.0.partition_point(|(first, _)| *first <= call.operation) - 1];
            let mut reply =
                source.backend().call(caller, &Call { operation: call.operation - first, ..call.clone() }).await?;
            if let Some(Ok(next)) = &mut reply.next {
                next.call.operation = call.operation;
            }
            Ok(reply)
        })
    }

    fn redact<'a>(&'a self, text: &'a str) -> BoxFuture<'a, String> {
        Box::pin(async move {
            let mut text = text.to_owned();
            for (_, source) in &self.0 {
                text = source.redact(&text).await;
            }
            text
        })
    }

    fn warm(&self) {
        self.0.iter().for_each(|(_, source)| source.warm());
    }
}

//! From what `driver.js` reports of a call to a reply or an error.

use std::sync::Arc;

use reqwest::StatusCode;
use serde::Deserialize;
use url::Url;

use super::driver::Finished;
use super::transport::{Exchange, Received};
use super::{Http, links, stream};
use crate::gateway::backend::{Call, Dispatch};
use crate::gateway::{Body, BodyKind, CallError, CallErrorKind, NextPage, Outlook, Reply};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Report {
    Reply(Reported),
    Error { kind: CallErrorKind, message: String, unreadable: Option<String> },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reported {
    status: u16,
    headers: Vec<(String, String)>,
    body: BodyKind,
    /// Where credentials stand in a body of bytes.
    #[serde(default)]
    secret_spans: Vec<(usize, usize)>,
    #[serde(default)]
    repeated: usize,
    next: Option<Next>,
    /// Why the list's next page cannot be reached.
    stuck: Option<String>,
}

#[derive(Deserialize)]
struct Next {
    state: String,
    outlook: Outlook,
    /// A JSON object of the arguments that differ from this page's.
    changed: Option<String>,
    /// This page's URL and the next one's, if the API gave a link.
    link: Option<(String, String)>,
}

impl Http {
    pub(super) fn outcome(
        &self,
        call: &Call,
        dispatch: &Dispatch,
        exchange: &Exchange,
        finished: Finished,
    ) -> Result<Reply, CallError> {
        let unreadable = |cause| CallError::sent(CallErrorKind::Api, format!("the reply cannot be read: {cause}"));
        let Reported { status, headers, body, secret_spans, repeated, next, stuck } =
            match serde_json::from_str(&finished.json).map_err(unreadable)? {
                Report::Reply(reported) => reported,
                Report::Error { kind, message, unreadable: unreadable_type } => {
                    return Err(CallError { unreadable_type, ..CallError::sent(kind, message) });
                }
            };
        let mut received = std::mem::take(&mut *exchange.received());
        let body = self.body(dispatch, body, finished.text, &mut received, &secret_spans);
        let next = stuck.map(Err).or_else(|| next.map(|next| Ok(self.next_page(call, next))));
        let reply = Reply { status, headers, body, next, repeated, lease: received.lease };
        if (200..300).contains(&status) {
            return Ok(reply);
        }
        let reason = StatusCode::from_u16(status).ok().and_then(|status| status.canonical_reason()).unwrap_or_default();
        let message = format!("{} failed: {status} {reason}", self.catalog.route(call.operation).call);
        Err(CallError { reply: Some(Box::new(reply)), ..CallError::sent(CallErrorKind::Api, message.trim_end()) })
    }

    fn body(
        &self,
        dispatch: &Dispatch,
        kind: BodyKind,
        text: Option<String>,
        received: &mut Received,
        secrets: &[(usize, usize)],
    ) -> Body {
        match (kind, received.open.take()) {
            (BodyKind::Stream, Some(response)) => {
                let personal = &dispatch.personal.secrets;
                let masking = self.runtime.masking(personal).map(|driver| (driver.clone(), personal.clone()));
                Body::Stream(stream::lines(response, Arc::clone(&self.runtime.transport), masking))
            }
            (BodyKind::Empty | BodyKind::Stream, _) => Body::Empty,
            (BodyKind::Json, _) => Body::Json(text.unwrap_or_else(|| received.text("utf-8").into_owned())),
            (BodyKind::Text, _) => Body::Text(text.unwrap_or_default()),
            (BodyKind::Bytes, _) => {
                // The mask has the credential's length, so that offsets in a binary format still hold.
                for &(start, end) in secrets {
                    received.bytes[start..end].fill(b'*');
                }
                Body::Bytes(std::mem::take(&mut received.bytes))
            }
        }
    }

    fn next_page(&self, call: &Call, Next { state, outlook, changed, link }: Next) -> NextPage {
        let api = self.catalog.api();
        let operation = &api.operations[call.operation];
        let from_link = || {
            let (own, next) = link?;
            links::as_arguments(api, operation, &Url::parse(&own).ok()?, &Url::parse(&next).ok()?)
        };
        let changed = changed.and_then(|changed| links::with_declared_types(api, operation, &changed));
        NextPage {
            call: Call { page: Some(state), ..call.clone() },
            changed_arguments: changed.or_else(from_link),
            outlook,
        }
    }
}

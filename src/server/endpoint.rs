//! One MCP route over HTTP: reads a message within the limits, and passes it to `rmcp`.
//!
//! A client from before MCP 2026-07-28 gets a session id. Nothing is stored under it, so every replica accepts it. It
//! tells whose request a cancellation means, and it records whether the client offered elicitation.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::{MethodRouter, post};
use axum::{BoxError, Extension};
use bytes::Bytes;
use futures_util::future::BoxFuture;
use futures_util::{FutureExt, StreamExt, stream};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use tokio::sync::mpsc;

use super::cancel::RunningCalls;
use super::capacity::Capacity;
use super::elicit::{Inbox, Outbox};
use super::handler::Handler;
use super::http::refusal;
use super::message::Envelope;
use super::service::Service;
use crate::base::queue::Slot;
use crate::gateway::Identity;

pub const SESSION: &str = "mcp-session-id";
/// Ends the session id of a client that has elicitation.
const ELICITS: &str = ".elicits";

/// How long a request's body may take to arrive. The request holds a concurrency slot meanwhile.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
/// How much of an oversized body is read and discarded. A client that is cut off while sending never sees the 413.
const MAX_DISCARDED_BYTES: usize = 64 << 20;

struct Endpoint {
    mcp: StreamableHttpService<Handler, NeverSessionManager>,
    handler: Handler,
    capacity: Arc<Capacity>,
    running: RunningCalls,
    inbox: Arc<Inbox>,
}

pub fn route(handler: Handler, capacity: &Arc<Capacity>) -> MethodRouter {
    // `rmcp`'s own check of Host is off, because the guard checks Host and Origin for every route.
    let config = StreamableHttpServerConfig::default()
        .disable_allowed_hosts()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(capacity.request_bytes);
    let shared = handler.clone();
    let mcp = StreamableHttpService::new(move || Ok(shared.clone()), Arc::default(), config);
    let (running, inbox) = Default::default();
    post(answer).with_state(Arc::new(Endpoint { mcp, handler, capacity: Arc::clone(capacity), running, inbox }))
}

async fn answer(
    State(endpoint): State<Arc<Endpoint>>,
    Extension(service): Extension<Arc<Service>>,
    Extension(identity): Extension<Identity>,
    request: Request,
) -> Response {
    let capacity = Arc::clone(&endpoint.capacity);
    let Some(slot) = capacity.slots.try_enter(&identity.key) else {
        let refused = refusal(StatusCode::SERVICE_UNAVAILABLE, &capacity.busy_message());
        return ([(header::RETRY_AFTER, "1")], refused).into_response();
    };
    let (head, body) = request.into_parts();
    match tokio::time::timeout(BODY_TIMEOUT, read_body(body, capacity.request_bytes)).await {
        Ok(Ok(Some(message))) => endpoint.relay(head, message, &service, &identity, slot).await,
        Ok(Ok(None)) => refusal(StatusCode::PAYLOAD_TOO_LARGE, &capacity.too_large_message()),
        Ok(Err(cause)) => refusal(StatusCode::BAD_REQUEST, &format!("cannot read the request: {cause}")),
        Err(_) => refusal(StatusCode::REQUEST_TIMEOUT, "the request's body took too long to arrive"),
    }
}

impl Endpoint {
    async fn relay(
        self: Arc<Self>,
        mut head: Parts,
        message: Bytes,
        service: &Service,
        identity: &Identity,
        slot: Slot,
    ) -> Response {
        let envelope = Envelope::parse(&message);
        head.extensions.insert(envelope.arguments());
        let session = head.headers.get(SESSION).cloned();
        let key = session.zip(envelope.request_id()).map(|(session, id)| (identity.key.clone(), session, id));
        match (envelope.method.as_str(), key) {
            ("initialize", _) => {
                let session =
                    format!("{}{}", uuid::Uuid::new_v4(), if envelope.offers_elicitation() { ELICITS } else { "" });
                ([(SESSION, session)], self.pass(head, message).await).into_response()
            }
            ("tools/list", _) => {
                let (head, body) = self.pass(head, message).await.into_parts();
                let listed = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
                Response::from_parts(head, self.handler.fill_list(&service.view(identity), &listed).into())
            }
            ("tools/call", Some(key)) => {
                let (messages, outgoing) = mpsc::channel(1);
                if key.1.as_bytes().ends_with(ELICITS.as_bytes()) {
                    head.extensions.insert(Outbox { messages, inbox: Arc::clone(&self.inbox) });
                }
                let answer = async move {
                    let _slot = slot;
                    self.running.watch(key, self.pass(head, message)).await
                };
                stream_if_asking(answer.boxed(), outgoing).await
            }
            ("notifications/cancelled", Some(key)) => {
                self.running.cancel(&key);
                self.pass(head, message).await
            }
            ("", Some(_)) if self.inbox.deliver(identity, &message) => StatusCode::ACCEPTED.into_response(),
            ("", Some(_)) => refusal(
                StatusCode::BAD_REQUEST,
                "nothing was sent: the question has expired, or was asked by another replica or of another caller",
            ),
            _ => self.pass(head, message).await,
        }
    }

    async fn pass(&self, head: Parts, message: Bytes) -> Response {
        Box::pin(self.mcp.handle(Request::from_parts(head, Body::from(message)))).await.into_response()
    }
}

/// Gives `answer` as it is, unless the server sends requests first. Then all of them become a stream of events.
async fn stream_if_asking(mut answer: BoxFuture<'static, Response>, mut requests: mpsc::Receiver<String>) -> Response {
    let first = tokio::select! {
        response = &mut answer => return response,
        Some(request) = requests.recv() => request,
    };
    let later = stream::unfold(Some((answer, requests)), async |state| {
        let (mut answer, mut requests) = state?;
        tokio::select! {
            response = &mut answer => {
                let json = axum::body::to_bytes(response.into_body(), usize::MAX).await.ok().filter(|it| !it.is_empty())?;
                Some((String::from_utf8_lossy(&json).into_owned(), None))
            }
            Some(request) = requests.recv() => Some((request, Some((answer, requests)))),
        }
    });
    let events = stream::iter([first]).chain(later).map(|json| Ok::<_, Infallible>(Event::default().data(json)));
    // nginx would otherwise hold the question back until the stream ends.
    ([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())).into_response()
}

/// Reads a request's body, or gives `None` if it is larger than `limit`.
async fn read_body(mut body: Body, limit: usize) -> Result<Option<Bytes>, BoxError> {
    match Limited::new(&mut body, limit).collect().await {
        Ok(message) => Ok(Some(message.to_bytes())),
        Err(cause) if cause.is::<LengthLimitError>() => {
            let mut excess = Limited::new(body, MAX_DISCARDED_BYTES);
            while let Some(Ok(_)) = excess.frame().await {}
            Ok(None)
        }
        Err(cause) => Err(cause),
    }
}

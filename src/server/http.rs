//! Classic MCP and Code Mode side by side over HTTP. No state is kept between requests, so any replica can answer.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{BoxError, Json};
use bytes::Bytes;
use futures_util::FutureExt;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use rmcp::model::ErrorCode;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::json;

use super::cancel::{self, RunningCalls};
use super::guard::Guard;
use super::handler::Handler;
use super::message::Envelope;
use super::{Capacity, Mode, Options, files, listener};
use crate::base::error::{Context, Result};
use crate::base::files::Files;
use crate::base::platform;
use crate::gateway::Sources;

pub const CLASSIC: &str = "/mcp";
pub const CODE_MODE: &str = "/code-mode";

/// How long a request's body may take to arrive. The request holds a concurrency slot meanwhile.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
/// How much of an oversized body is read and discarded. A client that is cut off while sending never sees the 413.
const MAX_DISCARDED_BYTES: usize = 64 << 20;

pub async fn serve(sources: &Sources, released: Option<Files>, options: &Options, address: &str) -> Result<()> {
    let stop = platform::stop_signal().context(|| "cannot listen for signals".into())?;
    let address = listener::resolve(address).await?;
    let guard = Guard::new(options, address)?;
    let (listener, address) = listener::bind(address).await?;
    let capacity = Capacity::new(options);
    let site = files::Site::of(sources, released, options)?;

    let mut routes = files::routes(&site);
    let mut offers = Vec::new();
    if options.mode != Mode::Code {
        routes = routes.route(CLASSIC, endpoint(Handler::classic(sources, options)?, &capacity));
        offers.push(format!("classic tools at {CLASSIC}"));
    }
    if options.mode != Mode::Classic {
        let handle = get(files::code_mode_handle).with_state(site);
        routes = routes.route(CODE_MODE, endpoint(Handler::code(sources, options)?, &capacity).merge(handle));
        offers.push(format!("Code Mode at {CODE_MODE}"));
    }
    let offers = offers.join(" and ");
    let not_found = format!("nothing is here: this server has {offers}");
    let routes = routes.fallback(async move || refusal(StatusCode::NOT_FOUND, &not_found));
    // Health checks come with any Host and no token, so their routes are outside the guard.
    let routes = guard.protect(routes).route("/health", get(health)).route("/healthz", get(health));

    tracing::info!("listening on http://{address} with {offers}");
    let timeouts = listener::Timeouts { header: options.header_timeout, drain: options.drain_timeout };
    listener::serve(listener, routes, timeouts, stop).await;
    Ok(())
}

async fn health() -> Response {
    Json(json!({ "status": "ok" })).into_response()
}

/// An HTTP error whose body is a JSON-RPC error, so that MCP clients show its message.
pub fn refusal(status: StatusCode, message: &str) -> Response {
    let code = if status.is_server_error() { ErrorCode::INTERNAL_ERROR } else { ErrorCode::INVALID_REQUEST };
    (status, Json(json!({ "jsonrpc": "2.0", "id": null, "error": { "code": code, "message": message } })))
        .into_response()
}

struct Endpoint {
    service: StreamableHttpService<Handler, NeverSessionManager>,
    handler: Handler,
    capacity: Capacity,
    running: RunningCalls,
}

fn endpoint(handler: Handler, capacity: &Capacity) -> MethodRouter {
    // `rmcp`'s own check of Host is off, because the guard checks Host and Origin for every route.
    let config = StreamableHttpServerConfig::default()
        .disable_allowed_hosts()
        .with_legacy_session_mode(false)
        .with_json_response(true)
        .with_max_request_body_bytes(capacity.request_bytes);
    let shared = handler.clone();
    let service = StreamableHttpService::new(move || Ok(shared.clone()), Arc::default(), config);
    post(answer).with_state(Arc::new(Endpoint {
        service,
        handler,
        capacity: capacity.clone(),
        running: RunningCalls::default(),
    }))
}

async fn answer(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Response {
    let capacity = &endpoint.capacity;
    let Ok(_slot) = capacity.slots.try_acquire() else {
        return ([(header::RETRY_AFTER, "1")], refusal(StatusCode::SERVICE_UNAVAILABLE, &capacity.busy_message()))
            .into_response();
    };
    let (head, body) = request.into_parts();
    match tokio::time::timeout(BODY_TIMEOUT, read_body(body, capacity.request_bytes)).await {
        Ok(Ok(Some(message))) => endpoint.relay(head, message).await,
        Ok(Ok(None)) => refusal(StatusCode::PAYLOAD_TOO_LARGE, &capacity.too_large_message()),
        Ok(Err(cause)) => refusal(StatusCode::BAD_REQUEST, &format!("cannot read the request: {cause}")),
        Err(_) => refusal(StatusCode::REQUEST_TIMEOUT, "the request's body took too long to arrive"),
    }
}

impl Endpoint {
    /// Passes a message to `rmcp`, and gives its response.
    async fn relay(&self, mut head: Parts, message: Bytes) -> Response {
        let (session, envelope) = (head.headers.get(cancel::SESSION).cloned(), Envelope::parse(&message));
        head.extensions.insert(envelope.arguments());
        let answer = Box::pin(self.service.handle(Request::from_parts(head, Body::from(message.clone()))));
        let answer = self.running.watch(session, &envelope, answer.map(IntoResponse::into_response)).await;
        if envelope.method != "tools/list" {
            return answer;
        }
        let (head, body) = answer.into_parts();
        let listed = axum::body::to_bytes(body, usize::MAX).await.unwrap_or_default();
        Response::from_parts(head, self.handler.fill_list(&listed).into())
    }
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

//! Both protocols side by side over HTTP. Nothing is kept between requests, so any replica can answer any of them.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use bytes::Bytes;
use futures_util::{FutureExt, StreamExt};
use rmcp::model::ErrorCode;
use rmcp::transport::streamable_http_server::session::never::NeverSessionManager;
use rmcp::transport::{StreamableHttpServerConfig, StreamableHttpService};
use serde_json::json;
use tokio_util::sync::CancellationToken;

use super::cancel::{self, Running};
use super::guard::{self, Guard};
use super::handler::Handler;
use super::listener::{self, Door};
use super::message::Envelope;
use super::{Capacity, Mode, Options, files};
use crate::base::error::{Context, Result};
use crate::base::files::Files;
use crate::base::platform;
use crate::gateway::Gateway;

pub const CLASSIC: &str = "/mcp";
pub const CODE_MODE: &str = "/code-mode";

/// How long a request's body may take to arrive, since it holds a slot meanwhile.
const UPLOAD_TIME: Duration = Duration::from_secs(30);
/// How long idle connections outlive the socket, since one that was just accepted has not yet sent its request.
const LAST_CALL: Duration = Duration::from_millis(500);

pub async fn serve(gateway: &Gateway, released: Option<Files>, options: &Options, address: &str) -> Result<()> {
    let stop = platform::told_to_stop().context(|| "cannot listen for signals".into())?;
    let address = listener::resolve(address).await?;
    let guard = Arc::new(Guard::new(options, address)?);
    let closing = CancellationToken::new();
    let door = Door::open(address, closing.clone()).await?;
    let capacity = Capacity::new(options);
    let site = files::Site::new(gateway, released, options);

    let mut routes = files::routes(&site);
    let mut offers = Vec::new();
    if options.mode != Mode::Code {
        routes = routes.route(CLASSIC, endpoint(Handler::classic(gateway, options), &capacity));
        offers.push(format!("classic tools at {CLASSIC}"));
    }
    if options.mode != Mode::Classic {
        let handle = get(files::handle).with_state(site);
        routes = routes.route(CODE_MODE, endpoint(Handler::code(gateway, options)?, &capacity).merge(handle));
        offers.push(format!("Code Mode at {CODE_MODE}"));
    }
    let offers = offers.join(" and ");
    let lost = format!("nothing is here: this server has {offers}");
    let routes: Router = routes
        .fallback(async move || refusal(StatusCode::NOT_FOUND, &lost))
        .layer(middleware::from_fn_with_state(guard, guard::check))
        // Probes come by any name and have no token.
        .route("/health", get(health))
        .route("/healthz", get(health))
        .layer(middleware::map_response_with_state(closing.clone(), send_away));
    tracing::info!("listening on http://{} with {offers}", door.address());

    let stopping = closing.clone();
    let server = axum::serve(door, routes).with_graceful_shutdown(async move {
        stop.await;
        stopping.cancel();
        tokio::time::sleep(LAST_CALL).await;
    });
    tokio::select! {
        ended = server.into_future() => ended.context(|| "the server failed".into()),
        () = async { closing.cancelled().await; tokio::time::sleep(capacity.drain).await } => Ok(()),
    }
}

async fn health() -> Response {
    Json(json!({ "status": "ok" })).into_response()
}

/// Tells clients that keep their connections to take the next request elsewhere.
async fn send_away(State(closing): State<CancellationToken>, mut response: Response) -> Response {
    if closing.is_cancelled() {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    response
}

/// A refusal in the form of a JSON-RPC error, which MCP clients show.
pub fn refusal(status: StatusCode, message: &str) -> Response {
    let code = if status.is_server_error() { ErrorCode::INTERNAL_ERROR } else { ErrorCode::INVALID_REQUEST };
    (status, Json(json!({ "jsonrpc": "2.0", "id": null, "error": { "code": code, "message": message } })))
        .into_response()
}

struct Endpoint {
    service: StreamableHttpService<Handler, NeverSessionManager>,
    handler: Handler,
    capacity: Capacity,
    running: Running,
}

fn endpoint(handler: Handler, capacity: &Capacity) -> MethodRouter {
    // The guard checks Host and Origin, for these routes and the others alike.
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
        running: Running::default(),
    }))
}

async fn answer(State(endpoint): State<Arc<Endpoint>>, request: Request) -> Response {
    let capacity = &endpoint.capacity;
    let Ok(_slot) = capacity.slots.try_acquire() else {
        return ([(header::RETRY_AFTER, "1")], refusal(StatusCode::SERVICE_UNAVAILABLE, &capacity.busy()))
            .into_response();
    };
    let (head, body) = request.into_parts();
    match tokio::time::timeout(UPLOAD_TIME, read(body, capacity.request_bytes)).await {
        Ok(Ok(Some(message))) => endpoint.relay(head, message.into()).await,
        Ok(Ok(None)) => refusal(StatusCode::PAYLOAD_TOO_LARGE, &capacity.too_large()),
        Ok(Err(cause)) => refusal(StatusCode::BAD_REQUEST, &format!("cannot read the request: {cause}")),
        Err(_) => refusal(StatusCode::REQUEST_TIMEOUT, "the request's body took too long to arrive"),
    }
}

impl Endpoint {
    async fn relay(&self, mut head: Parts, message: Bytes) -> Response {
        let (session, envelope) = (head.headers.get(cancel::SESSION).cloned(), Envelope::of(&message));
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

/// The body, unless it is too large. Some of the excess is read too: a client that is cut off never sees the refusal.
async fn read(body: Body, limit: usize) -> Result<Option<Vec<u8>>, axum::Error> {
    let mut chunks = body.into_data_stream();
    let (mut message, mut size) = (Vec::new(), 0);
    while size <= limit + (64 << 20)
        && let Some(chunk) = chunks.next().await.transpose()?
    {
        size += chunk.len();
        if size <= limit {
            message.extend_from_slice(&chunk);
        }
    }
    Ok((size <= limit).then_some(message))
}

//! Classic MCP and Code Mode side by side over HTTP. Only a write that waits for a person is kept between requests, so
//! any replica can answer all else.

use std::net::SocketAddr;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use rmcp::model::ErrorCode;
use serde_json::json;
use tokio::net::TcpListener;

use super::approval::Approver;
use super::capacity::Capacity;
use super::handler::{Handler, Tools};
use super::service::{self, Current, Load, Setup};
use super::{Mode, endpoint, files, guard, listener};
use crate::base::error::{Context, Result};
use crate::base::metrics::{self, METRICS};
use crate::base::platform;

pub const CLASSIC: &str = "/mcp";
pub const CODE_MODE: &str = "/code-mode";

pub async fn serve(setup: Setup, load: Load, address: &str) -> Result<()> {
    let address = listener::resolve(address).await?;
    guard::check_address(&setup.options, address)?;
    let (listener, address) = listener::bind(address).await?;
    service::run(setup, load, Some(address), async |current| listen(listener, address, &current).await).await
}

async fn listen(listener: TcpListener, address: SocketAddr, current: &Current) -> Result<()> {
    let stop = platform::stop_signal().context(|| "cannot listen for signals".into())?;
    let options = current.get().options.clone();
    let (capacity, approver) = (Capacity::new(&options), Approver::new(current));
    let endpoint =
        |tools| endpoint::route(Handler { current: current.clone(), tools, approver: approver.clone() }, &capacity);

    let mut routes = files::routes().route("/metrics", get(super::metrics::get));
    let mut offers = Vec::new();
    if options.mode != Mode::Code {
        routes = routes.route(CLASSIC, endpoint(Tools::Classic));
        offers.push(format!("classic tools at {CLASSIC}"));
    }
    if options.mode != Mode::Classic {
        routes = routes.route(CODE_MODE, endpoint(Tools::Code).get(files::code_mode_handle));
        offers.push(format!("Code Mode at {CODE_MODE}"));
    }
    let offers = offers.join(" and ");
    let not_found = format!("nothing is here: this server has {offers}");
    let routes = routes.fallback(async move || refusal(StatusCode::NOT_FOUND, &not_found));
    // Health checks come with any Host and no token, so their routes are outside the guard.
    let routes = guard::protect(routes, current).route("/health", get(health)).route("/healthz", get(health));

    tracing::info!("listening on http://{address} with {offers}");
    let timeouts = listener::Timeouts { header: options.header_timeout, drain: options.drain_timeout };
    let stop = async {
        stop.await;
        approver.stopping.cancel();
    };
    listener::serve(listener, routes, timeouts, stop).await;
    Ok(())
}

async fn health() -> Response {
    Json(json!({ "status": "ok" })).into_response()
}

/// An HTTP error whose body is a JSON-RPC error, so that MCP clients show its message.
pub fn refusal(status: StatusCode, message: &str) -> Response {
    METRICS.refused_requests.get_or_create(&metrics::status(status.as_str())).inc();
    let code = if status.is_server_error() { ErrorCode::INTERNAL_ERROR } else { ErrorCode::INVALID_REQUEST };
    (status, Json(json!({ "jsonrpc": "2.0", "id": null, "error": { "code": code, "message": message } })))
        .into_response()
}

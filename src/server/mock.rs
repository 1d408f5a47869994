//! The mock over HTTP, for any client and any web page. It holds nothing but the document, so it has no guard.

use std::convert::Infallible;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::net::TcpListener;
use url::Url;

use super::listener::{self, Timeouts};
use crate::base::error::{Context, Result};
use crate::base::threads::STACK_BYTES;
use crate::base::{log, platform, prose};
use crate::mock::{self, Mock};

const MAX_BODY_BYTES: usize = 256 << 20;
/// The pause before each event of a stream, so that a client sees them arrive one by one.
const EVENT_PAUSE: Duration = Duration::from_millis(25);
const TIMEOUTS: Timeouts = Timeouts { header: Duration::from_mins(2), drain: Duration::from_secs(2) };

struct Shared {
    mock: Mock,
    logs_requests: bool,
}

/// Serves until a signal says to stop. `listening` gets the base URL once requests can be made.
pub fn serve(mock: Mock, address: &str, listening: impl FnOnce(&str)) -> Result<()> {
    super::block_on(super::MAX_THREADS, async {
        let stop = platform::stop_signal().context(|| "cannot listen for signals".into())?;
        let (socket, mut address) = listener::bind(listener::resolve(address).await?).await?;
        if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        listening(&format!("http://{address}"));
        listener::serve(socket, routes(mock, true), TIMEOUTS, stop).await;
        Ok(())
    })
}

/// Serves on a free loopback port, from a thread that lasts as long as the process. Gives the base URL.
pub fn spawn(mock: Mock) -> Result<Url> {
    let start = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let socket = runtime.block_on(TcpListener::bind(SocketAddr::from((Ipv4Addr::LOCALHOST, 0))))?;
        let url = Url::parse(&format!("http://{}", socket.local_addr()?)).expect("an address makes a URL");
        let serve = listener::serve(socket, routes(mock, false), TIMEOUTS, std::future::pending());
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(move || runtime.block_on(serve))?;
        std::io::Result::Ok(url)
    };
    start().context(|| "cannot start the mock".into())
}

fn routes(mock: Mock, logs_requests: bool) -> Router {
    Router::new().fallback(answer).with_state(Arc::new(Shared { mock, logs_requests }))
}

async fn answer(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let is_preflight =
        head.method == Method::OPTIONS && head.headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD);
    let mut response = if is_preflight {
        StatusCode::NO_CONTENT.into_response()
    } else {
        let reply = match axum::body::to_bytes(body, MAX_BODY_BYTES).await {
            Ok(body) => shared.mock.answer(&head, &body),
            Err(cause) => Mock::unreadable(&format!("{cause}. The limit is {} MB", MAX_BODY_BYTES >> 20)),
        };
        if shared.logs_requests {
            let (method, path, status) = (head.method.as_str(), head.uri.path(), reply.status.as_u16());
            log::entry(None, &Entry { method, path, status, refusal: reply.refusal.as_deref() });
        }
        (reply.status, reply.headers, into_body(reply.body)).into_response()
    };
    allow_origin(&head.headers, response.headers_mut());
    response
}

fn into_body(body: mock::Body) -> Body {
    match body {
        mock::Body::Whole(bytes) => bytes.into(),
        mock::Body::Events(events) => Body::from_stream(stream::iter(events).then(async |event| {
            tokio::time::sleep(EVENT_PAUSE).await;
            Ok::<_, Infallible>(event)
        })),
    }
}

/// Allows whatever a page asks for, cookies included. With cookies a wildcard does not count, so the request is
/// mirrored and the reply's headers are listed. `tower-http` cannot list them, and takes every `OPTIONS` for itself.
fn allow_origin(request: &HeaderMap, reply: &mut HeaderMap) {
    if !request.contains_key(header::ORIGIN) {
        return;
    }
    let names: Vec<_> = reply.keys().map(HeaderName::as_str).collect();
    if let Ok(names) = names.join(", ").parse() {
        reply.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, names);
    }
    let mirrored = [
        (header::ORIGIN, header::ACCESS_CONTROL_ALLOW_ORIGIN),
        (header::ACCESS_CONTROL_REQUEST_METHOD, header::ACCESS_CONTROL_ALLOW_METHODS),
        (header::ACCESS_CONTROL_REQUEST_HEADERS, header::ACCESS_CONTROL_ALLOW_HEADERS),
    ];
    reply.extend(mirrored.into_iter().filter_map(|(asked, allowed)| Some((allowed, request.get(asked)?.clone()))));
    reply.insert(header::ACCESS_CONTROL_ALLOW_CREDENTIALS, HeaderValue::from_static("true"));
    reply.insert(header::VARY, HeaderValue::from_static("origin"));
}

/// A request in the log. Its query is left out, since that may hold a real credential.
#[derive(Serialize)]
struct Entry<'a> {
    method: &'a str,
    path: &'a str,
    status: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    refusal: Option<&'a str>,
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.status, self.method, self.path)?;
        self.refusal.map_or(Ok(()), |refusal| write!(out, ": {}", prose::plain(refusal, 500)))
    }
}

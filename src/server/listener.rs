//! Accepts HTTP connections, and shuts them down without losing a request that a proxy has already sent.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::serve::Listener;
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::{GracefulShutdown, Watcher};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::base::error::{Context, Result};

/// After the socket closes, how long connections get to send a request. One that was just accepted has sent none yet.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Timeouts {
    /// How long a connection may wait for a request's headers, between requests too.
    pub header: Duration,
    /// How long running requests may take to finish once the server is told to stop.
    pub drain: Duration,
}

/// The address that `--http` names. With no host it is on loopback.
pub async fn resolve(text: &str) -> Result<SocketAddr> {
    let full = match text.trim_start_matches(':').parse::<u16>() {
        Ok(port) => format!("127.0.0.1:{port}"),
        Err(_) => text.trim_start_matches("http://").trim_end_matches('/').to_owned(),
    };
    let doing = || format!("--http takes PORT or HOST:PORT, and cannot use `{text}`");
    let found = tokio::net::lookup_host(full).await.context(doing)?;
    found.min_by_key(SocketAddr::is_ipv6).ok_or("it has no address").context(doing)
}

/// Opens the socket, and gives its address with the port that was chosen.
pub async fn bind(address: SocketAddr) -> Result<(TcpListener, SocketAddr)> {
    let cannot_listen = || format!("cannot listen on {address}");
    let listener = TcpListener::bind(address).await.context(cannot_listen)?;
    let address = listener.local_addr().context(cannot_listen)?;
    Ok((listener, address))
}

/// Serves `routes` until `stop`, and then until running requests have finished or the drain timeout has passed.
pub async fn serve(mut listener: TcpListener, routes: Router, timeouts: Timeouts, stop: impl Future<Output = ()>) {
    let (stopping, graceful) = (CancellationToken::new(), GracefulShutdown::new());
    let spawn = |stream| {
        tokio::spawn(connection(stream, routes.clone(), timeouts.header, stopping.clone(), graceful.watcher()));
    };
    // Unlike tokio's `accept`, axum's waits and tries again after an error such as too many open files.
    let accept = async {
        loop {
            spawn(Listener::accept(&mut listener).await.0);
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }

    stopping.cancel();
    close(listener).into_iter().for_each(spawn);
    let drain = async {
        tokio::time::sleep(GRACE_PERIOD).await;
        graceful.shutdown().await;
    };
    let _ = tokio::time::timeout(timeouts.drain, drain).await;
}

/// Closes the socket, and gives the connections that were waiting in its backlog, which closing would reset.
fn close(listener: TcpListener) -> Vec<TcpStream> {
    let Ok(listener) = listener.into_std() else { return Vec::new() };
    let backlog = listener.incoming().map_while(Result::ok);
    backlog.filter_map(|stream| stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream)).ok()).collect()
}

async fn connection(
    stream: TcpStream,
    routes: Router,
    header_timeout: Duration,
    stopping: CancellationToken,
    watcher: Watcher,
) {
    let _ = stream.set_nodelay(true);
    let (routes, had_request) = (TowerToHyperService::new(routes), AtomicBool::new(false));
    let service = service_fn(|request| {
        had_request.store(true, Ordering::Relaxed);
        routes.call(request).map_ok(|mut response| {
            // A client that keeps connections alive must take its next request to another replica.
            if stopping.is_cancelled() {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(header_timeout)
        .serve_connection(TokioIo::new(stream), service);

    // A graceful shutdown closes idle connections, but would wait for one that is partway through its first headers.
    let stalled = async {
        stopping.cancelled().await;
        tokio::time::sleep(GRACE_PERIOD).await;
        if had_request.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
    };
    tokio::select! {
        _ = watcher.watch(connection) => {}
        () = stalled => {}
    }
}

//! A listening socket that closes without dropping a connection, so that a proxy in front loses no request.

use std::net::SocketAddr;

use axum::serve::Listener;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::base::error::{Context, Result};

pub struct Door {
    address: SocketAddr,
    open: Option<TcpListener>,
    /// Connections that the system had accepted for us when the socket closed.
    queued: Vec<(TcpStream, SocketAddr)>,
    closing: CancellationToken,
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

impl Door {
    pub async fn open(address: SocketAddr, closing: CancellationToken) -> Result<Self> {
        let doing = || format!("cannot listen on {address}");
        let listener = TcpListener::bind(address).await.context(doing)?;
        Ok(Self { address: listener.local_addr().context(doing)?, open: Some(listener), queued: Vec::new(), closing })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn close(&mut self) {
        let Some(Ok(listener)) = self.open.take().map(TcpListener::into_std) else { return };
        let waiting: Vec<_> = std::iter::from_fn(|| listener.accept().ok()).collect();
        drop(listener);
        self.queued.extend(waiting.into_iter().filter_map(|(stream, peer)| {
            stream.set_nonblocking(true).ok()?;
            Some((TcpStream::from_std(stream).ok()?, peer))
        }));
    }
}

impl Listener for Door {
    type Io = TcpStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (TcpStream, SocketAddr) {
        if let Some(listener) = &mut self.open
            && let Some((stream, peer)) = self.closing.run_until_cancelled(Listener::accept(listener)).await
        {
            let _ = stream.set_nodelay(true);
            return (stream, peer);
        }
        self.close();
        match self.queued.pop() {
            Some(connection) => connection,
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> std::io::Result<SocketAddr> {
        Ok(self.address)
    }
}

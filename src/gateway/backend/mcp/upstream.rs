//! Keeps a connection to one MCP server: starts it again when it is lost, and notices when its tools change.

use std::sync::{Arc, Once};

use rmcp::model::SubscriptionFilter;
use rmcp::{Peer, RoleClient, ServiceError};
use serde_json::Value;
use tokio::sync::{Notify, watch};
use tokio::time::{Duration, Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::Sessions;
use super::client::{self, Connection, Endpoint, Listener};
use crate::base::escape::to_json;
use crate::gateway::backend::http::Runtime;
use crate::gateway::personal::{Personal, Secrets};
use crate::gateway::{Body, Options};

/// How long a server may take to start and list its tools. `npx` or `uvx` may have to download it first.
const START_TIMEOUT: Duration = Duration::from_mins(1);
/// The largest lists, such as Microsoft Graph's, are hundreds of megabytes.
const MAX_LIST_BYTES: usize = 1 << 30;
/// The list is read again this often, since not every server says when it changes.
const LIST_PERIOD: Duration = Duration::from_mins(1);
/// The wait before connecting again starts at the first and doubles up to the second.
const BACKOFF: (Duration, Duration) = (Duration::from_millis(100), Duration::from_secs(30));
/// A call to a server that is down tries to connect at once, unless the last attempt was more recent than this.
const EAGER_RETRY: Duration = Duration::from_secs(1);

/// The server's tools, or why they are not known. There is neither until the first attempt has ended.
pub type Tools = Option<Result<Arc<[Value]>, String>>;

pub struct Upstream {
    /// What messages call it.
    pub(super) name: String,
    endpoint: Endpoint,
    max_reply_bytes: usize,
    pub(super) masker: Arc<Runtime>,
    /// The secrets of the caller whose session this is.
    personal: Secrets,
    is_shared: bool,
    link: watch::Sender<Link>,
    tools: watch::Sender<Tools>,
    /// Asks for a new connection, in place of one that has failed or of the wait before the next.
    reconnect: Notify,
    started: Once,
    stop: CancellationToken,
}

#[derive(Clone)]
enum Link {
    Connecting,
    Up(Peer<RoleClient>),
    Down { reason: String, since: Instant },
    Stopped,
}

impl Upstream {
    pub(super) fn new(
        name: &str,
        endpoint: Endpoint,
        max_reply_bytes: usize,
        masker: Arc<Runtime>,
        personal: Option<Secrets>,
    ) -> Arc<Self> {
        Arc::new(Self {
            name: name.to_owned(),
            max_reply_bytes,
            masker,
            is_shared: personal.is_none(),
            personal: personal.unwrap_or_default(),
            endpoint,
            link: watch::Sender::new(Link::Connecting),
            tools: watch::Sender::default(),
            reconnect: Notify::new(),
            started: Once::new(),
            stop: CancellationToken::new(),
        })
    }

    /// A further connection to the same server, with a caller's own headers.
    pub(super) fn for_caller(&self, personal: &Personal) -> Arc<Self> {
        let mut endpoint = self.endpoint.clone();
        if let Endpoint::Http { headers, .. } = &mut endpoint {
            headers.extend_from_slice(&personal.headers);
        }
        Self::new(&self.name, endpoint, self.max_reply_bytes, Arc::clone(&self.masker), Some(personal.secrets.clone()))
    }

    /// Connects in the background, unless that has begun. It needs a tokio runtime.
    pub fn start(self: &Arc<Self>) {
        self.started.call_once(|| drop(tokio::spawn(Arc::clone(self).supervise())));
    }

    pub(super) fn begin_to_stop(&self) {
        self.stop.cancel();
    }

    /// Ends the session, and waits for the server's process to end.
    pub(super) async fn stop(&self) {
        self.begin_to_stop();
        if self.started.is_completed() {
            let _ = self.link.subscribe().wait_for(|link| matches!(link, Link::Stopped)).await;
        }
    }

    pub(super) fn is_up(&self) -> bool {
        matches!(*self.link.borrow(), Link::Up(_))
    }

    pub fn tools(&self) -> watch::Receiver<Tools> {
        self.tools.subscribe()
    }

    /// The connection, once any attempt that is under way has ended. The error names the server.
    pub(super) async fn peer(self: &Arc<Self>, deadline: Instant) -> Result<Peer<RoleClient>, String> {
        self.start();
        self.reconnect_if(|link| match link {
            Link::Down { since, .. } => since.elapsed() > EAGER_RETRY,
            Link::Up(peer) => peer.is_transport_closed(),
            _ => false,
        });
        let mut link = self.link.subscribe();
        let settled = timeout_at(deadline, link.wait_for(|link| !matches!(link, Link::Connecting))).await;
        let reason = match settled.ok().and_then(Result::ok).as_deref() {
            Some(Link::Up(peer)) => return Ok(peer.clone()),
            Some(Link::Down { reason, .. }) => reason.clone(),
            _ => "it is still starting".to_owned(),
        };
        Err(format!("the source `{}` is not available: {reason}", self.name))
    }

    /// Takes note of a call that got no answer, and says what happened.
    pub(super) async fn report(&self, error: &ServiceError) -> String {
        if let ServiceError::ResponseTooLarge { .. } = error {
            return format!(
                "the reply is larger than {} MB (--max-reply-mb): ask for less",
                self.max_reply_bytes >> 20
            );
        }
        // A child's end is noticed by itself, and one failed request says nothing against an HTTP session.
        self.reconnect_if(|link| matches!(link, Link::Up(peer) if peer.is_transport_closed()));
        self.mask(&format!("the connection to the source `{}` failed: {}", self.name, client::cause(error))).await
    }

    async fn mask(&self, message: &str) -> String {
        self.masker.mask_message(message, &self.personal).await
    }

    fn reconnect_if(&self, is_needed: impl FnOnce(&Link) -> bool) {
        if self.link.send_if_modified(|link| is_needed(link).then(|| *link = Link::Connecting).is_some()) {
            self.reconnect.notify_waiters();
        }
    }

    async fn supervise(self: Arc<Self>) {
        let (mut delay, mut last_reason) = (BACKOFF.0, String::new());
        while !self.stop.is_cancelled() {
            let began = Instant::now();
            match self.connect().await {
                None => break,
                // A server that was working is started again at once, and calls wait for it.
                Some(Ok((connection, listener))) => {
                    let reason = self.attend(connection, &listener).await;
                    self.warn(&format!("was lost, and is started again: {reason}")).await;
                    last_reason.clear();
                    delay = if began.elapsed() > BACKOFF.1 { BACKOFF.0 } else { (delay * 2).min(EAGER_RETRY) };
                }
                Some(Err(reason)) => {
                    let reason = self.mask(&reason).await;
                    if std::mem::replace(&mut last_reason, reason.clone()) != reason {
                        self.warn(&format!("is not available: {reason}")).await;
                    }
                    // Tools that were listed once stay listed, and their calls fail with the reason.
                    let unknown = |tools: &mut Tools| !matches!(tools, Some(Ok(_)));
                    self.tools.send_if_modified(|tools| unknown(tools) && replace(tools, Some(Err(reason.clone()))));
                    self.link.send_replace(Link::Down { reason, since: Instant::now() });
                    // A caller's token may be wrong, and trying it again and again could lock their account.
                    delay = if self.is_shared { (delay * 2).min(BACKOFF.1) } else { Duration::from_hours(24) };
                }
            }
            let _ = self.stop.run_until_cancelled(timeout(delay, self.reconnect.notified())).await;
        }
        self.link.send_replace(Link::Stopped);
    }

    /// Connects and reads the tools. Gives nothing if it is stopped meanwhile.
    async fn connect(&self) -> Option<Result<(Connection, Listener), String>> {
        let attempt = async {
            let listener = Listener::default();
            let connection = Connection::open(&self.endpoint, &listener, self.max_reply_bytes).await?;
            if let Err(reason) = self.refresh(connection.service.peer()).await {
                return Err(connection.close().await.filter(|_| reason.contains("closed")).unwrap_or(reason));
            }
            Ok((connection, listener))
        };
        let outcome = self.stop.run_until_cancelled(timeout(START_TIMEOUT, Box::pin(attempt))).await?;
        Some(outcome.unwrap_or_else(|_| Err(format!("it did not answer within {} s", START_TIMEOUT.as_secs()))))
    }

    /// Serves calls on a connection until it is lost or stopped, and says why it ended.
    async fn attend(&self, mut connection: Connection, listener: &Listener) -> String {
        let (peer, lost) = (connection.service.peer().clone(), self.reconnect.notified());
        self.link.send_replace(Link::Up(peer.clone()));
        let exit = async {
            match &mut connection.child {
                Some(child) => child.ended().await,
                None => std::future::pending().await,
            }
        };
        let reason = tokio::select! {
            reason = self.follow_tools(&peer, listener) => Some(reason),
            () = exit => None,
            () = lost => None,
            () = self.stop.cancelled() => None,
        };
        self.link.send_replace(Link::Connecting);
        let ending = connection.close().await;
        reason.or(ending).unwrap_or_else(|| "the connection closed".to_owned())
    }

    /// Reads the list again whenever it may have changed. Ends, with the reason, when the server cannot be reached.
    async fn follow_tools(&self, peer: &Peer<RoleClient>, listener: &Listener) -> String {
        // In the stateless protocol, notifications come only to those who subscribe.
        let subscribe = async {
            let is_stateless = peer.peer_info().is_some_and(|info| info.protocol_version.as_str() >= "2026-07-28");
            let filter = SubscriptionFilter::builder().tools_list_changed().build();
            if is_stateless && let Ok(mut subscription) = peer.listen(filter).await {
                while let Ok(Some(_)) = subscription.next().await {
                    listener.0.notify_one();
                }
            }
            std::future::pending().await
        };
        let refresh = async {
            loop {
                let _ = timeout(LIST_PERIOD, listener.0.notified()).await;
                // A server that is busy with a long call is not lost, so only an error counts.
                if let Ok(Err(reason)) = timeout(START_TIMEOUT, self.refresh(peer)).await {
                    return reason;
                }
                sleep(BACKOFF.0).await;
            }
        };
        tokio::select! { reason = refresh => reason, never = subscribe => never }
    }

    async fn refresh(&self, peer: &Peer<RoleClient>) -> Result<(), String> {
        // A description or a default may quote the server's own settings.
        let listed = Body::Json(to_json(&client::fetch_tools(peer).await?));
        let (Body::Json(json) | Body::Text(json)) =
            self.masker.mask_body(listed, true, &self.personal).await.map_err(|it| it.message)?
        else {
            unreachable!("masking gives text for text")
        };
        let listed = Some(serde_json::from_str(&json).map_err(|cause| format!("its list cannot be read: {cause}")));
        self.tools.send_if_modified(|tools| replace(tools, listed));
        Ok(())
    }

    async fn warn(&self, what: &str) {
        if !self.stop.is_cancelled() {
            let message = self.mask(what).await;
            let whose = if self.is_shared { "" } else { "one caller's session with " };
            tracing::warn!("{whose}the source `{}` {message}", self.name);
        }
    }
}

/// The tools of a server that is connected to only for this, or why it gave none. It must not be called from async code.
pub fn list_tools(endpoint: &Endpoint) -> Result<Vec<Value>, String> {
    let options = Options { max_reply_bytes: MAX_LIST_BYTES, ..Options::default() };
    let sessions = Sessions::new("", endpoint.clone(), &options);
    let upstream = &sessions.shared;
    crate::base::http::block_on(async {
        upstream.start();
        let listed = upstream.tools().wait_for(Option::is_some).await.ok().and_then(|tools| tools.clone());
        upstream.stop().await;
        listed.expect("the upstream holds the sender").map(|tools| tools.to_vec())
    })
}

/// Sets `tools`, and says whether that changed them.
fn replace(tools: &mut Tools, new: Tools) -> bool {
    std::mem::replace(tools, new) != *tools
}

//! The sessions with one MCP server. A session holds state, so callers with different identities never share one.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Weak};

use tokio::time::{Duration, Instant, sleep};

use super::upstream::Upstream;
use super::{Endpoint, secrets};
use crate::base::assignment::Assignment;
use crate::base::registry::Registry;
use crate::base::sync::lock;
use crate::gateway::backend::http::Runtime;
use crate::gateway::personal::Personal;
use crate::gateway::{Identity, Options};

/// A caller's session ends after this long without a call.
const IDLE_TIMEOUT: Duration = Duration::from_mins(15);
/// Past this many, the session that has been idle for longest ends. On stdio, each is a process.
const MAX_SESSIONS: usize = 128;
/// The same for one caller, who gets a new session with each new token for the server.
const MAX_PER_CALLER: usize = 4;

/// Dropping it ends them all.
pub struct Sessions {
    /// Lists the server's tools, and serves callers who have no identity. It is sent no caller's headers.
    pub shared: Arc<Upstream>,
    of_callers: Mutex<HashMap<Key, Session>>,
}

/// A caller who sends another token is someone else to the server, so the headers are part of the key.
type Key = (Arc<str>, Personal);

struct Session {
    upstream: Arc<Upstream>,
    /// Each call that is under way holds a clone.
    users: Arc<()>,
    last_used: Instant,
}

impl Sessions {
    /// A source keeps its sessions through a reload, unless the way to reach it changes.
    pub fn of(name: &str, endpoint: Endpoint, options: &Options) -> Arc<Self> {
        type Settings = (String, Endpoint, Vec<Assignment>, usize);
        static SOURCES: LazyLock<Registry<Settings, Sessions>> = LazyLock::new(Registry::default);
        let settings = (name.to_owned(), endpoint.clone(), options.bindings.clone(), options.max_reply_bytes);
        SOURCES.get(settings, || Self::new(name, endpoint, options))
    }

    pub(super) fn new(name: &str, mut endpoint: Endpoint, options: &Options) -> Self {
        if let Endpoint::Http { headers, .. } = &mut endpoint {
            headers.retain(|given| !given.is_personal());
        }
        let masker =
            Runtime::for_masking(&[secrets::candidates(&endpoint), options.bindings.clone()].concat(), options);
        let shared = Upstream::new(name, endpoint, options.max_reply_bytes, Arc::new(masker), None);
        Self { shared, of_callers: Mutex::default() }
    }

    /// The caller's session, and a guard that keeps it from ending as idle. The error says why there is none.
    pub fn of_caller(
        self: &Arc<Self>,
        identity: &Identity,
        personal: &Personal,
    ) -> Result<(Arc<Upstream>, Arc<()>), String> {
        let Some(caller) = &identity.key else { return Ok((Arc::clone(&self.shared), Arc::default())) };
        let (key, mut sessions) = ((Arc::clone(caller), personal.clone()), self.of_callers());
        if !sessions.contains_key(&key) {
            make_room(&mut sessions, MAX_PER_CALLER, |(owner, _)| owner == caller)?;
            make_room(&mut sessions, MAX_SESSIONS, |_| true)?;
        }
        let session = sessions.entry(key.clone()).or_insert_with(|| {
            tokio::spawn(Self::end_when_idle(Arc::downgrade(self), key));
            Session { upstream: self.shared.for_caller(personal), users: Arc::default(), last_used: Instant::now() }
        });
        session.last_used = Instant::now();
        Ok((Arc::clone(&session.upstream), Arc::clone(&session.users)))
    }

    /// Connects, unless this is `old` or that has no connection either. The error says why it cannot.
    pub async fn check_against(&self, old: &Self, deadline: Instant) -> Result<(), String> {
        if self.shared.name != old.shared.name || std::ptr::eq(self, old) || !old.shared.is_up() {
            return Ok(());
        }
        self.shared.peer(deadline).await.map(drop)
    }

    /// Ends the sessions, and waits for their processes to end.
    pub async fn stop(&self) {
        let mut upstreams: Vec<_> = self.of_callers().values().map(|session| Arc::clone(&session.upstream)).collect();
        upstreams.push(Arc::clone(&self.shared));
        futures_util::future::join_all(upstreams.iter().map(|upstream| upstream.stop())).await;
    }

    async fn end_when_idle(this: Weak<Self>, key: Key) -> Option<()> {
        loop {
            sleep(IDLE_TIMEOUT / 10).await;
            let this = this.upgrade()?;
            let mut sessions = this.of_callers();
            let session = sessions.get(&key)?;
            if session.is_idle() && session.last_used.elapsed() > IDLE_TIMEOUT {
                return sessions.remove(&key).map(drop);
            }
        }
    }

    fn of_callers(&self) -> MutexGuard<'_, HashMap<Key, Session>> {
        lock(&self.of_callers)
    }
}

/// If there are `limit` sessions that `count`, ends the one that has been idle for longest.
fn make_room(sessions: &mut HashMap<Key, Session>, limit: usize, counts: impl Fn(&Key) -> bool) -> Result<(), String> {
    let counted = || sessions.iter().filter(|(key, _)| counts(key));
    if counted().count() >= limit {
        let oldest = counted().filter(|(_, session)| session.is_idle()).min_by_key(|(_, session)| session.last_used);
        sessions.remove(&oldest.ok_or_else(|| format!("{limit} sessions with its source are in use"))?.0.clone());
    }
    Ok(())
}

impl Session {
    fn is_idle(&self) -> bool {
        Arc::strong_count(&self.users) == 1
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.upstream.begin_to_stop();
    }
}

impl Drop for Sessions {
    fn drop(&mut self) {
        self.shared.begin_to_stop();
    }
}

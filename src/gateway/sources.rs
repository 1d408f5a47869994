//! The sources behind a server. They start, fail and change on their own, and each change gives a new [`Gateway`].

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tokio::time::{Duration, Instant, sleep, timeout_at};
use tokio_util::sync::CancellationToken;

use super::{Gateway, Sessions};
use crate::base::error::{Problem, Result};
use crate::base::sync::lock;

/// How long after the start a list or a search waits for sources that are still starting.
const LIST_PATIENCE: Duration = Duration::from_secs(5);
/// How long after the start a call waits for its own source.
const CALL_PATIENCE: Duration = Duration::from_secs(30);
/// The wait before fetching a document again starts at the first and doubles up to the second.
const BACKOFF: (Duration, Duration) = (Duration::from_secs(1), Duration::from_mins(1));

pub type OpenTools = Arc<dyn Fn(&[Value]) -> Result<Gateway> + Send + Sync>;

/// Gives the problems that show only once every source has started or failed.
pub type LateWarnings = dyn Fn() -> Vec<Problem> + Send + Sync;

pub enum Source {
    Ready(Gateway),
    /// It cannot be used, for this reason.
    Unavailable(String),
    /// Its description must be fetched, which this function does. It is tried until it works.
    Fetched(Arc<dyn Fn() -> Result<Gateway> + Send + Sync>),
    /// `open` makes a gateway from each list of tools that the server gives. `saved` serves until the first.
    Mcp {
        sessions: Arc<Sessions>,
        open: OpenTools,
        saved: Option<Gateway>,
    },
}

/// A source's gateway, or why it has none. There is neither while it is starting.
pub(super) type State = Option<Result<Gateway, String>>;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Sources(Arc<Shared>);

struct Shared {
    /// The sources that [`Sources::start`] has yet to start.
    waiting: Mutex<Vec<(String, Source)>>,
    sessions: Vec<Arc<Sessions>>,
    /// Ends the tasks that fetch and follow the sources.
    retired: CancellationToken,
    late_warnings: Box<LateWarnings>,
    states: watch::Sender<BTreeMap<String, State>>,
    joined: watch::Sender<Joined>,
    created: Instant,
}

struct Joined {
    gateway: Gateway,
    starting: Vec<String>,
}

impl Sources {
    /// One API, whose names stay as they are.
    pub fn single(gateway: Gateway) -> Self {
        Self::new(Vec::new(), BTreeMap::new(), Joined { gateway, starting: Vec::new() }, Box::new(Vec::new))
    }

    pub fn several(sources: Vec<(String, Source)>, late_warnings: Box<LateWarnings>) -> Self {
        let state = |source: &Source| match source {
            Source::Ready(gateway) | Source::Mcp { saved: Some(gateway), .. } => Some(Ok(gateway.clone())),
            Source::Unavailable(reason) => Some(Err(reason.clone())),
            Source::Fetched(_) | Source::Mcp { .. } => None,
        };
        let states = sources.iter().map(|(name, source)| (name.clone(), state(source))).collect();
        let joined = join(&states);
        Self::new(sources, states, joined, late_warnings)
    }

    fn new(
        sources: Vec<(String, Source)>,
        states: BTreeMap<String, State>,
        joined: Joined,
        late_warnings: Box<LateWarnings>,
    ) -> Self {
        let sessions = |(_, source): &(_, _)| {
            if let Source::Mcp { sessions, .. } = source { Some(Arc::clone(sessions)) } else { None }
        };
        Self(Arc::new(Shared {
            sessions: sources.iter().filter_map(sessions).collect(),
            retired: CancellationToken::new(),
            late_warnings,
            waiting: Mutex::new(sources),
            states: watch::Sender::new(states),
            joined: watch::Sender::new(joined),
            created: Instant::now(),
        }))
    }

    /// Starts every source in the background, and logs what each serves. It needs a tokio runtime.
    pub fn start(&self) {
        let sources = std::mem::take(&mut *lock(&self.0.waiting));
        if !sources.is_empty() {
            self.spawn(self.clone().keep_joined(self.0.states.subscribe()));
            let sources = self.clone();
            self.spawn(async move {
                sources.wait(CALL_PATIENCE, |_| true).await;
                for warning in (sources.0.late_warnings)() {
                    tracing::warn!("{}", warning.brief());
                }
            });
        }
        for (name, source) in sources {
            match source {
                Source::Ready(gateway) => announce(&name, &gateway),
                Source::Unavailable(reason) => tracing::warn!("the source `{name}` is not available: {reason}"),
                Source::Fetched(fetch) => self.spawn(self.clone().fetch(name, fetch)),
                Source::Mcp { sessions, open, .. } => self.spawn(self.clone().follow(name, sessions, open)),
            }
        }
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.0.retired.clone().run_until_cancelled_owned(task));
    }

    /// Stops following the sources. An MCP server that nothing else uses ends when its last call has.
    pub fn retire(&self) {
        self.0.retired.cancel();
    }

    /// Ends the sessions with MCP servers, and their processes.
    pub async fn stop(&self) {
        futures_util::future::join_all(self.0.sessions.iter().map(|sessions| sessions.stop())).await;
    }

    /// Waits for all sources to start. Fails if one does not, although it works in `old`.
    pub async fn check_against(&self, old: &Self) -> Result<()> {
        self.wait(CALL_PATIENCE, |_| true).await;
        for sessions in &self.0.sessions {
            for earlier in &old.0.sessions {
                sessions.check_against(earlier, self.0.created + CALL_PATIENCE).await.map_err(Problem::new)?;
            }
        }
        let (before, now) = (old.gateway(), self.gateway());
        let has_worked = |name: &str| matches!(before.api().sources.get(name), Some(None));
        now.api().unavailable(has_worked).next().map_or(Ok(()), |notice| Err(Problem::new(notice).into()))
    }

    /// Whether the operations can change while the server runs.
    pub fn may_change(&self) -> bool {
        !self.0.states.borrow().is_empty()
    }

    /// The sources as they are now.
    pub fn gateway(&self) -> Gateway {
        self.0.joined.borrow().gateway.clone()
    }

    /// Resolves when [`Self::gateway`] is no longer `known`.
    pub async fn changed_from(&self, known: &Gateway) {
        let _ = self.0.joined.subscribe().wait_for(|joined| !joined.gateway.is(known)).await;
    }

    /// Gives all sources a few seconds to start.
    pub async fn wait_for_all(&self) {
        self.wait(LIST_PATIENCE, |_| true).await;
    }

    /// Waits for the sources that a script uses, and for no others.
    pub async fn wait_for_script(&self, code: &str) {
        // With `const { git } = api` or `api["git"]`, the name alone is all that shows.
        let is_indirect = code.contains("} = api") || code.contains("api[");
        let is_used = |name: &str| {
            code.match_indices(name).any(|(at, _)| {
                let goes_on = code[at + name.len()..].starts_with(|next: char| next.is_alphanumeric() || next == '_');
                !goes_on && (is_indirect || code[..at].ends_with("api."))
            })
        };
        self.wait(CALL_PATIENCE, is_used).await;
    }

    /// Waits for the source that a tool which is not known yet may belong to.
    pub async fn wait_for_tool(&self, tool: &str) {
        self.wait(CALL_PATIENCE, |name| tool.starts_with(&format!("{}_", name.to_lowercase()))).await;
    }

    async fn wait(&self, patience: Duration, is_needed: impl Fn(&str) -> bool) {
        let mut joined = self.0.joined.subscribe();
        let ready = joined.wait_for(|joined| !joined.starting.iter().any(|name| is_needed(name)));
        let _ = timeout_at(self.0.created + patience, ready).await;
    }

    /// Joins the sources again after each change. Changes that come meanwhile are taken together.
    async fn keep_joined(self, mut states: watch::Receiver<BTreeMap<String, State>>) {
        while states.changed().await.is_ok() {
            let states = states.borrow_and_update().clone();
            let Ok(joined) = spawn_blocking(move || join(&states)).await else { return };
            self.0.joined.send_replace(joined);
        }
    }

    async fn fetch(self, name: String, fetch: Arc<dyn Fn() -> Result<Gateway> + Send + Sync>) {
        let mut delay = BACKOFF.0;
        loop {
            let fetch = Arc::clone(&fetch);
            let Ok(outcome) = spawn_blocking(move || fetch()).await else { return };
            if self.update(&name, &outcome) {
                return;
            }
            sleep(delay).await;
            delay = (delay * 2).min(BACKOFF.1);
        }
    }

    async fn follow(self, name: String, sessions: Arc<Sessions>, open: OpenTools) {
        let mut tools = sessions.shared.tools();
        // After a reload, the server may have listed its tools already.
        tools.mark_changed();
        sessions.shared.start();
        while tools.changed().await.is_ok() {
            let listed = tools.borrow_and_update().clone();
            match listed {
                Some(Ok(listed)) => {
                    let open = Arc::clone(&open);
                    let Ok(outcome) = spawn_blocking(move || open(&listed)).await else { return };
                    self.update(&name, &outcome);
                }
                // The upstream has logged the reason.
                Some(Err(reason)) => drop(self.fail(&name, reason)),
                None => {}
            }
        }
    }

    /// Records an attempt to open a source, and says whether it worked.
    fn update(&self, name: &str, outcome: &Result<Gateway>) -> bool {
        match outcome {
            Ok(gateway) => {
                announce(name, gateway);
                self.0.states.send_modify(|states| drop(states.insert(name.to_owned(), Some(Ok(gateway.clone())))));
            }
            Err(error) if self.fail(name, error.brief()) => {
                tracing::warn!("the source `{name}` is not available: {}", error.brief());
            }
            Err(_) => {}
        }
        outcome.is_ok()
    }

    /// Records why a source has no operations, unless it has some already. Says whether that is news.
    fn fail(&self, name: &str, reason: String) -> bool {
        self.0.states.send_if_modified(|states| match states.get(name) {
            Some(Some(Ok(_))) => false,
            Some(Some(Err(known))) if *known == reason => false,
            _ => states.insert(name.to_owned(), Some(Err(reason))).is_some(),
        })
    }
}

fn join(states: &BTreeMap<String, State>) -> Joined {
    let starting = states.iter().filter(|(_, state)| state.is_none()).map(|(name, _)| name.clone());
    Joined { gateway: Gateway::join(states), starting: starting.collect() }
}

fn announce(name: &str, gateway: &Gateway) {
    for warning in gateway.warnings() {
        tracing::warn!("{name}: {}", warning.brief());
    }
    tracing::info!("{}", gateway.summary().join("; "));
}

//! Who is calling, and what goes along with each of their calls.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use super::budget::Budget;
use super::{Approvals, Audit};
use crate::access::Claims;
use crate::access::secrets::Passed;
use crate::base::queue::Subject;
use crate::base::sync::lock;
use crate::base::trace::Span;

/// The replies of one caller may hold this much memory, besides the one that is let past it.
const REPLY_BYTES: usize = 8 << 20;

/// A client, as far as the server can tell it from others.
#[derive(Clone, Default)]
pub struct Identity {
    /// What keeps it apart from other callers. All who have none count as one.
    pub key: Subject,
    /// Those of its token, if it has signed in.
    pub claims: Arc<Claims>,
    /// The headers of its request that `request:` refers to.
    pub headers: BTreeMap<String, String>,
}

impl Identity {
    /// The `sub` of a caller who has signed in.
    pub fn name(&self) -> Option<&str> {
        self.claims.get("sub")?.as_str()
    }
}

/// The context of one script or one classic call, which is passed along with each request that it makes.
#[derive(Clone)]
pub struct Caller(Arc<Context>);

#[derive(Default)]
pub struct Context {
    pub identity: Identity,
    pub audit: Option<Arc<Audit>>,
    pub span: Span,
    pub approvals: Approvals,
    /// Writes are answered by a mock, and never sent.
    pub is_dry_run: bool,
    /// For a script, the id that ties its calls to it in the audit.
    pub run: Option<String>,
    pub state: State,
}

/// What the gateway keeps for a caller.
pub struct State {
    pub(super) budget: Budget,
    secrets: Mutex<Passed>,
    pub(super) writes_sent: AtomicUsize,
}

impl Context {
    /// An id for [`Self::run`].
    pub fn new_run() -> String {
        uuid::Uuid::new_v4().simple().to_string()
    }
}

impl Default for State {
    fn default() -> Self {
        Self { budget: Budget::new(REPLY_BYTES), secrets: Mutex::default(), writes_sent: AtomicUsize::new(0) }
    }
}

impl Default for Caller {
    fn default() -> Self {
        Self::new(Context::default())
    }
}

impl std::ops::Deref for Caller {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.0
    }
}

impl Caller {
    pub fn new(context: Context) -> Self {
        Self(Arc::new(context))
    }

    /// Short for the identity's [`Identity::key`].
    pub fn subject(&self) -> &Subject {
        &self.identity.key
    }

    /// The values that it has passed as secret arguments so far.
    pub fn secrets(&self) -> MutexGuard<'_, Passed> {
        lock(&self.state.secrets)
    }

    /// How many of its writes have gone out so far.
    pub fn writes_sent(&self) -> usize {
        self.state.writes_sent.load(Ordering::Relaxed)
    }
}

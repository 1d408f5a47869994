//! Who is calling.

use std::sync::Arc;

use super::budget::Budget;

/// The replies of one caller may hold this much memory, besides the one that is let past it.
const REPLY_BYTES: usize = 8 << 20;

/// The context of one script or one classic call, which is passed along with each request that it makes.
#[derive(Clone)]
pub struct Caller {
    pub(super) budget: Budget,
    subject: Option<Arc<str>>,
}

impl Default for Caller {
    fn default() -> Self {
        Self { budget: Budget::new(REPLY_BYTES), subject: None }
    }
}

impl Caller {
    /// The signed-in caller's `sub`. Without sign-in there is none, and all requests count as one caller's.
    #[allow(dead_code)]
    pub fn subject(&self) -> Option<&Arc<str>> {
        self.subject.as_ref()
    }
}

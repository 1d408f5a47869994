//! Bounds the memory that replies hold, for each caller and for the whole process.
//!
//! Memory is claimed as its chunks arrive. Replies that each held a
//! part of a budget could wait for each other for ever, so one at a time is let past it.

use std::sync::{Arc, LazyLock};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Caller;

/// A reply up to this size never waits. The number of calls is limited, which bounds these too.
const FREE_BYTES: usize = 64 << 10;

static PROCESS: LazyLock<Budget> = LazyLock::new(|| Budget::new(128 << 20));

#[derive(Clone)]
pub struct Budget {
    bytes: Arc<Semaphore>,
    /// Its one permit lets a reply past the budget.
    overflow: Arc<Semaphore>,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self { bytes: Arc::new(Semaphore::new(bytes)), overflow: Arc::new(Semaphore::new(1)) }
    }
}

/// The memory that one reply holds. Dropping it lets waiting replies go on.
#[derive(Default)]
pub struct Lease {
    size: usize,
    of_caller: Claim,
    of_process: Claim,
}

impl Lease {
    /// Waits until the reply may hold `bytes` more.
    pub(super) async fn grow(&mut self, caller: &Caller, bytes: usize) {
        self.size += bytes;
        // The reply that is past the process's budget waits for nothing, since all others may be waiting for it.
        if self.is_held() && self.of_process.overflow.is_none() {
            self.of_caller.grow(&caller.state.budget, bytes).await;
            self.of_process.grow(&PROCESS, bytes).await;
        }
    }

    /// Whether other replies may have to wait for this one.
    pub fn is_held(&self) -> bool {
        self.size > FREE_BYTES
    }
}

#[derive(Default)]
struct Claim {
    bytes: Vec<OwnedSemaphorePermit>,
    overflow: Option<OwnedSemaphorePermit>,
}

impl Claim {
    async fn grow(&mut self, budget: &Budget, bytes: usize) {
        if self.overflow.is_some() {
            return;
        }
        let count = u32::try_from(bytes).unwrap_or(u32::MAX);
        tokio::select! {
            biased;
            Ok(permit) = Arc::clone(&budget.bytes).acquire_many_owned(count) => self.bytes.push(permit),
            Ok(permit) = Arc::clone(&budget.overflow).acquire_owned() => self.overflow = Some(permit),
        }
    }
}

//! Limits how many scripts are checked or run at once, and how long the others wait.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};

use super::answer::{Kind, ScriptError};

pub struct Queue {
    slots: Semaphore,
    timeout: Duration,
}

impl Queue {
    pub fn new(slots: usize, timeout: Duration) -> Self {
        Self { slots: Semaphore::new(slots), timeout }
    }

    /// Waits for a free slot, first come first served. `awaited` names the slot in the error.
    pub async fn enter(&self, awaited: &str) -> Result<SemaphorePermit<'_>, ScriptError> {
        let Ok(Ok(slot)) = tokio::time::timeout(self.timeout, self.slots.acquire()).await else {
            let message = format!(
                "The server is busy: the script waited {:?} for {awaited} (--queue-timeout). Nothing was run. \
                 Try again shortly.",
                self.timeout
            );
            return Err(ScriptError::new(Kind::Limit, message));
        };
        Ok(slot)
    }
}

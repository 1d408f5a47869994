//! Stops an engine's code from another thread, or at a deadline.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use deno_core::v8;

use super::Error;

/// Stops an engine from any thread. A stopped engine stays stopped: each later call gives the same error.
#[derive(Debug, Clone)]
pub struct Stopper {
    isolate: v8::IsolateHandle,
    reason: Arc<OnceLock<Error>>,
}

impl Stopper {
    pub(super) fn new(isolate: v8::IsolateHandle) -> Self {
        Self { isolate, reason: Arc::default() }
    }

    pub fn stop(&self) {
        self.stop_for(Error::Stopped);
    }

    /// Why the engine was stopped, if it was.
    pub fn reason(&self) -> Option<Error> {
        self.reason.get().cloned()
    }

    pub(super) fn stop_for(&self, reason: Error) {
        self.reason.get_or_init(|| reason);
        self.isolate.terminate_execution();
    }

    pub(super) fn with_deadline<T>(&self, limit: Duration, work: impl FnOnce() -> T) -> T {
        thread::scope(|threads| {
            let (_working, done) = mpsc::channel::<()>();
            threads.spawn(move || {
                if done.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                    self.stop_for(Error::TimedOut);
                }
            });
            work()
        })
    }
}

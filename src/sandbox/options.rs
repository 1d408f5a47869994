//! What an operator can set about scripts.

use std::time::Duration;

use serde::{Serialize, Serializer};

#[derive(Debug, Clone)]
pub struct Options {
    pub limits: Limits,
    pub check_timeout: Duration,
    /// How many scripts may run at once.
    pub max_scripts: usize,
}

/// What one script may use.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// Waiting for calls counts.
    #[serde(rename = "seconds", serialize_with = "in_seconds")]
    pub time: Duration,
    /// Typed arrays count.
    pub memory_mb: usize,
    /// Each page of a list is one.
    pub calls: usize,
    /// For the result and the logs together.
    pub tokens: usize,
}

impl Limits {
    pub(super) fn memory_bytes(&self) -> usize {
        self.memory_mb << 20
    }
}

fn in_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    time.as_secs_f64().serialize(serializer)
}

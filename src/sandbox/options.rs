//! The sandbox's options and limits.

use std::time::Duration;

use serde::{Serialize, Serializer};

#[derive(Debug, Clone)]
pub struct Options {
    pub limits: Limits,
    pub check_timeout: Duration,
    /// How many scripts may run at once.
    pub max_scripts: usize,
    /// How long a script may wait for a type checker, and then for its turn to run.
    pub queue_timeout: Duration,
    /// Whether images and other media in a result are taken out of it, for a model to see.
    pub attaches_media: bool,
}

/// What one script may use.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The time for the whole script, including its waits for calls.
    #[serde(rename = "seconds", serialize_with = "in_seconds")]
    pub time: Duration,
    /// The heap and typed arrays together.
    pub memory_mb: usize,
    /// The number of API calls. Each page of a list is one call.
    pub calls: usize,
    /// The size of the result and the logs together.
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

//! The sandbox's options.

use std::time::Duration;

pub use crate::agent::limits::Limits;

#[derive(Debug, Clone)]
pub struct Options {
    pub limits: Limits,
    pub check_timeout: Duration,
    /// How many scripts may be under way at once, whether they compute or wait.
    pub max_scripts: usize,
    /// How much memory those may hold together.
    pub total_memory_mb: usize,
    /// How long a script may wait for a type checker, and then for its turn to run.
    pub queue_timeout: Duration,
    /// Whether images and other media in a result are taken out of it, for a model to see.
    pub attaches_media: bool,
}

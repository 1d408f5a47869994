//! The sandbox's options.

use std::time::Duration;

pub use crate::agent::limits::Limits;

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

//! The code that runs in a worker process: `twinspec worker`, which only the sandbox starts.

mod checker;
mod link;
mod runner;

use crate::base::error::{Context, Result};
use crate::base::platform;
use crate::js::Error;

pub enum Role {
    /// Type-checks scripts.
    Check { client: String },
    /// Runs scripts.
    Run { memory_bytes: usize },
}

/// Serves the host until it closes the link.
pub fn work(role: &Role) -> Result<()> {
    platform::prepare_worker();
    let outcome: Result<(), Error> = match role {
        Role::Check { client } => checker::work(client),
        Role::Run { memory_bytes } => runner::work(*memory_bytes),
    };
    outcome.context(|| "the worker failed".to_owned())
}

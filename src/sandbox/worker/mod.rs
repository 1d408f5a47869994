//! The inside of a worker process: `twinspec worker`, which only the sandbox starts.

mod checker;
mod link;
mod runner;
mod web;

use crate::engine::Fault;
use crate::error::{Context, Result};
use crate::platform;

#[derive(clap::Subcommand)]
pub enum Role {
    /// Check scripts
    Check { client: String },
    /// Run scripts
    Run { memory_bytes: usize },
}

/// Serves the host until that hangs up.
pub fn work(role: &Role) -> Result<()> {
    platform::detach();
    let outcome: Result<(), Fault> = match role {
        Role::Check { client } => checker::work(client),
        Role::Run { memory_bytes } => runner::work(*memory_bytes),
    };
    outcome.context(|| "the worker failed".to_owned())
}

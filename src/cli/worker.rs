//! `twinspec worker`, which only the sandbox starts.

use std::process::ExitCode;

use crate::base::error::Result;
use crate::sandbox::worker::{self, Role};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Check scripts
    Check { client: String },
    /// Run scripts
    Run { memory_bytes: usize },
}

pub fn run(args: Args) -> Result<ExitCode> {
    worker::work(&match args {
        Args::Check { client } => Role::Check { client },
        Args::Run { memory_bytes } => Role::Run { memory_bytes },
    })?;
    Ok(ExitCode::SUCCESS)
}

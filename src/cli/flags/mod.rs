//! Groups of flags that several commands share, and the plain options that they become.

mod apis;
mod callers;
mod calls;
mod document;
mod scripts;
mod tables;

use std::path::PathBuf;
use std::time::Duration;

pub use apis::{ApiFlags, SourceFlags};
pub use callers::{CallerFlags, grants};
pub use calls::GatewayFlags;
pub use document::DocumentFlags;
pub use scripts::ScriptFlags;
pub use tables::{read_again, with_serve_table};

#[derive(clap::Args)]
#[group(skip)]
pub struct AuditFlag {
    /// Append a line of JSON to this file for every call, refusal, approval and script
    #[arg(long, value_name = "FILE")]
    pub audit: Option<PathBuf>,
}

/// Reads a flag's number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to a day's")
}

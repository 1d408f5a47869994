//! Groups of flags that several commands share, and the plain options that they become.

mod apis;
mod calls;
mod document;
mod scripts;
mod tables;

use std::time::Duration;

pub use apis::{ApiFlags, SourceFlags};
pub use calls::GatewayFlags;
pub use document::DocumentFlags;
pub use scripts::ScriptFlags;
pub use tables::with_serve_table;

/// Reads a flag's number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to a day's")
}

//! Groups of flags that several commands share, and the plain options that they become.

mod calls;
mod document;
mod scripts;

use std::time::Duration;

pub use calls::{GatewayFlags, SourceFlags};
pub use document::DocumentFlags;
pub use scripts::ScriptFlags;

/// Reads a flag's number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to a day's")
}

//! Limits on verification's time and memory. Real files need a small fraction of each, even on a busy machine.

use std::time::Duration;

use crate::js::Limits;

pub const COMPILER: Limits = Limits { heap_bytes: 3 << 30, young_bytes: 48 << 20 };

pub const SDK: Limits = Limits { heap_bytes: 512 << 20, young_bytes: 24 << 20 };

/// The time allowed for the type check: 20 seconds, and 10 more for each megabyte.
pub fn compiling(declarations: &str) -> Duration {
    Duration::from_secs(20) + Duration::from_micros(10 * declarations.len() as u64)
}

/// The time allowed to load the SDK and call every stub: 20 seconds, and 5 more for each megabyte of tools.
pub fn running(manifest: &str) -> Duration {
    Duration::from_secs(20) + Duration::from_micros(5 * manifest.len() as u64)
}

/// The memory allowed in all: a gigabyte, and more as the files grow.
pub fn memory(declarations: &str, manifest: &str) -> usize {
    (1 << 30) + 200 * declarations.len() + 10 * manifest.len()
}

//! What verification may use. Real files need a small fraction of each, even on a busy machine.

use std::time::Duration;

use crate::engine::Limits;

pub const COMPILER: Limits = Limits { heap_bytes: 3 << 30, young_bytes: 48 << 20 };

pub const SDK: Limits = Limits { heap_bytes: 512 << 20, young_bytes: 0 };

/// Schemas are walked recursively.
pub const STACK_BYTES: usize = crate::cli::STACK_BYTES;

/// For the type check: 20 seconds, and 10 more for each megabyte.
pub fn compiling(declarations: &str) -> Duration {
    Duration::from_secs(20) + Duration::from_micros(10 * declarations.len() as u64)
}

/// For loading the SDK and calling every stub: 10 seconds, and 30 more for each megabyte.
pub fn running(sdk: &str) -> Duration {
    Duration::from_secs(10) + Duration::from_micros(30 * sdk.len() as u64)
}

//! What every layer may use: errors, escaping, files, threads, telemetry and the platform.

pub mod assignment;
pub mod error;
pub mod escape;
pub mod files;
pub mod http;
pub mod log;
pub mod metrics;
pub mod platform;
pub mod prose;
pub mod queue;
pub mod registry;
pub mod stdio;
pub mod sync;
pub mod threads;
pub mod trace;

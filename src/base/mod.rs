//! What every layer may use: errors, escaping, files, threads and the platform.

pub mod assignment;
pub mod error;
pub mod escape;
pub mod files;
pub mod http;
pub mod log;
pub mod platform;
pub mod prose;
pub mod threads;

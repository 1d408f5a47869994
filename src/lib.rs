//! One OpenAPI document in; a typed TypeScript SDK and an MCP tool manifest out, proven in V8 to agree.
//!
//! The library is `twinspec gen` for a build script.
//!
//! ```
//! # let folder = tempfile::tempdir()?;
//! # let dist = folder.path();
//! let output = twinspec::Generator::new("examples/library/openapi.yaml").include("books").generate()?;
//! for warning in output.warnings() {
//!     println!("cargo::warning={}", warning.message);
//! }
//! output.write(dist)?;
//! println!("cargo::rerun-if-changed=examples/library/openapi.yaml");
//! # assert!(std::fs::read_to_string(dist.join("mcp.json"))?.contains("books_list"));
//! # assert!(!output.file("index.d.ts").unwrap().contains("loans"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod access;
mod agent;
mod app;
mod base;
mod cli;
mod codegen;
mod gateway;
mod import;
mod js;
mod mock;
mod model;
mod probe;
mod release;
mod runtime;
mod sandbox;
mod server;
mod verify;

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

pub use app::{Generator, Output};
pub use base::error::{Error, ErrorKind, Place, Problem, Result};
// For the two binaries only.
#[doc(hidden)]
pub use cli::{generate_main, main};

//! One OpenAPI document in; a typed TypeScript SDK and an MCP tool manifest out, proven in V8 to agree.
//!
//! The library is `twinspec gen` for a build script. Its public API is what this page lists; the hidden modules
//! serve the binaries and tests, and change freely.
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

#[doc(hidden)]
pub mod agent;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod codegen;
#[doc(hidden)]
pub mod gateway;
#[doc(hidden)]
pub mod import;
#[doc(hidden)]
pub mod js;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod release;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod sandbox;
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod verify;

pub use app::{Generator, Output};
pub use base::error::{Error, ErrorKind, Place, Problem, Result};

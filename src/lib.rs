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
pub mod allocator;
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod assignment;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod code_mode;
#[doc(hidden)]
pub mod diff;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod emit;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod escape;
#[doc(hidden)]
pub mod files;
#[doc(hidden)]
pub mod folder;
#[doc(hidden)]
pub mod gateway;
#[doc(hidden)]
pub mod generate;
#[doc(hidden)]
pub mod http;
#[doc(hidden)]
pub mod lower;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod prose;
#[doc(hidden)]
pub mod publish;
#[doc(hidden)]
pub mod release;
#[doc(hidden)]
pub mod runtime;
#[doc(hidden)]
pub mod sandbox;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod select;
#[doc(hidden)]
pub mod serve;
#[doc(hidden)]
pub mod settings;
#[doc(hidden)]
pub mod spec;
#[doc(hidden)]
pub mod threads;
#[doc(hidden)]
pub mod tokens;
#[doc(hidden)]
pub mod verify;

mod generator;

pub use error::{Error, ErrorKind, Place, Problem, Result};
pub use generator::{Generator, Output};

//! MCP over stdio and HTTP, and the only module that knows `rmcp`.

mod client;

pub use client::list_tools;

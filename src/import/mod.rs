//! Imports an OpenAPI document into the model. `document` loads and parses the files, and `openapi` interprets them.

pub mod document;
pub mod openapi;
pub mod sources;
pub mod tools;

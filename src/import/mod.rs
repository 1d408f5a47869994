//! Documents into the model: `document` reads the text, and `openapi` says what it means.

pub mod document;
pub mod openapi;

//! What a model reads, and what that costs in tokens.

pub mod code_mode;
pub mod limits;
pub mod search;
pub mod tokens;

//! What tool definitions cost a model, and which protocol costs less.

mod advice;
mod count;

pub use advice::{Advice, CODE_MODE_TOOLS, definition, needs_code_mode};
pub use count::{TOKENIZER, count, count_each, estimate};

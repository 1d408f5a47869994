//! What tool definitions cost a model, and which protocol costs less.

#![expect(clippy::cast_precision_loss, reason = "counts of tokens are far below 2^52")]

mod advice;
mod bill;
mod chart;
mod count;
pub mod list;
mod report;

pub use advice::{Advice, CODE_MODE_TOOLS, definition, needs_code_mode};
pub use bill::{Bill, USUAL_SEARCHES, Usage};
pub use chart::chart;
pub use count::{TOKENIZER, count, count_each, estimate, load};

//! Which operations hand out a secret, and which arguments and fields ask for or hold one.

mod arguments;
mod names;
mod operations;
mod passed;
mod rules;
mod scan;
mod schemas;

pub use arguments::{SWITCHES, revealing_argument, revealing_defaults};
pub use names::{HOLDERS, may_name_a_secret};
pub use operations::{is_about_keys, why_secret};
pub use passed::{MASK, Passed};
pub use rules::Rules;

//! Which operations hand out a secret, and which arguments and fields ask for or hold one.

mod names;
mod operations;
mod schemas;

pub use operations::why_secret;

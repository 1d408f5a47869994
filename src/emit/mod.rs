//! The generated files, each from the lowered API alone.

pub mod sdk;

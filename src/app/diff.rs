//! `diff`: what changed between two releases.

use crate::base::error::Result;
use crate::release::diff::{self, Diff};
use crate::release::open_api;

/// Each side is a generated folder, a published URL or a bucket.
pub fn diff(old: &str, new: &str) -> Result<Diff> {
    Ok(diff::compare(&open_api(old)?, &open_api(new)?))
}

//! `operations`: what each operation counts as, and whether `serve` would offer it.

use super::serve::{ApiSource, load};
use crate::access::{Decision, Policy};
use crate::base::error::{Problem, Result};
use crate::model::Operation;

pub fn operations(
    source: &ApiSource,
    policy: &Policy,
    warn: impl Fn(&[Problem]),
) -> Result<Vec<(Operation, Decision)>> {
    let (api, ..) = load(source, warn)?;
    let decisions = policy.decide(&api)?;
    Ok(api.operations.into_iter().zip(decisions).collect())
}

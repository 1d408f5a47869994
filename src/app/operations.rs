//! `operations`: what each operation counts as, and whether `serve` would offer it.

use super::serve::{Apis, load};
use super::sources::{self, Described};
use crate::access::Decision;
use crate::base::error::{Problem, Result};
use crate::import::tools;
use crate::model::Operation;

pub fn operations(apis: Apis, warn: impl Fn(&[Problem])) -> Result<Vec<(Operation, Decision)>> {
    let mut judged = Vec::new();
    match apis {
        Apis::One(source, options) => {
            let (mut api, ..) = load(&source, warn)?;
            tools::count_as_reads(&mut api, &options.read);
            judged.push((options.policy.decide(&api)?, api));
        }
        Apis::Several(sources) => {
            for Described { source, api, .. } in sources::describe(sources, &warn)? {
                let (Ok(api), mut warnings) = (api, Vec::new()) else { continue };
                judged.push((source.policy(&api, &mut warnings).decide(&api)?, api));
                warn(&warnings);
            }
        }
    }
    Ok(judged.into_iter().flat_map(|(decisions, api)| api.operations.into_iter().zip(decisions)).collect())
}

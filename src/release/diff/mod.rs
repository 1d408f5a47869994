//! Finds what changed between two releases, from the point of view of their callers.

mod change;
mod limits;
mod operations;
mod package;
mod report;
mod schemas;
mod settings;
mod structures;
mod variants;
mod walk;

use serde::Serialize;

pub use change::{Change, Severity};
pub use report::sentence;

use crate::model::Api;

/// Every change, the breaking ones first.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Diff {
    pub breaking: bool,
    pub changes: Vec<Change>,
}

pub fn compare(old: &Api, new: &Api) -> Diff {
    let mut walk = walk::Walk::new(old, new);
    let mut changes = settings::compare(old, new);
    changes.extend(package::compare(old, new));
    changes.extend(operations::compare(old, new, &mut walk));
    changes.extend(walk.finish());

    // A type that is both sent and received is judged twice, and the more severe result is kept.
    changes.sort_by(|a, b| (a.identity(), a.severity).cmp(&(b.identity(), b.severity)));
    changes.dedup_by(|a, b| a.identity() == b.identity());
    changes.sort_by_key(|change| change.severity);
    Diff { breaking: changes.iter().any(|change| change.severity == Severity::Breaking), changes }
}

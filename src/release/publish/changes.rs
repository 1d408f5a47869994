//! What each entry of the ledger changed for callers, which the page lists.

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use crate::release::diff::{self, Diff, Severity};
use crate::release::store::Store;
use crate::release::{Opened, pinned_folder};

/// Every reader of the page downloads the ledger, so an entry lists no more changes than this.
const MAX_LISTED: usize = 100;
/// Comparing two releases downloads both, so one publish fills in no more entries than this.
const MAX_FILLED: usize = 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Changes {
    breaking: usize,
    warning: usize,
    compatible: usize,
    /// A sentence for each change, in the order of the counts above.
    listed: Vec<String>,
}

impl From<&Diff> for Changes {
    fn from(diff: &Diff) -> Self {
        let count = |severity| diff.changes.iter().filter(|change| change.severity == severity).count();
        Self {
            breaking: count(Severity::Breaking),
            warning: count(Severity::Warning),
            compatible: count(Severity::Compatible),
            listed: diff.changes.iter().take(MAX_LISTED).map(diff::sentence).collect(),
        }
    }
}

/// Works out the changes of the latest entries that were entered without them. If a pinned release cannot be read,
/// its entry stays as it is: that is no reason to stop a publish.
pub async fn fill_in(ledger: &mut Ledger, published: &Store) {
    let api_of = async |version: &str| Opened::at(published.join(&pinned_folder(version))).await?.api().await;
    let lacking = (1..ledger.history.len()).rev().filter(|&at| ledger.history[at].changes.is_none());
    for at in lacking.take(MAX_FILLED).collect::<Vec<_>>() {
        let (entry, earlier) = (&ledger.history[at], &ledger.history[..at]);
        // A rollback follows what its own stable URL served, and any other release follows the latest.
        let is_rollback = earlier.contains(entry);
        let Some(before) = earlier.iter().rfind(|other| !is_rollback || other.stable == entry.stable) else { continue };
        if let (Ok(old), Ok(new)) = (api_of(&before.version).await, api_of(&entry.version).await) {
            ledger.history[at].changes = Some(Changes::from(&diff::compare(&old, &new)));
        }
    }
}

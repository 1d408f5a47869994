//! `releases.json`: every move that a destination's stable URLs have made. Adding to it is the one
//! step that decides a publish. Everything else is either pinned beforehand or follows from it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::changes::Changes;
use crate::base::error::Result;
use crate::base::files;
use crate::release::store::{Revision, Store};
use crate::release::{self, FORMAT};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger {
    format: u32,
    about: String,
    /// Oldest first. A version that was rolled back to is here twice.
    pub history: Vec<Entry>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Entry {
    pub version: String,
    /// The number of the stable URL that it went to.
    pub stable: u32,
    /// The day of the move, in UTC: `2027-01-31`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The Subresource Integrity hash of the version's tarball. Only a version's first entry has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tarball: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub changes: Option<Changes>,
}

/// Entries are equal if they are the same move. The other fields only describe it, and may be filled in later.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (&self.version, self.stable) == (&other.version, other.stable)
    }
}

impl Eq for Entry {}

impl Ledger {
    /// The ledger of `store`, which is empty if nothing has been published there.
    pub async fn read(store: &Store) -> Result<(Self, Revision)> {
        let Some(stored) = store.get(files::LEDGER).await? else {
            return Ok((Self { format: FORMAT, about: files::MARK.into(), history: Vec::new() }, Revision::Absent));
        };
        let place = store.place(files::LEDGER);
        let ledger: Self = release::from_text(&stored.bytes, &place)?;
        ledger.history.iter().try_for_each(|entry| release::check_name(&entry.version, &place))?;
        Ok((ledger, stored.revision))
    }

    /// What the root serves.
    pub fn current(&self) -> Option<&Entry> {
        self.history.last()
    }

    /// What one stable URL serves.
    pub fn serving(&self, stable: u32) -> Option<&Entry> {
        self.history.iter().rfind(|entry| entry.stable == stable)
    }

    pub fn find(&self, version: &str) -> Option<&Entry> {
        self.history.iter().find(|entry| entry.version == version)
    }

    pub fn numbers(&self) -> BTreeSet<u32> {
        self.history.iter().map(|entry| entry.stable).collect()
    }

    pub fn versions(&self) -> BTreeSet<&str> {
        self.history.iter().map(|entry| entry.version.as_str()).collect()
    }
}

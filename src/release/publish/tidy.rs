//! Removing what killed publishes left in a folder, which would otherwise be deployed with it.

use super::ledger::Ledger;
use crate::base::files::{HEADERS, LEDGER, NOT_FOUND, RELEASE};
use crate::release::Opened;
use crate::release::store::{Store, remove_temporary_files};

pub async fn remove_leftovers(destination: &Store, ledger: &Ledger) {
    let Store::Folder(root) = destination else { return };
    // A publish that was killed early has a pinned folder and no entry in the ledger.
    let pinned = std::fs::read_dir(root.join("v")).into_iter().flatten().flatten().map(|entry| entry.path());
    for folder in ledger.numbers().into_iter().map(|number| root.join(number.to_string())).chain(pinned) {
        remove_temporary_files(&folder, |_| true);
    }
    // The root may also hold other people's files.
    let listed = Opened::at(destination.clone()).await.map(|opened| opened.release.files).unwrap_or_default();
    remove_temporary_files(root, |name| {
        listed.contains_key(name) || [HEADERS, LEDGER, NOT_FOUND, RELEASE].contains(&name)
    });
}

//! The writes that bring one folder of a destination to a release. Each is conditional on what was
//! read while planning it, so a slow publish cannot undo a later one.

use std::collections::BTreeMap;

use bytes::Bytes;
use futures_util::future::try_join_all;

use crate::base::error::{Error, Problem, Result};
use crate::base::files::{self, Files};
use crate::release::store::{Revision, Store};

/// A release's files, cheap to share.
pub type Contents = BTreeMap<String, Bytes>;

pub fn contents(files: Files) -> Contents {
    files.into_iter().map(|(name, text)| (name, text.into())).collect()
}

pub struct Write {
    /// Under the destination: empty, or ending in a slash.
    pub folder: String,
    pub name: String,
    pub bytes: Bytes,
    pub replaces: Revision,
    pub pinned: bool,
}

impl Write {
    pub fn path(&self) -> String {
        format!("{}{}", self.folder, self.name)
    }

    /// Writes of one rank may run together. The module goes before the types that promise what it
    /// does, and `release.json` after all that it vouches for.
    pub fn rank(&self) -> u8 {
        match self.name.as_str() {
            files::SDK if !self.pinned => 0,
            files::RELEASE => 2,
            _ => 1,
        }
    }
}

/// What `folder` still lacks of `contents`, in the order to write it.
pub async fn plan(destination: &Store, folder: &str, contents: &Contents, pinned: bool) -> Result<Vec<Write>> {
    let store = &destination.join(folder);
    let planned = contents.iter().map(|(name, bytes)| async move {
        let replaces = match store.get(name).await? {
            None => Revision::Absent,
            Some(stored) if stored.bytes == bytes => return Ok::<_, Error>(None),
            Some(_) if pinned => {
                let problem =
                    format!("{} differs from this release, and a pinned file never changes", store.place(name));
                return Err(Problem::new(problem).hint("something other than twinspec has changed it").into());
            }
            // A site keeps its own README. The release's is still in its pinned folder.
            Some(stored) if name == files::README && !files::is_generated(&stored.bytes) => return Ok(None),
            Some(stored) if !files::is_generated(&stored.bytes) => {
                let problem =
                    Problem::new(format!("{} is in the way, and twinspec did not write it", store.place(name)));
                return Err(problem.hint("move it, or publish to a folder or prefix of its own").into());
            }
            Some(stored) => stored.revision,
        };
        Ok(Some(Write { folder: folder.into(), name: name.clone(), bytes: bytes.clone(), replaces, pinned }))
    });
    let mut writes: Vec<_> = try_join_all(planned).await?.into_iter().flatten().collect();
    writes.sort_by_key(Write::rank);
    Ok(writes)
}

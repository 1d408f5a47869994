//! `publish`: verifies a generated folder, and releases it.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::http;
use crate::release::Opened;
use crate::release::publish::{self, Candidate, Options, Report};
use crate::release::store::Store;
use crate::verify;

/// `release` is a generated folder or, for a rollback, a published version.
pub fn publish(release: &str, destination: &Store, options: &Options<'_>) -> Result<Report> {
    let candidate = candidate(release, options.rollback)?;
    http::block_on(publish::publish(&candidate, destination, options))
}

fn candidate(release: &str, rollback: bool) -> Result<Candidate> {
    if rollback && !Path::new(release).exists() && !release.contains(['/', '\\']) {
        return Ok(Candidate::pinned(release));
    }
    let files = http::block_on(async {
        let opened = Opened::at(Store::at(release)?).await?;
        // Files that do not match their hashes are a failed check (exit 1), not unusable input.
        opened.files().await.map_err(|error| Error::failed(error.problems))
    })?;
    verify::verify(&files, None, None)?;
    Candidate::built(files)
}

//! A record of the files and URLs that reading a document touched, so that `gen --watch` can tell when one changes.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::SystemTime;

use url::Url;

use super::fetch::Fetcher;
use super::limits;
use super::source::{Source, as_url};
use crate::base::files::integrity;
use crate::base::sync::lock;

/// Clones share one record. The default keeps none, so that an ordinary run hashes nothing.
#[derive(Debug, Clone, Default)]
pub struct Inputs(Option<Arc<Mutex<Record>>>);

/// A file's length, and when it was changed and created. The last tells when another file has taken its place.
type Stamp = (u64, SystemTime, Option<SystemTime>);

/// What could not be read is recorded as `None`, so that its arrival counts as a change.
#[derive(Debug, Default)]
struct Record {
    files: BTreeMap<PathBuf, Option<Stamp>>,
    /// The hash of each URL's body.
    urls: BTreeMap<Url, Option<String>>,
    /// The origins that redirects have been allowed to lead to.
    origins: Vec<url::Origin>,
}

impl Inputs {
    pub fn recording() -> Self {
        Self(Some(Arc::default()))
    }

    fn record(&self) -> Option<MutexGuard<'_, Record>> {
        Some(lock(self.0.as_ref()?))
    }

    /// Call this before reading the file, so that a change made while it is read is not missed.
    pub fn add_file(&self, path: &Path) {
        if let Some(mut record) = self.record() {
            record.files.entry(path.into()).or_insert_with(|| stamp(path));
        }
    }

    /// `fetched` is where the URL led, and the body that it gave.
    pub(super) fn add_url(&self, url: &Url, fetched: Option<(&Url, &[u8])>) {
        if let Some(mut record) = self.record() {
            record.origins.extend(fetched.map(|(location, _)| location.origin()));
            record.urls.insert(url.clone(), fetched.map(|(_, bytes)| integrity(bytes)));
        }
    }

    pub fn has_changed_file(&self) -> bool {
        self.record().is_some_and(|record| record.files.iter().any(|(path, known)| stamp(path) != *known))
    }

    /// Fetches each URL again. One that does not answer has not changed, since a development server that restarts
    /// is away for a moment.
    pub fn has_changed_url(&self, source: &Source) -> bool {
        let Some(record) = self.record() else { return false };
        let Ok(fetcher) = Fetcher::new(source.spec.as_deref().and_then(as_url), &source.spec_header) else {
            return false;
        };
        record.urls.iter().any(|(url, known)| {
            // A redirect to a new origin is not followed here. The next run decides whether it is allowed.
            let is_known = |next: &Url| next.origin() == url.origin() || record.origins.contains(&next.origin());
            let check = |next: &Url| if is_known(next) { Ok(()) } else { Err(super::Unresolved::new(String::new())) };
            let Ok((_, response)) = fetcher.get(url, check) else { return false };
            let mut bytes = Vec::new();
            response.take(limits::BYTES as u64).read_to_end(&mut bytes).is_ok() && Some(integrity(bytes)) != *known
        })
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?, metadata.created().ok()))
}

//! A release as a tarball that npm, pnpm, Yarn and Bun install from its URL.

use std::io;

use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::base::error::{Problem, Result};
use crate::base::files::{self, Files};
use crate::release::store::Store;

/// The time that npm gives every file that it packs: 26 October 1985.
const MODIFIED: u64 = 499_162_500;

/// Packs every file of a release. The same files always give the same bytes.
pub fn pack(files: &Files) -> Bytes {
    let write = || -> io::Result<Vec<u8>> {
        let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
        for (name, text) in files {
            let mut header = tar::Header::new_gnu();
            header.set_size(text.len() as u64);
            header.set_mode(0o644);
            header.set_mtime(MODIFIED);
            archive.append_data(&mut header, format!("package/{name}"), text.as_bytes())?;
        }
        archive.into_inner()?.finish()
    };
    write().expect("the names are plain, and writing to memory cannot fail").into()
}

/// Reads the tarball in a pinned folder. Lockfiles hold its hash, and another version of the compressor might give
/// other bytes, so a published tarball is copied and never packed again.
pub async fn read(pinned: &Store, hash: &str) -> Result<Bytes> {
    let found = pinned.get(files::TARBALL).await?.map(|stored| stored.bytes);
    found.filter(|bytes| files::integrity(bytes) == hash).ok_or_else(|| {
        let place = pinned.place(files::TARBALL);
        let problem = Problem::new(format!("{place} is missing, or does not match its hash in {}", files::LEDGER));
        problem.hint("lockfiles rely on it: restore it, or publish that release's folder there again").into()
    })
}

//! Conditional writes to a folder, each whole or not at all.
//!
//! A file is written as `NAME#NUMBER` and then moved into place. The number is random, so removing such a file is
//! always safe: if its writer is still running, that writer finds it gone and starts again.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use object_store::ObjectStoreExt;
use object_store::local::LocalFileSystem;

use super::Revision;

/// Returns `false` if another publish got in the way.
pub async fn put(folder: &Path, name: &str, bytes: &[u8], replaces: &Revision) -> io::Result<bool> {
    fs::create_dir_all(folder)?;
    let temporary = folder.join(format!("{name}#{}", getrandom::u64().map_err(io::Error::other)?));
    let written = async {
        let mut file = File::create_new(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        move_into_place(&temporary, folder, name, replaces).await
    };
    let written = written.await;
    let _ = fs::remove_file(&temporary);
    // This keeps the order of writes through a power cut, on the systems that can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    match written {
        Err(error) if matches!(error.kind(), ErrorKind::AlreadyExists | ErrorKind::NotFound) => Ok(false),
        written => written,
    }
}

async fn move_into_place(temporary: &Path, folder: &Path, name: &str, replaces: &Revision) -> io::Result<bool> {
    let target = folder.join(name);
    // Unlike a rename, a link fails if its target exists.
    let Revision::Tagged(expected) = replaces else { return fs::hard_link(temporary, target).map(|()| true) };
    // A file system has no conditional replace, so the file is locked while its revision is compared.
    let lock = File::open(&target)?;
    let _held = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock)).await??;
    if LocalFileSystem::new_with_prefix(folder)?.head(&name.into()).await?.e_tag != *expected {
        return Ok(false);
    }
    fs::rename(temporary, target).map(|()| true)
}

/// Removes the temporary files that killed runs left in `folder`, of the names that `is_ours` accepts.
pub fn remove_temporary_files(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let file = entry.file_name();
        let parts = file.to_str().and_then(|file| file.split_once('#'));
        if parts.is_some_and(|(name, number)| is_ours(name) && number.parse::<u64>().is_ok()) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

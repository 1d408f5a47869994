//! A release: a generated folder whose `release.json` names it and vouches for every file in it.

pub mod diff;
pub mod headers;
mod open;
mod previous;
pub mod publish;
pub mod store;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use open::{Opened, open, open_api, parse_api};
pub use previous::Previous;

use crate::base::error::{Context, Problem, Result};
use crate::base::files::{self, Files, integrity};
use crate::model::Api;

/// The version of the stored formats that this build reads and writes.
pub const FORMAT: u32 = 1;

/// The contents of `release.json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release {
    format: u32,
    #[serde(default)]
    about: String,
    /// The API's version, then a hash of the files. Safe as one segment of a URL or a path.
    pub version: String,
    /// Of every other file.
    pub files: Hashes,
}

/// Each file's Subresource Integrity hash, by its name.
pub type Hashes = BTreeMap<String, String>;

/// Adds `_headers` and `release.json`. Every other file must be there already. Some may have `known` hashes.
pub fn seal(files: &mut Files, api: &Api, known: Hashes) {
    files.remove(files::RELEASE);
    files.insert(files::HEADERS.into(), headers::file(files.keys()));
    let mut hashes = hash(files.par_iter().filter(|(name, _)| !known.contains_key(*name)));
    hashes.extend(known);
    let version = version(&api.version, &hashes);
    let release = Release { format: FORMAT, about: files::MARK.into(), version, files: hashes };
    files.insert(files::RELEASE.into(), to_text(&release));
}

pub fn hash<'a>(files: impl IntoParallelIterator<Item = (&'a String, &'a String)>) -> Hashes {
    files.into_par_iter().map(|(name, text)| (name.clone(), integrity(text))).collect()
}

impl Release {
    /// Reads a `release.json` that came from `place`.
    pub fn parse(bytes: &[u8], place: &str) -> Result<Self> {
        let release: Self = from_text(bytes, place)?;
        std::iter::once(&release.version).chain(release.files.keys()).try_for_each(|name| check_name(name, place))?;
        Ok(release)
    }
}

/// Where a version is kept for ever, under the root of a destination.
pub fn pinned_folder(version: &str) -> String {
    format!("v/{version}/")
}

/// Refuses a name, read from `place`, that could lead out of its folder.
pub fn check_name(name: &str, place: &str) -> Result<()> {
    if name.starts_with(|first| first != '.') && name.chars().all(is_plain) {
        return Ok(());
    }
    Err(Problem::new(format!("{place} lists {name:?}, which is not a plain name")).into())
}

fn is_plain(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '.' | '-' | '_')
}

/// A stored format as it is written.
pub fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data is always JSON") + "\n"
}

/// Reads a stored format, and refuses a version of it that this build does not know.
pub fn from_text<T: DeserializeOwned>(bytes: &[u8], place: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Stamp {
        format: u32,
    }

    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let doing = || format!("{place} is not a file that twinspec wrote");
    let Stamp { format } = serde_json::from_slice(bytes).context(doing)?;
    if format != FORMAT {
        let problem = Problem::new(format!("{place} has format {format}, and this twinspec reads format {FORMAT}"));
        return Err(problem.hint("upgrade twinspec").into());
    }
    serde_json::from_slice(bytes).context(doing)
}

fn version(of_api: &str, hashes: &Hashes) -> String {
    let words: Vec<_> = of_api.split(|letter| !is_plain(letter)).filter(|word| !word.is_empty()).collect();
    let label: String = words.join("-").chars().take(40).collect();
    let label = label.trim_matches(['.', '-', '_']);
    let digest = Sha256::digest(to_text(hashes));
    let hash = digest[..6].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte));
    format!("{}-{hash:012x}", if label.is_empty() { "0" } else { label })
}

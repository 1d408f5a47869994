//! Reading a release back, with every file checked against its hash.

use futures_util::future::try_join_all;

use super::store::Store;
use super::{Release, from_text, headers, pinned_folder};
use crate::base::error::{Problem, Result};
use crate::base::files::{self, Files, integrity};
use crate::base::http::block_on;
use crate::model::{Api, Operation, Shape};

/// Every file of the release in a folder, in a bucket or at a URL. Not for use inside async code.
pub fn open(location: &str) -> Result<Files> {
    block_on(async { Opened::at(Store::at(location)?).await?.files().await })
}

/// The API of the release in a folder, in a bucket or at a URL. Not for use inside async code.
pub fn open_api(location: &str) -> Result<Api> {
    block_on(async { Opened::at(Store::at(location)?).await?.api().await })
}

/// Reads an `api.json` that came from `place`.
pub fn parse_api(text: &str, place: &str) -> Result<Api> {
    let api = from_text(text.as_bytes(), place)?;
    if holds_together(&api) {
        return Ok(api);
    }
    Err(Problem::new(format!("{place} is damaged: its schemas do not hold together")).hint("generate it again").into())
}

/// A release whose `release.json` has been read.
pub struct Opened {
    pub release: Release,
    store: Store,
}

impl Opened {
    pub async fn at(store: Store) -> Result<Self> {
        let Some(stored) = store.get(files::RELEASE).await? else {
            let problem = Problem::new(format!("{store} holds no release: it has no {}", files::RELEASE));
            return Err(problem.hint("name a folder that `twinspec gen` wrote, or a published URL").into());
        };
        Ok(Self { release: Release::parse(&stored.bytes, &store.place(files::RELEASE))?, store })
    }

    pub async fn api(&self) -> Result<Api> {
        parse_api(&self.file(files::API).await?, &self.store.place(files::API))
    }

    pub async fn files(&self) -> Result<Files> {
        // Static hosts obey `_headers` and do not serve it, so it is made again where that gives the same bytes.
        let withheld = self.store.is_site() || self.store.get(files::HEADERS).await?.is_none();
        let names: Vec<_> = self.release.files.keys().filter(|name| !withheld || *name != files::HEADERS).collect();
        let texts = try_join_all(names.iter().map(|name| self.file(name))).await?;
        let mut files: Files = names.into_iter().cloned().zip(texts).collect();
        if withheld && let Some(text) = headers::restore(&self.release.files) {
            files.insert(files::HEADERS.into(), text);
        }
        files.insert(files::RELEASE.into(), super::to_text(&self.release));
        Ok(files)
    }

    async fn file(&self, name: &str) -> Result<String> {
        let Some(hash) = self.release.files.get(name) else {
            return Err(Problem::new(format!("{} does not list {name}", self.store.place(files::RELEASE))).into());
        };
        let found = self.store.get(name).await?;
        let fault = if found.is_some() { "does not match its hash in" } else { "is missing, though it is listed in" };
        if let Some(text) = found.and_then(|stored| matching(stored.bytes.into(), hash)) {
            return Ok(text);
        }
        // While a publish is moving a stable URL, the release that it names is whole only where it is pinned.
        let pinned = pinned_folder(&self.release.version);
        let beside = self.store.is_numbered().then(|| format!("../{pinned}"));
        for folder in [Some(pinned), beside].into_iter().flatten() {
            if let Ok(Some(stored)) = self.store.join(&folder).get(name).await
                && let Some(text) = matching(stored.bytes.into(), hash)
            {
                return Ok(text);
            }
        }
        let problem = Problem::new(format!("{} {fault} {}", self.store.place(name), files::RELEASE));
        Err(problem.hint("it was changed after `twinspec gen` wrote it: restore it, or generate it again").into())
    }
}

/// The text with the given hash, if `bytes` are that text or what Git or an editor on Windows makes of it.
fn matching(bytes: Vec<u8>, hash: &str) -> Option<String> {
    let text = String::from_utf8(bytes).ok()?;
    if integrity(&text) == hash {
        return Some(text);
    }
    Some(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")).filter(|text| integrity(text) == hash)
}

/// Whether every id leads somewhere, and no name merely stands for itself.
fn holds_together(api: &Api) -> bool {
    let of_operations = api.operations.iter().flat_map(Operation::schemas);
    let mut roots =
        of_operations.chain(api.webhooks.values().copied()).chain(api.types.iter().map(|named| named.schema));
    let in_range = roots.all(|id| id.index() < api.schemas.len())
        && api.schemas.iter().enumerate().all(|(at, schema)| match &schema.shape {
            Shape::Named(named) => named.index() < api.types.len(),
            Shape::Object(object) if object.bases.iter().any(|base| base.index() >= api.types.len()) => false,
            shape => shape.children().all(|child| child.index() < at),
        });
    in_range
        && api.types.iter().all(|named| {
            let aliases = std::iter::successors(Some(named.schema), |&id| match api[id].shape {
                Shape::Named(next) => Some(api[next].schema),
                _ => None,
            });
            aliases.take(api.types.len() + 1).count() <= api.types.len()
        })
}

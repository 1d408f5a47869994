//! Where releases are kept: a folder, a bucket, or a web site, which can only be read.

mod folder;

use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytes::Bytes;
use object_store::aws::{AmazonS3, AmazonS3Builder, AmazonS3ConfigKey as Setting};
use object_store::local::LocalFileSystem;
use object_store::path::Path as Key;
use object_store::{
    Attribute, Attributes, ClientConfigKey, ObjectStore, ObjectStoreExt, PutMode, PutOptions, RetryConfig,
    UpdateVersion,
};
use reqwest::StatusCode;
use url::Url;

pub use folder::remove_temporary_files;

use super::headers;
use crate::base::error::{Context, Error, Problem, Result};
use crate::base::{files, http};

/// The files whose locations people copy when they mean the folder's.
const ENTRY_POINTS: [&str; 6] =
    [files::SDK, files::DECLARATIONS, files::MANIFEST, files::API, files::RELEASE, files::PAGE];

#[derive(Clone)]
pub enum Store {
    Folder(PathBuf),
    Bucket { objects: AmazonS3, url: Url, endpoint: String },
    Site { client: reqwest::Client, url: Url },
}

/// A file as it was read.
pub struct Stored {
    pub bytes: Bytes,
    pub revision: Revision,
}

/// What a write expects to replace.
#[derive(Clone)]
pub enum Revision {
    Absent,
    Tagged(Option<String>),
}

impl Store {
    /// The store at a path, an `s3://` URL or a web URL. The location of one of its files stands for it too.
    pub fn at(location: &str) -> Result<Self> {
        if !location.contains("://") {
            return folder(location.as_ref());
        }
        let mut url = Url::parse(location).context(|| format!("`{location}` is not a URL"))?;
        let path =
            ENTRY_POINTS.iter().find_map(|name| url.path().strip_suffix(name).filter(|path| path.ends_with('/')));
        url.set_path(&format!("{}/", path.unwrap_or(url.path()).trim_end_matches('/')));
        match url.scheme() {
            "s3" => bucket(url),
            "http" | "https" => {
                let client =
                    http::client().connect_timeout(Duration::from_secs(15)).read_timeout(Duration::from_mins(1));
                Ok(Self::Site { client: client.build().context(|| "cannot set up HTTP".into())?, url })
            }
            "file" if let Ok(path) = url.to_file_path() => folder(&path),
            scheme => {
                let problem = Problem::new(format!("`{scheme}://` is not a place for releases"));
                Err(problem
                    .hint("use a folder, `s3://BUCKET/PREFIX` (also for R2 and other stores) or `https://`")
                    .into())
            }
        }
    }

    /// The store at a relative `folder`, which ends in a slash.
    #[must_use]
    pub fn join(&self, folder: &str) -> Self {
        let mut joined = self.clone();
        match &mut joined {
            Self::Folder(path) => path.push(folder),
            Self::Bucket { url, .. } | Self::Site { url, .. } => *url = below(url, folder),
        }
        joined
    }

    /// How to name one of its files in a message.
    pub fn place(&self, name: &str) -> String {
        match self {
            Self::Folder(path) => path.join(name).display().to_string(),
            Self::Bucket { url, .. } | Self::Site { url, .. } => {
                let mut url = below(url, name);
                let _ = (url.set_username(""), url.set_password(None));
                url.into()
            }
        }
    }

    /// Where one of its files can be fetched, as far as the store itself knows.
    pub fn address(&self, name: &str) -> String {
        match self {
            Self::Bucket { url, endpoint, .. } => format!("{endpoint}{}", below(url, name).path()),
            _ => self.place(name),
        }
    }

    pub fn is_site(&self) -> bool {
        matches!(self, Self::Site { .. })
    }

    /// Whether it is named as a stable URL is: `1/`, `2/` and so on.
    pub fn is_numbered(&self) -> bool {
        self.to_string()
            .rsplit(['/', '\\'])
            .find(|name| !name.is_empty())
            .is_some_and(|name| name.parse::<u32>().is_ok())
    }

    /// Reads a file, if it is there.
    pub async fn get(&self, name: &str) -> Result<Option<Stored>> {
        let found = match self {
            Self::Folder(path) if !path.exists() => return Ok(None),
            Self::Folder(path) => async { get(&LocalFileSystem::new_with_prefix(path)?, name.into()).await }.await,
            Self::Bucket { objects, url, .. } => async { get(objects, key(url, name)?).await }.await,
            Self::Site { client, url } => {
                let found = fetch(client, below(url, name)).await;
                return found.map_err(|cause| self.failure("read", name, &cause.without_url()));
            }
        };
        found.map_err(|cause| self.failure("read", name, &cause))
    }

    /// Writes a whole file at once, unless another writer got there since `replaces` was read. Says whether it did.
    pub async fn put(&self, name: &str, bytes: Bytes, replaces: &Revision, pinned: bool) -> Result<bool> {
        let written = match self {
            Self::Folder(path) => {
                let written = folder::put(path, name, &bytes, replaces).await;
                return written.map_err(|cause| self.failure("write", name, &cause));
            }
            Self::Bucket { objects, url, .. } => {
                let mode = match replaces {
                    Revision::Absent => PutMode::Create,
                    Revision::Tagged(e_tag) => PutMode::Update(UpdateVersion { e_tag: e_tag.clone(), version: None }),
                };
                let attributes = Attributes::from_iter([
                    (Attribute::ContentType, headers::content_type(name).to_owned()),
                    (Attribute::CacheControl, headers::cache_control(name, pinned)),
                ]);
                let options = PutOptions { mode, attributes, ..PutOptions::default() };
                async { put_object(objects, &key(url, name)?, bytes, options).await }.await
            }
            Self::Site { .. } => return Err(Problem::new(format!("{self} can be read but not written")).into()),
        };
        match written {
            Err(object_store::Error::AlreadyExists { .. } | object_store::Error::Precondition { .. }) => Ok(false),
            written => written.map(|()| true).map_err(|cause| self.failure("write", name, &cause)),
        }
    }

    fn failure(&self, verb: &str, name: &str, cause: &(dyn std::error::Error + 'static)) -> Error {
        let problem = Problem::new(format!("cannot {verb} {}: {}", self.place(name), http::first_cause(cause)));
        let Self::Bucket { endpoint, .. } = self else { return problem.into() };
        if verb == "write" && cause.to_string().contains("501 Not Implemented") {
            let hint = "this store may have no conditional writes. If so, set AWS_CONDITIONAL_PUT=disabled, and run \
                        one publish at a time";
            return problem.hint(hint).into();
        }
        let settings = "AWS_ENDPOINT_URL, AWS_REGION, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY";
        problem
            .hint(format!("the bucket is at {endpoint}. Check {settings}, and that the key may list, get and put"))
            .into()
    }
}

impl fmt::Display for Store {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.place(""))
    }
}

/// Whether a file has a name by which it can stand for its release's folder.
pub fn is_entry_point(path: &Path) -> bool {
    ENTRY_POINTS.iter().any(|name| path.ends_with(name))
}

fn folder(path: &Path) -> Result<Store> {
    if !path.is_file() {
        return Ok(Store::Folder(path.into()));
    }
    if is_entry_point(path) {
        return Ok(Store::Folder(path.with_file_name(".")));
    }
    let problem = Problem::new(format!("{} is a file, and a release is a folder", path.display()));
    Err(problem.hint("`twinspec gen` makes such a folder from an OpenAPI document").into())
}

fn bucket(url: Url) -> Result<Store> {
    // Installs the TLS provider that the bucket's own client relies on.
    drop(http::client());
    let name = url.host_str().unwrap_or_default();
    if name.is_empty() {
        return Err(Problem::new(format!("`{url}` names no bucket")).hint("write `s3://BUCKET/PREFIX`").into());
    }
    let builder = AmazonS3Builder::from_env().with_bucket_name(name);
    let setting = |key| builder.get_config_value(&key);
    let region = setting(Setting::Region).unwrap_or_else(|| "us-east-1".into());
    let endpoint = match setting(Setting::S3Endpoint).or_else(|| setting(Setting::Endpoint)) {
        Some(endpoint) => {
            Url::parse(&endpoint).context(|| format!("the S3 endpoint `{endpoint}` is not a URL"))?;
            let names_bucket = setting(Setting::VirtualHostedStyleRequest).is_some_and(|value| value == "true");
            let endpoint = endpoint.trim_end_matches('/');
            if names_bucket { endpoint.into() } else { format!("{endpoint}/{name}") }
        }
        None => format!("https://s3.{region}.amazonaws.com/{name}"),
    };
    let builder = builder
        .with_allow_http(endpoint.starts_with("http://"))
        .with_config(Setting::Client(ClientConfigKey::Timeout), "10m")
        .with_retry(RetryConfig { max_retries: 5, ..RetryConfig::default() });
    Ok(Store::Bucket { objects: builder.build().context(|| format!("cannot open {url}"))?, url, endpoint })
}

fn below(url: &Url, path: &str) -> Url {
    url.join(&format!("./{path}")).expect("a relative path joins any folder's URL")
}

fn key(url: &Url, name: &str) -> object_store::Result<Key> {
    Ok(Key::from_url_path(below(url, name).path())?)
}

async fn get(objects: &impl ObjectStore, key: Key) -> object_store::Result<Option<Stored>> {
    match objects.get(&key).await {
        Err(object_store::Error::NotFound { source, .. }) if !source.to_string().contains("NoSuchBucket") => Ok(None),
        Err(error) => Err(error),
        Ok(found) => {
            let revision = Revision::Tagged(found.meta.e_tag.clone());
            Ok(Some(Stored { bytes: found.bytes().await?, revision }))
        }
    }
}

async fn fetch(client: &reqwest::Client, url: Url) -> reqwest::Result<Option<Stored>> {
    let reply = client.get(url).header("cache-control", "no-cache").send().await?;
    if matches!(reply.status(), StatusCode::NOT_FOUND | StatusCode::GONE) {
        return Ok(None);
    }
    Ok(Some(Stored { bytes: reply.error_for_status()?.bytes().await?, revision: Revision::Tagged(None) }))
}

async fn put_object(objects: &AmazonS3, key: &Key, bytes: Bytes, options: PutOptions) -> object_store::Result<()> {
    match objects.put_opts(key, bytes.clone().into(), options.clone()).await {
        // The user has set `AWS_CONDITIONAL_PUT=disabled`, for a store that has no conditional writes.
        Err(object_store::Error::NotImplemented { .. }) => {
            objects.put_opts(key, bytes.into(), PutOptions { mode: PutMode::Overwrite, ..options }).await.map(drop)
        }
        written => written.map(drop),
    }
}

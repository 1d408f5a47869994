//! Reads a document's files from disk or the network, but only from the folders and origins that the user allowed.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use url::{Origin, Url};

use super::fetch::{self, Fetcher};
use super::inputs::Inputs;
use super::limits::{self, LimitError};
use super::resolve::Unresolved;
use super::source::{STDIN, Source, as_url};
use crate::base::error::{Context, Problem, Result};

const PIPED: &str = "<stdin>";

pub struct Contents {
    /// The file's name in messages.
    pub name: String,
    /// The file's real location, after symbolic links and redirects.
    pub location: Url,
    pub bytes: Vec<u8>,
}

/// Reads files within the size limits. The default reader allows no references to other files.
#[derive(Default)]
pub struct Reader {
    working_folder: PathBuf,
    /// References may read files under these folders and URLs on these origins.
    folders: Vec<PathBuf>,
    origins: Vec<Origin>,
    fetcher: Fetcher,
    inputs: Inputs,
    bytes_read: Cell<usize>,
    files_read: Cell<usize>,
}

impl Reader {
    /// Creates a reader for the document that `source` names, and reads its main file.
    pub fn open(source: &Source) -> Result<(Self, Contents)> {
        let no_spec = || Problem::new("no document is given").hint("pass --spec, or set `spec` in twinspec.toml");
        let spec = source.spec.as_deref().ok_or_else(no_spec)?;
        let working_folder = env::current_dir().and_then(fs::canonicalize);
        let working_folder = working_folder.context(|| "cannot find the working folder".into())?;
        let fetcher = Fetcher::new(as_url(spec), &source.spec_header)?;
        let mut reader = Self { working_folder, fetcher, inputs: source.inputs.clone(), ..Self::default() };
        for allowed in &source.allow_ref {
            match as_url(allowed) {
                Some(url) => reader.origins.push(url.origin()),
                None => reader.folders.push(fs::canonicalize(allowed).context(|| format!("--allow-ref {allowed}"))?),
            }
        }
        let contents = reader.named(spec)?;
        if let Some(url) = as_url(spec) {
            reader.origins.extend([url.origin(), contents.location.origin()]);
        } else {
            reader.folders.push(reader.working_folder.clone());
            reader
                .folders
                .extend(contents.location.to_file_path().iter().filter_map(|path| Some(path.parent()?.into())));
        }
        Ok((reader, contents))
    }

    /// Reads a file or URL that the user named directly, so no restriction on folders or origins applies.
    pub fn named(&self, argument: &str) -> Result<Contents> {
        if let Some(url) = as_url(argument) {
            return self
                .fetch(&url, |_| Ok(()))
                .map_err(|Unresolved { message, hint }| Problem { message, hint, place: None }.into());
        }
        // Piped input has no folder, so its references are relative to the working folder.
        let piped = self.working_folder.join(PIPED);
        let (name, path, bytes) = if argument == STDIN {
            (PIPED, piped, self.read(io::stdin().lock(), 0))
        } else if Path::new(argument).is_dir() {
            return Err(Problem::new(format!("{argument} is a folder")).hint("name the document's main file").into());
        } else {
            let real = fs::canonicalize(argument).ok().filter(|path| path.is_file());
            (argument, real.unwrap_or(piped), self.read_file(Path::new(argument)))
        };
        let bytes = bytes.context(|| format!("cannot read {name}"))?;
        Ok(Contents { name: name.to_owned(), location: file_url(&path), bytes })
    }

    /// Stops a fetched file from referring to a local one, even in an allowed folder.
    pub fn check_referrer(referrer: &Url, target: &Url) -> Result<(), Unresolved> {
        if fetch::is_remote(referrer) && !fetch::is_remote(target) {
            return Err(Unresolved::new(format!("a fetched document may not read `{target}`")));
        }
        Ok(())
    }

    /// Reads the target of a reference, if it is in an allowed folder or on an allowed origin.
    pub fn referenced(&self, target: &Url) -> Result<Contents, Unresolved> {
        if fetch::is_remote(target) {
            return self.fetch(target, |url| self.check_origin(url));
        }
        // On Windows, merely looking at a file on another host would send the user's credentials there.
        let path = target.to_file_path().ok().filter(|_| target.scheme() == "file" && !target.has_host());
        let path =
            path.ok_or_else(|| Unresolved::new(format!("`{target}` is not a file, a URL or a schema's `$id`")))?;
        // A link may later be pointed elsewhere.
        self.inputs.add_file(&path);
        let path = fs::canonicalize(&path).unwrap_or(path);
        let name = self.name_of(&path);
        if !self.folders.iter().any(|folder| path.starts_with(folder)) {
            let allowed = self.name_of(path.parent().unwrap_or(&path));
            return Err(refusal(format!("{name} is outside the working folder and the document's own"), &allowed));
        }
        // Reading a pipe or a device might never finish.
        if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(Unresolved::new(format!("{name} is not a file")));
        }
        let bytes = self.read_file(&path).map_err(|cause| unreadable(&name, &cause))?;
        Ok(Contents { name, location: file_url(&path), bytes })
    }

    fn check_origin(&self, url: &Url) -> Result<(), Unresolved> {
        if self.origins.contains(&url.origin()) {
            return Ok(());
        }
        let message = format!("{} is on another origin than the document", fetch::without_secrets(url));
        Err(refusal(message, &url.origin().ascii_serialization()))
    }

    fn fetch(&self, url: &Url, check: impl Fn(&Url) -> Result<(), Unresolved>) -> Result<Contents, Unresolved> {
        check(url)?;
        self.inputs.add_url(url, None);
        let (location, response) = self.fetcher.get(url, check)?;
        let name = fetch::without_secrets(url).to_string();
        let length = response.content_length().unwrap_or(0);
        let bytes = self.read(response, length).map_err(|cause| unreadable(&name, &cause))?;
        self.inputs.add_url(url, Some((&location, &bytes)));
        Ok(Contents { name, location, bytes })
    }

    fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.inputs.add_file(path);
        let file = fs::File::open(path)?;
        let length = file.metadata()?.len();
        self.read(file, length)
    }

    fn read(&self, stream: impl Read, expected_length: u64) -> io::Result<Vec<u8>> {
        let too_large = |limit| io::Error::new(io::ErrorKind::FileTooLarge, limit);
        self.files_read.set(self.files_read.get() + 1);
        if self.files_read.get() > limits::FILES {
            return Err(too_large(LimitError::Files));
        }
        let room = limits::BYTES.saturating_sub(self.bytes_read.get());
        let expected_length = usize::try_from(expected_length).ok().filter(|length| *length <= room);
        let mut bytes = Vec::with_capacity(expected_length.ok_or_else(|| too_large(LimitError::Bytes))?);
        stream.take(room as u64 + 1).read_to_end(&mut bytes)?;
        self.bytes_read.set(self.bytes_read.get() + bytes.len());
        if bytes.len() > room { Err(too_large(LimitError::Bytes)) } else { Ok(bytes) }
    }

    fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(&self.working_folder).unwrap_or(path).display().to_string()
    }
}

fn file_url(path: &Path) -> Url {
    Url::from_file_path(path).expect("a canonical path is absolute")
}

fn refusal(message: String, allowed: &str) -> Unresolved {
    Unresolved { message, hint: Some(format!("pass `--allow-ref {allowed}` to let the document read from there")) }
}

fn unreadable(name: &str, cause: &io::Error) -> Unresolved {
    Unresolved::new(match cause.kind() {
        io::ErrorKind::NotFound => format!("{name} does not exist"),
        _ => format!("cannot read {name}: {cause}"),
    })
}

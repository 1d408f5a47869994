//! The flags that go wherever `--spec` does.

use std::path::PathBuf;

use crate::app::Settings;
use crate::base::error::Result;
use crate::model::filter::Pattern;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Document")]
pub struct DocumentFlags {
    /// The OpenAPI document, in JSON or YAML: a file, an http(s) URL, or `-` for stdin
    #[arg(long, value_name = "FILE|URL")]
    pub spec: Option<String>,

    /// In place of --spec, an MCP server's tools: a saved `tools/list` result, or the URL of a running server
    #[arg(long, value_name = "FILE|URL", conflicts_with_all = ["spec", "overlay", "allow_ref"])]
    pub manifest: Option<String>,

    /// A header for the document's URL, never sent to another origin: `NAME: VALUE` or `NAME=[Bearer ]env:VAR`
    #[arg(long, value_name = "HEADER")]
    spec_header: Vec<String>,

    /// An OpenAPI Overlay to apply to the document; several apply in order
    #[arg(long, value_name = "FILE|URL")]
    overlay: Vec<String>,

    /// Let `$ref`s also read under this folder, or from this URL's origin
    #[arg(long, value_name = "FOLDER|URL")]
    allow_ref: Vec<String>,

    /// Keep only the operations that match: a tag, a call, a method or a path, with `*` for anything
    #[arg(long, value_name = "PATTERN")]
    include: Vec<Pattern>,

    /// Leave out the operations that match
    #[arg(long, value_name = "PATTERN")]
    exclude: Vec<Pattern>,

    /// The name of the ready client [default: from the document's title]
    #[arg(long)]
    name: Option<String>,

    /// Type a reference that leads nowhere as `unknown`, instead of stopping
    #[arg(long)]
    lenient: bool,

    /// Take what the flags leave unset from this file [default: the repository's twinspec.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Ignore twinspec.toml
    #[arg(long, conflicts_with = "config")]
    no_config: bool,
}

impl DocumentFlags {
    /// The flags, with what they leave unset taken from `twinspec.toml`.
    pub fn settings(&self) -> Result<Settings> {
        Ok(self.without_file().over(self.file()?))
    }

    /// The settings of `twinspec.toml`. This is the one place that reads that file.
    pub fn file(&self) -> Result<Settings> {
        match &self.config {
            Some(file) => Settings::read(file),
            None if self.no_config => Ok(Settings::default()),
            None => Settings::find(),
        }
    }

    /// The files that may hold settings, whether or not they exist yet.
    pub fn settings_files(&self) -> Vec<PathBuf> {
        match &self.config {
            Some(file) => vec![file.clone()],
            None if self.no_config => Vec::new(),
            None => Settings::possible_files().unwrap_or_default(),
        }
    }

    /// The flags alone, for a command that was not given a document.
    pub fn without_file(&self) -> Settings {
        Settings {
            spec: self.spec.clone(),
            manifest: self.manifest.clone(),
            spec_header: self.spec_header.clone(),
            overlay: self.overlay.clone(),
            allow_ref: self.allow_ref.clone(),
            include: self.include.clone(),
            exclude: self.exclude.clone(),
            name: self.name.clone(),
            lenient: self.lenient,
            ..Settings::default()
        }
    }
}

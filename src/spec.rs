//! The settings that go wherever `--spec` does, and the way from them to an API.

use std::path::PathBuf;

use crate::api::Api;
use crate::document::{Arena, Document, Source};
use crate::error::Result;
use crate::lower::{self, Lowered};
use crate::select::{Filter, Pattern};
use crate::settings::Settings;

/// A document, and how to read it.
#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Document")]
pub struct Spec {
    #[command(flatten)]
    pub source: Source,

    /// Keep only the operations that match: a tag, a call, a method or a path, with `*` for anything
    #[arg(long, value_name = "PATTERN")]
    pub include: Vec<Pattern>,

    /// Leave out the operations that match
    #[arg(long, value_name = "PATTERN")]
    pub exclude: Vec<Pattern>,

    /// The name of the ready client [default: from the document's title]
    #[arg(long)]
    pub name: Option<String>,

    /// Type a reference that leads nowhere as `unknown`, instead of stopping
    #[arg(long)]
    pub lenient: bool,

    /// Take what the flags leave unset from this file [default: the repository's twinspec.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,

    /// Ignore twinspec.toml
    #[arg(long, conflicts_with = "config")]
    pub no_config: bool,
}

impl Spec {
    /// Whether `--spec` is on the command line. Without it, [`Self::load`] still finds the one in `twinspec.toml`.
    pub fn is_given(&self) -> bool {
        self.source.spec.is_some()
    }

    pub fn settings(&self) -> Result<Settings> {
        match &self.config {
            Some(file) => Settings::read(file),
            None if self.no_config => Ok(Settings::default()),
            None => Settings::find(),
        }
    }

    /// The flags, with what they leave unset taken from the settings.
    pub fn in_effect(&self) -> Result<Self> {
        Ok(self.clone().over(self.settings()?))
    }

    pub fn load(&self) -> Result<Lowered> {
        self.load_and(None, |_, _| ()).map(|(lowered, ())| lowered)
    }

    /// Also lets `inspect` see the document before it is freed. `previous` is the last release.
    pub fn load_and<T>(
        &self,
        previous: Option<&Api>,
        inspect: impl FnOnce(&Document<'_>, &Lowered) -> T,
    ) -> Result<(Lowered, T)> {
        let Self { source, include, exclude, name, lenient, .. } = self.in_effect()?;
        let arena = Arena::new();
        let document = Document::open(&arena, &source)?;
        let options = lower::Options { name: name.as_deref(), lenient, filter: Filter { include, exclude }, previous };
        let lowered = lower::lower(&document, &options)?;
        let inspected = inspect(&document, &lowered);
        drop(document);
        drop(arena);
        // Otherwise the document's memory is still held when the files are made, which is the peak.
        mimalloc::collect(true);
        Ok((lowered, inspected))
    }

    /// Each flag replaces the setting of its name, but `--allow-ref` adds to it. The result reads no settings.
    #[must_use]
    pub fn over(self, settings: Settings) -> Self {
        let Source { spec, spec_header, overlay, allow_ref } = self.source;
        // The file's headers are credentials for the file's document, and must not go to another.
        let is_its_document = spec.is_none() || spec == settings.spec;
        let source = Source {
            spec: spec.or(settings.spec),
            spec_header: if is_its_document { or(spec_header, settings.spec_header) } else { spec_header },
            overlay: or(overlay, settings.overlay),
            allow_ref: [allow_ref, settings.allow_ref].concat(),
        };
        Self {
            source,
            include: or(self.include, settings.include),
            exclude: or(self.exclude, settings.exclude),
            name: self.name.or(settings.name),
            lenient: self.lenient || settings.lenient,
            config: None,
            no_config: true,
        }
    }
}

fn or<T>(flags: Vec<T>, setting: Vec<T>) -> Vec<T> {
    if flags.is_empty() { setting } else { flags }
}

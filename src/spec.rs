//! The settings that go wherever `--spec` does, and the way from them to an API.

use crate::api::Api;
use crate::document::{Arena, Document, Source};
use crate::error::Result;
use crate::lower::{self, Lowered};
use crate::select::{Filter, Pattern};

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
}

impl Spec {
    pub fn is_given(&self) -> bool {
        self.source.spec.is_some()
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
        let arena = Arena::new();
        let document = Document::open(&arena, &self.source)?;
        let filter = Filter { include: self.include.clone(), exclude: self.exclude.clone() };
        let options = lower::Options { name: self.name.as_deref(), lenient: self.lenient, filter, previous };
        let lowered = lower::lower(&document, &options)?;
        let inspected = inspect(&document, &lowered);
        Ok((lowered, inspected))
    }
}

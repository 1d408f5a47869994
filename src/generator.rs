//! `gen` as a library, for build scripts.

use std::path::Path;

use crate::error::{Context, Problem, Result};
use crate::files::Files;
use crate::generate::{self, Generated};
use crate::select::Pattern;
use crate::spec::Spec;
use crate::threads::with_deep_stack;
use crate::{engine, folder};

/// The settings of `twinspec gen`. Unlike the command, it does not look for a `twinspec.toml`.
#[derive(Debug, Clone)]
#[must_use]
pub struct Generator {
    spec: Spec,
    include: Vec<String>,
    exclude: Vec<String>,
    previous: Option<String>,
    verify: bool,
}

/// The generated files, in memory.
#[derive(Debug)]
pub struct Output {
    files: Files,
    warnings: Vec<Problem>,
}

impl Generator {
    /// `spec` is the OpenAPI document: a file or an http(s) URL.
    pub fn new(spec: impl Into<String>) -> Self {
        let mut settings = Spec { no_config: true, ..Spec::default() };
        settings.source.spec = Some(spec.into());
        Self { spec: settings, include: Vec::new(), exclude: Vec::new(), previous: None, verify: true }
    }

    /// Applies an OpenAPI Overlay to the document, after any given before.
    pub fn overlay(mut self, overlay: impl Into<String>) -> Self {
        self.spec.source.overlay.push(overlay.into());
        self
    }

    /// Lets `$ref`s also read under this folder, or from this URL's origin.
    pub fn allow_ref(mut self, place: impl Into<String>) -> Self {
        self.spec.source.allow_ref.push(place.into());
        self
    }

    /// Keeps only the operations that match this or another `include`: a tag, a call, a method or a path.
    pub fn include(mut self, pattern: impl Into<String>) -> Self {
        self.include.push(pattern.into());
        self
    }

    /// Leaves out the operations that match.
    pub fn exclude(mut self, pattern: impl Into<String>) -> Self {
        self.exclude.push(pattern.into());
        self
    }

    /// Names the ready client, in place of a name from the document's title.
    pub fn name(mut self, name: impl Into<String>) -> Self {
        self.spec.name = Some(name.into());
        self
    }

    /// Whether a reference that leads nowhere is typed `unknown`, instead of being an error.
    pub fn lenient(mut self, lenient: bool) -> Self {
        self.spec.lenient = lenient;
        self
    }

    /// Keeps the names and argument shapes of the release in this folder or at this URL.
    pub fn previous(mut self, release: impl Into<String>) -> Self {
        self.previous = Some(release.into());
        self
    }

    /// Whether the files are verified, which they are by default.
    pub fn verify(mut self, verify: bool) -> Self {
        self.verify = verify;
        self
    }

    /// Reads the document, and makes and verifies the files. It writes nothing.
    pub fn generate(&self) -> Result<Output> {
        let parse = |pattern: &String| pattern.parse::<Pattern>().context(|| format!("cannot use `{pattern}`"));
        let spec = Spec {
            include: self.include.iter().map(parse).collect::<Result<_>>()?,
            exclude: self.exclude.iter().map(parse).collect::<Result<_>>()?,
            ..self.spec.clone()
        };
        with_deep_stack(|| {
            if self.verify {
                engine::tune_for_verifying();
            }
            let options =
                generate::Options { previous: self.previous.as_deref(), verify: self.verify, progress: &|_| () };
            let Generated { files, warnings, .. } = generate::generate(&spec, options)?;
            Ok(Output { files, warnings })
        })
    }
}

impl Output {
    /// The text of one file, such as `index.d.ts` or `mcp.json`.
    pub fn file(&self, name: &str) -> Option<&str> {
        self.files.get(name).map(String::as_str)
    }

    /// What was amiss in the document, although its intent was plain.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Puts the files into `folder`. It refuses to replace one that twinspec did not write.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        folder::write(folder.as_ref(), &self.files, false)
    }
}

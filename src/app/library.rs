//! `gen` as a library, for build scripts.

use std::path::Path;

use super::{Generated, Job, Settings};
use crate::base::error::{Context, Problem, Result};
use crate::base::files;
use crate::base::threads::with_deep_stack;
use crate::model::filter::Pattern;

/// The settings of `twinspec gen`. Unlike the command, it does not look for a `twinspec.toml`.
#[derive(Debug, Clone)]
#[must_use]
pub struct Generator {
    settings: Settings,
    include: Vec<String>,
    exclude: Vec<String>,
    with: Vec<String>,
    verify: bool,
}

/// The generated files, in memory.
#[derive(Debug)]
pub struct Output(Generated);

impl Generator {
    /// `spec` is the OpenAPI document: a file or an http(s) URL.
    pub fn new(spec: impl Into<String>) -> Self {
        let settings = Settings { spec: Some(spec.into()), ..Settings::default() };
        Self { settings, include: Vec::new(), exclude: Vec::new(), with: Vec::new(), verify: true }
    }

    /// Applies an OpenAPI Overlay to the document, after any given before.
    pub fn overlay(mut self, overlay: impl Into<String>) -> Self {
        self.settings.overlay.push(overlay.into());
        self
    }

    /// Lets `$ref`s also read under this folder, or from this URL's origin.
    pub fn allow_ref(mut self, place: impl Into<String>) -> Self {
        self.settings.allow_ref.push(place.into());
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
        self.settings.name = Some(name.into());
        self
    }

    /// Whether a reference that leads nowhere is typed `unknown`, instead of being an error.
    pub fn lenient(mut self, lenient: bool) -> Self {
        self.settings.lenient = lenient;
        self
    }

    /// Keeps the names and argument shapes of the release in this folder or at this URL.
    pub fn previous(mut self, release: impl Into<String>) -> Self {
        self.settings.previous = Some(release.into());
        self
    }

    /// Adds a part to the SDK, as `--with` does: `zod`, `enums`, `query`, `tools` or `commonjs`.
    pub fn with(mut self, addon: impl Into<String>) -> Self {
        self.with.push(addon.into());
        self
    }

    /// Names the npm package, in place of a name from the ready client's. It may have a scope.
    pub fn package_name(mut self, name: impl Into<String>) -> Self {
        self.settings.package_name = Some(name.into());
        self
    }

    /// Sets the npm version. With `auto`, it follows the changes since the [`Self::previous`] release.
    pub fn package_version(mut self, version: impl Into<String>) -> Self {
        self.settings.package_version = Some(version.into());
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
        let settings = Settings {
            include: self.include.iter().map(parse).collect::<Result<_>>()?,
            exclude: self.exclude.iter().map(parse).collect::<Result<_>>()?,
            with: self.with.iter().map(|name| name.parse().map_err(Problem::new)).collect::<Result<_, _>>()?,
            ..self.settings.clone()
        };
        with_deep_stack(|| Job::new(self.verify, false).run(&settings, |_| ())).map(Output)
    }
}

impl Output {
    /// The text of one file, such as `index.d.ts` or `mcp.json`.
    pub fn file(&self, name: &str) -> Option<&str> {
        self.0.files.get(name).map(String::as_str)
    }

    /// Mistakes in the document that did not stop generation, because its intent was clear.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// Puts the files into `folder`. It refuses to replace one that twinspec did not write.
    pub fn write(&self, folder: impl AsRef<Path>) -> Result<()> {
        let mut generated = self.0.clone();
        generated.keep_own_readme(folder.as_ref());
        files::write(folder.as_ref(), &generated.files, false)
    }
}

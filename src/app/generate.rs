//! The main job: from a document to a release, in memory.

use std::collections::HashMap;
use std::path::Path;

use super::Settings;
use super::import::import_and;
use super::package::Wanted;
use crate::agent::{search, tokens};
use crate::base::error::{Error, Problem, Result};
use crate::base::files::{DECLARATIONS, Files, MANIFEST, PACKAGE, PAGE, README, is_foreign};
use crate::base::prose::counted;
use crate::base::threads;
use crate::codegen::page::{self, Facts};
use crate::gateway::Recorder;
use crate::import::openapi::Imported;
use crate::model::Api;
use crate::release::{self, Hashes, Previous};
use crate::verify::{Endpoints, Report, Verifier};
use crate::{codegen, js};

#[derive(Debug, Clone)]
pub struct Generated {
    pub api: Api,
    pub files: Files,
    pub warnings: Vec<Problem>,
    /// What verification showed, unless it was skipped.
    pub report: Option<Report>,
}

impl Generated {
    /// Leaves the README out of the release if `folder` has one of the user's own.
    pub fn keep_own_readme(&mut self, folder: &Path) {
        if is_foreign(&folder.join(README)).unwrap_or(false) {
            self.files.remove(README);
            release::seal(&mut self.files, &self.api, Hashes::new());
        }
    }

    /// Copies what the page in `folder` says about verification, so that `--check` does not report a folder as
    /// stale only because one of the two runs had `--no-verify`.
    pub fn verified_as(&mut self, folder: &Path) {
        let theirs = std::fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
        if let Some(page) = page::verified_as(&self.files[PAGE], &theirs) {
            self.files.insert(PAGE.into(), page);
            release::seal(&mut self.files, &self.api, Hashes::new());
        }
    }
}

/// Generates from a document, once or again and again.
pub struct Job {
    verify: bool,
    /// Whether it may run again. The verifier then checks only what has changed.
    repeats: bool,
    verifier: Option<Verifier>,
    /// The last release by its location. It is read once, since that may be the folder which each run writes.
    previous: HashMap<String, Previous>,
}

impl Job {
    pub fn new(verify: bool, repeats: bool) -> Self {
        if verify {
            js::start_for_verifying();
        }
        Self { verify, repeats, verifier: None, previous: HashMap::new() }
    }

    /// `progress` is called with the name of each stage as it begins.
    pub fn run(&mut self, settings: &Settings, progress: impl Fn(&str)) -> Result<Generated> {
        progress("Reading the document");
        let wanted = Wanted::of(settings)?;
        if self.verify {
            self.verifier.get_or_insert_with(|| Verifier::start().repeating(self.repeats));
        }
        if let Some(location) = settings.previous.as_ref().filter(|it| !self.previous.contains_key(*it)) {
            self.previous.insert(location.clone(), Previous::open(location)?);
        }
        let previous = settings.previous.as_ref().map(|location| &self.previous[location]);
        let previous_api = previous.map(|previous| &previous.api);
        let package = |api: &Api| Files::from([(PACKAGE.to_owned(), codegen::package::file(api, &wanted.fields))]);
        let (Imported { api, mut warnings, .. }, begun) =
            import_and(settings, previous_api, |document, Imported { api, excluded, .. }| {
                progress("Generating");
                wanted.apply(api, previous);
                let mut verifier = self.verifier.take()?;
                let (files, endpoints) = threads::join(
                    || files_for(&mut verifier, api, package(api)),
                    || Endpoints::new(document, excluded),
                );
                Some((verifier, files, endpoints))
            })?;
        warnings.extend(previous.and_then(|previous| previous.warning.clone()));

        let Some((mut verifier, files, endpoints)) = begun else {
            let files = codegen::files_besides(&api, package(&api));
            let documented = documented(&api, &files);
            return Ok(Generated { files: sealed(&api, files, documented, None), api, warnings, report: None });
        };
        progress(&format!("Verifying {}", counted(api.operations.len(), "operation")));
        let (documented, report) = threads::join(
            || documented(&api, &files),
            || verifier.verify(&files, Some(&endpoints), Some(&mut Recorder::new(&api))),
        );
        let report = Some(report.map_err(blame_twinspec)?);
        self.verifier = Some(verifier);
        let (files, ()) = rayon::join(|| sealed(&api, files, documented, report.as_ref()), || drop(endpoints));
        Ok(Generated { api, files, warnings, report })
    }
}

/// The files to verify. The type check takes longest, so it begins before the others are generated.
fn files_for(verifier: &mut Verifier, api: &Api, mut made: Files) -> Files {
    let declarations = codegen::typescript::declarations(api);
    verifier.begin(&declarations);
    made.insert(DECLARATIONS.to_owned(), declarations);
    codegen::files_besides(api, made)
}

/// The documentation of `files`, and their hashes.
fn documented(api: &Api, files: &Files) -> (Files, Hashes) {
    let facts = || Facts { chart: tokens::chart(api, &files[MANIFEST]), synonyms: search::synonyms() };
    rayon::join(|| page::files(api, &facts()), || release::hash(files))
}

fn sealed(api: &Api, mut files: Files, (documentation, hashes): (Files, Hashes), report: Option<&Report>) -> Files {
    files.extend(documentation);
    if let Some((page, report)) = files.get_mut(PAGE).zip(report) {
        page::add_checks(page, api, &report.checks_made());
    }
    release::seal(&mut files, api, hashes);
    files
}

/// Tells the user that files which fail verification are twinspec's bug, whatever the document.
fn blame_twinspec(mut error: Error) -> Error {
    let hint = "this is a bug in twinspec. --exclude leaves an operation out, and --no-verify skips the checks";
    error.problems.push(Problem::new("the generated files did not pass verification, so none were written").hint(hint));
    error
}

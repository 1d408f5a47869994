//! The main job: from a document to a release, in memory.

use std::path::Path;

use super::Settings;
use super::import::import_and;
use super::package::Wanted;
use crate::agent::{search, tokens};
use crate::base::error::{Error, Problem, Result};
use crate::base::files::{DECLARATIONS, Files, MANIFEST, PACKAGE, PAGE, README, is_foreign};
use crate::base::prose::counted;
use crate::codegen::page::Facts;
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
        if let Some(page) = codegen::page::verified_as(&self.files[PAGE], &theirs) {
            self.files.insert(PAGE.into(), page);
            release::seal(&mut self.files, &self.api, Hashes::new());
        }
    }
}

/// Generates from a document, once or again and again.
pub struct Job {
    verify: bool,
    /// Whether the compiler is kept for the next run, which V8 has by then optimised it for.
    repeats: bool,
    verifier: Option<Verifier>,
}

impl Job {
    pub fn new(verify: bool, repeats: bool) -> Self {
        if verify {
            js::start_for_verifying();
        }
        Self { verify, repeats, verifier: None }
    }

    /// `progress` is called with the name of each stage as it begins.
    pub fn run(&mut self, settings: &Settings, progress: impl Fn(&str)) -> Result<Generated> {
        progress("Reading the document");
        let wanted = Wanted::of(settings)?;
        if self.verify {
            self.verifier.get_or_insert_with(Verifier::start);
        }
        let previous = settings.previous.as_deref().map(Previous::open).transpose()?;
        let previous_api = previous.as_ref().map(|previous| &previous.api);
        // The type check takes longest, so start it first and generate the other files while it runs.
        let (Imported { mut api, mut warnings, .. }, begun) =
            import_and(settings, previous_api, |document, imported| {
                let mut verifier = self.verifier.take()?;
                let declarations = codegen::typescript::declarations(&imported.api);
                verifier.begin(&declarations);
                Some((verifier, declarations, Endpoints::new(document, &imported.excluded)))
            })?;

        progress("Generating");
        wanted.apply(&mut api, previous.as_ref());
        warnings.extend(previous.and_then(|previous| previous.warning));
        let mut made = Files::from([(PACKAGE.to_owned(), codegen::package::file(&api, &wanted.fields))]);
        let (files, report) = match begun {
            None => (codegen::files_besides(&api, made), None),
            Some((mut verifier, declarations, endpoints)) => {
                made.insert(DECLARATIONS.to_owned(), declarations);
                let files = codegen::files_besides(&api, made);
                progress(&format!("Verifying {}", counted(api.operations.len(), "operation")));
                let report = verifier
                    .verify(&files, Some(&endpoints), Some(&mut Recorder::new(&api)))
                    .map_err(blame_twinspec)?;
                self.verifier = self.repeats.then_some(verifier);
                (files, Some(report))
            }
        };
        Ok(Generated { files: sealed(&api, files, report.as_ref()), api, warnings, report })
    }
}

/// `files` with their documentation and their hashes.
fn sealed(api: &Api, mut files: Files, report: Option<&Report>) -> Files {
    let documentation = || {
        let chart = tokens::chart(api, &files[MANIFEST]);
        let facts = Facts { checks: report.map(Report::checks_made), chart, synonyms: search::synonyms() };
        codegen::page::files(api, &facts)
    };
    let (documentation, hashes) = rayon::join(documentation, || release::hash(&files));
    files.extend(documentation);
    release::seal(&mut files, api, hashes);
    files
}

/// Tells the user that files which fail verification are twinspec's bug, whatever the document.
fn blame_twinspec(mut error: Error) -> Error {
    let hint = "this is a bug in twinspec. --exclude leaves an operation out, and --no-verify skips the checks";
    error.problems.push(Problem::new("the generated files did not pass verification, so none were written").hint(hint));
    error
}

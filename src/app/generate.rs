//! The main job: from a document to a release, in memory.

use std::path::Path;

use super::Settings;
use super::import::import_and;
use crate::agent::tokens;
use crate::base::error::{Error, Problem, Result};
use crate::base::files::{DECLARATIONS, Files, PAGE};
use crate::base::prose::counted;
use crate::import::openapi::Imported;
use crate::model::Api;
use crate::release::{self, Hashes};
use crate::verify::{Reading, Report, Verifier};
use crate::{codegen, js};

pub struct Generated {
    pub api: Api,
    pub files: Files,
    pub warnings: Vec<Problem>,
    /// What verification showed, unless it was skipped.
    pub report: Option<Report>,
}

impl Generated {
    /// Readies the files to be compared with `folder`, which is no less up to date for having been written
    /// with verification on where these had it off, or the other way round.
    pub fn verified_as(&mut self, folder: &Path) {
        let theirs = std::fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
        if let Some(page) = codegen::page::verified_as(&self.files[PAGE], &theirs) {
            self.files.insert(PAGE.into(), page);
            release::seal(&mut self.files, &self.api, Hashes::new());
        }
    }
}

/// `progress` is told of each stage as it begins.
pub fn generate(settings: &Settings, verify: bool, progress: impl Fn(&str)) -> Result<Generated> {
    progress("Reading the document");
    if verify {
        js::tune_for_verifying();
    }
    let verifier = verify.then(Verifier::start);
    let previous = settings.previous.as_deref().map(release::open_api).transpose()?;
    // The type check takes longest, so it gets its text before anything else is done.
    let (Imported { api, warnings, .. }, begun) = import_and(settings, previous.as_ref(), |document, imported| {
        let mut verifier = verifier?;
        let declarations = codegen::typescript::declarations(&imported.api);
        verifier.begin(&declarations);
        Some((verifier, declarations, Reading::new(document, &imported.excluded)))
    })?;

    progress("Generating");
    let (mut files, report) = match begun {
        None => (codegen::files(&api), None),
        Some((verifier, declarations, reading)) => {
            let files = codegen::files_besides(&api, Files::from([(DECLARATIONS.to_owned(), declarations)]));
            progress(&format!("Verifying {}", counted(api.operations.len(), "operation")));
            let report = verifier.verify(&files, Some(&reading)).map_err(own_fault)?;
            (files, Some(report))
        }
    };
    let checks = report.as_ref().map(Report::checks).unwrap_or_default();
    let page = || codegen::page::render(&api, &files, &checks, tokens::chart(&api, &files));
    let (page, hashes) = rayon::join(page, || release::hash(&files));
    files.insert(PAGE.into(), page);
    release::seal(&mut files, &api, hashes);
    Ok(Generated { api, files, warnings, report })
}

/// No document should lead to files that disagree.
fn own_fault(mut error: Error) -> Error {
    let hint = "this is a fault in twinspec. --exclude leaves an operation out, and --no-verify skips the checks";
    error.problems.push(Problem::new("the generated files did not pass verification, so none were written").hint(hint));
    error
}

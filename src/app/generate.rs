//! The main job: from a document to a release, in memory.

use std::path::Path;

use super::Settings;
use super::import::import_and;
use crate::agent::{search, tokens};
use crate::base::error::{Error, Problem, Result};
use crate::base::files::{DECLARATIONS, Files, MANIFEST, PAGE};
use crate::base::prose::counted;
use crate::codegen::page::Facts;
use crate::import::openapi::Imported;
use crate::model::Api;
use crate::release::{self, Hashes};
use crate::verify::{Endpoints, Report, Verifier};
use crate::{codegen, js};

pub struct Generated {
    pub api: Api,
    pub files: Files,
    pub warnings: Vec<Problem>,
    /// What verification showed, unless it was skipped.
    pub report: Option<Report>,
}

impl Generated {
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

/// `progress` is called with the name of each stage as it begins.
pub fn generate(settings: &Settings, verify: bool, progress: impl Fn(&str)) -> Result<Generated> {
    progress("Reading the document");
    if verify {
        js::start_for_verifying();
    }
    let verifier = verify.then(Verifier::start);
    let previous = settings.previous.as_deref().map(release::open_api).transpose()?;
    // The type check takes longest, so start it first and generate the other files while it runs.
    let (Imported { api, warnings, .. }, begun) = import_and(settings, previous.as_ref(), |document, imported| {
        let mut verifier = verifier?;
        let declarations = codegen::typescript::declarations(&imported.api);
        verifier.begin(&declarations);
        Some((verifier, declarations, Endpoints::new(document, &imported.excluded)))
    })?;

    progress("Generating");
    let (mut files, report) = match begun {
        None => (codegen::files(&api), None),
        Some((verifier, declarations, endpoints)) => {
            let files = codegen::files_besides(&api, Files::from([(DECLARATIONS.to_owned(), declarations)]));
            progress(&format!("Verifying {}", counted(api.operations.len(), "operation")));
            let report = verifier.verify(&files, Some(&endpoints)).map_err(blame_twinspec)?;
            (files, Some(report))
        }
    };
    let documentation = || {
        let chart = tokens::chart(&api, &files[MANIFEST]);
        let facts = Facts { checks: report.as_ref().map(Report::checks_made), chart, synonyms: search::synonyms() };
        codegen::page::files(&api, &facts)
    };
    let (documentation, hashes) = rayon::join(documentation, || release::hash(&files));
    files.extend(documentation);
    release::seal(&mut files, &api, hashes);
    Ok(Generated { api, files, warnings, report })
}

/// Tells the user that files which fail verification are twinspec's bug, whatever the document.
fn blame_twinspec(mut error: Error) -> Error {
    let hint = "this is a bug in twinspec. --exclude leaves an operation out, and --no-verify skips the checks";
    error.problems.push(Problem::new("the generated files did not pass verification, so none were written").hint(hint));
    error
}

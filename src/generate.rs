//! The main job: from a document to a release, in memory.

use std::path::Path;

use crate::api::Api;
use crate::error::{Error, Problem, Result};
use crate::files::{DECLARATIONS, Files, PAGE};
use crate::lower::Lowered;
use crate::release::Hashes;
use crate::spec::Spec;
use crate::verify::{Reading, Report, Verifier, counted};
use crate::{emit, release};

pub struct Generated {
    pub api: Api,
    pub files: Files,
    pub warnings: Vec<Problem>,
    /// What verification showed, unless it was skipped.
    pub report: Option<Report>,
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// The folder or URL of the last release, whose names are kept.
    pub previous: Option<&'a str>,
    pub verify: bool,
    /// Is told of each stage as it begins.
    pub progress: &'a dyn Fn(&str),
}

impl Generated {
    /// Readies the files to be compared with `folder`, which is no less up to date for having been written
    /// with verification on where these had it off, or the other way round.
    pub fn verified_as(&mut self, folder: &Path) {
        let theirs = std::fs::read_to_string(folder.join(PAGE)).unwrap_or_default();
        if let Some(page) = emit::page::verified_as(&self.files[PAGE], &theirs) {
            self.files.insert(PAGE.into(), page);
            release::seal(&mut self.files, &self.api, Hashes::new());
        }
    }
}

pub fn generate(spec: &Spec, options: Options<'_>) -> Result<Generated> {
    (options.progress)("Reading the document");
    let verifier = options.verify.then(Verifier::start);
    let previous = options.previous.map(release::open_api).transpose()?;
    // The type check takes longest, so it gets its text before anything else is done.
    let (Lowered { api, warnings, .. }, begun) = spec.load_and(previous.as_ref(), |document, lowered| {
        let mut verifier = verifier?;
        let declarations = emit::typescript::declarations(&lowered.api);
        verifier.begin(&declarations);
        Some((verifier, declarations, Reading::new(document, &lowered.excluded)))
    })?;

    (options.progress)("Generating");
    let (mut files, report) = match begun {
        None => (emit::files(&api), None),
        Some((verifier, declarations, reading)) => {
            let files = emit::files_besides(&api, Files::from([(DECLARATIONS.to_owned(), declarations)]));
            (options.progress)(&format!("Verifying {}", counted(api.operations.len(), "operation")));
            let report = verifier.verify(&files, Some(&reading)).map_err(own_fault)?;
            (files, Some(report))
        }
    };
    let checks = report.as_ref().map(Report::checks).unwrap_or_default();
    let (page, hashes) = rayon::join(|| emit::page::render(&api, &files, &checks), || release::hash(&files));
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

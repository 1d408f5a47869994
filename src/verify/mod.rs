//! Proof that a folder's declarations, SDK and manifest describe the same endpoints.
//!
//! It reads only their text, and shares nothing with the code that wrote them: otherwise it would prove nothing.
//! The compiler works on one thread while all else is done on the caller's.

mod agree;
mod arguments;
mod coverage;
mod declared;
mod findings;
mod limits;
mod manifest;
mod operations;
mod reading;
mod report;
mod schema;
mod shape;
mod smoke;

use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::error::{Error, Problem, Result};
use crate::base::files::{DECLARATIONS, Files, MANIFEST, SDK};
use crate::js::{Engine, Fault};
use arguments::Tally;
use coverage::{Checklist, Coverage};
use declared::{Compiler, Surface};
use findings::Findings;
use manifest::Manifest;
pub use reading::Reading;
pub use report::Report;
use smoke::{Smoke, Stubs};

/// The files that are verified.
pub const INPUTS: [&str; 3] = [DECLARATIONS, SDK, MANIFEST];

/// Runs every check. Given a `reading` of the document, the files must also have its operations.
pub fn verify(files: &Files, reading: Option<&Reading>) -> Result<Report> {
    Verifier::start().verify(files, reading)
}

/// A verification that starts before its files exist. The type check is most of the work, so the
/// compiler gets ready at once, and begins as soon as it has the declarations.
pub struct Verifier {
    compiler: Compiler,
    timeout: Option<Duration>,
}

/// What running the SDK has shown.
struct Run {
    stubs: Stubs,
    requests: usize,
    paged: usize,
    document: Option<Coverage>,
}

impl Verifier {
    pub fn start() -> Self {
        Self { compiler: Compiler::start(), timeout: None }
    }

    /// Gives the type check and the SDK this long each, in place of times that grow with the files.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// The most time, and bytes of memory, that verifying `files` may take. V8 keeps to the
    /// time in all but a few built-ins; only a process can be held to the memory.
    pub fn allowance(&self, files: &Files) -> Result<(Duration, usize)> {
        let [declarations, _, manifest] = inputs(files)?;
        let time = self.timeout.unwrap_or(limits::compiling(declarations) + limits::running(manifest));
        Ok((time, limits::memory(declarations, manifest)))
    }

    /// Begins with `index.d.ts`, which must be the text that [`Self::verify`] is later given.
    pub fn begin(&mut self, declarations: &str) {
        self.compiler.give(declarations, self.timeout.unwrap_or(limits::compiling(declarations)));
    }

    pub fn verify(mut self, files: &Files, reading: Option<&Reading>) -> Result<Report> {
        let [declarations, sdk, manifest] = inputs(files)?;
        self.begin(declarations);
        let limit = self.timeout.unwrap_or(limits::running(manifest));
        let manifest = Manifest::parse(manifest.trim_start_matches('\u{feff}'))
            .map_err(|cause| Error::failed(vec![Problem::new(format!("{MANIFEST} cannot be read: {cause}"))]))?;

        let mut in_calls = Findings::default();
        let run = run_sdk(sdk, &manifest, reading, limit, &mut in_calls);
        let mut in_arguments = Findings::default();
        let surface = self.compiler.surface();
        let compared = surface.as_ref().map(|surface| compare_arguments(surface, &manifest, &mut in_arguments));

        // Reported in the order of the checks, since a fault that one finds often shows in the later ones too.
        let mut findings = Findings::default();
        match self.compiler.errors() {
            Ok(errors) => errors.into_iter().for_each(|error| findings.add(|| error.problem(declarations))),
            Err(fault) => findings.say(format!("the compiler could not check {DECLARATIONS}: {fault}")),
        }
        if let (Some(surface), Some(run)) = (&surface, &run) {
            operations::pair(surface, &run.stubs, &manifest.tools, &mut findings);
        }
        findings.append(in_arguments);
        findings.append(in_calls);
        findings.into_result()?;

        let (Run { requests, paged, document, .. }, compared) =
            run.zip(compared).expect("a check that stops short says why");
        let typescript = include_str!("../../vendor/typescript/VERSION").trim();
        Ok(Report { operations: manifest.tools.len(), typescript, document, compared, requests, paged })
    }
}

fn inputs(files: &Files) -> Result<[&str; 3]> {
    let text = |name| files.get(name).map(String::as_str).ok_or_else(|| Problem::new(format!("{name} is missing")));
    Ok([text(DECLARATIONS)?, text(SDK)?, text(MANIFEST)?])
}

fn compare_arguments(surface: &Surface, manifest: &Manifest<'_>, findings: &mut Findings) -> Tally {
    let calls: FxHashMap<_, _> = surface.calls.iter().map(|call| (&call.name, call)).collect();
    let mut tally = Tally::default();
    for tool in &manifest.tools {
        if let Some(call) = calls.get(&tool.route().call) {
            tally += arguments::compare(call, &surface.shapes, tool, findings);
        }
    }
    tally
}

/// Takes each tool through the checks that need no compiler.
fn run_sdk(
    sdk: &str,
    manifest: &Manifest<'_>,
    reading: Option<&Reading>,
    limit: Duration,
    findings: &mut Findings,
) -> Option<Run> {
    let mut doing = format!("{SDK} could not be loaded");
    let run = Engine::bare(limits::SDK).within(limit, |engine| {
        let mut smoke = Smoke::load(engine, manifest.api(), sdk)?;
        let stubs = smoke.stubs()?;
        let stubbed: FxHashSet<_> = stubs.calls.iter().collect();
        let mut checklist = reading.map(|reading| Checklist::new(reading, manifest.api()));
        for tool in &manifest.tools {
            let (route, input) = (tool.route(), tool.input());
            let Some(args) = input.shapes.object(input.root) else { continue };
            if let Some(checklist) = &mut checklist {
                checklist.tick(tool, args, findings);
            }
            if stubbed.contains(&route.call) {
                doing = format!("{}: the stub in {SDK} did not finish", route.title());
                smoke.run(route, &input.shapes, args, findings)?;
            }
        }
        if let Some(name) = smoke.changed_built_in()? {
            findings.say(format!("{SDK} changes {name}, so nothing that it does can be trusted"));
        }
        Ok(Run {
            requests: smoke.requests,
            paged: smoke.paged,
            document: checklist.map(|checklist| checklist.finish(findings)),
            stubs,
        })
    });
    run.inspect_err(|fault| {
        let line = match fault {
            Fault::Threw { place: Some((file, line)), .. } if file == SDK => format!(" (line {line})"),
            _ => String::new(),
        };
        findings.say(format!("{doing}: {fault}{line}"));
    })
    .ok()
}

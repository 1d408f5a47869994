//! Proof that a folder's declarations, SDK and manifest describe the same endpoints, and that those are the document's.
//!
//! It reads only their text, and shares nothing with the code that wrote them: otherwise it would prove nothing.
//! The compiler works on one thread while all else is done on the caller's.

mod agree;
mod arguments;
mod contract;
mod declared;
mod difference;
mod document;
mod functions;
mod limit;
mod limits;
mod manifest;
mod members;
mod operations;
mod passed;
mod problems;
mod report;
mod schema;
mod shape;
mod smoke;

use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::error::{Error, Problem, Result};
use crate::base::files::{CALLS, CALLS_DECLARATIONS, DECLARATIONS, Files, MANIFEST, SDK};
use crate::js::{self, Engine};
use arguments::Tally;
use contract::Checklist;
use declared::{Compiler, Surface};
pub use document::Endpoints;
use functions::Functions;
use manifest::Manifest;
use passed::{Passed, Tallies};
use problems::Problems;
pub use report::Report;
pub use smoke::Request;
pub use smoke::served::Server;
use smoke::served::{self, Sent};
use smoke::{Smoke, Stubs};

/// The files that are verified.
pub const INPUTS: [&str; 3] = [DECLARATIONS, SDK, MANIFEST];
/// The files that are also verified if they are there.
pub const FURTHER_INPUTS: [&str; 2] = [CALLS, CALLS_DECLARATIONS];

/// Runs every check. If the document's `endpoints` are given, the files must also agree with those. If a
/// `server` is given, it must make the same requests as the SDK.
pub fn verify(files: &Files, endpoints: Option<&Endpoints>, server: Option<&mut dyn Server>) -> Result<Report> {
    Verifier::start().verify(files, endpoints, server)
}

/// A verification that starts before its files exist. The type check is most of the work, so the
/// compiler gets ready at once, and begins as soon as it has the declarations.
pub struct Verifier {
    compiler: Compiler,
    timeout: Option<Duration>,
    repeats: bool,
    passed: Option<Passed>,
}

/// The result of running the SDK.
struct Run {
    stubs: Stubs,
    tallies: Tallies,
    sent: Vec<Sent>,
}

impl Verifier {
    pub fn start() -> Self {
        Self { compiler: Compiler::start(), timeout: None, repeats: false, passed: None }
    }

    /// Makes it remember what passes, so that it can spare the next files the checks on what they have in common.
    #[must_use]
    pub fn repeating(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// Sets one time limit for the type check and for the SDK, instead of limits that grow with the files.
    #[must_use]
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// The most time, and bytes of memory, that verifying `files` may take. The caller enforces these on the whole
    /// process, since V8 cannot interrupt some built-ins or bound all of its memory.
    pub fn allowance(&self, files: &Files) -> Result<(Duration, usize)> {
        let [declarations, _, manifest] = inputs(files)?;
        let time = self.timeout.unwrap_or(limits::compiling(declarations) + limits::running(manifest));
        Ok((time, limits::memory(declarations, manifest)))
    }

    /// Starts the type check early. The text must be the `index.d.ts` that [`Self::verify`] is later given.
    pub fn begin(&mut self, declarations: &str) {
        self.compiler.give(declarations, self.timeout.unwrap_or(limits::compiling(declarations)));
        if !self.repeats {
            self.compiler.close();
        }
    }

    /// A verifier that is [`Self::repeating`] can be used again.
    pub fn verify(
        &mut self,
        files: &Files,
        endpoints: Option<&Endpoints>,
        server: Option<&mut dyn Server>,
    ) -> Result<Report> {
        let [declarations, sdk, manifest] = inputs(files)?;
        let functions = Functions::read(files)?;
        self.begin(declarations);
        let limit = self.timeout.unwrap_or(limits::running(manifest));
        let manifest = Manifest::parse(manifest.trim_start_matches('\u{feff}'))
            .map_err(|cause| Error::failed(vec![Problem::new(format!("{MANIFEST} cannot be read: {cause}"))]))?;

        let mut in_calls = Problems::default();
        let mut checklist = endpoints.map(|endpoints| Checklist::new(endpoints, manifest.api()));
        let unchanged = self.passed.take().map(|passed| passed.unchanged(files)).unwrap_or_default();
        let mut run = run_sdk(sdk, functions.as_ref(), &manifest, checklist.as_mut(), unchanged, limit, &mut in_calls);
        let sent = run.as_mut().map(|run| std::mem::take(&mut run.sent)).unwrap_or_default();
        // The tools of an MCP server are passed on to it, and make no request of their own.
        let server = server.filter(|_| !manifest.api().mcp);
        let is_served = server.is_some();
        if let Some(server) = server {
            served::compare(server, &manifest.tools, sent, &mut in_calls);
        }
        let mut in_arguments = Problems::default();
        let surface = self.compiler.surface();
        let compared = surface.as_ref().map(|surface| compare_arguments(surface, &manifest, &mut in_arguments));
        let document = checklist.filter(|_| run.is_some()).map(|it| it.finish(surface.as_ref(), &mut in_calls));

        // Report in the order of the checks, since a bug that one finds often shows in the later ones too.
        let mut problems = Problems::default();
        match self.compiler.errors() {
            Ok(errors) => errors.into_iter().for_each(|error| problems.add(|| error.problem(declarations))),
            Err(error) => problems.say(format!("the compiler could not check {DECLARATIONS}: {error}")),
        }
        if let (Some(surface), Some(run)) = (&surface, &run) {
            operations::pair(surface, &run.stubs, &manifest.tools, &mut problems);
        }
        problems.append(in_arguments);
        problems.append(in_calls);
        problems.into_result()?;

        let (Run { tallies, .. }, compared) = run.zip(compared).expect("a check that stops short says why");
        let sum = |count: fn(&smoke::Tally) -> usize| tallies.values().map(count).sum();
        let (requests, matched, paged) = (sum(|it| it.requests), sum(|it| it.sent), sum(|it| it.paged));
        self.passed = self.repeats.then(|| Passed::new(files, tallies));
        let typescript = include_str!("../../vendor/typescript/VERSION").trim();
        Ok(Report {
            operations: manifest.tools.len(),
            typescript,
            document,
            compared,
            requests,
            served: is_served.then_some(matched),
            paged,
        })
    }
}

fn inputs(files: &Files) -> Result<[&str; 3]> {
    let text = |name| files.get(name).map(String::as_str).ok_or_else(|| Problem::new(format!("{name} is missing")));
    Ok([text(DECLARATIONS)?, text(SDK)?, text(MANIFEST)?])
}

fn compare_arguments(surface: &Surface, manifest: &Manifest<'_>, problems: &mut Problems) -> Tally {
    let calls: FxHashMap<_, _> = surface.calls.iter().map(|call| (&call.name, call)).collect();
    let mut tally = Tally::default();
    for tool in &manifest.tools {
        if let Some(call) = calls.get(&tool.route().call) {
            tally += arguments::compare(call, &surface.shapes, tool, problems);
        }
    }
    tally
}

/// Runs the checks that do not need the compiler, for each tool. A stub that is among `tallies` is not called again.
fn run_sdk<'a>(
    sdk: &str,
    functions: Option<&Functions<'_>>,
    manifest: &'a Manifest<'_>,
    mut checklist: Option<&mut Checklist<'a>>,
    mut tallies: Tallies,
    limit: Duration,
    problems: &mut Problems,
) -> Option<Run> {
    let mut doing = format!("{SDK} could not be loaded");
    let run = Engine::bare(limits::SDK).within(limit, |engine| {
        let mut smoke = Smoke::load(engine, manifest.api(), sdk)?;
        let stubs = smoke.stubs()?;
        if let Some(functions) = functions {
            doing = format!("{CALLS} could not be loaded");
            functions.pair(&smoke.load_functions(functions, sdk)?, &manifest.tools, problems);
        }
        let stubbed: FxHashSet<_> = stubs.calls.iter().collect();
        for tool in &manifest.tools {
            let (route, input) = (tool.route(), tool.input());
            let Some(args) = input.shapes.object(input.root) else { continue };
            if let Some(checklist) = &mut checklist {
                checklist.tick(tool, input, args, problems);
            }
            if stubbed.contains(&route.call) && !tallies.contains_key(&route.call) {
                doing = format!("{}: the stub in {SDK} did not finish", route.title());
                tallies.insert(route.call.clone(), smoke.run(route, &input.shapes, args, problems)?);
            }
        }
        if let Some(name) = smoke.changed_built_in()? {
            problems.say(format!("{SDK} changes {name}, so nothing that it does can be trusted"));
        }
        Ok(Run { tallies, sent: smoke.sent, stubs })
    });
    run.inspect_err(|error| {
        let line = match error {
            js::Error::Threw { place: Some((file, line)), .. } if file == SDK => format!(" (line {line})"),
            _ => String::new(),
        };
        problems.say(format!("{doing}: {error}{line}"));
    })
    .ok()
}

//! `twinspec verify`: checks a generated folder as it is on disk.
//!
//! The folder is untrusted, and some large allocations abort V8. So a child process does the work,
//! and its crash is reported as a failed verification.

use std::env;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use super::flags::{DocumentFlags, seconds};
use super::output;
use crate::app::{self, OVER_LIMIT};
use crate::base::error::{Context, Error, ErrorKind, Problem, Result};
use crate::verify::Report;

/// The variable that tells the second process what it is.
const CONTAINED: &str = "TWINSPEC_CONTAINED";

/// Its exit code after a panic.
const PANICKED: u8 = 101;

/// Check that a folder's types, SDK and tools describe the same endpoints
#[derive(clap::Args)]
pub struct Args {
    /// A folder with index.d.ts, index.js and mcp.json
    dir: PathBuf,

    /// How long the type check may take, and the SDK's calls [default: by the files' size]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    document: DocumentFlags,
}

#[derive(serde::Serialize)]
struct Passed {
    ok: bool,
    #[serde(flatten)]
    report: Report,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let outcome = if env::var_os(CONTAINED).is_some() { check(args).map(|()| ExitCode::SUCCESS) } else { supervise() };
    if args.json
        && let Err(Error { kind: ErrorKind::Failed, problems }) = &outcome
    {
        let problem = |problem: &Problem| match &problem.place {
            Some(place) => json!({ "message": problem.message, "file": place.file, "line": place.line }),
            None => json!({ "message": problem.message }),
        };
        output::json(&json!({ "ok": false, "problems": problems.iter().map(problem).collect::<Vec<_>>() }));
    }
    outcome
}

/// Runs this same command again, and passes on what it says unless it crashes.
fn supervise() -> Result<ExitCode> {
    let starting = || "cannot start a process to verify in".to_owned();
    let mut command = Command::new(env::current_exe().context(starting)?);
    command.args(env::args_os().skip(1)).env(CONTAINED, "1").stdin(Stdio::inherit());
    // Print the child's messages from here, so that their colours are dropped unless this is a terminal.
    command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
    let spinner = output::spinner().with_message("Verifying");
    let ended = command.output().context(starting)?;
    drop(spinner);

    let Some(code @ (0..=2 | PANICKED)) = ended.status.code().and_then(|code| u8::try_from(code).ok()) else {
        let message = match ended.status.code() {
            Some(OVER_LIMIT) => "the folder took more memory or time than verification allows".to_owned(),
            _ => format!("verification crashed ({}), as V8 does when code asks for too much memory", ended.status),
        };
        return Err(Error::failed(vec![Problem::new(message)]));
    };
    let said = |bytes| Some(String::from_utf8_lossy(bytes).trim_end().to_owned()).filter(|text| !text.is_empty());
    said(&ended.stdout).into_iter().for_each(output::data);
    said(&ended.stderr).into_iter().for_each(output::say);
    Ok(code.into())
}

fn check(args: &Args) -> Result<()> {
    let started = Instant::now();
    let is_given = args.document.spec.is_some() || args.document.manifest.is_some();
    let document = is_given.then(|| args.document.settings()).transpose()?;
    let report = app::verify(&args.dir, document.as_ref(), args.timeout)?;
    if args.json {
        output::json(&Passed { ok: true, report });
    } else {
        let seconds = started.elapsed().as_secs_f64();
        output::data(format_args!("Verified {}\n{report}\nDone in {seconds:.2} s", args.dir.display()));
    }
    Ok(())
}

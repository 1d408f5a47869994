//! `twinspec run`: one script, in the sandbox that `serve` gives to agents.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use serde_json::value::RawValue;

use super::flags::{AuditFlag, GatewayFlags, ScriptFlags, with_serve_table};
use super::{log, output};
use crate::app;
use crate::base::error::{Context, Error, Problem, Result};
use crate::gateway::Verdict;
use crate::sandbox::{Answer, ScriptError};

/// Run one script in the sandbox, and print its result as JSON
#[derive(clap::Args)]
#[command(mut_arg("log", |log| log.default_value("off")))]
#[command(mut_arg("max_scripts", |flag| flag.hide(true)), mut_arg("queue_timeout", |flag| flag.hide(true)))]
pub struct Args {
    /// A file of TypeScript, or - for stdin
    script: PathBuf,

    /// What the script gets as `input`
    #[arg(long, value_name = "JSON", value_parser = json, allow_hyphen_values = true)]
    input: Option<Box<RawValue>>,

    /// Print all that the `execute` tool would answer: the result or the error, and the logs
    #[arg(long)]
    json: bool,

    /// Send the reads, answer the writes from a mock of the API, and list them
    #[arg(long)]
    dry_run: bool,

    #[command(flatten)]
    audit: AuditFlag,

    #[command(flatten)]
    gateway: GatewayFlags,

    #[command(flatten)]
    scripts: ScriptFlags,
}

fn json(text: &str) -> serde_json::Result<Box<RawValue>> {
    serde_json::from_str(text)
}

pub fn run(args: Args) -> Result<ExitCode> {
    let file = args.gateway.apis.file()?;
    let args = &with_serve_table(args, &file.serve)?;
    let code = read_script(args)?;
    let script = app::Script {
        code: &code,
        input: args.input.as_deref(),
        is_dry_run: args.dry_run,
        audit: args.audit.audit.as_deref(),
        ask,
    };
    let flush = log::start(args.scripts.log);
    let answer = app::run(args.gateway.over(file)?, &args.scripts.options(), &script, output::warn)?;
    drop(flush);

    if args.json {
        output::json(&answer);
        return Ok(ExitCode::from(u8::from(answer.failed())));
    }
    answer.logs.iter().for_each(output::say);
    if let Some(error) = &answer.error {
        return Err(Error::failed(vec![report(error, &answer)]));
    }
    let unawaited = answer.pending.iter().map(|call| Problem::new(format!("the script ended during {call}")));
    output::warn(&unawaited.chain(answer.notes.iter().map(Problem::new)).collect::<Vec<_>>());
    answer.calls.iter().for_each(|call| output::say(format_args!("would call {call}")));
    output::json(&answer.result);
    Ok(ExitCode::SUCCESS)
}

fn ask(question: &str) -> Verdict {
    if !io::stdin().is_terminal() {
        return Verdict::Unasked("there is no terminal to ask at");
    }
    output::say(format_args!("{question}\n\nType y to send, or n not to:"));
    let answer = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    if matches!(answer.trim().to_lowercase().as_str(), "y" | "yes") { Verdict::Approved } else { Verdict::Declined }
}

fn read_script(args: &Args) -> Result<String> {
    if args.script.as_os_str() != "-" {
        return fs::read_to_string(&args.script).context(|| format!("cannot read {}", args.script.display()));
    }
    if args.gateway.apis.reads_stdin() {
        return Err(Problem::new("the script and the document cannot both come on stdin").into());
    }
    io::read_to_string(io::stdin()).context(|| "cannot read the script from stdin".to_owned())
}

fn report(error: &ScriptError, answer: &Answer) -> Problem {
    let mut lines = vec![format!("{}: {}", error.kind, error.message)];
    lines.extend(error.stack.iter().cloned());
    lines.extend(error.body.iter().map(|body| format!("the reply: {body}")));
    lines.extend(answer.writes.clone());
    lines.extend(answer.calls.iter().map(|call| format!("called {call}")));
    let problem = Problem::new(lines.join("\n"));
    if answer.result.is_some() { problem.hint("--max-output-tokens raises the limit") } else { problem }
}

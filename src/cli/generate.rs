//! `twinspec gen`, which is also the whole of the `gen` binary.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::DecimalBytes;
use serde_json::json;

use super::flags::DocumentFlags;
use super::output;
use crate::app::{self, Generated};
use crate::base::error::{Error, Problem, Result};
use crate::base::files;
use crate::base::prose::counted;

/// Generate the SDK and the tool manifest, verify that they agree, and write them
#[derive(clap::Parser)]
#[command(name = "gen", version)]
pub struct Args {
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Keep the names and argument shapes of this earlier release
    #[arg(long, value_name = "DIR|URL")]
    previous: Option<String>,

    /// Skip verification
    #[arg(long)]
    no_verify: bool,

    /// Write nothing; print a diff and exit 1 if the folder is not up to date
    #[arg(long, conflicts_with = "force")]
    check: bool,

    /// Replace files that twinspec did not write
    #[arg(long)]
    force: bool,

    /// Print the summary as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    document: DocumentFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let started = Instant::now();
    let mut settings = args.document.settings()?;
    settings.previous = args.previous.clone().or(settings.previous);
    let no_out = || Problem::new("no folder to write to is given").hint("pass --out, or set `out` in twinspec.toml");
    let out = &args.out.clone().or(settings.out.clone().map(PathBuf::from)).ok_or_else(no_out)?;
    let spinner = output::spinner();
    let mut generated = app::generate(&settings, !args.no_verify, |stage| spinner.set_message(stage.to_owned()))?;
    drop(spinner);
    output::warn(&generated.warnings);
    if args.check {
        generated.verified_as(out);
        check(args, out, &generated)?;
    } else {
        files::write(out, &generated.files, args.force)?;
        summarise(args, out, &generated, started);
    }
    Ok(ExitCode::SUCCESS)
}

fn check(args: &Args, out: &Path, generated: &Generated) -> Result<()> {
    let stale = files::stale(out, &generated.files)?;
    if args.json {
        output::json(&json!({ "stale": stale }));
    } else {
        for file in &stale {
            output::data(file.diff.strip_suffix('\n').unwrap_or(&file.diff));
        }
    }
    if stale.is_empty() {
        output::say(format_args!("{} is up to date", out.display()));
        return Ok(());
    }
    let names: Vec<_> = stale.iter().map(|file| file.name.as_str()).collect();
    let problem = Problem::new(format!("{} is not up to date: {}", out.display(), names.join(", ")));
    Err(Error::failed(vec![problem.hint("run the same command without --check")]))
}

fn summarise(args: &Args, out: &Path, Generated { api, files, warnings, report }: &Generated, started: Instant) {
    let seconds = started.elapsed().as_secs_f64();
    if args.json {
        let sizes: serde_json::Map<_, _> = files.iter().map(|(name, text)| (name.clone(), text.len().into())).collect();
        let warnings: Vec<_> = warnings.iter().map(|warning| &warning.message).collect();
        let operations = api.operations.len();
        return output::json(
            &json!({ "operations": operations, "files": sizes, "verified": report, "warnings": warnings, "seconds": seconds }),
        );
    }
    let title = format!("{} {}", api.title, api.version).replace(char::is_control, " ");
    output::say(format_args!("{}: {}", title.trim(), counted(api.operations.len(), "operation")));
    output::say(report.as_ref().map_or_else(|| "Not verified".to_owned(), |report| format!("Verified\n{report}")));
    output::say("Written");
    for (name, text) in files {
        output::say(format_args!(
            "  {:>10}  {}",
            DecimalBytes(text.len() as u64).to_string(),
            out.join(name).display()
        ));
    }
    output::say(format_args!("Done in {seconds:.2} s"));
}

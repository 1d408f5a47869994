//! `twinspec gen`, which is also the whole of the `gen` binary.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use indicatif::DecimalBytes;
use serde_json::json;

use super::flags::DocumentFlags;
use super::output;
use crate::app::{self, Generated, Job, Settings};
use crate::base::error::{Error, Problem, Result};
use crate::base::files;
use crate::base::prose::counted;
use crate::import::document::{Inputs, STDIN};
use crate::model::Addon;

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

    /// Also generate `zod`, `enums`, `query`, `tools` or `commonjs`
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    with: Vec<Addon>,

    /// The npm package's name, which may have a scope [default: from the ready client's]
    #[arg(long, value_name = "NAME")]
    package_name: Option<String>,

    /// The npm package's version, or `auto` to follow the changes since --previous [default: from the document's]
    #[arg(long, value_name = "VERSION|auto")]
    package_version: Option<String>,

    /// Generate again whenever the document, a file that it refers to, an overlay or the settings change
    #[arg(long, conflicts_with = "check")]
    watch: bool,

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

impl Args {
    fn settings(&self) -> Result<Settings> {
        let mut settings = self.document.settings()?;
        settings.previous = self.previous.clone().or(settings.previous);
        settings.package_name = self.package_name.clone().or(settings.package_name);
        settings.package_version = self.package_version.clone().or(settings.package_version);
        if !self.with.is_empty() {
            settings.with.clone_from(&self.with);
        }
        Ok(settings)
    }

    fn out(&self, settings: &Settings) -> Result<PathBuf, Problem> {
        let out = self.out.clone().or(settings.out.clone().map(PathBuf::from));
        out.ok_or_else(|| {
            Problem::new("no folder to write to is given").hint("pass --out, or set `out` in twinspec.toml")
        })
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let started = Instant::now();
    let settings = args.settings()?;
    let mut job = Job::new(!args.no_verify, args.watch);
    if args.watch {
        return watch(args, &settings, &mut job);
    }
    generate(args, &settings, &mut job, started).map(|()| ExitCode::SUCCESS)
}

/// Runs until the process is stopped. It returns only if the arguments can never work.
fn watch(args: &Args, first: &Settings, job: &mut Job) -> Result<ExitCode> {
    args.out(first)?;
    if first.spec.as_deref().is_none_or(|spec| spec == STDIN) {
        return Err(Problem::new("there is no document to watch").hint("give --spec a file or a URL").into());
    }
    loop {
        let (started, inputs) = (Instant::now(), Inputs::recording());
        args.document.settings_files().iter().for_each(|file| inputs.add_file(file));
        let mut source = Settings { inputs: inputs.clone(), ..Settings::default() }.source();
        let outcome = args.settings().and_then(|settings| {
            let settings = Settings { inputs, ..settings };
            source = settings.source();
            generate(args, &settings, job, started)
        });
        if let Err(error) = outcome {
            output::say(error.render());
        }
        if !source.inputs.has_changed_file() {
            output::say("Watching for changes");
        }
        app::wait_for_change(&source);
    }
}

fn generate(args: &Args, settings: &Settings, job: &mut Job, started: Instant) -> Result<()> {
    let out = &args.out(settings)?;
    let spinner = output::spinner();
    let outcome = job.run(settings, |stage| spinner.set_message(stage.to_owned()));
    drop(spinner);
    if args.watch && !app::has_settled(&settings.inputs, started) {
        return Ok(());
    }
    let mut generated = outcome?;
    output::warn(&generated.warnings);
    generated.keep_own_readme(out);
    if args.check {
        generated.verified_as(out);
        return check(args, out, &generated);
    }
    files::write(out, &generated.files, args.force)?;
    summarise(args, out, &generated, started);
    if !args.watch {
        // The process ends now, which frees it all at once.
        std::mem::forget(generated);
    }
    Ok(())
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
    if args.watch {
        let operations = counted(api.operations.len(), "operation");
        return output::say(format_args!("Wrote {operations} to {} in {seconds:.2} s", out.display()));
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

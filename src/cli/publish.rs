//! `twinspec publish`

use std::process::ExitCode;

use serde::Serialize;

use super::output;
use crate::app;
use crate::base::error::{Error, Problem, Result};
use crate::base::files;
use crate::release::pinned_folder;
use crate::release::publish::{Options, Outcome, Report};
use crate::release::store::Store;

/// Release a generated folder to a folder or a bucket, without breaking those who import it
#[derive(clap::Args)]
pub struct Args {
    /// The generated folder. With --rollback, a published version will do
    #[arg(value_name = "DIR")]
    release: String,
    /// A folder, or `s3://BUCKET/PREFIX` with the endpoint and credentials in `AWS_*` variables
    #[arg(long, value_name = "DEST")]
    to: String,
    /// Nothing has been published there yet
    #[arg(long)]
    first: bool,
    /// If the release breaks callers, give it the next stable number
    #[arg(long)]
    allow_breaking: bool,
    /// Return to this earlier release
    #[arg(long, conflicts_with_all = ["first", "allow_breaking"])]
    rollback: bool,
    /// Carry over the releases at this site, for a DEST that starts empty each time
    #[arg(long, value_name = "URL")]
    previous: Option<String>,
    /// Where DEST is served, for the URLs that are printed
    #[arg(long)]
    url: Option<String>,
    /// Check and report, but write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed<'a> {
    #[serde(flatten)]
    report: &'a Report,
    dry_run: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    urls: Option<Urls>,
}

/// The URLs to hand out. The first three are the module's.
#[derive(Serialize)]
struct Urls {
    stable: String,
    pinned: String,
    latest: String,
    /// It names the file, since a bucket serves nothing for a folder.
    page: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tarball: Option<String>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let destination = Store::at(&args.to)?;
    let previous = args.previous.as_deref().map(Store::at).transpose()?;
    let public = args.url.as_deref().map(Store::at).transpose()?;
    let public = public.or(previous.clone().filter(Store::is_site)).unwrap_or(destination.clone());

    let spinner = output::spinner().with_message("Verifying");
    let progress = |path: &str| spinner.set_message(path.to_owned());
    let Args { first, allow_breaking, rollback, dry_run, .. } = *args;
    let date = Some(chrono::Utc::now().date_naive().to_string());
    let options = Options { first, allow_breaking, rollback, dry_run, previous, date, progress: Some(&progress) };
    let report = app::publish(&args.release, &destination, &options)?;
    spinner.finish_and_clear();

    let verdict = &report.verdict;
    let urls = (verdict.outcome != Outcome::Stopped).then(|| Urls {
        stable: public.address(&format!("{}/{}", verdict.stable, files::SDK)),
        pinned: public.address(&(pinned_folder(&verdict.version) + files::SDK)),
        latest: public.address(files::SDK),
        page: public.address(&format!("{}/{}", verdict.stable, files::PAGE)),
        tarball: report.has_tarball.then(|| public.address(&(pinned_folder(&verdict.version) + files::TARBALL))),
    });
    if args.json {
        output::json(&Printed { report: &report, dry_run, urls });
    } else {
        print(&report, urls, dry_run);
    }
    output::warn(&warnings(&report, args, &destination));
    if verdict.outcome == Outcome::Stopped {
        let problem =
            format!("{} would break those who import {}/, so nothing was published", verdict.version, verdict.stable);
        let hint = "undo the change, or pass --allow-breaking to open the next stable number. \
                    If only names have moved, `twinspec gen --previous` keeps them";
        return Err(Error::failed(vec![Problem::new(problem).hint(hint)]));
    }
    Ok(ExitCode::SUCCESS)
}

fn print(report: &Report, urls: Option<Urls>, dry_run: bool) {
    let (verdict, count) = (&report.verdict, report.written.len());
    let Some(Urls { stable, pinned, latest, page, tarball }) = urls else {
        return output::data(verdict.diff.to_text());
    };
    if !verdict.diff.changes.is_empty() {
        output::say(verdict.diff.to_text());
    }
    let (version, number) = (&verdict.version, verdict.stable);
    output::say(match (verdict.outcome, dry_run) {
        (Outcome::Published, false) => format!("Published {version} to {number}/."),
        (Outcome::Published, true) => format!("Would publish {version} to {number}/, writing {count} files."),
        (Outcome::RolledBack, false) => format!("Rolled {number}/ back to {version}."),
        (Outcome::RolledBack, true) => format!("Would roll {number}/ back to {version}, writing {count} files."),
        _ if count == 0 => format!("{version} is published already."),
        (_, false) => format!("{version} is published already. Wrote {count} files that were missing or behind."),
        (_, true) => format!("{version} is published already. Would write {count} files that are missing or behind."),
    });
    output::data(format!("stable  {stable}\npinned  {pinned}\nlatest  {latest}\npage    {page}"));
    if let Some(tarball) = tarball {
        output::data(format!("npm     {tarball}"));
    }
}

fn warnings(report: &Report, args: &Args, destination: &Store) -> Vec<Problem> {
    let verdict = &report.verdict;
    let cases = [
        (
            verdict.outcome == Outcome::Superseded,
            "later releases have followed this one, and the stable URLs stay with them",
            "pass --rollback to return to it",
        ),
        (
            verdict.outcome == Outcome::RolledBack && verdict.diff.breaking,
            "callers who use what the later releases added will break",
            "their pinned URLs still work",
        ),
        (
            args.first && !report.first && verdict.outcome == Outcome::Published,
            "--first was given, but this is not the first release",
            "leave it out, so that a destination that is empty by mistake is refused",
        ),
        (
            report.first && matches!(destination, Store::Bucket { .. }),
            "a bucket's own settings decide who may read it, and twinspec changes none",
            "let anyone read it, and allow GET from any origin in its CORS rules or your CDN's",
        ),
    ];
    cases.into_iter().filter(|case| case.0).map(|(_, message, hint)| Problem::new(message).hint(hint)).collect()
}

//! `twinspec diff`

use std::process::ExitCode;

use super::output;
use crate::app;
use crate::base::error::Result;

/// List what changed between two releases, as callers feel it; exit 1 if a change breaks them
#[derive(clap::Args)]
pub struct Args {
    /// The earlier release: a generated folder, a published URL, or `s3://BUCKET/PREFIX`
    old: String,
    /// The later release
    new: String,
    /// Print Markdown, for a pull request
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let diff = app::diff(&args.old, &args.new)?;
    if args.json {
        output::json(&diff);
    } else {
        output::data(if args.markdown { diff.to_markdown() } else { diff.to_text() });
    }
    Ok(ExitCode::from(u8::from(diff.breaking)))
}

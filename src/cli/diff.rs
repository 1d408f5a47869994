//! `twinspec diff`

use std::process::ExitCode;

use super::flags::DocumentFlags;
use super::output;
use crate::app;
use crate::base::error::Result;

/// List what changed between two releases or documents, as callers feel it; exit 1 if a change breaks them
#[derive(clap::Args)]
#[command(mut_arg("spec", |spec| spec.hide(true).conflicts_with("old")))]
pub struct Args {
    /// The earlier side: a generated folder, a published URL, `s3://BUCKET/PREFIX`, or an OpenAPI document
    old: String,
    /// The later side
    new: String,
    /// Read a later document as `gen --previous OLD` would [default: if twinspec.toml sets `previous`]
    #[arg(long)]
    keep_names: bool,
    /// Print Markdown, for a pull request
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    document: DocumentFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let settings_for = |document: &str| {
        let mut flags = args.document.clone();
        flags.spec = Some(document.into());
        flags.settings()
    };
    let diff = app::diff(&args.old, &args.new, args.keep_names, settings_for)?;
    if args.json {
        output::json(&diff);
    } else {
        output::data(if args.markdown { diff.to_markdown() } else { diff.to_text() });
    }
    Ok(ExitCode::from(u8::from(diff.breaking)))
}

//! `twinspec mock`

use std::process::ExitCode;

use super::flags::SourceFlags;
use super::log::{self, LogFormat};
use super::output;
use crate::app;
use crate::base::error::Result;

/// Serve a mock of the API, which checks requests and answers from the document
#[derive(clap::Args)]
pub struct Args {
    /// Where to listen; port 0 takes a free one. The first line on stdout is the base URL
    #[arg(long, value_name = "[HOST:]PORT", default_value = "4010")]
    http: String,

    /// How each request is logged on stderr
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    log: LogFormat,

    #[command(flatten)]
    source: SourceFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let _flush = log::start(args.log);
    app::mock(&args.source.source()?, &args.http, log::warn, |url| output::data(url))?;
    Ok(ExitCode::SUCCESS)
}

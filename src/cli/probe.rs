//! `twinspec probe`

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use url::Url;

use super::flags::{DocumentFlags, seconds};
use super::output;
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::{app, gateway, probe};

const MAX_REPLY_BYTES: usize = 32 << 20;

/// Call the reads of a live API, and compare the replies with the document
#[derive(clap::Args)]
pub struct Args {
    /// The API to call, in place of every server in the document
    #[arg(long, value_name = "URL")]
    base_url: Url,

    /// A header for every request, as for `serve`
    #[arg(long, value_name = "NAME=env:VAR")]
    header: Vec<Assignment>,

    /// The value of an argument, such as an id that no list gives
    #[arg(long, value_name = "ARG=VALUE")]
    bind: Vec<Assignment>,

    /// Write an overlay that loosens what differed: JSON for a .json file, and otherwise YAML
    #[arg(long, value_name = "FILE")]
    overlay_out: Option<PathBuf>,

    /// The most requests to make
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    max_calls: u32,

    /// How long to wait between requests, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 100)]
    pause: u32,

    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    call_timeout: Duration,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    document: DocumentFlags,
}

impl Args {
    fn calls(&self) -> gateway::Options {
        gateway::Options {
            base_url: Some(self.base_url.clone()),
            headers: self.header.clone(),
            bindings: self.bind.clone(),
            timeout: self.call_timeout,
            // The probe decides for itself what to repeat, so that it can count every request.
            retries: 0,
            max_reply_bytes: MAX_REPLY_BYTES,
            ..gateway::Options::default()
        }
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let options =
        probe::Options { max_calls: args.max_calls as usize, pause: Duration::from_millis(args.pause.into()) };
    let (settings, calls) = (args.document.settings()?, args.calls());
    let spinner = output::spinner();
    let report = app::probe(&settings, &calls, &options, args.overlay_out.as_deref(), |it| {
        spinner.suspend(|| output::warn(it));
    })?;
    drop(spinner);
    if args.json {
        output::json(&report);
    } else {
        output::data(&report);
    }
    if report.called == 0 {
        let problem = Problem::new("no call succeeded, so nothing was compared");
        return Err(problem.hint("check --base-url and the credentials").into());
    }
    Ok(ExitCode::from(u8::from(!report.differences.is_empty())))
}

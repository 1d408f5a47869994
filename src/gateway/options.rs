//! The flags that `serve` and `run` share.

use std::time::Duration;

use url::Url;

use crate::assignment::Assignment;
use crate::select::Pattern;
use crate::spec::Spec;

#[derive(Clone, clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    pub spec: Spec,

    /// In place of --spec, a generated folder or a published URL, checked against its hashes
    #[arg(long, value_name = "DIR|URL", conflicts_with_all = ["spec", "spec_header", "allow_ref", "config", "overlay", "name", "lenient"])]
    pub from: Option<String>,

    #[command(flatten)]
    pub calls: Calls,
}

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Calls")]
pub struct Calls {
    /// Where to send requests, in place of every server in the document
    #[arg(long, value_name = "URL")]
    pub base_url: Option<Url>,

    /// Add a header to every request. Text may come first: `Authorization=Bearer env:VAR`
    #[arg(long, value_name = "NAME=env:VAR")]
    pub header: Vec<Assignment>,

    /// Fill in an argument on the host, and hide it from the model
    #[arg(long, value_name = "ARG=env:VAR")]
    pub bind: Vec<Assignment>,

    /// Also allow operations that change something: all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    pub allow_writes: Vec<Pattern>,

    /// How long one call may take, retries included
    #[arg(long, value_name = "SECONDS", default_value = "50", value_parser = seconds)]
    pub call_timeout: Duration,

    /// How many times a call that is safe to repeat is tried again
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub retries: u32,

    /// The largest reply, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub max_reply_mb: u16,
}

/// Reads a flag's number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, up to a day's")
}

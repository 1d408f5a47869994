//! The flags of `serve` and `run` that say which API is called, and how.

use std::time::Duration;

use url::Url;

use super::{ApiFlags, seconds};
use crate::access::Policy;
use crate::app::{Apis, Settings};
use crate::base::assignment::Assignment;
use crate::base::error::Result;
use crate::gateway;
use crate::model::filter::Pattern;

#[derive(clap::Args)]
#[group(skip)]
pub struct GatewayFlags {
    #[command(flatten)]
    pub apis: ApiFlags,

    #[command(flatten)]
    calls: CallFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Calls")]
pub(super) struct CallFlags {
    /// Where to send requests, in place of every server in the document
    #[arg(long, value_name = "URL")]
    base_url: Option<Url>,

    /// Send requests to a mock of the API, which needs no credentials
    #[arg(long, conflicts_with = "base_url")]
    mock: bool,

    /// Add a header to every request. Text may come first: `Authorization=Bearer env:VAR`. `claim:NAME` and `request:HEADER` are the caller's own
    #[arg(long, value_name = "NAME=env:VAR")]
    header: Vec<Assignment>,

    /// Fill in an argument on the host, and hide it from the model
    #[arg(long, value_name = "ARG=env:VAR")]
    bind: Vec<Assignment>,

    /// Also allow operations that change something: all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    allow_writes: Vec<Pattern>,

    /// Also allow writes that wait for a person's approval, even if --allow-writes names them: all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    ask_writes: Vec<Pattern>,

    /// Also allow operations that hand out a secret, and stop redacting secrets in replies: for all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    allow_secrets: Vec<Pattern>,

    /// Count the MCP tools that match as reads, whatever they say of themselves
    #[arg(long, value_name = "PATTERN")]
    read: Vec<Pattern>,

    /// How long one call may take, retries included
    #[arg(long, value_name = "SECONDS", default_value = "50", value_parser = seconds)]
    call_timeout: Duration,

    /// How many times a call that is safe to repeat is tried again
    #[arg(long, value_name = "N", default_value_t = 2)]
    retries: u32,

    /// How many requests to one API may be under way, over all callers. Others wait [default: 64, and 16 for one script]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    max_parallel: Option<u16>,

    /// How many requests to one API may start in a second, over all callers. Others wait
    #[arg(long, value_name = "N", value_parser = rate)]
    max_rate: Option<f64>,

    /// The largest reply, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=256))]
    max_reply_mb: u16,
}

fn rate(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|rate| (0.001..=1e6).contains(rate)).ok_or("expected a number from 0.001 to 1000000")
}

impl GatewayFlags {
    /// `file` has the settings of `twinspec.toml`.
    pub fn over(&self, file: Settings) -> Result<Apis> {
        self.apis.over(file, &self.calls)
    }
}

impl CallFlags {
    pub fn options(&self) -> gateway::Options {
        gateway::Options {
            base_url: self.base_url.clone(),
            mock: self.mock,
            headers: self.header.clone(),
            bindings: self.bind.clone(),
            policy: Policy {
                allow_writes: self.allow_writes.clone(),
                ask_writes: self.ask_writes.clone(),
                allow_secrets: self.allow_secrets.clone(),
            },
            read: self.read.clone(),
            timeout: self.call_timeout,
            retries: self.retries,
            max_parallel: self.max_parallel.map(usize::from),
            max_rate: self.max_rate,
            max_reply_bytes: usize::from(self.max_reply_mb) << 20,
        }
    }

    /// The limits, as keys of `twinspec.toml`.
    pub fn limits(&self) -> toml::Table {
        let (seconds, retries, megabytes) = (self.call_timeout.as_secs_f64(), self.retries, self.max_reply_mb);
        let limits = [
            ("call-timeout", seconds.into()),
            ("retries", retries.into()),
            ("max-reply-mb", u32::from(megabytes).into()),
        ];
        let parallel = self.max_parallel.map(|count| ("max-parallel", u32::from(count).into()));
        let limits = limits.into_iter().chain(parallel).chain(self.max_rate.map(|rate| ("max-rate", rate.into())));
        limits.map(|(key, value)| (key.to_owned(), value)).collect()
    }
}

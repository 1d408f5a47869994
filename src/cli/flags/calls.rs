//! The flags of `serve` and `run` that say which API is called, and how.

use std::time::Duration;

use url::Url;

use super::{DocumentFlags, seconds};
use crate::access::Policy;
use crate::app::ApiSource;
use crate::base::assignment::Assignment;
use crate::base::error::Result;
use crate::gateway;
use crate::import::document::STDIN;
use crate::model::filter::Pattern;

#[derive(clap::Args)]
#[group(skip)]
pub struct GatewayFlags {
    #[command(flatten)]
    source: SourceFlags,

    #[command(flatten)]
    calls: CallFlags,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct SourceFlags {
    #[command(flatten)]
    document: DocumentFlags,

    /// In place of --spec, a generated folder or a published URL, checked against its hashes
    #[arg(long, value_name = "DIR|URL", conflicts_with_all = ["spec", "spec_header", "allow_ref", "config", "overlay", "name", "lenient"])]
    from: Option<String>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Calls")]
struct CallFlags {
    /// Where to send requests, in place of every server in the document
    #[arg(long, value_name = "URL")]
    base_url: Option<Url>,

    /// Send requests to a mock of the API, which needs no credentials
    #[arg(long, conflicts_with = "base_url")]
    mock: bool,

    /// Add a header to every request. Text may come first: `Authorization=Bearer env:VAR`
    #[arg(long, value_name = "NAME=env:VAR")]
    header: Vec<Assignment>,

    /// Fill in an argument on the host, and hide it from the model
    #[arg(long, value_name = "ARG=env:VAR")]
    bind: Vec<Assignment>,

    /// Also allow operations that change something: all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    allow_writes: Vec<Pattern>,

    /// Also allow operations that hand out a secret, and stop redacting secrets in replies: for all, or those that match
    #[arg(long, value_name = "PATTERN", num_args = 0..=1, require_equals = true, default_missing_value = "*")]
    allow_secrets: Vec<Pattern>,

    /// How long one call may take, retries included
    #[arg(long, value_name = "SECONDS", default_value = "50", value_parser = seconds)]
    call_timeout: Duration,

    /// How many times a call that is safe to repeat is tried again
    #[arg(long, value_name = "N", default_value_t = 2)]
    retries: u32,

    /// The largest reply, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 32, value_parser = clap::value_parser!(u16).range(1..=256))]
    max_reply_mb: u16,
}

impl SourceFlags {
    pub fn source(&self) -> Result<ApiSource> {
        Ok(match self.from.clone() {
            Some(location) => ApiSource::Release { location, filter: self.document.without_file().filter() },
            None => ApiSource::Document(self.document.settings()?),
        })
    }
}

impl GatewayFlags {
    pub fn reads_stdin(&self) -> bool {
        self.source.document.spec.as_deref() == Some(STDIN)
    }

    pub fn source(&self) -> Result<ApiSource> {
        self.source.source()
    }

    pub fn policy(&self) -> Policy {
        Policy { allow_writes: self.calls.allow_writes.clone(), allow_secrets: self.calls.allow_secrets.clone() }
    }

    pub fn options(&self) -> gateway::Options {
        let calls = &self.calls;
        gateway::Options {
            base_url: calls.base_url.clone(),
            mock: calls.mock,
            headers: calls.header.clone(),
            bindings: calls.bind.clone(),
            policy: self.policy(),
            timeout: calls.call_timeout,
            retries: calls.retries,
            max_reply_bytes: usize::from(calls.max_reply_mb) << 20,
        }
    }
}

//! The sandbox's flags.

use std::time::Duration;

use clap::builder::RangedU64ValueParser as Within;
use serde::{Serialize, Serializer};

use super::LogFormat;
use crate::gateway::seconds;

#[derive(Debug, Clone, clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Scripts")]
pub struct Options {
    #[command(flatten)]
    pub limits: Limits,

    /// How long a script's type check may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub check_timeout: Duration,

    /// How many scripts may run at once, each in a process of its own. Others wait their turn
    #[arg(long, value_name = "N", default_value_t = 64, value_parser = Within::<usize>::new().range(1..=4096))]
    pub max_scripts: usize,

    /// How each script and call is logged on stderr
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub log: LogFormat,
}

/// What one script may use.
#[derive(Debug, Clone, Copy, clap::Args, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// How long a script may run, its calls included
    #[arg(long = "script-timeout", value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    #[serde(rename = "seconds", serialize_with = "in_seconds")]
    pub time: Duration,

    /// A script's memory in megabytes, typed arrays included
    #[arg(long = "script-memory", value_name = "MB", default_value_t = 128)]
    #[arg(value_parser = Within::<usize>::new().range(16..=16_384))]
    pub memory_mb: usize,

    /// How many API calls a script may make. Each page of a list is one
    #[arg(long = "max-calls", value_name = "N", default_value_t = 50)]
    pub calls: usize,

    /// About how many tokens a script's result and logs may take together
    #[arg(long = "max-output-tokens", value_name = "N", default_value_t = 6000)]
    #[arg(value_parser = Within::<usize>::new().range(100..=100_000_000))]
    pub tokens: usize,
}

impl Limits {
    pub(super) fn memory_bytes(&self) -> usize {
        self.memory_mb << 20
    }
}

fn in_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    time.as_secs_f64().serialize(serializer)
}

//! The flags of `serve` and `run` that limit scripts.

use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::RangedU64ValueParser as Within;

use super::seconds;
use crate::agent::limits::CallLimits;
use crate::cli::log::LogFormat;
use crate::sandbox::{self, Limits};

static DEFAULT_SECONDS: LazyLock<String> = LazyLock::new(|| Limits::DEFAULT.time.as_secs().to_string());

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Scripts")]
pub struct ScriptFlags {
    /// How long a script may run, its calls included
    #[arg(long = "script-timeout", value_name = "SECONDS", value_parser = seconds)]
    #[arg(default_value = DEFAULT_SECONDS.as_str())]
    time: Duration,

    /// A script's memory in megabytes, typed arrays included
    #[arg(long = "script-memory", value_name = "MB", default_value_t = Limits::DEFAULT.memory_mb)]
    #[arg(value_parser = Within::<usize>::new().range(16..=16_384))]
    memory_mb: usize,

    /// How many API calls a script may make, reads and writes together. Each page of a list is one. Without it, a
    /// script may make 1,000 reads besides its writes
    #[arg(long, value_name = "N")]
    max_calls: Option<usize>,

    /// How many writes a script may make. Without it, that is 500, or as many as --max-calls allows
    #[arg(long, value_name = "N")]
    max_writes: Option<usize>,

    /// About how many tokens a script's result and logs may take together
    #[arg(long = "max-output-tokens", value_name = "N", default_value_t = Limits::DEFAULT.tokens)]
    #[arg(value_parser = Within::<usize>::new().range(100..=100_000_000))]
    tokens: usize,

    /// How long a script's type check may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    check_timeout: Duration,

    /// How many scripts may be under way at once, each in a process of its own. Others wait their turn
    #[arg(long, value_name = "N", default_value_t = 1024, value_parser = Within::<usize>::new().range(1..=4096))]
    max_scripts: usize,

    /// The memory of all scripts together, in megabytes. If not given, 32 times --script-memory
    #[arg(long, value_name = "MB", value_parser = Within::<usize>::new().range(16..=1 << 24))]
    total_script_memory: Option<usize>,

    /// How long a script may wait for a type checker, and then for its turn to run
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    queue_timeout: Duration,

    /// How each script and call is logged on stderr
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    pub log: LogFormat,
}

impl ScriptFlags {
    pub fn options(&self) -> sandbox::Options {
        let Self { time, memory_mb, tokens, check_timeout, max_scripts, queue_timeout, .. } = *self;
        let limits = Limits { time, memory_mb, calls: CallLimits::new(self.max_calls, self.max_writes), tokens };
        let total_memory_mb = self.total_script_memory.unwrap_or(32 * memory_mb);
        sandbox::Options { limits, check_timeout, max_scripts, total_memory_mb, queue_timeout, attaches_media: false }
    }
}

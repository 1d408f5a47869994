//! What one script may use, and how a model is told so. The sandbox enforces it.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::base::prose::counted;

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    /// The time for the whole script, including its waits for calls.
    #[serde(rename = "seconds", serialize_with = "in_seconds")]
    pub time: Duration,
    /// The heap and typed arrays together.
    pub memory_mb: usize,
    #[serde(flatten)]
    pub calls: CallLimits,
    /// The size of the result and the logs together.
    pub tokens: usize,
}

/// How many API calls a script may make. Each page of a list is one.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct CallLimits {
    #[serde(rename = "calls")]
    total: usize,
    reads: usize,
    writes: usize,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        // Many MCP clients give up after 60 s, and the answer must reach them to say which writes were made.
        time: Duration::from_secs(50),
        memory_mb: 128,
        calls: CallLimits::new(None, None),
        tokens: 6000,
    };

    pub fn memory_bytes(&self) -> usize {
        self.memory_mb << 20
    }

    /// The limits that a model should plan for, as a phrase.
    pub fn describe(&self, has_writes: bool) -> String {
        let CallLimits { total, reads, writes } = self.calls;
        let calls = if !has_writes || writes >= total {
            format!("{reads} calls")
        } else if reads < total {
            format!("{reads} reads, {writes} writes")
        } else {
            format!("{total} calls, of which {writes} writes")
        };
        format!("{} s, {calls}, {} tokens of output", self.time.as_secs_f64(), self.tokens)
    }
}

impl CallLimits {
    const READS: usize = 1000;
    const WRITES: usize = 500;

    /// Without a `total`, reads and writes are counted apart, so that a long walk cannot use up the writes that follow.
    pub const fn new(total: Option<usize>, writes: Option<usize>) -> Self {
        match (total, writes) {
            (Some(total), Some(writes)) if writes < total => Self { total, reads: total, writes },
            (Some(total), _) => Self { total, reads: total, writes: total },
            (None, Some(writes)) => Self { total: Self::READS.saturating_add(writes), reads: Self::READS, writes },
            (None, None) => Self::new(None, Some(Self::WRITES)),
        }
    }

    /// The limit that one more call would pass, for a script that has made `made` calls, `count_writes()` of them writes.
    pub fn passed_by(&self, is_write: bool, made: usize, count_writes: impl FnOnce() -> usize) -> Option<Passed> {
        let Self { total, reads, writes } = *self;
        // The writes are counted only where they could matter, since that takes a walk over every call.
        let own = if is_write {
            (writes < total && made >= writes && count_writes() >= writes).then_some(Passed::Writes(writes))
        } else {
            (reads < total && made >= reads && made - count_writes() >= reads).then_some(Passed::Reads(reads))
        };
        own.or((made >= total).then_some(Passed::Calls(total)))
    }
}

/// A limit on calls that stopped a script.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Passed {
    Calls(usize),
    Reads(usize),
    Writes(usize),
}

impl Display for Passed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let paging = "Each page of a list is one: ask for larger pages, or stop early with `.all({ limit })`.";
        let (limit, advice) = match *self {
            Self::Calls(limit) => (counted(limit, "API call"), paging),
            Self::Reads(limit) => (counted(limit, "read"), paging),
            Self::Writes(limit) => (counted(limit, "write"), "Make the rest in another script."),
        };
        write!(formatter, "The script tried to make more than {limit}. {advice}")
    }
}

fn in_seconds<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    time.as_secs_f64().serialize(serializer)
}

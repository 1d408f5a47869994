//! The processes and limits that all of a server's sandboxes share, and the part of them that one script holds.

use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use super::Options;
use super::answer::{Kind, ScriptError};
use super::check::Checkers;
use super::pool::Pool;
use super::process;
use crate::base::platform;
use crate::base::queue::{Priority, Queue, Slot, Subject};

/// How many scripts may compute at once, unless the machine has more cores. It is far more than most have, so that a
/// few endless loops slow the other scripts down but do not keep them out.
const RUNNING_SLOTS: usize = 64;
/// A script's worker, its client's connection and its calls each take open files.
const FILES_PER_SCRIPT: usize = 4;
/// A runner that has grown by more than this is replaced after its script, which returns its memory to the system.
pub const MAX_KEPT_BYTES: usize = 3 << 20;
/// So much of a runner's growth is not counted against the total, so that large scripts cannot make a small one fail.
const UNCOUNTED_BYTES: usize = 2 * MAX_KEPT_BYTES;

pub struct Capacity {
    pub checkers: Checkers,
    pub runners: Arc<Pool>,
    /// A slot for each script that has begun, whether it computes or waits.
    places: Queue,
    running: Queue,
    /// In bytes.
    memory: Queue,
    sizes: Sizes,
}

/// The options that a [`Capacity`] is made from.
#[derive(PartialEq, Eq)]
struct Sizes {
    scripts: usize,
    bytes_each: usize,
    bytes_in_all: usize,
}

/// What one script holds from its start to its end.
pub struct Place {
    _admission: Slot,
    memory: Slot,
    /// Nothing while the script waits.
    running_slot: Option<Slot>,
    running: Queue,
    subject: Subject,
}

impl Capacity {
    /// Starts the first workers, unless there is `another` capacity of the same sizes. `client` is the client's name.
    pub fn share_or_start(another: Option<&Arc<Self>>, options: &Options, client: &str) -> io::Result<Arc<Self>> {
        let sizes = Sizes {
            scripts: options.max_scripts,
            bytes_each: options.limits.memory_bytes(),
            bytes_in_all: options.total_memory_mb << 20,
        };
        if let Some(same) = another.filter(|it| it.sizes == sizes) {
            return Ok(Arc::clone(same));
        }
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let files_allow = platform::open_file_limit().map_or(usize::MAX, |files| files / FILES_PER_SCRIPT);
        Ok(Arc::new(Self {
            checkers: Checkers::start(client, cores)?,
            runners: Pool::start(process::copies_of(vec!["run".into(), sizes.bytes_each.to_string()]))?,
            places: Queue::new(sizes.scripts.min(files_allow)),
            running: Queue::new(RUNNING_SLOTS.max(cores)),
            memory: Queue::new(sizes.bytes_in_all),
            sizes,
        }))
    }

    /// Waits until a script may begin.
    pub async fn admit(&self, subject: &Subject) -> Place {
        Place {
            _admission: self.places.enter(subject, Priority::New).await,
            running_slot: Some(self.running.enter(subject, Priority::New).await),
            memory: self.memory.empty_slot(subject),
            running: self.running.clone(),
            subject: subject.clone(),
        }
    }
}

impl Place {
    pub fn is_running(&self) -> bool {
        self.running_slot.is_some()
    }

    /// Lets another script compute.
    pub fn pause(&mut self) {
        self.running_slot = None;
    }

    /// Waits until this script may compute again. This is cancel-safe.
    pub async fn resume(&mut self) {
        self.running_slot = Some(self.running.enter(&self.subject, Priority::Begun).await);
    }

    /// Notes how much memory the script holds now. Gives false if the other scripts leave no room for that.
    pub fn hold(&mut self, bytes: usize) -> bool {
        self.memory.resize(bytes.saturating_sub(UNCOUNTED_BYTES))
    }
}

/// Gives up on a queue after `limit`. `awaited` names its slots in the error.
pub async fn queue_for<T>(awaited: &str, limit: Duration, entry: impl Future<Output = T>) -> Result<T, ScriptError> {
    tokio::time::timeout(limit, entry).await.map_err(|_| {
        let message = format!(
            "The server is busy: the script waited {limit:?} for {awaited} (--queue-timeout). Nothing was run. \
             Try again shortly."
        );
        ScriptError::new(Kind::Limit, message)
    })
}

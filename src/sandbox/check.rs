//! The host's side of the type check. Checkers are a few long-lived workers, which read scripts but never run them.

use std::io;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Options;
use super::answer::{Kind, ScriptError};
use super::declarations::Declarations;
use super::explain::explain;
use super::pool::{Pool, Worker};
use super::protocol::{FromChecker, Runnable, ToChecker};
use super::queue::Queue;
use super::source::Source;
use crate::gateway::Gateway;

const MAX_SCRIPT_BYTES: usize = 1 << 20;
/// A check takes a millisecond or two, so this many keep up with any number of cores that run the scripts.
const MAX_CHECKERS: usize = 4;
/// A check that takes longer than this gives up its slot, so that it does not keep quick ones waiting.
const STALL_TIME: Duration = Duration::from_millis(500);
/// How many such slow checks may run besides those that hold a slot.
const MAX_STALLED: usize = 8;
/// A checker that has grown past this is replaced.
const MAX_KEPT_BYTES: usize = 256 << 20;

pub struct Checkers {
    gateway: Gateway,
    pool: Arc<Pool>,
    declarations: OnceLock<Declarations>,
    queue: Queue,
    stalls: Semaphore,
    time_limit: Duration,
}

impl Checkers {
    pub fn start(gateway: Gateway, options: &Options) -> io::Result<Self> {
        let pool = Pool::start(vec!["check".into(), gateway.api().name.clone()], Vec::new)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let queue = Queue::new(cores.div_ceil(2).min(MAX_CHECKERS), options.queue_timeout);
        let (stalls, time_limit) = (Semaphore::new(MAX_STALLED), options.check_timeout);
        Ok(Self { gateway, pool, declarations: OnceLock::new(), queue, stalls, time_limit })
    }

    /// Gives the script as JavaScript that can run, or the reason why it must not.
    pub async fn check(&self, code: &str) -> Result<Runnable, ScriptError> {
        if code.len() > MAX_SCRIPT_BYTES {
            let message = format!("The script is over {} MB. Pass data as `input`.", MAX_SCRIPT_BYTES >> 20);
            return Err(ScriptError::new(Kind::Limit, message));
        }
        let slot = self.queue.enter("a type checker").await?;
        let mut worker = self.pool.take().await.map_err(|cause| ScriptError::no_worker(&cause))?;
        let free_slot_if_slow = async {
            tokio::time::sleep(STALL_TIME).await;
            let _stall = self.stalls.acquire().await;
            drop(slot);
            std::future::pending().await
        };
        let verdict = tokio::select! {
            verdict = timeout(self.time_limit, self.ask(&mut worker, code)) => verdict,
            never = free_slot_if_slow => never,
        };
        let cause = match verdict {
            Ok(Ok(verdict)) => {
                if worker.private_bytes() > MAX_KEPT_BYTES {
                    self.pool.replace(worker);
                } else {
                    self.pool.put_back(worker);
                }
                return verdict;
            }
            Ok(Err(cause)) => cause.to_string(),
            Err(_) => format!("it took over {:?}", self.time_limit),
        };
        self.pool.replace(worker);
        Err(ScriptError::new(
            Kind::Limit,
            format!("The script is too complex for the type check: {cause}. Nothing was run."),
        ))
    }

    /// Sends the script to a checker, and answers its requests for declarations until it gives a verdict.
    async fn ask(&self, worker: &mut Worker, code: &str) -> io::Result<Result<Runnable, ScriptError>> {
        worker.send(&ToChecker::Check, code.as_bytes()).await?;
        let declarations = self.declarations.get_or_init(|| Declarations::new(Arc::clone(self.gateway.api())));
        loop {
            match worker.receive().await?.0 {
                FromChecker::Declare(name) => {
                    let text = declarations.text(&name).unwrap_or_default();
                    worker.send(&ToChecker::Declared, text.as_bytes()).await?;
                }
                FromChecker::Runnable(runnable) => return Ok(Ok(runnable)),
                FromChecker::Refused { kind, diagnostics } => {
                    let source = Source::new(code, None);
                    let message = explain(&diagnostics, &source, declarations, self.gateway.catalog());
                    let line = diagnostics.first().map(|diagnostic| source.clamp(diagnostic.line));
                    return Ok(Err(ScriptError { line, ..ScriptError::new(kind, message) }));
                }
                FromChecker::Broke(cause) => return Err(io::Error::other(cause)),
            }
        }
    }
}

//! The host's side of the type check. Checkers are a few long-lived workers, which read scripts but never run them.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::Options;
use super::answer::{Kind, ScriptError};
use super::capacity::queue_for;
use super::explain::explain;
use super::pool::{Owner, Pool};
use super::process::{self, Worker};
use super::protocol::{FromChecker, Runnable, ToChecker};
use super::source::Source;
use super::view::View;
use crate::base::queue::{Priority, Queue, Subject};

const MAX_SCRIPT_BYTES: usize = 1 << 20;
/// A check takes a millisecond or two, so this many keep up with any number of cores that run the scripts.
const MAX_CHECKERS: usize = 4;
/// A check that takes longer than this gives up its slot, so that it does not keep quick ones waiting.
const STALL_TIME: Duration = Duration::from_millis(500);
/// How many such slow checks may run besides those that hold a slot.
const MAX_STALLED: usize = 8;
/// A checker that has grown by more than this is replaced.
const MAX_KEPT_BYTES: usize = 256 << 20;

pub struct Checkers {
    pool: Arc<Pool>,
    /// A slot for each check, however long it takes.
    all: Queue,
    /// A slot for each check that has not stalled.
    quick: Queue,
}

impl Checkers {
    /// Starts the first checker, which gets ready for a client of this name.
    pub fn start(client: &str, cores: usize) -> io::Result<Self> {
        let pool = Pool::start(process::spawning(vec!["check".into(), client.into()]))?;
        let quick = cores.div_ceil(2).min(MAX_CHECKERS);
        Ok(Self { pool, all: Queue::new(quick + MAX_STALLED), quick: Queue::new(quick) })
    }

    /// Gives the script as JavaScript that can run, or the reason why it must not.
    pub async fn check(
        &self,
        view: &View,
        subject: &Subject,
        code: &str,
        options: &Options,
    ) -> Result<Runnable, ScriptError> {
        if code.len() > MAX_SCRIPT_BYTES {
            let message = format!("The script is over {} MB. Pass data as `input`.", MAX_SCRIPT_BYTES >> 20);
            return Err(ScriptError::new(Kind::Limit, message));
        }
        let entry =
            async { (self.all.enter(subject, Priority::New).await, self.quick.enter(subject, Priority::New).await) };
        let (_slot, quick_slot) = queue_for("a type checker", options.queue_timeout, entry).await?;
        // A checker runs no script, so it can serve every caller.
        let mut worker = self.pool.take(Owner::default()).await.map_err(|cause| ScriptError::no_worker(&cause))?;
        // It is pinned here so that the slot outlasts the check. Otherwise the next one would find no idle checker.
        let free_slot_if_slow = pin!(async {
            tokio::time::sleep(STALL_TIME).await;
            drop(quick_slot);
            std::future::pending().await
        });
        let verdict = tokio::select! {
            verdict = timeout(options.check_timeout, ask(&mut worker, view, code)) => verdict,
            never = free_slot_if_slow => never,
        };
        let cause = match verdict {
            Ok(Ok(verdict)) => {
                if worker.grown_bytes() > MAX_KEPT_BYTES {
                    self.pool.replace(worker);
                } else {
                    self.pool.put_back(worker);
                }
                return verdict;
            }
            Ok(Err(cause)) => cause.to_string(),
            Err(_) => format!("it took over {:?}", options.check_timeout),
        };
        self.pool.replace(worker);
        Err(ScriptError::new(
            Kind::Limit,
            format!("The script is too complex for the type check: {cause}. Nothing was run."),
        ))
    }
}

/// Sends the script to a checker, and answers its requests for declarations until it gives a verdict.
async fn ask(worker: &mut Worker, view: &View, code: &str) -> io::Result<Result<Runnable, ScriptError>> {
    worker.send(&ToChecker::Check { view: view.id, client: view.client() }, code.as_bytes()).await?;
    let declarations = view.declarations();
    loop {
        match worker.receive().await?.0 {
            FromChecker::Declare(name) => {
                let text = declarations.text(&name).unwrap_or_default();
                worker.send(&ToChecker::Declared, text.as_bytes()).await?;
            }
            FromChecker::Runnable(runnable) => return Ok(Ok(runnable)),
            FromChecker::Refused { kind, diagnostics } => {
                let source = Source::new(code, None);
                let message = explain(&diagnostics, &source, declarations, view.gateway.catalog());
                let line = diagnostics.first().map(|diagnostic| source.clamp(diagnostic.line));
                return Ok(Err(ScriptError { line, ..ScriptError::new(kind, message) }));
            }
            FromChecker::Broke(cause) => return Err(io::Error::other(cause)),
        }
    }
}

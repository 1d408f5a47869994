//! The type check, as the host has it done. Checkers are few and long-lived: they read scripts and run none.

use std::io;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::answer::{Kind, ScriptError};
use super::declarations::Declarations;
use super::explain::explain;
use super::pool::{Pool, Worker};
use super::protocol::{FromChecker, Runnable, ToChecker};
use super::source::Source;
use crate::gateway::Gateway;

const MAX_SCRIPT_BYTES: usize = 1 << 20;
/// A check takes a millisecond or two, so this many keep up with any number of cores that run the scripts.
const MAX_CHECKERS: usize = 4;
/// A check that takes longer than this no longer keeps others waiting, up to so many of them.
const STALL_TIME: Duration = Duration::from_millis(500);
const MAX_STALLED: usize = 8;
/// A checker that has grown past this is replaced.
const MAX_KEPT_BYTES: usize = 256 << 20;

pub struct Checkers {
    gateway: Gateway,
    pool: Arc<Pool>,
    declarations: OnceLock<Declarations>,
    turns: Semaphore,
    stalls: Semaphore,
    time_limit: Duration,
}

impl Checkers {
    pub fn start(gateway: Gateway, time_limit: Duration) -> io::Result<Self> {
        let pool = Pool::start(vec!["check".into(), gateway.api().name.clone()], Vec::new)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let (turns, stalls) = (Semaphore::new(cores.div_ceil(2).min(MAX_CHECKERS)), Semaphore::new(MAX_STALLED));
        Ok(Self { gateway, pool, declarations: OnceLock::new(), turns, stalls, time_limit })
    }

    pub async fn check(&self, code: &str) -> Result<Runnable, ScriptError> {
        if code.len() > MAX_SCRIPT_BYTES {
            let message = format!("The script is over {} MB. Pass data as `input`.", MAX_SCRIPT_BYTES >> 20);
            return Err(ScriptError::new(Kind::Limit, message));
        }
        let turn = self.turns.acquire().await;
        let mut worker = self.pool.take().await.map_err(|cause| ScriptError::no_worker(&cause))?;
        let make_way = async {
            tokio::time::sleep(STALL_TIME).await;
            let _stall = self.stalls.acquire().await;
            drop(turn);
            std::future::pending().await
        };
        let verdict = tokio::select! {
            verdict = timeout(self.time_limit, self.consult(&mut worker, code)) => verdict,
            never = make_way => never,
        };
        let cause = match verdict {
            Ok(Ok(verdict)) => {
                if worker.private_bytes() > MAX_KEPT_BYTES {
                    self.pool.replace(worker);
                } else {
                    self.pool.give_back(worker);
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

    async fn consult(&self, worker: &mut Worker, code: &str) -> io::Result<Result<Runnable, ScriptError>> {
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
                    let message = explain(&diagnostics, &source, declarations, &self.gateway);
                    let line = diagnostics.first().map(|diagnostic| source.clamp(diagnostic.line));
                    return Ok(Err(ScriptError { line, ..ScriptError::new(kind, message) }));
                }
                FromChecker::Broke(cause) => return Err(io::Error::other(cause)),
            }
        }
    }
}

//! Runs a model's scripts: each is checked, then given a fresh isolate in a worker process.
//!
//! A worker has no credentials, network or files. A script can only name an operation and give arguments, or ask for
//! a next page. The host, which is the server's own process, passes that to the gateway.
//!
//! `checker/` and `script/` are the JavaScript inside the two kinds of worker, and `worker/` their Rust.

mod answer;
mod calls;
mod check;
mod declarations;
mod explain;
mod lists;
mod log;
mod methods;
mod options;
mod pool;
mod protocol;
mod queue;
mod session;
mod source;
pub mod worker;

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use serde_json::value::RawValue;

pub use answer::{Answer, Kind, ScriptError};
pub use options::{Limits, Options};

use self::answer::Logs;
use self::calls::Calls;
use self::check::Checkers;
use self::log::{Entry, Outcome};
use self::pool::Pool;
use self::protocol::{RunOptions, Runnable, ToRunner};
use self::queue::Queue;
use self::session::Session;
use self::source::Source;
use crate::base::error::{Context, Result};
use crate::gateway::{Caller, Gateway, media};

/// How long the writes that are still running when a script ends get to finish.
const PENDING_WRITES_TIMEOUT: Duration = Duration::from_secs(2);
/// A worker that holds more than this after a script is replaced, which returns its memory to the system.
const MAX_KEPT_BYTES: usize = 48 << 20;

/// Checks and runs scripts. Dropping the sandbox kills its workers.
pub struct Sandbox {
    gateway: Gateway,
    options: Options,
    checkers: Checkers,
    runners: Arc<Pool>,
    queue: Arc<Queue>,
}

/// What a script has done so far. It is logged when dropped, so that a cancelled script is logged too.
struct ScriptRecord<'a> {
    /// The script's text, without any credential.
    script: String,
    started: Instant,
    calls: Calls<'a>,
    outcome: Outcome,
    error: Option<Kind>,
}

impl Sandbox {
    /// Returns at once, while the first workers start in the background. It needs a tokio runtime.
    ///
    /// Scripts that still run in the sandbox that this one `replaces` count against its limit too.
    pub fn start(gateway: Gateway, options: &Options, replaces: Option<&Self>) -> Result<Self> {
        let failed = || "cannot start the sandbox's workers".to_owned();
        let checkers = Checkers::start(gateway.clone(), options).context(failed)?;
        let (served, frame) = (gateway.clone(), OnceLock::new());
        let first_frame = move || {
            frame.get_or_init(|| protocol::frame(&ToRunner::Methods, &methods::by_group(served.catalog()))).clone()
        };
        let runners = Pool::start(vec!["run".into(), options.limits.memory_bytes().to_string()], first_frame);
        let runners = runners.context(failed)?;
        let new_queue = || Arc::new(Queue::new(options.max_scripts, options.queue_timeout));
        let queue = replaces.map_or_else(new_queue, |old| Arc::clone(&old.queue));
        Ok(Self { gateway, options: options.clone(), checkers, runners, queue })
    }

    /// Checks and runs a script. Dropping the future stops the script and its calls.
    pub async fn execute(&self, caller: &Caller, code: &str, input: Option<&RawValue>) -> Answer {
        let mut record = ScriptRecord {
            started: Instant::now(),
            script: self.gateway.redact(code).await,
            calls: Calls::new(&self.gateway, caller),
            outcome: Outcome::Cancelled,
            error: None,
        };
        let tokens = self.options.limits.tokens;
        let mut logs = Logs::new(tokens);
        let ending = self.run(code, input, &mut record.calls, &mut logs).await;
        let result = ending.as_ref().ok().filter(|_| self.options.attaches_media);
        let (ending, media) = match result.and_then(|result| media::extract(result.get())) {
            Some((rest, media)) => (Ok(RawValue::from_string(rest).expect("only strings were replaced")), media),
            None => (ending, Vec::new()),
        };
        let answer = Answer { media, ..Answer::new(ending, logs, &record.calls, tokens) };
        record.error = answer.error.as_ref().map(|error| error.kind);
        record.outcome = if answer.failed() { Outcome::Failed } else { Outcome::Returned };
        answer
    }

    async fn run(
        &self,
        code: &str,
        input: Option<&RawValue>,
        calls: &mut Calls<'_>,
        logs: &mut Logs,
    ) -> Result<Box<RawValue>, ScriptError> {
        let Runnable { code: javascript, map } = self.checkers.check(code).await?;
        let source = Source::new(code, map);
        let (client, input) = (self.gateway.api().name.clone(), input.map(|input| input.get().to_owned()));
        let options = RunOptions { client, input, log_bytes: logs.room() };

        let slot = self.queue.enter("its turn to run").await?;
        let mut worker = self.runners.take().await.map_err(|cause| ScriptError::no_worker(&cause))?;
        let session = Session { worker: &mut worker, calls, logs, source: &source, limits: self.options.limits };
        let ending = session.run(&javascript, options).await;
        if ending.is_clean && worker.private_bytes() <= MAX_KEPT_BYTES {
            self.runners.put_back(worker);
        } else {
            self.runners.replace(worker);
        }
        drop(slot);

        let _ = tokio::time::timeout(PENDING_WRITES_TIMEOUT, calls.settle_writes()).await;
        for (record, stack) in calls.records.iter_mut().zip(&calls.stacks) {
            record.line = source.frames(stack).first().map(|frame| frame.line);
        }
        ending.result
    }
}

impl Drop for ScriptRecord<'_> {
    fn drop(&mut self) {
        let Self { ref script, outcome, error, .. } = *self;
        let ms = self.started.elapsed().as_millis();
        crate::base::log::entry(&Entry { script, outcome, error, ms, calls: &self.calls.records });
    }
}

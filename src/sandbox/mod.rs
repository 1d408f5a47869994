//! Runs a model's scripts: each is checked, then given a fresh isolate in a worker process.
//!
//! A worker has no credentials, network or files. A script can only name an operation and give arguments, or ask for
//! a next page. The host, which is the server's own process, passes that to the gateway.
//!
//! `checker/` and `script/` are the JavaScript inside the two kinds of worker, and `worker/` their Rust.

mod answer;
mod calls;
mod capacity;
mod check;
mod declarations;
mod explain;
mod lists;
mod methods;
mod options;
mod pace;
pub(crate) mod pool;
pub(crate) mod process;
mod protocol;
mod record;
mod session;
mod source;
mod view;
pub mod worker;

use std::sync::Arc;
use std::time::Duration;

use serde_json::value::RawValue;

pub use answer::{Answer, Kind, ScriptError};
pub use options::{Limits, Options};

use self::answer::Logs;
use self::calls::Calls;
use self::capacity::{Capacity, MAX_KEPT_BYTES, queue_for};
use self::pace::Pace;
use self::pool::Owner;
use self::protocol::{RunOptions, Runnable};
use self::record::ScriptRecord;
use self::session::Session;
use self::source::Source;
use self::view::View;
use crate::base::error::{Context, Result};
use crate::gateway::{Caller, Gateway, Status, media};

/// How long the writes that are still running when a script ends get to finish.
const PENDING_WRITES_TIMEOUT: Duration = Duration::from_secs(2);

/// Checks and runs scripts against one view of the API. Workers are killed with the last sandbox that shares them.
pub struct Sandbox {
    view: View,
    options: Options,
    capacity: Arc<Capacity>,
}

impl Sandbox {
    /// Returns at once, while the first workers start in the background. It needs a tokio runtime.
    ///
    /// With `another` sandbox it starts none, but shares that one's workers and limits, unless the options resize them.
    pub fn start(gateway: Gateway, options: &Options, another: Option<&Self>) -> Result<Self> {
        let view = View::new(gateway);
        let capacity = Capacity::share_or_start(another.map(|it| &it.capacity), options, &view.client());
        let capacity = capacity.context(|| "cannot start the sandbox's workers".to_owned())?;
        Ok(Self { view, options: options.clone(), capacity })
    }

    /// Checks and runs a script. Dropping the future stops the script and its calls.
    pub async fn execute(&self, caller: &Caller, code: &str, input: Option<&RawValue>) -> Answer {
        let mut record = ScriptRecord::open(&self.view.gateway, caller, code, input).await;
        let tokens = self.options.limits.tokens;
        let mut logs = Logs::new(tokens);
        let ending = self.run(caller, code, input, &mut record.calls, &mut logs).await;
        let result = ending.as_ref().ok().filter(|_| self.options.attaches_media);
        let (ending, media) = match result.and_then(|result| media::extract(result.get())) {
            Some((rest, media)) => (Ok(RawValue::from_string(rest).expect("only strings were replaced")), media),
            None => (ending, Vec::new()),
        };
        let answer = Answer { media, ..Answer::new(ending, logs, &record.calls, tokens) };
        record.close(&answer);
        answer
    }

    async fn run(
        &self,
        caller: &Caller,
        code: &str,
        input: Option<&RawValue>,
        calls: &mut Calls<'_>,
        logs: &mut Logs,
    ) -> Result<Box<RawValue>, ScriptError> {
        let (view, capacity, subject) = (&self.view, &self.capacity, caller.subject().clone());
        let Runnable { code: javascript, map } = capacity.checkers.check(view, &subject, code, &self.options).await?;
        let source = Source::new(code, map);
        let input = input.map(|input| input.get().to_owned());
        let options = RunOptions { client: view.client(), input, log_bytes: logs.room() };

        let mut pace =
            Pace::new(queue_for("its turn to run", self.options.queue_timeout, capacity.admit(&subject)).await?);
        let worker = capacity.runners.take(Owner { subject, view: view.id }).await;
        let mut worker = worker.map_err(|cause| ScriptError::no_worker(&cause))?;
        let limits = self.options.limits;
        let session = Session { worker: &mut worker, pace: &mut pace, view, calls, logs, source: &source, limits };
        let ending = session.run(&javascript, options).await;
        if ending.is_clean && worker.grown_bytes() <= MAX_KEPT_BYTES {
            capacity.runners.put_back(worker);
        } else {
            capacity.runners.replace(worker);
        }
        drop(pace);

        let _ = tokio::time::timeout(PENDING_WRITES_TIMEOUT, calls.settle_writes()).await;
        for (record, stack) in calls.records.iter_mut().zip(&calls.stacks) {
            record.line = source.frames(stack).first().map(|frame| frame.line);
            // A script that failed may well have been waiting for the call.
            record.pending &= ending.result.is_ok() || record.status == Status::NoReply;
        }
        ending.result
    }
}

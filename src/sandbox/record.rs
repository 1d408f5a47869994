//! What is recorded of a script: in the operator's log, the audit, the metrics and the trace.

use std::fmt::{self, Display};
use std::time::Instant;

use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;

use super::answer::{Answer, Kind};
use super::calls::{CallRecord, Calls};
use crate::agent::code_mode::EXECUTE;
use crate::base::metrics::{self, METRICS};
use crate::base::{escape, log};
use crate::gateway::audit::{self, Event, Line};
use crate::gateway::{Caller, Gateway, cut};

/// How much of a script, and of its input, is recorded. Twice as much is masked, so that no secret is cut in two first.
const MAX_CHARS: usize = 32_000;

/// What a script has done so far. It is recorded when dropped, so that a cancelled script is recorded too.
pub struct ScriptRecord<'a> {
    /// The script's text, without any credential. Its other secrets are known only once it has made its calls.
    script: String,
    /// The same for its input, if there is an audit.
    input: Option<String>,
    secret_fields: Vec<&'a str>,
    started: Instant,
    pub calls: Calls<'a>,
    outcome: Outcome,
    error: Option<Kind>,
}

#[derive(Serialize)]
struct Entry<'a> {
    script: &'a str,
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Kind>,
    ms: u128,
    calls: &'a [CallRecord],
}

#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Returned,
    Failed,
    Cancelled,
}

impl<'a> ScriptRecord<'a> {
    pub async fn open(gateway: &'a Gateway, caller: &'a Caller, code: &str, input: Option<&RawValue>) -> Self {
        let started = Instant::now();
        let input = match input.filter(|_| caller.audit.is_some()) {
            Some(input) => Some(gateway.mask_credentials(caller, &cut::text(input.get(), 2 * MAX_CHARS)).await),
            None => None,
        };
        let (script, calls) =
            (gateway.mask_credentials(caller, &cut::text(code, 2 * MAX_CHARS)).await, Calls::new(gateway, caller));
        Self {
            secret_fields: gateway.secret_fields(&script),
            script,
            input,
            started,
            calls,
            outcome: Outcome::Cancelled,
            error: None,
        }
    }

    pub fn close(mut self, answer: &Answer) {
        self.error = answer.error.as_ref().map(|error| error.kind);
        self.outcome = if answer.failed() { Outcome::Failed } else { Outcome::Returned };
    }
}

impl Drop for ScriptRecord<'_> {
    fn drop(&mut self) {
        let (caller, elapsed, Self { outcome, error, .. }) = (self.calls.caller, self.started.elapsed(), &*self);
        let mask = |text| cut::text(&caller.secrets().mask_code(text, &self.secret_fields), MAX_CHARS).into_owned();
        let (script, ms, status) = (&mask(&self.script), elapsed.as_millis(), json!(outcome));
        log::entry(
            caller.identity.name(),
            &Entry { script, outcome: *outcome, error: *error, ms, calls: &self.calls.records },
        );
        METRICS
            .script_seconds
            .get_or_create(&metrics::status(status.as_str().unwrap_or_default()))
            .observe(elapsed.as_secs_f64());
        error.inspect(|kind| caller.span.fail(kind));
        if let Some(audit) = &caller.audit {
            let args = audit::arguments(&mask(self.input.as_deref().unwrap_or("{}")));
            let error = error.map(|kind| kind.to_string());
            let (args, script, status, error) = (Some(&*args), Some(&**script), Some(status), error.as_deref());
            audit.record(
                caller,
                &Line { event: Event::Script, call: EXECUTE, args, script, status, error, ms, ..Line::default() },
            );
        }
    }
}

impl Display for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.outcome, self.error) {
            (_, Some(kind)) => write!(formatter, "script failed ({kind})")?,
            (Outcome::Cancelled, _) => write!(formatter, "script cancelled")?,
            _ => write!(formatter, "script returned")?,
        }
        write!(formatter, " after {} ms", self.ms)?;
        // Each line gets a prefix and loses its control characters, so that a script cannot forge a log entry.
        for line in escape::lines(self.script) {
            write!(formatter, "\n  | {}", line.replace(char::is_control, " "))?;
        }
        self.calls
            .iter()
            .try_for_each(|call| write!(formatter, "\n  {}", call.to_string().replace(char::is_control, " ")))
    }
}

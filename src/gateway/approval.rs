//! Holds a caller's writes until a person has answered, and gathers those that were made together into one question.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use regex::{Captures, Regex};
use serde::Serialize;
use serde_json::value::RawValue;
use tokio::sync::{oneshot, watch};
use tokio::time::{Instant, timeout};

use super::record::Record;
use super::{CallError, CallErrorKind, cut};

/// How long a write waits for a busy script to make further ones, which are then asked about with it.
const PATIENCE: Duration = Duration::from_secs(2);

/// The caller's side requests approvals and says when it waits. The server's side takes the questions.
pub struct Approvals(watch::Sender<State>);

struct State {
    /// The writes that nobody has been asked about yet.
    held: Vec<Held>,
    /// While the caller does nothing but wait, the number of its calls that are under way.
    awaited: Option<usize>,
    /// A [`Question`] has been taken, and is not answered yet.
    is_asking: bool,
    /// The script has ended, so there is nothing to go on with.
    is_closed: bool,
}

struct Held {
    record: Arc<Record>,
    args: Arc<str>,
    verdict: oneshot::Sender<Verdict>,
}

#[derive(Clone, Copy)]
pub enum Verdict {
    Approved,
    Declined,
    Expired,
    /// Nobody was asked, for this reason.
    Unasked(&'static str),
}

/// Writes that wait for one answer. If it is dropped, none is sent.
pub struct Question {
    pub calls: Vec<Proposed>,
    held: Vec<Held>,
    state: watch::Sender<State>,
}

/// A write as a person sees it.
#[derive(Serialize)]
pub struct Proposed {
    pub call: String,
    pub args: Box<RawValue>,
    /// What is left out of arguments that are too long to show.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cut: Vec<String>,
}

impl Default for Approvals {
    /// Until a script says otherwise, the caller waits for its one call.
    fn default() -> Self {
        Self(watch::Sender::new(State { held: Vec::new(), awaited: Some(1), is_asking: false, is_closed: false }))
    }
}

impl Approvals {
    /// Waits for a person's yes.
    pub(super) async fn request(&self, record: &Arc<Record>, args: &Arc<str>) -> Result<(), CallError> {
        let (verdict, answer) = oneshot::channel();
        let held = Held { record: Arc::clone(record), args: Arc::clone(args), verdict };
        self.0.send_modify(|state| state.held.extend((!state.is_closed).then_some(held)));
        let mut changes = self.0.subscribe();
        let verdict = tokio::select! {
            biased;
            verdict = answer => verdict.ok(),
            _ = changes.wait_for(|state| state.is_closed) => None,
        };
        let reason = match verdict {
            Some(Verdict::Approved) => return Ok(()),
            Some(Verdict::Declined) => "the person who was asked said no".to_owned(),
            Some(Verdict::Expired) => "nobody approved it in time (--approval-timeout)".to_owned(),
            Some(Verdict::Unasked(reason)) => format!("it needs a person's approval, and {reason}"),
            None => "it needs a person's approval, and the script did not wait for that".to_owned(),
        };
        Err(CallError::unsent(CallErrorKind::Denied, format!("{} was not called: {reason}", record.call())))
    }

    /// Says that the script waits for this many calls or, with `None`, that it runs.
    pub fn set_awaited(&self, count: Option<usize>) {
        self.0.send_if_modified(|state| std::mem::replace(&mut state.awaited, count) != count);
    }

    /// Refuses the writes that still wait, and all that follow.
    pub fn close(&self) {
        self.0.send_modify(|state| (state.is_closed, state.held) = (true, Vec::new()));
    }

    /// Waits until the caller can do no more without an answer. The calls that do not fit in `budget` bytes are left for
    /// the next question.
    pub async fn next_question(&self, budget: usize) -> Question {
        let mut changes = self.0.subscribe();
        let mut held = Vec::new();
        while held.is_empty() {
            drop(changes.wait_for(|state| !state.held.is_empty()).await);
            let is_stuck = |state: &State| state.awaited.is_some_and(|count| state.held.len() >= count);
            drop(timeout(PATIENCE, changes.wait_for(is_stuck)).await);
            self.0.send_modify(|state| {
                let mut size = 0;
                let fits = |held: &&Held| {
                    size += held.record.call().len() + held.args.len();
                    size <= budget
                };
                let count = state.held.iter().take_while(fits).count().max(1).min(state.held.len());
                held.extend(state.held.drain(..count));
                state.is_asking = count > 0;
            });
        }
        for held in &held {
            held.record.question();
        }
        let propose = |held: &Held| {
            let cut::Cut { json, notes } = cut::json(&held.args, budget);
            Proposed {
                call: held.record.call().to_owned(),
                args: RawValue::from_string(json).unwrap_or_default(),
                cut: notes,
            }
        };
        Question { calls: held.iter().map(propose).collect(), held, state: self.0.clone() }
    }

    /// Sleeps for `time`, not counting that in which the script only waits for a person.
    pub async fn sleep(&self, mut time: Duration) {
        let mut changes = self.0.subscribe();
        let is_paused = |state: &State| state.is_asking && state.awaited.is_some();
        loop {
            drop(changes.wait_for(|state| !is_paused(state)).await);
            let resumed = Instant::now();
            if timeout(time, changes.wait_for(is_paused)).await.is_err() {
                return;
            }
            time = time.saturating_sub(resumed.elapsed());
        }
    }
}

impl Question {
    /// `via` says how the answer came, for the audit.
    pub fn answer(mut self, verdict: Verdict, via: &str) {
        for held in self.held.drain(..) {
            let word = match verdict {
                _ if held.verdict.is_closed() && !matches!(verdict, Verdict::Expired) => "cancelled",
                Verdict::Approved => "approved",
                Verdict::Declined => "declined",
                Verdict::Expired => "expired",
                Verdict::Unasked(_) => "not asked",
            };
            held.record.approval(word, Some(via));
            let _ = held.verdict.send(verdict);
        }
    }

    /// The question in words, for a person. Characters that could hide or reorder its text are escaped.
    pub fn text(&self) -> String {
        static INVISIBLE: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]").expect("this is a pattern"));
        let line = |Proposed { call, args, cut }: &Proposed| {
            let notes = if cut.is_empty() { String::new() } else { format!(" (too long to show: {})", cut.join("; ")) };
            let escape = |found: &Captures<'_>| found[0].escape_default().to_string();
            INVISIBLE.replace_all(&format!("{call} {args}{notes}"), escape).into_owned()
        };
        let subject =
            if self.calls.len() == 1 { "this write".into() } else { format!("these {} writes", self.calls.len()) };
        format!("Send {subject}?\n\n{}", self.calls.iter().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl Drop for Question {
    fn drop(&mut self) {
        self.held.iter().for_each(|held| held.record.approval("cancelled", None));
        self.state.send_modify(|state| state.is_asking = false);
    }
}

//! Runs a tool call whose writes may wait for a person. It is kept under a ticket while its client has no request open.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use rmcp::ErrorData;
use rmcp::model::{CallToolResponse, CallToolResult, ContentBlock, InputRequest, InputRequiredResult, InputResponses};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::Options;
use super::elicit::{self, Channel};
use crate::base::escape::to_json;
use crate::base::metrics::METRICS;
use crate::base::queue::{Queue, Slot};
use crate::gateway::{Caller, Catalog, Identity, Proposed, Question, Verdict};

pub const CONFIRM: &str = "confirm";

/// The key of the one input that a stateless client is asked for.
const INPUT: &str = "approval";

pub type Outcome = Result<CallToolResult, ErrorData>;
type Response = Result<CallToolResponse, ErrorData>;

pub struct Tickets {
    /// Begins each ticket, so that another process can tell that it is not its own.
    replica: String,
    slots: Queue,
    parked: Mutex<HashMap<String, Parked>>,
}

/// A script or a classic call. Dropping it cancels it.
struct Job {
    task: JoinSet<Outcome>,
    caller: Caller,
    options: Arc<Options>,
}

/// The job comes first, so that it has been stopped by the time that its question is dropped.
struct Parked {
    job: Job,
    question: Question,
    /// The model must not answer a question that was put to the person.
    is_elicited: bool,
    _waiting: Waiting,
}

/// One of the questions that may be open at once.
struct Waiting {
    _slot: Slot,
}

#[derive(Serialize)]
struct Approval<'a> {
    ticket: &'a str,
    calls: &'a [Proposed],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfirmArgs {
    ticket: String,
    calls: Value,
    #[serde(default)]
    decline: bool,
}

impl Tickets {
    pub fn new(options: &Options) -> Arc<Self> {
        let replica = format!("{:08x}", uuid::Uuid::new_v4().as_fields().0);
        Arc::new(Self { replica, slots: Queue::new(options.approval.max_waiting as usize), parked: Mutex::default() })
    }

    /// Does `work` until it ends, or until the client has to come back with an answer.
    pub async fn start(
        self: &Arc<Self>,
        work: impl Future<Output = Outcome> + Send + 'static,
        caller: Caller,
        options: &Arc<Options>,
        channel: &Channel,
    ) -> Response {
        self.run(Job { task: JoinSet::from_iter([work]), caller, options: Arc::clone(options) }, channel).await
    }

    /// The tool `confirm`.
    pub async fn confirm(self: &Arc<Self>, arguments: &str, client: &Client<'_>) -> Response {
        let ConfirmArgs { ticket, mut calls, decline } = match serde_json::from_str(arguments) {
            Ok(args) => args,
            Err(cause) => return Ok(refusal(&format!("`{CONFIRM}` takes {{ticket, calls, decline?}}: {cause}"))),
        };
        // Some clients send a list as a string of JSON.
        if let Some(quoted) = calls.as_str().and_then(|text| serde_json::from_str(text).ok()) {
            calls = quoted;
        }
        let fault = |parked: &Parked| {
            if parked.is_elicited {
                Some("this ticket is for the client's own prompt")
            } else {
                (json!(parked.question.calls) != calls)
                    .then_some("`calls` must be exactly those that came with the ticket")
            }
        };
        self.resume(&ticket, if decline { &Verdict::Declined } else { &Verdict::Approved }, client, fault).await
    }

    /// Takes a stateless client's answer.
    pub async fn retry(
        self: &Arc<Self>,
        ticket: &str,
        inputs: Option<&InputResponses>,
        client: &Client<'_>,
    ) -> Response {
        let verdict = elicit::verdict(inputs.and_then(|inputs| inputs.get(INPUT)).unwrap_or(&Value::Null));
        let fault = |parked: &Parked| (!parked.is_elicited).then_some("this ticket is for the tool `confirm`");
        self.resume(ticket, &verdict, client, fault).await
    }

    /// `fault` says why this answer does not fit the question. The ticket then stays good.
    async fn resume(
        self: &Arc<Self>,
        ticket: &str,
        verdict: &Verdict,
        client: &Client<'_>,
        fault: impl Fn(&Parked) -> Option<&'static str>,
    ) -> Response {
        let taken = {
            let mut all = self.parked();
            match all.get(ticket).filter(|parked| parked.job.caller.identity.key == client.identity.key) {
                Some(parked) => fault(parked).map_or_else(|| Ok(all.remove(ticket).expect("it was just found")), Err),
                None => Err(self.why_unknown(ticket)),
            }
        };
        let Parked { job, question, .. } = match taken {
            Ok(parked) => parked,
            Err(reason) => return Ok(refusal(&format!("Nothing was sent: {reason}."))),
        };
        let is_allowed =
            |it: &Proposed| client.catalog.api().operation(&it.call).is_some_and(|it| client.catalog.allows(it));
        if !question.calls.iter().all(is_allowed) {
            return Ok(refusal("Nothing was sent: these writes are no longer allowed."));
        }
        question.answer(verdict);
        self.run(job, client.channel).await
    }

    async fn run(self: &Arc<Self>, mut job: Job, channel: &Channel) -> Response {
        let (caller, options) = (job.caller.clone(), Arc::clone(&job.options));
        let ask_until_parked = async {
            loop {
                let question = caller.approvals.next_question(options.max_result_chars).await;
                let unasked = |reason: &str| Verdict::Unasked(reason.to_owned());
                let verdict = match (channel, self.slots.try_enter(caller.subject()).map(Waiting::new)) {
                    (Channel::None, _) if options.approval.requires_elicitation => {
                        unasked("this client has no elicitation, which the server requires")
                    }
                    (_, None) => unasked("too many writes wait for one already (--max-approvals)"),
                    (Channel::Open(open), Some(_waiting)) => {
                        let answer = timeout(options.approval.timeout, open.ask(&caller.identity, &question));
                        answer.await.unwrap_or(Verdict::Expired)
                    }
                    (Channel::Retry | Channel::None, Some(waiting)) => return (question, waiting),
                };
                question.answer(&verdict);
            }
        };
        let (question, waiting) = tokio::select! {
            biased;
            Some(ended) = job.task.join_next() => {
                return ended.map_err(|cause| ErrorData::internal_error(cause.to_string(), None))?.map(Into::into);
            }
            parked = ask_until_parked => parked,
        };
        Ok(self.park(Parked { job, question, is_elicited: matches!(channel, Channel::Retry), _waiting: waiting }))
    }

    fn park(self: &Arc<Self>, parked: Parked) -> CallToolResponse {
        let patience = parked.job.options.approval.timeout;
        let expiry = (UNIX_EPOCH.elapsed().unwrap_or_default() + patience).as_secs();
        let ticket = format!("{}-{expiry:x}-{}", self.replica, uuid::Uuid::new_v4().simple());
        let response = if parked.is_elicited {
            let inputs = [(INPUT.to_owned(), InputRequest::Elicitation(elicit::request(&parked.question)))];
            InputRequiredResult::new(Some(inputs.into()), Some(ticket.clone())).into()
        } else {
            let approval =
                to_json(&HashMap::from([("approval", Approval { ticket: &ticket, calls: &parked.question.calls })]));
            let advice = format!(
                "These writes have not been sent. Call `{CONFIRM}` with this ticket and exactly these calls, within {} s.",
                patience.as_secs()
            );
            CallToolResult::success(vec![ContentBlock::text(approval), ContentBlock::text(advice)]).into()
        };
        self.parked().insert(ticket.clone(), parked);

        let tickets = Arc::clone(self);
        tokio::spawn(async move {
            tokio::time::sleep(patience).await;
            // Nobody would see what the script went on to do, so it is stopped.
            let expired = tickets.parked().remove(&ticket);
            if let Some(Parked { job, question, .. }) = expired {
                drop(job);
                question.answer(&Verdict::Expired);
            }
        });
        response
    }

    fn why_unknown(&self, ticket: &str) -> &'static str {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        match ticket.split('-').collect::<Vec<_>>()[..] {
            [_, expiry, _] if u64::from_str_radix(expiry, 16).is_ok_and(|expiry| expiry <= now) => {
                "the ticket has expired (--approval-timeout), and its script was stopped"
            }
            [replica, _, _] if replica != self.replica => {
                "the ticket is from another replica, or from before a restart"
            }
            _ => "the ticket has been used, or is not one that this caller was given",
        }
    }

    fn parked(&self) -> MutexGuard<'_, HashMap<String, Parked>> {
        self.parked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whoever brings an answer.
pub struct Client<'a> {
    pub identity: &'a Identity,
    /// What they may call now, which a reload may have changed.
    pub catalog: &'a Catalog,
    pub channel: &'a Channel,
}

impl Waiting {
    fn new(slot: Slot) -> Self {
        METRICS.waiting_approvals.inc();
        Self { _slot: slot }
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        METRICS.waiting_approvals.dec();
    }
}

fn refusal(message: &str) -> CallToolResponse {
    CallToolResult::error(vec![ContentBlock::text(
        json!({ "error": { "kind": "denied", "message": message } }).to_string(),
    )])
    .into()
}

/// The tool `confirm`, as `tools/list` gives it. It is marked destructive so that a client asks before it calls it.
pub fn confirm_tool() -> Value {
    let call = json!({
        "type": "object",
        "properties": { "call": { "type": "string" }, "args": { "type": "object" } },
        "required": ["call", "args"],
    });
    json!({
        "name": CONFIRM,
        "description": "Send the writes of an `approval`, if the user agrees, and go on. Copy its ticket and calls exactly.",
        "inputSchema": {
            "type": "object",
            "properties": {
                "ticket": { "type": "string" },
                "calls": { "type": "array", "items": call },
                "decline": { "type": "boolean" },
            },
            "required": ["ticket", "calls"],
        },
        "annotations": { "readOnlyHint": false, "destructiveHint": true },
    })
}

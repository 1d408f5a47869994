//! Runs a tool call whose writes may wait for a person, and gets each of its questions answered.

use std::sync::Arc;

use rmcp::ErrorData;
use rmcp::model::{CallToolResponse, CallToolResult, ContentBlock, InputRequest, InputRequiredResult, InputResponses};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::Options;
use super::confirm::{self, CONFIRM};
use super::elicit::{self, Channel};
use super::service::Current;
use super::tickets::{Tickets, earlier_writes};
use crate::base::metrics::METRICS;
use crate::base::queue::{Queue, Slot};
use crate::gateway::{Caller, Gateway, Question, Verdict};

/// The key of the one input that a stateless client is asked for.
const INPUT: &str = "approval";
/// Stateless clients give up on a call at its tenth round, and would lose the script's report with it.
const MAX_ROUNDS: usize = 9;

pub type Outcome = Result<CallToolResult, ErrorData>;
type Response = Result<CallToolResponse, ErrorData>;

/// It outlives a reload, as do the jobs that it keeps.
pub struct Approver {
    current: Current,
    slots: Queue,
    tickets: Tickets<Parked>,
    /// Once the server has been told to stop, no answer could reach it.
    pub stopping: CancellationToken,
}

/// One request of a client.
pub struct Client<'a> {
    pub caller: &'a Caller,
    pub gateway: &'a Gateway,
    pub channel: Channel,
}

/// A script or a classic call. Dropping it cancels it.
struct Job {
    task: JoinSet<Outcome>,
    caller: Caller,
    /// What it was allowed when it began.
    gateway: Gateway,
    rounds: usize,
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

/// What became of a question.
enum Asked {
    Answered(Verdict),
    /// The client has to come back with the answer.
    Deferred(Waiting),
}

impl Approver {
    pub fn new(current: &Current) -> Arc<Self> {
        let slots = Queue::new(current.get().options.approval.max_waiting as usize);
        Arc::new(Self { current: current.clone(), slots, tickets: Tickets::new(), stopping: CancellationToken::new() })
    }

    /// Does `work` until it ends, or until the client has to come back with an answer.
    pub async fn start(&self, work: impl Future<Output = Outcome> + Send + 'static, client: &Client<'_>) -> Response {
        let (caller, gateway) = (client.caller.clone(), client.gateway.clone());
        self.run(Job { task: JoinSet::from_iter([work]), caller, gateway, rounds: 0 }, None, &client.channel).await
    }

    pub async fn confirm(&self, arguments: &str, client: &Client<'_>) -> Response {
        let args: confirm::Args = match serde_json::from_str(arguments) {
            Ok(args) => args,
            Err(cause) => {
                return client.refuse(&format!("`{CONFIRM}` takes {{ticket, calls, decline?}}: {cause}")).await;
            }
        };
        let fault = |parked: &Parked| match parked {
            Parked { is_elicited: true, .. } => Some("this ticket is for the client's own prompt"),
            Parked { question, .. } if args.repeats(question) => None,
            _ => Some("`calls` must be exactly those that came with the ticket, with any long integer as a string"),
        };
        let verdict = if args.decline { Verdict::Declined } else { Verdict::Approved };
        self.resume(self.tickets.take(&args.ticket, client.caller, fault), (verdict, CONFIRM), client).await
    }

    /// Takes a stateless client's answer.
    pub async fn retry(&self, ticket: &str, inputs: Option<&InputResponses>, client: &Client<'_>) -> Response {
        let verdict = elicit::verdict(inputs.and_then(|inputs| inputs.get(INPUT)).unwrap_or(&Value::Null));
        let fault = |parked: &Parked| (!parked.is_elicited).then_some("this ticket is for the tool `confirm`");
        self.resume(self.tickets.take(ticket, client.caller, fault), (verdict, elicit::VIA), client).await
    }

    async fn resume(
        &self,
        taken: Result<Parked, String>,
        (verdict, via): (Verdict, &str),
        client: &Client<'_>,
    ) -> Response {
        let (job, question) = match taken {
            Ok(Parked { job, question, .. }) => (job, question),
            Err(reason) => return client.refuse(&reason).await,
        };
        self.run(job, Some((question, verdict, via)), &client.channel).await
    }

    /// Gives the job the `answer` to its last question, and asks its further ones.
    async fn run(&self, mut job: Job, mut answer: Option<(Question, Verdict, &str)>, channel: &Channel) -> Response {
        let caller = job.caller.clone();
        loop {
            let service = self.current.get();
            if let Some((question, verdict, via)) = answer.take() {
                // A job can wait for long, so a reload that takes anything from its caller ends it.
                if !job.gateway.catalog().is_within(service.view(&caller.identity).gateway.catalog()) {
                    drop(job);
                    let reason = "the server's settings have changed, so the script was stopped.";
                    return Ok(refusal(&format!("{reason}{}", earlier_writes(caller.writes_sent()))));
                }
                question.answer(verdict, via);
            }
            let (options, rounds) = (Arc::clone(&service.options), job.rounds);
            drop(service);
            let next = async {
                let question = caller.approvals.next_question(options.max_result_chars).await;
                (self.ask(&question, &caller, channel, rounds, &options).await, question)
            };
            tokio::select! {
                biased;
                Some(ended) = job.task.join_next() => {
                    return ended.map_err(|cause| ErrorData::internal_error(cause.to_string(), None))?.map(Into::into);
                }
                (asked, question) = next => match asked {
                    Asked::Answered(verdict) => answer = Some((question, verdict, elicit::VIA)),
                    Asked::Deferred(waiting) => {
                        let is_elicited = matches!(channel, Channel::Retry);
                        job.rounds += 1;
                        return Ok(self.park(Parked { job, question, is_elicited, _waiting: waiting }, &options));
                    }
                },
            }
        }
    }

    async fn ask(
        &self,
        question: &Question,
        caller: &Caller,
        channel: &Channel,
        rounds: usize,
        options: &Options,
    ) -> Asked {
        const STOPPING: Verdict = Verdict::Unasked("the server is stopping");
        Asked::Answered(match (channel, self.slots.try_enter(caller.subject()).map(Waiting::new)) {
            _ if self.stopping.is_cancelled() => STOPPING,
            (Channel::None, _) if options.approval.requires_elicitation => {
                Verdict::Unasked("this client has no elicitation, which the server requires")
            }
            (Channel::Retry, _) if rounds >= MAX_ROUNDS => Verdict::Unasked(
                "this client takes no more questions for one script: make writes together, with Promise.all",
            ),
            (_, None) => Verdict::Unasked("too many writes wait for one already (--max-approvals)"),
            (Channel::Open(open), Some(_waiting)) => {
                let answer = timeout(options.approval.timeout, open.ask(&caller.identity, question));
                self.stopping.run_until_cancelled(answer).await.map_or(STOPPING, |it| it.unwrap_or(Verdict::Expired))
            }
            (Channel::Retry | Channel::None, Some(waiting)) => return Asked::Deferred(waiting),
        })
    }

    fn park(&self, parked: Parked, options: &Options) -> CallToolResponse {
        let (caller, patience) = (parked.job.caller.clone(), options.approval.timeout);
        let ticket = self.tickets.issue(&caller, patience);
        let response = if parked.is_elicited {
            let inputs = [(INPUT.to_owned(), InputRequest::Elicitation(elicit::request(&parked.question)))];
            InputRequiredResult::new(Some(inputs.into()), Some(ticket.clone())).into()
        } else {
            let (seconds, earlier) = (patience.as_secs(), earlier_writes(caller.writes_sent()));
            let advice = format!("These writes wait. To send them, call `{CONFIRM}` within {seconds} s.{earlier}");
            confirm::request(&ticket, &parked.question, advice).into()
        };
        // Nobody would see what the script went on to do, so it is stopped.
        let expire = |Parked { job, question, is_elicited, .. }| {
            drop(job);
            question.answer(Verdict::Expired, if is_elicited { elicit::VIA } else { CONFIRM });
        };
        self.tickets.keep(ticket, caller, parked, patience, expire);
        response
    }
}

impl Client<'_> {
    async fn refuse(&self, reason: &str) -> Response {
        self.gateway.refuse(self.caller, CONFIRM, "{}", reason).await;
        Ok(refusal(reason))
    }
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

fn refusal(reason: &str) -> CallToolResponse {
    let answer = json!({ "error": { "kind": "denied", "message": format!("Nothing was sent: {reason}") } });
    CallToolResult::error(vec![ContentBlock::text(answer.to_string())]).into()
}

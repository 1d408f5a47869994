//! The operations behind a gateway: which may be called, and with what arguments.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::backend::Call;
use super::bind::Bound;
use super::redaction::Redactor;
use super::{CallError, CallErrorKind, Identity, repair};
use crate::access::{Decision, Permission, secrets};
use crate::model::validate;
use crate::model::{Api, Keys, Operation, Route};

pub struct Catalog {
    api: Arc<Api>,
    /// One for each operation, in the same order.
    entries: Vec<Entry>,
}

struct Entry {
    decision: Decision,
    bound: Option<Box<Bound>>,
    /// It is made for the first call, since most operations are never called.
    redactor: OnceLock<Arc<Redactor>>,
}

/// A call's arguments, as its caller gave them.
#[derive(Default)]
pub struct Arguments<'a> {
    /// A JSON object, in which bytes are base64.
    pub json: &'a str,
    /// The paths of the values that the caller gave as bytes. This matters where text would be allowed too.
    pub bytes: Vec<Keys>,
    /// The caller will read the reply as a stream of events.
    pub wants_events: bool,
    /// The arguments may be a resource that was read and changed, so its `readOnly` fields pass, as they do in the SDK.
    pub may_be_resource: bool,
}

impl Catalog {
    /// `decisions` and `bound` have an item for each operation.
    pub(super) fn new(api: Api, decisions: Vec<Decision>, bound: Vec<Option<Bound>>) -> Self {
        let entry = |(decision, bound): (_, Option<_>)| Entry {
            decision,
            bound: bound.map(Box::new),
            redactor: OnceLock::new(),
        };
        Self { api: Arc::new(api), entries: decisions.into_iter().zip(bound).map(entry).collect() }
    }

    /// The catalog of `api`, which joins the APIs of `parts`.
    pub(super) fn join<'a>(api: Api, parts: impl Iterator<Item = &'a Self>) -> Self {
        Self::of_decisions(api, parts.flat_map(|part| &part.entries).map(|entry| entry.decision.clone()).collect())
    }

    /// Only the operations that `permissions` include, and the types that those reach.
    pub(super) fn narrowed(&self, permissions: &[&Permission]) -> Self {
        let (mut api, mut entries, mut decisions) = (Api::clone(&self.api), self.entries.iter(), Vec::new());
        api.retain_operations(|operation| {
            let decision = entries.next().and_then(|entry| Permission::decide(permissions, operation, &entry.decision));
            decision.map(|decision| decisions.push(decision)).is_some()
        });
        api.sources.retain(|name, _| api.operations.iter().any(|operation| operation.source == *name));
        api.webhooks.clear();
        api.prune();
        Self::of_decisions(api, decisions)
    }

    /// A catalog for callers to see. Each source's own catalog knows what the host fills in.
    fn of_decisions(api: Api, decisions: Vec<Decision>) -> Self {
        let bound = vec![None; decisions.len()];
        Self::new(api, decisions, bound)
    }

    /// Every operation, allowed or not, without the arguments that the host fills in.
    pub fn api(&self) -> &Arc<Api> {
        &self.api
    }

    /// The operations that are allowed.
    pub fn operations(&self) -> impl Iterator<Item = &Operation> {
        self.allowed().map(|index| &self.api.operations[index])
    }

    pub fn allows(&self, operation: &Operation) -> bool {
        self.api.position(&operation.route.call).is_some_and(|index| self.entries[index].decision.is_served())
    }

    /// Whether `other` allows all that this catalog does, with no more asking and no fewer secrets.
    pub fn is_within(&self, other: &Self) -> bool {
        self.allowed().all(|index| {
            let own = &self.entries[index].decision;
            let theirs = other.permit(&self.api.operations[index].route.call);
            theirs.is_ok_and(|(_, theirs)| (own.asks || !theirs.asks) && (theirs.shows_secrets || !own.shows_secrets))
        })
    }

    /// Whether any write waits for a person's approval.
    pub fn asks(&self) -> bool {
        self.entries.iter().any(|entry| entry.decision.asks && entry.decision.is_served())
    }

    /// Why an operation that is not allowed cannot be called.
    pub fn denial(&self, operation: &Operation) -> String {
        let call = &operation.route.call;
        self.api.position(call).map(|index| self.entries[index].decision.denial(call)).unwrap_or_default()
    }

    /// The API as the served files describe it, or `None` if that is all of it.
    pub fn described(&self) -> Option<Api> {
        let is_left_out = |entry: &Entry| !entry.decision.is_described();
        let mut api = self.entries.iter().any(is_left_out).then(|| Api::clone(&self.api))?;
        let mut entries = self.entries.iter();
        api.retain_operations(|_| !entries.next().is_some_and(is_left_out));
        if self.entries.iter().any(|entry| entry.decision.is_granted) {
            api.prune();
        }
        Some(api)
    }

    /// The API as its server knows it, with the arguments that the host fills in.
    pub(super) fn unbound(&self) -> Arc<Api> {
        let mut api = Arc::clone(&self.api);
        for (index, bound) in self.entries.iter().enumerate().filter_map(|(at, it)| Some((at, it.bound.as_ref()?))) {
            Arc::make_mut(&mut api).operations[index] = bound.original.clone();
        }
        api
    }

    /// Whether `--bind` or `--header` took an argument out of the API.
    pub fn hides_arguments(&self) -> bool {
        self.entries.iter().any(|entry| entry.bound.is_some())
    }

    /// The positions of the operations that are allowed.
    pub(super) fn allowed(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].decision.is_served())
    }

    pub(super) fn redactor(&self, index: usize) -> &Arc<Redactor> {
        self.entries[index].redactor.get_or_init(|| Arc::new(Redactor::new(&self.api, &self.api.operations[index])))
    }

    pub(super) fn bound(&self, index: usize) -> Option<&Bound> {
        self.entries[index].bound.as_deref()
    }

    /// An operation's route, including the arguments that the host fills in.
    pub(super) fn route(&self, index: usize) -> &Route {
        self.bound(index).map_or(&self.api.operations[index].route, |bound| &bound.original.route)
    }

    /// Applies the policy.
    pub(super) fn permit(&self, call: &str) -> Result<(&Operation, &Decision), CallError> {
        let index = self.api.position(call).ok_or_else(|| invalid(call, "there is no such operation"))?;
        let decision = &self.entries[index].decision;
        if !decision.is_served() {
            return Err(CallError::unsent(CallErrorKind::Denied, decision.denial(call)));
        }
        Ok((&self.api.operations[index], decision))
    }

    /// Checks the arguments of a call that `decision` permits.
    pub(super) fn admit(
        &self,
        call: &str,
        args: Arguments<'_>,
        decision: &Decision,
        identity: &Identity,
    ) -> Result<Call, CallError> {
        let refuse = |reason: String| invalid(call, &reason);
        let index = self.api.position(call).expect("a source has its own operations");
        let operation = &self.api.operations[index];
        let mut value: Value = serde_json::from_str(args.json)
            .map_err(|cause| refuse(format!("the arguments cannot be read: {cause}")))?;
        let repairs = repair::repair(&self.api, operation, &mut value, args.bytes)
            .map_err(|path| refuse(format!("{} must be bytes, written as base64", validate::place(&path))))?;
        if !decision.shows_secrets
            && let Some(reason) = secrets::revealing_argument(&self.api, operation, &value)
        {
            let message = format!(
                "{call} was not called: {reason}, since secrets are hidden. \
                 Whoever runs this server can allow them with --allow-secrets={call}"
            );
            return Err(CallError::unsent(CallErrorKind::Denied, message));
        }
        let fills = self.bound(index).map_or(Ok(Vec::new()), |bound| bound.fills_for(&self.api, &value, identity))?;
        if args.may_be_resource
            && let (Some(body), Some(given)) = (&operation.route.body, value.as_object_mut())
        {
            given.retain(|key, _| !body.read_only.contains(key) || operation.arg(key).is_some());
        }
        let violations = validate::explain_arguments(&self.api, operation, &value);
        if !violations.is_empty() {
            return Err(refuse(violations.join("; ")));
        }
        let wants_events = args.wants_events;
        Ok(Call {
            name: call.into(),
            operation: index,
            args: args.json.into(),
            repairs,
            fills,
            wants_events,
            page: None,
        })
    }
}

fn invalid(call: &str, reason: &str) -> CallError {
    CallError::unsent(CallErrorKind::Arguments, format!("{call} was not called: {reason}"))
}

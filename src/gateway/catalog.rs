//! The operations behind a gateway: which may be called, and with what arguments.

use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::backend::Call;
use super::bind::Bound;
use super::validate::{self, Validator};
use super::{CallError, CallErrorKind, repair};
use crate::codegen;
use crate::model::{Api, Keys, Operation, Route};

pub struct Catalog {
    api: Arc<Api>,
    /// One for each operation, in the same order.
    entries: Vec<Entry>,
}

struct Entry {
    allowed: bool,
    bound: Option<Box<Bound>>,
    /// It is compiled for the first call, since most operations are never called.
    validator: OnceLock<Result<Box<Validator>, String>>,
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
}

impl Catalog {
    /// `allowed` and `bound` have an item for each operation.
    pub(super) fn new(api: Api, allowed: Vec<bool>, bound: Vec<Option<Bound>>) -> Self {
        let entry = |(allowed, bound): (_, Option<_>)| Entry {
            allowed,
            bound: bound.map(Box::new),
            validator: OnceLock::new(),
        };
        Self { api: Arc::new(api), entries: allowed.into_iter().zip(bound).map(entry).collect() }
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
        self.api.position(&operation.route.call).is_some_and(|index| self.entries[index].allowed)
    }

    /// Why an operation that is not allowed cannot be called.
    pub fn denial(operation: &Operation) -> String {
        let call = &operation.route.call;
        format!(
            "{call} is a write, and writes are off: whoever runs this server can allow it with --allow-writes={call}"
        )
    }

    /// Whether `--bind` or `--header` took an argument out of the API.
    pub fn hides_arguments(&self) -> bool {
        self.entries.iter().any(|entry| entry.bound.is_some())
    }

    /// The positions of the operations that are allowed.
    pub(super) fn allowed(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&index| self.entries[index].allowed)
    }

    pub(super) fn bound(&self, index: usize) -> Option<&Bound> {
        self.entries[index].bound.as_deref()
    }

    /// An operation's route, including the arguments that the host fills in.
    pub(super) fn route(&self, index: usize) -> &Route {
        self.bound(index).map_or(&self.api.operations[index].route, |bound| &bound.route)
    }

    /// Applies the policy and checks the arguments.
    pub(super) fn admit(&self, call: &str, args: Arguments<'_>) -> Result<Call, CallError> {
        let refuse = |reason| CallError::unsent(CallErrorKind::Arguments, format!("{call} was not called: {reason}"));
        let index = self.api.position(call).ok_or_else(|| refuse("there is no such operation".to_owned()))?;
        let operation = &self.api.operations[index];
        if !self.entries[index].allowed {
            return Err(CallError::unsent(CallErrorKind::Denied, Self::denial(operation)));
        }
        let mut value: Value = serde_json::from_str(args.json)
            .map_err(|cause| refuse(format!("the arguments cannot be read: {cause}")))?;
        let repairs = repair::repair(&self.api, operation, &mut value, args.bytes)
            .map_err(|path| refuse(format!("{} must be bytes, written as base64", validate::place(&path))))?;
        let fills = self.bound(index).map(|bound| bound.fills_for(&self.api, &value)).unwrap_or_default();
        let violations = self.validator(index)?.violations(value);
        if !violations.is_empty() {
            return Err(refuse(violations.join("; ")));
        }
        let wants_events = args.wants_events;
        Ok(Call { operation: index, args: args.json.into(), repairs, fills, wants_events, page: None })
    }

    fn validator(&self, index: usize) -> Result<&Validator, CallError> {
        let operation = &self.api.operations[index];
        let compile = || Validator::new(&codegen::manifest::input_schema(&self.api, operation)).map(Box::new);
        self.entries[index].validator.get_or_init(compile).as_deref().map_err(|cause| {
            let message = format!("{}'s arguments cannot be checked: {cause}", operation.route.call);
            CallError::unsent(CallErrorKind::Denied, message)
        })
    }
}

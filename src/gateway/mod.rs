//! The one way from a caller to an API. The catalog admits each call, a person may have to approve it, and a backend
//! carries it out. Each step is recorded.

mod approval;
pub mod audit;
mod backend;
mod bind;
mod budget;
mod caller;
mod catalog;
pub mod cut;
mod masking;
pub mod media;
mod open;
mod options;
mod personal;
mod policy;
mod record;
mod redaction;
mod repair;
mod reply;
mod sources;
mod target;
mod throttle;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use approval::{Approvals, Proposed, Question, Verdict};
pub use audit::Audit;
pub use backend::{Endpoint, Program, Recorder, Sessions, list_tools};
pub use budget::Lease;
pub use caller::{Caller, Context, Identity};
pub use catalog::{Arguments, Catalog};
pub use options::Options;
pub use record::Status;
pub use reply::{Body, BodyKind, CallError, CallErrorKind, NextPage, Odds, Outlook, Reply, Stream};
pub use sources::{OpenTools, Source, Sources};

use self::backend::{Call, Dispatch};
use self::record::{Closer, Record};
use self::target::Target;
use crate::access::Decision;
use crate::base::error::Problem;
use crate::model::{Api, Operation};

/// It is cheap to clone. To cancel a call, drop its future.
#[derive(Clone)]
pub struct Gateway(Arc<Shared>);

struct Shared {
    /// What callers see. It may join several sources, or be narrowed by grants.
    catalog: Arc<Catalog>,
    /// By the name of their source, which is empty if there is only one.
    targets: BTreeMap<String, Arc<Target>>,
    warnings: Vec<Problem>,
    summary: Vec<String>,
}

impl Gateway {
    pub fn catalog(&self) -> &Catalog {
        &self.0.catalog
    }

    /// Short for the catalog's [`Catalog::api`].
    pub fn api(&self) -> &Arc<Api> {
        self.catalog().api()
    }

    /// Whether both are clones of one gateway.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// What is served and where requests go, a line each.
    pub fn summary(&self) -> &[String] {
        &self.0.summary
    }

    /// Starts the backends in the background, so that the first call need not wait for them. It needs a tokio runtime.
    pub fn warm(&self) {
        self.0.targets.values().for_each(|target| target.backend.warm());
    }

    /// Calls the operation `group.method`.
    pub async fn call(&self, caller: &Caller, call: &str, args: Arguments<'_>) -> Result<Reply, CallError> {
        let json = args.json;
        let admit = async |target: &Target, decision: &Decision| {
            let admitted = target.catalog.admit(call, args, decision, &caller.identity)?;
            if redaction::has_mask(json) {
                target.catalog.redactor(admitted.operation).check_arguments(call, json).await?;
            }
            Ok(admitted)
        };
        self.process(caller, call, json, admit).await
    }

    pub async fn next_page(&self, caller: &Caller, next: &NextPage) -> Result<Reply, CallError> {
        self.process(caller, &next.call.name, &next.call.args, async |_: &Target, _: &Decision| Ok(next.call.clone()))
            .await
    }

    /// Records a call that was turned away before it got here.
    pub async fn refuse(&self, caller: &Caller, call: &str, args: &str, reason: &str) {
        let closer = self.open_record(caller, call, args).await;
        closer.close(&Err(CallError::unsent(CallErrorKind::Denied, reason)));
    }

    async fn open_record(&self, caller: &Caller, call: &str, args: &str) -> Closer {
        let masked = match caller.audit {
            Some(_) => Some(audit::arguments(&self.mask_arguments(caller, call, args).await)),
            None => None,
        };
        Record::open(caller, call, self.api().operation(call), masked)
    }

    /// Takes a call to its end, and records that end whatever it is. `admit` checks the arguments.
    async fn process(
        &self,
        caller: &Caller,
        name: &str,
        args: &str,
        admit: impl AsyncFnOnce(&Target, &Decision) -> Result<Call, CallError>,
    ) -> Result<Reply, CallError> {
        let closer = self.open_record(caller, name, args).await;
        let outcome = async {
            let (operation, decision) = self.catalog().permit(name)?;
            let target = self.target(operation);
            carry_out(target, &admit(target, decision).await?, decision, &closer.record).await
        }
        .await;
        closer.close(&outcome);
        outcome
    }

    fn target(&self, operation: &Operation) -> &Target {
        &self.0.targets[&operation.source]
    }
}

async fn carry_out(
    target: &Target,
    call: &Call,
    decision: &Decision,
    record: &Arc<Record>,
) -> Result<Reply, CallError> {
    let personal = target.personal.resolve(&call.name, &record.caller.identity)?;
    if decision.asks && !record.is_mocked() {
        record.caller.approvals.request(record, &call.args).await?;
    }
    let dispatch = Arc::new(Dispatch { record: Arc::clone(record), personal, throttle: Arc::clone(&target.throttle) });
    let outcome = target.backend.call(&dispatch, call).await;
    if decision.shows_secrets {
        return outcome;
    }
    target.catalog.redactor(call.operation).redact(outcome).await
}

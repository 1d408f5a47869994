//! The one way from a caller to an API. The catalog admits each call, and a backend carries it out.

mod backend;
mod bind;
mod budget;
mod caller;
mod catalog;
pub mod cut;
pub mod media;
mod open;
mod options;
mod policy;
mod redaction;
mod repair;
mod reply;
mod sources;

use std::sync::Arc;

pub use backend::{Endpoint, Program, Recorder, Upstream, list_tools};
pub use budget::Lease;
pub use caller::Caller;
pub use catalog::{Arguments, Catalog};
pub use options::Options;
pub use redaction::MASK;
pub use reply::{Body, BodyKind, CallError, CallErrorKind, NextPage, Odds, Outlook, Reply, Stream};
pub use sources::{OpenTools, Source, Sources};

use self::backend::{Backend, Call};
use crate::base::error::Problem;
use crate::model::Api;

/// It is cheap to clone. To cancel a call, drop its future.
#[derive(Clone)]
pub struct Gateway(Arc<Shared>);

struct Shared {
    catalog: Arc<Catalog>,
    backend: Box<dyn Backend>,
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

    fn backend(&self) -> &dyn Backend {
        &*self.0.backend
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// What is served and where requests go, a line each.
    pub fn summary(&self) -> &[String] {
        &self.0.summary
    }

    /// Starts the backend in the background, so that the first call need not wait for it. It needs a tokio runtime.
    pub fn warm(&self) {
        self.0.backend.warm();
    }

    /// Calls the operation `group.method`.
    pub async fn call(&self, caller: &Caller, call: &str, args: Arguments<'_>) -> Result<Reply, CallError> {
        let admitted = self.catalog().admit(call, args)?;
        if redaction::has_mask(&admitted.args) {
            self.catalog().redactor(admitted.operation).check_arguments(call, &admitted.args).await?;
        }
        self.carry_out(caller, &admitted).await
    }

    pub async fn next_page(&self, caller: &Caller, next: &NextPage) -> Result<Reply, CallError> {
        self.carry_out(caller, &next.call).await
    }

    async fn carry_out(&self, caller: &Caller, call: &Call) -> Result<Reply, CallError> {
        let outcome = self.0.backend.call(caller, call).await;
        if self.catalog().shows_secrets(call.operation) {
            return outcome;
        }
        self.catalog().redactor(call.operation).redact(outcome).await
    }

    /// `text` with every credential in it masked, for the log.
    pub async fn redact(&self, text: &str) -> String {
        self.0.backend.redact(text).await
    }
}

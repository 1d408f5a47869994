//! What carries out the calls that the catalog has admitted.

mod http;
mod mcp;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::time::Instant;

pub use http::{Http, Recorder};
pub use mcp::{Endpoint, Mcp, Program, Sessions, list_tools};

use super::bind::Fill;
use super::personal::{Personal, Secrets};
use super::record::Record;
use super::repair::Repairs;
use super::throttle::{Throttle, Turn};
use super::{CallError, Reply};

pub trait Backend: Send + Sync {
    /// Carries out a call, or mocks it if its record says so. Neither the reply nor the error may hold a credential.
    fn call<'a>(&'a self, dispatch: &'a Arc<Dispatch>, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>>;

    /// `text` with this backend's credentials masked, and the caller's own.
    fn redact<'a>(&'a self, text: &'a str, personal: &'a Secrets) -> BoxFuture<'a, String>;

    /// Starts whatever the first call would have to wait for.
    fn warm(&self);
}

/// What a backend needs to send one caller's call.
pub struct Dispatch {
    pub record: Arc<Record>,
    pub personal: Personal,
    pub throttle: Arc<Throttle>,
}

impl Dispatch {
    /// A backend awaits this just before each request, a retry too, and holds the turn until the reply has come.
    pub async fn take_turn(&self, deadline: Instant) -> Result<Turn, CallError> {
        let turn = self.throttle.wait(&self.record.caller, deadline).await?;
        self.record.sending().await?;
        Ok(turn)
    }
}

/// A call that the policy allows, with valid arguments.
#[derive(Clone)]
pub struct Call {
    pub name: Arc<str>,
    /// Its position in its source's catalog.
    pub operation: usize,
    /// The caller's own JSON, which has every digit of a long integer.
    pub args: Arc<str>,
    pub repairs: Repairs,
    pub fills: Vec<Fill>,
    pub wants_events: bool,
    /// After a list's first page, the backend's own record of where the walk is.
    pub page: Option<String>,
}

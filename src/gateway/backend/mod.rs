//! What carries out the calls that the catalog has admitted.

mod http;
mod mcp;
mod router;

use std::sync::Arc;

use futures_util::future::BoxFuture;

pub use http::{Http, Recorder};
pub use mcp::{Endpoint, Mcp, Program, Upstream, list_tools};
pub use router::Router;

use super::bind::Fill;
use super::repair::Repairs;
use super::{CallError, Caller, Reply};

pub trait Backend: Send + Sync {
    /// Carries out a call. Neither the reply nor the error may hold a credential.
    fn call<'a>(&'a self, caller: &'a Caller, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>>;

    /// `text` with this backend's credentials masked.
    fn redact<'a>(&'a self, text: &'a str) -> BoxFuture<'a, String>;

    /// Starts whatever the first call would have to wait for.
    fn warm(&self);
}

/// A call that the policy allows, with valid arguments.
#[derive(Clone)]
pub struct Call {
    /// Its position in the catalog.
    pub operation: usize,
    /// The caller's own JSON, which has every digit of a long integer.
    pub args: Arc<str>,
    pub repairs: Repairs,
    pub fills: Vec<Fill>,
    pub wants_events: bool,
    /// After a list's first page, the backend's own record of where the walk is.
    pub page: Option<String>,
}

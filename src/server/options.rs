//! What an operator can set about the server.

use std::path::PathBuf;
use std::time::Duration;

use url::Url;

use crate::access::Grant;
use crate::base::error::{Problem, Result};
use crate::sandbox;

#[derive(Clone)]
pub struct Options {
    pub mode: Mode,
    /// The address to listen on, as `[HOST:]PORT`. Without one, the server speaks on stdio.
    pub http: Option<String>,
    /// The address at which clients reach the server.
    pub public_url: Option<Url>,
    pub allow_host: Vec<String>,
    pub allow_origin: Vec<Url>,
    pub sign_in: Option<SignInOptions>,
    /// With any, a caller gets only what their own give.
    pub grants: Vec<Grant>,
    /// The headers that `request:` refers to, in lower case.
    pub personal_headers: Vec<String>,
    pub approval: ApprovalOptions,
    pub audit: Option<PathBuf>,
    /// How long an HTTP connection may wait for a request's headers, between requests too.
    pub header_timeout: Duration,
    pub max_concurrent: u32,
    pub max_request_bytes: usize,
    /// Whether classic tools are listed with only the schema keywords that Gemini has.
    pub strict_schemas: bool,
    /// The longest result of a classic tool.
    pub max_result_chars: usize,
    /// How long running calls may take to finish once the server is told to stop.
    pub drain_timeout: Duration,
    pub sandbox: sandbox::Options,
}

/// Which tools are offered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Code,
    Auto,
}

#[derive(Clone)]
pub struct SignInOptions {
    /// As the operator wrote it, since tokens must name it letter for letter.
    pub issuer: String,
    /// What a token's `aud` may be besides its route's own URL.
    pub audiences: Vec<String>,
    /// The scopes that clients are told to ask for.
    pub scopes: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct ApprovalOptions {
    /// How long a write waits for a person.
    pub timeout: Duration,
    /// How many scripts and classic calls may wait at once.
    pub max_waiting: u32,
    /// A client without elicitation is refused, and not offered the tool `confirm`.
    pub requires_elicitation: bool,
}

impl Options {
    /// Refuses a reload that changes what only a restart can. A file that was read half written must not open the server
    /// to everyone, so that includes the loss of sign-in, of the audit or of all grants.
    pub(super) fn check_change_from(&self, old: &Self) -> Result<()> {
        let changes = [
            (self.http != old.http, "changing `http`"),
            (self.mode != old.mode && self.mode != Mode::Auto, "changing `mode`"),
            (self.max_concurrent != old.max_concurrent, "changing `max-concurrent`"),
            (self.max_request_bytes != old.max_request_bytes, "changing `max-request-mb`"),
            (self.approval.max_waiting != old.approval.max_waiting, "changing `max-approvals`"),
            (self.header_timeout != old.header_timeout, "changing `header-timeout`"),
            (self.drain_timeout != old.drain_timeout, "changing `drain-timeout`"),
            (self.sign_in.is_none() && old.sign_in.is_some(), "removing `issuer`"),
            (self.audit.is_none() && old.audit.is_some(), "removing `audit`"),
            (self.grants.is_empty() && !old.grants.is_empty(), "removing every grant"),
        ];
        let change = changes.into_iter().find(|(is_made, _)| *is_made);
        change.map_or(Ok(()), |(_, change)| Err(Problem::new(format!("{change} takes a restart")).into()))
    }
}

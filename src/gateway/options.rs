//! What an operator can set about calls to an API.

use std::time::Duration;

use url::Url;

use crate::access::Policy;
use crate::base::assignment::Assignment;
use crate::model::filter::Pattern;

#[derive(Clone, Default)]
pub struct Options {
    /// Replaces every server in the document.
    pub base_url: Option<Url>,
    /// Whether calls go to a mock of the API, which asks for no credentials. `app` starts it, and sets `base_url`.
    pub mock: bool,
    /// Added to every request.
    pub headers: Vec<Assignment>,
    /// Arguments that the host fills in, and that callers never see.
    pub bindings: Vec<Assignment>,
    pub policy: Policy,
    /// The MCP tools that count as reads, whatever they say of themselves.
    pub read: Vec<Pattern>,
    /// For one call, retries included.
    pub timeout: Duration,
    pub retries: u32,
    /// How many requests may be under way, and how many may start in a second.
    pub max_parallel: Option<usize>,
    pub max_rate: Option<f64>,
    pub max_reply_bytes: usize,
}

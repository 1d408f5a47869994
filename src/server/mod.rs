//! The MCP server, on stdio or HTTP, and the mock's listener.

mod cancel;
mod classic;
mod code;
mod content;
mod derived;
mod files;
mod guard;
mod handler;
mod http;
mod listener;
mod message;
pub mod mock;
mod stdio;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::agent::tokens;
use crate::base::error::{Context, Result};
use crate::base::files::Files;
use crate::gateway::Sources;
use crate::{codegen, sandbox};

/// A few threads are enough, because scripts run in other processes.
const MAX_THREADS: usize = 8;
/// Long enough for abandoned calls to be dropped and logged, without waiting for an index that is still being built.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Options {
    pub mode: Mode,
    /// The address to listen on, as `[HOST:]PORT`. Without one, the server speaks on stdio.
    pub http: Option<String>,
    pub allow_host: Vec<String>,
    pub allow_origin: Vec<url::Url>,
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

/// Serves until stdin closes or a signal says to stop.
///
/// `released` holds the files of the release that is served, if it is served unchanged.
pub fn serve(sources: &Sources, released: Option<Files>, options: &Options) -> Result<()> {
    block_on(async {
        sources.start();
        let served = match &options.http {
            Some(address) => http::serve(sources, released, options, address).await,
            None => async { stdio::serve(stdio_handler(sources, options)?, options).await }.await,
        };
        sources.stop().await;
        served
    })
}

/// Runs a server to its end, on a runtime of its own.
fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let threads = std::thread::available_parallelism().map_or(1, |count| count.get().min(MAX_THREADS));
    let runtime =
        runtime.worker_threads(threads).enable_all().thread_stack_size(crate::base::threads::STACK_BYTES).build();
    let runtime = runtime.context(|| "cannot start the server".into())?;
    let served = runtime.block_on(work);
    runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    served
}

/// Stdio carries one set of tools, so `--mode auto` has to choose.
fn stdio_handler(sources: &Sources, options: &Options) -> Result<handler::Handler> {
    let gateway = sources.gateway();
    let count = gateway.catalog().operations().count();
    let is_large = || {
        let definitions =
            gateway.catalog().operations().map(|operation| codegen::manifest::tool(gateway.api(), operation));
        count >= tokens::CODE_MODE_TOOLS || tokens::needs_code_mode(&definitions.collect::<Vec<_>>())
    };
    let (is_code, reason) = match options.mode {
        Mode::Auto if sources.may_change() => (true, ", chosen because there are sources (--mode)"),
        Mode::Auto if is_large() => (true, ", chosen because a tool for each would cost too many tokens (--mode)"),
        Mode::Auto => (false, ", chosen because they cost few tokens (--mode)"),
        mode => (mode == Mode::Code, ""),
    };
    tracing::info!("serving on stdio {}{reason}", if is_code { "in Code Mode" } else { "as classic tools" });
    if is_code { handler::Handler::code(sources, options) } else { handler::Handler::classic(sources, options) }
}

/// The limits on requests, which stdio and HTTP share.
#[derive(Clone)]
struct Capacity {
    slots: Arc<Semaphore>,
    max_concurrent: u32,
    request_bytes: usize,
}

impl Capacity {
    fn new(options: &Options) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(options.max_concurrent as usize)),
            max_concurrent: options.max_concurrent,
            request_bytes: options.max_request_bytes,
        }
    }

    fn busy_message(&self) -> String {
        format!(
            "the server is busy: it runs {} requests at once (--max-concurrent). Try again shortly",
            self.max_concurrent
        )
    }

    fn too_large_message(&self) -> String {
        format!("the request is larger than {} MB (--max-request-mb)", self.request_bytes >> 20)
    }
}

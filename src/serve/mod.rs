//! MCP over stdio and HTTP, and the only module that knows `rmcp`.

mod cancel;
mod classic;
mod client;
mod code;
mod content;
mod files;
mod guard;
mod handler;
mod http;
mod listener;
mod message;
mod stdio;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

pub use client::list_tools;

use crate::error::{Context, Result};
use crate::gateway::Gateway;
use crate::{emit, sandbox, tokens};

/// Each thread gets an isolate for the SDK's core, and scripts run in processes of their own.
const MAX_THREADS: usize = 8;

#[derive(Clone, clap::Args)]
#[group(skip)]
pub struct Options {
    /// Which tools to offer. On stdio `auto` takes Code Mode from 50 tools or 15,000 tokens; over HTTP it serves both
    #[arg(long, value_enum, default_value_t = Mode::Auto)]
    pub mode: Mode,

    /// Serve over HTTP in place of stdio. Any address but loopback needs a token in `TWINSPEC_SERVER_TOKEN`
    #[arg(long, value_name = "[HOST:]PORT", num_args = 0..=1, default_missing_value = "8080")]
    pub http: Option<String>,

    /// A name by which clients or a proxy reach this server, as their Host header has it
    #[arg(long, value_name = "HOST", requires = "http")]
    pub allow_host: Vec<String>,

    /// A web origin whose pages may call this server
    #[arg(long, value_name = "ORIGIN", requires = "http")]
    pub allow_origin: Vec<url::Url>,

    /// How many requests may run at once; more are refused
    #[arg(long, value_name = "N", default_value_t = 256, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub max_concurrent: u32,

    /// The largest request, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub max_request_mb: u16,

    /// The longest result of a classic tool; a longer one is cut
    #[arg(long, value_name = "N", default_value_t = 48_000, value_parser = clap::value_parser!(u32).range(4000..))]
    pub max_result_chars: u32,

    /// How long running calls may take to finish after SIGTERM
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    pub drain_timeout: u32,

    #[command(flatten)]
    pub sandbox: sandbox::Options,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// One tool for each operation
    Classic,
    /// Two tools, `search` and `execute`
    Code,
    /// Whichever suits the API's size, or both over HTTP
    Auto,
}

/// Serves until stdin closes or a signal says to stop. `say` takes what the operator should know at the start.
pub fn serve(gateway: &Gateway, options: &Options, say: impl Fn(String)) -> Result<()> {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let threads = std::thread::available_parallelism().map_or(1, |count| count.get().min(MAX_THREADS));
    let runtime = runtime.worker_threads(threads).enable_all().thread_stack_size(crate::threads::STACK_BYTES).build();
    let runtime = runtime.context(|| "cannot start the server".into())?;
    let served = runtime.block_on(async {
        match &options.http {
            Some(address) => http::serve(gateway, options, address, say).await,
            None => stdio::serve(tools_on_stdio(gateway, options, say)?, options).await,
        }
    });
    // An index that is still being built is no reason to stay.
    runtime.shutdown_background();
    served
}

fn tools_on_stdio(gateway: &Gateway, options: &Options, say: impl Fn(String)) -> Result<handler::Handler> {
    let count = gateway.operations().count();
    let is_large = || {
        let definitions = gateway.operations().map(|operation| emit::manifest::tool(gateway.api(), operation));
        count >= tokens::CODE_MODE_TOOLS || tokens::needs_code_mode(&definitions.collect::<Vec<_>>())
    };
    let (is_code, reason) = match options.mode {
        Mode::Auto if is_large() => (true, ", chosen because a tool for each would cost too many tokens (--mode)"),
        Mode::Auto => (false, ", chosen because they cost few tokens (--mode)"),
        mode => (mode == Mode::Code, ""),
    };
    say(format!("serving on stdio {}{reason}", if is_code { "in Code Mode" } else { "as classic tools" }));
    if is_code { handler::Handler::code(gateway, options) } else { Ok(handler::Handler::classic(gateway, options)) }
}

/// The bounds that both transports put on requests.
#[derive(Clone)]
struct Capacity {
    slots: Arc<Semaphore>,
    most: u32,
    request_bytes: usize,
    drain: Duration,
}

impl Capacity {
    fn new(options: &Options) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(options.max_concurrent as usize)),
            most: options.max_concurrent,
            request_bytes: usize::from(options.max_request_mb) << 20,
            drain: Duration::from_secs(options.drain_timeout.into()),
        }
    }

    fn busy(&self) -> String {
        format!("the server is busy: it runs {} requests at once (--max-concurrent). Try again shortly", self.most)
    }

    fn too_large(&self) -> String {
        format!("the request is larger than {} MB (--max-request-mb)", self.request_bytes >> 20)
    }
}

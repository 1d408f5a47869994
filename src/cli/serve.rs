//! `twinspec serve`

use std::process::ExitCode;
use std::time::Duration;

use clap::builder::PossibleValue;

use super::flags::{self, AuditFlag, CallerFlags, GatewayFlags, ScriptFlags, seconds};
use super::log;
use crate::access::Grant;
use crate::app;
use crate::base::error::{Problem, Result};
use crate::server::{self, Mode};

/// Serve the API to agents over MCP, as classic tools or in Code Mode.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    gateway: GatewayFlags,

    #[command(flatten, next_help_heading = "Server")]
    server: ServerFlags,
}

#[derive(clap::Args)]
#[group(skip)]
struct ServerFlags {
    /// Which tools to offer. On stdio `auto` takes Code Mode with sources, or from 50 tools or 15,000 tokens; over HTTP it serves both
    #[arg(long, value_enum, default_value_t = Mode::Auto)]
    mode: Mode,

    /// List classic tools with only the schema keywords that Gemini has, for a client that passes them on unchanged
    #[arg(long)]
    strict_schemas: bool,

    /// Serve over HTTP in place of stdio. Any address but loopback needs --issuer, or a token in `TWINSPEC_SERVER_TOKEN`
    #[arg(long, value_name = "[HOST:]PORT", num_args = 0..=1, default_missing_value = "8080")]
    http: Option<String>,

    /// The URL at which clients reach this server, and for which their tokens are issued
    #[arg(long, value_name = "URL")]
    public_url: Option<url::Url>,

    /// A name by which clients or a proxy reach this server, as their Host header has it
    #[arg(long, value_name = "HOST", requires = "http")]
    allow_host: Vec<String>,

    /// A web origin whose pages may call this server
    #[arg(long, value_name = "ORIGIN", requires = "http")]
    allow_origin: Vec<url::Url>,

    /// How long a connection may take to send a request's headers, or stay idle between requests
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds, requires = "http")]
    header_timeout: Duration,

    /// How many requests may run at once; more are refused
    #[arg(long, value_name = "N", default_value_t = 2048, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    max_concurrent: u32,

    /// The largest request, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=256))]
    max_request_mb: u16,

    /// The longest result of a classic tool; a longer one is cut
    #[arg(long, value_name = "N", default_value_t = 48_000, value_parser = clap::value_parser!(u32).range(4000..))]
    max_result_chars: u32,

    /// How long running calls may take to finish after SIGTERM
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    drain_timeout: u32,

    #[command(flatten)]
    audit: AuditFlag,

    #[command(flatten)]
    callers: CallerFlags,

    #[command(flatten)]
    scripts: ScriptFlags,
}

impl ServerFlags {
    fn options(&self, grants: Vec<Grant>) -> server::Options {
        server::Options {
            mode: self.mode,
            strict_schemas: self.strict_schemas,
            http: self.http.clone(),
            public_url: self.public_url.clone(),
            sign_in: self.callers.sign_in(),
            grants,
            personal_headers: Vec::new(),
            approval: self.callers.approval(),
            audit: self.audit.audit.clone(),
            allow_host: self.allow_host.clone(),
            allow_origin: self.allow_origin.clone(),
            header_timeout: self.header_timeout,
            max_concurrent: self.max_concurrent,
            max_request_bytes: usize::from(self.max_request_mb) << 20,
            max_result_chars: self.max_result_chars as usize,
            drain_timeout: Duration::from_secs(self.drain_timeout.into()),
            sandbox: self.scripts.options(),
        }
    }
}

impl clap::ValueEnum for Mode {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Classic, Self::Code, Self::Auto]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Classic => PossibleValue::new("classic").help("One tool for each operation"),
            Self::Code => PossibleValue::new("code").help("Two tools, `search` and `execute`"),
            Self::Auto => PossibleValue::new("auto").help("Whichever suits the API's size, or both over HTTP"),
        })
    }
}

pub fn run(given: Args) -> Result<ExitCode> {
    let read = move || -> Result<_> {
        let file = given.gateway.apis.file()?;
        Ok((flags::read_again::<Args>(&file.serve)?, file))
    };
    let (args, _) = read()?;
    if args.server.http.is_none() && args.gateway.apis.reads_stdin() {
        let problem = Problem::new("the document cannot come on stdin, which carries MCP");
        return Err(problem.hint("name a file, or serve with --http").into());
    }
    let _flush = log::start(args.server.scripts.log);
    let settings = move || {
        let (args, file) = read()?;
        let options = args.server.options(flags::grants(&file.serve)?);
        Ok((args.gateway.over(file)?, options))
    };
    app::serve(settings, log::warn)?;
    Ok(ExitCode::SUCCESS)
}

//! `twinspec serve`: the API as an MCP server.

use std::process::ExitCode;

use super::output;
use crate::error::{Problem, Result};
use crate::{gateway, platform, serve};

/// Serve the API to agents over MCP, as classic tools or in Code Mode.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    gateway: gateway::Options,

    #[command(flatten, next_help_heading = "Server")]
    server: serve::Options,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    if args.server.http.is_none() && args.gateway.spec.source.spec.as_deref() == Some("-") {
        let problem = Problem::new("the document cannot come on stdin, which carries MCP");
        return Err(problem.hint("name a file, or serve with --http").into());
    }
    platform::prefer_small_pages();
    let gateway = args.gateway.open()?;
    output::warn(gateway.warnings());
    gateway.summary().iter().for_each(output::say);
    serve::serve(&gateway, &args.server, output::say)?;
    Ok(ExitCode::SUCCESS)
}

//! `twinspec tools`

use std::process::ExitCode;

use super::output;
use crate::app;
use crate::base::assignment::Assignment;
use crate::base::error::Result;
use crate::gateway::{Endpoint, Program};

/// Print an MCP server's tools as JSON, which `--manifest` takes
#[derive(clap::Args)]
pub struct Args {
    /// The URL of a running server
    #[arg(required_unless_present = "command", conflicts_with_all = ["command", "env"])]
    url: Option<url::Url>,

    /// In place of a URL, the command of a server on stdio
    #[arg(last = true)]
    command: Vec<String>,

    /// A header for the URL. Text may come first: `Authorization=Bearer env:VAR`
    #[arg(long, value_name = "NAME=env:VAR", conflicts_with = "command")]
    header: Vec<Assignment>,

    /// A variable for the command, which otherwise gets only basics such as PATH
    #[arg(long, value_name = "NAME=env:VAR")]
    env: Vec<Assignment>,
}

pub fn run(Args { url, command, header, env }: Args) -> Result<ExitCode> {
    let endpoint = match url {
        Some(url) => Endpoint::Http { url, headers: header },
        None => Endpoint::Stdio(Program { command, env, cwd: None }),
    };
    output::data(format_args!("{:#}", serde_json::json!({ "tools": app::list_tools(&endpoint)? })));
    Ok(ExitCode::SUCCESS)
}

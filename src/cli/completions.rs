//! `twinspec completions`

use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, output};

/// Print a script that completes twinspec's commands and flags in a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell that will run it
    shell: Shell,
}

pub fn run(args: &Args) -> ExitCode {
    // Completions would offer the hidden commands, which only twinspec itself runs.
    let whole = Cli::command();
    let shown = whole.get_subcommands().filter(|command| !command.is_hide_set());
    let mut command = clap::Command::new("twinspec").version(env!("CARGO_PKG_VERSION")).subcommands(shown);
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "twinspec", &mut script);
    output::data(String::from_utf8_lossy(&script).trim_end());
    ExitCode::SUCCESS
}

//! The command line. Each command is a file that turns its flags into plain options, calls `app`, and prints the result.

mod completions;
mod diff;
mod flags;
mod generate;
mod log;
mod mock;
mod operations;
mod output;
mod probe;
mod publish;
mod run;
mod search;
mod serve;
mod tokens;
mod tools;
mod verify;
mod worker;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::base::error::{ErrorKind, Result};
use crate::base::threads::with_deep_stack;

#[derive(Parser)]
#[command(name = "twinspec", version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a process makes one")]
enum Command {
    Gen(generate::Args),
    Verify(verify::Args),
    Serve(serve::Args),
    Run(run::Args),
    Operations(operations::Args),
    Mock(mock::Args),
    Probe(probe::Args),
    Search(search::Args),
    Tokens(tokens::Args),
    Tools(tools::Args),
    Diff(diff::Args),
    Publish(publish::Args),
    Completions(completions::Args),
    #[command(subcommand, hide = true)]
    Worker(worker::Args),
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Gen(args) => generate::run(&args),
            Self::Verify(args) => verify::run(&args),
            Self::Serve(args) => serve::run(args),
            Self::Run(args) => run::run(args),
            Self::Operations(args) => operations::run(args),
            Self::Mock(args) => mock::run(&args),
            Self::Probe(args) => probe::run(&args),
            Self::Search(args) => search::run(&args),
            Self::Tokens(args) => tokens::run(&args),
            Self::Tools(args) => tools::run(args),
            Self::Diff(args) => diff::run(&args),
            Self::Publish(args) => publish::run(&args),
            Self::Completions(args) => Ok(completions::run(&args)),
            Self::Worker(args) => worker::run(args),
        }
    }
}

/// The `twinspec` binary.
pub fn main() -> ExitCode {
    conclude(|| Cli::parse().command.run())
}

/// The `gen` binary.
pub fn generate_main() -> ExitCode {
    conclude(|| generate::run(&generate::Args::parse()))
}

/// Runs a command, prints its error if it has one, and gives the exit code.
fn conclude(run: fn() -> Result<ExitCode>) -> ExitCode {
    match with_deep_stack(run) {
        Ok(code) => code,
        Err(error) => {
            output::say(error.render());
            ExitCode::from(if error.kind == ErrorKind::Failed { 1 } else { 2 })
        }
    }
}

//! The command line. Each command is a file with its `Args` and a `run`.

mod diff;
pub mod output;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::error::{ErrorKind, Result};

/// Documents nest deeply and are walked recursively. Memory is only used as far as a walk goes.
pub const STACK_BYTES: usize = 256 << 20;

#[derive(Parser)]
#[command(name = "twinspec", version, about)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Diff(diff::Args),
}

impl Command {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Diff(args) => diff::run(&args),
        }
    }
}

/// Runs the command that `args` name, prints its error if it has one, and gives the exit code.
pub fn main(args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args: Vec<_> = args.into_iter().collect();
    let run = move || {
        let cli = Cli::try_parse_from(args).map_err(|error| error.exit());
        cli.and_then(|cli| cli.command.run())
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run);
    match thread.expect("the system gives a process a thread").join() {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => {
            output::say(error.render());
            ExitCode::from(if error.kind == ErrorKind::Failed { 1 } else { 2 })
        }
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

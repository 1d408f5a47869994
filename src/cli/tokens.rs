//! `twinspec tokens`

use std::process::ExitCode;
use std::sync::Arc;

use indicatif::HumanCount;

use super::output;
use crate::error::{Error, Problem, Result};
use crate::spec::Spec;
use crate::tokens::{self, Bill, Usage, list};

/// Show what classic tools and Code Mode cost a model, and which to use
#[derive(clap::Args)]
pub struct Args {
    /// Measure any MCP server's tools instead of a document: a JSON file, or the URL of a running server
    #[arg(long, value_name = "FILE|URL")]
    #[arg(conflicts_with_all = ["spec", "overlay", "include", "exclude", "name", "lenient"])]
    manifest: Option<String>,

    /// Exit with 1 if the classic tools cost more than this on each turn
    #[arg(long, value_name = "N")]
    max_tokens: Option<usize>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    usage: Usage,

    #[command(flatten)]
    spec: Spec,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    std::thread::spawn(tokens::load);
    let bill = if let Some(location) = &args.manifest {
        Bill::of_tools(list::open(location, &args.spec.source.spec_header)?, args.usage)
    } else {
        let lowered = args.spec.load()?;
        output::warn(&lowered.warnings);
        Bill::of_api(&Arc::new(lowered.api), args.usage)
    };
    if args.json {
        output::json(&bill);
    } else {
        output::data(&bill);
    }
    let Some(budget) = args.max_tokens.filter(|&budget| bill.classic.tokens > budget) else {
        return Ok(ExitCode::SUCCESS);
    };
    let [tokens, budget] = [bill.classic.tokens, budget].map(|count| HumanCount(count as u64));
    let problem = Problem::new(format!("the tools cost {tokens} tokens a turn, over the budget of {budget}"));
    Err(Error::failed(vec![problem.hint("leave operations out with --exclude, or serve Code Mode")]))
}

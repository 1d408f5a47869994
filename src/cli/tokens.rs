//! `twinspec tokens`

use std::process::ExitCode;

use indicatif::HumanCount;

use super::flags::ApiFlags;
use super::output;
use crate::agent::tokens::{USUAL_SEARCHES, Usage};
use crate::app;
use crate::base::error::{Error, Problem, Result};

/// Show what classic tools and Code Mode cost a model, and which to use
#[derive(clap::Args)]
pub struct Args {
    /// Exit with 1 if the classic tools cost more than this on each turn
    #[arg(long, value_name = "N")]
    max_tokens: Option<usize>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    usage: UsageFlags,

    #[command(flatten)]
    apis: ApiFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Usage")]
struct UsageFlags {
    /// Requests to the model in a conversation
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    turns: u32,

    /// Conversations in a month
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    conversations: u32,

    /// Dollars for a million input tokens
    #[arg(long, value_name = "DOLLARS", default_value_t = 15.0, value_parser = price)]
    price: f64,

    /// Searches in a conversation under Code Mode
    #[arg(long, value_name = "N", default_value_t = USUAL_SEARCHES)]
    searches: u16,
}

fn price(text: &str) -> Result<f64, &'static str> {
    let price = text.trim_start_matches('$').parse().ok();
    price.filter(|price| (0.0..=1e6).contains(price)).ok_or("expected dollars from 0 to 1000000, such as 2.5")
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let UsageFlags { turns, conversations, price, searches } = args.usage;
    let bill = app::tokens(args.apis.read()?, Usage { turns, conversations, price, searches }, output::warn)?;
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

//! `twinspec search`

use std::process::ExitCode;

use clap::builder::RangedU64ValueParser;
use serde_json::json;

use super::flags::ApiFlags;
use super::output;
use crate::agent::search::{DEFAULT_HITS, MOST_HITS};
use crate::app;
use crate::base::error::Result;
use crate::model::Operation;

/// Find operations, and print what the `search` tool would answer
#[derive(clap::Args)]
pub struct Args {
    /// Words, a method and path, or the name of a call or type. Quote each query; with none, the groups are listed
    #[arg(value_name = "QUERY")]
    queries: Vec<String>,

    /// The most operations to show for each query
    #[arg(long, value_name = "N", default_value_t = DEFAULT_HITS)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_HITS as u64))]
    limit: usize,

    /// Print a line of JSON for each query, with its hits and its answer
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    apis: ApiFlags,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let index = app::search(args.apis.read()?, output::warn)?;
    let queries = if args.queries.is_empty() { &[String::new()] } else { args.queries.as_slice() };
    for (at, query) in queries.iter().enumerate() {
        let answer = index.answer(query, Some(args.limit));
        if args.json {
            let hits: Vec<_> = index.hits(query, args.limit).into_iter().map(hit).collect();
            output::json(&json!({ "hits": hits, "answer": answer }));
        } else if queries.len() > 1 {
            output::data(format_args!("{}// Query: {query:?}\n{answer}", if at == 0 { "" } else { "\n" }));
        } else {
            output::data(answer);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn hit(Operation { route, source, mcp, id, .. }: &Operation) -> serde_json::Value {
    let mut hit = json!({ "call": route.call, "method": route.method, "path": route.path });
    if !source.is_empty() {
        hit["source"] = source.as_str().into();
    }
    if *mcp {
        hit["tool"] = id.as_str().into();
    }
    hit
}

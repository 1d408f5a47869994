//! `twinspec operations`

use std::process::ExitCode;

use serde_json::json;

use super::flags::{GatewayFlags, with_serve_table};
use super::output;
use crate::access::Decision;
use crate::app;
use crate::base::error::Result;
use crate::base::prose::plain;
use crate::model::Operation;

/// A longer cell moves the rest of its own row, so that one long path does not widen every row.
const MAX_COLUMN_WIDTH: usize = 56;

/// List each operation, what it counts as and why, and whether `serve` offers it under the same flags
#[derive(clap::Args)]
pub struct Args {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    gateway: GatewayFlags,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let file = args.gateway.apis.file()?;
    let args = with_serve_table(args, &file.serve)?;
    let operations = app::operations(args.gateway.over(file)?, output::warn)?;
    if args.json {
        output::json(&json!({ "operations": operations.iter().map(to_json).collect::<Vec<_>>() }));
    } else {
        let header = ["CALL", "ENDPOINT", "ACCESS", "SERVED", "WHY"].map(str::to_owned);
        output::data(table(&[header].into_iter().chain(operations.iter().map(to_row)).collect::<Vec<_>>()));
        output::say(format_args!("Serves {}", Decision::summary(operations.iter().map(|(_, decision)| decision))));
    }
    Ok(ExitCode::SUCCESS)
}

fn to_json((operation, decision): &(Operation, Decision)) -> serde_json::Value {
    json!({
        "call": operation.route.call,
        "tool": operation.tool,
        "method": operation.route.method,
        "path": operation.route.path,
        "access": decision.kind().as_str(),
        "served": decision.is_served(),
        "asks": decision.is_served() && decision.asks,
        "why": decision.why(operation),
    })
}

fn to_row((operation, decision): &(Operation, Decision)) -> [String; 5] {
    let route = &operation.route;
    let served = match (decision.is_served(), decision.asks) {
        (true, true) => "asks",
        (true, false) => "yes",
        (false, _) => "no",
    };
    let endpoint = operation.endpoint();
    // A path or a field's name comes from the document, and may hold control characters.
    [&route.call, &endpoint, decision.kind().as_str(), served, &decision.why(operation)].map(|cell| plain(cell, 2000))
}

fn table(rows: &[[String; 5]]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [call, endpoint, access, served] = [0, 1, 2, 3].map(|column| width(column).min(MAX_COLUMN_WIDTH));
    let line = |[a, b, c, d, why]: &[String; 5]| format!("{a:call$}  {b:endpoint$}  {c:access$}  {d:served$}  {why}");
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

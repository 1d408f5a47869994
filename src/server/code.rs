//! Code Mode: `search` finds operations, and `execute` runs a script that calls them.

use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::{BoxFuture, Shared};
use rmcp::ErrorData;
use rmcp::model::{CallToolResult, ContentBlock};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::{Options, content};
use crate::agent::code_mode::{EXECUTE, SEARCH, SearchArgs, Surface};
use crate::agent::search::Index;
use crate::base::error::Result;
use crate::gateway::{Caller, Gateway};
use crate::sandbox::{self, Sandbox};

pub struct Code {
    surface: Surface,
    index: Shared<BoxFuture<'static, Arc<Index>>>,
    sandbox: Sandbox,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ExecuteArgs<'a> {
    code: String,
    #[serde(borrow)]
    input: Option<&'a RawValue>,
    dry_run: Option<bool>,
}

/// Whether the arguments of `execute` ask for a dry run.
pub fn is_dry_run(arguments: &str) -> bool {
    serde_json::from_str::<ExecuteArgs<'_>>(arguments).is_ok_and(|args| args.dry_run == Some(true))
}

impl Code {
    /// Returns at once. The search index is built and the workers start in the background.
    pub fn start(gateway: &Gateway, options: &Options, replaces: Option<&Self>) -> Result<Self> {
        let scripts = sandbox::Options { attaches_media: true, ..options.sandbox.clone() };
        let sandbox = Sandbox::start(gateway.clone(), &scripts, replaces.map(|old| &old.sandbox))?;
        let surface = Surface::new(gateway.api(), &scripts.limits, |operation| gateway.catalog().allows(operation));
        gateway.warm();
        let gateway = gateway.clone();
        let build =
            move || Arc::new(Index::new(Arc::clone(gateway.api()), |operation| gateway.catalog().allows(operation)));
        let index = tokio::task::spawn_blocking(build).map(|built| built.expect("indexing does not panic"));
        Ok(Self { surface, index: index.boxed().shared(), sandbox })
    }

    pub fn instructions(&self) -> &str {
        &self.surface.instructions
    }

    pub fn tools(&self) -> &[Value] {
        &self.surface.tools
    }

    pub async fn call(&self, caller: &Caller, name: &str, arguments: &str) -> Result<CallToolResult, ErrorData> {
        match name {
            SEARCH => Ok(self.search(arguments).await),
            EXECUTE => Ok(self.execute(caller, arguments).await),
            _ => {
                let message = format!("there is no tool `{name}`: this server has `{SEARCH}` and `{EXECUTE}`");
                Err(ErrorData::invalid_params(message, None))
            }
        }
    }

    async fn search(&self, arguments: &str) -> CallToolResult {
        match serde_json::from_str::<SearchArgs>(arguments) {
            Ok(SearchArgs { query, limit }) => {
                CallToolResult::success(vec![ContentBlock::text(self.index.clone().await.answer(&query, limit))])
            }
            Err(cause) => refusal(format!("`{SEARCH}` takes {{query: string, limit?: integer}}: {cause}")),
        }
    }

    async fn execute(&self, caller: &Caller, arguments: &str) -> CallToolResult {
        match serde_json::from_str::<ExecuteArgs<'_>>(arguments) {
            Ok(ExecuteArgs { code, input, .. }) => {
                let unquoted = input.and_then(quoted_object);
                let answer = self.sandbox.execute(caller, &code, unquoted.as_deref().or(input)).await;
                let result = if answer.failed() { CallToolResult::error } else { CallToolResult::success };
                result(
                    [ContentBlock::text(answer.to_json())].into_iter().chain(content::blocks(answer.media)).collect(),
                )
            }
            Err(cause) => {
                let message = format!("`{EXECUTE}` takes {{code: string, input?: object, dryRun?: boolean}}: {cause}");
                refusal(json!({ "error": { "kind": "arguments", "message": message }, "logs": [] }).to_string())
            }
        }
    }
}

fn refusal(text: String) -> CallToolResult {
    CallToolResult::error(vec![ContentBlock::text(text)])
}

/// Unquotes `input` if it is an object inside a JSON string, as some clients send it.
fn quoted_object(input: &RawValue) -> Option<Box<RawValue>> {
    let text: String = serde_json::from_str(input.get()).ok()?;
    serde_json::from_str(&text).ok().filter(|_| text.trim_start().starts_with('{'))
}

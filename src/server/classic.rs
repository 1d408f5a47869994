//! Classic MCP: one tool for each operation.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;
use std::time::Instant;

use indexmap::IndexMap;
use rayon::prelude::*;
use rmcp::ErrorData;
use rmcp::model::CallToolResult;
use serde::Serialize;
use serde_json::value::RawValue;

use super::Options;
use super::content::Presenter;
use crate::base::log;
use crate::codegen::manifest;
use crate::gateway::{Arguments, CallError, CallErrorKind, Caller, Gateway, Reply};
use crate::model::{Api, Operation, PAGE_KEY};

/// Reaching a page by [`PAGE_KEY`] takes a request for each page before it.
const MAX_PAGE: usize = 50;

pub struct Classic {
    gateway: Gateway,
    /// Every operation's place in the API, by its tool's name.
    names: HashMap<String, usize>,
    tools: OnceLock<String>,
    print_tool: fn(&Api, &Operation) -> String,
    budget: usize,
}

/// One line of the operator's log. It is written when dropped, so that a cancelled write leaves a trace too.
#[derive(Serialize)]
struct Entry<'a> {
    #[serde(skip)]
    caller: &'a Caller,
    tool: &'a str,
    outcome: &'static str,
    status: Option<u16>,
    ms: u128,
    #[serde(skip)]
    started: Instant,
}

impl Classic {
    pub fn new(gateway: &Gateway, options: &Options) -> Self {
        let names = gateway.api().operations.iter().enumerate().map(|(at, operation)| (operation.tool.clone(), at));
        Self {
            gateway: gateway.clone(),
            names: names.collect(),
            tools: OnceLock::new(),
            print_tool: if options.strict_schemas { manifest::strict_tool } else { manifest::tool },
            budget: options.max_result_chars,
        }
    }

    pub fn has(&self, tool: &str) -> bool {
        self.names.contains_key(tool)
    }

    /// The tools as the manifest has them, with commas between. Slow the first time.
    pub fn list(&self) -> &str {
        self.tools.get_or_init(|| {
            let operations: Vec<_> = self.gateway.catalog().operations().collect();
            let tools = operations.into_par_iter().map(|operation| (self.print_tool)(self.gateway.api(), operation));
            tools.collect::<Vec<_>>().join(",")
        })
    }

    pub async fn call(&self, caller: &Caller, name: &str, arguments: &str) -> Result<CallToolResult, ErrorData> {
        let operation = match self.names.get(name).map(|&at| &self.gateway.api().operations[at]) {
            Some(operation) if self.gateway.catalog().allows(operation) => operation,
            hidden => {
                let denial = hidden.map(|hidden| self.gateway.catalog().denial(hidden));
                let notice =
                    || self.gateway.api().unavailable(|source| name.starts_with(&source.to_lowercase())).next();
                let message = denial.or_else(notice).unwrap_or_else(|| format!("there is no tool `{name}`"));
                self.gateway.refuse(caller, hidden.map_or(name, |it| &it.route.call), arguments, &message).await;
                return Err(ErrorData::invalid_params(message, None));
            }
        };
        let mut entry =
            Entry { caller, tool: name, outcome: "cancelled", status: None, ms: 0, started: Instant::now() };
        let (page, rest) = take_page(operation, arguments).unzip();
        let outcome = self.walk(caller, operation, rest.as_deref().unwrap_or(arguments), page.unwrap_or(1)).await;
        (entry.outcome, entry.status) = match &outcome {
            Ok(reply) => ("done", Some(reply.status)),
            Err(CallError { sent: false, .. }) => ("not sent", None),
            Err(error) => ("failed", error.reply.as_ref().map(|reply| reply.status)),
        };

        let presenter = Presenter { operation, page, budget: self.budget };
        Ok(match outcome {
            Ok(reply) => presenter.success(reply).await,
            Err(error) => presenter.error(&error),
        })
    }

    async fn walk(&self, caller: &Caller, operation: &Operation, json: &str, page: usize) -> Result<Reply, CallError> {
        let refuse = |message| CallError::unsent(CallErrorKind::Arguments, message);
        if !(1..=MAX_PAGE).contains(&page) {
            return Err(refuse(format!("`{PAGE_KEY}` goes from 1 to {MAX_PAGE}: narrow the list with its filters")));
        }
        let mut reply =
            self.gateway.call(caller, &operation.route.call, Arguments { json, ..Arguments::default() }).await?;
        let mut reached = 1;
        while reached < page {
            let next = reply.next.take().ok_or_else(|| refuse(format!("the list ends at page {reached}")))?;
            let next = next.map_err(|reason| CallError::unsent(CallErrorKind::Api, reason))?;
            // The next page may have to wait for the memory that this one holds.
            drop(reply);
            reply = self.gateway.next_page(caller, &next).await?;
            reached += usize::from(!matches!(&reply.next, Some(Ok(next)) if next.outlook.is_detour));
        }
        Ok(reply)
    }
}

/// The page that the arguments of a list ask for, if they do, and the other arguments.
fn take_page(operation: &Operation, arguments: &str) -> Option<(usize, String)> {
    if !operation.takes_page_key() {
        return None;
    }
    let mut members: IndexMap<String, &RawValue> = serde_json::from_str(arguments).ok()?;
    let page = members.shift_remove(PAGE_KEY)?.get().trim_matches('"').parse().unwrap_or(0);
    Some((page, serde_json::to_string(&members).ok()?))
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.ms = self.started.elapsed().as_millis();
        log::entry(self.caller.identity.name(), self);
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = self.status.map(|status| format!(" ({status})")).unwrap_or_default();
        write!(formatter, "call {}: {}{status} after {} ms", self.tool, self.outcome, self.ms)
    }
}

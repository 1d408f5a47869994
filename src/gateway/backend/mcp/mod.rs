//! Calls the tools of an MCP server, on stdio or over Streamable HTTP.

mod child;
mod client;
mod secrets;
mod upstream;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use rmcp::ServiceError;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock};
use serde_json::{Map, Value};
use tokio::time::{Duration, Instant, timeout_at};

pub use self::client::{Endpoint, Program};
pub use self::upstream::{Upstream, list_tools};
use super::{Backend, Call};
use crate::base::escape::to_json;
use crate::gateway::{Body, CallError, CallErrorKind, Caller, Catalog, Lease, Reply};

/// The status of a call whose tool reports an error, and of one that the server refuses as a request.
const TOOL_ERROR: u16 = 422;
const PROTOCOL_ERROR: u16 = 400;

pub struct Mcp {
    pub catalog: Arc<Catalog>,
    pub upstream: Arc<Upstream>,
    pub timeout: Duration,
}

impl Mcp {
    async fn call_tool(&self, call: &Call) -> Result<Reply, CallError> {
        let operation = &self.catalog.api().operations[call.operation];
        let name = &operation.route.call;
        let mut request = CallToolRequestParams::new(operation.id.clone());
        request.arguments = Some(self.arguments(call));

        let deadline = Instant::now() + self.timeout;
        let peer = self.upstream.peer(deadline).await;
        let peer =
            peer.map_err(|reason| CallError::unsent(CallErrorKind::Api, format!("{name} was not called: {reason}")))?;
        // Dropping this future tells the server to cancel the call.
        let (status, body) = match timeout_at(deadline, peer.call_tool(request)).await {
            Ok(Ok(result)) if result.is_error == Some(true) && result.content.is_empty() => {
                (TOOL_ERROR, body_of(&result))
            }
            Ok(Ok(result)) if result.is_error == Some(true) => (TOOL_ERROR, body_of_content(&result.content)),
            Ok(Ok(result)) => (200, body_of(&result)),
            Ok(Err(ServiceError::McpError(error))) => (PROTOCOL_ERROR, Body::Text(error.message.into_owned())),
            Ok(Err(error)) => {
                let reason = self.upstream.report(&error).await;
                return Err(CallError::sent(CallErrorKind::Api, format!("{name} failed: {reason}")));
            }
            Err(_) => {
                let error = CallError::timed_out(self.timeout);
                return Err(CallError { message: format!("{name} {}", error.message), ..error });
            }
        };
        let body = self.upstream.masker.mask_body(body, status == 200).await?;
        let reply = Reply { status, headers: Vec::new(), body, next: None, repeated: 0, lease: Lease::default() };
        if status == 200 {
            return Ok(reply);
        }
        Err(CallError { reply: Some(Box::new(reply)), ..CallError::sent(CallErrorKind::Api, format!("{name} failed")) })
    }

    /// A call's arguments under the names that the tool gave them.
    fn arguments(&self, call: &Call) -> Map<String, Value> {
        let mut args: Value = serde_json::from_str(&call.args).unwrap_or_default();
        for path in &call.repairs.quoted {
            let quoted = place(&mut args, path);
            *quoted = quoted.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        }
        for fill in &call.fills {
            *place(&mut args, &fill.path) = serde_json::from_str(&fill.json).unwrap_or_default();
        }
        let route = self.catalog.route(call.operation);
        let mut named = Map::new();
        for (key, value) in args.as_object_mut().map(std::mem::take).unwrap_or_default() {
            match (route.destination(&key).1, value) {
                ("", Value::Object(whole)) => named.extend(whole),
                (name, value) => drop(named.insert(name.to_owned(), value)),
            }
        }
        named
    }
}

/// The value at `path` in arguments that have been validated. A field that is missing is added.
fn place<'a>(root: &'a mut Value, path: &[String]) -> &'a mut Value {
    path.iter().fold(root, |value, step| match step.parse::<usize>() {
        Ok(index) if value.is_array() => &mut value[index],
        _ => &mut value[step],
    })
}

fn body_of(result: &CallToolResult) -> Body {
    match &result.structured_content {
        Some(structured) if !structured.is_null() => Body::Json(structured.to_string()),
        _ => body_of_content(&result.content),
    }
}

/// Content that is all text gives that text, as JSON if it parses. Any other gives the list of its blocks.
fn body_of_content(content: &[ContentBlock]) -> Body {
    let texts: Option<Vec<_>> = content.iter().map(|block| block.as_text().map(|it| it.text.as_str())).collect();
    match texts.map(|texts| texts.join("\n")) {
        Some(text) if serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok() => Body::Json(text),
        Some(text) => Body::Text(text),
        None => Body::Json(to_json(content)),
    }
}

impl Backend for Mcp {
    fn call<'a>(&'a self, _: &'a Caller, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>> {
        Box::pin(self.call_tool(call))
    }

    fn redact<'a>(&'a self, text: &'a str) -> BoxFuture<'a, String> {
        Box::pin(self.upstream.masker.mask_message(text))
    }

    fn warm(&self) {
        self.upstream.start();
    }
}

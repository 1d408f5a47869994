//! Calls the tools of an MCP server, on stdio or over Streamable HTTP.

mod child;
mod client;
mod secrets;
mod sessions;
mod upstream;

use std::sync::Arc;

use futures_util::future::BoxFuture;
use rmcp::ServiceError;
use rmcp::model::{CallToolRequestParams, CallToolResult, ContentBlock};
use serde_json::{Map, Value};
use tokio::time::{Duration, Instant, timeout_at};

pub use self::client::{Endpoint, Program};
pub use self::sessions::Sessions;
pub use self::upstream::list_tools;
use super::{Backend, Call, Dispatch};
use crate::base::escape::to_json;
use crate::gateway::personal::Secrets;
use crate::gateway::{Body, CallError, CallErrorKind, Catalog, Lease, Reply};
use crate::model::example::Example;

/// The status of a call whose tool reports an error, and of one that the server refuses as a request.
const TOOL_ERROR: u16 = 422;
const PROTOCOL_ERROR: u16 = 400;

pub struct Mcp {
    pub catalog: Arc<Catalog>,
    pub sessions: Arc<Sessions>,
    pub timeout: Duration,
}

impl Mcp {
    async fn call_tool(&self, dispatch: &Dispatch, call: &Call) -> Result<Reply, CallError> {
        let (api, name) = (self.catalog.api(), &call.name);
        let operation = &api.operations[call.operation];
        if dispatch.record.is_mocked() {
            let example = Example::full(api, operation.result, "", 0);
            return Ok(reply(200, example.map_or(Body::Empty, |example| Body::Json(to_json(&example)))));
        }
        let mut request = CallToolRequestParams::new(operation.id.clone());
        request.arguments = Some(self.arguments(call));
        for (field, value) in dispatch.record.span.headers() {
            request.meta.get_or_insert_default().insert(field, value.into());
        }

        let deadline = Instant::now() + self.timeout;
        let unsent = |reason| CallError::unsent(CallErrorKind::Api, format!("{name} was not called: {reason}"));
        let (upstream, _in_use) =
            self.sessions.of_caller(&dispatch.record.caller.identity, &dispatch.personal).map_err(unsent)?;
        let peer = upstream.peer(deadline).await.map_err(unsent)?;
        let _turn = dispatch.take_turn(deadline).await?;
        // Dropping this future tells the server to cancel the call.
        let (status, body) = match timeout_at(deadline, peer.call_tool(request)).await {
            Ok(Ok(result)) if result.is_error == Some(true) && result.content.is_empty() => {
                (TOOL_ERROR, body_of(&result))
            }
            Ok(Ok(result)) if result.is_error == Some(true) => (TOOL_ERROR, body_of_content(&result.content)),
            Ok(Ok(result)) => (200, body_of(&result)),
            Ok(Err(ServiceError::McpError(error))) => (PROTOCOL_ERROR, Body::Text(error.message.into_owned())),
            Ok(Err(error)) => {
                if client::is_rate_limit(&error) {
                    dispatch.throttle.slow_down(None);
                }
                let reason = upstream.report(&error).await;
                return Err(CallError::sent(CallErrorKind::Api, format!("{name} failed: {reason}")));
            }
            Err(_) => {
                let error = CallError::timed_out(self.timeout);
                return Err(CallError { message: format!("{name} {}", error.message), ..error });
            }
        };
        let reply = reply(status, upstream.masker.mask_body(body, status == 200, &dispatch.personal.secrets).await?);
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

fn reply(status: u16, body: Body) -> Reply {
    Reply { status, headers: Vec::new(), body, next: None, repeated: 0, lease: Lease::default() }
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
    fn call<'a>(&'a self, dispatch: &'a Arc<Dispatch>, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>> {
        Box::pin(self.call_tool(dispatch, call))
    }

    fn redact<'a>(&'a self, text: &'a str, personal: &'a Secrets) -> BoxFuture<'a, String> {
        Box::pin(self.sessions.shared.masker.mask_message(text, personal))
    }

    fn warm(&self) {
        self.sessions.shared.start();
    }
}

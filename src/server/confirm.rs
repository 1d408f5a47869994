//! The tool `confirm`, with which a client that has no elicitation answers a question.

use rmcp::model::{CallToolResult, ContentBlock};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::base::escape::to_json;
use crate::gateway::{Proposed, Question};

pub const CONFIRM: &str = "confirm";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Args {
    pub ticket: String,
    calls: Value,
    #[serde(default)]
    pub decline: bool,
}

/// The tool as `tools/list` gives it. It is marked destructive so that a client asks before it calls it.
pub fn tool() -> Value {
    let call = json!({
        "type": "object",
        "properties": { "call": { "type": "string" }, "args": { "type": "object" } },
        "required": ["call", "args"],
    });
    json!({
        "name": CONFIRM,
        "description": "Send an `approval`'s writes, if the user agrees. Copy it exactly.",
        "inputSchema": {
            "type": "object",
            "properties": {
                "ticket": { "type": "string" },
                "calls": { "type": "array", "items": call },
                "decline": { "type": "boolean" },
            },
            "required": ["ticket", "calls"],
        },
        "annotations": { "readOnlyHint": false, "destructiveHint": true },
    })
}

/// The answer of a tool whose writes wait for `confirm`. `advice` follows it, for the model.
pub fn request(ticket: &str, question: &Question, advice: String) -> CallToolResult {
    #[derive(Serialize)]
    struct Approval<'a> {
        ticket: &'a str,
        calls: &'a [Proposed],
    }
    let approval = format!(r#"{{"approval":{}}}"#, to_json(&Approval { ticket, calls: &question.calls }));
    CallToolResult::success(vec![ContentBlock::text(approval), ContentBlock::text(advice)])
}

impl Args {
    /// Whether these are the question's calls, so that the client's prompt has shown the person what will be sent.
    pub fn repeats(&self, question: &Question) -> bool {
        // Some clients send a list as a string of JSON.
        let unquoted: Option<Value> = self.calls.as_str().and_then(|text| serde_json::from_str(text).ok());
        let is_same = |(asked, given): (&Proposed, &Value)| {
            given["call"] == asked.call && same(&json!(asked.args), &given["args"])
        };
        let given = unquoted.as_ref().unwrap_or(&self.calls).as_array();
        given.is_some_and(|given| given.len() == question.calls.len() && question.calls.iter().zip(given).all(is_same))
    }
}

/// JavaScript writes `1.0` as `1`, and can keep a long integer's digits only in a string.
fn same(asked: &Value, given: &Value) -> bool {
    match (asked, given) {
        (Value::Number(asked), Value::Number(given)) if asked.is_f64() => asked.as_f64() == given.as_f64(),
        (Value::Number(asked), Value::String(given)) => given.len() > 15 && asked.to_string() == *given,
        (Value::Array(asked), Value::Array(given)) => {
            asked.len() == given.len() && asked.iter().zip(given).all(|(asked, given)| same(asked, given))
        }
        (Value::Object(asked), Value::Object(given)) => {
            asked.len() == given.len()
                && asked.iter().all(|(key, asked)| given.get(key).is_some_and(|it| same(asked, it)))
        }
        _ => asked == given,
    }
}

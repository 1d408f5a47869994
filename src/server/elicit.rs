//! The ways to put a question to the person behind a client.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::http::request::Parts;
use rmcp::model::{ElicitRequest, ElicitationCapability, ServerRequest};
use rmcp::service::RequestContext;
use rmcp::{Peer, RoleServer};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use crate::base::queue::Subject;
use crate::base::sync::lock;
use crate::gateway::{Identity, Question, Verdict};

/// What the audit calls an answer that came this way.
pub const VIA: &str = "elicitation";

pub enum Channel {
    /// The client's request stays open while the server sends one of its own.
    Open(Open),
    /// In MCP 2026-07-28, the answer to the client's request holds the question, and the client calls again.
    Retry,
    /// The client has no elicitation.
    None,
}

pub enum Open {
    Stdio(Peer<RoleServer>),
    Http(Outbox),
}

/// Turns the response to an HTTP request into a stream, and sends a request in it. The client answers with a further HTTP
/// request. `rmcp` does this only with sessions, which would tie each client to one replica.
#[derive(Clone)]
pub struct Outbox {
    pub messages: mpsc::Sender<String>,
    pub inbox: Arc<Inbox>,
}

/// The requests to clients that wait for a response, by their id.
#[derive(Default)]
pub struct Inbox(Mutex<HashMap<String, Awaited>>);

type Awaited = (Subject, oneshot::Sender<Value>);

impl Channel {
    pub fn of(context: &RequestContext<RoleServer>) -> Self {
        if let Some(outbox) = context.extensions.get::<Parts>().and_then(|http| http.extensions.get::<Outbox>()) {
            return Self::Open(Open::Http(outbox.clone()));
        }
        let elicitation = context.client_capabilities().and_then(|capabilities| capabilities.elicitation);
        if !elicitation.as_ref().is_some_and(ElicitationCapability::supports_form) {
            Self::None
        } else if context.protocol_version().is_some_and(|version| version.as_str() >= "2026-07-28") {
            Self::Retry
        } else if context.extensions.get::<Parts>().is_none() {
            Self::Open(Open::Stdio(context.peer.clone()))
        } else {
            Self::None
        }
    }
}

/// The form has no fields: accepting it is the yes.
pub fn request(question: &Question) -> ElicitRequest {
    let params = json!({ "message": question.text(), "requestedSchema": { "type": "object", "properties": {} } });
    ElicitRequest::new(serde_json::from_value(params).expect("this is a form"))
}

/// Reads a client's `ElicitResult`.
pub fn verdict(result: &Value) -> Verdict {
    match result["action"].as_str() {
        Some("accept") => Verdict::Approved,
        Some(_) => Verdict::Declined,
        None => Verdict::Unasked("the client could not ask"),
    }
}

impl Open {
    pub async fn ask(&self, identity: &Identity, question: &Question) -> Verdict {
        let request = request(question);
        let result = match self {
            Self::Stdio(peer) => {
                peer.send_request(ServerRequest::ElicitRequest(request)).await.ok().map(|it| json!(it))
            }
            Self::Http(outbox) => outbox.send(identity, json!(request)).await,
        };
        verdict(&result.unwrap_or_default())
    }
}

impl Outbox {
    async fn send(&self, identity: &Identity, mut request: Value) -> Option<Value> {
        let (id, (sender, result)) = (uuid::Uuid::new_v4().to_string(), oneshot::channel());
        {
            let mut awaited = self.inbox.awaited();
            awaited.retain(|_, (_, sender)| !sender.is_closed());
            awaited.insert(id.clone(), (identity.key.clone(), sender));
        }
        (request["jsonrpc"], request["id"]) = ("2.0".into(), id.into());
        self.messages.send(request.to_string()).await.ok()?;
        result.await.ok()
    }
}

impl Inbox {
    /// Takes a client's response, and says whether a request of this caller's was waiting for it.
    pub fn deliver(&self, identity: &Identity, response: &[u8]) -> bool {
        let mut response: Value = serde_json::from_slice(response).unwrap_or_default();
        let (id, mut awaited) = (response["id"].as_str().unwrap_or_default(), self.awaited());
        let is_its_own = awaited.get(id).is_some_and(|(key, _)| *key == identity.key);
        is_its_own && awaited.remove(id).is_some_and(|(_, sender)| sender.send(response["result"].take()).is_ok())
    }

    fn awaited(&self) -> MutexGuard<'_, HashMap<String, Awaited>> {
        lock(&self.0)
    }
}

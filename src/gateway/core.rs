//! The SDK's core, which decides everything about a request. What is served is thus what was verified.
//!
//! Its functions are pure and quick, so each thread runs them in an isolate of its own, made on first use.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use base64::Engine as _;
use bytes::Bytes;
use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bind::Fill;
use super::{Failure, FailureKind};
use crate::js::{Arg, Engine, Fault, Handle, Limits};
use crate::model::{self, Keys};
use crate::runtime;

/// A request as the core sees it. The body's bytes stay in Rust.
#[derive(Clone, Serialize, Deserialize)]
pub struct Request {
    pub method: String,
    pub url: String,
    pub headers: IndexMap<String, String>,
    #[serde(default, rename = "body")]
    pub has_body: bool,
    /// It has left the API's origin.
    #[serde(default)]
    pub foreign: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    Empty,
    Json,
    Text,
    Bytes,
}

#[derive(Deserialize)]
pub struct Turn {
    pub repeats: bool,
    pub fault: Option<String>,
    pub next: Option<Following>,
}

#[derive(Deserialize)]
pub struct Following {
    pub page: String,
    pub link: Option<String>,
    /// A JSON object of the arguments that differ from the page before.
    pub changed: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Grant {
    pub token: String,
    /// Milliseconds after it was asked for.
    pub renew_at: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Part {
    Text(String),
    Base64(String),
}

/// An operation's route, as the JSON that the core takes.
pub struct Route(String);

type Answer<T> = Result<T, Failure>;

impl Route {
    pub fn new(route: &model::Route) -> Self {
        Self(text(&model::Route { path: route.template(), ..route.clone() }))
    }

    pub fn prepare(&self, page: &str, bytes: &[Keys], fills: &[Fill], base_url: &str) -> Answer<(Request, Bytes)> {
        let extras =
            json!({ "bytes": bytes, "fills": fills, "baseUrl": base_url, "uuid": uuid::Uuid::new_v4().to_string() });
        let args = [Arg::Json(&self.0), Arg::Text(page), Arg::Json(&extras.to_string())];
        let (request, parts): (Request, Vec<Part>) = call("prepare", &args).map_err(blame_arguments)?;
        let mut body = Vec::new();
        for part in parts {
            match part {
                Part::Text(text) => body.extend_from_slice(text.as_bytes()),
                Part::Base64(text) => {
                    base64::prelude::BASE64_STANDARD.decode_vec(text, &mut body).expect("V8 writes base64");
                }
            }
        }
        Ok((request, body.into()))
    }

    pub fn retry_delay(&self, retries: u32, status: u16, retry_after: Option<&str>) -> Answer<Option<f64>> {
        let retry_after = retry_after.map_or(Arg::Undefined, Arg::Text);
        call("retryDelay", &[Arg::Json(&self.0), Arg::Number(retries.into()), Arg::Number(status.into()), retry_after])
    }

    pub fn codec(&self, status: u16, content_type: &str) -> Answer<Codec> {
        call("codecOf", &[Arg::Json(&self.0), Arg::Number(status.into()), Arg::Text(content_type)])
    }

    /// Whether the SDK would take `text`, which is not JSON, as a reply.
    pub fn tolerates(&self, status: u16, content_type: &str, text: &str) -> bool {
        let args = [Arg::Json(&self.0), Arg::Number(status.into()), Arg::Text(content_type), Arg::Text(text)];
        call::<serde::de::IgnoredAny>("decodeText", &args).is_ok()
    }

    pub fn is_stream(&self, content_type: &str) -> Answer<bool> {
        call("isEventStream", &[Arg::Json(&self.0), Arg::Text(content_type)])
    }

    pub fn turn(&self, page: &str, body: &str, headers: &[(String, String)]) -> Answer<Turn> {
        call("turn", &[Arg::Json(&self.0), Arg::Text(page), Arg::Text(body), Arg::Json(&text(&headers))])
    }

    /// The schemes to send, of those `given`.
    pub fn schemes(&self, given: &[&String]) -> Answer<Vec<String>> {
        call("schemesFor", &[Arg::Json(&self.0), Arg::Json(&text(&given))])
    }
}

impl Request {
    pub fn authorize(&self, schemes: &str, secrets: &IndexMap<String, String>) -> Answer<Self> {
        call("authorize", &[Arg::Json(&text(self)), Arg::Json(schemes), Arg::Json(&text(secrets))])
    }

    pub fn follow(&self, url: &str, same_origin: bool) -> Answer<Self> {
        call("follow", &[Arg::Json(&text(self)), Arg::Text(url), Arg::Json(&text(&same_origin))])
    }

    /// The request that a reply asks for, if it is a redirect.
    pub fn redirect(&self, status: u16, url: &str, same_origin: bool) -> Answer<Option<Self>> {
        let status = Arg::Number(status.into());
        if !call::<bool>("isRedirect", &[status])? {
            return Ok(None);
        }
        call("redirect", &[Arg::Json(&text(self)), status, Arg::Text(url), Arg::Json(&text(&same_origin))])
    }
}

pub fn unquote(args: &str, paths: &[Keys]) -> Answer<String> {
    call("unquote", &[Arg::Text(args), Arg::Json(&text(&paths))]).map_err(blame_arguments)
}

pub fn token_request(url: &str, id: &str, secret: &str, scopes: &[String], in_body: bool) -> Answer<(Request, Bytes)> {
    let client = json!({ "clientId": id, "clientSecret": secret }).to_string();
    let args = [Arg::Text(url), Arg::Json(&client), Arg::Json(&text(&scopes)), Arg::Json(&text(&in_body))];
    let (request, body): (Request, String) = call("askForToken", &args)?;
    Ok((request, body.into()))
}

pub fn read_token(reply: &str) -> Answer<Grant> {
    call("readToken", &[Arg::Json(reply), Arg::Number(0.0)])
}

/// Starts V8 and this thread's isolate.
pub fn warm() {
    let _ = call::<bool>("isRedirect", &[Arg::Undefined]);
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

fn blame_arguments(failure: Failure) -> Failure {
    Failure { kind: if failure.kind == FailureKind::Api { FailureKind::Arguments } else { failure.kind }, ..failure }
}

fn call<T: DeserializeOwned>(function: &str, args: &[Arg<'_>]) -> Answer<T> {
    thread_local! {
        /// It lasts as long as the process: when a thread ends, what V8 needs in order to drop it may be gone.
        static ISOLATE: RefCell<ManuallyDrop<Option<(Handle, Engine)>>> = const { RefCell::new(ManuallyDrop::new(None)) };
    }
    let answer = ISOLATE.with_borrow_mut(|slot| {
        let (exports, engine) = slot.get_or_insert_with(start);
        let answer = engine.call(exports, function, args).and_then(|value| engine.read(&value));
        if matches!(answer, Err(Fault::OutOfMemory)) {
            slot.take();
        }
        answer
    });
    answer.map_err(|fault| match fault {
        Fault::Threw { message, .. } => Failure::unsent(FailureKind::Api, message.trim_start_matches("TypeError: ")),
        fault => Failure::unsent(FailureKind::Limit, format!("the SDK's core failed: {fault}")),
    })
}

fn start() -> (Handle, Engine) {
    const ENTRY: &str = r#"import core from "./core.js"; import * as driver from "./driver.js"; export default { ...core, ...driver };"#;
    let core = format!("export default {};", runtime::core());
    let mut engine = Engine::bare(Limits::default());
    let module = engine.modules(&[("entry.js", ENTRY), ("core.js", &core), ("driver.js", include_str!("driver.js"))]);
    let exports = module.and_then(|module| engine.get(&module, "default"));
    (exports.expect("the core is valid JavaScript").expect("the entry has a default export"), engine)
}

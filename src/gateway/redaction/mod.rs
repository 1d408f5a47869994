//! Keeps the secrets that an API stores, such as a webhook's or another user's, out of what a caller sees.
//!
//! It works on the replies of any backend. The server's own credentials are masked earlier, by the backend.

mod masked;
mod worker;

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt};

use super::{Body, CallError, CallErrorKind, Reply};
use crate::access::secrets::{self, MASK, Rules};
use crate::base::escape::to_json;
use crate::model::{Api, Codec, Operation};

/// Redacts the replies of one operation.
pub struct Redactor {
    rules: Rules,
    rules_json: Arc<str>,
    /// Whether the document says that replies are text or bytes, which are then passed on as a file is.
    gives_files: bool,
    /// Whether it is a write that is named for a secret.
    stores_secret: bool,
}

impl Redactor {
    pub fn new(api: &Api, operation: &Operation) -> Self {
        let rules = Rules::of(api, operation);
        let gives_files = operation.route.reply.is_some_and(|codec| codec != Codec::Json);
        let stores_secret = !operation.route.read && secrets::is_about_keys(operation);
        Self { rules_json: to_json(&rules).into(), rules, gives_files, stores_secret }
    }

    /// The fields that hold a secret in this operation, although their names do not say so.
    pub fn secret_fields(&self) -> impl Iterator<Item = &str> {
        let holders = secrets::HOLDERS.iter().copied().filter(|&name| self.stores_secret && name != "key");
        self.rules.marked_fields().chain(holders)
    }

    /// Arguments with their secrets redacted, and those secrets.
    pub async fn redact_arguments(&self, args: &str) -> (String, Vec<String>) {
        if !self.stores_secret && !self.rules.may_apply(args) {
            return (args.to_owned(), Vec::new());
        }
        let function = if self.stores_secret { "redactStoredSecret" } else { "redactArguments" };
        let redacted = self.run(function, args.to_owned()).await.ok();
        redacted.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_else(|| (to_json(MASK), Vec::new()))
    }

    /// Refuses arguments that hold the mask in a secret's field, since sending them would replace the secret with it.
    pub async fn check_arguments(&self, call: &str, args: &str) -> Result<(), CallError> {
        let path = self
            .run("findMaskedArgument", args.to_owned())
            .await
            .map_err(|error| CallError { sent: false, ..error })?;
        let path = Some(path.as_str()).filter(|path| !path.is_empty()).or_else(|| masked::find_written_back(args));
        let Some(path) = path else { return Ok(()) };
        let message = format!(
            "{call} was not called: `{path}` holds {MASK}, which would replace the real secret. Leave it out, or give a new value"
        );
        Err(CallError::unsent(CallErrorKind::Arguments, message))
    }

    pub async fn redact(self: &Arc<Self>, outcome: Result<Reply, CallError>) -> Result<Reply, CallError> {
        match outcome {
            Ok(reply) => self.redact_reply(reply, "redactReply").await,
            Err(mut error) => {
                if let Some(reply) = error.reply.take() {
                    error.reply = Some(Box::new(self.redact_reply(*reply, "redactError").await?));
                }
                Err(error)
            }
        }
    }

    async fn redact_reply(self: &Arc<Self>, mut reply: Reply, for_json: &'static str) -> Result<Reply, CallError> {
        if reply.headers.iter().any(|(name, _)| secrets::may_name_a_secret(name)) {
            let headers = self.run("redactHeaders", to_json(&reply.headers)).await?;
            reply.headers = serde_json::from_str(&headers).unwrap_or_default();
        }
        let is_xml = reply.header("content-type").is_some_and(|it| it.contains("xml") && !it.contains("html"));
        reply.body = match reply.body {
            Body::Json(json) => Body::Json(self.apply(for_json, json).await?),
            Body::Text(xml) if is_xml => Body::Text(self.apply("redactXml", xml).await?),
            // Servers often label JSON as text.
            Body::Text(text) if !self.gives_files => Body::Text(self.apply(for_json, text).await?),
            Body::Stream(mut stream) => {
                let redactor = Arc::clone(self);
                let redact = move |events| {
                    let redactor = Arc::clone(&redactor);
                    async move { redactor.apply("redactEvents", events).await }
                };
                stream.lines = whole_events(stream.lines).and_then(redact).boxed();
                Body::Stream(stream)
            }
            other => other,
        };
        Ok(reply)
    }

    async fn apply(&self, function: &'static str, text: String) -> Result<String, CallError> {
        if !self.rules.may_apply(&text) {
            return Ok(text);
        }
        self.run(function, text).await.inspect(|redacted| masked::remember(redacted))
    }

    async fn run(&self, function: &'static str, text: String) -> Result<String, CallError> {
        let failed = |cause| CallError::sent(CallErrorKind::Limit, format!("the check for secrets failed: {cause}"));
        worker::call(function, text, Arc::clone(&self.rules_json)).await.map_err(failed)
    }
}

/// Whether arguments need [`Redactor::check_arguments`].
pub fn has_mask(args: &str) -> bool {
    args.contains(MASK)
}

type Lines = futures_util::stream::BoxStream<'static, Result<String, CallError>>;

/// Joins the pieces of a stream so that none ends among an event's `data` lines, which are one JSON text together.
fn whole_events(pieces: Lines) -> impl futures_util::Stream<Item = Result<String, CallError>> {
    futures_util::stream::try_unfold(pieces.fuse(), |mut pieces| async {
        let mut text = String::new();
        while let Some(piece) = pieces.try_next().await? {
            text.push_str(&piece);
            if !ends_inside_event(&text) {
                break;
            }
        }
        Ok((!text.is_empty()).then_some((text, pieces)))
    })
}

/// Whether the last line is a `data` line, which a blank line has yet to follow.
fn ends_inside_event(lines: &str) -> bool {
    let lines = lines.strip_suffix('\n').unwrap_or(lines);
    let last = lines.strip_suffix('\r').unwrap_or(lines).rsplit(['\n', '\r']).next().unwrap_or_default();
    last.starts_with("data:")
}

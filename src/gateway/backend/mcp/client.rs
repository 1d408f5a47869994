//! One connection to an MCP server, through `rmcp`'s client.

use std::collections::HashMap;
use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use bytes::Bytes;
use regex::bytes::Regex;
use reqwest::header::{HeaderName, HeaderValue};
use rmcp::model::{ClientConfig, ClientRequest, CustomRequest, Implementation, ProtocolVersion};
use rmcp::service::{
    ClientInitializeError, ClientLifecycleMode, ClientServiceExt, NotificationContext, RunningService,
};
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::async_rw::AsyncRwTransport;
use rmcp::transport::streamable_http_client::{StreamableHttpClientTransportConfig, StreamableHttpError};
use rmcp::{ClientHandler, Peer, RoleClient, ServiceError};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};
use tokio::process::ChildStdout;
use tokio::sync::Notify;
use tokio_util::io::StreamReader;
use url::Url;

use super::child::Child;
use crate::base::assignment::Assignment;
use crate::base::http;

const MAX_LIST_PAGES: usize = 10_000;
/// `rmcp` allows 16 requests at once, which one script can exceed.
const MAX_PARALLEL_REQUESTS: usize = 256;

type AnyError = Box<dyn Error + Send + Sync>;

/// How an MCP server is reached.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Endpoint {
    Stdio(Program),
    Http { url: Url, headers: Vec<Assignment> },
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Program {
    /// The program, and then its arguments.
    pub command: Vec<String>,
    pub env: Vec<Assignment>,
    pub cwd: Option<PathBuf>,
}

pub struct Connection {
    pub service: RunningService<RoleClient, Listener>,
    pub child: Option<Child>,
}

/// Hears that the server's tools have changed.
#[derive(Clone, Default)]
pub struct Listener(pub Arc<Notify>);

impl ClientHandler for Listener {
    fn get_info(&self) -> ClientConfig {
        let mut config = ClientConfig::default();
        config.client_info = Implementation::new("twinspec", env!("CARGO_PKG_VERSION"));
        config
    }

    async fn on_tool_list_changed(&self, _: NotificationContext<RoleClient>) {
        self.0.notify_one();
    }
}

impl Connection {
    /// The error says why not, and may hold a credential.
    pub async fn open(endpoint: &Endpoint, listener: &Listener, max_reply_bytes: usize) -> Result<Self, String> {
        let versions = || vec![ProtocolVersion::V_2026_07_28];
        match endpoint {
            Endpoint::Http { url, headers } => {
                let transport = http_transport(url, headers, max_reply_bytes).map_err(|error| cause(&*error))?;
                let lifecycle = ClientLifecycleMode::Auto { preferred_versions: versions(), legacy_version: None };
                let service = listener.clone().serve_with_lifecycle(transport, lifecycle).await;
                Ok(Self { service: service.map_err(|error| cause(&error))?, child: None })
            }
            // Older servers on stdio hang or exit if anything comes before `initialize`, so that is tried first.
            Endpoint::Stdio(program) => {
                let start = |lifecycle| Self::start(program, listener, max_reply_bytes, lifecycle);
                match start(ClientLifecycleMode::Initialize).await {
                    Err((_, true)) => start(ClientLifecycleMode::Discover { preferred_versions: versions() }).await,
                    outcome => outcome,
                }
                .map_err(|(reason, _)| reason)
            }
        }
    }

    /// The error also says whether the server refused this handshake.
    async fn start(
        program: &Program,
        listener: &Listener,
        max_reply_bytes: usize,
        lifecycle: ClientLifecycleMode,
    ) -> Result<Self, (String, bool)> {
        let (child, output, input) = Child::spawn(program).map_err(|reason| (reason, false))?;
        let transport = AsyncRwTransport::new_client(well_formed(output, max_reply_bytes), input)
            .with_max_line_length(max_reply_bytes);
        match listener.clone().serve_with_lifecycle(transport, lifecycle).await {
            Ok(service) => Ok(Self { service, child: Some(child) }),
            Err(ClientInitializeError::JsonRpcError(error)) => Err((error.message.into_owned(), true)),
            Err(error) => Err((child.stop().await.unwrap_or_else(|| cause(&error)), false)),
        }
    }

    /// Ends the session, and the process if there is one. Says how that had ended, if it had by itself.
    pub async fn close(mut self) -> Option<String> {
        let _ = self.service.close_with_timeout(Duration::from_secs(1)).await;
        self.child?.stop().await
    }
}

/// Replaces each lone surrogate in lines of JSON. JavaScript leaves one when it cuts a string inside an emoji, and `rmcp`
/// would drop the whole message.
fn well_formed(output: ChildStdout, max_line_bytes: usize) -> impl AsyncRead + Send + Unpin {
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i-u)\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)").expect("the pattern is valid")
    });
    let lines = futures_util::stream::try_unfold(BufReader::new(output), move |mut output| async move {
        let mut line = Vec::new();
        (&mut output).take(max_line_bytes as u64 + 1).read_until(b'\n', &mut line).await?;
        let surrogates: Vec<_> =
            ESCAPE.captures_iter(&line).filter_map(|escape| Some(escape.get(1)?.range())).collect();
        for span in surrogates {
            line[span].copy_from_slice(br"\ufffd");
        }
        io::Result::Ok((!line.is_empty()).then(|| (Bytes::from(line), output)))
    });
    StreamReader::new(Box::pin(lines))
}

fn http_transport(
    url: &Url,
    headers: &[Assignment],
    max_reply_bytes: usize,
) -> Result<StreamableHttpClientTransport<reqwest::Client>, AnyError> {
    let mut custom = HashMap::new();
    for given in headers {
        let value = given.value().map_err(|variable| format!("{variable} is not set"))?;
        custom.insert(HeaderName::try_from(&given.name)?, HeaderValue::try_from(value)?);
    }
    let mut config = StreamableHttpClientTransportConfig::with_uri(url.as_str())
        .custom_headers(custom)
        .max_json_response_size(max_reply_bytes)
        .max_sse_event_size(max_reply_bytes);
    config.max_concurrent_requests = MAX_PARALLEL_REQUESTS;
    // The headers may be credentials, which a redirect would carry elsewhere.
    let builder = http::client().redirect(reqwest::redirect::Policy::none());
    let builder = if url.scheme() == "https" { builder } else { builder.tls_certs_only([]) };
    Ok(StreamableHttpClientTransport::with_client(builder.build()?, config))
}

/// Every page of the server's tools. They are read as plain JSON, so that one odd tool does not spoil the list.
pub async fn fetch_tools(peer: &Peer<RoleClient>) -> Result<Vec<Value>, String> {
    let (mut tools, mut params) = (Vec::new(), json!({}));
    for _ in 0..MAX_LIST_PAGES {
        let request = ClientRequest::CustomRequest(CustomRequest::new("tools/list", Some(params)));
        let page =
            peer.send_request(request).await.map_err(|error| format!("it cannot list its tools: {}", cause(&error)))?;
        let mut page = serde_json::to_value(page).unwrap_or_default();
        tools.append(page.get_mut("tools").and_then(Value::as_array_mut).ok_or("its list has no `tools`")?);
        match page["nextCursor"].as_str() {
            Some(cursor) if !cursor.is_empty() => params = json!({ "cursor": cursor }),
            _ => return Ok(tools),
        }
    }
    Err(format!("its list of tools has more than {MAX_LIST_PAGES} pages"))
}

/// The root cause of an error. `rmcp` puts a transport's error in its message, not in its chain of sources.
pub fn cause(error: &(dyn Error + 'static)) -> String {
    let transport = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(ClientInitializeError::TransportError { error, .. }), _)
        | (_, Some(ServiceError::TransportSend(error))) => &*error.error,
        _ => error,
    };
    match transport.downcast_ref::<StreamableHttpError<reqwest::Error>>() {
        Some(StreamableHttpError::Client(error)) => http::first_cause(error),
        _ => http::first_cause(transport),
    }
}

/// Whether the server answered 429, of which `rmcp` keeps only the text.
pub fn is_rate_limit(error: &ServiceError) -> bool {
    cause(error).contains("429 Too Many Requests")
}

//! MCP on stdin and stdout, one message per line.
//!
//! `rmcp`'s own stdio transport is not used, because it neither keeps a message's text nor limits concurrent calls.

use std::io;
use std::sync::Arc;

use rmcp::model::{
    ClientJsonRpcMessage, ErrorCode, ErrorData, JsonRpcMessage, JsonRpcResponse, RequestId, ServerJsonRpcMessage,
    ServerResult,
};
use rmcp::service::ServerInitializeError;
use rmcp::transport::Transport;
use rmcp::{RoleServer, ServiceExt};
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;

use super::approval::Approver;
use super::capacity::Capacity;
use super::handler::{Handler, Tools};
use super::message::Envelope;
use super::service::{self, Current, Load, Setup};
use super::{MAX_THREADS, Mode, block_on};
use crate::agent::tokens;
use crate::base::error::{Context, Result};
use crate::base::{platform, stdio};
use crate::codegen::manifest;
use crate::gateway::{Identity, Sources};

/// How many messages may wait in each direction.
const BACKLOG: usize = 16;

pub fn serve(mut setup: Setup, load: Load) -> Result<()> {
    let tools = choose_tools(&setup.sources, setup.options.mode);
    setup.options.mode = if tools == Tools::Code { Mode::Code } else { Mode::Classic };
    // For one client's classic calls a second thread is only woken in vain, which is a sixth of a call's time.
    let threads = if tools == Tools::Classic { 1 } else { MAX_THREADS };
    block_on(threads, service::run(setup, load, None, async |current| converse(current, tools).await))
}

/// Stdio carries one set of tools, so `--mode auto` has to choose.
fn choose_tools(sources: &Sources, mode: Mode) -> Tools {
    let gateway = sources.gateway();
    let count = gateway.catalog().operations().count();
    let is_large = || {
        let definitions = gateway.catalog().operations().map(|operation| manifest::tool(gateway.api(), operation));
        count >= tokens::CODE_MODE_TOOLS || tokens::needs_code_mode(&definitions.collect::<Vec<_>>())
    };
    let (is_code, reason) = match mode {
        Mode::Auto if sources.may_change() => (true, ", chosen because there are sources (--mode)"),
        Mode::Auto if is_large() => (true, ", chosen because a tool for each would cost too many tokens (--mode)"),
        Mode::Auto => (false, ", chosen because they cost few tokens (--mode)"),
        mode => (mode == Mode::Code, ""),
    };
    tracing::info!("serving on stdio {}{reason}", if is_code { "in Code Mode" } else { "as classic tools" });
    if is_code { Tools::Code } else { Tools::Classic }
}

async fn converse(current: Current, tools: Tools) -> Result<()> {
    let options = current.get().options.clone();
    let (capacity, handler) = (Capacity::new(&options), Handler { approver: Approver::new(&current), current, tools });
    let stop = platform::stop_signal().context(|| "cannot listen for signals".into())?;
    let (incoming, requests) = mpsc::channel(BACKLOG);
    let (replies, outgoing) = mpsc::channel(BACKLOG);
    let reader = Reader { capacity: capacity.clone(), incoming, refusals: replies.downgrade() };
    tokio::spawn(reader.run());
    let writer = tokio::spawn(write(outgoing, handler.clone()));

    let done = tokio_util::sync::CancellationToken::new();
    let (drained, drain_timeout) = (done.clone(), options.drain_timeout);
    tokio::spawn(async move {
        stop.await;
        let _all = tokio::time::timeout(drain_timeout, capacity.drain()).await;
        drained.cancel();
    });
    match handler.clone().serve_with_ct(Channels { requests, replies }, done).await {
        Ok(running) => {
            let announcing = tokio::spawn(handler.announce_changes(running.peer().clone()));
            let _ = running.waiting().await;
            announcing.abort();
        }
        Err(ServerInitializeError::ConnectionClosed(_) | ServerInitializeError::Cancelled) => {}
        Err(cause) => return Err(cause).context(|| "the client did not start MCP".into()),
    }
    // A client that has stopped reading must not keep the server alive.
    let _ = tokio::time::timeout(std::time::Duration::from_secs(5), writer).await;
    Ok(())
}

/// Connects `rmcp` to the tasks that read stdin and write stdout.
struct Channels {
    requests: mpsc::Receiver<ClientJsonRpcMessage>,
    replies: mpsc::Sender<ServerJsonRpcMessage>,
}

impl Transport<RoleServer> for Channels {
    type Error = mpsc::error::SendError<ServerJsonRpcMessage>;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = Result<(), Self::Error>> + 'static {
        let replies = self.replies.clone();
        async move { replies.send(message).await }
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        self.requests.recv().await
    }

    async fn close(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

async fn write(mut outgoing: mpsc::Receiver<ServerJsonRpcMessage>, handler: Handler) -> io::Result<()> {
    let mut stdout = stdio::output();
    while let Some(message) = outgoing.recv().await {
        let mut line = serde_json::to_vec(&message)?;
        line.push(b'\n');
        if let JsonRpcMessage::Response(JsonRpcResponse { result: ServerResult::ListToolsResult(_), .. }) = message {
            line = handler.fill_list(&handler.current.get().view(&Identity::default()), &line);
        }
        stdout.write_all(&line).await?;
        stdout.flush().await?;
    }
    Ok(())
}

struct Reader {
    capacity: Arc<Capacity>,
    incoming: mpsc::Sender<ClientJsonRpcMessage>,
    refusals: mpsc::WeakSender<ServerJsonRpcMessage>,
}

impl Reader {
    /// Reads until stdin closes or the server stops.
    async fn run(self) -> Option<()> {
        let mut stdin = BufReader::new(stdio::input());
        loop {
            let line = self.read_line(&mut stdin).await?;
            if line.len() <= self.capacity.request_bytes {
                self.forward(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii()).await?;
                continue;
            }
            // Skip the rest of an oversized line, but keep its end, which may hold the id.
            let (mut before_last, mut last) = (Vec::new(), line.clone());
            while !last.ends_with(b"\n") {
                before_last = std::mem::replace(&mut last, self.read_line(&mut stdin).await?);
            }
            let id = id_at_either_end(&line, &[before_last, last].concat());
            self.refuse(ErrorData::invalid_request(self.capacity.too_large_message(), None), id).await?;
        }
    }

    /// A line, or just more of it than a request may hold.
    async fn read_line(&self, stdin: &mut (impl AsyncBufRead + Unpin)) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        let count = stdin.take(self.capacity.request_bytes as u64 + 1).read_until(b'\n', &mut line).await;
        (count.ok()? > 0).then_some(line)
    }

    /// Passes a line to `rmcp`, or answers it with an error. Gives `None` once the server has stopped.
    async fn forward(&self, text: &[u8]) -> Option<()> {
        let envelope = Envelope::parse(text);
        let mut message: ClientJsonRpcMessage = match serde_json::from_slice(text) {
            Ok(message) => message,
            Err(_) if text.is_empty() => return Some(()),
            Err(cause) => {
                let code = if cause.is_data() { ErrorCode::INVALID_REQUEST } else { ErrorCode::PARSE_ERROR };
                return self
                    .refuse(ErrorData::new(code, format!("not an MCP message: {cause}"), None), envelope.id)
                    .await;
            }
        };
        if envelope.method == "tools/call" {
            let Some(slot) = self.capacity.slots.try_enter(&None) else {
                return self.refuse(ErrorData::internal_error(self.capacity.busy_message(), None), envelope.id).await;
            };
            // The slot is freed when the request's handler ends and drops its extensions.
            message.insert_extension(Arc::new(slot));
            message.insert_extension(envelope.arguments());
        }
        self.incoming.send(message).await.ok()
    }

    async fn refuse(&self, error: ErrorData, id: Option<RequestId>) -> Option<()> {
        self.refusals.upgrade()?.send(JsonRpcMessage::error(error, id)).await.ok()
    }
}

/// Finds the id of an oversized message, before or after its `params`. An error with no id would leave the client waiting.
fn id_at_either_end(start: &[u8], ending: &[u8]) -> Option<RequestId> {
    const ID: &str = r#""id"\s*:\s*(-?[0-9]+|"[^"\\]*")"#;
    let find = |pattern: String, text| {
        let found = regex::bytes::Regex::new(&pattern).ok()?.captures(text)?;
        serde_json::from_slice(&found[1]).ok()
    };
    find(format!(r"^\s*\{{[^{{]*?{ID}"), start).or_else(|| find(format!(r"{ID}[^{{}}]*\}}\s*$"), ending))
}

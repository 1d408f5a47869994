//! Answers MCP requests with classic tools or Code Mode, whatever the transport and the protocol version.

use std::sync::Arc;

use axum::http::request::Parts;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, Peer, RoleServer, ServerHandler};

use super::Options;
use super::classic::Classic;
use super::code::Code;
use super::derived::Derived;
use super::message::Arguments;
use crate::agent::code_mode::SEARCH;
use crate::base::error::Result;
use crate::gateway::{Caller, Sources};

/// How long clients may cache a tool list that changes only at a restart, and one whose sources may change it.
const FIXED_LIST_LIFETIME_MS: u64 = 5 * 60 * 1000;
const CHANGING_LIST_LIFETIME_MS: u64 = 10 * 1000;

#[derive(Clone)]
pub struct Handler {
    sources: Sources,
    tools: Tools,
    info: Arc<ServerConfig>,
}

#[derive(Clone)]
enum Tools {
    Classic(Arc<Derived<Classic>>),
    Code(Arc<Derived<Code>>),
}

impl Handler {
    pub fn classic(sources: &Sources, options: &Options) -> Result<Self> {
        let options = options.clone();
        let classic = Derived::new(sources, move |gateway, _| Ok(Classic::new(gateway, &options)))?;
        Ok(Self { sources: sources.clone(), tools: Tools::Classic(classic), info: Arc::new(info(sources)) })
    }

    pub fn code(sources: &Sources, options: &Options) -> Result<Self> {
        let options = options.clone();
        let code = Derived::new(sources, move |gateway, old| Code::start(gateway, &options, old))?;
        let info = info(sources).with_instructions(code.get().instructions());
        Ok(Self { sources: sources.clone(), tools: Tools::Code(code), info: Arc::new(info) })
    }

    /// Tells the client of each change to the classic tools, for as long as it listens. Only stdio has a way to.
    pub async fn announce_changes(self, client: Peer<RoleServer>) {
        let Tools::Classic(_) = self.tools else { return };
        loop {
            self.sources.changed_from(&self.sources.gateway()).await;
            if client.notify_tool_list_changed().await.is_err() {
                return;
            }
        }
    }

    /// Splices the classic tools' JSON into a serialized `tools/list` response, whose list `list_tools` left empty.
    ///
    /// The tools can be megabytes of text. Parsed into `rmcp`'s types, they would take ten times the memory.
    pub fn fill_list(&self, answer: &[u8]) -> Vec<u8> {
        const EMPTY: &str = r#""tools":[]"#;
        match (&self.tools, memchr::memmem::find(answer, EMPTY.as_bytes())) {
            (Tools::Classic(classic), Some(at)) => {
                let (before, after) = answer.split_at(at + EMPTY.len() - 1);
                [before, classic.get().list().as_bytes(), after].concat()
            }
            _ => answer.to_vec(),
        }
    }
}

fn info(sources: &Sources) -> ServerConfig {
    let title = Some(sources.gateway().api().title.clone()).filter(|title| !title.is_empty());
    let mut server = Implementation::new("twinspec", env!("CARGO_PKG_VERSION"));
    server.title = title;
    let tools = ServerCapabilities::builder().enable_tools();
    ServerConfig::new(if sources.may_change() { tools.enable_tool_list_changed() } else { tools }.build())
        .with_server_info(server)
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::clone(&self.info)
    }

    async fn list_tools(
        &self,
        request: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        if request.is_some_and(|request| request.cursor.is_some_and(|cursor| !cursor.is_empty())) {
            return Err(ErrorData::invalid_params("the list is one page, so it takes no cursor", None));
        }
        self.sources.wait_for_all().await;
        let tools = match &self.tools {
            // Build the text now, off the async threads. The transport adds it with `fill_list`.
            Tools::Classic(classic) => {
                let classic = classic.get();
                let _ = tokio::task::spawn_blocking(move || classic.list().len()).await;
                Vec::new()
            }
            Tools::Code(code) => code.get().list(),
        };
        let lifetime = if self.sources.may_change() { CHANGING_LIST_LIFETIME_MS } else { FIXED_LIST_LIFETIME_MS };
        Ok(ListToolsResult::with_all_items(tools).with_ttl_ms(lifetime).with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        // Stdio attaches the arguments to the MCP request, and HTTP to the HTTP request inside it.
        let extensions = &context.extensions;
        let Some(Some(Arguments(arguments))) = extensions.get().or_else(|| extensions.get::<Parts>()?.extensions.get())
        else {
            return Err(ErrorData::invalid_params("the call's parameters cannot be read", None));
        };
        let caller = Caller::default();
        let call = async {
            match &self.tools {
                Tools::Classic(classic) => {
                    if !classic.get().has(&request.name) {
                        self.sources.wait_for_tool(&request.name).await;
                    }
                    classic.get().call(&caller, &request.name, arguments).await
                }
                Tools::Code(code) => {
                    if request.name == SEARCH {
                        self.sources.wait_for_all().await;
                    } else {
                        self.sources.wait_for_script(arguments).await;
                    }
                    code.get().call(&caller, &request.name, arguments).await
                }
            }
        };
        let result = context.ct.run_until_cancelled(call).await;
        result.unwrap_or_else(|| Err(ErrorData::internal_error("the call was cancelled", None))).map(Into::into)
    }
}

//! Answers MCP requests with classic tools or Code Mode, whatever the transport and the protocol version.

use std::sync::Arc;

use axum::http::request::Parts;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler};

use super::Options;
use super::classic::Classic;
use super::code::Code;
use super::message::Arguments;
use crate::base::error::Result;
use crate::gateway::{Caller, Gateway};

/// How long clients may cache the tool list, which changes only at a restart.
const LIST_LIFETIME_MS: u64 = 5 * 60 * 1000;

#[derive(Clone)]
pub struct Handler {
    tools: Tools,
    info: Arc<ServerConfig>,
}

#[derive(Clone)]
enum Tools {
    Classic(Arc<Classic>),
    Code(Arc<Code>),
}

impl Handler {
    pub fn classic(gateway: &Gateway, options: &Options) -> Self {
        Self { tools: Tools::Classic(Classic::start(gateway, options)), info: Arc::new(info(gateway)) }
    }

    pub fn code(gateway: &Gateway, options: &Options) -> Result<Self> {
        let code = Code::start(gateway, options)?;
        let info = info(gateway).with_instructions(code.instructions());
        Ok(Self { tools: Tools::Code(code), info: Arc::new(info) })
    }

    /// Splices the classic tools' JSON into a serialized `tools/list` response, whose list `list_tools` left empty.
    ///
    /// The tools can be megabytes of text. Parsed into `rmcp`'s types, they would take ten times the memory.
    pub fn fill_list(&self, answer: &[u8]) -> Vec<u8> {
        const EMPTY: &str = r#""tools":[]"#;
        match (&self.tools, memchr::memmem::find(answer, EMPTY.as_bytes())) {
            (Tools::Classic(classic), Some(at)) => {
                let (before, after) = answer.split_at(at + EMPTY.len() - 1);
                [before, classic.list().as_bytes(), after].concat()
            }
            _ => answer.to_vec(),
        }
    }
}

fn info(gateway: &Gateway) -> ServerConfig {
    let server = Implementation::new("twinspec", env!("CARGO_PKG_VERSION")).with_title(&gateway.api().title);
    ServerConfig::new(ServerCapabilities::builder().enable_tools().build()).with_server_info(server)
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
        let tools = match &self.tools {
            // Build the text now, off the async threads. The transport adds it with `fill_list`.
            Tools::Classic(classic) => {
                let classic = Arc::clone(classic);
                let _ = tokio::task::spawn_blocking(move || classic.list().len()).await;
                Vec::new()
            }
            Tools::Code(code) => code.list(),
        };
        Ok(ListToolsResult::with_all_items(tools).with_ttl_ms(LIST_LIFETIME_MS).with_cache_scope(CacheScope::Private))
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
                Tools::Classic(classic) => classic.call(&caller, &request.name, arguments).await,
                Tools::Code(code) => code.call(&caller, &request.name, arguments).await,
            }
        };
        let result = context.ct.run_until_cancelled(call).await;
        result.unwrap_or_else(|| Err(ErrorData::internal_error("the call was cancelled", None))).map(Into::into)
    }
}

//! Answers MCP requests with classic tools or Code Mode, whatever the transport and the protocol version.

use std::sync::Arc;

use axum::http::request::Parts;
use rmcp::model::{
    CacheScope, CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, PaginatedRequestParams,
    ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, Peer, RoleServer, ServerHandler};
use serde::Deserialize;

use super::approval::{Approver, Client, Outcome};
use super::code;
use super::confirm::{self, CONFIRM};
use super::elicit::Channel;
use super::message::Arguments;
use super::service::{Current, Service};
use super::view::View;
use crate::agent::code_mode::{EXECUTE, SEARCH};
use crate::base::error::Error;
use crate::base::trace::Span;
use crate::gateway::{Caller, Context, Identity};

/// How long clients may cache a tool list that changes only at a reload, and one whose sources may change it.
const FIXED_LIST_LIFETIME_MS: u64 = 5 * 60 * 1000;
const CHANGING_LIST_LIFETIME_MS: u64 = 10 * 1000;

#[derive(Clone)]
pub struct Handler {
    pub current: Current,
    pub tools: Tools,
    pub approver: Arc<Approver>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tools {
    Classic,
    Code,
}

impl Handler {
    /// Tells the client of each change to the tools, for as long as it listens. Only stdio has a way to.
    pub async fn announce_changes(self, client: Peer<RoleServer>) {
        loop {
            let sources = self.current.get().sources.clone();
            let known = sources.gateway();
            tokio::select! {
                () = sources.changed_from(&known), if self.tools == Tools::Classic => {}
                () = self.current.replaced() => {}
            }
            if client.notify_tool_list_changed().await.is_err() {
                return;
            }
        }
    }

    /// Splices the classic tools' JSON into a serialized `tools/list` response, whose list `list_tools` left empty.
    ///
    /// The tools can be megabytes of text. Parsed into `rmcp`'s types, they would take ten times the memory.
    pub fn fill_list(&self, view: &View, answer: &[u8]) -> Vec<u8> {
        const EMPTY: &str = r#""tools":[]"#;
        match (self.tools, memchr::memmem::find(answer, EMPTY.as_bytes())) {
            (Tools::Classic, Some(at)) => {
                let (before, after) = answer.split_at(at + EMPTY.len() - 1);
                let confirm = view.offers_confirm().then(|| format!(",{}", confirm::tool()));
                [before, view.classic.list().as_bytes(), confirm.unwrap_or_default().as_bytes(), after].concat()
            }
            _ => answer.to_vec(),
        }
    }

    /// Over HTTP, the guard has attached both to the request.
    fn service_and_identity(&self, context: &RequestContext<RoleServer>) -> (Arc<Service>, Identity) {
        (
            attached(context).cloned().unwrap_or_else(|| self.current.get()),
            attached(context).cloned().unwrap_or_default(),
        )
    }

    async fn answer(
        &self,
        request: CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(Some(Arguments(arguments))) = attached(context).cloned() else {
            return Err(ErrorData::invalid_params("the call's parameters cannot be read", None));
        };
        let (service, identity) = self.service_and_identity(context);
        let name = &*request.name;
        match (self.tools, name) {
            (Tools::Classic, _) if service.view(&identity).classic.has(name) => {}
            (Tools::Classic, _) => service.sources.wait_for_tool(name).await,
            (Tools::Code, SEARCH) => service.sources.wait_for_all().await,
            (Tools::Code, _) => service.sources.wait_for_script(&arguments).await,
        }
        let view = service.view(&identity);
        let is_script = self.tools == Tools::Code && name == EXECUTE;
        let caller = Caller::new(Context {
            audit: service.audit.clone(),
            span: span(name, &identity, context),
            is_dry_run: is_script && code::is_dry_run(&arguments),
            run: is_script.then(Context::new_run),
            identity,
            ..Context::default()
        });
        let client = || Client { caller: &caller, gateway: &view.gateway, channel: Channel::of(context) };
        if let Some(ticket) = &request.request_state {
            return self.approver.retry(ticket, request.input_responses.as_ref(), &client()).await;
        }
        if name == CONFIRM && view.offers_confirm() {
            return self.approver.confirm(&arguments, &client()).await;
        }
        let work = call(self.tools, Arc::clone(&view), caller.clone(), name.to_owned(), arguments);
        if view.gateway.catalog().asks() {
            self.approver.start(work, &client()).await
        } else {
            work.await.map(Into::into)
        }
    }
}

async fn call(tools: Tools, view: Arc<View>, caller: Caller, name: String, arguments: Arc<str>) -> Outcome {
    match tools {
        Tools::Classic => view.classic.call(&caller, &name, &arguments).await,
        Tools::Code => view.code().map_err(|error| internal(&error))?.call(&caller, &name, &arguments).await,
    }
}

/// Stdio attaches things to the MCP request, and HTTP to the HTTP request inside it.
fn attached<T: Send + Sync + 'static>(context: &RequestContext<RoleServer>) -> Option<&T> {
    context.extensions.get().or_else(|| context.extensions.get::<Parts>()?.extensions.get())
}

/// A client may pass its trace in the call's `_meta`, or in HTTP's headers.
fn span(tool: &str, identity: &Identity, context: &RequestContext<RoleServer>) -> Span {
    let in_http = |field: &str| context.extensions.get::<Parts>()?.headers.get(field)?.to_str().ok();
    let name = || format!("tools/call {}", crate::base::prose::plain(tool, 100));
    let span =
        Span::of_request(name, |field| context.meta.get(field).and_then(|it| it.as_str()).or_else(|| in_http(field)));
    identity.name().inspect(|name| span.set("enduser.id", name));
    span
}

fn internal(error: &Error) -> ErrorData {
    ErrorData::internal_error(error.brief(), None)
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        let service = self.current.get();
        let mut server = Implementation::new("twinspec", env!("CARGO_PKG_VERSION"));
        server.title = Some(service.sources.gateway().api().title.clone()).filter(|title| !title.is_empty());
        let tools = ServerCapabilities::builder().enable_tools();
        let may_change = service.sources.may_change() || service.options.http.is_none();
        let info = ServerConfig::new(if may_change { tools.enable_tool_list_changed() } else { tools }.build());
        let info = info.with_server_info(server);
        // The instructions are the same for every caller, so they cannot describe what grants give.
        let has_instructions = self.tools == Tools::Code && service.options.grants.is_empty();
        match has_instructions.then(|| service.view(&Identity::default()).code()) {
            Some(Ok(code)) => info.with_instructions(code.instructions()),
            _ => info,
        }
    }

    async fn list_tools(
        &self,
        request: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        if request.is_some_and(|request| request.cursor.is_some_and(|cursor| !cursor.is_empty())) {
            return Err(ErrorData::invalid_params("the list is one page, so it takes no cursor", None));
        }
        let (service, identity) = self.service_and_identity(&context);
        service.sources.wait_for_all().await;
        let view = service.view(&identity);
        let tools = match self.tools {
            // Build the text now, off the async threads. The transport adds it with `fill_list`.
            Tools::Classic => {
                let _ = tokio::task::spawn_blocking(move || view.classic.list().len()).await;
                Vec::new()
            }
            Tools::Code => {
                let (code, confirm) =
                    (view.code().map_err(|it| internal(&it))?, view.offers_confirm().then(confirm::tool));
                code.tools()
                    .iter()
                    .chain(&confirm)
                    .map(|tool| Tool::deserialize(tool).expect("these are MCP tools"))
                    .collect()
            }
        };
        let lifetime = if service.sources.may_change() { CHANGING_LIST_LIFETIME_MS } else { FIXED_LIST_LIFETIME_MS };
        Ok(ListToolsResult::with_all_items(tools).with_ttl_ms(lifetime).with_cache_scope(CacheScope::Private))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let result = context.ct.run_until_cancelled(Box::pin(self.answer(request, &context))).await;
        result.unwrap_or_else(|| Err(ErrorData::internal_error("the call was cancelled", None)))
    }
}

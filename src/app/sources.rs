//! Several APIs and MCP servers under names of their own: how each is described, and opened for calls.

use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::serve::{self, ApiSource};
use super::{client_config, import};
use crate::access::{Permission, Policy};
use crate::base::error::{Error, Problem, Result};
use crate::base::sync::lock;
use crate::base::threads::STACK_BYTES;
use crate::gateway::{self, Endpoint, Gateway, Sessions};
use crate::import::{self as imports, document, openapi};
use crate::model::Api;
use crate::model::filter::{Filter, Pattern};

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub kind: SourceKind,
    pub calls: gateway::Options,
    pub shared: Shared,
}

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a process makes a few")]
pub enum SourceKind {
    Api(ApiSource),
    Mcp(McpServer),
}

#[derive(Clone)]
pub struct McpServer {
    /// How the server is reached, or why it cannot be.
    pub endpoint: Result<Endpoint, String>,
    /// A saved list of its tools.
    pub manifest: Option<String>,
    pub filter: Filter,
}

/// What flags say of all sources. A pattern here need not match anything in a given one.
#[derive(Clone, Default)]
pub struct Shared {
    permission: Permission,
    /// The patterns that have matched nothing in any source so far, each after its flag.
    idle: Arc<Mutex<Vec<(&'static str, Pattern)>>>,
}

impl Shared {
    /// Gives every source what the flags say.
    pub fn give(sources: &mut [Source], mut permission: Permission) {
        permission.confine(&names(sources));
        let shared = Self { idle: Arc::new(Mutex::new(permission.patterns())), permission };
        for source in sources {
            source.shared = shared.clone();
        }
    }

    pub(super) fn idle_patterns(&self) -> Vec<Problem> {
        let problem =
            |(flag, pattern): &(_, _)| Problem::new(format!("{flag} `{pattern}` matches no operation of any source"));
        lock(&self.idle).iter().map(problem).collect()
    }
}

pub(super) fn names(sources: &[Source]) -> Vec<String> {
    sources.iter().map(|source| source.name.clone()).collect()
}

/// One source as `search`, `tokens` and `operations` see it.
pub struct Described {
    pub source: Source,
    pub api: Result<Api, String>,
    /// An MCP server's tools, as it lists them.
    pub tools: Option<Vec<Value>>,
}

/// A source for each server in a client's configuration, under names that are not `taken`.
pub fn of_client(file: &str, calls: &gateway::Options, taken: &[Source]) -> Result<Vec<Source>> {
    let mut names: Vec<_> = taken.iter().map(|source| source.name.to_lowercase()).chain(["then".into()]).collect();
    let source = |(server, endpoint): (String, _)| {
        let is_free = |name: &str| !names.contains(&name.to_lowercase());
        let name = openapi::naming::unique(&identifier(&server), "_", is_free);
        names.push(name.to_lowercase());
        let kind = SourceKind::Mcp(McpServer { endpoint, manifest: None, filter: Filter::default() });
        Source { name, kind, calls: calls.clone(), shared: Shared::default() }
    };
    Ok(client_config::read(file)?.into_iter().map(source).collect())
}

/// `brave-search` becomes `brave_search`.
fn identifier(name: &str) -> String {
    let ascii = deunicode::deunicode(name);
    let words = ascii.split(|it: char| !it.is_ascii_alphanumeric() && it != '_').filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join("_");
    if name.starts_with(char::is_alphabetic) { name } else { format!("server{name}") }
}

/// Describes every source at once. An MCP server is started for this only if it has no saved list.
pub fn describe(mut sources: Vec<Source>, warn: impl Fn(&[Problem])) -> Result<Vec<Described>> {
    crate::js::start();
    sources.sort_by(|one, other| one.name.cmp(&other.name));
    let spawn = |source: Source| std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| source.describe());
    let threads: Vec<_> = sources.into_iter().map(|source| spawn(source).expect("the system gives a thread")).collect();
    let mut all = Vec::<Described>::new();
    for thread in threads {
        let (described, warnings) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        warn(&warnings);
        all.push(described);
    }
    warn(&all.first().map(|first| first.source.shared.idle_patterns()).unwrap_or_default());
    Ok(all)
}

pub fn join(described: &[Described]) -> Api {
    imports::sources::join(
        described.iter().map(|it| (it.source.name.as_str(), it.api.as_ref().map_err(String::as_str))),
    )
}

impl Source {
    pub(super) fn is_on_local_port(&self, port: &str) -> bool {
        let SourceKind::Mcp(McpServer { endpoint: Ok(Endpoint::Http { url, .. }), .. }) = &self.kind else {
            return false;
        };
        matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"))
            && url.port_or_known_default() == port.parse().ok()
    }

    fn describe(self) -> Result<(Described, Vec<Problem>)> {
        let mut warnings = Vec::new();
        let (api, tools) = match &self.kind {
            SourceKind::Api(source) => {
                let found = std::cell::RefCell::new(Vec::new());
                let loaded = serve::load(source, |problems| found.borrow_mut().extend_from_slice(problems));
                warnings = found.take();
                match loaded {
                    Ok((api, ..)) => (Ok(self.qualified(api)), None),
                    Err(error) if source.is_remote() => (Err(error.brief()), None),
                    Err(error) => return Err(self.blame(error)),
                }
            }
            SourceKind::Mcp(server) => {
                let listed = || gateway::list_tools(server.endpoint.as_ref()?);
                let tools = self.saved_tools(server)?.map_or_else(listed, Ok);
                let api = tools.as_ref().map(|tools| self.import_tools(server, tools, &mut warnings));
                (api.map_err(String::clone).and_then(|api| api.map_err(|error| error.brief())), tools.ok())
            }
        };
        let name = &self.name;
        warnings
            .extend(api.as_ref().err().map(|why| Problem::new(format!("the source `{name}` is not available: {why}"))));
        Ok((Described { source: self, api, tools }, warnings))
    }

    /// A mistake in what is on this machine is an error now. What depends on another machine or process starts later.
    pub(super) fn open(self, warn: impl Fn(&[Problem])) -> Result<gateway::Source> {
        Ok(match self.kind.clone() {
            SourceKind::Api(source) if source.is_remote() => {
                gateway::Source::Fetched(Arc::new(move || self.open_api(&source, |_| ())))
            }
            SourceKind::Api(source) => {
                gateway::Source::Ready(self.open_api(&source, warn).map_err(|it| self.blame(it))?)
            }
            SourceKind::Mcp(McpServer { endpoint: Err(reason), .. }) => gateway::Source::Unavailable(reason),
            SourceKind::Mcp(ref server @ McpServer { endpoint: Ok(ref endpoint), .. }) => {
                let sessions = Sessions::of(&self.name, endpoint.clone(), &self.calls);
                let (saved, server, shared) = (self.saved_tools(server)?, server.clone(), Arc::clone(&sessions));
                let open: gateway::OpenTools = Arc::new(move |tools| {
                    let mut warnings = Vec::new();
                    let api = self.import_tools(&server, tools, &mut warnings)?;
                    let options = gateway::Options { policy: self.policy(&api, &mut warnings), ..self.calls.clone() };
                    Gateway::of_tools(api, Arc::clone(&shared), &options, warnings)
                });
                gateway::Source::Mcp { sessions, saved: saved.map(|tools| open(&tools)).transpose()?, open }
            }
        })
    }

    fn open_api(&self, source: &ApiSource, warn: impl Fn(&[Problem])) -> Result<Gateway> {
        let (api, is_fetched, _, options) = serve::load_for_calls(source, &self.calls, warn)?;
        let api = self.qualified(api);
        let policy = self.policy(&api, &mut Vec::new());
        Gateway::open(api, is_fetched, &gateway::Options { policy, ..options })
    }

    /// The source's own patterns and the shared ones. A server's tools may change, so there an idle pattern only warns.
    pub(super) fn policy(&self, api: &Api, warnings: &mut Vec<Problem>) -> Policy {
        let mut own = self.calls.policy.clone();
        if let SourceKind::Mcp(_) = self.kind {
            warnings.extend(own.drop_idle(api));
        }
        let mut shared = self.shared.permission.policy.clone();
        shared.drop_idle(api);
        own.and(shared)
    }

    fn saved_tools(&self, server: &McpServer) -> Result<Option<Vec<Value>>> {
        let read = |location: &String| import::read_tools(location, &[]).map_err(|error| self.blame(error));
        server.manifest.as_ref().map(read).transpose()
    }

    fn import_tools(&self, server: &McpServer, tools: &[Value], warnings: &mut Vec<Problem>) -> Result<Api> {
        let imported = imports::tools::import(&self.name, tools, &openapi::Options::default())?;
        warnings.extend(imported.warnings);
        let mut api = self.qualified(imported.api);
        api.retain_operations(|operation| server.filter.keeps(operation));
        Ok(api)
    }

    fn qualified(&self, mut api: Api) -> Api {
        imports::sources::qualify(&mut api, &self.name);
        let is_idle = |(_, pattern): &(_, Pattern)| !api.operations.iter().any(|operation| pattern.matches(operation));
        lock(&self.shared.idle).retain(is_idle);
        api.retain_operations(|operation| self.shared.permission.filter.keeps(operation));
        imports::tools::count_as_reads(&mut api, &self.calls.read);
        api
    }

    fn blame(&self, mut error: Error) -> Error {
        for problem in &mut error.problems {
            problem.message = format!("the source `{}`: {}", self.name, problem.message);
        }
        error
    }
}

impl ApiSource {
    fn is_remote(&self) -> bool {
        match self {
            Self::Document(settings) => settings.spec.as_deref().and_then(document::as_url).is_some(),
            Self::Release { location, .. } => location.contains("://") && !location.starts_with("file:"),
        }
    }
}

//! The flags that say which APIs a command works on: one, or the sources of `twinspec.toml` and of a client's file.

use std::path::PathBuf;

use toml::Table;
use url::Url;

use super::calls::CallFlags;
use super::{DocumentFlags, tables};
use crate::access::{Permission, Policy};
use crate::app::{self, ApiSource, Apis, McpServer, Settings, Shared, Source, SourceKind};
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::gateway::{self, Endpoint, Program};
use crate::import::document::STDIN;

#[derive(clap::Args)]
#[group(skip)]
pub struct SourceFlags {
    #[command(flatten)]
    pub document: DocumentFlags,

    /// In place of --spec, a generated folder or a published URL, checked against its hashes
    #[arg(long, value_name = "DIR|URL", conflicts_with_all = ["spec", "manifest", "spec_header", "allow_ref", "overlay", "name", "lenient"])]
    from: Option<String>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct ApiFlags {
    #[command(flatten)]
    pub source: SourceFlags,

    /// In place of --spec, a client's file of MCP servers, each of which becomes a source
    #[arg(long, value_name = "FILE", conflicts_with_all = ["spec", "manifest", "from"])]
    mcp_config: Option<String>,
}

/// The keys of `[sources.NAME]`.
#[derive(clap::Args)]
struct SourceTable {
    #[command(flatten)]
    source: SourceFlags,
    #[command(flatten)]
    calls: CallFlags,
    #[arg(long, conflicts_with_all = ["spec", "from", "url", "base_url", "header", "mock"])]
    command: Vec<String>,
    #[arg(long, requires = "command")]
    env: Vec<Assignment>,
    #[arg(long, requires = "command")]
    cwd: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["spec", "from", "base_url", "mock"])]
    url: Option<Url>,
}

impl SourceFlags {
    pub fn source(&self) -> Result<ApiSource> {
        Ok(self.over(self.file()?))
    }

    /// A release needs no settings, so with `--from` they are read only if `--config` names them.
    fn file(&self) -> Result<Settings> {
        if self.from.is_some() && self.document.config.is_none() {
            Ok(Settings::default())
        } else {
            self.document.file()
        }
    }

    /// `file` has the settings of `twinspec.toml`.
    fn over(&self, file: Settings) -> ApiSource {
        let given = self.document.without_file();
        match self.from.clone() {
            Some(location) => ApiSource::Release { location, filter: given.filter() },
            None => ApiSource::Document(given.over(file)),
        }
    }

    fn is_given(&self) -> bool {
        self.document.spec.is_some() || self.document.manifest.is_some() || self.from.is_some()
    }
}

impl ApiFlags {
    pub fn reads_stdin(&self) -> bool {
        let document = &self.source.document;
        [&document.spec, &document.manifest, &self.mcp_config].into_iter().flatten().any(|location| location == STDIN)
    }

    /// The settings of `twinspec.toml`. Its tables start programs and send credentials, so they are kept only if
    /// `--config` names the file.
    pub fn file(&self) -> Result<Settings> {
        let file = self.source.file()?;
        if self.source.document.config.is_some() {
            return Ok(file);
        }
        let names_an_api =
            self.source.is_given() || self.mcp_config.is_some() || file.spec.is_some() || file.manifest.is_some();
        if !file.sources.is_empty() && !names_an_api {
            let problem = Problem::new("sources start programs and send credentials, so they are not read unasked");
            return Err(problem.hint("name the file: --config twinspec.toml").into());
        }
        Ok(Settings { sources: indexmap::IndexMap::new(), serve: Table::new(), ..file })
    }

    /// For a command that makes no calls.
    pub fn read(&self) -> Result<Apis> {
        self.over(self.file()?, &tables::parse("", &Table::new(), &[])?)
    }

    pub(super) fn over(&self, file: Settings, flags: &CallFlags) -> Result<Apis> {
        let calls = flags.options();
        if calls.mock && self.source.document.manifest.is_some() {
            return Err(Problem::new("--mock needs an OpenAPI document, not a list of tools").into());
        }
        if self.source.is_given() || (file.sources.is_empty() && self.mcp_config.is_none()) {
            return Ok(Apis::One(self.source.over(file), calls));
        }
        if calls.mock || calls.base_url.is_some() || !calls.headers.is_empty() || !calls.bindings.is_empty() {
            let problem =
                Problem::new("--base-url, --mock, --header and --bind are about one API, and there are several");
            return Err(problem.hint("set them under [sources.NAME] in twinspec.toml").into());
        }
        let shared = Permission { policy: calls.policy.clone(), filter: self.source.document.without_file().filter() };
        let mut sources: Vec<Source> = Vec::new();
        for (name, table) in file.sources {
            check_name(&name, &sources)?;
            // The flags' limits are the defaults of each source.
            let table = flags.limits().into_iter().chain(table).collect();
            sources.push(tables::parse::<SourceTable>(&format!("sources.{name}"), &table, &[])?.source(name, &calls)?);
        }
        if let Some(file) = &self.mcp_config {
            let calls = gateway::Options { policy: Policy::default(), ..calls };
            sources.extend(app::of_client(file, &calls, &sources)?);
        }
        Shared::give(&mut sources, shared);
        Ok(Apis::Several(sources))
    }
}

fn check_name(name: &str, others: &[Source]) -> Result<()> {
    let is_identifier = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_');
    if is_identifier && name != "then" && !others.iter().any(|other| other.name.eq_ignore_ascii_case(name)) {
        return Ok(());
    }
    let hint = "use a letter and then letters, digits or `_`, in a name that differs from the others by more than case";
    Err(Problem::new(format!("`{name}` cannot name a source")).hint(hint).into())
}

impl SourceTable {
    fn source(self, name: String, of_flags: &gateway::Options) -> Result<Source> {
        if self.env.iter().any(Assignment::is_personal) {
            let message =
                format!("`env` under [sources.{name}] cannot come from a caller: only `header` and `bind` can");
            return Err(Problem::new(message).into());
        }
        let mut calls = self.calls.options();
        calls.read.extend_from_slice(&of_flags.read);
        let settings = self.source.document.without_file();
        let server = |endpoint| {
            SourceKind::Mcp(McpServer { endpoint, manifest: settings.manifest.clone(), filter: settings.filter() })
        };
        let kind = match self.url.or_else(|| calls.base_url.clone().filter(|_| settings.manifest.is_some())) {
            Some(url) => server(Ok(Endpoint::Http { url, headers: calls.headers.clone() })),
            None if !self.command.is_empty() => {
                server(Ok(Endpoint::Stdio(Program { command: self.command, env: self.env, cwd: self.cwd })))
            }
            None if settings.manifest.is_some() => server(Err("it has neither `command` nor `url`".to_owned())),
            None if self.source.is_given() => SourceKind::Api(self.source.over(Settings::default())),
            None => {
                let message = format!("[sources.{name}] needs one of `spec`, `from`, `command`, `url` and `manifest`");
                return Err(Problem::new(message).into());
            }
        };
        Ok(Source { name, kind, calls, shared: Shared::default() })
    }
}

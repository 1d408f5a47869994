//! Reads the MCP servers in a client's configuration: the files of Claude, Cursor, VS Code and their like.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use heck::ToShoutySnakeCase;
use indexmap::IndexMap;
use regex::Regex;
use serde::Deserialize;
use serde_json::Value;

use crate::base::assignment::Assignment;
use crate::base::error::{Context, Problem, Result};
use crate::gateway::{Endpoint, Program};
use crate::import::document::{self, Source};

/// Tells a child which files its ancestors serve, a line each. An entry that starts this server in some way that cannot be
/// recognised then fails, instead of starting servers without end.
const SERVED_ABOVE: &str = "TWINSPEC_SERVED_ABOVE";

static VARIABLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$\{([^}]+)\}").expect("the pattern is valid"));

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    command: Option<String>,
    args: Vec<Value>,
    env: IndexMap<String, Value>,
    env_file: Option<String>,
    cwd: Option<String>,
    #[serde(alias = "serverUrl", alias = "httpUrl")]
    url: Option<String>,
    headers: IndexMap<String, Value>,
    disabled: bool,
}

/// Each server's name, and how to reach it or why that is not known. Entries that would start this server are left out.
pub fn read(location: &str) -> Result<Vec<(String, Result<Endpoint, String>)>> {
    let (name, text) = document::read_text(&Source { spec: Some(location.to_owned()), ..Source::default() })?;
    let config: Value = jsonc_parser::parse_to_serde_value(&text, &jsonc_parser::ParseOptions::default())
        .context(|| format!("cannot read {name}"))?;
    let file = fs::canonicalize(location).unwrap_or_default().display().to_string();
    let above = env::var(SERVED_ABOVE).unwrap_or_default();
    if above.lines().any(|served| served == file) {
        return Err(Problem::new(format!("this entry of {name} starts the server that serves that file")).into());
    }
    let mark = Assignment::literal(SERVED_ABOVE, &format!("{file}\n{above}"));
    let workspace = workspace_of(Path::new(location));
    // Claude Code keeps each project's servers in the user's own file, under the project's path.
    let project = &config["projects"][env::current_dir().unwrap_or_default().display().to_string()];
    let tables = [&config["mcpServers"], &config["servers"], &config["mcp"]["servers"], &project["mcpServers"]];
    let entries: IndexMap<_, _> = tables.into_iter().filter_map(Value::as_object).flatten().collect();

    let mut servers = Vec::new();
    for (server, entry) in entries {
        match Entry::deserialize(entry) {
            Ok(entry) if entry.disabled || entry.starts_this_server() => {}
            Ok(entry) => servers.push((server.clone(), entry.endpoint(&workspace, &mark))),
            Err(cause) => servers.push((server.clone(), Err(format!("its entry cannot be read: {cause}")))),
        }
    }
    if servers.is_empty() {
        let hint = r#"--mcp-config takes a client's file, such as {"mcpServers": {"files": {"command": "..."}}}"#;
        return Err(Problem::new(format!("{name} names no other MCP server")).hint(hint).into());
    }
    Ok(servers)
}

/// The folder of the project that a file such as `.cursor/mcp.json` or `.mcp.json` belongs to.
fn workspace_of(file: &Path) -> PathBuf {
    let file = std::path::absolute(file).unwrap_or_default();
    let is_hidden = |folder: &&Path| folder.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let folder = file.parent().unwrap_or(&file);
    Some(folder).filter(is_hidden).and_then(Path::parent).unwrap_or(folder).to_owned()
}

impl Entry {
    /// Following such an entry would start servers without end.
    fn starts_this_server(&self) -> bool {
        let words: Vec<_> = self.command.iter().cloned().chain(self.args.iter().map(text_of)).collect();
        ["twinspec", "--mcp-config"].iter().all(|part| words.iter().any(|word| word.contains(part)))
    }

    fn endpoint(&self, workspace: &Path, mark: &Assignment) -> Result<Endpoint, String> {
        let expand = |text: &str| expand(text, workspace);
        let assignments = |given: &IndexMap<String, Value>| -> Result<Vec<_>, String> {
            let given = given.iter().filter(|(_, value)| !value.is_null());
            given.map(|(name, value)| Ok(Assignment::literal(name, &expand(&text_of(value))?))).collect()
        };
        let Some(command) = &self.command else {
            let url = expand(self.url.as_deref().ok_or("its entry has neither `command` nor `url`")?)?;
            let url = document::as_url(&url).ok_or("its `url` is not an http or https URL")?;
            return Ok(Endpoint::Http { url, headers: assignments(&self.headers)? });
        };
        let mut env = match &self.env_file {
            Some(file) => read_variables(&workspace.join(expand(file)?))?,
            None => Vec::new(),
        };
        env.extend(assignments(&self.env)?.into_iter().chain([mark.clone()]));
        let command = expand(command)?;
        // Cursor also takes a whole command line as `command`.
        let is_line = self.args.is_empty() && command.contains(' ') && !workspace.join(&command).exists();
        let mut command = is_line.then(|| shlex::split(&command)).flatten().unwrap_or_else(|| vec![command]);
        for arg in &self.args {
            command.push(expand(&text_of(arg))?);
        }
        let cwd = workspace.join(self.cwd.as_deref().map(expand).transpose()?.unwrap_or_default());
        Ok(Endpoint::Stdio(Program { command, env, cwd: Some(cwd) }))
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn read_variables(file: &Path) -> Result<Vec<Assignment>, String> {
    let text = fs::read_to_string(file).map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
    let pairs = dotenvy::from_read_iter(text.trim_start_matches('\u{feff}').as_bytes());
    // The parser's own message would quote the line, which may hold a credential.
    let pairs: Vec<_> =
        pairs.collect::<Result<_, _>>().map_err(|_| format!("{} has a malformed line", file.display()))?;
    Ok(pairs.iter().map(|(name, value)| Assignment::literal(name, value)).collect())
}

/// Fills in `${env:VAR}`, `${VAR}`, `${VAR:-default}` and the names that editors define.
fn expand(text: &str, workspace: &Path) -> Result<String, String> {
    let (mut expanded, mut done) = (String::new(), 0);
    for found in VARIABLE.captures_iter(text) {
        let span = found.get_match().range();
        expanded.extend([&text[done..span.start], &variable(&found[1], workspace)?]);
        done = span.end;
    }
    Ok(expanded + &text[done..])
}

fn variable(reference: &str, workspace: &Path) -> Result<String, String> {
    let (name, default) = reference.split_once(":-").map_or((reference, None), |(name, it)| (name, Some(it)));
    let variable = match name {
        "workspaceFolder" | "workspaceRoot" => return Ok(workspace.display().to_string()),
        "workspaceFolderBasename" => return Ok(workspace.file_name().unwrap_or_default().display().to_string()),
        "userHome" => return Ok(env::home_dir().unwrap_or_default().display().to_string()),
        "pathSeparator" | "/" => return Ok(std::path::MAIN_SEPARATOR_STR.to_owned()),
        // VS Code would ask the person for an input, which a server cannot.
        _ if let Some(input) = name.strip_prefix("input:") => {
            format!("TWINSPEC_INPUT_{}", input.to_shouty_snake_case())
        }
        _ => name.trim_start_matches("env:").to_owned(),
    };
    let value = env::var(&variable).ok().filter(|value| !value.is_empty() || default.is_none());
    value.or(default.map(str::to_owned)).ok_or_else(|| format!("{variable} is not set"))
}

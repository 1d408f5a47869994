//! What the page offers to copy. Each snippet has `./` for the folder, which the page's script fills in.

use std::collections::BTreeMap;

use crate::codegen::package;
use crate::model::{Api, Server, credential_variable};

pub struct Tab {
    pub label: &'static str,
    pub code: String,
    /// May have `code` in it.
    pub note: String,
    /// The folder is quoted for a shell, and otherwise as a string.
    pub shell: bool,
}

pub fn imports(api: &Api) -> Vec<Tab> {
    let (name, package) = (&api.name, package::name(api));
    let plain = api.operations.iter().filter(|each| each.route.read && each.event.is_none() && !each.deprecated);
    let plain = plain.filter(|each| each.args.iter().all(|arg| !arg.required)).min_by_key(|each| each.route.call.len());
    let call = plain.map(|each| format!("\n\nconst reply = await {name}.{}();", each.route.call)).unwrap_or_default();
    let setup = match (&api.server, api.schemes.is_empty()) {
        (Some(server), true) if server.url.contains("://") => "",
        (Some(server), false) if server.url.contains("://") => " Give credentials with `configure({ auth })`.",
        _ => " Give the server with `configure({ baseUrl })`.",
    };
    vec![
        Tab {
            label: "Deno and browsers",
            code: format!("import {{ {name} }} from \"./index.js\";{call}"),
            note: format!("One module, with its types and no dependencies.{setup}"),
            shell: false,
        },
        Tab {
            label: "Node and Bun",
            code: format!("import {{ {name} }} from \"{package}\";{call}"),
            note: format!("This folder is a package: `npm install` a copy of it.{setup}"),
            shell: false,
        },
    ]
}

pub fn clients(api: &Api) -> Vec<Tab> {
    let name = package::name(api);
    let variables: Vec<_> = usual_schemes(api).iter().map(|scheme| credential_variable(scheme)).collect();
    // A release at a URL does not decide where credentials go, so the person who pastes this says where.
    let base = (!variables.is_empty()).then(|| base_url(api));
    let note = |place: &str| format!("{place} Only reads are served, unless you add `--allow-writes`.");
    let command = |label, program| {
        let env = variables
            .iter()
            .map(|variable| format!(" \\\n  --env {variable}=YOUR_SECRET"))
            .collect::<Vec<_>>()
            .concat();
        let base = base.as_ref().map(|url| format!(" \\\n  --base-url {url}")).unwrap_or_default();
        let code = format!("{program} mcp add {name}{env} \\\n  -- twinspec serve \\\n  --from ./{base}");
        Tab { label, code, note: note("Run this with twinspec installed."), shell: true }
    };
    let config = |label, key, file| {
        let env: Vec<_> = variables.iter().map(|variable| format!("\"{variable}\": \"YOUR_SECRET\"")).collect();
        let env = if env.is_empty() { String::new() } else { format!(",\n  \"env\": {{ {} }}", env.join(", ")) };
        let base = base.as_ref().map(|url| format!(", \"--base-url\", \"{url}\"")).unwrap_or_default();
        let server = format!("  \"command\": \"twinspec\",\n  \"args\": [\"serve\", \"--from\", \"./\"{base}]{env}");
        let code = format!("{{ \"{key}\": {{ \"{name}\": {{\n{server}\n}} }} }}");
        Tab { label, code, note: note(&format!("Add this to `{file}`.")), shell: false }
    };
    vec![
        command("Claude Code", "claude"),
        config("Claude Desktop", "mcpServers", "claude_desktop_config.json"),
        config("Cursor", "mcpServers", ".cursor/mcp.json"),
        config("VS Code", "servers", ".vscode/mcp.json"),
        command("Codex", "codex"),
    ]
}

/// The document's server, if it is absolute and means nothing to a shell or to JSON.
fn base_url(api: &Api) -> String {
    let is_plain = |url: &String| url.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_".contains(&byte));
    let url = api.server.as_ref().map(Server::default_url).filter(|url| url.starts_with("http") && is_plain(url));
    url.unwrap_or_else(|| "YOUR_API_URL".to_owned())
}

/// The credentials that most operations take.
fn usual_schemes(api: &Api) -> &[String] {
    let mut uses = BTreeMap::<&[String], usize>::new();
    for schemes in api.operations.iter().flat_map(|each| &each.route.auth) {
        *uses.entry(schemes).or_default() += 1;
    }
    uses.into_iter().max_by_key(|&(_, count)| count).map_or(&[], |(schemes, _)| schemes)
}

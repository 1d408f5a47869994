//! What the page offers to copy. Each snippet has `./` for the folder, which the page's script fills in.

use crate::api::Api;
use crate::emit::package;
use crate::gateway::variable_of;

pub struct Tab {
    pub label: &'static str,
    pub code: String,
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
        (Some(server), false) if server.url.contains("://") => " Give credentials with configure({ auth }).",
        _ => " Give the server with configure({ baseUrl }).",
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
            note: format!(
                "The folder is a package: put index.js, index.d.ts and package.json in a folder, and npm install it.{setup}"
            ),
            shell: false,
        },
    ]
}

pub fn clients(api: &Api) -> Vec<Tab> {
    let name = package::name(api);
    let used = api.operations.iter().flat_map(|each| each.route.auth.iter().flatten()).next();
    let variable = used.map(|scheme| variable_of(scheme));
    let note = |place: &str| format!("{place} Only reads are served, unless you add --allow-writes.");
    let command = |label, program| {
        let env = variable.as_ref().map(|variable| format!(" \\\n  --env {variable}=YOUR_SECRET")).unwrap_or_default();
        let code = format!("{program} mcp add {name}{env} \\\n  -- twinspec serve --from ./");
        Tab { label, code, note: note("Run this with twinspec installed."), shell: true }
    };
    let config = |label, key, file| {
        let env = variable.as_ref().map(|variable| format!(",\n  \"env\": {{ \"{variable}\": \"YOUR_SECRET\" }}"));
        let server = format!(
            "  \"command\": \"twinspec\",\n  \"args\": [\"serve\", \"--from\", \"./\"]{}",
            env.unwrap_or_default()
        );
        let code = format!("{{ \"{key}\": {{ \"{name}\": {{\n{server}\n}} }} }}");
        Tab { label, code, note: note(&format!("Add this to {file}.")), shell: false }
    };
    vec![
        command("Claude Code", "claude"),
        config("Claude Desktop", "mcpServers", "claude_desktop_config.json"),
        config("Cursor", "mcpServers", ".cursor/mcp.json"),
        config("VS Code", "servers", ".vscode/mcp.json"),
        command("Codex", "codex"),
    ]
}

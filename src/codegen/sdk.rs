//! `index.js`: the runtime, and a table with one stub a line.

use super::stub::{Defaults, setting, stub};
use super::{calls, module, package};
use crate::base::escape;
use crate::model::{Addon, Api};
use crate::runtime;

const ENTRY_POINTS: &str = "
export const createClient = (options) => buildClient(api, connect(api, options));

let configured;

export const configure = (options) => {
  configured = connect(api, options);
};

const readyClient = /* @__PURE__ */ buildClient(api, (...call) => (configured ??= connect(api))(...call));
";

pub fn module(api: &Api) -> String {
    let mut out = module::opening("index") + "// The runtime comes first, and then the table of this API's calls.\n\n";
    out.push_str(&runtime::declarations(api.is_mcp()));
    out.push_str(
        "// Each stub is `[\"METHOD /path\", details]`. Unless its details say otherwise, it has the defaults,\n",
    );
    out.push_str("// a body is JSON, and only a GET is safe to repeat.\nconst api = {\n");
    let defaults = Defaults::of(api);
    setting(&mut out, "server", &api.server);
    setting(&mut out, "schemes", &api.schemes);
    setting(&mut out, "defaults", &defaults);
    out.push_str("  parts: /* @__PURE__ */ allParts(uploads, uuids),\n");
    out.push_str("  groups: {\n");
    for (group, operations) in api.by_group() {
        out.push_str("    ");
        escape::key(&mut out, group);
        out.push_str(": () => ({\n");
        for operation in operations {
            out.push_str("      ");
            escape::key(&mut out, operation.group_and_method().1);
            out.push_str(": ");
            stub(&mut out, api, operation, &defaults);
            out.push_str(",\n");
        }
        out.push_str("    }),\n");
    }
    out.push_str("  },\n};\n");
    let connect = if api.is_mcp() { "connectToTools" } else { "connect" };
    out.push_str(&ENTRY_POINTS.replace("connect(", &format!("{connect}(")));
    if api.package.has(Addon::Commonjs) {
        out.push_str(&package::commonjs::shared_error(&package::name(api)));
    }
    let internals = calls::internals()
        .map(|name| format!("{} as ${name}", if name == "connect" { connect } else { name }))
        .collect::<Vec<_>>()
        .join(", ");
    out.extend(["\n// For calls.js only. These may change in any release.\nexport { ", &internals, " };\n"]);
    out + &format!("\nexport {{ ApiError, readyClient as {} }};\n", api.name)
}

//! The SDK's runtime, as source text. It is the one call path: the server runs the same modules that `index.js` holds.
//!
//! The modules are plain ES modules with no side effects. Beyond the language they need `URL`, `Headers`, `TextDecoder`
//! and `btoa`, and only those in `fetch/` do any I/O. Top-level names are unique across all of them, so a bundle is
//! their text joined, without the imports.

use std::collections::HashSet;

/// The top of every `index.d.ts`.
pub const PRELUDE: &str = include_str!("prelude.d.ts");

/// What a method returns, over any transport.
pub const CALLS: &[&str] = &[
    include_str!("values.js"),
    include_str!("json.js"),
    include_str!("reply/reason.js"),
    include_str!("errors.js"),
    include_str!("reply/items.js"),
    include_str!("reply/events.js"),
    include_str!("call.js"),
];

/// All that happens between a call's arguments and its result. It imports from [`CALLS`].
pub const CALL_PATH: &[&str] = &[
    include_str!("request/plain.js"),
    include_str!("request/styles.js"),
    include_str!("request/multipart.js"),
    include_str!("request/lines.js"),
    include_str!("request/body.js"),
    include_str!("request/headers.js"),
    include_str!("request/arguments.js"),
    include_str!("request/encode.js"),
    include_str!("request/parameters.js"),
    include_str!("request/server.js"),
    include_str!("request/basic.js"),
    include_str!("request/keys.js"),
    include_str!("request/auth.js"),
    include_str!("reply/decode.js"),
    include_str!("reply/texts.js"),
    include_str!("reply/hints.js"),
    include_str!("reply/marks.js"),
    include_str!("reply/opening.js"),
    include_str!("reply/counting.js"),
    include_str!("reply/cursors.js"),
    include_str!("reply/envelope.js"),
    include_str!("reply/paging.js"),
    include_str!("secrets/known.js"),
    include_str!("secrets/find.js"),
    include_str!("secrets/mask.js"),
    include_str!("secrets/redact.js"),
    include_str!("exchange/retry.js"),
    include_str!("exchange/redirect.js"),
    include_str!("exchange/send.js"),
    include_str!("exchange/oauth.js"),
    include_str!("exchange/keyring.js"),
    include_str!("exchange/session.js"),
    include_str!("exchange/lists.js"),
    include_str!("exchange/streams.js"),
    include_str!("exchange/page.js"),
    include_str!("parts.js"),
];

/// Redacts the fields of a reply that hold a secret, for agents. It is complete in itself, and no part of `index.js`.
pub const FIELD_REDACTION: &[&str] = &[
    include_str!("values.js"),
    include_str!("secrets/known.js"),
    include_str!("secrets/looks.js"),
    include_str!("secrets/fields.js"),
    include_str!("secrets/texts.js"),
];

/// Finds the arguments that ask for secrets, for `tools.js`. It imports from [`FIELD_REDACTION`].
pub const SWITCHES: &[&str] = &[include_str!("secrets/switches.js")];

/// Reads the files in a tool's arguments, for the server and `tools.js`.
pub const FILES: &[&str] = &[include_str!("files.js")];

/// The SDK's transport and client.
const FETCH: &[&str] = &[
    include_str!("fetch/waiting.js"),
    include_str!("fetch/upload.js"),
    include_str!("fetch/uuid.js"),
    include_str!("fetch/patience.js"),
    include_str!("fetch/transport.js"),
    include_str!("fetch/connect.js"),
    include_str!("fetch/client.js"),
];

/// What the SDK of an MCP server has besides.
const MCP: &[&str] = &[include_str!("fetch/mcp.js")];

/// The whole runtime, as declarations for the top level of `index.js`.
pub fn declarations(calls_mcp: bool) -> String {
    bundle(&[CALLS, CALL_PATH, FETCH, if calls_mcp { MCP } else { &[] }])
}

/// These modules, as declarations for the top level of another.
pub fn bundle(modules: &[&[&'static str]]) -> String {
    Bundle::of(modules).code
}

/// An expression whose value is an object with the exports of these modules.
pub fn expression(modules: &[&[&'static str]]) -> String {
    let Bundle { code, exports, .. } = Bundle::of(modules);
    format!("(() => {{\n\"use strict\";\n{code}return {{ {} }};\n}})()", exports.join(", "))
}

#[derive(Default)]
struct Bundle {
    code: String,
    exports: Vec<&'static str>,
    names: HashSet<&'static str>,
}

impl Bundle {
    fn of(modules: &[&[&'static str]]) -> Self {
        let mut bundle = Self::default();
        for module in modules.iter().copied().flatten() {
            bundle.add(module);
        }
        bundle
    }

    /// Doc comments are dropped too, since they name types that the bundle does not carry.
    fn add(&mut self, module: &'static str) {
        let mut in_comment = false;
        for line in module.lines().filter(|line| !line.starts_with("import ")).chain([""]) {
            let text = line.trim_start();
            if in_comment || text == "/**" || (text.starts_with("/** ") && text.ends_with("*/")) {
                in_comment = !text.ends_with("*/");
            } else if !(line.is_empty() && (self.code.is_empty() || self.code.ends_with("\n\n"))) {
                let exported = line.strip_prefix("export ");
                let line = exported.unwrap_or(line);
                if let Some(name) = declared_name(line) {
                    // JavaScript would let a later function replace an earlier one without a word.
                    assert!(self.names.insert(name), "two modules declare `{name}`");
                    self.exports.extend(exported.map(|_| name));
                }
                self.code.push_str(line);
                self.code.push('\n');
            }
        }
    }
}

/// The name that a line declares, if it is a declaration at the top level.
fn declared_name(line: &str) -> Option<&str> {
    let (keyword, rest) = line.trim_start_matches("async ").split_once(' ')?;
    let name = rest.split([' ', '(', ';']).next().filter(|name| *name != "{");
    name.filter(|_| matches!(keyword, "class" | "const" | "function" | "function*" | "let"))
}

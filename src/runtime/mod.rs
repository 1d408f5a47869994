//! The SDK's runtime, as source text. It is written as ES modules in three layers:
//!
//! - `core/` is plain ECMAScript and does no I/O: requests, credentials, replies, pages, retries, events.
//! - `calls/` is what a method returns, over any transport. It also needs `TextDecoder`.
//! - `fetch/` is the transport of `index.js`.
//!
//! Top-level names are unique across the modules, so a bundle is their text joined, less imports.

use std::sync::LazyLock;

/// The top of every `index.d.ts`.
pub const PRELUDE: &str = include_str!("prelude.d.ts");

const CORE: &[&str] = &[
    include_str!("core/values.js"),
    include_str!("core/json.js"),
    include_str!("core/styles.js"),
    include_str!("core/body.js"),
    include_str!("core/request.js"),
    include_str!("core/auth.js"),
    include_str!("core/reply.js"),
    include_str!("core/retry.js"),
    include_str!("core/events.js"),
    include_str!("core/paging.js"),
];

const CALLS: &[&str] =
    &[include_str!("calls/error.js"), include_str!("calls/decode.js"), include_str!("calls/call.js")];

const FETCH: &[&str] = &[
    include_str!("fetch/waiting.js"),
    include_str!("fetch/redact.js"),
    include_str!("fetch/attempt.js"),
    include_str!("fetch/exchange.js"),
    include_str!("fetch/credentials.js"),
    include_str!("fetch/transport.js"),
    include_str!("fetch/client.js"),
];

/// An expression whose value is an object of the core's exports.
pub fn core() -> &'static str {
    static SCRIPT: LazyLock<String> = LazyLock::new(|| Bundle::of(&[CORE]).into_expression());
    &SCRIPT
}

/// As [`core`], with the exports of `calls/` too, and of the modules of a `transport` that import from both.
pub fn calls_over(transport: &[&'static str]) -> String {
    Bundle::of(&[CORE, CALLS, transport]).into_expression()
}

/// Every layer, as declarations for the top level of a module.
pub fn declarations() -> String {
    Bundle::of(&[CORE, CALLS, FETCH]).code
}

#[derive(Default)]
struct Bundle {
    code: String,
    exports: Vec<&'static str>,
}

impl Bundle {
    fn of(layers: &[&[&'static str]]) -> Self {
        let mut bundle = Self::default();
        for module in layers.concat() {
            bundle.add(module);
        }
        bundle
    }

    /// Doc comments go too: they speak of types that the bundle does not carry.
    fn add(&mut self, module: &'static str) {
        let mut in_comment = false;
        for line in module.lines().filter(|line| !line.starts_with("import ")).chain([""]) {
            let text = line.trim_start();
            if in_comment || text == "/**" || (text.starts_with("/** ") && text.ends_with("*/")) {
                in_comment = !text.ends_with("*/");
            } else if !(line.is_empty() && (self.code.is_empty() || self.code.ends_with("\n\n"))) {
                let exported = line.strip_prefix("export ");
                self.exports.extend(exported.and_then(declared_name));
                self.code.push_str(exported.unwrap_or(line));
                self.code.push('\n');
            }
        }
    }

    fn into_expression(self) -> String {
        format!("(() => {{\n\"use strict\";\n{}return {{ {} }};\n}})()", self.code, self.exports.join(", "))
    }
}

fn declared_name(declaration: &str) -> Option<&str> {
    declaration.split([' ', '(']).find(|word| !matches!(*word, "async" | "class" | "const" | "function" | "function*"))
}

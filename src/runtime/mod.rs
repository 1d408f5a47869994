//! The SDK's runtime, as source text. It is written as ES modules in three layers:
//!
//! - `core/` is plain ECMAScript, with `btoa`, and does no I/O: requests, credentials, replies, pages, retries, events.
//! - `calls/` is what a method returns, over any transport. It also needs `TextDecoder`.
//! - `fetch/` is the transport of `index.js`.
//!
//! Top-level names are unique across the modules, so a bundle is their text joined, less imports.

mod needs;

use std::sync::LazyLock;

use crate::model::Api;

/// The top of every `index.d.ts`.
pub const PRELUDE: &str = include_str!("prelude.d.ts");

/// A module's text, and whether an API has any use for it.
type Module = (&'static str, fn(&Api) -> bool);

const CORE: &[Module] = &[
    (include_str!("core/values.js"), needs::always),
    (include_str!("core/json.js"), needs::always),
    (include_str!("core/styles.js"), needs::always),
    (include_str!("core/reserved.js"), needs::has_reserved),
    (include_str!("core/deep-style.js"), needs::has_deep_style),
    (include_str!("core/rare-styles.js"), needs::has_rare_styles),
    (include_str!("core/multipart.js"), needs::has_multipart),
    (include_str!("core/form.js"), needs::has_forms),
    (include_str!("core/query-string.js"), needs::has_query_string),
    (include_str!("core/body.js"), needs::always),
    (include_str!("core/message.js"), needs::always),
    (include_str!("core/cookies.js"), needs::has_cookies),
    (include_str!("core/server.js"), needs::has_server_variables),
    (include_str!("core/request.js"), needs::always),
    (include_str!("core/query-key.js"), needs::has_query_key),
    (include_str!("core/basic.js"), needs::has_basic),
    (include_str!("core/auth.js"), needs::always),
    (include_str!("core/oauth.js"), needs::has_oauth),
    (include_str!("core/reply.js"), needs::always),
    (include_str!("core/retry.js"), needs::always),
    (include_str!("core/envelope.js"), needs::has_envelopes),
    (include_str!("core/events.js"), needs::has_events),
    (include_str!("core/counting.js"), needs::has_counted_pages),
    (include_str!("core/paging.js"), needs::has_lists),
];

const CALLS: &[Module] = &[
    (include_str!("calls/error.js"), needs::always),
    (include_str!("calls/decode.js"), needs::always),
    (include_str!("calls/events.js"), needs::has_events),
    (include_str!("calls/call.js"), needs::always),
];

const FETCH: &[Module] = &[
    (include_str!("fetch/body.js"), needs::always),
    (include_str!("fetch/waiting.js"), needs::always),
    (include_str!("fetch/redact.js"), needs::always),
    (include_str!("fetch/upload.js"), needs::has_uploads),
    (include_str!("fetch/attempt.js"), needs::always),
    (include_str!("fetch/exchange.js"), needs::always),
    (include_str!("fetch/oauth.js"), needs::has_oauth),
    (include_str!("fetch/credentials.js"), needs::always),
    (include_str!("fetch/uuid.js"), needs::has_unique_ids),
    (include_str!("fetch/transport.js"), needs::always),
    (include_str!("fetch/client.js"), needs::always),
];

/// An expression whose value is an object of the core's exports.
pub fn core() -> &'static str {
    static SCRIPT: LazyLock<String> = LazyLock::new(|| Bundle::of(CORE.iter().map(|(text, _)| text)).into_expression());
    &SCRIPT
}

/// As [`core`], with the exports of `calls/` too, and of the modules of a `transport` that import from both.
pub fn calls_over(transport: &[&'static str]) -> String {
    let ours = CORE.iter().chain(CALLS).map(|(text, _)| text);
    Bundle::of(ours.chain(transport)).into_expression()
}

/// The modules that `api` has a use for, as declarations for the top level of `index.js`.
pub fn declarations(api: &Api) -> String {
    let needed = [CORE, CALLS, FETCH].into_iter().flatten().filter(|(_, is_needed)| is_needed(api));
    Bundle::of(needed.map(|(text, _)| text)).code
}

#[derive(Default)]
struct Bundle {
    code: String,
    exports: Vec<&'static str>,
}

impl Bundle {
    fn of<'a>(modules: impl Iterator<Item = &'a &'static str>) -> Self {
        let mut bundle = Self::default();
        for module in modules {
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

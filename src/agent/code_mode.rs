//! What a model sees of Code Mode before its first search: two tools and a few instructions.

use std::fmt::Write;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::agent::limits::Limits;
use crate::agent::tokens;
use crate::base::escape;
use crate::base::prose::counted;
use crate::model::{Api, Arg, Operation, SchemaId, Shape};

pub const SEARCH: &str = "search";
pub const EXECUTE: &str = "execute";

/// The most tokens that the [`Surface`] of one API may cost.
pub const MOST_TOKENS: usize = 500;

// A token is at least a byte, so these limits in bytes keep a surface within `MOST_TOKENS` for any document.
const TITLE_BYTES: usize = 40;
const EXAMPLE_CALL_BYTES: usize = 70;
/// The tokens that the names of sources may add. An empty search lists those that do not fit.
const SOURCES_TOKENS: usize = 190;

#[derive(Debug, Deserialize)]
pub struct SearchArgs {
    #[serde(default)]
    pub query: String,
    pub limit: Option<usize>,
}

#[derive(Debug, Clone)]
pub struct Surface {
    pub instructions: String,
    /// The `search` and `execute` tools, as `tools/list` returns them. They explain themselves, since some clients drop
    /// the instructions.
    pub tools: [Value; 2],
}

impl Surface {
    pub fn new(api: &Api, limits: &Limits, allowed: impl Fn(&Operation) -> bool) -> Self {
        let served: Vec<_> = api.operations.iter().filter(|operation| allowed(operation)).collect();
        let read_only = served.iter().all(|operation| operation.route.read);
        let title = api.title.split_whitespace().collect::<Vec<_>>().join(" ");
        let title = if title.is_empty() || title.len() > TITLE_BYTES { &api.name } else { &title };
        let title = &title[..title.floor_char_boundary(TITLE_BYTES)];

        // The number of operations is left out for sources, since a client reads this before they have started.
        let (about, title, path) = if api.sources.is_empty() {
            let kind = if read_only { "read-only operation" } else { "operation" };
            (format!("{title}: {}", counted(served.len(), kind)), title.to_owned(), "group")
        } else {
            let about = format!("The operations of {}", counted(api.sources.len(), "source"));
            (about, format!("these sources ({})", source_names(api)), "source[.group]")
        };
        let instructions = format!(
            "{about}. Use `search` to find what you need, then `execute` one script that chains \
             the calls and returns only the answer."
        );
        let search = json!({
            "name": SEARCH,
            "description": format!(
                "Find operations of {title}, as TypeScript signatures. Ask for one step in a few words, or by method \
                 and path. Exact names of calls and types, or `name.field`, unfold them. An empty query lists the groups."
            ),
            "inputSchema": {
                "type": "object",
                "properties": { "query": { "type": "string" }, "limit": { "type": "integer" } },
                "required": ["query"],
            },
            "annotations": { "readOnlyHint": true, "openWorldHint": false },
        });
        let mut execute = json!({
            "name": EXECUTE,
            "description": format!(
                "Run TypeScript statements with top-level await and return. They are type-checked first. \
                 `api.{path}.method(args)` is signed in and gives the reply's body, or throws ApiError {{status, body}}. \
                 For a List<Page, Item>, `await` gives one Page, `for await` every Item, and `.all({{limit}})` an Item[]. \
                 `for await` also reads a Stream. Bytes are Uint8Arrays. No fetch, Buffer or imports; nothing lasts \
                 between runs. Limits: {}. Return only the fields you need.{}",
                limits.describe(!read_only),
                example(api, &served).unwrap_or_default(),
            ),
            "inputSchema": {
                "type": "object",
                "properties": { "code": { "type": "string" }, "input": { "type": "object", "description": "Available as `input`" } },
                "required": ["code"],
            },
            "annotations": { "readOnlyHint": read_only, "destructiveHint": !read_only },
        });
        if !read_only {
            execute["inputSchema"]["properties"]["dryRun"] =
                json!({ "type": "boolean", "description": "Only list the writes" });
        }
        Self { instructions, tools: [search, execute] }
    }

    /// The tokens that the tools and instructions cost on every turn.
    pub fn tokens(&self) -> usize {
        let tools = self.tools.iter().map(|tool| tokens::count(&tokens::definition(&tool.to_string())));
        tokens::count(&self.instructions) + tools.sum::<usize>()
    }
}

fn source_names(api: &Api) -> String {
    let mut spent = 0;
    let fits = |name: &&str| {
        spent += tokens::estimate(name) + 1;
        spent <= SOURCES_TOKENS
    };
    let names: Vec<_> = api.sources.keys().map(String::as_str).take_while(fits).collect();
    match api.sources.len() - names.len() {
        0 => names.join(", "),
        others => format!("{} and {others} more", names.join(", ")),
    }
}

/// An example script for this API, made from its simplest operation: ideally a list that needs no arguments.
fn example(api: &Api, served: &[&Operation]) -> Option<String> {
    let mut candidates = served.to_vec();
    candidates.retain(|operation| operation.event.is_none());
    candidates.sort_by_cached_key(|operation| {
        let has_label = operation.item.and_then(|item| label(api, item)).is_some();
        let required = operation.args.iter().filter(|arg| arg.required).count();
        (!operation.route.read, operation.deprecated, !has_label, required, operation.route.call.len())
    });
    candidates.into_iter().find_map(|operation| {
        let call = call(api, operation).filter(|call| call.len() <= EXAMPLE_CALL_BYTES)?;
        Some(match operation.item.and_then(|item| label(api, item)) {
            Some(label) => format!(
                " Example:\nconst items = await {call}.all({{ limit: 5 }});\nreturn items.map((item) => item.{label});"
            ),
            None => format!(" Example:\nreturn await {call};"),
        })
    })
}

/// A call with its required arguments, if they are all simple.
fn call(api: &Api, operation: &Operation) -> Option<String> {
    let mut args = String::new();
    for Arg { key, schema, .. } in operation.args.iter().filter(|arg| arg.required) {
        args.push_str(if args.is_empty() { "{ " } else { ", " });
        escape::key(&mut args, key);
        args.push_str(": ");
        match &api.resolve(*schema).shape {
            Shape::String => args.push_str("\"…\""),
            Shape::Integer | Shape::Number => args.push('1'),
            Shape::Boolean => args.push_str("true"),
            Shape::Enum(values) => write!(args, "{}", values.first()?).ok()?,
            _ => return None,
        }
    }
    Some(format!("api.{}({args}{})", operation.route.call, if args.is_empty() { "" } else { " }" }))
}

/// The field that best names an item.
fn label(api: &Api, item: SchemaId) -> Option<&'static str> {
    let Shape::Object(object) = &api.resolve(item).shape else { return None };
    ["name", "title", "id"].into_iter().find(|field| object.property(field).is_some())
}

//! `llms.txt` and `reference.md`: the same documentation as Markdown, for coding agents.
//!
//! Descriptions stay in doc comments inside code blocks. No line of a comment can close such a block, so a
//! document's text cannot change the structure.

use std::fmt::Write;

use rayon::prelude::*;

use super::calls::{self, Call, Snippet};
use super::opening;
use crate::base::prose::counted;
use crate::base::{escape, files};
use crate::codegen::package;
use crate::codegen::typescript::Printer;
use crate::model::{Api, TypeId};

/// A short guide to the folder, in the format of <https://llmstxt.org>.
pub fn llms_txt(api: &Api) -> String {
    let mut out = introduction(api);
    let _ = write!(
        out,
        "## Docs\n\n\
         - [Reference]({}): every operation and type. Search it for a heading such as `### group.method`\n\
         - [Types]({}): the SDK's TypeScript declarations\n\
         - [Tools]({}): the MCP tools, with their JSON Schemas\n\n\
         ## Groups\n\n",
        files::REFERENCE,
        files::DECLARATIONS,
        files::MANIFEST,
    );
    for (name, operations) in api.by_group() {
        let (anchor, count) = (name.to_lowercase(), counted(operations.len(), "operation"));
        let line = format!("- [{name}]({}#{anchor}): {count}. {}", files::REFERENCE, group_summary(api, name));
        out.extend([line.trim_end(), "\n"]);
    }
    out
}

/// `calls` has an example of each operation.
pub fn reference(api: &Api, mut calls: &[Call<'_>]) -> String {
    let mut out = introduction(api);
    for (name, operations) in api.by_group() {
        let own = calls.split_off(..operations.len()).unwrap_or_default();
        out.extend([format!("## {name}\n\n{}", group_summary(api, name)).trim_end(), "\n\n"]);
        out.par_extend(own.par_iter().map(|call| operation(api, call)));
    }
    let mut types: Vec<_> = (0..api.types.len()).map(TypeId::at).collect();
    types.sort_by_key(|&id| &api[id].name);
    if !types.is_empty() {
        out.push_str("## Types\n\n");
    }
    out.par_extend(types.into_par_iter().map(|id| declaration(api, id)));
    out.pop();
    out
}

fn group_summary(api: &Api, name: &str) -> String {
    text(api.groups.get(name).map_or("", String::as_str), 200)
}

/// The start of a document's text, as one line of Markdown that formats nothing.
fn text(text: &str, most_bytes: usize) -> String {
    escape::markdown(&opening(text, most_bytes))
}

fn introduction(api: &Api) -> String {
    let (client, package) = (&api.name, package::name(api));
    let Snippet { setup, statements } = calls::first_example(api);
    let import =
        format!("import {{ {}{client} }} from \"{package}\";", if setup.is_empty() { "" } else { "configure, " });
    let example = [import, setup, statements];
    let example: Vec<_> = example.into_iter().filter(|part| !part.is_empty()).collect();
    let about = text(&api.description, 600);
    format!(
        "# {title}\n\n\
         > A typed TypeScript SDK and MCP tools for {count}. {mark}.\n\n\
         {about}{gap}\
         In Deno or a browser, import `{sdk}` from beside this file. In Node or Bun, install the package: where it is \
         published, that is `v/VERSION/{tarball}` under the site's root, with the `version` in `{release}`.\n\n\
         ```ts\n{example}\n```\n\n\
         - Each call takes one object, which holds its path, query, header and body arguments.\n\
         - A `List` gives its first page to `await`, and every item of every page to `for await` or `.all()`.\n\
         - A `Stream` gives its events to `for await`.\n\
         - The values in examples are made from the schemas, so replace them with real ones.\n\
         - A status outside 2xx throws an `ApiError` with `status` and `body`.\n\n",
        title = text(&format!("{} {}", api.title, api.version), 200),
        count = counted(api.operations.len(), "operation"),
        mark = files::MARK,
        gap = if about.is_empty() { "" } else { "\n\n" },
        sdk = files::SDK,
        tarball = files::TARBALL,
        release = files::RELEASE,
        example = example.join("\n\n"),
    )
}

fn operation(api: &Api, call: &Call<'_>) -> String {
    let operation = call.operation;
    let mut printer = Printer::new(api);
    printer.text(&format!("### {}\n\n```ts\n", operation.route.call));
    printer.signature(operation);
    printer.text(&format!("\n```\n\n```ts\n{}\n```\n\n", call.iteration().unwrap_or_else(|| call.statements())));
    printer.text(&format!("MCP tool: `{}`.", operation.tool));
    if !operation.errors.is_empty() {
        let statuses: Vec<_> = operation.errors.keys().map(|status| escape::markdown(status)).collect();
        printer.text(&format!(" Errors: {}.", statuses.join(", ")));
    }
    printer.finish() + "\n\n"
}

fn declaration(api: &Api, id: TypeId) -> String {
    let mut printer = Printer::new(api);
    printer.text(&format!("### {}\n\n```ts\n", api[id].name));
    printer.declaration(id);
    printer.finish() + "\n```\n\n"
}

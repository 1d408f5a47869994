//! `index.html`: what a person sees who opens the folder's URL.

mod costs;
mod excerpts;
mod snippets;

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;

use self::excerpts::{Excerpt, Stretches, share, without_comments, without_route};
use crate::api::Api;
use crate::files::{self, Files};
use crate::{escape, prose, release};

const SCRIPT: &str = include_str!("../../../templates/page/script.js");
const STYLE: &str = include_str!("../../../templates/page/style.css");

const SIGNATURE_BYTES: usize = 800_000;
const TYPE_BYTES: usize = 500_000;
const TOOL_BYTES: usize = 1_200_000;

#[derive(Template)]
#[template(path = "page/index.html")]
struct Page<'a> {
    mark: &'a str,
    title: &'a str,
    version: &'a str,
    about: String,
    files: [&'a str; 5],
    imports: Vec<snippets::Tab>,
    clients: Vec<snippets::Tab>,
    bars: [costs::Bar; 3],
    advice: &'a str,
    checks: &'a [(&'a str, String)],
    data: &'a str,
    style: &'a str,
    script: &'a str,
    script_hash: String,
}

/// What the page's script makes the list from.
#[derive(Serialize)]
struct Data<'a> {
    operations: Vec<(&'a str, &'a str, &'a str, String, Excerpt, Excerpt)>,
    groups: BTreeMap<&'a str, String>,
    types: BTreeMap<&'a str, Excerpt>,
}

/// The page for `files`. `checks` says what each check that they passed has shown, and is empty if none was run.
pub fn render(api: &Api, files: &Files, checks: &[(&str, String)]) -> String {
    let (declarations, manifest) = (&files[files::DECLARATIONS], &files[files::MANIFEST]);
    let stretches = Stretches::find(declarations, manifest);
    let (data, (bars, advice)) = rayon::join(
        || data(api, declarations, manifest, &stretches),
        || costs::chart(api, declarations, manifest, &stretches.tools),
    );
    // Browsers hash a script after they have normalised its line endings.
    let script = SCRIPT.replace("\r\n", "\n");
    let page = Page {
        mark: files::MARK,
        title: &api.title,
        version: &api.version,
        about: opening(&api.description, 280),
        files: [files::SDK, files::DECLARATIONS, files::MANIFEST, files::PACKAGE, files::RELEASE],
        imports: snippets::imports(api),
        clients: snippets::clients(api),
        bars,
        advice,
        checks,
        data: &data,
        style: STYLE,
        script: &script,
        script_hash: release::integrity(&script),
    };
    let mut text = String::with_capacity(data.len() + 2 * (STYLE.len() + SCRIPT.len()));
    page.render_into(&mut text).expect("writing to a string cannot fail");
    text + "\n"
}

/// `page` with what `other` says of verification, if only one of the two was verified.
pub fn verified_as(page: &str, other: &str) -> Option<String> {
    let section = |text: &str| {
        let start = text.find(r#"id="verified""#)?;
        Some(start..start + text[start..].find("</section>")?)
    };
    let (ours, theirs) = (&page[section(page)?], other[section(other)?].replace("\r\n", "\n"));
    (ours.contains("--no-verify") != theirs.contains("--no-verify")).then(|| page.replacen(ours, &theirs, 1))
}

fn data(api: &Api, declarations: &str, manifest: &str, stretches: &Stretches) -> String {
    let (names, types): (Vec<_>, Vec<_>) = stretches.types.iter().cloned().unzip();
    let ((signatures, tools), types) = rayon::join(
        || {
            let signatures = share(declarations, &stretches.signatures, SIGNATURE_BYTES, without_comments);
            (signatures, share(manifest, &stretches.tools, TOOL_BYTES, without_route))
        },
        || share(declarations, &types, TYPE_BYTES, without_comments),
    );
    let operations = api.operations.iter().zip(signatures).zip(tools).map(|((operation, signature), tool)| {
        let summary = if operation.summary.is_empty() { &operation.description } else { &operation.summary };
        let summary = format!("{}{}", if operation.deprecated { "Deprecated. " } else { "" }, opening(summary, 120));
        let route = &operation.route;
        (&*route.call, &*route.method, &*route.path, summary, signature, tool)
    });
    let data = Data {
        operations: operations.collect(),
        groups: api.groups.iter().map(|(name, about)| (name.as_str(), opening(about, 120))).collect(),
        types: names.into_iter().zip(types).collect(),
    };
    escape::json_in_page(&data)
}

/// The first paragraph that is not a heading, as plain text.
fn opening(text: &str, most_bytes: usize) -> String {
    let start = text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || line.starts_with('#'));
    let rest = &text[start.map(str::len).sum()..];
    prose::plain(rest.split("\n\n").next().unwrap_or(rest), most_bytes)
}

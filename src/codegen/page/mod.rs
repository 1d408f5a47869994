//! `index.html`: what a person sees who opens the folder's URL.

mod data;
mod excerpts;
mod snippets;

use askama::Template;
use indicatif::HumanCount;

pub use excerpts::tool_definitions;

use self::data::Data;
use self::excerpts::Stretches;
use crate::base::files::{self, Files};
use crate::base::prose;
use crate::model::Api;

const SCRIPT: &str = include_str!("../../../templates/page/script.js");
const STYLE: &str = include_str!("../../../templates/page/style.css");

/// What each protocol costs a model.
pub struct Chart {
    pub bars: [Bar; 3],
    /// A sentence on which protocol to use.
    pub advice: &'static str,
}

pub struct Bar {
    pub label: &'static str,
    pub detail: String,
    pub tokens: HumanCount,
    pub percent: usize,
}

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
    bars: [Bar; 3],
    advice: &'a str,
    checks: &'a [(&'a str, String)],
    data: &'a Data<'a>,
    style: &'a str,
    script: &'a str,
    script_hash: String,
}

/// The page for `files`. `checks` says what each check that they passed has shown, and is empty if none was run.
pub fn render(api: &Api, files: &Files, checks: &[(&str, String)], Chart { bars, advice }: Chart) -> String {
    let (declarations, manifest) = (&files[files::DECLARATIONS], &files[files::MANIFEST]);
    let stretches = Stretches::find(declarations, manifest);
    let data = Data { api, declarations, manifest, stretches: &stretches };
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
        script_hash: files::integrity(&script),
    };
    let mut text = String::with_capacity(data.bytes() + 2 * (STYLE.len() + SCRIPT.len()));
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

/// The first paragraph that is not a heading, as plain text.
fn opening(text: &str, most_bytes: usize) -> String {
    let start = text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || line.starts_with('#'));
    let rest = &text[start.map(str::len).sum()..];
    prose::plain(rest.split("\n\n").next().unwrap_or(rest), most_bytes)
}

//! The documentation of a release: `index.html` for people, and Markdown for coding agents.

mod calls;
mod data;
mod markdown;
mod reference;
mod schemas;

use std::fmt;

use askama::Template;
use indicatif::HumanCount;

pub use self::calls::first_example;
use self::data::Data;
use crate::base::files::{self, Files};
use crate::base::{escape, prose};
use crate::model::Api;

/// The page's script, each module after those that it imports. They share one scope in the page.
const MODULES: [&str; 16] = [
    include_str!("../../../templates/page/data.js"),
    include_str!("../../../templates/page/dom.js"),
    include_str!("../../../templates/page/highlight.js"),
    include_str!("../../../templates/page/panel.js"),
    include_str!("../../../templates/page/site.js"),
    include_str!("../../../templates/page/setup.js"),
    include_str!("../../../templates/page/schema.js"),
    include_str!("../../../templates/page/operation.js"),
    include_str!("../../../templates/page/releases.js"),
    include_str!("../../../templates/page/views.js"),
    include_str!("../../../templates/page/words.js"),
    include_str!("../../../templates/page/terms.js"),
    include_str!("../../../templates/page/ranking.js"),
    include_str!("../../../templates/page/search.js"),
    include_str!("../../../templates/page/contents.js"),
    include_str!("../../../templates/page/main.js"),
];
const STYLE: &str = include_str!("../../../templates/page/style.css");

/// What the page says that the API alone does not tell.
pub struct Facts {
    /// A label and a sentence for each check that had something to check. Nothing if verification was skipped.
    pub checks: Option<Vec<(&'static str, String)>>,
    pub chart: Chart,
    pub synonyms: Vec<Synonyms>,
}

/// Phrases that people search with, and phrases that an API may use for the same thing. Commas separate them.
pub type Synonyms = (&'static str, &'static str);

/// What each protocol costs a model.
pub struct Chart {
    pub bars: [Bar; 2],
    /// A sentence on which protocol to use.
    pub advice: &'static str,
}

pub struct Bar {
    pub label: &'static str,
    pub detail: String,
    pub tokens: HumanCount,
    /// Its length, as a share of the longest bar.
    pub percent: usize,
}

#[derive(Template)]
#[template(path = "page/index.html")]
struct Page<'a> {
    mark: &'a str,
    api: &'a Api,
    facts: &'a Facts,
    summary: String,
    data: InPage<'a>,
    style: &'a str,
    script: &'a str,
    script_hash: String,
}

/// JSON that is escaped as it is written into the page, which saves a copy of megabytes.
struct InPage<'a>(&'a str);

impl fmt::Display for InPage<'_> {
    fn fmt(&self, page: &mut fmt::Formatter<'_>) -> fmt::Result {
        escape::json_in_page(page, self.0)
    }
}

/// `index.html`, `llms.txt` and `reference.md`.
pub fn files(api: &Api, facts: &Facts) -> Files {
    let (page, reference) = rayon::join(|| page(api, facts), || reference::reference(api));
    let files = [(files::PAGE, page), (files::REFERENCE, reference), (files::LLMS, reference::llms_txt(api))];
    files.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

fn page(api: &Api, facts: &Facts) -> String {
    let json = serde_json::to_string(&Data::new(api, &facts.synonyms)).expect("plain data is always JSON");
    let script = script();
    let page = Page {
        mark: files::MARK,
        api,
        facts,
        summary: summary(api),
        data: InPage(&json),
        style: STYLE,
        script: &script,
        script_hash: files::integrity(&script),
    };
    // Escapes add a little to the data.
    let mut text = String::with_capacity(json.len() * 9 / 8 + 2 * (STYLE.len() + script.len()));
    page.render_into(&mut text).expect("writing to a string cannot fail");
    text + "\n"
}

/// The modules as one. An inline script cannot import, so each import must be on one line, which is dropped.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// `page` with the verification card of `other`, if exactly one of the two pages was verified.
pub fn verified_as(page: &str, other: &str) -> Option<String> {
    let card = |text: &str| {
        let start = text.find(r#"<section class="card" id="verified">"#)?;
        Some(start..start + text[start..].find("</section>")?)
    };
    let (ours, theirs) = (&page[card(page)?], other[card(other)?].replace("\r\n", "\n"));
    let is_skipped = |card: &str| card.contains("<code>--no-verify</code>");
    (is_skipped(ours) != is_skipped(&theirs)).then(|| page.replacen(ours, &theirs, 1))
}

fn summary(api: &Api) -> String {
    opening(&api.description, 280)
}

/// The first paragraph that is not a heading, as plain text.
fn opening(text: &str, most_bytes: usize) -> String {
    let start = text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || line.starts_with('#'));
    let rest = &text[start.map(str::len).sum()..];
    markdown::to_text(&prose::plain(rest.split("\n\n").next().unwrap_or(rest), most_bytes)).into_owned()
}

//! The documentation of a release: `index.html` for people, and Markdown for coding agents.

mod calls;
mod data;
mod markdown;
mod reference;
mod schemas;

use std::ops::Range;

use askama::Template;
use indicatif::HumanCount;
use rayon::prelude::*;

use self::calls::Call;
pub use self::calls::first_example;
use self::data::Data;
use crate::base::files::{self, Files};
use crate::base::prose;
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
    card: Card<'a>,
    data: Data<'a>,
    style: &'a str,
    script: &'a str,
    script_hash: String,
}

/// What the page says about verification.
#[derive(Template)]
#[template(path = "page/verified.html")]
struct Card<'a> {
    api: &'a Api,
    checks: Option<&'a [(&'a str, String)]>,
}

/// `index.html`, `llms.txt` and `reference.md`. The page says that nothing is verified, until [`add_checks`].
pub fn files(api: &Api, facts: &Facts) -> Files {
    let calls: Vec<_> = api.operations.par_iter().map(|operation| Call::new(api, operation)).collect();
    let (page, reference) = rayon::join(|| page(api, &calls, facts), || reference::reference(api, &calls));
    let files = [(files::PAGE, page), (files::REFERENCE, reference), (files::LLMS, reference::llms_txt(api))];
    files.into_iter().map(|(name, text)| (name.to_owned(), text)).collect()
}

fn page(api: &Api, calls: &[Call<'_>], facts: &Facts) -> String {
    let script = script();
    let page = Page {
        mark: files::MARK,
        api,
        facts,
        summary: summary(api),
        card: Card { api, checks: None },
        data: Data::new(api, calls, &facts.synonyms),
        style: STYLE,
        script: &script,
        script_hash: files::integrity(&script),
    };
    let mut text = String::with_capacity(page.data.likely_size() + 2 * (STYLE.len() + script.len()));
    page.render_into(&mut text).expect("writing to a string cannot fail");
    text + "\n"
}

/// The modules as one. An inline script cannot import, so each import must be on one line, which is dropped.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Makes `page` say that it is verified. `checks` are a label and a sentence for each that had something to check.
pub fn add_checks(page: &mut String, api: &Api, checks: &[(&str, String)]) {
    let card = Card { api, checks: Some(checks) }.to_string();
    page.replace_range(card_in(page).expect("every page has the card"), &card);
}

/// `page` with the verification card of `other`, if exactly one of the two pages was verified.
pub fn verified_as(page: &str, other: &str) -> Option<String> {
    let (ours, theirs) = (&page[card_in(page)?], other[card_in(other)?].replace("\r\n", "\n"));
    let is_skipped = |card: &str| card.contains("<code>--no-verify</code>");
    (is_skipped(ours) != is_skipped(&theirs)).then(|| page.replacen(ours, &theirs, 1))
}

fn card_in(page: &str) -> Option<Range<usize>> {
    const END: &str = "</section>";
    let start = page.find(r#"<section class="card" id="verified">"#)?;
    Some(start..start + page[start..].find(END)? + END.len())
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

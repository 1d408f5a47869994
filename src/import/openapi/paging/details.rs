//! Finds every argument and field that concerns a page, including those that iterating does not need.

use super::fields::{self, Field, Kind, normalize};
use super::words::{self, Role, is_among};
use super::{describes_list, role_in};
use crate::model::{Api, Keys, Operation, PageFact};

pub fn page_args(api: &Api, operation: &Operation) -> Vec<(PageFact, Keys)> {
    let fact = |arg: &Field| match role_in(&operation.route, arg)? {
        Role::Size => Some(PageFact::Size),
        Role::Page => Some(PageFact::Number),
        Role::Offset => Some(PageFact::Offset),
        _ => None,
    };
    fields::arguments(api, operation).iter().filter_map(|arg| Some((fact(arg)?, arg.keys()))).collect()
}

pub fn page_fields(api: &Api, operation: &Operation) -> Vec<(PageFact, Keys)> {
    let Some(items) = &operation.route.items else { return Vec::new() };
    let reply = fields::reply(api, &Field::of(api, &[operation.result]));
    let Some(list) = reply.iter().find(|field| field.path[..] == items[..]) else { return Vec::new() };
    let described = reply.iter().filter(|field| describes_list(field, list, &reply));
    described.filter_map(|field| Some((fact_of(field)?, field.keys()))).collect()
}

pub fn page_headers(names: &[String]) -> Vec<(Option<PageFact>, String)> {
    let classify = |name: &String| {
        let word = normalize(name.trim_start_matches("x-").trim_start_matches("pagination-").trim_start_matches("wp-"));
        let fact = match word.as_str() {
            _ if words::is_header_url(name) => Some(PageFact::NextUrl),
            word if is_among(word, words::MORE) => Some(PageFact::HasNext),
            word => count_named(word),
        };
        let is_about_pages = fact.is_some() || words::hints_at_more(&word) || word.contains("prev");
        is_about_pages.then(|| (fact, name.clone()))
    };
    names.iter().filter_map(classify).collect()
}

fn count_named(word: &str) -> Option<PageFact> {
    Some(match word {
        _ if is_among(word, words::TOTAL) => PageFact::Total,
        _ if is_among(word, words::PAGES) || word == "pagecount" => PageFact::Pages,
        _ if is_among(word, words::CURRENT_PAGE) => PageFact::Number,
        "offset" | "skip" => PageFact::Offset,
        "count" => PageFact::Count,
        _ if words::is_size(word) => PageFact::Size,
        _ => return None,
    })
}

fn fact_of(field: &Field) -> Option<PageFact> {
    let word = field.word.as_str();
    let is_bare = |names| field.kind == Kind::Text && is_among(word, names);
    Some(match field.kind {
        Kind::Flag if is_among(word, words::MORE) => PageFact::HasNext,
        Kind::Flag if is_among(word, words::MORE_BEFORE) => PageFact::HasPrevious,
        Kind::Number => count_named(word)?,
        _ if words::is_url(field, "next") => PageFact::NextUrl,
        _ if words::is_url(field, "prev") || is_bare(&["prev", "previous"]) => PageFact::PreviousUrl,
        _ => return None,
    })
}

//! Finds every argument and field that concerns a page, including those that iterating does not need.

use super::fields::{self, Field, Kind};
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

fn fact_of(field: &Field) -> Option<PageFact> {
    let word = field.word.as_str();
    let is_bare = |names| field.kind == Kind::Text && is_among(word, names);
    Some(match field.kind {
        Kind::Flag if is_among(word, words::MORE) => PageFact::HasNext,
        Kind::Flag if is_among(word, words::MORE_BEFORE) => PageFact::HasPrevious,
        Kind::Number if is_among(word, words::TOTAL) => PageFact::Total,
        Kind::Number if is_among(word, words::PAGES) => PageFact::Pages,
        Kind::Number if is_among(word, words::CURRENT_PAGE) => PageFact::Number,
        Kind::Number if is_among(word, &["offset", "skip"]) => PageFact::Offset,
        Kind::Number if word == "count" => PageFact::Count,
        Kind::Number if words::is_size(word) => PageFact::Size,
        _ if words::is_url(field, "next") => PageFact::NextUrl,
        _ if words::is_url(field, "prev") || is_bare(&["prev", "previous"]) => PageFact::PreviousUrl,
        _ => return None,
    })
}

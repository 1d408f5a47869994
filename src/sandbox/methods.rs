//! All that a script's worker is told of the API: the names of its calls, and how their replies are read.

use indexmap::IndexMap;
use serde::Serialize;

use super::declarations::groups;
use crate::gateway::Catalog;
use crate::model::{Events, Operation};

#[derive(Serialize)]
struct Method<'a> {
    call: &'a str,
    allowed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<&'a Vec<String>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    stream: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<&'a Events>,
    /// Whether awaiting a stream may give its text.
    #[serde(rename = "mayBeText", skip_serializing_if = "std::ops::Not::not")]
    may_be_text: bool,
}

/// `{ group: { method: Method } }`
pub fn by_group(catalog: &Catalog) -> Vec<u8> {
    let groups = groups(&catalog.api().operations).map(|group| {
        let methods = group.iter().map(|operation| (operation.group_and_method().1, method(operation, catalog)));
        (group[0].group_and_method().0, methods.collect::<IndexMap<_, _>>())
    });
    serde_json::to_vec(&groups.collect::<IndexMap<_, _>>()).expect("routes are plain data")
}

fn method<'a>(operation: &'a Operation, catalog: &Catalog) -> Method<'a> {
    let route = &operation.route;
    Method {
        call: &route.call,
        allowed: catalog.allows(operation),
        items: route.items.as_ref(),
        stream: &route.stream,
        events: (!route.stream.is_empty()).then_some(&route.events),
        may_be_text: !route.stream.is_empty() && operation.may_be_text(catalog.api()),
    }
}

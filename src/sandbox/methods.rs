//! All that a script's worker is told of the API: the names of its calls, and how their replies are read.

use std::borrow::Cow;

use indexmap::IndexMap;
use serde::Serialize;

use super::declarations::groups;
use super::protocol::Topic;
use crate::base::escape::to_json;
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

/// Each group's `{ method: Method }`, as JSON.
pub struct Methods(IndexMap<String, String>);

impl Methods {
    pub fn new(catalog: &Catalog) -> Self {
        let groups = groups(&catalog.api().operations).map(|group| {
            let methods = group.iter().map(|operation| (operation.group_and_method().1, method(operation, catalog)));
            (group[0].group_and_method().0.to_owned(), to_json(&methods.collect::<IndexMap<_, _>>()))
        });
        Self(groups.collect())
    }

    /// The JSON that answers a worker's question, which is empty if it names no group.
    pub fn describe(&self, topic: &Topic) -> Cow<'_, str> {
        match topic {
            Topic::Groups => to_json(&self.0.keys().collect::<Vec<_>>()).into(),
            Topic::Group(name) => self.0.get(name).map_or("", String::as_str).into(),
        }
    }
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

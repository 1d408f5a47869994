//! All that a script's worker is told of the API: the names of its calls, and how their replies are read.

use std::collections::HashMap;

use indexmap::IndexSet;
use serde::Serialize;

use crate::base::escape::to_json;
use crate::gateway::Catalog;
use crate::model::{Events, Operation};

#[derive(Serialize)]
struct Method<'a> {
    call: &'a str,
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

/// JSON for each member of the client, by its path: a [`Method`] for a call, and for anything that holds calls the
/// names to list. The client's own path is empty.
pub struct Methods(HashMap<String, String>);

impl Methods {
    pub fn new(catalog: &Catalog) -> Self {
        let mut holders = HashMap::<&str, IndexSet<&str>>::from([("", IndexSet::new())]);
        let mut members = HashMap::new();
        for operation in &catalog.api().operations {
            let mut path = operation.route.call.as_str();
            members.insert(path.to_owned(), to_json(&method(operation, catalog)));
            // An operation that is not served can still be called, so that the host can explain its refusal.
            let mut is_listed = catalog.allows(operation);
            while !path.is_empty() {
                let (holder, name) = path.rsplit_once('.').unwrap_or(("", path));
                holders.entry(holder).or_default().extend(is_listed.then_some(name));
                (path, is_listed) = (holder, true);
            }
        }
        members.extend(holders.into_iter().map(|(path, names)| (path.to_owned(), to_json(&names))));
        Self(members)
    }

    /// Empty if there is no such member.
    pub fn describe(&self, path: &str) -> &str {
        self.0.get(path).map_or("", String::as_str)
    }
}

fn method<'a>(operation: &'a Operation, catalog: &Catalog) -> Method<'a> {
    let route = &operation.route;
    Method {
        call: &route.call,
        items: route.items.as_ref(),
        stream: &route.stream,
        events: (!route.stream.is_empty()).then_some(&route.events),
        may_be_text: !route.stream.is_empty() && operation.may_be_text(catalog.api()),
    }
}

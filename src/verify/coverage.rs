//! Checks that the tools have all of the document's operations and parameters, and no others.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::endpoints::{Endpoint, Endpoints, Inputs, Slot};
use super::manifest::{Api, Location, Placement, Route, Scheme, Tool};
use super::problems::Problems;
use super::shape::Object;
use crate::base::files::MANIFEST;

const DOCUMENT: &str = "the document";

/// Header parameters that OpenAPI says to ignore.
const IGNORED_HEADERS: [&str; 3] = ["accept", "authorization", "content-type"];

/// How much of the document was compared with the tools.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Coverage {
    pub parameters: usize,
    /// The operations, as `GET /pets`, whose parameters openapiv3 could not read, by the reason.
    pub unread: BTreeMap<&'static str, Vec<String>>,
}

pub struct Checklist<'a> {
    /// The document's operations, which are ticked off as the tool for each is found.
    open: FxHashMap<(&'a str, &'a str), usize>,
    endpoints: &'a Endpoints,
    api: &'a Api,
    coverage: Coverage,
}

impl<'a> Checklist<'a> {
    pub fn new(endpoints: &'a Endpoints, api: &'a Api) -> Self {
        let keys = endpoints.all.iter().map(|endpoint| (endpoint.method.as_str(), endpoint.path.as_str()));
        Self { open: keys.zip(0..).collect(), endpoints, api, coverage: Coverage::default() }
    }

    pub fn tick(&mut self, tool: &'a Tool<'_>, args: &Object, problems: &mut Problems) {
        let route = tool.route();
        let Some(at) = self.open.remove(&(route.method.as_str(), route.path.as_str())) else {
            let sides = [(DOCUMENT, "no such operation, or only one for two tools"), (MANIFEST, tool.name.as_str())];
            return problems.contrast(format_args!("{}: the operations differ", route.title()), &sides);
        };
        match &self.endpoints.all[at].inputs {
            Ok(inputs) => self.coverage.parameters += compare(inputs, self.api, route, args, problems),
            Err(why) => self.coverage.unread.entry(why).or_default().push(format!("{} {}", route.method, route.path)),
        }
    }

    pub fn finish(self, problems: &mut Problems) -> Coverage {
        let mut lost: Vec<_> = self.open.into_values().map(|at| &self.endpoints.all[at]).collect();
        lost.sort_unstable_by_key(|endpoint| (&endpoint.path, &endpoint.method));
        for Endpoint { method, path, .. } in lost.into_iter().filter(|endpoint| endpoint.is_sound) {
            let sides = [(DOCUMENT, "an operation"), (MANIFEST, "no tool")];
            problems.contrast(format_args!("{method} {path}: the operations differ"), &sides);
        }
        self.coverage
    }
}

/// Compares a tool's parameters and body with the document's, and returns the number of parameters compared.
fn compare(inputs: &Inputs, api: &Api, route: &Route, args: &Object, problems: &mut Problems) -> usize {
    let mut differ = |what: String, document: &str, manifest: &str| {
        problems
            .contrast(format_args!("{}: {what} differs", route.title()), &[(DOCUMENT, document), (MANIFEST, manifest)]);
    };
    let slot = |(key, placement): (&String, &Placement)| {
        let required = args.property(key)?.required;
        Some(Slot { location: placement.r#in, name: placement.name(key).to_owned(), required })
    };
    let mut routed: Vec<_> =
        route.args.iter().filter_map(slot).filter(|slot| slot.location != Location::Body).collect();
    let parameter = |slot: &Slot| format!("the {} parameter `{}`", slot.location, slot.name);
    let need = |slot: &Slot| if slot.required { "required" } else { "optional" };
    let sent_path = route.path.split('#').next().unwrap_or_default();
    let in_path = |slot: &Slot| sent_path.contains(&format!("{{{}}}", slot.name));

    for slot in &inputs.parameters {
        if let Some(at) = routed.iter().position(|each| each.is(slot.location, &slot.name)) {
            let found = routed.swap_remove(at);
            if found.required != slot.required && (found.required || !is_filled_in(slot, api, route)) {
                differ(parameter(slot), need(slot), need(&found));
            }
        } else {
            let ignored = IGNORED_HEADERS.iter().any(|name| slot.is(Location::Header, name));
            let unplaced = slot.name.is_empty() || (slot.location == Location::Path && !in_path(slot));
            if !ignored && !unplaced {
                differ(parameter(slot), need(slot), "absent");
            }
        }
    }
    // A path may hold a variable that no parameter declares.
    for slot in routed.iter().filter(|slot| !(slot.location == Location::Path && in_path(slot))) {
        differ(parameter(slot), "absent", need(slot));
    }
    // Some generators give every GET an empty body, which `fetch` would refuse to send.
    if inputs.body && route.body.is_none() && !matches!(route.method.as_str(), "GET" | "HEAD") {
        differ("the body".to_owned(), "present", "absent");
    }
    inputs.parameters.len()
}

/// Whether the SDK fills in this parameter, so that it is no argument: a credential or an idempotency key.
fn is_filled_in(slot: &Slot, api: &Api, route: &Route) -> bool {
    let mut schemes = route.auth.iter().flatten().filter_map(|name| api.schemes.get(name));
    let is_filled_by = |scheme: &Scheme| match scheme {
        Scheme::ApiKey { r#in, name } => slot.is(*r#in, name),
        _ => slot.is(Location::Header, "authorization"),
    };
    schemes.any(is_filled_by) || route.idempotency_header().is_some_and(|name| slot.is(Location::Header, name))
}

//! The rest of the second check: the tools have the document's operations and parameters, and no others.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::findings::Findings;
use super::manifest::{Api, Location, Placement, Route, Scheme, Tool};
use super::reading::{Endpoint, Inputs, Reading, Slot};
use super::shape::Object;
use crate::base::files::MANIFEST;

const DOCUMENT: &str = "the document";

/// Header parameters that OpenAPI says to ignore.
const IGNORED_HEADERS: [&str; 3] = ["accept", "authorization", "content-type"];

/// How far the document could be compared.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Coverage {
    pub parameters: usize,
    /// The operations, as `GET /pets`, whose parameters openapiv3 could not read, by the reason.
    pub unread: BTreeMap<&'static str, Vec<String>>,
}

pub struct Checklist<'a> {
    /// The operations that no tool has claimed yet.
    open: FxHashMap<(&'a str, &'a str), usize>,
    reading: &'a Reading,
    api: &'a Api,
    coverage: Coverage,
}

impl<'a> Checklist<'a> {
    pub fn new(reading: &'a Reading, api: &'a Api) -> Self {
        let keys = reading.endpoints.iter().map(|endpoint| (endpoint.method.as_str(), endpoint.path.as_str()));
        Self { open: keys.zip(0..).collect(), reading, api, coverage: Coverage::default() }
    }

    pub fn tick(&mut self, tool: &'a Tool<'_>, args: &Object, findings: &mut Findings) {
        let route = tool.route();
        let Some(at) = self.open.remove(&(route.method.as_str(), route.path.as_str())) else {
            let sides = [(DOCUMENT, "no such operation, or only one for two tools"), (MANIFEST, tool.name.as_str())];
            return findings.contrast(format_args!("{}: the operations differ", route.title()), &sides);
        };
        match &self.reading.endpoints[at].inputs {
            Ok(inputs) => self.coverage.parameters += compare(inputs, self.api, route, args, findings),
            Err(why) => self.coverage.unread.entry(why).or_default().push(format!("{} {}", route.method, route.path)),
        }
    }

    pub fn finish(self, findings: &mut Findings) -> Coverage {
        let mut lost: Vec<_> = self.open.into_values().map(|at| &self.reading.endpoints[at]).collect();
        lost.sort_unstable_by_key(|endpoint| (&endpoint.path, &endpoint.method));
        for Endpoint { method, path, .. } in lost.into_iter().filter(|endpoint| endpoint.is_sound) {
            let sides = [(DOCUMENT, "an operation"), (MANIFEST, "no tool")];
            findings.contrast(format_args!("{method} {path}: the operations differ"), &sides);
        }
        self.coverage
    }
}

/// Gives the number of parameters compared.
fn compare(inputs: &Inputs, api: &Api, route: &Route, args: &Object, findings: &mut Findings) -> usize {
    let mut differ = |what: String, document: &str, manifest: &str| {
        findings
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

/// Whether the SDK gives this itself, so that the caller need not: a credential, or an idempotency key.
fn is_filled_in(slot: &Slot, api: &Api, route: &Route) -> bool {
    let mut schemes = route.auth.iter().flatten().filter_map(|name| api.schemes.get(name));
    let is_filled_by = |scheme: &Scheme| match scheme {
        Scheme::ApiKey { r#in, name } => slot.is(*r#in, name),
        _ => slot.is(Location::Header, "authorization"),
    };
    schemes.any(is_filled_by) || route.idempotency_header().is_some_and(|name| slot.is(Location::Header, name))
}

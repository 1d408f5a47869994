//! Checks that a tool has all of its operation's parameters and no others, required alike.

use super::Reporter;
use crate::verify::document::{Endpoint, Slot};
use crate::verify::manifest::{Api, Location, Placement, Route, Scheme};
use crate::verify::shape::{Object, Shapes};

/// Header parameters that OpenAPI says to ignore.
const IGNORED_HEADERS: [&str; 3] = ["accept", "authorization", "content-type"];

pub fn compare(
    slots: &[Slot],
    (endpoint, shapes): (&Endpoint, &Shapes),
    api: &Api,
    args: &Object,
    reporter: &mut Reporter<'_>,
) {
    let route = reporter.route;
    let slot = |(key, placement): (&String, &Placement)| {
        let required = args.property(key)?.required;
        Some(Slot { location: placement.r#in, name: placement.name(key).to_owned(), required })
    };
    let mut routed: Vec<_> =
        route.args.iter().filter_map(slot).filter(|slot| slot.location != Location::Body).collect();
    let parameter = |slot: &Slot| format!("the {} parameter `{}`", slot.location, slot.name);
    let need = |slot: &Slot| if slot.required { "required" } else { "optional" };
    let sent_path = route.path.split('#').next().unwrap_or_default();
    // A name such as `a}@{b` is found in `{a}@{b}`, but it is no variable there.
    let is_one_name = |name: &str| name.chars().find(|letter| matches!(letter, '{' | '}')) != Some('}');
    let in_path = |slot: &Slot| is_one_name(&slot.name) && sent_path.contains(&format!("{{{}}}", slot.name));

    for slot in slots {
        if let Some(at) = routed.iter().position(|each| each.is(slot.location, &slot.name)) {
            let found = routed.swap_remove(at);
            if found.required != slot.required && (found.required || !is_filled_in(slot, api, route)) {
                reporter.differ(parameter(slot), need(slot), need(&found));
            }
        } else {
            let ignored = IGNORED_HEADERS.iter().any(|name| slot.is(Location::Header, name));
            let unplaced = slot.name.is_empty() || (slot.location == Location::Path && !in_path(slot));
            let takes_no_value = endpoint.parameters.iter().filter(|it| slot.is(it.location, &it.name)).any(|it| {
                let members = shapes.members(&[it.shapes[0].1]);
                members.is_empty() && members.is_exact()
            });
            if !ignored && !unplaced && !takes_no_value {
                reporter.differ(parameter(slot), need(slot), "absent");
            }
        }
    }
    // A path may hold a variable that no parameter declares.
    for slot in routed.iter().filter(|slot| !(slot.location == Location::Path && in_path(slot))) {
        reporter.differ(parameter(slot), "absent", need(slot));
    }
}

/// Whether the SDK fills in this parameter, so that it may be left out: a credential, an idempotency key or a constant.
fn is_filled_in(slot: &Slot, api: &Api, route: &Route) -> bool {
    let mut schemes = route.auth.iter().flatten().filter_map(|name| api.schemes.get(name));
    let is_filled_by = |scheme: &Scheme| match scheme {
        Scheme::ApiKey { r#in, name } => slot.is(*r#in, name),
        _ => slot.is(Location::Header, "authorization"),
    };
    let is_constant = |(key, it): (&String, &Placement)| it.constant.is_some() && slot.is(it.r#in, it.name(key));
    route.args.iter().any(is_constant)
        || schemes.any(is_filled_by)
        || route.idempotency_header().is_some_and(|name| slot.is(Location::Header, name))
}

//! Which parts of the runtime an API and each of its operations need. `src/runtime/parts.js` says what each holds.

use crate::model::{Api, Codec, Encoding, Location, Operation, Placement, Scheme, Shape, Step};

/// The parts that the functions of `calls.js` may name. `index.js` exports each with `$` before its name.
pub const ALL: [&str; 17] = [
    "apiKeys", "basicAuth", "bodies", "counts", "cursors", "envelopes", "fills", "lists", "multipart", "oauth",
    "serverUrls", "signing", "streams", "styles", "texts", "uploads", "uuids",
];

/// What a connection needs, whichever calls go through it.
pub fn of_api(api: &Api) -> impl Iterator<Item = &'static str> {
    let has = |test: fn(&Scheme) -> bool| api.schemes.values().any(test);
    let mut servers = api.server.iter().chain(api.operations.iter().flat_map(|it| &it.route.server));
    chosen([
        ("signing", !api.schemes.is_empty()),
        ("basicAuth", has(|scheme| *scheme == Scheme::Basic)),
        ("apiKeys", has(|scheme| matches!(scheme, Scheme::ApiKey { location, .. } if *location != Location::Header))),
        ("oauth", has(|scheme| matches!(scheme, Scheme::Oauth2 { .. }))),
        ("serverUrls", servers.any(|server| server.url.contains('{'))),
    ])
}

pub fn of_operation(api: &Api, operation: &Operation) -> impl Iterator<Item = &'static str> {
    let route = &operation.route;
    let pages_by = |steps: &[Step]| operation.ways().iter().any(|way| steps.contains(&way.by));
    let has_constant = route.args.values().any(|arg| arg.constant.is_some());
    let body = route.body.as_ref().filter(|body| body.whole || body.codec != Codec::Json);
    let is_multipart = body.is_some_and(|body| body.codec == Codec::Multipart);
    chosen([
        ("lists", route.items.is_some()),
        ("envelopes", route.items.as_ref().is_some_and(|keys| !keys.is_empty())),
        ("cursors", pages_by(&[Step::Url, Step::Cursor, Step::Header, Step::Item])),
        ("counts", pages_by(&[Step::Page, Step::Offset])),
        ("streams", !route.stream.is_empty()),
        ("texts", !gives_only_json(api, operation)),
        ("fills", has_constant || !route.days.is_empty() || route.idempotency.is_some()),
        ("styles", route.args.iter().any(|(key, arg)| !is_plain(api, operation, key, arg))),
        ("bodies", body.is_some()),
        ("multipart", is_multipart),
        ("uploads", is_multipart || body.is_some_and(|body| body.whole)),
        ("uuids", is_multipart || route.idempotency.is_some()),
    ])
}

fn gives_only_json(api: &Api, operation: &Operation) -> bool {
    let route = &operation.route;
    route.accept == "application/json"
        && route.reply.is_none()
        && route.stream.is_empty()
        && !operation.may_be_text(api)
}

/// Whether an argument is a field of the body, or goes in the URL as a value or an array in the default style.
fn is_plain(api: &Api, operation: &Operation, key: &str, placement: &Placement) -> bool {
    let mut shapes = api.alternatives(operation.arg(key).map(|arg| arg.schema));
    let may_be_object = shapes.any(|shape| matches!(shape, Shape::Object(_) | Shape::Unknown));
    let is_default = placement.encoding == Encoding::default() && !may_be_object;
    match placement.location {
        Location::Body => true,
        Location::Query => is_default,
        // The path of a file may be empty.
        Location::Path => is_default && !key.to_lowercase().ends_with("path"),
        Location::Querystring | Location::Header | Location::Cookie => false,
    }
}

fn chosen<const N: usize>(parts: [(&'static str, bool); N]) -> impl Iterator<Item = &'static str> {
    parts.into_iter().filter(|(_, is_needed)| *is_needed).map(|(part, _)| part)
}

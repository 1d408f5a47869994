//! Which parts of the runtime an API can reach. `index.js` leaves out the others, whose names then stand
//! only in branches that none of its routes takes.

use crate::api::{Api, Codec, Encoding, Location, Route, Scheme, Step};

fn any_route(api: &Api, test: impl Fn(&Route) -> bool) -> bool {
    api.operations.iter().any(|operation| test(&operation.route))
}

pub fn always(_: &Api) -> bool {
    true
}

pub fn has_other_styles(api: &Api) -> bool {
    let is_other =
        |encoding: &Encoding| encoding.style.is_some() || encoding.explode == Some(true) || encoding.allow_reserved;
    any_route(api, |route| {
        let fields = route.body.iter().flat_map(|body| body.fields.values());
        route.args.values().map(|arg| &arg.encoding).chain(fields).any(is_other)
    })
}

pub fn has_multipart(api: &Api) -> bool {
    any_route(api, |route| route.body.as_ref().is_some_and(|body| body.codec == Codec::Multipart))
}

pub fn has_forms(api: &Api) -> bool {
    let has_form = |route: &Route| {
        route.body.as_ref().is_some_and(|body| body.codec == Codec::Form)
            || route.args.values().any(|arg| arg.location == Location::Querystring)
    };
    has_oauth(api) || any_route(api, has_form)
}

/// Any whole body may be given as bytes.
pub fn has_uploads(api: &Api) -> bool {
    has_multipart(api) || any_route(api, |route| route.body.as_ref().is_some_and(|body| body.whole))
}

pub fn has_oauth(api: &Api) -> bool {
    api.schemes.values().any(|scheme| matches!(scheme, Scheme::Oauth2 { token_url: Some(_) }))
}

pub fn has_basic(api: &Api) -> bool {
    has_oauth(api) || api.schemes.values().any(|scheme| *scheme == Scheme::Basic)
}

pub fn has_events(api: &Api) -> bool {
    any_route(api, |route| !route.stream.is_empty())
}

pub fn has_lists(api: &Api) -> bool {
    any_route(api, |route| route.items.is_some())
}

pub fn has_counted_pages(api: &Api) -> bool {
    let counts = |route: &Route| {
        route.paging.iter().flat_map(|paging| &paging.ways).any(|way| matches!(way.by, Step::Page | Step::Offset))
    };
    any_route(api, counts)
}

fn has_key_in(api: &Api, place: Location) -> bool {
    api.schemes.values().any(|scheme| matches!(scheme, Scheme::ApiKey { location, .. } if *location == place))
}

pub fn has_query_key(api: &Api) -> bool {
    has_key_in(api, Location::Query)
}

pub fn has_cookies(api: &Api) -> bool {
    has_key_in(api, Location::Cookie)
        || any_route(api, |route| route.args.values().any(|arg| arg.location == Location::Cookie))
}

/// For a multipart boundary, or an idempotency key.
pub fn has_unique_ids(api: &Api) -> bool {
    has_multipart(api) || any_route(api, |route| route.idempotency.is_some())
}

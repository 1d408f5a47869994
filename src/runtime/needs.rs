//! Which parts of the runtime an API can reach. `index.js` leaves out the others, whose names then stand
//! only in branches that none of its routes takes.

use crate::model::{Api, Codec, Encoding, Location, Placement, Route, Scheme, Server, Step, Style};

fn any_route(api: &Api, test: impl Fn(&Route) -> bool) -> bool {
    api.operations.iter().any(|operation| test(&operation.route))
}

pub fn always(_: &Api) -> bool {
    true
}

/// Of each parameter, and each field of a form or multipart body.
fn any_encoding(api: &Api, test: impl Fn(&Encoding) -> bool) -> bool {
    any_route(api, |route| {
        let fields = route.body.iter().flat_map(|body| body.fields.values());
        route.args.values().map(|arg| &arg.encoding).chain(fields).any(&test)
    })
}

fn has_argument_in(api: &Api, place: Location) -> bool {
    any_route(api, |route| route.args.values().any(|arg| arg.location == place))
}

pub fn has_reserved(api: &Api) -> bool {
    any_encoding(api, |encoding| encoding.allow_reserved)
}

pub fn has_deep_style(api: &Api) -> bool {
    any_encoding(api, |encoding| encoding.style == Some(Style::DeepObject))
}

/// In a path or a header, even `deepObject` is one.
pub fn has_rare_styles(api: &Api) -> bool {
    let is_styled_segment =
        |arg: &Placement| matches!(arg.location, Location::Path | Location::Header) && arg.encoding.style.is_some();
    any_encoding(api, |it| it.style.is_some_and(|style| style != Style::DeepObject) || it.explode == Some(true))
        || any_route(api, |route| route.args.values().any(is_styled_segment))
}

pub fn has_server_variables(api: &Api) -> bool {
    let has_any = |server: &Option<Server>| server.as_ref().is_some_and(|server| server.url.contains('{'));
    has_any(&api.server) || any_route(api, |route| has_any(&route.server))
}

pub fn has_multipart(api: &Api) -> bool {
    any_route(api, |route| route.body.as_ref().is_some_and(|body| body.codec == Codec::Multipart))
}

pub fn has_query_string(api: &Api) -> bool {
    has_argument_in(api, Location::Querystring)
}

pub fn has_forms(api: &Api) -> bool {
    let has_form = |route: &Route| route.body.as_ref().is_some_and(|body| body.codec == Codec::Form);
    has_oauth(api) || has_query_string(api) || any_route(api, has_form)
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

pub fn has_envelopes(api: &Api) -> bool {
    any_route(api, |route| route.events.envelope)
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
    has_key_in(api, Location::Cookie) || has_argument_in(api, Location::Cookie)
}

/// For a multipart boundary, or an idempotency key.
pub fn has_unique_ids(api: &Api) -> bool {
    has_multipart(api) || any_route(api, |route| route.idempotency.is_some())
}

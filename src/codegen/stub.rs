//! A stub: a route in brief, as `index.js` and `calls.js` hold it. `expandStub` in the runtime reads it.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::Value;

use super::literal::{literal, object};
use crate::base::escape;
use crate::model::{Api, Body, Codec, Encoding, Location, Operation, Placement, Route};

/// What most routes say, so that it is said once.
#[derive(Serialize)]
pub struct Defaults<'a> {
    accept: &'a str,
    auth: &'a [Vec<String>],
}

impl<'a> Defaults<'a> {
    pub fn of(api: &'a Api) -> Self {
        let routes = || api.operations.iter().map(|operation| &operation.route);
        Self {
            accept: commonest(routes().map(|route| route.accept.as_str())),
            auth: commonest(routes().map(|route| route.auth.as_slice())),
        }
    }
}

fn commonest<T: Copy + Default + Ord + std::hash::Hash>(values: impl Iterator<Item = T>) -> T {
    let mut counts = FxHashMap::<T, usize>::default();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(value, count)| (count, value)).map(|(value, _)| value).unwrap_or_default()
}

/// Appends a line of an object, unless the value is null.
pub fn setting(out: &mut String, name: &str, value: &impl Serialize) {
    let value = to_value(value);
    if !value.is_null() {
        out.push_str("  ");
        out.push_str(name);
        out.push_str(": ");
        literal(out, &value);
        out.push_str(",\n");
    }
}

/// Appends `["METHOD /path", details]`.
pub fn stub(out: &mut String, api: &Api, operation: &Operation, defaults: &Defaults) {
    let route = &operation.route;
    out.push('[');
    escape::string(out, &format!("{} {}", route.method, route.template()));
    let mut details = details(api, operation, defaults).peekable();
    if details.peek().is_some() {
        out.push_str(", ");
        object(out, details);
    }
    out.push(']');
}

/// Whatever of a route its method, its path and the defaults do not already say.
fn details(api: &Api, operation: &Operation, defaults: &Defaults) -> impl Iterator<Item = (&'static str, Value)> {
    // Spelt out, so that a new field cannot be forgotten here.
    let Route {
        call: _,
        method,
        path: _,
        args,
        body,
        days,
        accept,
        reply,
        stream,
        events,
        stream_flag,
        server,
        auth,
        scopes,
        read,
        idempotency,
        items,
        paging,
    } = &operation.route;
    let plain = |location| -> Vec<_> {
        args.iter().filter(|(_, arg)| arg.location == location && is_plain(arg)).map(|(key, _)| key).collect()
    };
    let (query, header) = (plain(Location::Query), plain(Location::Header));
    let others: IndexMap<_, _> = args.iter().filter(|(_, arg)| !is_plain(arg)).collect();
    let fields = [
        ("query", (!query.is_empty()).then(|| to_value(&query))),
        ("header", (!header.is_empty()).then(|| to_value(&header))),
        ("args", (!others.is_empty()).then(|| to_value(&others))),
        ("body", body.as_ref().map(|body| brief_body(operation, body))),
        ("days", (!days.is_empty()).then(|| to_value(days))),
        ("accept", (accept != defaults.accept).then(|| to_value(accept))),
        ("reply", reply.as_ref().map(to_value)),
        ("stream", (!stream.is_empty()).then(|| to_value(stream))),
        ("events", (events.envelope || events.text).then(|| to_value(events))),
        ("streamFlag", stream_flag.as_ref().map(to_value)),
        ("mayBeText", (reply.is_none_or(|it| it == Codec::Json) && operation.may_be_text(api)).then_some(true.into())),
        ("server", server.as_ref().map(to_value)),
        ("auth", (auth != defaults.auth).then(|| to_value(auth))),
        ("scopes", (!scopes.is_empty()).then(|| to_value(scopes))),
        ("read", (*read != (method == "GET")).then(|| to_value(read))),
        ("idempotency", idempotency.as_ref().map(to_value)),
        ("items", items.as_ref().map(to_value)),
        ("paging", paging.as_ref().map(to_value)),
    ];
    fields.into_iter().filter_map(|(name, value)| Some((name, value?)))
}

/// Whether its key says all: in a list of keys, or by standing in the path.
fn is_plain(arg: &Placement) -> bool {
    matches!(arg.location, Location::Path | Location::Query | Location::Header)
        && arg.name.is_none()
        && arg.constant.is_none()
        && arg.encoding == Encoding::default()
}

/// A merged body lists its keys, so that a misspelt argument is refused and not sent as a field.
fn brief_body(operation: &Operation, body: &Body) -> Value {
    let mut value = to_value(body);
    if let Value::Object(fields) = &mut value {
        fields.retain(|name, _| match name.as_str() {
            "type" => body.media_type != "application/json",
            "as" => body.codec != Codec::Json,
            name => name != "readOnly",
        });
        if !body.whole {
            let keys = operation.args.iter().map(|arg| &arg.key).filter(|&key| !operation.route.args.contains_key(key));
            fields.insert("keys".to_owned(), to_value(&keys.chain(&body.read_only).collect::<Vec<_>>()));
        }
    }
    value
}

fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("plain data is always JSON")
}

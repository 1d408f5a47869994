//! The request that a tool's route describes, worked out without the SDK.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use super::fact::{self, Fact};
use super::sample::{self, Args};
use super::style;
use crate::verify::manifest::{Api, Body, Codec, Encoding, Location, Route, Scheme};

pub const BASE_URL: &str = "https://api.example/base";

/// The two configurations of a client that each call is tried with.
#[derive(Debug, Clone, Copy)]
pub enum Setting {
    /// Every credential is set, and requests go to the API's own servers.
    Signed,
    /// No credential is set, and the base URL is overridden.
    Redirected,
}

impl Setting {
    /// The options to pass to `createClient`.
    pub fn options(self, api: &Api) -> Value {
        let credentials = api.schemes.keys().enumerate().map(|(at, name)| (name.clone(), secret(at).into()));
        match self {
            Self::Signed => json!({ "auth": credentials.collect::<Map<_, _>>(), "isMcp": api.mcp }),
            Self::Redirected => json!({ "baseUrl": BASE_URL, "isMcp": api.mcp }),
        }
    }
}

fn secret(scheme: usize) -> String {
    format!("secret{scheme}")
}

/// Whether this fact is an idempotency key that the SDK made up, and so cannot be predicted.
pub fn is_free(fact: &Fact, route: &Route, args: &Args) -> bool {
    let Fact::Header(name, _) = fact else { return false };
    route.idempotency.as_ref().is_some_and(|key| !args.contains_key(key))
        && route.idempotency_header().is_some_and(|header| header.eq_ignore_ascii_case(name))
}

pub fn facts(api: &Api, route: &Route, args: &Args, setting: Setting) -> Vec<Fact> {
    let path = route.path.split('#').next().unwrap_or_default().to_owned();
    let mut request = Expected { path, headers: BTreeMap::new(), facts: vec![Fact::Method(route.method.clone())] };
    if let Some(accept) = &route.accept {
        request.header("accept", accept.clone());
    }
    let args = &completed(route, args);
    let mut fields = Map::new();
    for (key, value) in args {
        let placement = route.args.get(key);
        let name = placement.map_or(key.as_str(), |placement| placement.name(key));
        if let Some(parameter) = placement.filter(|placement| placement.r#in != Location::Body) {
            request.parameter(parameter.r#in, name, value, &parameter.encoding);
        } else {
            fields.insert(name.to_owned(), value.clone());
        }
    }
    match (&route.body, route.whole_body()) {
        (Some(body), None) if body.required || !fields.is_empty() => request.body(body, &fields.into()),
        (Some(body), Some(key)) if fields.len() == 1 && args.contains_key(key) => request.body(body, &args[key]),
        // An MCP tool always gets its arguments, even if there are none.
        (Some(body), Some(_)) if api.mcp && fields.is_empty() => request.body(body, &json!({})),
        // If the route has no body, its body fields cannot be sent, so they are reported as missing.
        _ => request.facts.extend(fields.iter().map(|(name, value)| Fact::Field(name.clone(), value.to_string()))),
    }
    match setting {
        Setting::Signed => {
            request.credentials(api, route);
            request.finish(&route.server_url(api))
        }
        Setting::Redirected => request.finish(BASE_URL),
    }
}

/// The arguments of a call that is awaited, with what the SDK fills in and with each `Date` as its day.
fn completed(route: &Route, given: &Args) -> Args {
    let mut args: Args =
        given.iter().map(|(key, it)| (key.clone(), sample::day(it).unwrap_or_else(|| it.clone()))).collect();
    for (key, constant) in route.args.iter().filter_map(|(key, placement)| Some((key, placement.constant.as_ref()?))) {
        args.entry(key).or_insert_with(|| constant.clone());
    }
    let flag = match route.stream_flag.as_ref().filter(|flag| flag.default).map(|flag| &flag.arg[..]) {
        Some([key]) => Some(args.entry(key)),
        Some([key, field]) => {
            args.entry(key).or_insert_with(|| json!({})).as_object_mut().map(|body| body.entry(field))
        }
        _ => None,
    };
    if let Some(flag) = flag {
        flag.or_insert(false.into());
    }
    args
}

/// The part that an item of a multipart array becomes.
fn placed_part(body: &Body, at: usize, item: &Value) -> Fact {
    let encoding = body.fields.get(&at.to_string()).or(body.fields.get("*"));
    let stated = encoding.and_then(|it| it.media_type.as_deref()).filter(|name| !name.contains('*'));
    let implied = match item {
        _ if sample::is_bytes(item) || encoding.is_some_and(|it| it.file) => "application/octet-stream",
        Value::Array(_) | Value::Object(_) => "application/json",
        _ => "",
    };
    Fact::Part(at, stated.unwrap_or(implied).to_owned(), sample::text(item))
}

struct Expected {
    path: String,
    /// The expected headers, by lower-case name. A later header replaces an earlier one of the same name.
    headers: BTreeMap<String, String>,
    facts: Vec<Fact>,
}

impl Expected {
    fn header(&mut self, name: &str, value: String) {
        self.headers.insert(name.to_ascii_lowercase(), value);
    }

    fn pairs(&mut self, fact: fn(String, String) -> Fact, name: &str, value: &Value, encoding: &Encoding) {
        self.facts.extend(style::pairs(name, value, encoding).into_iter().map(|(name, value)| fact(name, value)));
    }

    fn form(&mut self, fact: fn(String, String) -> Fact, fields: &Args, encodings: &IndexMap<String, Encoding>) {
        for (name, value) in fields {
            let pairs = style::form_pairs(name, value, encodings.get(name).unwrap_or(&Encoding::default()));
            self.facts.extend(pairs.into_iter().map(|(name, value)| fact(name, value)));
        }
    }

    fn parameter(&mut self, location: Location, name: &str, value: &Value, encoding: &Encoding) {
        match location {
            Location::Path if self.path.contains(&format!("{{{name}}}")) => {
                self.path = self.path.replace(&format!("{{{name}}}"), &style::segment(name, value, encoding));
            }
            Location::Path | Location::Body => self.facts.push(Fact::Unplaced(name.to_owned())),
            Location::Query => self.pairs(Fact::Query, name, value, encoding),
            Location::Header => self.header(name, style::segment(name, value, encoding)),
            Location::Cookie => self.pairs(Fact::Cookie, name, value, encoding),
            Location::Querystring => {
                let is_form = encoding.media_type.as_ref().is_none_or(|name| name.contains("urlencoded"));
                match value.as_object().filter(|_| is_form) {
                    Some(fields) => self.form(Fact::Query, fields, &encoding.fields),
                    None => self.facts.push(Fact::Query(style::single(value, encoding), String::new())),
                }
            }
        }
    }

    fn body(&mut self, body: &Body, value: &Value) {
        self.header(
            "content-type",
            body.array_type.as_ref().filter(|_| value.is_array()).unwrap_or(&body.media_type).clone(),
        );
        match (body.codec, value) {
            (Codec::Json, _) if !sample::is_bytes(value) => self.facts.extend(fact::json(value)),
            (Codec::Form, Value::Object(fields)) => self.form(Fact::Field, fields, &body.fields),
            (Codec::Multipart, Value::Object(fields)) => {
                for (name, value) in fields {
                    self.parts(name, value, body.fields.get(name).unwrap_or(&Encoding::default()));
                }
            }
            (Codec::Multipart, Value::Array(items)) => {
                self.facts.extend(items.iter().enumerate().map(|(at, item)| placed_part(body, at, item)));
            }
            (Codec::Text, Value::Array(items)) if body.lines => {
                let lead = if body.media_type.contains("json-seq") { "\u{1e}" } else { "" };
                self.facts.push(Fact::Body(
                    items.iter().flat_map(|item| [lead.into(), item.to_string(), "\n".into()]).collect(),
                ));
            }
            _ => self.facts.extend(fact::raw(&sample::text(value), Some(body.codec))),
        }
    }

    fn parts(&mut self, name: &str, value: &Value, encoding: &Encoding) {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        if (encoding.style.is_some() || encoding.explode == Some(false)) && !items.iter().any(sample::is_bytes) {
            return self.pairs(Fact::Field, name, value, encoding);
        }
        for item in items {
            let fact = if encoding.file || sample::is_bytes(item) { Fact::File } else { Fact::Field };
            self.facts.push(fact(name.to_owned(), sample::text(item)));
        }
    }

    /// The credentials that the SDK should send. All are set, so it takes the first security alternative that needs
    /// any.
    fn credentials(&mut self, api: &Api, route: &Route) {
        let known = |names: &&Vec<String>| !names.is_empty() && names.iter().all(|name| api.schemes.contains_key(name));
        for (at, _, scheme) in
            route.auth.iter().find(known).into_iter().flatten().filter_map(|name| api.schemes.get_full(name))
        {
            let secret = secret(at);
            match scheme {
                Scheme::ApiKey { r#in, name } => self.parameter(*r#in, name, &secret.into(), &Encoding::default()),
                Scheme::Basic => self.header("authorization", format!("Basic {}", BASE64_STANDARD.encode(secret))),
                Scheme::Token { prefix } => self.header("authorization", format!("{prefix} {secret}")),
                Scheme::Oauth2 { .. } => self.header("authorization", format!("Bearer {secret}")),
            }
        }
    }

    fn finish(mut self, server: &str) -> Vec<Fact> {
        let slash = if self.path.is_empty() || self.path.starts_with(['/', '?']) { "" } else { "/" };
        self.facts.extend(fact::url(&format!("{}{slash}{}", server.trim_end_matches('/'), self.path)));
        self.facts.extend(self.headers.iter().flat_map(|(name, value)| fact::header(name, value)));
        self.facts
    }
}

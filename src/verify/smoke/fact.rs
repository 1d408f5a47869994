//! A request as a list of small facts, so that two can be compared whatever their order and escaping.

use std::collections::BTreeMap;
use std::fmt;

use percent_encoding::percent_decode_str;
use serde::Deserialize;
use serde_json::Value;

use crate::verify::manifest::Codec;

const BOUNDARY: &str = "boundary=";

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Method(String),
    /// The request's URL, without the query.
    Url(String),
    Query(String, String),
    Header(String, String),
    Cookie(String, String),
    /// A property of a JSON body, a form field, or a multipart part.
    Field(String, String),
    /// A multipart part that has a file name.
    File(String, String),
    /// A multipart part that has no name: its position, its media type and its content.
    Part(usize, String, String),
    /// A body that is not made of fields, such as text or bytes.
    Body(String),
    /// An argument that the route does not say where to send. No real request has this fact, so it shows as a
    /// difference.
    Unplaced(String),
}

/// What the SDK handed to `fetch`, or the server to its transport.
#[derive(Debug, Deserialize)]
pub struct Request {
    pub method: String,
    pub url: String,
    pub headers: BTreeMap<String, String>,
    pub body: Option<String>,
}

impl Request {
    /// Splits the request into facts. `codec` is the body's encoding according to the route.
    pub fn facts(&self, codec: Option<Codec>) -> Vec<Fact> {
        let mut facts = url(&self.url);
        facts.push(Fact::Method(self.method.clone()));
        facts.extend(self.headers.iter().flat_map(|(name, value)| header(name, value)));
        let content_type = self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("content-type"));
        let boundary = content_type.and_then(|(_, value)| value.rsplit_once(BOUNDARY)).map(|(_, boundary)| boundary);
        facts.extend(self.body.iter().flat_map(|body| {
            match boundary.filter(|each| body.starts_with(&format!("--{each}"))) {
                Some(boundary) => parts(body, boundary),
                None => raw(body, codec),
            }
        }));
        facts
    }
}

pub fn url(url: &str) -> Vec<Fact> {
    let (url, query) = url.split_once('?').unwrap_or((url, ""));
    pairs(query, Fact::Query).chain([Fact::Url(decode(url))]).collect()
}

pub fn header(name: &str, value: &str) -> Vec<Fact> {
    let name = name.to_ascii_lowercase();
    let cookie = |cookie: &str| {
        let (name, value) = cookie.split_once('=').unwrap_or((cookie, ""));
        Fact::Cookie(decode(name), decode(value))
    };
    match name.as_str() {
        "cookie" => value.split("; ").map(cookie).collect(),
        // The SDK adds this fallback to any type but JSON, and a route has only the types that it prefers.
        "accept" => vec![Fact::Header(name, value.trim_end_matches(", */*;q=0.1").to_owned())],
        "content-type" => vec![Fact::Header(
            name,
            value.split(BOUNDARY).next().unwrap_or(value).trim_end_matches([';', ' ']).to_owned(),
        )],
        _ => vec![Fact::Header(name, value.to_owned())],
    }
}

pub fn raw(body: &str, codec: Option<Codec>) -> Vec<Fact> {
    match codec {
        Some(Codec::Json) if let Ok(value) = serde_json::from_str(body) => json(&value),
        Some(Codec::Form) => pairs(body, Fact::Field).collect(),
        _ => vec![Fact::Body(body.to_owned())],
    }
}

pub fn json(body: &Value) -> Vec<Fact> {
    match body.as_object().filter(|fields| !fields.is_empty()) {
        Some(fields) => fields.iter().map(|(name, value)| Fact::Field(name.clone(), value.to_string())).collect(),
        None => vec![Fact::Body(body.to_string())],
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn pairs(text: &str, fact: fn(String, String) -> Fact) -> impl Iterator<Item = Fact> {
    url::form_urlencoded::parse(text.as_bytes()).into_owned().map(move |(name, value)| fact(name, value))
}

fn parts(body: &str, boundary: &str) -> Vec<Fact> {
    let part = |at, text: &str| {
        let (head, content) = text.strip_suffix("\r\n")?.split_once("\r\n\r\n")?;
        let Some((_, named)) = head.split_once("; name=\"") else {
            let media_type = head.lines().find_map(|line| line.strip_prefix("Content-Type: ")).unwrap_or_default();
            return Some(Fact::Part(at, media_type.to_owned(), content.to_owned()));
        };
        let (name, rest) = named.split_once('"')?;
        let fact = if rest.starts_with("; filename=") { Fact::File } else { Fact::Field };
        // Browsers escape these three characters in a part's name, and no others.
        Some(fact(name.replace("%22", "\"").replace("%0D", "\r").replace("%0A", "\n"), content.to_owned()))
    };
    let delimiter = format!("--{boundary}");
    let texts = body.split(&delimiter).filter(|text| !matches!(text.trim_end(), "" | "--"));
    texts.enumerate().map(|(at, text)| part(at, text).unwrap_or_else(|| Fact::Body(text.to_owned()))).collect()
}

impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Method(method) => write!(formatter, "method {method}"),
            Self::Url(url) => write!(formatter, "URL {url}"),
            Self::Query(name, value) => write!(formatter, "query `{name}` = {value}"),
            Self::Header(name, value) => write!(formatter, "header `{name}` = {value}"),
            Self::Cookie(name, value) => write!(formatter, "cookie `{name}` = {value}"),
            Self::Field(name, value) => write!(formatter, "body field `{name}` = {value}"),
            Self::File(name, value) => write!(formatter, "file `{name}` = {value}"),
            Self::Part(at, media_type, value) => write!(formatter, "part {at} of type `{media_type}` = {value}"),
            Self::Body(body) => write!(formatter, "body {body}"),
            Self::Unplaced(name) => write!(formatter, "`{name}` in a path that has no place for it"),
        }
    }
}

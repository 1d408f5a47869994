//! Writes a reply's value in its media type.

use std::fmt::Write;

use base64::Engine;
use serde_json::Value;

use super::draft::text_of;
use crate::import::openapi::media::{BYTES, JSON};
use crate::model::example::{Example, FILE_TEXT};
use crate::model::{Api, Codec, Content, Route, Shape};

/// How many events a stream has, unless its schema has more alternatives than that.
const USUAL_EVENTS: usize = 3;
const MOST_EVENTS: usize = 12;
/// A PNG of one pixel, so that a page has an image to show.
const PIXEL: &str = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

pub fn content_type(content: &Content) -> &str {
    match content.codec {
        _ if !content.media_type.contains(['*', ',']) => &content.media_type,
        Codec::Json => JSON,
        Codec::Text => "text/plain",
        _ if content.media_type.starts_with("image/") => "image/png",
        _ => BYTES,
    }
}

pub fn whole(api: &Api, content: &Content, value: &Value) -> Vec<u8> {
    let is_xml = content.media_type.contains("xml");
    match content.codec {
        Codec::Json => serde_json::to_vec(value).expect("a value is always JSON"),
        Codec::Bytes if content_type(content) == "image/png" => {
            base64::engine::general_purpose::STANDARD.decode(PIXEL).expect("this is base64")
        }
        Codec::Bytes | Codec::Multipart => FILE_TEXT.into(),
        Codec::Text if is_xml && !value.as_str().is_some_and(|text| text.trim_start().starts_with('<')) => {
            let root = if let Shape::Named(named) = api[content.schema].shape { &api[named].name } else { "result" };
            let mut xml = String::from(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
            let value = if value.is_array() { &Value::from_iter([("item", value.clone())]) } else { value };
            write_xml(&mut xml, root, value);
            xml.into()
        }
        Codec::Form if let Value::Object(fields) = value => {
            let pairs = fields.iter().map(|(name, value)| (name, text_of(value)));
            url::form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish().into()
        }
        Codec::Text | Codec::Form => text_of(value).into(),
    }
}

/// An element for each property, repeated for a list.
fn write_xml(out: &mut String, name: &str, value: &Value) {
    let name = name.replace(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '-' | '.'), "_");
    let name = if name.starts_with(char::is_alphabetic) { name } else { format!("_{name}") };
    match value {
        Value::Array(items) => items.iter().for_each(|item| write_xml(out, &name, item)),
        Value::Object(fields) => {
            let _ = write!(out, "<{name}>");
            fields.iter().for_each(|(key, field)| write_xml(out, key, field));
            let _ = write!(out, "</{name}>");
        }
        Value::Null => {}
        scalar => {
            let Ok(text) = askama::filters::escape(text_of(scalar), askama::filters::Html);
            let _ = write!(out, "<{name}>{text}</{name}>");
        }
    }
}

/// The text of each event. An `example` is the whole stream as text, or its first event.
pub fn events(api: &Api, content: &Content, route: &Route, example: Option<Value>) -> Vec<String> {
    let is_sse = content.media_type.contains("event-stream");
    if let Some(Value::String(whole)) = &example
        && (whole.contains("data:") == is_sse && whole.contains('\n'))
    {
        let end = if is_sse { "\n\n" } else { "\n" };
        let whole = whole.replace("\r\n", "\n");
        return whole
            .split(end)
            .filter(|it| !it.trim().is_empty())
            .map(|it| format!("{}{end}", it.trim_end()))
            .collect();
    }
    let kinds = match &api.resolve(content.schema).shape {
        Shape::Union(members) => &members[..],
        _ => std::slice::from_ref(&content.schema),
    };
    let schemas = kinds.iter().cycle().take(kinds.len().clamp(USUAL_EVENTS, MOST_EVENTS)).enumerate();
    let made = schemas.filter_map(|(at, &schema)| Example::full(api, schema, "event", at)).map(Example::into_json);
    let skipped = usize::from(example.is_some() && kinds.len() == 1);
    let write = |event: Value| match &content.media_type {
        _ if is_sse => server_sent(route, &event),
        name if name.contains("json-seq") => format!("\x1e{event}\n"),
        _ => format!("{event}\n"),
    };
    example.into_iter().chain(made.skip(skipped)).map(write).collect()
}

fn server_sent(route: &Route, event: &Value) -> String {
    let mut out = String::new();
    let data = if route.events.envelope { &event["data"] } else { event };
    for name in ["event", "id", "retry"].into_iter().filter(|_| route.events.envelope) {
        if let Some(value) = event.get(name).filter(|value| !value.is_null()) {
            let _ = writeln!(out, "{name}: {}", text_of(value).replace(['\r', '\n'], " "));
        }
    }
    let data = if route.events.text { text_of(data) } else { data.to_string() };
    for line in data.split(['\r', '\n']) {
        let _ = writeln!(out, "data: {line}");
    }
    out + "\n"
}

//! OpenAPI's table of parameter styles, for flat values and before any escaping.

use serde_json::Value;

use super::sample::text;
use crate::verify::manifest::Encoding;

/// The name and value pairs that an argument becomes in a query, a cookie or a form.
pub fn pairs(name: &str, value: &Value, encoding: &Encoding) -> Vec<(String, String)> {
    let style = encoding.style.as_deref().unwrap_or("form");
    let Some(entries) = entries(value, encoding) else { return vec![(name.to_owned(), single(value, encoding))] };
    if style == "deepObject" {
        let key =
            |(at, (key, value)): (usize, Entry<'_>)| (format!("{name}[{}]", key.unwrap_or(&at.to_string())), value);
        entries.into_iter().enumerate().map(key).collect()
    } else if encoding.explode.unwrap_or(matches!(style, "form" | "cookie")) {
        entries.into_iter().map(|(key, value)| (key.unwrap_or(name).to_owned(), value)).collect()
    } else {
        vec![(name.to_owned(), joined(entries, style))]
    }
}

/// The pairs that a field of a form becomes. Its media type is that of each item, unless it is JSON and not exploded.
pub fn form_pairs(name: &str, value: &Value, encoding: &Encoding) -> Vec<(String, String)> {
    let is_itemized = encoding.media_type.as_ref().is_some_and(|name| !is_json(name) || encoding.explode == Some(true));
    match value.as_array().filter(|_| is_itemized) {
        Some(items) => items.iter().map(|item| (name.to_owned(), single(item, encoding))).collect(),
        None => pairs(name, value, encoding),
    }
}

/// The text that an argument becomes in a path or a header.
pub fn segment(name: &str, value: &Value, encoding: &Encoding) -> String {
    let style = encoding.style.as_deref().unwrap_or("simple");
    let pieces = match entries(value, encoding) {
        None => vec![(None, single(value, encoding))],
        Some(entries) if encoding.explode == Some(true) => entries,
        Some(entries) => vec![(None, joined(entries, style))],
    };
    let piece = |(key, value): Entry<'_>| match key.or((style == "matrix").then_some(name)) {
        Some(key) => format!("{key}={value}"),
        None => value,
    };
    let pieces: Vec<_> = pieces.into_iter().map(piece).collect();
    match style {
        "matrix" => format!(";{}", pieces.join(";")),
        "label" => format!(".{}", pieces.join(".")),
        _ => pieces.join(","),
    }
}

/// A value as a single string, without a style.
pub fn single(value: &Value, encoding: &Encoding) -> String {
    if encoding.media_type.as_ref().is_some_and(|name| is_json(name)) { value.to_string() } else { text(value) }
}

fn is_json(media_type: &str) -> bool {
    let essence = media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    essence.ends_with("json") || essence.contains("x-amz-json")
}

/// An item of a list, or an object's key and its value.
type Entry<'a> = (Option<&'a str>, String);

/// The items that a style joins together. A value with a media type is not styled.
fn entries<'a>(value: &'a Value, encoding: &Encoding) -> Option<Vec<Entry<'a>>> {
    match value {
        _ if encoding.media_type.is_some() => None,
        Value::Array(items) => Some(items.iter().map(|item| (None, text(item))).collect()),
        Value::Object(fields) => Some(fields.iter().map(|(key, value)| (Some(key.as_str()), text(value))).collect()),
        _ => None,
    }
}

fn joined(entries: Vec<Entry<'_>>, style: &str) -> String {
    let words = entries.into_iter().flat_map(|(key, value)| key.map(str::to_owned).into_iter().chain([value]));
    words.collect::<Vec<_>>().join(match style {
        "spaceDelimited" => " ",
        "pipeDelimited" => "|",
        "tabDelimited" => "\t",
        _ => ",",
    })
}

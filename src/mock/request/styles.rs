//! Reads parameters and form fields in each of OpenAPI's styles.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde_json::{Map, Value};

use super::typed::{is_list, typed};
use crate::import::openapi::media::codec_of;
use crate::model::{Api, Codec, Encoding, Object, Rest, SchemaId, Shape, Style, validate};

/// Brackets nested deeper than this are ignored.
const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy)]
pub enum Escaping {
    None,
    Percent,
    /// Percent-encoding, and `+` for a space.
    Form,
}

impl Escaping {
    fn decode(self, text: &str) -> String {
        match self {
            Self::None => text.to_owned(),
            Self::Percent => percent_decode_str(text).decode_utf8_lossy().into_owned(),
            Self::Form => Self::Percent.decode(&text.replace('+', " ")),
        }
    }
}

/// The names and values of a query, a form or cookies. Each is removed as a parameter takes it.
pub struct Pairs<'a> {
    /// Values are still escaped, since an escaped comma is no delimiter.
    pairs: Vec<(String, Cow<'a, str>)>,
    escaping: Escaping,
}

impl<'a> Pairs<'a> {
    pub fn parse(text: &'a str, separator: char, escaping: Escaping) -> Self {
        let pair = |pair: &'a str| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (escaping.decode(name), value.into())
        };
        Self { pairs: text.split(separator).map(str::trim).filter(|it| !it.is_empty()).map(pair).collect(), escaping }
    }

    pub fn unescaped(pairs: Vec<(String, Cow<'a, str>)>) -> Self {
        Self { pairs, escaping: Escaping::None }
    }

    /// The value of the parameter `name`, if it was sent.
    pub fn take(&mut self, api: &Api, schema: SchemaId, name: &str, encoding: &Encoding) -> Option<Value> {
        let texts: Vec<_> = self.pairs.extract_if(.., |(key, _)| key == name).map(|(_, text)| text).collect();
        let explodes =
            encoding.explode.unwrap_or(matches!(encoding.style, None | Some(Style::Cookie | Style::DeepObject)));
        let decoded = |text: &Cow<'_, str>| Value::from(self.escaping.decode(text));
        match &texts[..] {
            [] => self.take_spread(api, schema, name, explodes && encoding.style != Some(Style::DeepObject)),
            [text] if encoding.media_type.is_some() => Some(content(api, schema, encoding, self.escaping.decode(text))),
            [text] if !explodes => Some(delimited(api, schema, text, delimiter(encoding), self.escaping)),
            [text] => Some(typed(api, &[schema], decoded(text))),
            _ if explodes => Some(typed(api, &[schema], texts.iter().map(decoded).collect())),
            _ => Some(delimited(api, schema, &texts.join(delimiter(encoding)), delimiter(encoding), self.escaping)),
        }
    }

    /// A value that is spread over other names: `name[key]` or, if it `explodes`, its own keys.
    fn take_spread(&mut self, api: &Api, schema: SchemaId, name: &str, explodes: bool) -> Option<Value> {
        let is_inside = |key: &str| key.strip_prefix(name).is_some_and(|rest| rest.starts_with('['));
        let mut raw = self.take_raw(is_inside, name.len());
        if raw.is_none() && explodes {
            let is_map = is_map(api, schema);
            raw = self.take_raw(|key| is_map || objects(api, schema).any(|it| it.property(key).is_some()), 0);
        }
        raw.map(|raw| typed(api, &[schema], raw))
    }

    /// Builds a value of strings from the wanted pairs, by the brackets in their names after `skipped` bytes.
    fn take_raw(&mut self, is_wanted: impl Fn(&str) -> bool, skipped: usize) -> Option<Value> {
        let mut raw = Value::Null;
        for (name, text) in self.pairs.extract_if(.., |(name, _)| is_wanted(name)) {
            let steps = name[skipped..].trim_start_matches('[').split('[').map(|step| step.trim_end_matches(']'));
            insert(&mut raw, &steps.take(MAX_DEPTH).collect::<Vec<_>>(), self.escaping.decode(&text));
        }
        Some(raw).filter(|raw| !raw.is_null())
    }

    /// Reads all that is left as an object with these fields. The other pairs are kept, for validation to judge.
    pub fn into_form<'f>(
        mut self,
        api: &Api,
        whole: &[SchemaId],
        fields: impl Iterator<Item = (&'f str, SchemaId, Option<&'f Encoding>)>,
    ) -> Value {
        let (mut form, usual) = (Map::new(), Encoding::default());
        let mut fields: Vec<_> = fields.collect();
        fields.sort_by_key(|&(_, schema, _)| objects(api, schema).next().map(|_| is_map(api, schema)));
        for (name, schema, encoding) in fields {
            // The members of a union may declare a field in different ways. Its first reading stands.
            if !form.contains_key(name) {
                form.extend(self.take(api, schema, name, encoding.unwrap_or(&usual)).map(|it| (name.to_owned(), it)));
            }
        }
        if let Some(Value::Object(others)) = self.take_raw(|_| true, 0).map(|raw| typed(api, whole, raw)) {
            form.extend(others);
        }
        form.into()
    }
}

/// Puts `text` where `steps` lead. An empty step, as in `ids[]`, or a repeated name, makes a list.
fn insert(raw: &mut Value, steps: &[&str], text: String) {
    match (steps, &mut *raw) {
        ([], Value::Null) => *raw = text.into(),
        ([] | [""], Value::Array(items)) => items.push(text.into()),
        ([], other) => *raw = vec![other.take(), text.into()].into(),
        ([""], _) => *raw = vec![text].into(),
        ([step, deeper @ ..], other) => {
            if !other.is_object() {
                *other = Map::new().into();
            }
            insert(&mut other[if step.is_empty() { "0" } else { step }], deeper, text);
        }
    }
}

/// A parameter of a path or a header.
pub fn segment(api: &Api, schema: SchemaId, name: &str, encoding: &Encoding, text: &str, escaping: Escaping) -> Value {
    let explodes = encoding.explode == Some(true);
    let pairs = |text, separator| {
        let encoding = Encoding { explode: Some(explodes), ..Encoding::default() };
        Pairs::parse(text, separator, escaping).take(api, schema, name, &encoding)
    };
    let (text, separator) = match encoding.style {
        _ if encoding.media_type.is_some() => return content(api, schema, encoding, escaping.decode(text)),
        Some(Style::Matrix) => return pairs(text, ';').unwrap_or_else(|| text.into()),
        Some(Style::Label) => (text.strip_prefix('.').unwrap_or(text), if explodes { "." } else { "," }),
        _ => (text, delimiter(encoding)),
    };
    let is_keyed = explodes && text.contains('=') && objects(api, schema).next().is_some();
    let keyed = separator.chars().next().filter(|_| is_keyed).and_then(|separator| pairs(text, separator));
    keyed.unwrap_or_else(|| delimited(api, schema, text, separator, escaping))
}

/// A parameter that is the whole query string.
pub fn query_string(api: &Api, schema: SchemaId, encoding: &Encoding, text: &str) -> Option<Value> {
    let is_form = encoding.media_type.as_deref().is_none_or(|name| codec_of(name) == Some(Codec::Form));
    if is_form && objects(api, schema).next().is_some() {
        let fields = objects(api, schema)
            .flat_map(|it| &it.properties)
            .map(|it| (it.name.as_str(), it.schema, encoding.fields.get(it.name.as_str())));
        return Some(Pairs::parse(text, '&', Escaping::Form).into_form(api, &[schema], fields));
    }
    (!text.is_empty()).then(|| content(api, schema, encoding, Escaping::Percent.decode(text)))
}

/// A value that is written as a media type.
fn content(api: &Api, schema: SchemaId, encoding: &Encoding, text: String) -> Value {
    let is_json = encoding.media_type.as_deref().and_then(codec_of) == Some(Codec::Json);
    let parsed = serde_json::from_str(&text).ok().filter(|value| is_json && validate::accepts(api, schema, value));
    parsed.unwrap_or_else(|| typed(api, &[schema], text.into()))
}

fn delimiter(encoding: &Encoding) -> &'static str {
    match encoding.style {
        Some(Style::SpaceDelimited) => " ",
        Some(Style::PipeDelimited) => "|",
        Some(Style::TabDelimited) => "\t",
        _ => ",",
    }
}

/// A list, or an object's keys and values by turns, in one text.
fn delimited(api: &Api, schema: SchemaId, text: &str, separator: &str, escaping: Escaping) -> Value {
    let decoded = escaping.decode(text);
    let takes_list = api.alternatives([schema]).any(is_list);
    let takes_object = objects(api, schema).next().is_some();
    let read = |parts: Vec<String>| match &parts[..] {
        [only] => typed(api, &[schema], only.as_str().into()),
        _ if takes_list || parts.len() % 2 == 1 => typed(api, &[schema], parts.into()),
        _ => typed(api, &[schema], parts.chunks(2).map(|pair| (&pair[0], pair[1].as_str())).collect()),
    };
    if !takes_list && !takes_object {
        return read(vec![decoded]);
    }
    let strict = read(text.split(separator).map(|part| escaping.decode(part.trim())).collect());
    // Only a comma can be told from an escaped one, and many clients escape even that delimiter.
    if separator == "," && validate::accepts(api, schema, &strict) {
        return strict;
    }
    read(decoded.split(separator).map(|part| part.trim().to_owned()).collect())
}

pub fn objects(api: &Api, schema: SchemaId) -> impl Iterator<Item = &Object> {
    api.alternatives([schema]).filter_map(Shape::as_object)
}

/// Whether a value may be an object with keys of any name.
pub fn is_map(api: &Api, schema: SchemaId) -> bool {
    objects(api, schema).any(|object| matches!(object.rest, Rest::Values(_)))
}

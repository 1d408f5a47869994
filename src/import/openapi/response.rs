//! Imports an operation's responses: its result, its event stream and its errors.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use super::media::{self, Media};
use super::reader::Reader;
use super::schema::Schemas;
use crate::import::document::Node;
use crate::model::{Codec, Route, SchemaId, Shape};

#[derive(Default)]
pub struct Replies<'d> {
    /// The bodies of successful replies.
    pub results: Vec<SchemaId>,
    pub accept: IndexSet<&'d str, FxBuildHasher>,
    pub codecs: Vec<Codec>,
    /// The media type of a stream, and the type of its events.
    pub stream: Option<(&'d str, SchemaId)>,
    pub errors: IndexMap<String, SchemaId, FxBuildHasher>,
    /// The names of the headers of successful replies, in lower case.
    pub headers: Vec<String>,
}

/// Imports the responses of `operation`. `kept` is its route in the previous release, whose media types are
/// preferred while the document still offers them.
pub fn import<'d>(schemas: &mut Schemas<'_, 'd>, method: &str, operation: Node<'d>, kept: &Route) -> Replies<'d> {
    let responses = all(&mut schemas.reader, operation);
    let has_success = responses.iter().any(|(status, _)| status.starts_with('2'));
    let mut replies = Replies::default();
    let mut undescribed = false;
    for (status, node) in responses {
        let is_success = status.starts_with('2') || (status == "default" && !has_success);
        let Some(response) = schemas.reader.follow(node) else {
            replies.results.extend(is_success.then(|| schemas.table.add(Shape::Unknown)));
            continue;
        };
        let offers = media::of(&mut schemas.reader, operation, "produces", response);
        if !is_success {
            let described = offers.first().filter(|media| media.schema().is_some() && !status.starts_with(['1', '3']));
            replies.errors.extend(described.map(|media| (status, body(schemas, media))));
            continue;
        }
        let headers = schemas.reader.entries(response, "headers");
        replies.headers.extend(headers.map(|(name, _)| name.to_ascii_lowercase()));
        if method == "HEAD" || matches!(status.as_str(), "204" | "205") {
            replies.results.push(schemas.table.add(Shape::Empty));
        } else if offers.is_empty() {
            undescribed = true;
        } else {
            replies.add(schemas, &offers, kept);
        }
    }
    // A response with no `content` is empty if other responses describe a body. If none does, the author probably left
    // it undocumented, so its type is unknown.
    if undescribed || replies.results.is_empty() {
        let shape = if replies.codecs.is_empty() { Shape::Unknown } else { Shape::Empty };
        replies.results.push(schemas.table.add(shape));
    }
    replies
}

/// The responses of `operation`, sorted by status.
pub fn all<'d>(reader: &mut Reader<'_, 'd>, operation: Node<'d>) -> Vec<(String, Node<'d>)> {
    let mut responses: Vec<_> = reader.entries(operation, "responses").filter_map(with_status).collect();
    responses.sort_by(|(one, _), (other, _)| one.cmp(other));
    responses.dedup_by(|(one, _), (other, _)| one == other);
    responses
}

/// Normalises a response's key to `200`, `4XX` or `default`. Returns `None` for any other key.
fn with_status<'d>((key, node): (&str, Node<'d>)) -> Option<(String, Node<'d>)> {
    let status = key.trim().to_ascii_uppercase();
    match status.as_bytes() {
        b"DEFAULT" => Some(("default".into(), node)),
        [b'1'..=b'5', b'0'..=b'9', b'0'..=b'9'] | [b'1'..=b'5', b'X', b'X'] => Some((status, node)),
        _ => None,
    }
}

impl<'d> Replies<'d> {
    fn add(&mut self, schemas: &mut Schemas<'_, 'd>, offers: &[Media<'d>], kept: &Route) {
        if let Some(stream) = offers.iter().find(|media| media.is_stream() && media.is_concrete()) {
            // Callers who got an event's data as text parse it themselves.
            let import = if kept.events.text { event_as_written } else { event };
            self.stream = self.stream.or_else(|| Some((stream.name, import(schemas, stream))));
        }
        let as_before = media::kept(offers, |media| kept.accept.split(", ").any(|name| name == media.name));
        let media = as_before.or_else(|| offers.iter().find(|media| !media.is_stream())).unwrap_or(&offers[0]);
        if media.schema().is_none() && media::codec_of(media.name).is_none() {
            self.results.push(schemas.table.add(Shape::Unknown));
            return;
        }
        self.accept.extend(media.is_concrete().then_some(media.name));
        self.codecs.push(read_as(media));
        self.results.push(body(schemas, media));
    }

    /// The codec that all successful replies share. Returns `None` if they differ, or if their media types already say
    /// JSON.
    pub fn codec(&self) -> Option<Codec> {
        let first = self.codecs.first().copied().filter(|&first| self.codecs.iter().all(|&codec| codec == first));
        first.filter(|&first| {
            first != Codec::Json || self.accept.iter().any(|name| media::codec_of(name) != Some(first))
        })
    }
}

fn read_as(media: &Media<'_>) -> Codec {
    match media.codec {
        Codec::Form => Codec::Text,
        Codec::Multipart => Codec::Bytes,
        codec => codec,
    }
}

fn body<'d>(schemas: &mut Schemas<'_, 'd>, media: &Media<'d>) -> SchemaId {
    match (read_as(media), media.schema()) {
        (Codec::Json, Some(schema)) => schemas.import(schema),
        (Codec::Json, None) => schemas.table.add(Shape::Unknown),
        (Codec::Text, _) => schemas.table.add(Shape::String),
        _ => schemas.table.add(Shape::Bytes),
    }
}

/// The type of one event, with its data parsed if the document gives that a schema.
pub fn event<'d>(schemas: &mut Schemas<'_, 'd>, stream: &Media<'d>) -> SchemaId {
    let item = stream.node.get("itemSchema").filter(|_| stream.name.contains("event-stream"));
    item.and_then(|item| schemas.import_parsed_event(item)).unwrap_or_else(|| event_as_written(schemas, stream))
}

/// Before OpenAPI 3.2 added `itemSchema`, a stream's `schema` described an event or a list of them.
fn event_as_written<'d>(schemas: &mut Schemas<'_, 'd>, stream: &Media<'d>) -> SchemaId {
    let of_whole = |schema: Node<'d>| {
        let whole = schemas.reader.try_follow(schema).unwrap_or(schema);
        whole.get("items").or(Some(schema)).filter(|_| whole.text("type") != Some("string"))
    };
    match stream.node.get("itemSchema").or_else(|| stream.schema().and_then(of_whole)) {
        Some(schema) => schemas.import(schema),
        None => schemas.table.add(Shape::Unknown),
    }
}

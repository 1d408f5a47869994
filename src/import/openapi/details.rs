//! Imports an operation's [`Details`]: every response and body, in every media type, with their examples.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::media::{self, Media};
use super::reader::Reader;
use super::schema::Schemas;
use super::{parameter, response};
use crate::import::document::Node;
use crate::model::{Codec, Content, Details, Response, Shape};

/// The JSON of each example written so far, by its identity. Many operations refer to the same few.
#[derive(Default)]
pub struct Examples(FxHashMap<usize, Arc<str>>);

/// `parameters` are the operation's declared ones, among which Swagger 2.0 has the body.
pub fn import<'d>(schemas: &mut Schemas<'_, 'd>, operation: Node<'d>, parameters: &[Node<'d>]) -> Details {
    let is_body = |node: &&Node<'d>| node.text("in").is_some_and(|it| it.eq_ignore_ascii_case("body"));
    let holder = operation.get("requestBody").or_else(|| parameters.iter().rfind(is_body).copied());
    let holder = holder.and_then(|node| schemas.reader.try_follow(node).ok());
    let offers = holder.map(|holder| media::of(&mut schemas.reader, operation, "consumes", holder)).unwrap_or_default();
    let bodies = offers.iter().map(|media| content(schemas, media)).collect();

    let mut responses = Vec::new();
    for (status, node) in response::all(&mut schemas.reader, operation) {
        let node = schemas.reader.try_follow(node).unwrap_or(node);
        let mut headers = Vec::new();
        for (name, header) in node.get("headers").into_iter().flat_map(Node::entries) {
            let Ok(header) = schemas.reader.try_follow(header) else { continue };
            headers.push((name.to_ascii_lowercase(), parameter::schema(schemas, header, None)));
        }
        let mut contents = Vec::new();
        for media in media::of(&mut schemas.reader, operation, "produces", node) {
            let examples = examples(&schemas.reader, &media, node.get("schema").is_some());
            let examples = examples.into_iter().map(|(name, value)| (name.to_owned(), schemas.examples.json(value)));
            contents.push(Content { examples: examples.collect(), ..content(schemas, &media) });
        }
        responses.push(Response { status, headers, contents });
    }
    Details { bodies, responses, ..Details::default() }
}

fn content<'d>(schemas: &mut Schemas<'_, 'd>, media: &Media<'d>) -> Content {
    let schema = match media.schema() {
        _ if media.is_stream() => response::event(schemas, media),
        _ if media.codec == Codec::Bytes => schemas.table.add(Shape::Bytes),
        // A JSON Patch is an array, whatever schema it shares with other media types.
        _ if media.name.contains("json-patch") && !media.is_array(&schemas.reader) => schemas.table.add(Shape::Unknown),
        Some(schema) => schemas.import(schema),
        None => schemas.table.add(Shape::Unknown),
    };
    let (media_type, is_stream) = (media.name.trim().to_owned(), media.is_stream());
    Content { media_type, codec: media.codec, is_stream, schema, examples: Vec::new() }
}

/// Swagger 2.0 keys a response's examples by media type, and gives them no names.
fn examples<'d>(reader: &Reader<'_, 'd>, media: &Media<'d>, is_swagger: bool) -> Vec<(&'d str, Node<'d>)> {
    let listed = media.node.get("examples").into_iter().flat_map(Node::entries);
    if is_swagger {
        let is_own = |name: &str| media::codec_of(name) == Some(media.codec);
        return listed.filter(|(name, _)| is_own(name)).map(|(_, value)| ("", value)).collect();
    }
    let named = listed.filter_map(|(name, node)| Some((name, value_of(reader.try_follow(node).ok()?)?)));
    media.node.get("example").map(|value| ("", value)).into_iter().chain(named).collect()
}

/// The value of an Example Object, if the document holds it.
fn value_of(example: Node<'_>) -> Option<Node<'_>> {
    ["value", "dataValue", "serializedValue"].into_iter().find_map(|key| example.get(key))
}

/// The first example of a schema or a parameter.
pub fn first_example(node: Node<'_>) -> Option<Node<'_>> {
    let listed = || {
        let examples = node.get("examples")?;
        examples.items().next().or_else(|| examples.entries().find_map(|(_, example)| value_of(example)))
    };
    node.get("example").or_else(|| node.get("x-example")).or_else(listed)
}

impl Examples {
    fn json(&mut self, example: Node<'_>) -> Arc<str> {
        let write = || serde_json::to_string(example.value).expect("a document's keys are strings").into();
        Arc::clone(self.0.entry(example.identity()).or_insert_with(write))
    }
}

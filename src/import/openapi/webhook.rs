//! Webhooks and callbacks. The API sends these, so they give payload types and no tools.

use super::media::Media;
use super::paths;
use super::schema::Schemas;
use crate::import::document::Node;
use crate::model::SchemaId;

pub fn of_document(schemas: &mut Schemas<'_, '_>) -> Vec<(String, SchemaId)> {
    let root = schemas.reader.root();
    let lists = [schemas.reader.entries(root, "webhooks"), schemas.reader.entries(root, "x-webhooks")];
    let payload = |(name, item)| Some((String::from(name), payload(schemas, std::iter::once((name, item)))?));
    lists.into_iter().flatten().filter_map(payload).collect()
}

/// The payload type of each of an operation's callbacks, by the callback's name.
pub fn of_operation<'d>(schemas: &mut Schemas<'_, 'd>, operation: Node<'d>) -> Vec<(String, SchemaId)> {
    let callbacks = schemas.reader.entries(operation, "callbacks");
    let payload = |(name, callback)| {
        let items = schemas.reader.follow(callback)?.entries();
        Some((String::from(name), payload(schemas, items)?))
    };
    callbacks.filter_map(payload).collect()
}

fn payload<'d>(schemas: &mut Schemas<'_, 'd>, items: impl Iterator<Item = (&'d str, Node<'d>)>) -> Option<SchemaId> {
    let mut bodies = Vec::new();
    for endpoint in paths::endpoints(&mut schemas.reader, items) {
        let Some(body) = schemas.reader.get(endpoint.node, "requestBody") else { continue };
        let schema = Media::all_of(&mut schemas.reader, body).iter().find_map(Media::schema);
        bodies.extend(schema.map(|schema| schemas.import(schema)));
    }
    (!bodies.is_empty()).then(|| schemas.table.add_union(bodies))
}

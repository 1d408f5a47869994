//! Encoding Objects: how each field of a form, or each part of a multipart body, is written.

use indexmap::IndexMap;

use super::media::{self, Media};
use super::parameter;
use super::schema::Schemas;
use super::table::Table;
use crate::import::document::Node;
use crate::model::{Codec, Encoding, Location, SchemaId};

/// The encodings of the fields of `media`, by name. Those of an array's parts go by position, and `*` is for the rest.
pub fn fields<'d>(schemas: &mut Schemas<'_, 'd>, media: &Media<'d>) -> IndexMap<String, Encoding> {
    let reader = &mut schemas.reader;
    let named = reader.entries(media.node, "encoding").map(|(name, node)| (name.to_owned(), node));
    let placed = reader.items(media.node, "prefixEncoding").enumerate().map(|(at, node)| (at.to_string(), node));
    let rest = reader.get(media.node, "itemEncoding").map(|node| ("*".to_owned(), node));
    // Before 3.2 it was left open, and servers expect a JSON field to hold the whole array.
    let json_is_itemized = reader.text(reader.root(), "openapi") >= "3.2";
    let read = |(name, node)| (name, field(node, media.codec, json_is_itemized));
    let mut fields: IndexMap<_, _> = named.chain(placed).chain(rest).map(read).collect();

    if let Some(schema) = media.schema().filter(|_| media.codec == Codec::Multipart) {
        for (name, media_type) in schemas.file_types(schema) {
            fields.entry(name.to_owned()).or_default().media_type.get_or_insert_with(|| media_type.to_owned());
        }
    }
    fields
}

fn field(node: Node<'_>, codec: Codec, json_is_itemized: bool) -> Encoding {
    // Any of these overrides `contentType`. In multipart, `explode` is often written beside a file's type all the same.
    let styling: &[_] = if codec == Codec::Form { &["style", "explode", "allowReserved"] } else { &["style"] };
    let stated = node.text("contentType").filter(|_| styling.iter().all(|keyword| node.get(keyword).is_none()));
    let media_type = stated.and_then(|list| list.split(',').next()).map(|first| first.trim().to_owned());
    let mut encoding = Encoding { media_type, ..parameter::encoding(node, Location::Body) };
    if codec == Codec::Form && json_is_itemized && stated.and_then(media::codec_of) == Some(Codec::Json) {
        encoding.explode = Some(true);
    }
    encoding
}

/// Has each object in a form written as JSON unless it is given a style, and drops the encodings that say nothing.
pub fn complete_form(table: &Table, schema: SchemaId, fields: &mut IndexMap<String, Encoding>) {
    let properties = table.object(schema).into_iter().flat_map(|object| &object.properties);
    for property in properties.filter(|property| table.object(property.schema).is_some()) {
        let as_json = || Encoding { media_type: Some(media::JSON.to_owned()), ..Encoding::default() };
        fields.entry(property.name.to_string()).or_insert_with(as_json);
    }
    fields.retain(|_, encoding| *encoding != Encoding::default());
}

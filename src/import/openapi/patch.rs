//! A body that may be a JSON Patch or another kind of JSON. The value tells which: a JSON Patch is an array.

use super::media::Media;
use super::schema::Schemas;
use super::table::Table;
use crate::model::{Codec, Object, Property, SchemaId, Shape};

/// The JSON Patch among `offers` and its schema, if it is a real alternative to the `chosen` one. Some frameworks list
/// it for every body, with the same schema as plain JSON.
pub fn beside<'d>(
    schemas: &mut Schemas<'_, 'd>,
    offers: &[Media<'d>],
    chosen: &Media<'d>,
) -> Option<(&'d str, SchemaId)> {
    let is_patch = |media: &Media<'d>| media.name.contains("json-patch");
    let patch = offers.iter().find(|media| is_patch(media) && media.is_concrete())?;
    if is_patch(chosen) || chosen.codec != Codec::Json || chosen.is_array(&schemas.reader) {
        return None;
    }
    let schema = match patch.schema() {
        Some(schema) if patch.is_array(&schemas.reader) => schemas.import(schema),
        // Kubernetes gives every format the schema of an object.
        _ if chosen.name.contains("merge-patch") => operations(&mut schemas.table),
        _ => return None,
    };
    Some((patch.content_type(), schema))
}

/// A JSON Patch, as RFC 6902 defines it.
fn operations(table: &mut Table) -> SchemaId {
    let verbs = ["add", "remove", "replace", "move", "copy", "test"].map(Into::into);
    let fields = [
        ("op", Shape::Enum(verbs.into()), true),
        ("path", Shape::String, true),
        ("from", Shape::String, false),
        ("value", Shape::Unknown, false),
    ];
    let properties =
        fields.map(|(name, shape, required)| Property { name: name.into(), schema: table.add(shape), required });
    let operation = table.add(Shape::Object(Object { properties: properties.into(), ..Object::default() }));
    table.add(Shape::Array(operation))
}

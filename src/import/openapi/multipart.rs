//! Finds the file fields of a multipart body. Outside multipart bodies, a binary string stays a string.

use indexmap::IndexMap;

use super::media;
use super::table::Table;
use crate::model::{Codec, Encoding, Location, Operation, Rest, Schema, SchemaId, Shape, TypeId};

/// Returns `schema` with its binary string fields changed to bytes, and marks those as files in `fields`.
pub fn with_files(
    table: &mut Table,
    fields: &mut IndexMap<String, Encoding>,
    schema: SchemaId,
    previous: Option<&Operation>,
) -> SchemaId {
    Files { table, fields, previous, done: IndexMap::new() }.rewrite(schema, None)
}

struct Files<'a> {
    table: &'a mut Table,
    fields: &'a mut IndexMap<String, Encoding>,
    previous: Option<&'a Operation>,
    done: IndexMap<(TypeId, Option<String>), Option<SchemaId>>,
}

impl Files<'_> {
    /// Rewrites `id`, which is the schema of `field`, or of the whole body if that is `None`. A schema with no file is
    /// returned unchanged.
    fn rewrite(&mut self, id: SchemaId, field: Option<&str>) -> SchemaId {
        let Schema { shape, mut notes } = self.table[id].clone();
        let shape = match (shape, field) {
            (Shape::Named(named), _) => {
                let Some(inner) = self.rewrite_named(named, field) else { return id };
                let Schema { shape, notes: inherited } = self.table[inner].clone();
                notes = notes.or(inherited);
                shape
            }
            (Shape::Union(members), _) => {
                // A nullable value keeps its format on the union.
                let is_binary = self.table[id].format() == "binary";
                let each = |member| match field {
                    Some(name) if is_binary && self.table[member].shape == Shape::String => {
                        let bytes = self.file(name);
                        self.table.add(bytes)
                    }
                    _ => self.rewrite(member, field),
                };
                Shape::Union(members.into_iter().map(each).collect())
            }
            (Shape::Object(mut object), None) => {
                for property in &mut object.properties {
                    property.schema = self.rewrite(property.schema, Some(&property.name));
                }
                if let Rest::Values(values) = object.rest {
                    object.rest = Rest::Values(self.rewrite(values, Some("")));
                }
                Shape::Object(object)
            }
            (Shape::Array(item), _) => Shape::Array(self.rewrite(item, field.or(Some("*")))),
            (Shape::Tuple(mut tuple), None) => {
                for (at, item) in tuple.items.iter_mut().enumerate() {
                    let position = at.to_string();
                    *item = self.rewrite(*item, Some(if self.fields.contains_key(&position) { &position } else { "" }));
                }
                tuple.rest = tuple.rest.map(|rest| self.rewrite(rest, Some("*")));
                Shape::Tuple(tuple)
            }
            (Shape::String, Some(name)) if self.table[id].format() == "binary" => self.file(name),
            (Shape::Unknown, Some(name)) if self.is_sent_as_bytes(name) => self.file(name),
            _ => return id,
        };
        self.table.add(Schema { shape, notes })
    }

    /// Rewrites the schema of a named type. Returns `None` if it has no file.
    fn rewrite_named(&mut self, named: TypeId, field: Option<&str>) -> Option<SchemaId> {
        let key = (named, field.map(str::to_owned));
        if let Some(&done) = self.done.get(&key) {
            return done;
        }
        self.done.insert(key.clone(), None);
        let inner = self.table.types[named.index()].schema;
        let rewritten = Some(self.rewrite(inner, field)).filter(|&rewritten| rewritten != inner);
        self.done.insert(key, rewritten);
        rewritten
    }

    /// Whether a field with no type is a file, which it is if it has a media type that no value can be written as.
    fn is_sent_as_bytes(&self, field: &str) -> bool {
        let media_type = self.fields.get(field).and_then(|encoding| encoding.media_type.as_deref());
        media_type.is_some_and(|media_type| match media::codec_of(media_type) {
            Some(Codec::Bytes) => true,
            Some(Codec::Text) | None => !self.took_text(field),
            Some(_) => false,
        })
    }

    /// Whether calls of the previous release may pass a string for this field.
    fn took_text(&self, field: &str) -> bool {
        let Some((previous, body)) = self.previous.and_then(|it| Some((it, it.route.body.as_ref()?))) else {
            return false;
        };
        let is_field = |key: &str| previous.route.destination(key) == (Location::Body, field);
        (body.whole || previous.args.iter().any(|arg| is_field(&arg.key)))
            && !body.fields.get(field).is_some_and(|it| it.file)
    }

    fn file(&mut self, field: &str) -> Shape {
        if !field.is_empty() {
            self.fields.entry(field.to_owned()).or_default().file = true;
        }
        Shape::Bytes
    }
}

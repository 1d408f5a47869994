//! Finds the file fields of a multipart body. Outside multipart bodies, a binary string stays a string.

use indexmap::IndexMap;

use super::media;
use super::table::Table;
use crate::model::{Codec, Encoding, Rest, Schema, SchemaId, Shape, TypeId};

/// Returns `schema` with its binary string fields changed to bytes, and marks those as files in `fields`.
pub fn with_files(table: &mut Table, fields: &mut IndexMap<String, Encoding>, schema: SchemaId) -> SchemaId {
    Files { table, fields, done: IndexMap::new() }.rewrite(schema, None)
}

struct Files<'a> {
    table: &'a mut Table,
    fields: &'a mut IndexMap<String, Encoding>,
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
            (Shape::Array(item), Some(_)) => Shape::Array(self.rewrite(item, field)),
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

    fn is_sent_as_bytes(&self, field: &str) -> bool {
        let media_type = self.fields.get(field).and_then(|encoding| encoding.media_type.as_deref());
        media_type.is_some_and(|media_type| media::codec_of(media_type) == Some(Codec::Bytes))
    }

    fn file(&mut self, field: &str) -> Shape {
        if !field.is_empty() {
            self.fields.entry(field.to_owned()).or_default().file = true;
        }
        Shape::Bytes
    }
}

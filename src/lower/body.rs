//! Request bodies, and Swagger 2.0's `body` and `formData` parameters.

use indexmap::IndexMap;

use super::media::{self, Media};
use super::parameter;
use super::reader::flag;
use super::schema::Schemas;
use super::table::Table;
use crate::api::{Body, Codec, Encoding, Location, Object, Property, Rest, Schema, SchemaId, Shape, TypeId};
use crate::document::Node;

/// A body before it is known whether its fields join the arguments.
pub struct Payload<'d> {
    pub body: Body,
    pub schema: SchemaId,
    /// The same object, less a union that only lists which sets of fields will do, and those sets.
    pub choices: Option<(SchemaId, Vec<Vec<&'d str>>)>,
}

/// `kept` is the media type of the last release, which wins while it is on offer.
pub fn lower<'d>(
    schemas: &mut Schemas<'_, 'd>,
    operation: Node<'d>,
    parameters: &[Node<'d>],
    kept: Option<&str>,
) -> Option<Payload<'d>> {
    let located = |location: &'static str| {
        parameters
            .iter()
            .copied()
            .filter(move |each| each.text("in").is_some_and(|it| it.eq_ignore_ascii_case(location)))
    };
    let (holder, offers) = if let Some(node) = operation.get("requestBody") {
        match schemas.reader.follow(node) {
            Some(holder) => (holder, Media::all_of(&mut schemas.reader, holder)),
            None => return Some(payload(media::JSON, Codec::Json, false, schemas.table.add(Shape::Unknown))),
        }
    } else {
        let consumes = media::listed(&mut schemas.reader, operation, "consumes");
        let Some(holder) = located("body").next() else {
            return form_data(schemas, &located("formData").collect::<Vec<_>>(), &consumes, kept);
        };

        (holder, media::offered(&schemas.reader, &consumes, holder))
    };
    let media = offers.iter().find(|media| Some(media.content_type()) == kept).or_else(|| best(schemas, &offers))?;
    let schema = match (media.codec, media.schema()) {
        (Codec::Bytes, _) => schemas.table.add(Shape::Bytes),
        (Codec::Text, _) => schemas.table.add(Shape::String),
        (_, Some(schema)) => schemas.lower(schema),
        (_, None) => schemas.table.add(Shape::Unknown),
    };
    let schema = parameter::described(schemas, schema, holder);
    let mut payload = payload(media.content_type(), media.codec, flag(holder, "required"), schema);
    if media.codec < Codec::Text {
        payload.choices = media.schema().and_then(|schema| schemas.lower_without_choices(schema));
    }
    if matches!(media.codec, Codec::Form | Codec::Multipart) {
        let field = |(name, node): (&str, Node<'d>)| {
            let media_type = node.text("contentType").filter(|_| node.get("style").is_none());
            let media_type = media_type.and_then(|list| list.split(',').next()).map(|first| first.trim().to_owned());
            (name.to_owned(), Encoding { media_type, ..parameter::encoding(node, Location::Body) })
        };
        payload.body.fields = schemas.reader.entries(media.node, "encoding").map(field).collect();
    }
    Some(payload)
}

fn payload<'d>(media_type: &str, codec: Codec, required: bool, schema: SchemaId) -> Payload<'d> {
    let body = Body { media_type: media_type.to_owned(), codec, whole: false, required, fields: IndexMap::new() };
    Payload { body, schema, choices: None }
}

/// The first on offer, unless it would have to carry a file that only multipart can.
fn best<'m, 'd>(schemas: &Schemas<'_, 'd>, offers: &'m [Media<'d>]) -> Option<&'m Media<'d>> {
    let follow = |node: Option<Node<'d>>| schemas.reader.try_follow(node?).ok();
    let has_file = |media: &Media<'d>| {
        let fields = follow(follow(media.schema()).and_then(|schema| schema.get("properties")));
        let mut fields = fields.into_iter().flat_map(Node::entries).filter_map(|(_, field)| follow(Some(field)));
        fields.any(|field| field.get("items").unwrap_or(field).text("format") == Some("binary"))
    };
    let first = offers.first()?;
    offers.iter().find(|media| media.codec == Codec::Multipart && has_file(first)).or(Some(first))
}

fn form_data<'d>(
    schemas: &mut Schemas<'_, 'd>,
    fields: &[Node<'d>],
    consumes: &[&str],
    kept: Option<&str>,
) -> Option<Payload<'d>> {
    if fields.is_empty() {
        return None;
    }
    let offers = |codec| consumes.iter().any(|each| media::codec_of(each) == Some(codec));
    let is_multipart = fields.iter().any(|field| field.text("type") == Some("file"))
        || (offers(Codec::Multipart) && (!offers(Codec::Form) || kept == Some(media::MULTIPART)));
    let (mut properties, mut encodings) = (Vec::new(), IndexMap::new());
    for &field in fields {
        let name = schemas.reader.text(field, "name").to_owned();
        encodings.insert(name.clone(), parameter::encoding(field, Location::Body));
        properties.push(Property {
            name,
            schema: parameter::schema(schemas, field, None),
            required: flag(field, "required"),
        });
    }
    let required = properties.iter().any(|property| property.required);
    let schema = schemas.table.add(Shape::Object(Object { properties, ..Object::default() }));
    let (media_type, codec) =
        if is_multipart { (media::MULTIPART, Codec::Multipart) } else { (media::FORM, Codec::Form) };
    let mut payload = payload(media_type, codec, required, schema);
    payload.body.fields = encodings;
    Some(payload)
}

impl Payload<'_> {
    /// Fits the schema to what a form or a multipart body can be. All named types must be complete.
    pub fn settle(&mut self, table: &mut Table) {
        if matches!(self.body.codec, Codec::Form | Codec::Multipart) {
            let fields = Shape::Object(Object { rest: Rest::Values(table.add(Shape::Unknown)), ..Object::default() });
            let replacement = match table.resolve(self.schema).shape {
                Shape::Object(_) | Shape::Union(_) => None,
                Shape::String if self.body.codec == Codec::Form => {
                    self.body.codec = Codec::Text;
                    None
                }
                _ => Some(fields),
            };
            if let Some(shape) = replacement {
                self.schema = table.add(Schema { shape, notes: table[self.schema].notes.clone() });
            }
        }
        if self.body.codec == Codec::Multipart {
            let mut files = Files { table, fields: &mut self.body.fields, done: IndexMap::new() };
            self.schema = files.rewrite(self.schema, None);
            if let Some((schema, _)) = &mut self.choices {
                *schema = files.rewrite(*schema, None);
            }
        }
        self.body.fields.retain(|_, encoding| *encoding != Encoding::default());
    }
}

/// Turns the binary strings among a multipart body's fields into bytes. Anywhere else they travel as JSON.
struct Files<'a> {
    table: &'a mut Table,
    fields: &'a mut IndexMap<String, Encoding>,
    done: IndexMap<(TypeId, Option<String>), Option<SchemaId>>,
}

impl Files<'_> {
    /// `field` is the one that `id` belongs to, or nothing for the body itself. No file, no change.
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

    /// What `named` stands for, rewritten, if that changes it.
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

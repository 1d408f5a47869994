//! Request bodies, and Swagger 2.0's `body` and `formData` parameters.

use indexmap::IndexMap;

use super::media::{self, Media};
use super::reader::{Reader, flag};
use super::schema::Schemas;
use super::table::Table;
use super::{multipart, parameter};
use crate::import::document::Node;
use crate::model::{Body, Codec, Encoding, Location, Object, Property, Rest, Schema, SchemaId, Shape};

/// A request body, before we decide whether to merge its fields into the arguments.
pub struct Payload<'d> {
    pub body: Body,
    pub schema: SchemaId,
    /// Set if the schema's union only says which fields are required together: the schema without that union, and the
    /// sets of fields.
    pub choices: Option<(SchemaId, Vec<Vec<&'d str>>)>,
}

/// Imports an operation's request body. `kept` is the previous release's media type, which is preferred while the
/// document still offers it.
pub fn import<'d>(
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
            Some(holder) => (holder, offers(&mut schemas.reader, holder)),
            None => return Some(payload(media::JSON, Codec::Json, false, schemas.table.add(Shape::Unknown))),
        }
    } else {
        let consumes = media::listed(&mut schemas.reader, operation, "consumes");
        let Some(holder) = located("body").next_back() else {
            return form_data(schemas, &located("formData").collect::<Vec<_>>(), &consumes, kept);
        };

        (holder, media::offered(&schemas.reader, &consumes, holder))
    };
    let media = offers.iter().find(|media| Some(media.content_type()) == kept).or_else(|| best(schemas, &offers))?;
    let schema = match (media.codec, media.schema()) {
        (Codec::Bytes, _) => schemas.table.add(Shape::Bytes),
        (Codec::Text, None) => schemas.table.add(Shape::String),
        (_, Some(schema)) => schemas.import(schema),
        (_, None) => schemas.table.add(Shape::Unknown),
    };
    let schema = parameter::described(schemas, schema, holder);
    let mut payload = payload(media.content_type(), media.codec, flag(holder, "required"), schema);
    if media.codec < Codec::Text {
        payload.choices = media.schema().and_then(|schema| schemas.import_without_choices(schema));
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

/// The media types of a `requestBody`. Some documents omit `content` and give a `schema` directly, as in Swagger 2.0.
fn offers<'d>(reader: &mut Reader<'_, 'd>, holder: Node<'d>) -> Vec<Media<'d>> {
    let offers = Media::all_of(reader, holder);
    if offers.is_empty() && holder.get("schema").is_some() {
        return media::offered(reader, &[], holder);
    }
    let is_usual = |key: &str| matches!(key, "content" | "description" | "required") || key.starts_with("x-");
    if offers.is_empty() && !holder.entries().all(|(key, _)| is_usual(key)) {
        reader.warn("this body has no `content`, so it is left out", holder);
    }
    offers
}

fn payload<'d>(media_type: &str, codec: Codec, required: bool, schema: SchemaId) -> Payload<'d> {
    let body =
        Body { media_type: media_type.to_owned(), codec, whole: false, required, kept: false, fields: IndexMap::new() };
    Payload { body, schema, choices: None }
}

/// Picks the highest-ranked media type, or multipart if that one's schema contains a file.
fn best<'m, 'd>(schemas: &mut Schemas<'_, 'd>, offers: &'m [Media<'d>]) -> Option<&'m Media<'d>> {
    let first = offers.first()?;
    let multipart = offers.iter().find(|media| media.codec == Codec::Multipart);
    multipart.filter(|_| first.schema().is_some_and(|schema| schemas.has_file(schema))).or(Some(first))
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
    let is_multipart = fields.iter().any(|&field| schemas.is_file(field))
        || (offers(Codec::Multipart) && (!offers(Codec::Form) || kept == Some(media::MULTIPART)));
    let (mut properties, mut encodings) = (Vec::new(), IndexMap::new());
    for &field in fields {
        let name = schemas.reader.text(field, "name").to_owned();
        encodings.insert(name.clone(), parameter::encoding(field, Location::Body));
        properties.push(Property {
            name: name.into(),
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
    /// Adjusts the schema to what the body's media type can carry. Call this only once all named types are complete.
    pub fn fit_to_media_type(&mut self, table: &mut Table) {
        let replacement = match (self.body.codec, &table.resolve(table.without_null(self.schema)).shape) {
            (Codec::Form, Shape::String) => {
                self.body.codec = Codec::Text;
                None
            }
            (Codec::Json | Codec::Bytes, _)
            | (Codec::Form | Codec::Multipart, Shape::Object(_) | Shape::Union(_))
            | (Codec::Text, Shape::String | Shape::Enum(_) | Shape::Integer | Shape::Number | Shape::Boolean) => None,
            (Codec::Text, _) => Some(Shape::String),
            _ => Some(Shape::Object(Object { rest: Rest::Values(table.add(Shape::Unknown)), ..Object::default() })),
        };
        if let Some(shape) = replacement {
            self.schema = table.add(Schema { shape, notes: table[self.schema].notes.clone() });
        }
        if self.body.codec == Codec::Multipart {
            for schema in [&mut self.schema].into_iter().chain(self.choices.as_mut().map(|(relaxed, _)| relaxed)) {
                *schema = multipart::with_files(table, &mut self.body.fields, *schema);
            }
        } else if self.body.codec == Codec::Form {
            // Unless it is given a style, an object in a form is written as JSON.
            let properties = table.object(self.schema).into_iter().flat_map(|object| &object.properties);
            for property in properties.filter(|property| table.object(property.schema).is_some()) {
                let as_json = || Encoding { media_type: Some(media::JSON.to_owned()), ..Encoding::default() };
                self.body.fields.entry(property.name.to_string()).or_insert_with(as_json);
            }
        }
        self.body.fields.retain(|_, encoding| *encoding != Encoding::default());
    }
}

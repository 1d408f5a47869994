//! Request bodies, and Swagger 2.0's `body` and `formData` parameters.

use indexmap::IndexMap;

use super::media::{self, Media};
use super::reader::{Reader, flag};
use super::schema::Schemas;
use super::table::Table;
use super::{encoding, multipart, parameter, patch};
use crate::import::document::Node;
use crate::model::{Body, Codec, Encoding, Location, Object, Operation, Property, Rest, Schema, SchemaId, Shape};

/// A request body, before we decide whether to merge its fields into the arguments.
pub struct Payload<'d> {
    pub body: Body,
    pub schema: SchemaId,
    /// Set if the schema's union only says which fields are required together: the schema without that union, and the
    /// sets of fields.
    pub choices: Option<(SchemaId, Vec<Vec<&'d str>>)>,
}

/// Imports an operation's request body. The media type of the `previous` release is preferred while the document
/// still offers it.
pub fn import<'d>(
    schemas: &mut Schemas<'_, 'd>,
    operation: Node<'d>,
    parameters: &[Node<'d>],
    previous: Option<&Body>,
) -> Option<Payload<'d>> {
    let kept = previous.map(|body| body.media_type.as_str());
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
    let media = media::kept(&offers, |media| Some(media.content_type()) == kept).or_else(|| best(schemas, &offers))?;
    // A call of the previous release may pass the lines as one string.
    let takes_items = media.codec == Codec::Text && previous.is_none_or(|previous| previous.lines);
    let items = if takes_items { lines(schemas, media) } else { None };
    let mut payload = payload(
        media.content_type(),
        media.codec,
        flag(holder, "required"),
        items.unwrap_or_else(|| schema(schemas, media)),
    );
    payload.body.lines = items.is_some();

    // A merged body has no room for an array, and one that was merged stays so.
    if let Some((media_type, patch)) =
        patch::beside(schemas, &offers, media).filter(|_| previous.is_none_or(|it| it.whole))
    {
        payload.schema = schemas.table.add_union([payload.schema, patch]);
        payload.body.array_type = Some(media_type.to_owned());
    } else if media.codec < Codec::Text {
        payload.choices = media.schema().and_then(|schema| schemas.import_without_choices(schema));
    }
    payload.schema = parameter::described(schemas, payload.schema, holder);
    match media.codec {
        Codec::Form | Codec::Multipart => payload.body.fields = encoding::fields(schemas, media),
        Codec::Bytes => {
            let others =
                offers.iter().filter(|other| other.codec == Codec::Bytes && other.name != media.content_type());
            payload.body.file_types = others.map(|other| media::essence(other.name)).collect();
        }
        Codec::Json | Codec::Text => {}
    }
    Some(payload)
}

fn schema<'d>(schemas: &mut Schemas<'_, 'd>, media: &Media<'d>) -> SchemaId {
    let shape = match (media.codec, media.schema(), media.node.get("itemSchema")) {
        (Codec::Bytes, ..) => Shape::Bytes,
        (_, Some(schema), _) => return schemas.import(schema),
        (Codec::Multipart, None, Some(item)) => Shape::Array(schemas.import(item)),
        (Codec::Text, None, _) => Shape::String,
        (_, None, _) => Shape::Unknown,
    };
    schemas.table.add(shape)
}

/// The array that a body of JSON Lines is made from, if the document describes its items. Before OpenAPI 3.2 added
/// `itemSchema`, a `schema` described one item or all of them.
fn lines<'d>(schemas: &mut Schemas<'_, 'd>, media: &Media<'d>) -> Option<SchemaId> {
    if !media.is_stream() || media.name.contains("event-stream") {
        return None;
    }
    let item = match media.node.get("itemSchema") {
        None if media.is_array(&schemas.reader) => return Some(schemas.import(media.schema()?)),
        item => item.or(media.schema().filter(|_| media.is_object(&schemas.reader)))?,
    };
    let item = schemas.import(item);
    Some(schemas.table.add(Shape::Array(item)))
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
    let body = Body { media_type: media_type.to_owned(), codec, required, ..Body::default() };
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
    pub fn fit_to_media_type(&mut self, table: &mut Table, previous: Option<&Operation>) {
        // A form's parts need names, but those of other multipart types go by position.
        let takes_array =
            self.body.lines || (self.body.codec == Codec::Multipart && !self.body.media_type.contains("form-data"));
        let replacement = match (self.body.codec, &table.resolve(table.without_null(self.schema)).shape) {
            (Codec::Form, Shape::String) => {
                self.body.codec = Codec::Text;
                None
            }
            (_, Shape::Array(_) | Shape::Tuple(_)) if takes_array => None,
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
                *schema = multipart::with_files(table, &mut self.body.fields, *schema, previous);
            }
        } else if self.body.codec == Codec::Form {
            encoding::complete_form(table, self.schema, &mut self.body.fields);
        }
        self.body.fields.retain(|_, encoding| *encoding != Encoding::default());
    }
}

//! Reads a request's body in whichever of the document's media types it came.

use std::convert::Infallible;

use bytes::Bytes;
use futures_util::{FutureExt, stream};
use http::request::Parts;
use http::{StatusCode, header};
use serde_json::{Map, Value};

use super::Reader;
use super::styles::{Escaping, Pairs, objects};
use super::typed::{is_list, typed};
use crate::import::openapi::media::codec_of;
use crate::mock::refusal::Refusal;
use crate::model::{Arg, Body, Codec, Content, Details, Location, SchemaId};

impl<'a> Reader<'a> {
    pub(super) fn body(&mut self, details: &Details, head: &Parts, bytes: &[u8]) -> Result<(), Refusal> {
        let Some(body) = &self.operation.route.body else { return Ok(()) };
        if bytes.is_empty() && !body.required {
            return Ok(());
        }
        let sent_type = head.headers.get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let content_type = sent_type.filter(|_| !bytes.is_empty()).unwrap_or(&body.media_type);
        if let Some(lines) = details.bodies.iter().find(|offer| offer.is_stream && offer.covers(content_type)) {
            return self.lines(lines, bytes);
        }
        let (codec, schema) = self.offer(body, details, content_type)?;
        let value = match codec {
            Codec::Json | Codec::Bytes if bytes.is_empty() => {
                self.refuse(Location::Body, &[], "is required");
                // The fields that an empty object lacks are worth naming too.
                (!body.whole).then(|| Map::new().into())
            }
            Codec::Json => {
                let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
                Some(serde_json::from_slice(json).map_err(|cause| unreadable("JSON", &cause))?)
            }
            Codec::Form => self.form(body, schema, Pairs::parse(&String::from_utf8_lossy(bytes), '&', Escaping::Form)),
            // Only a form's parts have names to check them by.
            Codec::Multipart if schema.is_some_and(|it| objects(self.api, it).next().is_none()) => None,
            Codec::Multipart => {
                let parts = parts(content_type, bytes).map_err(|cause| unreadable("multipart", &cause))?;
                self.form(body, schema, parts)
            }
            Codec::Text => schema
                .filter(|&schema| self.is_scalar(schema))
                .map(|schema| typed(self.api, &[schema], String::from_utf8_lossy(bytes).into())),
            Codec::Bytes => None,
        };
        if let Some(value) = value {
            self.take_body(schema, &value);
        }
        Ok(())
    }

    /// Checks each item of JSON Lines or of a JSON text sequence. Server-sent events and files are not looked into.
    fn lines(&mut self, offer: &Content, bytes: &[u8]) -> Result<(), Refusal> {
        if offer.media_type.contains("event-stream") || offer.codec == Codec::Bytes {
            return Ok(());
        }
        let text = String::from_utf8_lossy(bytes).replace('\x1e', "\n");
        for (at, item) in serde_json::Deserializer::from_str(&text).into_iter::<Value>().enumerate() {
            let item = item.map_err(|cause| unreadable("JSON Lines", &cause))?;
            self.check(Location::Body, &at.to_string(), offer.schema, &item);
        }
        Ok(())
    }

    /// How to read a body of this type, and its schema. A body that is known only by its fields has none.
    fn offer(&self, body: &Body, details: &Details, content_type: &str) -> Result<(Codec, Option<SchemaId>), Refusal> {
        let (sent, offers) = (codec_of(content_type), &details.bodies);
        let is_form = |codec| matches!(codec, Some(Codec::Form | Codec::Multipart));
        if offers.is_empty() {
            let schema = self.body_args().next().filter(|_| body.whole).map(|arg| arg.schema);
            match sent {
                Some(codec) if is_form(sent) && is_form(Some(body.codec)) => return Ok((codec, schema)),
                _ if sent == Some(body.codec) || body.codec >= Codec::Text => return Ok((body.codec, schema)),
                _ => {}
            }
        }
        // Servers take any JSON type for another, and any file as `application/octet-stream`.
        let is_near = |codec| (codec == Codec::Json && sent == Some(codec)) || codec == Codec::Bytes;
        let exact = offers.iter().find(|offer| offer.covers(content_type));
        let Some(offer) = exact.or_else(|| offers.iter().find(|offer| is_near(offer.codec))) else {
            let names: Vec<_> = offers.iter().map(|offer| offer.media_type.as_str()).collect();
            let names = if names.is_empty() { body.media_type.clone() } else { names.join(" or ") };
            let message = format!("the header `Content-Type` must be {names}, not {content_type}");
            return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, message));
        };
        let codec = match offer.codec {
            Codec::Json if offer.media_type.contains('*') => sent.unwrap_or(Codec::Json),
            codec => codec,
        };
        Ok((codec, Some(offer.schema)))
    }

    /// Gives `None` if the schema is not an object's, and so says nothing of a form.
    fn form(&self, body: &Body, schema: Option<SchemaId>, pairs: Pairs<'_>) -> Option<Value> {
        let fields: Vec<_> = match schema {
            Some(schema) => {
                objects(self.api, schema).next()?;
                objects(self.api, schema).flat_map(|it| &it.properties).map(|it| (&*it.name, it.schema)).collect()
            }
            None => self.body_args().map(|arg| (self.operation.route.destination(&arg.key).1, arg.schema)).collect(),
        };
        let fields = fields.into_iter().map(|(name, schema)| (name, schema, body.fields.get(name)));
        Some(pairs.into_form(self.api, schema.as_slice(), fields))
    }

    fn take_body(&mut self, schema: Option<SchemaId>, value: &Value) {
        match schema {
            Some(schema) => self.check(Location::Body, "", schema, value),
            None if !value.is_object() => self.refuse(Location::Body, &[], "must be an object"),
            None => {}
        }
        for arg in self.body_args() {
            let name = self.operation.route.destination(&arg.key).1;
            let field = if name.is_empty() { Some(value) } else { value.get(name) }.cloned();
            match schema {
                Some(_) => self.args.extend(field.map(|field| (arg.key.clone(), field))),
                None => self.take(arg, field),
            }
        }
    }

    fn body_args(&self) -> impl Iterator<Item = &'a Arg> + use<'a> {
        let operation = self.operation;
        operation.args.iter().filter(|arg| operation.route.destination(&arg.key).0 == Location::Body)
    }

    fn is_scalar(&self, schema: SchemaId) -> bool {
        self.api.alternatives([schema]).all(|shape| !is_list(shape) && shape.as_object().is_none())
    }
}

fn unreadable(kind: &str, cause: &dyn std::error::Error) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, format!("the body is not valid {kind}: {cause}"))
}

/// The parts of a multipart body. A file's name stands for its content, unless that is JSON.
fn parts(content_type: &str, bytes: &[u8]) -> Result<Pairs<'static>, multer::Error> {
    let mut pairs = Vec::new();
    if bytes.is_empty() {
        return Ok(Pairs::unescaped(pairs));
    }
    let media_type: mime::Mime = content_type.parse().map_err(multer::Error::DecodeContentType)?;
    let boundary = media_type.get_param(mime::BOUNDARY).ok_or(multer::Error::NoBoundary)?;
    let whole = stream::iter([Ok::<_, Infallible>(Bytes::copy_from_slice(bytes))]);
    let read = async {
        let mut multipart = multer::Multipart::new(whole, boundary.as_str());
        while let Some(part) = multipart.next_field().await? {
            let name = part.name().unwrap_or_default().to_owned();
            let is_json = part.content_type().is_some_and(|it| codec_of(it.as_ref()) == Some(Codec::Json));
            let text = match part.file_name().filter(|_| !is_json) {
                Some(file) => file.to_owned(),
                None => part.text().await?,
            };
            pairs.push((name, text.into()));
        }
        Ok(Pairs::unescaped(pairs))
    };
    // The whole body is at hand, so the parser never has to wait.
    read.now_or_never().unwrap_or(Err(multer::Error::IncompleteStream))
}

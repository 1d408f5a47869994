//! An operation's responses: what each media type of a success decodes to, and the body of each error.

use std::collections::BTreeMap;

use super::media;
use super::references::is_reference;
use super::request::{content, listed};
use super::schema::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::manifest::Codec;
use crate::verify::shape::{Atom, Id, Object, Property};

#[derive(Debug)]
pub struct Responses {
    /// The offers of each success that describes a body.
    pub described: Vec<Vec<Offer>>,
    /// What the other successes give.
    pub others: Vec<Id>,
    /// The body of each error, as a property that is named by its status.
    pub errors: Object,
}

/// One media type that a reply may come as.
#[derive(Debug)]
pub struct Offer {
    pub media_type: String,
    pub shape: Id,
    /// The same shape, for when this is only one of the offers that the SDK may have chosen.
    pub permitted: Id,
    /// What one event holds, if the reply may be a stream.
    pub event: Option<Id>,
}

impl<'d> Schemas<'_, 'd> {
    pub fn responses(&mut self, method: &str, operation: Node<'d>) -> Responses {
        let mut by_status = BTreeMap::new();
        for (key, response) in self.tree.entries(operation, "responses") {
            if let Some(status) = status(key) {
                by_status.entry(status).or_insert(self.tree.follow(response));
            }
        }
        let has_success = by_status.keys().any(|status| status.starts_with('2'));
        let produces = listed(self.tree, operation, "produces");
        let (mut described, mut others, mut errors, mut has_undescribed) = (Vec::new(), Vec::new(), Vec::new(), false);
        for (status, response) in by_status {
            let media = content(self.tree, response, &produces, response.get("schema").is_some());
            if !status.starts_with('2') && (status != "default" || has_success) {
                errors.extend(self.error(&status, media).filter(|_| !status.starts_with(['1', '3'])));
            } else if is_reference(response) {
                others.push(self.skip("a broken reference", response));
            } else if method == "HEAD" || matches!(status.as_str(), "204" | "205") {
                others.push(self.shapes.atom(Atom::Undefined));
            } else if media.is_empty() {
                has_undescribed = true;
            } else {
                described.push(media.into_iter().map(|(name, media)| self.reply_offer(name, media)).collect());
            }
        }
        // A success with no content is empty if another describes a body. Otherwise its body is just not documented.
        if has_undescribed || (described.is_empty() && others.is_empty()) {
            others.push(self.shapes.atom(if described.is_empty() { Atom::Unknown } else { Atom::Undefined }));
        }
        errors.sort_unstable_by(|one: &Property, other| one.name.cmp(&other.name));
        Responses { described, others, errors: Object { properties: errors, rest: None } }
    }

    fn reply_offer(&mut self, media_type: &str, media: Node<'d>) -> Offer {
        let shape = self.decoded(media_type, media);
        let may_stream = media::codec(media_type) != Some(Codec::Json)
            && ["stream", "json"].iter().any(|it| media_type.to_ascii_lowercase().contains(it));
        let event = may_stream.then(|| self.event(media));
        Offer { media_type: media_type.to_owned(), shape, permitted: self.shapes.permitted(shape), event }
    }

    /// What a body of this media type decodes to: JSON by its schema, text or bytes.
    fn decoded(&mut self, media_type: &str, media: Node<'d>) -> Id {
        let schema = media.get("schema");
        let followed = schema.map(|schema| self.tree.follow(schema));
        let has_properties = followed.is_some_and(|schema| schema.get("properties").is_some());
        let mut json = || match schema {
            Some(schema) => self.read_with_examples(schema, media, Role::Reply),
            None => self.shapes.atom(Atom::Unknown),
        };
        match media::codec(media_type) {
            _ if followed.is_some_and(media::is_binary) => {
                let readings =
                    [Atom::Bytes].into_iter().chain((!media::is_concrete(media_type)).then_some(Atom::Unknown));
                self.shapes.either(readings)
            }
            Some(Codec::Json) => json(),
            None if media_type == "*/*" => json(),
            Some(Codec::Bytes) => self.shapes.atom(Atom::Bytes),
            Some(Codec::Text) if !has_properties || media_type.contains("xml") => self.shapes.atom(Atom::String),
            _ => {
                let json = json();
                let readings = vec![self.shapes.permitted(json), self.shapes.either([Atom::String, Atom::Bytes])];
                self.shapes.union(readings)
            }
        }
    }

    /// Before OpenAPI 3.2 added `itemSchema`, a stream's `schema` described an event or a list of them.
    fn event(&mut self, media: Node<'d>) -> Id {
        let of_whole = |schema: Node<'d>| {
            let whole = self.tree.follow(schema);
            (whole.text("type") != Some("string")).then(|| whole.get("items").unwrap_or(schema))
        };
        let schema = media.get("itemSchema").or_else(|| media.get("schema").and_then(of_whole));
        match schema {
            Some(event) if self.has_parsed_data(event, 4) => {
                self.skip("an event whose data has a `contentSchema`", event)
            }
            _ => self.read(schema.as_slice(), Role::Reply),
        }
    }

    /// Whether a `contentSchema` is found in `schema` or its `data`, within `depth` steps.
    fn has_parsed_data(&self, schema: Node<'d>, depth: usize) -> bool {
        self.tree.layers(schema).any(|layer| {
            let data = self.tree.field(layer, "properties").and_then(|properties| properties.get("data"));
            let mut inner =
                ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| self.tree.items(layer, key)).chain(data);
            layer.get("contentSchema").is_some() || (depth > 0 && inner.any(|it| self.has_parsed_data(it, depth - 1)))
        })
    }

    /// The body of an error. JSON is preferred, and of several media types that are as good, any may be chosen.
    fn error(&mut self, status: &str, mut media: Vec<(&'d str, Node<'d>)>) -> Option<Property> {
        let is_binary = |node: Node<'d>| self.tree.field(node, "schema").is_some_and(media::is_binary);
        // An object as plain text is JSON too.
        let has_text = media.iter().any(|&(name, _)| name == "text/plain");
        if let Some(&json) =
            media.iter().find(|&&(name, node)| name == "application/json" && !is_binary(node) && !has_text)
        {
            media = vec![json];
        }
        let offered = media.len();
        media.retain(|(_, node)| node.get("schema").is_some());
        let shapes: Vec<_> = media.iter().map(|&(name, node)| self.decoded(name, node)).collect();
        let shape = match shapes[..] {
            [] => return None,
            [only] => only,
            _ => {
                let any = self.shapes.union(shapes);
                self.shapes.permitted(any)
            }
        };
        Some(Property { may_be_absent: media.len() < offered, ..Property::new(status, shape, true) })
    }
}

/// A response's key as `200`, `4XX` or `default`, if it is one of those.
fn status(key: &str) -> Option<String> {
    let status = key.trim().to_ascii_uppercase();
    let (class, detail) = status.split_at_checked(1)?;
    let is_code = ("1"..="5").contains(&class)
        && detail.len() == 2
        && (detail == "XX" || detail.bytes().all(|it| it.is_ascii_digit()));
    if status == "DEFAULT" { Some("default".to_owned()) } else { is_code.then_some(status) }
}

//! An operation's parameters and body: their schemas, styles and media types.

use indexmap::IndexMap;

use super::media;
use super::references::{Tree, flag, is_reference, is_true};
use super::schema::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::manifest::{Codec, Encoding, Location};
use crate::verify::shape::{Atom, Id, Object, Property, Shape};

const STYLES: [&str; 9] =
    ["simple", "label", "matrix", "form", "spaceDelimited", "pipeDelimited", "tabDelimited", "deepObject", "cookie"];

#[derive(Debug)]
pub struct Parameter {
    pub location: Location,
    pub name: String,
    pub encoding: Encoding,
    /// Its shape under each media type of its `content`, or under `None` if it has a style instead.
    pub shapes: Vec<(Option<String>, Id)>,
}

#[derive(Debug)]
pub struct Body {
    pub required: bool,
    pub offers: Vec<Offer>,
}

/// One media type that a body may be sent as.
#[derive(Debug)]
pub struct Offer {
    pub media_type: String,
    /// Whether its schema is a file, which is sent as it is whatever the media type.
    pub is_binary: bool,
    pub shape: Id,
    /// The shape that the arguments have if they are the body's fields.
    pub merged: Id,
    /// The shape of the array that stands for it, if it is a JSON Patch or may be JSON Lines.
    pub array: Option<Id>,
    /// How the fields of a form are written, or the parts of an array by position. A media type here may be a list.
    pub fields: IndexMap<String, Encoding>,
}

/// The parameters of a path item and of its operation, each with its `in` in lower case. The operation's come last.
pub fn declared<'d>(tree: Tree<'_, 'd>, lists: [Option<Node<'d>>; 2]) -> Vec<(String, Node<'d>)> {
    let mut found = IndexMap::new();
    for node in lists.into_iter().flatten().flat_map(Node::items).map(|node| tree.follow(node)) {
        let (location, name) = (tree.text(node, "in").to_ascii_lowercase(), tree.text(node, "name"));
        let name = if location == "header" { name.to_ascii_lowercase() } else { name.to_owned() };
        found.insert((location, name), node);
    }
    found.into_iter().map(|((location, _), node)| (location, node)).collect()
}

impl<'d> Schemas<'_, 'd> {
    pub fn parameter(&mut self, location: &str, node: Node<'d>) -> Option<Parameter> {
        let location = serde_json::from_value(location.into()).ok().filter(|&it| it != Location::Body)?;
        let mut shapes = Vec::new();
        for (name, media) in self.tree.entries(node, "content") {
            shapes.push((
                Some(name.trim().to_owned()),
                self.parameter_shape(node, self.tree.follow(media), Role::Request),
            ));
        }
        if shapes.is_empty() {
            shapes.push((None, self.parameter_shape(node, node, Role::Request)));
        }
        Some(Parameter { location, name: self.tree.text(node, "name").to_owned(), encoding: encoding(node), shapes })
    }

    /// `None` if the operation has no body. A body with no offers is one that cannot be read.
    pub fn body(&mut self, operation: Node<'d>, parameters: &[(String, Node<'d>)]) -> Option<Body> {
        let located = |place: &'static str| parameters.iter().filter(move |(at, _)| at == place).map(|&(_, node)| node);
        let consumes = listed(self.tree, operation, "consumes");
        let (holder, media) = match (self.tree.field(operation, "requestBody"), located("body").next_back()) {
            (Some(holder), _) if is_reference(holder) => return Some(Body { required: false, offers: Vec::new() }),
            (Some(holder), _) => (holder, content(self.tree, holder, &[], false)),
            (None, Some(holder)) => (holder, content(self.tree, holder, &consumes, true)),
            (None, None) => return self.form_data(&located("formdata").collect::<Vec<_>>(), &consumes),
        };
        let offers: Vec<_> = media.into_iter().map(|(name, media)| self.offer(name, media)).collect();
        (!offers.is_empty()).then(|| Body { required: flag(holder, "required"), offers })
    }

    /// In Swagger 2.0, a parameter is its own schema.
    fn parameter_shape(&mut self, parameter: Node<'d>, holder: Node<'d>, role: Role) -> Id {
        let schema = holder.get("schema").or_else(|| parameter.get("schema")).unwrap_or(parameter);
        self.read_with_examples(schema, holder, role)
    }

    fn offer(&mut self, media_type: &str, media: Node<'d>) -> Offer {
        let role = if media::codec(media_type) == Some(Codec::Multipart) { Role::Multipart } else { Role::Request };
        let schema = media.get("schema");
        let shape = match schema {
            Some(schema) => self.read_with_examples(schema, media, role),
            None => self.shapes.atom(Atom::Unknown),
        };
        let overriding: &[_] =
            if role == Role::Multipart { &["style"] } else { &["style", "explode", "allowReserved"] };
        let field = |(name, node): (String, Node<'d>)| {
            let media_type = node.text("contentType").filter(|_| overriding.iter().all(|it| node.get(it).is_none()));
            (name, Encoding { media_type: media_type.map(str::to_owned), ..encoding(node) })
        };
        let named = self.tree.entries(media, "encoding").map(|(name, node)| (name.to_owned(), node));
        let placed = self.tree.items(media, "prefixEncoding").enumerate().map(|(at, node)| (at.to_string(), node));
        let rest = self.tree.field(media, "itemEncoding").map(|node| ("*".to_owned(), node));
        let fields = named.chain(placed).chain(rest).map(field).collect();
        Offer {
            media_type: media_type.to_owned(),
            is_binary: schema.is_some_and(|schema| media::is_binary(self.tree.follow(schema))),
            shape,
            merged: schema.and_then(|schema| self.without_required_sets(schema, role)).unwrap_or(shape),
            array: self.array_of(media_type, media, shape),
            fields,
        }
    }

    /// `shape` is that of the `schema`, which for JSON Lines describes one item or all of them.
    fn array_of(&mut self, media_type: &str, media: Node<'d>, shape: Id) -> Option<Id> {
        let is_patch = media_type.contains("json-patch");
        if !is_patch
            && (!media_type.to_ascii_lowercase().contains("json") || media::codec(media_type) == Some(Codec::Json))
        {
            return None;
        }
        let whole = self.tree.field(media, "schema");
        let is_array = whole
            .is_some_and(|it| it.text("type") == Some("array") || it.get("items").or(it.get("prefixItems")).is_some());
        let item = match media.get("itemSchema") {
            None if is_array => return Some(shape),
            // Its own standard gives a JSON Patch a type where the document does not.
            _ if is_patch => return Some(self.shapes.atom(Atom::Skipped)),
            item => self.read(item.or(media.get("schema")).as_slice(), Role::Request),
        };
        Some(self.shapes.add(Shape::Array(item)))
    }

    /// Swagger 2.0's `formData` parameters, as the fields of one object.
    fn form_data(&mut self, fields: &[Node<'d>], consumes: &[&str]) -> Option<Body> {
        let tree = self.tree;
        let consumes = |codec| consumes.iter().any(|name| media::codec(name) == Some(codec));
        let is_file = |schema: Node<'d>| media::is_binary(schema) || schema.get("contentMediaType").is_some();
        let has_file = fields.iter().any(|&field| is_file(field) || tree.field(field, "items").is_some_and(is_file));
        let form = (consumes(Codec::Form) || !consumes(Codec::Multipart))
            .then_some(("application/x-www-form-urlencoded", Role::Request));
        let multipart = (consumes(Codec::Multipart) || has_file).then_some(("multipart/form-data", Role::Field));
        let offer = |(media_type, role): (&str, Role)| {
            let property = |&field: &Node<'d>| {
                let property = Property::new(
                    tree.text(field, "name"),
                    self.parameter_shape(field, field, role),
                    flag(field, "required"),
                );
                Property { may_be_absent: flag(field, "readOnly"), ..property }
            };
            let properties = fields.iter().map(property).collect();
            let shape = self.shapes.add(Shape::Object(Object { properties, rest: None }));
            let fields = fields.iter().map(|&field| (tree.text(field, "name").to_owned(), encoding(field))).collect();
            Offer { media_type: media_type.to_owned(), is_binary: false, shape, merged: shape, array: None, fields }
        };
        let required = fields.iter().any(|&field| flag(field, "required"));
        (!fields.is_empty()).then(|| Body { required, offers: form.into_iter().chain(multipart).map(offer).collect() })
    }
}

/// Swagger 2.0's `consumes` or `produces`: the operation's own, or else the document's.
pub fn listed<'d>(tree: Tree<'_, 'd>, operation: Node<'d>, keyword: &str) -> Vec<&'d str> {
    let owner = if operation.get(keyword).is_some() { operation } else { tree.document.root() };
    tree.items(owner, keyword).filter_map(Node::as_str).collect()
}

/// The media types of a body or a response, each with the node that holds its schema. A `schema` directly in `holder`
/// is Swagger 2.0's form, which has the media types in `listed`. `is_older` prefers that form.
pub fn content<'d>(
    tree: Tree<'_, 'd>,
    holder: Node<'d>,
    listed: &[&'d str],
    is_older: bool,
) -> Vec<(&'d str, Node<'d>)> {
    let modern: Vec<_> = tree.entries(holder, "content").map(|(name, media)| (name, tree.follow(media))).collect();
    if !is_older && (!modern.is_empty() || holder.get("schema").is_none()) {
        return modern;
    }
    (if listed.is_empty() { &["*/*"] } else { listed }).iter().map(|&name| (name, holder)).collect()
}

/// The style of a parameter or an Encoding Object, as far as it is stated.
fn encoding(node: Node<'_>) -> Encoding {
    let (style, explode) = match (node.text("type"), node.text("collectionFormat")) {
        (Some("array"), Some("multi")) => (None, None),
        (Some("array"), Some("ssv")) => (Some("spaceDelimited"), None),
        (Some("array"), Some("tsv")) => (Some("tabDelimited"), None),
        (Some("array"), Some("pipes")) => (Some("pipeDelimited"), None),
        (Some("array"), _) => (None, Some(false)),
        _ => (node.text("style").filter(|style| STYLES.contains(style)), node.get("explode").map(is_true)),
    };
    let allow_reserved = flag(node, "allowReserved") || flag(node, "x-ms-skip-url-encoding");
    Encoding { style: style.map(str::to_owned), explode, allow_reserved, ..Encoding::default() }
}

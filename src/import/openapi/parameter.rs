//! Parameter objects, and the variables of a path.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::details;
use super::media::Media;
use super::reader::flag;
use super::schema::Schemas;
use crate::import::document::Node;
use crate::model::{Codec, Encoding, Location, SchemaId, Shape, Style, template};

/// OpenAPI says to ignore header parameters with these names.
const RESERVED_HEADERS: [&str; 3] = ["accept", "content-type", "authorization"];

/// A parameter, or a field of a body, before it has a key among the arguments.
pub struct Input {
    pub location: Location,
    pub name: String,
    pub schema: SchemaId,
    pub required: bool,
    pub encoding: Encoding,
}

/// The parameters of a path item and its operation, with references resolved. The operation's override the path item's.
pub fn declared<'d>(schemas: &mut Schemas<'_, 'd>, item: Node<'d>, operation: Node<'d>) -> Vec<Node<'d>> {
    let reader = &mut schemas.reader;
    let mut found = IndexMap::with_hasher(FxBuildHasher);
    let lists = [reader.items(item, "parameters"), reader.items(operation, "parameters")];
    for node in lists.into_iter().flatten() {
        let Some(parameter) = reader.follow(node) else { continue };
        let (name, location) = (reader.text(parameter, "name"), reader.text(parameter, "in").to_ascii_lowercase());
        let name = if location == "header" { Cow::Owned(name.to_ascii_lowercase()) } else { Cow::Borrowed(name) };
        found.insert((location, name), parameter);
    }
    found.into_values().collect()
}

/// Imports the `declared` parameters, except Swagger 2.0's `body` and `formData`, and adds any undeclared variable of
/// `path`.
pub fn import<'d>(schemas: &mut Schemas<'_, 'd>, path: &str, operation: Node<'d>, declared: &[Node<'d>]) -> Vec<Input> {
    let variables = template::variables(path);
    let mut inputs = Vec::new();
    for &node in declared {
        let Some(mut input) = parameter(schemas, node) else { continue };
        if input.location == Location::Path {
            let named =
                || variables.iter().find(|each| template::name(each).trim_matches(['+', '*']).trim() == input.name);
            let Some(variable) = variables.iter().find(|each| **each == input.name).or_else(named) else {
                schemas.reader.warn("this path parameter is not in the path, so it is left out", node);
                continue;
            };
            // `{name+}` and `{+name}` stand for several segments, with any reserved character.
            input.encoding.allow_reserved |= *variable != input.name && variable.trim_matches(['+', '*']) == input.name;
            input.encoding.segments = template::spans_segments(variable) && !input.encoding.allow_reserved;
            (input.name, input.required) = ((*variable).to_owned(), true);
        }
        inputs.push(input);
    }
    for variable in variables {
        if !inputs.iter().any(|input| input.location == Location::Path && input.name == variable) {
            schemas
                .reader
                .warn("a variable of this operation's path is not declared, so it takes any string", operation);
            let (name, schema) = (variable.to_owned(), schemas.table.add(Shape::String));
            inputs.push(Input {
                location: Location::Path,
                name,
                schema,
                required: true,
                encoding: Encoding { segments: template::spans_segments(variable), ..Encoding::default() },
            });
        }
    }
    inputs.sort_by_key(|input| input.location);
    inputs
}

fn parameter<'d>(schemas: &mut Schemas<'_, 'd>, node: Node<'d>) -> Option<Input> {
    let name = schemas.reader.text(node, "name");
    let location = match schemas.reader.text(node, "in").to_ascii_lowercase().as_str() {
        "body" | "formdata" => return None,
        "path" => Some(Location::Path),
        "query" => Some(Location::Query),
        "querystring" => Some(Location::Querystring),
        "header" => Some(Location::Header),
        "cookie" => Some(Location::Cookie),
        _ => None,
    };
    let Some(location) = location.filter(|_| !name.is_empty()) else {
        schemas.reader.warn("this parameter lacks a name or a valid `in`, so it is left out", node);
        return None;
    };
    // Swagger 2.0 does not reserve `Authorization` and has no bearer scheme, so its documents ask for a token with this
    // parameter.
    let asks_for_token = name.eq_ignore_ascii_case("authorization") && schemas.reader.root().get("swagger").is_some();
    if location == Location::Header
        && !asks_for_token
        && RESERVED_HEADERS.iter().any(|each| each.eq_ignore_ascii_case(name))
    {
        schemas.reader.warn("OpenAPI ignores Accept, Content-Type and Authorization as parameters", node);
        return None;
    }
    let content = Media::all_of(&mut schemas.reader, node).into_iter().next();
    let mut encoding = encoding(node, location);
    encoding.media_type = content.map(|media| media.content_type().to_owned());
    if let Some(form) = content.filter(|media| location == Location::Querystring && media.codec == Codec::Form) {
        encoding.fields = super::encoding::fields(schemas, &form);
    }
    let schema = schema(schemas, node, content.and_then(|media| media.schema()));
    Some(Input { location, name: name.to_owned(), schema, required: flag(node, "required"), encoding })
}

/// The type of a parameter, with the parameter's own description.
pub fn schema<'d>(schemas: &mut Schemas<'_, 'd>, node: Node<'d>, content: Option<Node<'d>>) -> SchemaId {
    // In Swagger 2.0 a parameter is its own schema.
    let mut schema = schemas.import(content.or_else(|| node.get("schema")).unwrap_or(node));
    if schemas.with_details
        && let Some(example) = details::first_example(node)
    {
        schema = schemas.table.annotate(schema, |notes| notes.example = Some(example.value.to_json().into()));
    }
    described(schemas, schema, node)
}

/// Adds the description and deprecation of `holder`, a parameter or a body, to `schema`.
pub fn described<'d>(schemas: &mut Schemas<'_, 'd>, schema: SchemaId, holder: Node<'d>) -> SchemaId {
    let (description, deprecated) = (schemas.reader.text(holder, "description"), flag(holder, "deprecated"));
    if description.is_empty() && !deprecated {
        return schema;
    }
    schemas.table.annotate(schema, |notes| {
        notes.deprecated |= deprecated;
        if !description.is_empty() {
            description.clone_into(&mut notes.description);
        }
    })
}

/// Reads the style of a parameter or an encoding object, omitting whatever is the default at `location`.
pub fn encoding(node: Node<'_>, location: Location) -> Encoding {
    let usual = if matches!(location, Location::Path | Location::Header) { Style::Simple } else { Style::Form };
    let stated = node.text("style").and_then(|style| serde_json::from_value(style.into()).ok());
    let (style, explode) = if node.text("type") == Some("array") {
        match node.text("collectionFormat") {
            Some("multi") => (usual, None),
            Some("ssv") => (Style::SpaceDelimited, None),
            Some("tsv") => (Style::TabDelimited, None),
            Some("pipes") => (Style::PipeDelimited, None),
            _ => (usual, Some(false)),
        }
    } else {
        (stated.unwrap_or(usual), node.get("explode").map(super::reader::is_true))
    };
    let explodes_anyway = matches!(style, Style::Form | Style::Cookie);
    Encoding {
        style: Some(style).filter(|&style| style != usual),
        explode: explode.filter(|&explode| explode != explodes_anyway && style != Style::DeepObject),
        allow_reserved: flag(node, "allowReserved") || flag(node, "x-ms-skip-url-encoding"),
        ..Encoding::default()
    }
}

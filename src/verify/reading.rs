//! A second reading of the document, by openapiv3, so that what lowering loses is caught.
//!
//! That library refuses a whole document over one odd value, so it is given one operation at a
//! time, cut down to what is compared: the parameters and the body, without their schemas.

use openapiv3::{APIKeyLocation, Operation, Parameter, PathItem, ReferenceOr, SecurityScheme};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value, json};

use super::manifest::Location;
use crate::document::{Document, Node};

/// The methods that are keys of a path item. OpenAPI 3.2 adds the last, which openapiv3 does not know.
const METHODS: [&str; 9] = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/// How many `$ref`s in a row are followed. A longer chain is a loop.
const MOST_REFERENCES: usize = 64;

/// The operations of a document.
#[derive(Debug, Default)]
pub struct Reading {
    pub(super) endpoints: Vec<Endpoint>,
}

#[derive(Debug)]
pub struct Endpoint {
    /// In upper case.
    pub method: String,
    pub path: String,
    /// What it takes, or why openapiv3 could not say.
    pub inputs: Result<Inputs, &'static str>,
}

#[derive(Debug)]
pub struct Inputs {
    pub parameters: Vec<Slot>,
    /// The API keys that its security may ask for.
    pub keys: Vec<Slot>,
    /// Whether it has a body in some media type.
    pub body: bool,
}

/// A named place in a request.
#[derive(Debug, Clone)]
pub struct Slot {
    pub location: Location,
    pub name: String,
    pub required: bool,
}

impl Slot {
    pub fn is(&self, location: Location, name: &str) -> bool {
        self.location == location
            && (self.name == name || location == Location::Header && self.name.eq_ignore_ascii_case(name))
    }
}

impl Reading {
    /// Reads every operation but those `excluded`, each given as a method and a path.
    pub fn new(document: &Document<'_>, excluded: &[(String, String)]) -> Self {
        let excluded: FxHashSet<_> = excluded.iter().map(|(method, path)| (method.as_str(), path.as_str())).collect();
        let reader = Reader::new(document);
        let mut endpoints = Vec::new();
        for (path, item) in document.root().get("paths").into_iter().flat_map(Node::entries) {
            if path.starts_with("x-") {
                continue;
            }
            let item = reader.fields(item);
            let shared = item.iter().find(|(key, _)| *key == "parameters").map(|(_, list)| *list);
            for (key, operation) in operations(&item) {
                let method = key.to_uppercase();
                if !excluded.contains(&(method.as_str(), path)) {
                    let inputs = reader.inputs(&key.to_lowercase(), operation, shared);
                    endpoints.push(Endpoint { method, path: path.to_owned(), inputs });
                }
            }
        }
        Self { endpoints }
    }
}

fn operations<'d>(item: &[(&'d str, Node<'d>)]) -> Vec<(&'d str, Node<'d>)> {
    let named = item.iter().filter(|(key, _)| METHODS.iter().any(|method| method.eq_ignore_ascii_case(key))).copied();
    let additional = item.iter().filter(|(key, _)| *key == "additionalOperations").flat_map(|(_, map)| map.entries());
    named.chain(additional).filter(|(_, operation)| operation.is_object()).collect()
}

struct Reader<'a, 'd> {
    document: &'a Document<'d>,
    keys: FxHashMap<&'d str, Slot>,
}

impl<'a, 'd> Reader<'a, 'd> {
    fn new(document: &'a Document<'d>) -> Self {
        let mut reader = Self { document, keys: FxHashMap::default() };
        let root = document.root();
        let schemes =
            root.get("components").and_then(|all| all.get("securitySchemes")).or(root.get("securityDefinitions"));
        for (scheme, node) in schemes.into_iter().flat_map(Node::entries) {
            let fields = reader.pick(node, &["type", "in", "name"]);
            if let Ok(SecurityScheme::APIKey { location, name, .. }) = serde_json::from_value(fields.into()) {
                let location = match location {
                    APIKeyLocation::Query => Location::Query,
                    APIKeyLocation::Header => Location::Header,
                    APIKeyLocation::Cookie => Location::Cookie,
                };
                reader.keys.insert(scheme, Slot { location, name: name.trim().to_owned(), required: true });
            }
        }
        reader
    }

    fn inputs(&self, method: &str, operation: Node<'d>, shared: Option<Node<'d>>) -> Result<Inputs, &'static str> {
        let mut outline = self.pick(operation, &["security"]);
        if let Some(security) = self.document.root().get("security") {
            outline.entry("security").or_insert_with(|| security.value.to_json());
        }
        outline.insert("responses".to_owned(), json!({}));
        outline.insert("parameters".to_owned(), self.parameters(self.field(operation, "parameters")));
        if let Some(body) = self.field(operation, "requestBody") {
            let types = self.field(body, "content").into_iter().flat_map(Node::entries);
            let content: Map<_, _> = types.map(|(media_type, _)| (media_type.to_owned(), json!({}))).collect();
            outline.insert("requestBody".to_owned(), json!({ "content": content }));
        }
        let outline = json!({ "parameters": self.parameters(shared), method: outline });

        let item: PathItem = serde_json::from_value(outline).map_err(|_| {
            let swagger = self.document.root().get("swagger").is_some();
            if swagger { "a parameter that only Swagger 2.0 has" } else { "a parameter or security it cannot read" }
        })?;
        let (_, operation) = item.iter().next().ok_or("a method it does not know")?;
        Ok(self.read(operation, &item.parameters))
    }

    fn read(&self, operation: &Operation, shared: &[ReferenceOr<Parameter>]) -> Inputs {
        let mut parameters: Vec<Slot> = Vec::new();
        // An operation's own parameter replaces its path's.
        for slot in shared.iter().chain(&operation.parameters).filter_map(ReferenceOr::as_item).map(slot) {
            parameters.retain(|earlier| !earlier.is(slot.location, &slot.name));
            parameters.push(slot);
        }
        let schemes = operation.security.iter().flatten().flat_map(|alternative| alternative.keys());
        let body = operation.request_body.as_ref().and_then(ReferenceOr::as_item);
        Inputs {
            parameters,
            keys: schemes.filter_map(|scheme| self.keys.get(scheme.as_str()).cloned()).collect(),
            body: body.is_some_and(|body| !body.content.is_empty()),
        }
    }

    fn parameters(&self, list: Option<Node<'d>>) -> Value {
        let outline = |parameter| {
            let mut fields = self.pick(parameter, &["name", "in", "required"]);
            fields.insert("schema".to_owned(), json!({ "$ref": "#" }));
            Value::from(fields)
        };
        list.into_iter().flat_map(|list| self.layers(list)).flat_map(Node::items).map(outline).collect()
    }

    fn pick(&self, node: Node<'d>, keys: &[&str]) -> Map<String, Value> {
        keys.iter().filter_map(|&key| Some((key.to_owned(), self.field(node, key)?.value.to_json()))).collect()
    }

    fn field(&self, node: Node<'d>, key: &str) -> Option<Node<'d>> {
        self.layers(node).find_map(|layer| layer.get(key))
    }

    /// The entries of `node` and of what it refers to. Where both have a key, the nearer wins.
    fn fields(&self, node: Node<'d>) -> Vec<(&'d str, Node<'d>)> {
        let mut seen = FxHashSet::default();
        self.layers(node).flat_map(Node::entries).filter(|(key, _)| seen.insert(*key)).collect()
    }

    /// `node`, then what its `$ref` names, and so on. openapiv3 follows none itself.
    fn layers(&self, node: Node<'d>) -> impl Iterator<Item = Node<'d>> {
        let next = |node: &Node<'d>| self.document.resolve(*node, node.text("$ref")?).ok();
        std::iter::successors(Some(node), next).take(MOST_REFERENCES)
    }
}

fn slot(parameter: &Parameter) -> Slot {
    let location = match parameter {
        Parameter::Path { .. } => Location::Path,
        Parameter::Query { .. } => Location::Query,
        Parameter::Header { .. } => Location::Header,
        Parameter::Cookie { .. } => Location::Cookie,
    };
    let data = parameter.parameter_data_ref();
    Slot { location, name: data.name.trim().to_owned(), required: data.required || location == Location::Path }
}

//! The document's endpoints as the openapiv3 library parses them. This second opinion catches what `import` loses.
//!
//! That library refuses a whole document over one odd value, so it is given one operation at a
//! time, cut down to what is compared: the parameters and the body, without their schemas.

use openapiv3::{Operation, Parameter, PathItem, ReferenceOr};
use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

use super::manifest::Location;
use crate::import::document::{Document, Node};

/// The methods that are keys of a path item. OpenAPI 3.2 adds the last, which openapiv3 does not know.
const METHODS: [&str; 9] = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/// The operations that the document lists, and so the generated files must have.
#[derive(Debug, Default)]
pub struct Endpoints {
    pub(super) all: Vec<Endpoint>,
}

#[derive(Debug)]
pub struct Endpoint {
    /// The HTTP method, in upper case.
    pub method: String,
    pub path: String,
    /// False if the operation is not an object or its key cannot be an HTTP method, in which case it needs no tool.
    pub is_sound: bool,
    /// The operation's parameters and body, or why openapiv3 could not parse them.
    pub inputs: Result<Inputs, &'static str>,
}

#[derive(Debug)]
pub struct Inputs {
    pub parameters: Vec<Slot>,
    /// Whether the operation has a request body with at least one media type.
    pub body: bool,
}

/// A parameter's location and name.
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

impl Endpoints {
    /// Reads every operation but those `excluded`, each given as a method and a path.
    pub fn new(document: &Document<'_>, excluded: &[(String, String)]) -> Self {
        let excluded: FxHashSet<_> = excluded.iter().map(|(method, path)| (method.as_str(), path.as_str())).collect();
        let reader = Reader { document };
        let mut endpoints = Vec::new();
        for (path, item) in reader.entries(document.root(), "paths").filter(|(path, _)| !path.starts_with("x-")) {
            // The fields beside a path item's `$ref` add to the target, so every link of the chain is read.
            let shared = reader.layers(item).find_map(|layer| reader.field(layer, "parameters"));
            let mut seen = FxHashSet::default();
            for (key, operation) in reader.layers(item).flat_map(|layer| reader.operations(layer)) {
                let method = key.to_ascii_uppercase();
                if seen.insert(method.clone()) && !excluded.contains(&(method.as_str(), path)) {
                    let is_token = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
                    let is_sound = operation.is_object() && !key.is_empty() && key.bytes().all(is_token);
                    let inputs = reader.inputs(&key.to_ascii_lowercase(), operation, shared);
                    endpoints.push(Endpoint { method, path: path.to_owned(), is_sound, inputs });
                }
            }
        }
        Self { all: endpoints }
    }
}

struct Reader<'a, 'd> {
    document: &'a Document<'d>,
}

impl<'d> Reader<'_, 'd> {
    fn operations(&self, item: Node<'d>) -> impl Iterator<Item = (&'d str, Node<'d>)> {
        let named = item.entries().filter(|(key, _)| METHODS.iter().any(|method| method.eq_ignore_ascii_case(key)));
        named.chain(self.entries(item, "additionalOperations")).map(|(key, operation)| (key, self.follow(operation)))
    }

    fn inputs(&self, method: &str, operation: Node<'d>, shared: Option<Node<'d>>) -> Result<Inputs, &'static str> {
        let [(shared, shared_body), (own, own_body)] =
            [shared, self.field(operation, "parameters")].map(|list| self.parameters(list));
        let types = self.field(operation, "requestBody").into_iter().flat_map(|body| self.entries(body, "content"));
        let types = types.map(|(media_type, _)| media_type);
        let content: Map<_, _> =
            types.chain((shared_body || own_body).then_some("*/*")).map(|name| (name.to_owned(), json!({}))).collect();
        let operation = json!({ "parameters": own, "requestBody": { "content": content }, "responses": {} });

        let item: PathItem = serde_json::from_value(json!({ "parameters": shared, method: operation }))
            .map_err(|_| "a parameter that it refuses")?;
        let (_, operation) = item.iter().next().ok_or("a method that it does not know")?;
        Ok(read(operation, &item.parameters))
    }

    /// A parameter list without its schemas, and whether it includes a body parameter, as Swagger 2.0 allows.
    fn parameters(&self, list: Option<Node<'d>>) -> (Vec<Value>, bool) {
        let outline = |parameter| {
            let parameter = self.follow(parameter);
            let field = |key: &str| Some((key.to_owned(), self.field(parameter, key)?.value.to_json()));
            let schema = ("schema".to_owned(), json!({ "$ref": "#" }));
            ["name", "in", "required"].into_iter().filter_map(field).chain([schema]).collect::<Value>()
        };
        let outlines = list.into_iter().flat_map(Node::items).map(outline);
        let (body, others): (Vec<_>, _) = outlines.partition(|each| each["in"] == "body" || each["in"] == "formData");
        (others, !body.is_empty())
    }

    fn entries(&self, node: Node<'d>, key: &str) -> impl Iterator<Item = (&'d str, Node<'d>)> + use<'d> {
        self.field(node, key).into_iter().flat_map(Node::entries)
    }

    fn field(&self, node: Node<'d>, key: &str) -> Option<Node<'d>> {
        node.get(key).map(|value| self.follow(value))
    }

    fn follow(&self, node: Node<'d>) -> Node<'d> {
        self.layers(node).last().unwrap_or(node)
    }

    /// `node` and each target of its chain of `$ref`s. openapiv3 does not follow references itself.
    fn layers(&self, node: Node<'d>) -> impl Iterator<Item = Node<'d>> {
        let mut passed = FxHashSet::default();
        let next = move |node: &Node<'d>| {
            let target = self.document.resolve(*node, node.text("$ref")?).ok()?;
            passed.insert(node.identity()).then_some(target)
        };
        std::iter::successors(Some(node), next)
    }
}

fn read(operation: &Operation, shared: &[ReferenceOr<Parameter>]) -> Inputs {
    let mut parameters: Vec<Slot> = Vec::new();
    // An operation's parameter overrides the path item's parameter with the same name and location.
    for slot in shared.iter().chain(&operation.parameters).filter_map(ReferenceOr::as_item).map(slot) {
        parameters.retain(|earlier| !earlier.is(slot.location, &slot.name));
        parameters.push(slot);
    }
    let body = operation.request_body.as_ref().and_then(ReferenceOr::as_item);
    Inputs { parameters, body: body.is_some_and(|body| !body.content.is_empty()) }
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

//! A second reading of the document, which catches what `import` loses or misreads. The two share only the parser and
//! the resolver of references.

mod access;
mod examples;
mod judge;
pub mod media;
mod outline;
mod references;
pub mod request;
pub mod response;
mod schema;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::manifest::Scheme;
use super::shape::Shapes;
use crate::import::document::{Document, Node};
pub use access::Access;
pub use outline::Slot;
use references::Tree;
use request::{Body, Parameter};
use response::Responses;
use schema::Schemas;

/// The methods that are keys of a path item. OpenAPI 3.2 adds the last.
const METHODS: [&str; 9] = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/// The operations that the document lists, and so the generated files must have.
#[derive(Debug, Default)]
pub struct Endpoints {
    pub(super) all: Vec<Endpoint>,
    pub(super) shapes: Shapes,
    pub(super) schemes: BTreeMap<String, Scheme>,
    /// How many examples the generated types must fit, and how many others are not valid.
    pub(super) examples: (usize, usize),
    /// How many schemas were not fully read, by the reason.
    pub(super) skipped: BTreeMap<&'static str, usize>,
}

#[derive(Debug)]
pub struct Endpoint {
    /// The HTTP method, in upper case.
    pub method: String,
    pub path: String,
    /// False if the operation is not an object or its key cannot be an HTTP method, in which case it needs no tool.
    pub is_sound: bool,
    /// The operation's parameters as openapiv3 reads them, or why it could not.
    pub slots: Result<Vec<Slot>, &'static str>,
    pub parameters: Vec<Parameter>,
    pub body: Option<Body>,
    pub responses: Responses,
    pub access: Access,
}

impl Endpoints {
    /// Reads every operation but those `excluded`, each given as a method and a path.
    pub fn new(document: &Document<'_>, excluded: &[(String, String)]) -> Self {
        let excluded: FxHashSet<_> = excluded.iter().map(|(method, path)| (method.as_str(), path.as_str())).collect();
        let tree = Tree { document };
        let (mut schemas, security) = (Schemas::new(tree), access::schemes(tree));
        let mut all = Vec::new();
        for (path, item) in tree.entries(document.root(), "paths").filter(|(path, _)| !path.starts_with("x-")) {
            // The fields beside a path item's `$ref` add to the target, so every link of the chain is read.
            let layers: Vec<_> = tree.layers(item).collect();
            let mut seen = FxHashSet::default();
            for (key, operation) in layers.iter().flat_map(|&layer| operations(tree, layer)) {
                let method = key.to_ascii_uppercase();
                if seen.insert(method.clone()) && !excluded.contains(&(method.as_str(), path)) {
                    all.push(endpoint(&mut schemas, &security, (method, path), operation, &layers));
                }
            }
        }
        schemas.complete();
        schemas.shapes.sort();
        let examples = schemas.judge_examples();
        let skipped = schemas.skipped.into_iter().map(|(why, places)| (why, places.len())).collect();
        Self { all, shapes: schemas.shapes, schemes: security, examples, skipped }
    }
}

fn operations<'d>(tree: Tree<'_, 'd>, item: Node<'d>) -> impl Iterator<Item = (&'d str, Node<'d>)> {
    let named = item.entries().filter(|(key, _)| METHODS.iter().any(|method| method.eq_ignore_ascii_case(key)));
    named.chain(tree.entries(item, "additionalOperations")).map(move |(key, operation)| (key, tree.follow(operation)))
}

/// `layers` are the operation's path item, and what that refers to.
fn endpoint<'d>(
    schemas: &mut Schemas<'_, 'd>,
    security: &BTreeMap<String, Scheme>,
    (method, path): (String, &str),
    operation: Node<'d>,
    layers: &[Node<'d>],
) -> Endpoint {
    let tree = schemas.tree;
    let lists = [layers.iter().find_map(|&layer| tree.field(layer, "parameters")), tree.field(operation, "parameters")];
    let declared = request::declared(tree, lists);
    let is_token = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    Endpoint {
        is_sound: operation.is_object() && !method.is_empty() && method.bytes().all(is_token),
        slots: outline::slots(tree, &method.to_ascii_lowercase(), lists),
        parameters: declared.iter().filter_map(|(location, node)| schemas.parameter(location, *node)).collect(),
        body: schemas.body(operation, &declared),
        responses: schemas.responses(&method, operation),
        access: access::read(tree, &[&[operation], layers].concat(), security),
        method,
        path: path.to_owned(),
    }
}

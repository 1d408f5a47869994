//! The imported API: plain data in which every name is final. Code generation, `diff`, search and the server see only
//! this, never the document. It is stored as `api.json`.

mod details;
pub mod example;
pub mod filter;
pub mod identity;
mod notes;
mod operation;
mod package;
mod paging;
pub mod pattern;
mod renumber;
mod route;
mod schema;
mod security;
pub mod template;
pub mod validate;

use std::ops::Index;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use details::{Content, Details, PageFact, Response, is_within};
pub use notes::{Access, Bound, Notes};
pub use operation::{Arg, Operation};
pub use package::{Addon, Package};
pub use paging::{Keys, PAGE_KEY, Paging, Step, Way, dig};
pub use route::{Body, Codec, Encoding, Events, Location, Placement, Route, StreamFlag, Style};
pub use schema::{KeyPattern, NamedType, Object, Property, Rest, Schema, SchemaId, Shape, Tuple, TypeId};
pub use security::{Scheme, credential_variable};

/// The version of `api.json` that this build writes.
pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Api {
    pub format: u32,
    /// The identifier of the SDK's default client, such as `stripe`.
    pub name: String,
    pub title: String,
    pub version: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<Server>,
    /// Where the document was fetched from, if that is this machine. Relative servers are there, but only for this
    /// process: the address means nothing to those who get the generated files.
    #[serde(skip)]
    pub local_origin: Option<String>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub schemes: IndexMap<String, Scheme>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub package: Package,
    /// The descriptions of the schemes that have one. They often say what a credential must look like.
    #[serde(default, rename = "schemeDescriptions", skip_serializing_if = "IndexMap::is_empty")]
    pub scheme_descriptions: IndexMap<String, String>,
    /// Each group's description, which may be empty, sorted by the group's name.
    pub groups: IndexMap<String, String>,
    /// Sorted by call, so a group's operations are adjacent.
    pub operations: Vec<Operation>,
    /// The payloads of webhooks and callbacks, by name.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub webhooks: IndexMap<String, SchemaId>,
    pub types: Vec<NamedType>,
    /// Every distinct schema, once. Each comes after those that it contains, so every cycle passes through a named
    /// type.
    pub schemas: Vec<Schema>,
    /// For several APIs that are joined, each source's name and, if it has no operations yet, the reason.
    #[serde(skip)]
    pub sources: IndexMap<String, Option<String>>,
}

/// Where requests go.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Server {
    /// It may contain `{variables}`. It is relative if the document's is, unless that was fetched from another machine.
    pub url: String,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub variables: IndexMap<String, ServerVariable>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerVariable {
    pub default: String,
    /// The values allowed; empty allows any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
}

impl Server {
    /// The URL with each variable at its default.
    pub fn default_url(&self) -> String {
        let fill = |url: String, (name, variable): (&String, &ServerVariable)| {
            url.replace(&format!("{{{name}}}"), &variable.default)
        };
        self.variables.iter().fold(self.url.clone(), fill)
    }
}

impl Api {
    /// The schema that `id` refers to, after following named types.
    pub fn resolve(&self, mut id: SchemaId) -> &Schema {
        while let Shape::Named(named) = self[id].shape {
            id = self[named].schema;
        }
        &self[id]
    }

    /// The shapes that a value of any of `schemas` may have, in order, looking through named types and unions.
    pub fn alternatives(&self, schemas: impl IntoIterator<Item = SchemaId>) -> impl Iterator<Item = &Shape> {
        self.members(schemas).map(|id| &self.resolve(id).shape)
    }

    /// The schemas whose shapes are the [`Self::alternatives`].
    pub fn members(&self, schemas: impl IntoIterator<Item = SchemaId>) -> impl Iterator<Item = SchemaId> {
        let mut pending: Vec<_> = schemas.into_iter().collect();
        pending.reverse();
        let mut seen = rustc_hash::FxHashSet::default();
        std::iter::from_fn(move || {
            loop {
                let id = pending.pop()?;
                match &self.resolve(id).shape {
                    _ if !seen.insert(id) => {}
                    Shape::Union(members) => pending.extend(members.iter().rev()),
                    _ => return Some(id),
                }
            }
        })
    }

    /// The properties of each object that a value may be.
    pub fn properties(&self, id: SchemaId) -> impl Iterator<Item = &Property> {
        let shapes = self.alternatives([id]);
        shapes.flat_map(|shape| if let Shape::Object(object) = shape { &object.properties[..] } else { &[] })
    }

    /// Keeps the operations that pass `keeps`, and the groups that still have one.
    pub fn retain_operations(&mut self, keeps: impl FnMut(&Operation) -> bool) {
        self.operations.retain(keeps);
        let groups: rustc_hash::FxHashSet<_> = self.operations.iter().map(|it| it.group_and_method().0).collect();
        self.groups.retain(|group, _| groups.contains(group.as_str()));
    }

    /// Whether this describes one MCP server.
    pub fn is_mcp(&self) -> bool {
        self.sources.is_empty() && self.operations.first().is_some_and(|operation| operation.mcp)
    }

    /// A sentence for each source that `is_meant` and that has no operations yet, which says why.
    pub fn unavailable(&self, is_meant: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
        let meant = self.sources.iter().filter(move |(name, _)| is_meant(name));
        meant.filter_map(|(name, reason)| Some(format!("The source `{name}` is not available: {}.", reason.as_ref()?)))
    }

    /// The variables of all servers. If two share a name, the first is used.
    pub fn server_variables(&self) -> IndexMap<&str, &ServerVariable> {
        let servers = self.server.iter().chain(self.operations.iter().filter_map(|each| each.route.server.as_ref()));
        let mut variables = IndexMap::new();
        for (name, variable) in servers.flat_map(|server| &server.variables) {
            variables.entry(name.as_str()).or_insert(variable);
        }
        variables
    }

    /// Each group's name, and its operations.
    pub fn by_group(&self) -> impl Iterator<Item = (&str, &[Operation])> {
        let groups = self.operations.chunk_by(|one, other| one.group_and_method().0 == other.group_and_method().0);
        groups.map(|group| (group[0].group_and_method().0, group))
    }

    pub fn operation(&self, call: &str) -> Option<&Operation> {
        self.operations.get(self.position(call)?)
    }

    /// The index in `operations` of the one named `group.method`.
    pub fn position(&self, call: &str) -> Option<usize> {
        self.operations.binary_search_by(|each| each.route.call.as_str().cmp(call)).ok()
    }
}

impl Index<SchemaId> for Api {
    type Output = Schema;

    fn index(&self, id: SchemaId) -> &Schema {
        &self.schemas[id.index()]
    }
}

impl Index<TypeId> for Api {
    type Output = NamedType;

    fn index(&self, id: TypeId) -> &NamedType {
        &self.types[id.index()]
    }
}

/// Keeps values at their default out of the JSON.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

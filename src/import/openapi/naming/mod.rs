//! Names, as a person would guess them. None depends on the order of the document.

mod api;
mod collisions;
mod group;
mod method;
mod path;
mod types;
mod words;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::paths::Endpoint;
use super::previous::Previous;
use super::reader::Reader;
use crate::base::error::Result;
use crate::model::Operation;
pub use api::{api_name, given_api_name};
use collisions::{Names, Wish};
pub use method::is_mechanical;
pub use path::Path;
pub use types::TypeNames;
pub use words::{Word, Words, is_verb, is_version, singular, words};

/// An operation's name in the SDK and as a tool.
#[derive(Clone)]
pub struct Name {
    pub call: String,
    pub tool: String,
}

/// What the document says of each endpoint's name. The rest is worked out from that alone, on any thread.
pub struct Naming<'e, 'd> {
    names: Names,
    endpoints: &'e [Endpoint<'d>],
    /// Each endpoint's `operationId`, and its first tag.
    sources: Vec<(&'d str, Option<&'d str>)>,
}

/// Grants the names that endpoints had or ask for.
pub fn begin<'e, 'd>(
    reader: &Reader<'_, 'd>,
    endpoints: &'e [Endpoint<'d>],
    previous: &Previous<'_>,
) -> Result<Naming<'e, 'd>> {
    let mut names = Names::new(endpoints.len());
    for (at, endpoint) in endpoints.iter().enumerate() {
        if let Some(kept) = previous.of(at).filter(|_| endpoint.node.get("x-twinspec-name").is_none()) {
            names.claim(at, Name { call: kept.route.call.clone(), tool: kept.tool.clone() });
        }
    }
    for (at, endpoint) in endpoints.iter().enumerate() {
        let Some(node) = endpoint.node.get("x-twinspec-name") else { continue };
        let Some(name) = node.as_str().and_then(Name::given) else {
            let problem = reader.problem("`x-twinspec-name` must be two identifiers and a dot".into(), node);
            return Err(problem.hint("write `group.method`, such as `pets.list`; neither may be `then`").into());
        };
        if !names.claim(at, name) {
            return Err(reader.problem("another operation has this name already".into(), node).into());
        }
    }
    let source = |it: &Endpoint<'d>| (reader.text(it.node, "operationId"), it.tags(reader).first().copied());
    Ok(Naming { names, endpoints, sources: endpoints.iter().map(source).collect() })
}

impl Naming<'_, '_> {
    /// A name for each endpoint: the one that it was granted, or the best that is free.
    pub fn finish(self, api_name: &str) -> Vec<Name> {
        let wish = |(endpoint, (id, tag)): (&Endpoint<'_>, (&str, Option<&str>))| {
            let path = Path::new(endpoint.path);
            let group = group::of(tag, id, &path, api_name);
            let method = method::of(endpoint, id, &path, &group, self.endpoints);
            let deprecated = super::reader::flag(endpoint.node, "deprecated");
            Wish { group: group.words, method, path, id: words(id), http_method: endpoint.method.clone(), deprecated }
        };
        self.names.grant(&self.endpoints.iter().zip(self.sources).map(wish).collect::<Vec<_>>())
    }
}

/// Each group's description: that of its first operation's first tag.
pub fn describe_groups(reader: &mut Reader<'_, '_>, operations: &[Operation]) -> IndexMap<String, String> {
    let tags: Vec<_> = reader.items(reader.root(), "tags").collect();
    let described: FxHashMap<_, _> =
        tags.iter().map(|&tag| (reader.text(tag, "name"), reader.text(tag, "description"))).collect();
    let mut groups = IndexMap::new();
    for operation in operations {
        let description = operation.tags.first().and_then(|tag| described.get(tag.as_str())).copied();
        groups
            .entry(operation.group_and_method().0.to_owned())
            .or_insert_with(|| description.unwrap_or_default().to_owned());
    }
    groups
}

/// `stem`, or else `stem` with the lowest number from 2 that `claim` grants.
pub fn unique(stem: &str, separator: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let numbered = (2_usize..).map(|number| format!("{stem}{separator}{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|name| claim(name)).unwrap_or_default()
}

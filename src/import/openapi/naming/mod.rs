//! Chooses readable names for the API, its operations and its types. No name depends on the order of the document.

mod api;
mod by_path;
mod collisions;
mod framework;
mod group;
mod method;
mod path;
mod reach;
mod tool;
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
use collisions::{Candidate, Names};
use framework::Id;
pub use framework::after_controller;
use path::Path;
pub use tool::make_room_for_prefix;
pub use types::{TypeNames, rename_generated_types};
pub use words::{Word, Words, is_verb, is_version, singular, words};

/// An operation's name in the SDK and as a tool.
#[derive(Clone)]
pub struct Name {
    pub call: String,
    pub tool: String,
}

/// An endpoint's path and `operationId`, split into words.
pub struct Wording {
    pub path: Path,
    pub id: Words,
    /// Whether the id is missing or only repeats the HTTP method and the path, as generated ids do.
    pub is_generated_id: bool,
}

impl Wording {
    pub fn new(method: &str, path: &str, id: &str) -> Self {
        let id = words(id);
        Self { path: Path::new(path), is_generated_id: method::is_generated_id(method, path, &id), id }
    }
}

/// Names each endpoint: by its `x-twinspec-name`, else as the previous release did, else by the best free name.
pub fn operations<'d>(
    reader: &Reader<'_, 'd>,
    api_name: &str,
    endpoints: &[Endpoint<'d>],
    wordings: &[Wording],
    previous: &Previous<'_>,
) -> Result<Vec<Name>> {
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
        let kept = previous.of(at).filter(|kept| kept.route.call == name.call);
        if !names.claim(at, Name { tool: kept.map_or(name.tool, |kept| kept.tool.clone()), call: name.call }) {
            return Err(reader.problem("another operation has this name already".into(), node).into());
        }
    }
    let mut candidates = Vec::new();
    for (endpoint, wording @ Wording { path, .. }) in endpoints.iter().zip(wordings) {
        let (tag, summary) = (endpoint.tags(reader).first().copied(), endpoint.text(reader, "summary"));
        let id = framework::read(endpoint, &framework::Context { wording, tag: tag.unwrap_or_default(), summary });
        let group = group::of(tag, endpoint.id, path, api_name);
        let method = method::Site { endpoint, path, group: &group, summary, all: endpoints }.method(&id);
        let id = match id {
            Id::Function(id) => id,
            Id::Written(id) => words(&id),
            Id::Generated | Id::Action(_) => Words::new(),
        };
        let (http_method, deprecated) = (&endpoint.method, super::reader::flag(endpoint.node, "deprecated"));
        candidates.push(Candidate { group: group.words, method, path, id, http_method, deprecated });
    }
    reach::clarify(reader, endpoints, &mut candidates);
    let mut names = names.assign(&candidates);
    tool::shorten_all(&mut names, |at, name| previous.of(at).is_some_and(|kept| kept.tool == name.tool));
    Ok(names)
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

/// Returns `stem`, or `stem` with the lowest numeric suffix from 2, whichever `claim` accepts first.
pub fn unique(stem: &str, separator: &str, mut claim: impl FnMut(&str) -> bool) -> String {
    let numbered = (2_usize..).map(|number| format!("{stem}{separator}{number}"));
    std::iter::once(stem.to_owned()).chain(numbered).find(|name| claim(name)).unwrap_or_default()
}

//! Several APIs as one: each gets its source's name before its own names, and then they are joined.

use heck::ToUpperCamelCase;
use rustc_hash::{FxHashMap, FxHashSet};

use super::openapi::naming::{self, Name};
use crate::model::{self, Api, SchemaId, TypeId};

/// Puts `source` before the names of an API's calls, tools and security schemes. An MCP server's one group becomes
/// the source itself.
pub fn qualify(api: &mut Api, source: &str) {
    let scheme = |name: &str| format!("{source}_{name}");
    let prefix = format!("{}_", source.to_lowercase());
    let name_of = |model::Operation { route, tool, mcp, .. }: &model::Operation| {
        let without_group = tool.split_once('_').filter(|_| *mcp).map(|(_, rest)| rest);
        Name { call: route.call.clone(), tool: without_group.unwrap_or(tool).to_owned() }
    };
    let mut names: Vec<_> = api.operations.iter().map(name_of).collect();
    naming::make_room_for_prefix(&mut names, &prefix);

    for (operation, name) in api.operations.iter_mut().zip(names) {
        let own = if operation.mcp { operation.group_and_method().1 } else { &operation.route.call };
        operation.route.call = format!("{source}.{own}");
        operation.tool = format!("{prefix}{}", name.tool);
        source.clone_into(&mut operation.source);
        operation.route.auth.iter_mut().flatten().for_each(|name| *name = scheme(name));
        operation.route.scopes = operation.route.scopes.drain(..).map(|(name, it)| (scheme(&name), it)).collect();
    }
    api.schemes = api.schemes.drain(..).map(|(name, it)| (scheme(&name), it)).collect();
    api.groups = api.groups.drain(..).map(|(group, about)| (format!("{source}.{group}"), about)).collect();
    source.clone_into(&mut api.name);
}

/// Joins qualified APIs, which must be sorted by source. In place of an API there may be the reason that it is missing.
///
/// Operations and schemas keep their order, so each API's follow those of the APIs before it.
pub fn join<'a>(sources: impl IntoIterator<Item = (&'a str, Result<&'a Api, &'a str>)>) -> Api {
    let mut joined = Api { format: model::FORMAT, name: "api".to_owned(), ..Api::default() };
    let mut owners = Vec::new();
    for (source, api) in sources {
        joined.sources.insert(source.to_owned(), api.err().map(str::to_owned));
        let Ok(api) = api else { continue };
        owners.extend(api.types.iter().map(|_| source));
        append(&mut joined, api.clone());
    }

    let mut uses = FxHashMap::<_, usize>::default();
    joined.types.iter().for_each(|named| *uses.entry(named.name.clone()).or_default() += 1);
    let mut taken: FxHashSet<_> = uses.keys().cloned().collect();
    for (named, source) in joined.types.iter_mut().zip(owners).filter(|(named, _)| uses[&named.name] > 1) {
        let name = source.to_upper_camel_case() + &named.name;
        named.name = naming::unique(&name, "", |name| taken.insert(name.to_owned()));
    }
    let mut tools = FxHashSet::default();
    for operation in &mut joined.operations {
        operation.tool = naming::unique(&operation.tool, "_", |name| tools.insert(name.to_owned()));
    }
    joined
}

fn append(joined: &mut Api, mut api: Api) {
    let (schemas, types) = (joined.schemas.len(), joined.types.len());
    api.renumber(|id| SchemaId::at(schemas + id.index()), |id| TypeId::at(types + id.index()));
    // `Schemas` lists types by their names in a document, which two documents may share.
    api.types.iter_mut().for_each(|named| named.listed = false);
    joined.groups.extend(api.groups);
    joined.operations.extend(api.operations);
    joined.types.extend(api.types);
    joined.schemas.extend(api.schemas);
}

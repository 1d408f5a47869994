//! Imports a parsed document as an [`Api`]. Only this module knows the differences between OpenAPI versions.
//!
//! Import first reads the operations, then the named types. With the types complete, it arranges each operation's
//! arguments, copies the schemas in use into the API, and infers paging.

mod arguments;
mod behaviour;
mod body;
mod dangling;
mod details;
mod encoding;
mod finish;
pub mod loosen;
pub mod media;
mod multipart;
pub mod naming;
mod narrow;
mod operation;
mod operations;
mod paging;
mod parameter;
mod patch;
mod paths;
mod previous;
mod reader;
mod response;
mod safety;
mod schema;
mod security;
mod server;
mod stream;
mod table;
mod warnings;
mod webhook;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::base::error::{Problem, Result};
use crate::base::threads;
use crate::import::document::Document;
use crate::model::filter::Filter;
use crate::model::{self, Api, SchemaId, Shape, TypeId};
use dangling::DanglingRefs;
use finish::Usage;
use operation::Draft;
use reader::{Dangling, Reader};
use schema::{Complete, Schemas};
use table::Table;

/// A document with none of these top-level keys describes nothing.
const CONTENT_KEYS: [&str; 5] = ["paths", "webhooks", "x-webhooks", "components", "definitions"];

#[derive(Default)]
pub struct Options<'a> {
    /// The name of the SDK's default client. If absent, it is derived from the title.
    pub name: Option<&'a str>,
    /// Whether to type an unresolvable reference as `unknown` instead of failing.
    pub lenient: bool,
    pub filter: Filter,
    /// The previous release, whose names and argument shapes are kept.
    pub previous: Option<&'a Api>,
    /// Whether to import examples and each operation's [`model::Details`], which generating has no use for.
    pub details: bool,
}

pub struct Imported {
    pub api: Api,
    pub warnings: Vec<Problem>,
    pub excluded: Vec<Excluded>,
}

/// The method and path of an operation that the filter left out.
pub type Excluded = (String, String);

pub fn import(document: &Document<'_>, options: &Options<'_>) -> Result<Imported> {
    let mut schemas = Schemas::new(Reader::new(document));
    schemas.with_details = options.details;
    let mut api = metadata(&mut schemas.reader, options)?;
    let mut dangling_refs = DanglingRefs::default();
    dangling_refs.collect(schemas.reader.take_dangling(), || None);
    let (drafts, excluded) = operations::import(&mut schemas, &mut api, options, &mut dangling_refs)?;
    api.webhooks.extend(webhook::of_document(&mut schemas).into_iter().filter(|_| options.filter.is_empty()));
    dangling_refs.collect(schemas.reader.take_dangling(), || None);
    api.webhooks.sort_keys();
    let Complete { mut reader, mut table, dangling } = schemas.complete()?;

    let bodies: Vec<_> = drafts.iter().filter_map(|draft| body_component(&table, draft)).collect();
    let kept = kept_components(&mut table, &bodies, &options.filter);
    let mut sources = Vec::new();
    for Draft { mut operation, node, previous, parameters, payload, reply_headers } in drafts {
        arguments::arrange(&mut table, &mut operation, parameters, payload, previous);
        api.operations.push(operation);
        sources.push((node, reply_headers, previous));
    }
    let usage = count_uses(&api, &table, &dangling, &kept, &mut dangling_refs);
    let mut warnings = dangling_refs.into_warnings(document, options.lenient)?;
    api.groups = naming::describe_groups(&mut reader, &api.operations);
    // Finding where the warnings are takes a walk through the whole document.
    let locator = document.locator();
    let (located, finished) = threads::join(
        || reader.warnings.to_problems(&locator),
        || finish::finish(&mut api, &table, &usage, &kept, &bodies, options.previous),
    );
    warnings.extend(behaviour::infer(&reader, &mut api, finished, sources));
    if let Some(previous) = options.previous {
        narrow::keep_numbers(&mut api, previous);
    }
    warnings.extend(located.into_iter().chain(document.warnings()));
    Ok(Imported { api, warnings, excluded })
}

/// The components to keep even if nothing refers to them: all of them, or with a filter only those used as a request
/// body.
fn kept_components(table: &mut Table, bodies: &[TypeId], filter: &Filter) -> Vec<SchemaId> {
    let all = (0..table.types.len()).map(TypeId::at).filter(|named| table.types[named.index()].listed);
    let types = if filter.is_empty() { all.collect() } else { bodies.to_vec() };
    types.into_iter().map(|named| table.add(Shape::Named(named))).collect()
}

/// The component that is an operation's request body, if one is.
fn body_component(table: &Table, draft: &Draft<'_, '_>) -> Option<TypeId> {
    let schema = draft.payload.as_ref()?.schema;
    [schema, table.without_null(schema)].into_iter().find_map(|schema| match table[schema].shape {
        Shape::Named(named) if table.types[named.index()].listed => Some(named),
        _ => None,
    })
}

/// Builds the API's name, server and security schemes, leaving its operations and types empty.
fn metadata(reader: &mut Reader<'_, '_>, options: &Options<'_>) -> Result<Api> {
    let info = reader.get(reader.root(), "info").unwrap_or(reader.root());
    if CONTENT_KEYS.iter().all(|key| reader.root().get(key).is_none()) {
        reader.warn("this document has no `paths` and no schemas, so it may be cut off", reader.root());
    }
    let (title, server) = (reader.text(info, "title"), server::of_document(reader));
    let name = match (options.name, options.previous) {
        (Some(name), _) => naming::given_api_name(name)?,
        (None, Some(previous)) => previous.name.clone(),
        (None, None) => naming::api_name(title, server.as_ref()),
    };
    let (schemes, scheme_descriptions) = security::schemes(reader);
    Ok(Api {
        format: model::FORMAT,
        title: if title.is_empty() { name.clone() } else { title.to_owned() },
        name,
        version: reader.text(info, "version").to_owned(),
        description: reader.text(info, "description").to_owned(),
        server,
        local_origin: server::local_origin(reader),
        schemes,
        scheme_descriptions,
        groups: IndexMap::new(),
        ..Api::default()
    })
}

/// Counts the uses of each schema, and records which dangling references each operation needs.
fn count_uses<'d>(
    api: &Api,
    table: &Table,
    dangling: &FxHashMap<TypeId, Dangling<'d>>,
    kept: &[SchemaId],
    dangling_refs: &mut DanglingRefs<'d>,
) -> Usage {
    let mut usage = Usage::new(table);
    let mut visit = |root: SchemaId, needed: &dyn Fn() -> Option<String>| {
        for dangling in usage.add(table, root).iter().filter_map(|named| dangling.get(named)) {
            dangling_refs.add(dangling.clone(), needed());
        }
    };
    for operation in &api.operations {
        let label = |part| Some(format!("in the {part} of {} {}", operation.route.method, operation.route.path));
        for arg in &operation.args {
            visit(arg.schema, &|| label("request"));
        }
        for &reply in [operation.result].iter().chain(&operation.event).chain(operation.errors.values()) {
            visit(reply, &|| label("response"));
        }
    }
    for &root in api.webhooks.values().chain(kept) {
        visit(root, &|| None);
    }
    usage
}

//! From a document to an [`Api`]. Only this module knows OpenAPI's versions.
//!
//! Operations are named first, then read. Their arguments are arranged once every named type is
//! complete, and last the schemas in use are copied into the API.

mod arguments;
mod behaviour;
mod body;
mod faults;
mod finish;
mod media;
mod multipart;
pub mod naming;
mod operation;
mod paging;
mod parameter;
mod paths;
mod previous;
mod reader;
mod response;
mod safety;
mod schema;
mod security;
mod server;
mod table;
mod webhook;

use indexmap::IndexMap;

use crate::api::{self, Api, SchemaId, Shape, TypeId};
use crate::document::Document;
use crate::error::{Problem, Result};
use crate::select::Filter;
use faults::Faults;
use finish::Usage;
use operation::Draft;
use paths::Endpoint;
use previous::Previous;
use reader::Reader;
use schema::Schemas;
use table::Table;

/// The keys under which a document describes anything.
const CONTENTS: [&str; 5] = ["paths", "webhooks", "x-webhooks", "components", "definitions"];

#[derive(Default)]
pub struct Options<'a> {
    /// The ready client's name, in place of one from the title.
    pub name: Option<&'a str>,
    /// References that lead nowhere are typed `unknown` instead of refused.
    pub lenient: bool,
    pub filter: Filter,
    /// The last release, whose names and argument shapes are kept.
    pub previous: Option<&'a Api>,
}

pub struct Lowered {
    pub api: Api,
    pub warnings: Vec<Problem>,
    pub excluded: Vec<Excluded>,
}

/// The method and path of an operation that the filter left out.
pub type Excluded = (String, String);

pub fn lower(document: &Document<'_>, options: &Options<'_>) -> Result<Lowered> {
    let mut schemas = Schemas::new(Reader::new(document));
    let mut api = outline(&mut schemas.reader, options)?;
    let mut faults = Faults::default();
    faults.collect(&mut schemas.reader, None);
    let (drafts, excluded) = read_operations(&mut schemas, &mut api, options, &mut faults)?;
    api.webhooks.extend(webhook::of_document(&mut schemas).into_iter().filter(|_| options.filter.is_empty()));
    faults.collect(&mut schemas.reader, None);
    api.webhooks.sort_keys();
    schemas.complete()?;

    let kept = kept_components(&mut schemas.table, &drafts, &options.filter);
    let mut sources = Vec::new();
    for Draft { mut operation, node, previous, parameters, payload, reply_headers } in drafts {
        arguments::arrange(&mut schemas.table, &mut operation, parameters, payload, previous);
        api.operations.push(operation);
        sources.push((node, reply_headers, previous));
    }
    let usage = count_uses(&api, &schemas, &kept, &mut faults);
    let mut warnings = faults.verdict(document, options.lenient)?;
    finish::finish(&mut api, &schemas.table, &usage, &kept, options.previous);
    warnings.extend(behaviour::infer(&schemas.reader, &mut api, sources));
    api.groups = naming::describe_groups(&mut schemas.reader, &api.operations);
    warnings.extend(schemas.reader.warnings().into_iter().chain(document.warnings()));
    Ok(Lowered { api, warnings, excluded })
}

/// The operations that the filter keeps, sorted by call, and those that it does not. All are named and
/// read, so that a filter changes no name.
fn read_operations<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &mut Api,
    options: &Options<'p>,
    faults: &mut Faults<'d>,
) -> Result<(Vec<Draft<'d, 'p>>, Vec<Excluded>)> {
    let items = schemas.reader.entries(schemas.reader.root(), "paths");
    let endpoints = paths::endpoints(&mut schemas.reader, items);
    faults.collect(&mut schemas.reader, Some("in `paths`"));
    let previous = Previous::pair(options.previous, &endpoints);
    let names = naming::operations(&schemas.reader, &api.name, &endpoints, &previous)?;
    let assumed_auth = assumed_auth(&schemas.reader, api, &endpoints);

    let (mut drafts, mut excluded, mut filter) = (Vec::new(), Vec::new(), options.filter.start());
    for (at, (endpoint, name)) in endpoints.iter().zip(names).enumerate() {
        let draft = operation::lower(schemas, api, (endpoint, name), &assumed_auth, previous.of(at));
        let is_kept = filter.keeps(&draft.operation);
        faults.collect(&mut schemas.reader, is_kept.then(|| format!("in {}", endpoint.label())).as_deref());
        let callbacks = webhook::of_operation(schemas, &draft.operation.route.call, endpoint.node);
        faults.collect(&mut schemas.reader, None);
        if is_kept {
            api.webhooks.extend(callbacks);
            drafts.push(draft);
        } else {
            excluded.push((endpoint.method.clone(), endpoint.path.to_owned()));
        }
    }
    filter.finish()?;
    drafts.sort_by_cached_key(|draft| draft.operation.route.call.clone());
    Ok((drafts, excluded))
}

/// The components that stay whether or not anything names them: all, or under a filter those that are a body.
fn kept_components(table: &mut Table, drafts: &[Draft<'_, '_>], filter: &Filter) -> Vec<SchemaId> {
    let body = |draft: &Draft<'_, '_>| match table[draft.payload.as_ref()?.schema].shape {
        Shape::Named(named) => Some(named),
        _ => None,
    };
    let mut types: Vec<_> = if filter.is_empty() {
        (0..table.types.len()).map(TypeId::at).collect()
    } else {
        drafts.iter().filter_map(body).collect()
    };
    types.retain(|named| table.types[named.index()].listed);
    types.into_iter().map(|named| table.add(Shape::Named(named))).collect()
}

/// The API without its operations and types.
fn outline(reader: &mut Reader<'_, '_>, options: &Options<'_>) -> Result<Api> {
    let info = reader.get(reader.root(), "info").unwrap_or(reader.root());
    if CONTENTS.iter().all(|key| reader.root().get(key).is_none()) {
        reader.warn("this document has no `paths` and no schemas, so it may be cut off", reader.root());
    }
    let (title, server) = (reader.text(info, "title"), server::of_document(reader));
    let name = match (options.name, options.previous) {
        (Some(name), _) => naming::given_api_name(name)?,
        (None, Some(previous)) => previous.name.clone(),
        (None, None) => naming::api_name(title, server.as_ref()),
    };
    Ok(Api {
        format: api::FORMAT,
        title: if title.is_empty() { name.clone() } else { title.to_owned() },
        name,
        version: reader.text(info, "version").to_owned(),
        description: reader.text(info, "description").to_owned(),
        server,
        schemes: security::schemes(reader),
        groups: IndexMap::new(),
        ..Api::default()
    })
}

/// A document that defines schemes and never says where they apply means any of them, everywhere.
fn assumed_auth(reader: &Reader<'_, '_>, api: &Api, endpoints: &[Endpoint<'_>]) -> Vec<Vec<String>> {
    let says_where =
        reader.root().get("security").is_some() || endpoints.iter().any(|it| it.node.get("security").is_some());
    api.schemes.keys().filter(|_| !says_where).map(|name| vec![name.clone()]).collect()
}

/// Walks all that is used, and finds on the way which references to nowhere an operation needs.
fn count_uses<'d>(api: &Api, schemas: &Schemas<'_, 'd>, kept: &[SchemaId], faults: &mut Faults<'d>) -> Usage {
    let mut usage = Usage::new(&schemas.table);
    let mut visit = |root: SchemaId, needed: &dyn Fn() -> Option<String>| {
        for dangling in usage.add(&schemas.table, root).iter().filter_map(|named| schemas.dangling.get(named)) {
            faults.add(dangling.clone(), needed());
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

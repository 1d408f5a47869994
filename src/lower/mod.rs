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
    /// The method and path of each operation that the filter left out.
    pub excluded: Vec<(String, String)>,
}

pub fn lower(document: &Document<'_>, options: &Options<'_>) -> Result<Lowered> {
    let mut schemas = Schemas::new(Reader::new(document));
    let mut api = outline(&mut schemas.reader, options)?;
    let mut faults = Faults::default();
    faults.collect(&mut schemas.reader, None);

    let items = schemas.reader.entries(document.root(), "paths");
    let endpoints = paths::endpoints(&mut schemas.reader, items);
    faults.collect(&mut schemas.reader, Some("in `paths`"));
    let previous = Previous::pair(options.previous, &endpoints);
    let names = naming::operations(&schemas.reader, &api.name, &endpoints, &previous)?;
    let assumed_auth = assumed_auth(&schemas.reader, &api, &endpoints);

    let (mut drafts, mut excluded, mut filter) = (Vec::new(), Vec::new(), options.filter.start());
    for (at, (endpoint, name)) in endpoints.iter().zip(names).enumerate() {
        let draft = operation::lower(&mut schemas, &api, (endpoint, name), &assumed_auth, previous.of(at));
        let is_kept = filter.keeps(&draft.operation);
        faults.collect(&mut schemas.reader, is_kept.then(|| format!("in {}", endpoint.label())).as_deref());
        let callbacks = webhook::of_operation(&mut schemas, &draft.operation.route.call, endpoint.node);
        faults.collect(&mut schemas.reader, None);
        if is_kept {
            api.webhooks.extend(callbacks);
            drafts.push((draft, previous.of(at)));
        } else {
            excluded.push((endpoint.method.clone(), endpoint.path.to_owned()));
        }
    }
    filter.finish()?;
    let webhooks = webhook::of_document(&mut schemas);
    api.webhooks.extend(webhooks.into_iter().filter(|_| options.filter.is_empty()));
    api.webhooks.sort_keys();
    faults.collect(&mut schemas.reader, None);
    schemas.complete()?;

    drafts.sort_by(|(one, _), (other, _)| one.operation.route.call.cmp(&other.operation.route.call));
    // A merged body's own type is no longer named by any argument, but its callers may well want it.
    let mut kept = Vec::new();
    let mut sources = Vec::new();
    for (Draft { mut operation, node, parameters, payload, reply_headers }, previous) in drafts {
        kept.extend(payload.as_ref().and_then(|payload| named(&schemas, payload.schema)));
        arguments::arrange(&mut schemas.table, &mut operation, parameters, payload, previous);
        api.operations.push(operation);
        sources.push((node, reply_headers, previous));
    }
    if options.filter.is_empty() {
        kept = (0..schemas.table.types.len())
            .map(TypeId::at)
            .filter(|it| schemas.table.types[it.index()].listed)
            .collect();
    }
    let kept: Vec<_> = kept.into_iter().map(|named| schemas.table.add(Shape::Named(named))).collect();

    let usage = count_uses(&api, &schemas, &kept, &mut faults);
    let mut warnings = faults.verdict(document, options.lenient)?;
    finish::finish(&mut api, &schemas.table, &usage, &kept, options.previous);
    warnings.extend(behaviour::infer(&schemas.reader, &mut api, sources));
    api.groups = naming::describe_groups(&mut schemas.reader, &api.operations);
    warnings.extend(schemas.reader.warnings().into_iter().chain(document.warnings()));
    Ok(Lowered { api, warnings, excluded })
}

/// The API without its operations and types.
fn outline(reader: &mut Reader<'_, '_>, options: &Options<'_>) -> Result<Api> {
    let info = reader.get(reader.root(), "info").unwrap_or(reader.root());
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

fn named(schemas: &Schemas<'_, '_>, id: SchemaId) -> Option<TypeId> {
    let Shape::Named(named) = schemas.table[id].shape else { return None };
    schemas.table.types[named.index()].listed.then_some(named)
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

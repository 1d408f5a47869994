//! Names, imports and filters all of a document's operations.

use rayon::prelude::*;

use super::dangling::DanglingRefs;
use super::naming::{self, Wording};
use super::operation::{self, Draft};
use super::paths::{self, Endpoint};
use super::previous::Previous;
use super::reader::Reader;
use super::schema::Schemas;
use super::{Excluded, Options, webhook};
use crate::base::error::Result;
use crate::model::Api;

/// Returns the operations that the filter keeps, sorted by call, and those that it excludes. Excluded operations are
/// named and imported too, so that a filter never changes a name.
pub fn import<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &mut Api,
    options: &Options<'p>,
    dangling_refs: &mut DanglingRefs<'d>,
) -> Result<(Vec<Draft<'d, 'p>>, Vec<Excluded>)> {
    let items = schemas.reader.entries(schemas.reader.root(), "paths");
    let endpoints = paths::endpoints(&mut schemas.reader, items);
    dangling_refs.collect(schemas.reader.take_dangling(), || Some("in `paths`".into()));
    let previous = Previous::pair(options.previous, &endpoints);
    let wordings: Vec<_> = endpoints.par_iter().map(|it| Wording::new(&it.method, it.path, it.id)).collect();
    let names = naming::operations(&schemas.reader, &api.name, &endpoints, &wordings, &previous)?;
    naming::rename_generated_types(&schemas.reader, &endpoints, &mut schemas.table.types);
    let assumed_auth = assumed_auth(&schemas.reader, api, &endpoints);

    let (mut drafts, mut excluded) = (Vec::new(), Vec::new());
    let mut filter = options.filter.start();
    for (at, (endpoint, name)) in endpoints.iter().zip(names).enumerate() {
        let mut draft = operation::import(schemas, api, endpoint, &assumed_auth, previous.of(at));
        let operation = &mut draft.operation;
        (operation.tool, operation.route.call) = (name.tool, name.call);
        let is_kept = filter.keeps(operation);
        dangling_refs.collect(schemas.reader.take_dangling(), || is_kept.then(|| format!("in {}", endpoint.label())));
        let callbacks = webhook::of_operation(schemas, endpoint.node);
        dangling_refs.collect(schemas.reader.take_dangling(), || None);
        if is_kept {
            let call = &operation.route.call;
            api.webhooks.extend(callbacks.into_iter().map(|(name, payload)| (format!("{call}.{name}"), payload)));
            drafts.push(draft);
        } else {
            excluded.push((endpoint.method.clone(), endpoint.path.to_owned()));
        }
    }
    filter.finish()?;
    drafts.sort_by_cached_key(|draft| draft.operation.route.call.clone());
    Ok((drafts, excluded))
}

/// If a document defines security schemes but never applies them, assume that every operation accepts any of them.
fn assumed_auth(reader: &Reader<'_, '_>, api: &Api, endpoints: &[Endpoint<'_>]) -> Vec<Vec<String>> {
    let says_where =
        reader.root().get("security").is_some() || endpoints.iter().any(|it| it.node.get("security").is_some());
    api.schemes.keys().filter(|_| !says_where).map(|name| vec![name.clone()]).collect()
}

//! All of a document's operations: named, read and filtered.

use std::sync::LazyLock;

use super::faults::Faults;
use super::operation::{self, Draft};
use super::paths::{self, Endpoint};
use super::previous::Previous;
use super::reader::{Reader, is_true};
use super::schema::{Components, Schemas};
use super::{Excluded, Options, naming, safety, webhook};
use crate::api::Api;
use crate::error::Result;
use crate::threads;

/// The operations that the filter keeps, sorted by call, and those that it does not. All are named and
/// read, so that a filter changes no name.
pub fn read<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &mut Api,
    options: &Options<'p>,
    faults: &mut Faults<'d>,
) -> Result<(Vec<Draft<'d, 'p>>, Vec<Excluded>)> {
    let items = schemas.reader.entries(schemas.reader.root(), "paths");
    let endpoints = paths::endpoints(&mut schemas.reader, items);
    faults.collect(schemas.reader.take_dangling(), || Some("in `paths`".into()));
    let previous = Previous::pair(options.previous, &endpoints);
    let naming = naming::begin(&schemas.reader, &endpoints, &previous)?;
    let assumed_auth = assumed_auth(&schemas.reader, api, &endpoints);

    let reader = &schemas.reader;
    let words: Vec<_> =
        endpoints.iter().map(|it| (reader.text(it.node, "operationId"), it.text(reader, "summary"))).collect();
    let loan = schemas.reader.document.lend();
    let read = |(at, endpoint)| {
        let draft = operation::lower(schemas, api, endpoint, &assumed_auth, previous.of(at));
        let dangling = schemas.reader.take_dangling();
        let callbacks = webhook::of_operation(schemas, draft.node);
        (draft, (dangling, callbacks, schemas.reader.take_dangling()))
    };
    // Whichever thread is done first goes on to what needs only words.
    let reads = || endpoints.iter().zip(&words).map(|(endpoint, (id, summary))| is_read(endpoint, id, summary));
    let names = LazyLock::new(|| naming.finish(&api.name).into_iter().zip(reads()).collect::<Vec<_>>());
    let ((components, _), ((mut drafts, findings), _)): (_, ((Vec<_>, Vec<_>), _)) = threads::join(
        || (Components::lower(loan), LazyLock::force(&names)),
        || (endpoints.iter().enumerate().map(read).unzip(), LazyLock::force(&names)),
    );
    if let Some(components) = components {
        schemas.absorb(components);
    }

    let (mut excluded, mut filter) = (Vec::new(), options.filter.start());
    let mut rest = endpoints.iter().zip(names.iter()).zip(findings);
    drafts.retain_mut(|Draft { operation, .. }| {
        let Some(((endpoint, (name, is_read)), (dangling, callbacks, in_callbacks))) = rest.next() else {
            return false;
        };
        (operation.route.call, operation.tool) = (name.call.clone(), name.tool.clone());
        operation.route.read = *is_read;
        let is_kept = filter.keeps(operation);
        faults.collect(dangling, || is_kept.then(|| format!("in {}", endpoint.label())));
        faults.collect(in_callbacks, || None);
        if is_kept {
            let call = &operation.route.call;
            api.webhooks.extend(callbacks.into_iter().map(|(name, payload)| (format!("{call}.{name}"), payload)));
        } else {
            excluded.push((endpoint.method.clone(), endpoint.path.to_owned()));
        }
        is_kept
    });
    filter.finish()?;
    drafts.sort_by_cached_key(|draft| draft.operation.route.call.clone());
    Ok((drafts, excluded))
}

fn is_read(endpoint: &Endpoint<'_>, id: &str, summary: &str) -> bool {
    let stated = endpoint.node.get("x-twinspec-read-only");
    stated.map_or_else(|| safety::is_read(&endpoint.method, endpoint.path, id, summary), is_true)
}

/// A document that defines schemes and never says where they apply means any of them, everywhere.
fn assumed_auth(reader: &Reader<'_, '_>, api: &Api, endpoints: &[Endpoint<'_>]) -> Vec<Vec<String>> {
    let says_where =
        reader.root().get("security").is_some() || endpoints.iter().any(|it| it.node.get("security").is_some());
    api.schemes.keys().filter(|_| !says_where).map(|name| vec![name.clone()]).collect()
}

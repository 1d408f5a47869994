//! All of a document's operations: named, read and filtered.

use std::sync::Mutex;

use super::faults::Faults;
use super::naming::{self, Name};
use super::operation::{self, Draft};
use super::paths::{self, Endpoint};
use super::previous::Previous;
use super::reader::{Dangling, Reader, is_true};
use super::schema::{Components, Schemas};
use super::{Excluded, Options, safety, webhook};
use crate::base::error::Result;
use crate::base::threads;
use crate::model::{Api, SchemaId};

/// An operation as it was read, before it has a name or the filter has seen it.
struct Reading<'d, 'p> {
    draft: Draft<'d, 'p>,
    dangling: Vec<Dangling<'d>>,
    callbacks: Vec<(String, SchemaId)>,
    dangling_in_callbacks: Vec<Dangling<'d>>,
}

/// What an operation's words alone decide.
struct Label {
    name: Name,
    is_read: bool,
}

/// The operations that the filter keeps, sorted by call, and those that it does not. All are named and
/// read, so that a filter changes no name.
pub fn lower<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &mut Api,
    options: &Options<'p>,
    faults: &mut Faults<'d>,
) -> Result<(Vec<Draft<'d, 'p>>, Vec<Excluded>)> {
    let items = schemas.reader.entries(schemas.reader.root(), "paths");
    let endpoints = paths::endpoints(&mut schemas.reader, items);
    faults.collect(schemas.reader.take_dangling(), || Some("in `paths`".into()));
    let (readings, labels) = read_all(schemas, api, &endpoints, options.previous)?;

    let (mut drafts, mut excluded) = (Vec::with_capacity(endpoints.len()), Vec::new());
    let mut filter = options.filter.start();
    for ((endpoint, reading), Label { name, is_read }) in endpoints.iter().zip(readings).zip(labels) {
        let Reading { mut draft, dangling, callbacks, dangling_in_callbacks } = reading;
        let operation = &mut draft.operation;
        (operation.tool, operation.route.call, operation.route.read) = (name.tool, name.call, is_read);
        let is_kept = filter.keeps(operation);
        faults.collect(dangling, || is_kept.then(|| format!("in {}", endpoint.label())));
        faults.collect(dangling_in_callbacks, || None);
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

/// Reads the endpoints while another thread lowers the components. Whichever is done first works out the labels.
fn read_all<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &Api,
    endpoints: &[Endpoint<'d>],
    previous: Option<&'p Api>,
) -> Result<(Vec<Reading<'d, 'p>>, Vec<Label>)> {
    let reader = &schemas.reader;
    let previous = Previous::pair(previous, endpoints);
    let assumed_auth = assumed_auth(reader, api, endpoints);
    let loan = reader.document.lend();
    let labelling = Mutex::new(Some(labeller(reader, &api.name, endpoints, &previous)?));
    let take_labelling = || labelling.lock().ok().and_then(|mut job| job.take()).map(|job| job());

    let read = |(at, endpoint)| {
        let draft = operation::lower(schemas, api, endpoint, &assumed_auth, previous.of(at));
        let dangling = schemas.reader.take_dangling();
        let callbacks = webhook::of_operation(schemas, draft.node);
        Reading { draft, dangling, callbacks, dangling_in_callbacks: schemas.reader.take_dangling() }
    };
    let ((components, other_labels), (readings, own_labels)) = threads::join(
        || (Components::lower(loan), take_labelling()),
        || (endpoints.iter().enumerate().map(read).collect(), take_labelling()),
    );
    if let Some(components) = components {
        schemas.absorb(components);
    }
    Ok((readings, own_labels.or(other_labels).expect("one of the threads took the job")))
}

/// A job that gives each endpoint's label, on any thread.
fn labeller<'e, 'd>(
    reader: &Reader<'_, 'd>,
    api_name: &'e str,
    endpoints: &'e [Endpoint<'d>],
    previous: &Previous<'_>,
) -> Result<impl FnOnce() -> Vec<Label> + Send + use<'e, 'd>> {
    let naming = naming::begin(reader, endpoints, previous)?;
    let words = |endpoint: &Endpoint<'d>| (reader.text(endpoint.node, "operationId"), endpoint.text(reader, "summary"));
    let words: Vec<_> = endpoints.iter().map(words).collect();
    let label = |(name, (endpoint, (id, summary))): (_, (&Endpoint<'_>, _))| {
        let stated = endpoint.node.get("x-twinspec-read-only").map(is_true);
        Label { name, is_read: stated.unwrap_or_else(|| safety::is_read(&endpoint.method, endpoint.path, id, summary)) }
    };
    Ok(move || naming.finish(api_name).into_iter().zip(endpoints.iter().zip(words)).map(label).collect())
}

/// A document that defines schemes and never says where they apply means any of them, everywhere.
fn assumed_auth(reader: &Reader<'_, '_>, api: &Api, endpoints: &[Endpoint<'_>]) -> Vec<Vec<String>> {
    let says_where =
        reader.root().get("security").is_some() || endpoints.iter().any(|it| it.node.get("security").is_some());
    api.schemes.keys().filter(|_| !says_where).map(|name| vec![name.clone()]).collect()
}

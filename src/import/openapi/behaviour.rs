//! Infers from each operation's finished schemas whether it is a read, and its paging, events and idempotency key.

use rayon::prelude::*;

use super::paging::{self, Facts, Listing};
use super::reader::Reader;
use super::table::Table;
use super::{safety, stream};
use crate::base::error::Problem;
use crate::import::document::Node;
use crate::model::{Api, Events, Location, Operation, Route, SchemaId, Shape};

const EXTENSION: &str = "x-twinspec-pagination";

/// An operation's node, the header names of its successful replies, and the same operation in the previous release.
type Source<'d, 'p> = (Node<'d>, Vec<String>, Option<&'p Operation>);

/// Updates each operation of `api`, and returns warnings. It also moves the schemas and types of `table` into `api`,
/// because a list with several item types adds a union to the table.
pub fn infer<'d, 'p>(
    reader: &Reader<'_, 'd>,
    api: &mut Api,
    mut table: Table,
    sources: Vec<Source<'d, 'p>>,
) -> Vec<Problem> {
    api.schemas = table.schemas.iter().cloned().collect();
    api.types.clone_from(&table.types);
    let judge = |(operation, (node, ..)): (&Operation, &Source<'d, '_>)| safety::judge(api, operation, *node);
    let judged: Vec<_> = api.operations.par_iter().zip(&sources).map(judge).collect();
    for (operation, judged) in api.operations.iter_mut().zip(judged) {
        (operation.route.read, operation.access_reason) = judged;
    }
    let facts = |(node, reply_headers, previous): Source<'d, 'p>| {
        let (extension, previous) = (node.get(EXTENSION), previous.map(|previous| &previous.route));
        (extension, Facts { reply_headers, previous, extension: extension.map(|node| node.value.to_json()) })
    };
    let (extensions, facts): (Vec<_>, Vec<_>) = sources.into_iter().map(facts).unzip();
    let listings: Vec<_> =
        api.operations.par_iter().zip(&facts).map(|(operation, facts)| paging::infer(api, operation, facts)).collect();

    let mut warnings = Vec::new();
    for (at, mut listing) in listings.into_iter().enumerate() {
        let (extension, facts, previous) = (extensions[at], &facts[at], facts[at].previous);
        let (route, is_paged) = (&api.operations[at].route, listing.paging.is_some());
        if listing.items.take_if(|items| stream::yields_events(route, items, is_paged, previous)).is_some() {
            listing.item.clear();
        }
        let stream_flag = stream::flag(api, &api.operations[at]);
        let events = events(api, &api.operations[at]);

        let operation = &mut api.operations[at];
        let Listing { item, items, paging, advice, warning } = listing;
        warnings.extend(warning.zip(extension).map(|(message, node)| reader.problem(message, node)));
        operation.item = if item.len() > 1 { Some(table.add_union(item)) } else { item.first().copied() };
        operation.paging_advice = advice;
        operation.route.idempotency = idempotency_key(operation, previous);
        if items.is_some() {
            // `for await` yields either items or events.
            (operation.event, operation.route.stream) = (None, String::new());
        } else {
            (operation.route.events, operation.route.stream_flag) = (events, stream_flag);
        }
        (operation.route.items, operation.route.paging) = (items, paging);
        if let Some(mut details) = operation.details.take() {
            details.page_args = paging::page_args(api, &api.operations[at]);
            details.page_headers = paging::page_headers(&facts.reply_headers);
            details.page_fields = paging::page_fields(api, &api.operations[at]);
            api.operations[at].details = Some(details);
        }
    }
    // Only the unions of item types are new.
    api.schemas.extend(table.schemas.into_iter().skip(api.schemas.len()));
    warnings
}

/// Finds the argument that is an idempotency key header. If the previous release did not fill it in automatically, this
/// one does so only when the header is required.
fn idempotency_key(operation: &Operation, previous: Option<&Route>) -> Option<String> {
    let route = &operation.route;
    let is_key = |key: &&String| {
        let (location, name) = route.destination(key);
        location == Location::Header
            && ["idempotencykey", "idempotencytoken"].iter().any(|end| paging::normalize(name).ends_with(end))
    };
    let key = route.args.keys().filter(|_| !route.read).find(is_key)?;
    let went_without = previous.is_some_and(|previous| previous.idempotency.is_none());
    (!went_without || operation.arg(key)?.required).then(|| key.clone())
}

/// Decides whether the event schema describes a whole server-sent event or only its data, and whether that data is
/// text.
fn events(api: &Api, operation: &Operation) -> Events {
    let Some(event) = operation.event.filter(|_| operation.route.stream.contains("event-stream")) else {
        return Events::default();
    };
    let data_of = |shape: &Shape| {
        let Shape::Object(object) = shape else { return None };
        let is_envelope = object.properties.iter().all(|each| matches!(&*each.name, "event" | "data" | "id" | "retry"));
        // `{ id, data }` could also be the payload itself, so require an `event` field or string data.
        let data = object.property("data").filter(|_| is_envelope)?.schema;
        (object.property("event").is_some() || api.resolve(data).shape == Shape::String).then_some(data)
    };
    let envelopes: Option<Vec<_>> = forms(api, event).into_iter().map(data_of).collect();
    let is_text = |id| {
        forms(api, id).iter().all(|shape| match shape {
            Shape::Enum(values) => values.iter().all(serde_json::Value::is_string),
            shape => **shape == Shape::String,
        })
    };
    Events { envelope: envelopes.is_some(), text: envelopes.unwrap_or_else(|| vec![event]).into_iter().all(is_text) }
}

/// The shapes that a value may have, looking through named types and unions.
fn forms(api: &Api, id: SchemaId) -> Vec<&Shape> {
    paging::Field::of(api, &[id]).shapes
}

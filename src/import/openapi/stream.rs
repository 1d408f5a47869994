//! Operations that answer with either a whole reply or a stream.

use serde_json::Value;

use crate::model::{Api, Location, Operation, Route, SchemaId, Shape, StreamFlag};

/// Whether `for await` yields the events of an operation whose whole reply also has `items`. Awaiting it still gives
/// those, so nothing is lost unless they come in pages.
pub fn yields_events(route: &Route, items: &[String], is_paged: bool, previous: Option<&Route>) -> bool {
    // JSON Lines beside a bare array are the same items, and the array's type is the better known.
    let is_same_list = items.is_empty() && !route.stream.contains("event-stream");
    !route.stream.is_empty() && !is_paged && !is_same_list && previous.is_none_or(|previous| previous.items.is_none())
}

/// The boolean that chooses between the two replies: an argument, or a field of a whole body.
pub fn flag(api: &Api, operation: &Operation) -> Option<StreamFlag> {
    let route = &operation.route;
    if route.stream.is_empty() || route.accept == route.stream {
        return None;
    }
    let flag = |name: &str, schema: SchemaId, place: &[&str]| {
        let is_flag = ["stream", "streaming"].iter().any(|each| each.eq_ignore_ascii_case(name))
            && api.alternatives([schema]).any(|shape| *shape == Shape::Boolean);
        let default =
            [&api[schema], api.resolve(schema)].into_iter().find_map(|it| it.notes.as_ref()?.default.as_deref());
        let arg = place.iter().map(|&key| key.to_owned()).collect();
        is_flag.then_some(StreamFlag { arg, default: default == Some(&Value::Bool(true)) })
    };
    operation.args.iter().find_map(|arg| match route.destination(&arg.key) {
        (Location::Body, "") => {
            api.properties(arg.schema).find_map(|it| flag(&it.name, it.schema, &[&arg.key, &it.name]))
        }
        (_, name) => flag(name, arg.schema, &[&arg.key]),
    })
}

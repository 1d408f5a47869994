//! Keeps an integer a plain `number` in the calls of the previous release, whose callers do arithmetic on it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::model::{Api, Operation, SchemaId, Shape};

/// Takes `bigint` out of the replies of the calls that `previous` has, except from fields that had it there.
pub fn keep_numbers(api: &mut Api, previous: &Api) {
    if !api.schemas.iter().any(crate::model::Schema::is_long) {
        return;
    }
    let known: FxHashSet<_> =
        long_fields(previous, previous.operations.iter()).into_iter().map(|(name, _)| name).collect();
    let kept = api.operations.iter().filter(|operation| previous.position(&operation.route.call).is_some());
    let (stay, others): (Vec<_>, Vec<_>) =
        long_fields(api, kept).into_iter().partition(|(name, _)| known.contains(name));
    let stay: FxHashSet<_> = stay.into_iter().map(|(_, id)| id).collect();
    for id in others.into_iter().map(|(_, id)| id).filter(|id| !stay.contains(id)).collect::<Vec<_>>() {
        if let Some(notes) = &mut api.schemas[id.index()].notes {
            Arc::make_mut(notes).long = false;
        }
    }
}

/// The long integers in the replies of `operations`, each with the name of the property that holds it.
fn long_fields<'a>(api: &'a Api, operations: impl Iterator<Item = &'a Operation>) -> Vec<(&'a str, SchemaId)> {
    let replies = operations.flat_map(|operation| operation.schemas().skip(operation.args.len()));
    let mut waiting: Vec<_> = replies.map(|id| ("", id)).collect();
    let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
    while let Some((name, id)) = waiting.pop() {
        let shape = &api[id].shape;
        if !seen.insert((if shape.as_object().is_some() { "" } else { name }, id)) {
            continue;
        }
        found.extend(api[id].is_long().then_some((name, id)));
        match shape {
            Shape::Named(named) => waiting.push((name, api[*named].schema)),
            Shape::Object(object) => {
                waiting.extend(object.properties.iter().map(|property| (property.name.as_str(), property.schema)));
                waiting.extend(shape.children().skip(object.properties.len()).map(|rest| ("", rest)));
            }
            _ => waiting.extend(shape.children().map(|child| (name, child))),
        }
    }
    found
}

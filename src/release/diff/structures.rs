//! Compares the contents of two objects, or of two lists.

use rustc_hash::FxHashMap;

use super::change::{Effect, Flow, literal};
use super::schemas::{Comparer, Link, Pair, Step};
use crate::model::{Object, Rest, SchemaId, Shape};

pub fn compare<'a>(comparer: &Comparer<'a>, pair: Pair, step: &mut Step<'a>) {
    match (&comparer.old[pair.old].shape, &comparer.new[pair.new].shape) {
        (Shape::Object(old), Shape::Object(new)) => objects(comparer, old, new, pair.flow, step),
        (old, new) => lists(old, new, pair.flow, step),
    }
}

/// The change, if any, in whether a field or an argument is required.
pub fn presence(was_required: bool, is_required: bool) -> Option<(Effect, &'static str)> {
    match (was_required, is_required) {
        (false, true) => Some((Effect::Narrowed, "is now required")),
        (true, false) => Some((Effect::Widened, "is now optional")),
        _ => None,
    }
}

/// The change that adding a field or an argument amounts to.
pub fn arrival(required: bool) -> (Effect, &'static str) {
    if required { (Effect::Narrowed, "is new and required") } else { (Effect::Added, "is new") }
}

fn objects<'a>(comparer: &Comparer, old: &'a Object, new: &'a Object, flow: Flow, step: &mut Step<'a>) {
    let mut unmatched: FxHashMap<_, _> = new.properties.iter().map(|field| (field.name.as_str(), field)).collect();
    for was in &old.properties {
        let at = Link::Field(&was.name);
        match (unmatched.remove(was.name.as_str()), new.rest) {
            (Some(is), _) => {
                step.findings
                    .extend(presence(was.required, is.required).map(|(effect, said)| (at, effect, said.into())));
                step.next.push((at, Pair::new(was.schema, is.schema, flow)));
            }
            (None, Rest::Values(rest)) if flow == Flow::Sent => {
                step.findings.push((at, Effect::Doubtful, "is no longer described, though still accepted".into()));
                step.next.push((at, Pair::new(was.schema, rest, flow)));
            }
            (None, _) => step.findings.push((at, Effect::Replaced, "was removed".into())),
        }
    }
    for is in new.properties.iter().filter(|field| unmatched.contains_key(field.name.as_str())) {
        let (effect, said) = match (old.rest, new.rest) {
            _ if is.required && flow == Flow::Sent => arrival(true),
            // Callers could already use this key as an additional property, so compare the new field with that type.
            (Rest::Values(rest), Rest::Values(_))
                if !comparer.look_alike(rest, is.schema)
                    && (flow == Flow::Sent || comparer.old.resolve(rest).shape != Shape::Unknown) =>
            {
                (Effect::Doubtful, "is new, with a type that other keys do not have")
            }
            _ => arrival(is.required),
        };
        step.findings.push((Link::Field(&is.name), effect, said.into()));
    }
    for is in new.patterns.iter().filter(|_| flow == Flow::Sent) {
        match old.patterns.iter().find(|was| was.pattern == is.pattern) {
            Some(was) => step.next.push((Link::OtherFields, Pair::new(was.schema, is.schema, flow))),
            None => step.note(Effect::Doubtful, format!("now limits the keys that match {}", literal(&is.pattern))),
        }
    }
    match (old.rest, new.rest) {
        (Rest::Values(old), Rest::Values(new)) => step.next.push((Link::OtherFields, Pair::new(old, new, flow))),
        (Rest::Values(_), _) => step.note(Effect::Replaced, "no longer has keys other than its named fields"),
        (Rest::Unstated, Rest::Closed) if flow == Flow::Sent => {
            step.note(Effect::Doubtful, "now refuses unknown fields");
        }
        (_, Rest::Values(_)) => step.note(Effect::Added, "can now have other keys"),
        _ => {}
    }
}

fn lists(old: &Shape, new: &Shape, flow: Flow, step: &mut Step) {
    let ((old_items, old_least, old_rest), (new_items, new_least, new_rest)) = (as_tuple(old), as_tuple(new));
    if old_least != new_least {
        let effect = if new_least > old_least { Effect::Narrowed } else { Effect::Widened };
        step.note(effect, format!("has at least {new_least} items, not {old_least}"));
    }
    let positions = (0..old_items.len().max(new_items.len())).map(|at| {
        (Link::Position(at), old_items.get(at).copied().or(old_rest), new_items.get(at).copied().or(new_rest))
    });
    for (at, was, is) in positions.chain([(Link::Items, old_rest, new_rest)]) {
        match (was, is) {
            (Some(was), Some(is)) => step.next.push((at, Pair::new(was, is, flow))),
            (Some(_), None) => step.findings.push((at, Effect::Replaced, "was removed".into())),
            (None, Some(_)) => step.findings.push((at, Effect::VariantAdded, "is new".into())),
            (None, None) => {}
        }
    }
}

fn as_tuple(list: &Shape) -> (&[SchemaId], usize, Option<SchemaId>) {
    match list {
        Shape::Tuple(tuple) => (&tuple.items, tuple.required, tuple.rest),
        array => (&[], 0, array.children().next()),
    }
}

/// Whether two objects share a field whose listed values have nothing in common, as a discriminator's do.
pub fn tagged_apart(comparer: &Comparer, old: SchemaId, new: SchemaId) -> bool {
    let (Shape::Object(old), Shape::Object(new)) = (&comparer.old[old].shape, &comparer.new[new].shape) else {
        return false;
    };
    old.properties.iter().any(|field| {
        let Shape::Enum(was) = &comparer.old.resolve(field.schema).shape else { return false };
        let is = new.property(&field.name).map(|field| &comparer.new.resolve(field.schema).shape);
        matches!(is, Some(Shape::Enum(is)) if !was.iter().any(|value| is.contains(value)))
    })
}

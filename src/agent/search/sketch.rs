//! Prints the least that one must know to write a call: its required arguments, and the required fields of its body.

use super::action;
use crate::base::escape;
use crate::codegen::typescript::{Fold, Folded, Printer};
use crate::model::{Api, Arg, Location, Operation, Property, SchemaId, Shape};

/// How a value is printed that is not opened.
const CLOSED: Fold = Fold { depth: 0, typed: 0, named: 0, choices: 4, note_bytes: 0 };
/// How many levels of objects are opened inside the arguments.
const DEPTH: usize = 2;
/// How many of a body's optional fields are named.
const MOST_NAMED: usize = 5;
/// A body with at most this many keys is taken for a wrapper around the objects that they hold.
const MOST_WRAPPER_KEYS: usize = 2;

/// An argument, or a field inside one.
struct Member<'a> {
    name: &'a str,
    schema: SchemaId,
    required: bool,
}

struct Sketch<'a> {
    api: &'a Api,
    printer: Printer<'a>,
}

/// `{ id: number; body?: { title: string /* also: labels, 3 more */ } }`, or nothing if no argument is worth showing.
pub fn arguments(api: &Api, operation: &Operation) -> Folded {
    let (search, bodies) = (action::search_argument(operation), bodies(api, operation));
    let is_shown = |arg: &&Arg| arg.required || Some(*arg) == search || bodies.contains(arg);
    let (shown, mut others): (Vec<_>, Vec<_>) = operation.args.iter().partition(is_shown);
    others.retain(|arg| is_in_body(operation, arg));
    let shown: Vec<_> =
        shown.iter().map(|it| Member { name: &it.key, schema: it.schema, required: it.required }).collect();
    let others: Vec<_> = others.iter().map(|arg| arg.key.as_str()).collect();
    let mut sketch = Sketch { api, printer: Printer::folding(api, CLOSED) };
    if shown.len() + others.len() > 0 {
        sketch.literal(&shown, &others, DEPTH, MOST_NAMED);
    }
    sketch.printer.finish_folded()
}

/// An object's required fields, and the names of up to `named` others.
pub fn object(api: &Api, properties: &[Property], named: usize) -> Folded {
    let mut sketch = Sketch { api, printer: Printer::folding(api, CLOSED) };
    sketch.object(properties, DEPTH - 1, named);
    sketch.printer.finish_folded()
}

/// The arguments that hold a body's fields: the whole `body`, or a wrapper such as `data`.
pub fn bodies<'a>(api: &Api, operation: &'a Operation) -> Vec<&'a Arg> {
    let keys: Vec<_> = operation.args.iter().filter(|arg| is_in_body(operation, arg)).collect();
    let is_whole = operation.route.body.as_ref().is_some_and(|body| body.whole);
    let is_wrapper = |arg: &&Arg| keys.len() <= MOST_WRAPPER_KEYS && api.properties(arg.schema).next().is_some();
    keys.iter().copied().filter(|arg| is_whole || is_wrapper(arg)).collect()
}

fn is_in_body(operation: &Operation, arg: &Arg) -> bool {
    operation.route.destination(&arg.key).0 == Location::Body
}

impl Sketch<'_> {
    fn value(&mut self, schema: SchemaId, depth: usize) {
        let has_fields = |id| matches!(&self.api.resolve(id).shape, Shape::Object(it) if !it.properties.is_empty());
        // A value that may also be `null` is sketched as if it could not.
        let mut members = self.api.members([schema]).filter(|&id| self.api.resolve(id).shape != Shape::Null);
        let only = members.next().filter(|_| members.next().is_none() && depth > 0);
        match only.map(|only| (only, &self.api.resolve(only).shape)) {
            Some((only, Shape::Object(object))) if has_fields(only) => {
                self.object(&object.properties, depth - 1, MOST_NAMED);
            }
            Some((_, &Shape::Array(item))) if has_fields(item) => {
                self.value(item, depth);
                self.printer.text("[]");
            }
            _ => self.printer.type_of(schema),
        }
    }

    fn object(&mut self, properties: &[Property], depth: usize, named: usize) {
        let (shown, others): (Vec<_>, Vec<_>) = properties.iter().partition(|it| it.required || properties.len() == 1);
        let shown: Vec<_> =
            shown.iter().map(|it| Member { name: &it.name, schema: it.schema, required: it.required }).collect();
        self.literal(&shown, &others.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), depth, named);
    }

    fn literal(&mut self, shown: &[Member<'_>], others: &[&str], depth: usize, named: usize) {
        self.printer.text("{");
        for (at, member) in shown.iter().enumerate() {
            let mut key = String::from(if at == 0 { " " } else { "; " });
            escape::key(&mut key, member.name);
            self.printer.text(&key);
            self.printer.text(if member.required { ": " } else { "?: " });
            self.value(member.schema, depth);
        }
        let (named, unnamed) = others.split_at(named.min(others.len()));
        self.printer.left_out(named, unnamed.len());
        self.printer.text(" }");
    }
}

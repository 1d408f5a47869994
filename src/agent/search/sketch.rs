//! Prints the least that one must know to write a call: its required arguments, and the required fields of its body.

use super::action;
use crate::base::escape;
use crate::codegen::typescript::{Fold, Folded, Printer};
use crate::model::{Api, Arg, Location, Operation, Property, SchemaId, Shape};

/// How a value is printed that is not opened.
const CLOSED: Fold = Fold { depth: 0, typed: 0, named: 0, choices: 4, note_bytes: 0 };
/// How many levels of objects are opened inside the arguments.
const DEPTH: usize = 3;
/// No more objects are opened once this many members are shown.
const MOST_MEMBERS: usize = 40;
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
    /// How many members are shown so far.
    members: usize,
}

/// `{ id: number; body?: { title: string /* also: labels, 3 more */ } }`, or nothing if no argument is worth showing.
pub fn arguments(api: &Api, operation: &Operation) -> Folded {
    let (search, bodies) = (action::search_argument(operation), bodies(api, operation));
    let is_all_there_is = |arg| operation.args.len() == 1 && is_in_body(operation, arg);
    let is_shown = |&arg: &_| Some(arg) == search || arg.required || bodies.contains(&arg) || is_all_there_is(arg);
    let (shown, mut others): (Vec<_>, Vec<_>) = operation.args.iter().partition(is_shown);
    others.retain(|arg| is_in_body(operation, arg));
    let shown: Vec<_> =
        shown.iter().map(|it| Member { name: &it.key, schema: it.schema, required: it.required }).collect();
    let others: Vec<_> = others.iter().map(|arg| arg.key.as_str()).collect();
    let mut sketch = Sketch::new(api);
    if shown.len() + others.len() > 0 {
        sketch.literal(&shown, &others, DEPTH, MOST_NAMED);
    }
    sketch.printer.finish_folded()
}

/// An object's required fields, and the names of up to `named` others.
pub fn object(api: &Api, properties: &[Property], named: usize) -> Folded {
    let mut sketch = Sketch::new(api);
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

impl<'a> Sketch<'a> {
    fn new(api: &'a Api) -> Self {
        Self { api, printer: Printer::folding(api, CLOSED), members: 0 }
    }

    /// Of a union, only one alternative is opened: an object if there is one. `null` does not count as another.
    fn value(&mut self, schema: SchemaId, depth: usize) {
        let api = self.api;
        let shapes = || api.alternatives([schema]).filter(|&shape| *shape != Shape::Null);
        let object = shapes().find_map(|shape| match shape {
            Shape::Object(object) if !object.properties.is_empty() => Some(object),
            _ => None,
        });
        let item = shapes().find_map(|shape| match *shape {
            Shape::Array(item) if api.properties(item).next().is_some() => Some(item),
            _ => None,
        });
        match (object, item) {
            _ if depth == 0 || self.members > MOST_MEMBERS => return self.closed(schema),
            (Some(object), _) => self.object(&object.properties, depth - 1, MOST_NAMED),
            (None, Some(item)) => {
                self.value(item, depth);
                self.printer.text("[]");
            }
            (None, None) => return self.closed(schema),
        }
        self.printer.left_out(&[], shapes().count() - 1);
    }

    /// An enum's values say more than its name, which the answer may not declare.
    fn closed(&mut self, schema: SchemaId) {
        match (&self.api[schema].shape, &self.api.resolve(schema).shape) {
            (&Shape::Named(named), Shape::Enum(_)) => self.closed(self.api[named].schema),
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
        self.members += shown.len();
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

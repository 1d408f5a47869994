//! Finds an operation's required arguments: ids from the items of lists, and other values from the document.

use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::access::secrets::MASK;
use crate::model::example::Example;
use crate::model::identity::{self, ID_FIELDS, NAME_FIELDS};
use crate::model::{Api, Arg, Location, Operation, Shape, dig, validate};

/// How many of a list's items, and how many fields of each, are tried as an id.
const KEPT_ITEMS: usize = 3;
const TRIED_FIELDS: usize = 2;

/// What each operation that was tried has given, in order. It is `None` for one that failed or is waiting for its ids.
pub type Samples = IndexMap<usize, Option<Sample>>;

/// A call that succeeded.
pub struct Sample {
    args: Value,
    /// The first items, if it gave a list.
    items: Vec<Value>,
    /// Its first item, or else its whole reply.
    record: Value,
}

/// One guess at a call's arguments.
pub struct Attempt {
    pub args: Value,
    /// The position of the item that the ids came from.
    pub record: usize,
}

impl Sample {
    pub fn new(operation: &Operation, args: Value, body: &Value) -> Self {
        // A list that cannot be iterated still has ids, in its first array.
        let first_array = || {
            body.as_array().or_else(|| body.as_object()?.values().filter_map(Value::as_array).find(|it| !it.is_empty()))
        };
        let items = operation.route.items.as_ref().and_then(|keys| dig(body, keys)?.as_array()).or_else(first_array);
        let is_list = operation.route.items.is_some() || body.is_array();
        let items: Vec<_> = items.into_iter().flatten().take(KEPT_ITEMS).cloned().collect();
        let record = if is_list { items.first().cloned().unwrap_or_default() } else { body.clone() };
        Self { args, items, record }
    }

    pub fn has_items(&self) -> bool {
        !self.items.is_empty()
    }
}

/// The guesses, likeliest first. `supplied` pairs arguments with the lists that give them, innermost first. The error
/// says which argument has no value.
pub fn attempts(
    api: &Api,
    operation: &Operation,
    supplied: &[(&Arg, usize)],
    samples: &Samples,
) -> Result<Vec<Attempt>, String> {
    let mut attempts = Vec::<Attempt>::new();
    let mut lacking = None;
    for (record, field) in (0..KEPT_ITEMS).flat_map(|record| (0..TRIED_FIELDS).map(move |field| (record, field))) {
        let mut guess = Guess { api, operation, args: Map::new() };
        for (at, &(arg, list)) in supplied.iter().enumerate() {
            // Only the innermost id varies.
            let (record, field) = if at == 0 { (record, field) } else { (0, 0) };
            if let Some(Some(sample)) = samples.get(&list)
                && let Some(item) = sample.items.get(record)
            {
                guess.take(arg, &api.operations[list], sample, item, field);
            }
        }
        match guess.complete(supplied, samples) {
            Ok(args) if attempts.iter().all(|known| known.args != args) => attempts.push(Attempt { args, record }),
            Ok(_) => {}
            Err(why) => lacking = lacking.or(Some(why)),
        }
    }
    lacking.filter(|_| attempts.is_empty()).map_or(Ok(attempts), Err)
}

struct Guess<'a> {
    api: &'a Api,
    operation: &'a Operation,
    args: Map<String, Value>,
}

impl Guess<'_> {
    /// Takes `arg` from an item. Other ids come from the call that listed it, or else from the item's own fields.
    fn take(&mut self, arg: &Arg, list: &Operation, sample: &Sample, item: &Value, field: usize) {
        if self.args.contains_key(&arg.key) {
            return;
        }
        let Some(id) = self.ids(arg, item).into_iter().nth(field) else { return };
        self.args.insert(arg.key.clone(), id);
        let (own_path, list_path) = (variables(self.operation), variables(list));
        let is_under_list = own_path.iter().position(|key| *key == arg.key) == Some(list_path.len());
        for other in self.operation.args.iter().filter(|other| other.required) {
            let place = own_path.iter().position(|key| *key == other.key).filter(|_| is_under_list);
            let key = place.and_then(|place| list_path.get(place)).unwrap_or(&other.key);
            let inherited = sample.args.get(key).and_then(|value| validate::fitted(self.api, other.schema, value));
            let in_item = || self.named_in(other, item).into_iter().next().filter(|_| !identity::is_own_id(&other.key));
            if !self.args.contains_key(&other.key) {
                self.args.extend(inherited.or_else(in_item).map(|value| (other.key.clone(), value)));
            }
        }
    }

    /// The values in `item` that could identify it as `arg`, likeliest first.
    fn ids(&self, arg: &Arg, item: &Value) -> Vec<Value> {
        let word = identity::last_word(&arg.key);
        // An `index` counts within its parent, as an issue's `number` does.
        let own = [if word == "index" { "number" } else { &word }];
        let usual = own.into_iter().chain(ID_FIELDS).chain(NAME_FIELDS).chain(["number", "sha"]);
        let mut ids = self.named_in(arg, item);
        ids.extend(
            self.fitting(
                arg,
                usual.filter_map(|name| identity::field(item, name)).map(|(_, value)| value).chain([item]),
            ),
        );
        ids.dedup();
        ids
    }

    /// The field that is named as `arg` is or, if that is an object, its id: `owner.login` for `owner`.
    fn named_in(&self, arg: &Arg, item: &Value) -> Vec<Value> {
        let name = self.operation.route.destination(&arg.key).1;
        let found = [name, identity::noun(name)].into_iter().find_map(|name| identity::field(item, name));
        let Some((_, value)) = found else { return Vec::new() };
        let inner = ID_FIELDS.into_iter().chain(NAME_FIELDS).filter_map(|name| identity::field(value, name));
        self.fitting(arg, inner.map(|(_, value)| value).chain([value]))
    }

    /// The values that `arg` takes. Unless it is named as an id, those that need no converting come first.
    fn fitting<'v>(&self, arg: &Arg, values: impl Iterator<Item = &'v Value>) -> Vec<Value> {
        let is_usable =
            |value: &&Value| value.is_number() || value.as_str().is_some_and(|it| !it.is_empty() && it != MASK);
        let fitted = |value: &Value| validate::fitted(self.api, arg.schema, value).map(|fit| (fit != *value, fit));
        let mut fitting: Vec<_> = values.filter(is_usable).filter_map(fitted).collect();
        fitting.sort_by_key(|&(is_converted, _)| is_converted && !identity::is_id(&arg.key));
        fitting.into_iter().map(|(_, value)| value).collect()
    }

    /// A field of an earlier reply that is named as `arg` is, such as a loan's `member_id`. That call must not have been
    /// about another parent than this one.
    fn seen(&self, arg: &Arg, samples: &Samples) -> Option<Value> {
        let agrees =
            |sample: &&Sample| self.args.iter().all(|(key, value)| sample.args.get(key).is_none_or(|it| it == value));
        let mut samples = samples.values().flatten().filter(agrees).filter(|_| !identity::is_own_id(&arg.key));
        samples.find_map(|sample| self.named_in(arg, &sample.record).into_iter().next())
    }

    /// Fills in what no list gave. An id is never made up, since it would name nothing.
    fn complete(mut self, supplied: &[(&Arg, usize)], samples: &Samples) -> Result<Value, String> {
        let api = self.api;
        for arg in self.operation.args.iter().filter(|arg| arg.required) {
            if self.args.contains_key(&arg.key) {
                continue;
            }
            let list = supplied.iter().find(|(each, _)| each.key == arg.key).map(|&(_, list)| &api.operations[list]);
            let is_id = list.is_some()
                || identity::is_id(&arg.key)
                || self.operation.route.destination(&arg.key).0 == Location::Path;
            if let Some(seen) = self.seen(arg, samples).filter(|_| is_id && list.is_none()) {
                self.args.insert(arg.key.clone(), seen);
                continue;
            }
            let is_stated = [&api[arg.schema], api.resolve(arg.schema)].into_iter().any(|schema| {
                matches!(schema.shape, Shape::Enum(_))
                    || schema.notes.as_ref().is_some_and(|notes| notes.example.is_some() || notes.default.is_some())
            });
            let value = Example::argument(api, arg).filter(|_| is_stated || !is_id).ok_or_else(|| match list {
                Some(list) => format!("{} gave no `{}` for it (--bind)", list.route.call, arg.key),
                None => format!("no list gives its `{}` (--bind)", arg.key),
            })?;
            self.args.insert(arg.key.clone(), value.into_json());
        }
        Ok(self.args.into())
    }
}

/// The keys of an operation's path variables, in order.
fn variables(operation: &Operation) -> Vec<String> {
    operation.route.template().split(['{', '}']).skip(1).step_by(2).map(str::to_owned).collect()
}

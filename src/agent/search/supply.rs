//! Finds the list operations that return the ids which another operation needs.

use rustc_hash::FxHashMap;

use super::action::{Action, Kind};
use super::ids::{is_scalar, position_in_path};
use super::{profile, text};
use crate::model::identity::is_id_word;
use crate::model::{Api, Arg, Operation};

/// The list operations that the server allows, as indexes into the API's operations.
pub struct Suppliers {
    by_path: FxHashMap<String, usize>,
    /// The lists whose items have an id, keyed by the name of what they list.
    by_noun: FxHashMap<String, Vec<usize>>,
}

impl Suppliers {
    pub fn of_api(api: &Api, allowed: &[bool]) -> Self {
        Self::new(api, &api.operations.iter().map(Action::of).collect::<Vec<_>>(), allowed)
    }

    pub(super) fn new(api: &Api, actions: &[Action], allowed: &[bool]) -> Self {
        let (mut by_path, mut by_noun) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        let mut by_verb = Vec::new();
        let lists = api.operations.iter().enumerate().filter(|&(at, _)| allowed[at] && actions[at].kind == Kind::List);
        for (at, list) in lists.filter(|(_, list)| !list.deprecated) {
            by_path.entry(profile::skeleton(&list.route.path).join("/")).or_insert(at);
            if list.args.iter().all(|arg| !arg.required || position_in_path(list, arg).is_some()) {
                by_verb.push((profile::place(list).join("/"), at));
            }
            let mut fields = profile::properties(api, profile::subject(api, list));
            if !fields.any(|field| is_id_word(&field.name.to_lowercase())) {
                continue;
            }
            let holder = list.route.items.as_ref().and_then(|keys| keys.last());
            for noun in holder.map(String::as_str).into_iter().chain([profile::resource(list)]) {
                by_noun.entry(text::words(noun).concat()).or_default().push(at);
            }
        }
        // `POST /flows/filter` stands in where there is no `GET /flows`.
        for (collection, at) in by_verb {
            by_path.entry(collection).or_insert(at);
        }
        Self { by_path, by_noun }
    }

    /// Pairs each required id of `operation` with a list that returns it, innermost first.
    pub fn of<'a>(&self, api: &Api, operation: &'a Operation) -> Vec<(&'a Arg, usize)> {
        let with_list = |arg: &'a Arg| {
            let list = self.above(operation, arg).or_else(|| self.named_after(api, operation, arg));
            Some((arg, list.filter(|_| is_scalar(api, arg))?))
        };
        let mut supplied: Vec<_> = operation.args.iter().filter(|arg| arg.required).filter_map(with_list).collect();
        supplied.sort_by_key(|(arg, _)| std::cmp::Reverse(position_in_path(operation, arg).unwrap_or(usize::MAX)));
        supplied
    }

    /// Finds a list by the path: `GET /zones` for the `zone_id` of `/zones/{zone_id}/settings`.
    fn above(&self, operation: &Operation, arg: &Arg) -> Option<usize> {
        let collection = profile::skeleton(&operation.route.path)[..position_in_path(operation, arg)?].join("/");
        self.by_path.get(&collection).copied()
    }

    /// Finds a list by name: the simplest list of customers for `customer_id`, if it needs no argument that the caller
    /// lacks.
    fn named_after(&self, api: &Api, operation: &Operation, arg: &Arg) -> Option<usize> {
        let mut noun = text::words(&arg.key);
        let length = noun.len();
        while noun.last().is_some_and(|last| is_id_word(last)) {
            noun.pop();
        }
        // An argument such as `body` or `title` is not taken for an id unless its description says that it is one.
        let says_id = text::words(api[arg.schema].description()).iter().take(12).any(|word| word == "id");
        if noun.len() == length && !says_id && position_in_path(operation, arg).is_none() {
            return None;
        }
        let needs = |list: usize| api.operations[list].args.iter().filter(|it| it.required);
        let is_at_hand = |needed: &Arg| needed.key != arg.key && operation.arg(&needed.key).is_some();
        let lists = self.by_noun.get(&noun.concat())?.iter().copied().filter(|&list| needs(list).all(is_at_hand));
        let others = lists.filter(|&list| api.operations[list].route.call != operation.route.call);
        others.min_by_key(|&list| (needs(list).count(), api.operations[list].route.path.len()))
    }
}

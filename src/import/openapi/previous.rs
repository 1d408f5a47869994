//! Matches each endpoint with its operation in the previous release.

use rustc_hash::FxHashMap;

use super::paths::Endpoint;
use crate::model::{Api, Operation};

pub struct Previous<'a> {
    /// The match for each endpoint, in the endpoints' order.
    operations: Vec<Option<&'a Operation>>,
}

/// Builds a key to match operations by, from a method, a path and an `operationId`.
type Identity = fn(&str, &str, &str) -> Option<String>;

/// The keys to try in turn: method and path, then the same without variable names, then `operationId`.
const IDENTITIES: [Identity; 3] = [
    |method, path, _| Some(format!("{method} {path}")),
    |method, path, _| Some(format!("{method} {}", path.split(['{', '}']).step_by(2).collect::<Vec<_>>().join("{}"))),
    |_, _, id| (!id.is_empty()).then(|| id.to_owned()),
];

impl<'a> Previous<'a> {
    pub fn pair(api: Option<&'a Api>, endpoints: &[Endpoint<'_>]) -> Self {
        let mut operations = vec![None; endpoints.len()];
        let mut unpaired: Vec<_> = api.iter().flat_map(|api| &api.operations).map(Some).collect();
        for identity in IDENTITIES.iter().filter(|_| api.is_some()) {
            let keyed =
                |slot: &mut Option<&Operation>| slot.and_then(|it| identity(&it.route.method, &it.route.path, &it.id));
            let mut slots: FxHashMap<_, _> =
                unpaired.iter_mut().filter_map(|slot| Some((keyed(slot)?, slot))).collect();
            for (paired, endpoint) in operations.iter_mut().zip(endpoints).filter(|(paired, _)| paired.is_none()) {
                let key = identity(&endpoint.method, endpoint.path, endpoint.id);
                *paired = key.and_then(|key| slots.get_mut(&key)?.take());
            }
        }
        Self { operations }
    }

    pub fn of(&self, endpoint: usize) -> Option<&'a Operation> {
        self.operations[endpoint]
    }
}

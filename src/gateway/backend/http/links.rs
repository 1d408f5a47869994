//! Puts the way to a list's next page as arguments, which are all that a classic tool's caller can give.

use indexmap::IndexMap;
use serde_json::value::RawValue;
use url::Url;

use crate::gateway::bind::typed;
use crate::model::{Api, Location, Operation, Shape};

/// The arguments that turn the request for `first` into one for `link`, if there are any.
pub fn as_arguments(api: &Api, operation: &Operation, first: &Url, link: &Url) -> Option<String> {
    let before: Vec<_> = first.query_pairs().collect();
    let mut changed = IndexMap::new();
    let mut is_exact = link.path() == first.path();
    for (name, value) in link.query_pairs().filter(|pair| !before.contains(pair)) {
        match operation.args.iter().find(|arg| operation.route.destination(&arg.key) == (Location::Query, &name)) {
            Some(arg) => drop(changed.insert(&arg.key, RawValue::from_string(typed(api, arg.schema, &value)).ok()?)),
            None => is_exact = false,
        }
    }
    // Whatever else a link holds, a parameter that the document gives for paging is enough by itself.
    let turns = operation.ways().iter().any(|way| way.arg.first().is_some_and(|key| changed.contains_key(key)));
    let leads_there = link.origin() == first.origin() && (turns || (is_exact && !changed.is_empty()));
    leads_there.then(|| serde_json::to_string(&changed).ok())?
}

/// Quotes each number in the JSON object `changed` whose argument is typed as a string, as some offsets are. The tool
/// would otherwise refuse the arguments that its own result offers.
pub fn with_declared_types(api: &Api, operation: &Operation, changed: &str) -> Option<String> {
    let mut changed: IndexMap<String, Box<RawValue>> = serde_json::from_str(changed).ok()?;
    for (key, value) in changed.iter_mut().filter(|(_, value)| value.get().parse::<u64>().is_ok()) {
        let is_text = |shape: &Shape| matches!(shape, Shape::String | Shape::Null);
        if operation.arg(key).is_some_and(|arg| api.alternatives([arg.schema]).all(is_text)) {
            *value = serde_json::value::to_raw_value(value.get()).ok()?;
        }
    }
    serde_json::to_string(&changed).ok()
}

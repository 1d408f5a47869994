//! The way from one page of a list to the next.

use indexmap::IndexMap;
use serde_json::value::RawValue;
use url::Url;

use super::bind::typed;
use super::secrets::Mask;
use crate::model::{Api, Keys, Location, Operation};

/// A call whose arguments have passed every check.
#[derive(Clone)]
pub(super) struct Page {
    pub operation: usize,
    /// The core's own record of the arguments and of the walk so far.
    pub state: String,
    /// The arguments that are base64.
    pub bytes: Vec<Keys>,
    pub link: Option<Url>,
}

/// What [`Gateway::next_page`](super::Gateway::next_page) takes. Only the gateway can make one, so no caller chooses a URL.
#[derive(Clone)]
pub struct NextPage {
    /// Or why the list cannot be followed.
    pub(super) page: Result<Page, String>,
    pub(super) changed: Option<String>,
}

impl NextPage {
    /// The arguments to change, as a JSON object, where calling the operation again can reach the page.
    pub fn changed_arguments(&self) -> Option<&str> {
        self.changed.as_deref()
    }

    pub fn fault(&self) -> Option<&str> {
        self.page.as_ref().err().map(String::as_str)
    }
}

/// `link`, with any credential that `--bind` put in the query of `first` and the API left out.
pub(super) fn with_secrets(link: &Url, first: &str, mask: &Mask) -> Url {
    let mut link = link.clone();
    let query = first.split_once('?').map_or("", |(_, query)| query);
    for (name, value) in url::form_urlencoded::parse(query.as_bytes()) {
        if mask.finds(value.as_bytes()) && link.query_pairs().all(|(given, _)| given != name) {
            link.query_pairs_mut().append_pair(&name, &value);
        }
    }
    link
}

/// The arguments that turn the request for `first` into one for `link`, if there are any.
pub(super) fn link_as_arguments(
    api: &Api,
    operation: &Operation,
    first: &Url,
    link: &Url,
    is_secret: impl Fn(&str) -> bool,
) -> Option<String> {
    let before: Vec<_> = first.query_pairs().collect();
    let mut changed = IndexMap::new();
    let mut is_exact = link.path() == first.path();
    for (name, value) in link.query_pairs().filter(|pair| !before.contains(pair) && !is_secret(&pair.1)) {
        match operation.args.iter().find(|arg| operation.route.destination(&arg.key) == (Location::Query, &name)) {
            Some(arg) => drop(changed.insert(&arg.key, RawValue::from_string(typed(api, arg.schema, &value)).ok()?)),
            None => is_exact = false,
        }
    }
    // Whatever else a link holds, a parameter that the document gives for paging is enough by itself.
    let mut ways = operation.route.paging.iter().flat_map(|paging| &paging.ways);
    let turns = ways.any(|way| way.arg.first().is_some_and(|key| changed.contains_key(key)));
    let leads_there = link.origin() == first.origin() && (turns || (is_exact && !changed.is_empty()));
    leads_there.then(|| serde_json::to_string(&changed).ok())?
}

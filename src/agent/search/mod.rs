//! Finding operations from a query, and answering with just enough TypeScript to call them.

#![expect(clippy::cast_precision_loss, reason = "counts of words and operations are small")]

mod action;
mod answer;
mod chain;
mod exact;
mod ids;
mod lookups;
mod outline;
mod profile;
mod query;
mod rank;
mod score;
mod sketch;
mod supply;
mod terms;
mod text;
mod thesaurus;
mod translate;
mod unfold;
mod vectors;
mod wording;

use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::codegen::typescript;
use crate::model::{Api, Operation, TypeId};
use action::Action;
pub use answer::USUAL_TOKENS;
use chain::Chain;
use ids::Id;
use lookups::Lookups;
pub use profile::headline;
pub use supply::Suppliers;
use terms::Terms;
pub use thesaurus::synonyms;

pub const DEFAULT_HITS: usize = 8;
pub const MOST_HITS: usize = 50;
/// The rest of a longer query is ignored.
const QUERY_BYTES: usize = 2000;

pub struct Index {
    api: Arc<Api>,
    terms: Terms,
    suppliers: Suppliers,
    lookups: Lookups,
    /// The types that allowed operations reach, by name.
    types: FxHashMap<String, TypeId>,
    // The vectors below have one entry for each operation.
    allowed: Vec<bool>,
    actions: Vec<Action>,
    priors: Vec<f32>,
    /// Worked out when first needed, since most operations never come up.
    ids: Vec<OnceLock<Vec<Id>>>,
}

/// The operations that a query found, as indexes into the API's operations.
struct Found<'a> {
    /// The hits that the server allows, best first.
    hits: Vec<usize>,
    /// The best match of all, if the server does not allow it.
    withheld: Option<usize>,
    /// Where the query's ids come from, unless it was a path.
    chain: Option<Chain<'a>>,
}

impl Index {
    /// Operations that are not `allowed` are never hits.
    pub fn new(api: Arc<Api>, allowed: impl Fn(&Operation) -> bool) -> Self {
        let allowed: Vec<_> = api.operations.iter().map(allowed).collect();
        let (terms, (actions, priors, types, suppliers, lookups)) = rayon::join(
            || Terms::new(&api),
            || {
                thesaurus::load();
                let served: Vec<_> = api.operations.iter().zip(&allowed).filter(|it| *it.1).map(|it| it.0).collect();
                let types = typescript::reached(&api, &served).into_iter().map(|id| (api[id].name.clone(), id));
                let actions: Vec<_> = api.operations.iter().map(Action::of).collect();
                let (suppliers, lookups) =
                    (Suppliers::new(&api, &actions, &allowed), Lookups::new(&api, &actions, &allowed));
                (actions, profile::priors(&api), types.collect(), suppliers, lookups)
            },
        );
        let ids = allowed.iter().map(|_| OnceLock::new()).collect();
        Self { api, terms, suppliers, lookups, types, allowed, actions, priors, ids }
    }

    pub fn hits(&self, query: &str, limit: usize) -> Vec<&Operation> {
        self.find(query, limit).hits.into_iter().map(|at| &self.api.operations[at]).collect()
    }

    fn find(&self, query: &str, limit: usize) -> Found<'_> {
        let (query, limit) = (&query[..query.floor_char_boundary(QUERY_BYTES)], limit.clamp(1, MOST_HITS));
        let (mut matches, mut chain) = (IndexSet::<usize>::from_iter(exact::addressed(&self.api, query)), None);
        if matches.is_empty() {
            let ranking = self.rank(query);
            matches.extend(exact::named(&self.api, query).into_iter().chain(ranking.order));
            chain = Some(ranking.chain);
        }
        let withheld = matches.first().copied().filter(|&best| !self.allowed[best]);
        Found { hits: matches.into_iter().filter(|&at| self.allowed[at]).take(limit).collect(), withheld, chain }
    }
}

//! Finding operations from a query, and answering with just enough TypeScript to call them.

#![expect(clippy::cast_precision_loss, reason = "counts of words and operations are small")]

mod answer;
mod exact;
mod outline;
mod profile;
mod query;
mod score;
mod supply;
mod terms;
mod text;
mod thesaurus;
mod unfold;
mod vectors;

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::codegen::typescript;
use crate::model::{Api, Operation, TypeId};
pub use answer::USUAL_TOKENS;
use profile::Action;
pub use profile::headline;
use query::Query;
pub use supply::Suppliers;
use terms::Terms;
pub use thesaurus::synonyms;

pub const DEFAULT_HITS: usize = 8;
pub const MOST_HITS: usize = 50;
/// The rest of a longer query is ignored.
const QUERY_BYTES: usize = 2000;

/// After this many hits, up to [`MOST_SUPPLIERS`] lists are inserted that return the ids which those hits need.
const MATCHES_BEFORE_SUPPLIERS: usize = 5;
const MOST_SUPPLIERS: usize = 2;
/// Each further hit on the same resource has its score multiplied by this, so that a vague query shows varied
/// resources.
const REPEAT: f32 = 0.88;
/// The weight of the whole query when one of its steps is ranked.
const CONTEXT: f32 = 0.3;

pub struct Index {
    api: Arc<Api>,
    terms: Terms,
    suppliers: Suppliers,
    /// The types that allowed operations reach, by name.
    types: FxHashMap<String, TypeId>,
    // The vectors below have one entry for each operation.
    allowed: Vec<bool>,
    actions: Vec<Action>,
    priors: Vec<f32>,
}

/// The operations that a query found, as indexes into the API's operations.
struct Found {
    /// The hits that the server allows, best first.
    hits: Vec<usize>,
    /// The best match of all, if the server does not allow it.
    withheld: Option<usize>,
}

impl Index {
    /// Operations that are not `allowed` are never hits.
    pub fn new(api: Arc<Api>, allowed: impl Fn(&Operation) -> bool) -> Self {
        let allowed: Vec<_> = api.operations.iter().map(allowed).collect();
        let (terms, (actions, priors, types)) = rayon::join(
            || Terms::new(&api),
            || {
                thesaurus::load();
                let served: Vec<_> = api.operations.iter().zip(&allowed).filter(|it| *it.1).map(|it| it.0).collect();
                let types = typescript::reached(&api, &served).into_iter().map(|id| (api[id].name.clone(), id));
                (api.operations.iter().map(Action::of).collect::<Vec<_>>(), profile::priors(&api), types.collect())
            },
        );
        let suppliers = Suppliers::new(&api, &actions, &allowed);
        Self { api, terms, suppliers, types, allowed, actions, priors }
    }

    pub fn hits(&self, query: &str, limit: usize) -> Vec<&Operation> {
        self.find(query, limit).hits.into_iter().map(|at| &self.api.operations[at]).collect()
    }

    fn find(&self, query: &str, limit: usize) -> Found {
        let (query, limit) = (&query[..query.floor_char_boundary(QUERY_BYTES)], limit.clamp(1, MOST_HITS));
        let addressed = exact::addressed(&self.api, query);
        let matches = if addressed.is_empty() { self.matches(query) } else { IndexSet::from_iter(addressed) };
        let withheld = matches.first().copied().filter(|&best| !self.allowed[best]);
        let mut matches = matches.into_iter().filter(|&at| self.allowed[at]);
        let mut hits: IndexSet<_> = matches.by_ref().take(MATCHES_BEFORE_SUPPLIERS).collect();
        let lists = hits.iter().flat_map(|&hit| self.suppliers.of(&self.api, &self.api.operations[hit]));
        let lists: IndexSet<_> = lists.map(|(_, list)| list).filter(|list| !hits.contains(list)).collect();
        hits.extend(lists.into_iter().take(MOST_SUPPLIERS).chain(matches));
        Found { hits: hits.into_iter().take(limit).collect(), withheld }
    }

    /// Ranks operations: first those that the query names, then in turn the best for the whole query and for each of
    /// its steps.
    fn matches(&self, query: &str) -> IndexSet<usize> {
        let whole = self.scores(&Query::new(query));
        let mut rankings = vec![self.ranking(&whole)];
        for step in Query::steps(query) {
            let scores = self.scores(&step).into_iter().zip(&whole).map(|(own, whole)| own + CONTEXT * whole);
            rankings.push(self.ranking(&scores.collect::<Vec<_>>()));
        }
        let mut matches = IndexSet::<usize>::from_iter(exact::named(&self.api, query));
        let longest = rankings.iter().map(Vec::len).max().unwrap_or(0);
        matches.extend((0..longest).flat_map(|rank| rankings.iter().filter_map(move |ranking| ranking.get(rank))));
        matches
    }

    fn scores(&self, query: &Query) -> Vec<f32> {
        let scores = score::scores(&self.terms, query).into_iter().zip(self.actions.iter().zip(&self.priors));
        scores.map(|(score, (action, prior))| score * query.agreement(action) * prior).collect()
    }

    /// Returns the best operation of all, and the best of those that are allowed.
    fn ranking(&self, scores: &[f32]) -> Vec<usize> {
        let best_first = |one: &(usize, f32), other: &(usize, f32)| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0));
        let matches = scores.iter().copied().enumerate().filter(|&(_, score)| score > 0.0);
        let best = matches.clone().min_by(best_first);
        let mut ranked: Vec<_> = matches.filter(|&(at, _)| self.allowed[at]).collect();
        ranked.sort_unstable_by(best_first);
        ranked.truncate(MOST_HITS);
        let mut discounts = FxHashMap::default();
        for (at, score) in &mut ranked {
            let discount = discounts.entry(profile::resource(&self.api.operations[*at])).or_insert(1.0);
            *score *= *discount;
            *discount *= REPEAT;
        }
        ranked.sort_unstable_by(best_first);
        let withheld = best.filter(|&(at, _)| !self.allowed[at]);
        withheld.into_iter().chain(ranked).map(|(at, _)| at).collect()
    }
}

//! Estimates how much a query needs each operation: for the whole, for each step, and to find the ids that those take.

use rustc_hash::FxHashMap;

use super::chain::Chain;
use super::query::Query;
use super::{Index, MOST_HITS, profile, score};

/// Each further hit on the same resource has its score multiplied by this, so that a vague query shows varied
/// resources.
const REPEAT: f32 = 0.88;
/// The exponent that turns a score into a share of need. The higher, the more goes to the best match.
const SHARPNESS: f32 = 6.5;
/// The exponent on the total that shares are divided by. It is under 1 because a vague step may need several calls.
const CROWDING: f32 = 0.7;
/// So many matches come before any call that only leads to one: fewer if there is a name to look up first.
const LEADING_MATCHES: usize = 5;
const LEADING_MATCHES_WITH_A_NAME: usize = 3;

/// A weight for each of some operations, keyed by its index.
pub type Weights = FxHashMap<usize, f32>;

pub struct Ranking<'a> {
    /// The allowed operations, the most needed first, after the best match of all if that is not allowed. Some repeat.
    pub order: Vec<usize>,
    pub chain: Chain<'a>,
}

impl Index {
    pub(super) fn rank(&self, text: &str) -> Ranking<'_> {
        let query = Query::new(text);
        let (whole, mut needs) = (self.scores(&query), Weights::default());
        self.share_out(&whole, &mut needs);
        for step in Query::steps(text) {
            self.share_out(&self.scores(&step), &mut needs);
        }
        let mut withheld = leaders(whole.iter().copied().enumerate(), 1);
        withheld.retain(|&(best, _)| !self.allowed[best]);
        let leading = if query.names.is_empty() { LEADING_MATCHES } else { LEADING_MATCHES_WITH_A_NAME };
        let matches = leaders(needs.clone(), leading);
        let chain = Chain::new(self, &query, &whole);
        chain.follow(&mut needs);
        let order = [withheld, matches, leaders(needs, MOST_HITS)].concat().into_iter().map(|(at, _)| at).collect();
        Ranking { order, chain }
    }

    fn scores(&self, query: &Query) -> Vec<f32> {
        let scores = score::scores(&self.terms, query).into_iter().zip(self.actions.iter().zip(&self.priors));
        scores.map(|(score, (action, prior))| score * query.agreement(action) * prior).collect()
    }

    /// Divides the need for one call among the allowed operations that score best.
    fn share_out(&self, scores: &[f32], needs: &mut Weights) {
        let mut shares = leaders(scores.iter().copied().enumerate().filter(|&(at, _)| self.allowed[at]), MOST_HITS);
        let Some(&(_, best)) = shares.first() else { return };
        let mut discounts = FxHashMap::default();
        for (at, score) in &mut shares {
            let discount = discounts.entry(profile::resource(&self.api.operations[*at])).or_insert(1.0);
            *score = (*score * *discount / best).powf(SHARPNESS);
            *discount *= REPEAT;
        }
        let total = shares.iter().map(|(_, share)| share).sum::<f32>().powf(CROWDING);
        for (at, share) in shares {
            *needs.entry(at).or_default() += share / total;
        }
    }
}

/// The operations with the highest positive weights, highest first. Ties go to the earlier operation.
pub fn leaders(weights: impl IntoIterator<Item = (usize, f32)>, most: usize) -> Vec<(usize, f32)> {
    let best_first = |one: &(usize, f32), other: &(usize, f32)| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0));
    let mut leaders: Vec<_> = weights.into_iter().filter(|&(_, weight)| weight > 0.0).collect();
    if leaders.len() > most {
        leaders.select_nth_unstable_by(most, best_first);
        leaders.truncate(most);
    }
    leaders.sort_unstable_by(best_first);
    leaders
}

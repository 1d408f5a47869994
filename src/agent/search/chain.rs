//! Follows the ids that a call takes back to calls that the user's own words can fill, such as a search by name.

use super::action::Kind;
use super::ids::{self, Id};
use super::query::Query;
use super::rank::{Weights, leaders};
use super::{Index, score};

/// How many calls deep ids are followed, and from how many operations at each depth.
const DEPTH: usize = 2;
const FOLLOWED: usize = 8;
/// How many of the calls that may give an id are weighed closely.
const CANDIDATES: usize = 16;

// The share of an operation's need that passes to the calls which give one of its ids. A query that speaks of
// particular things will have to find them, while one that only asks for an operation may have the id at hand.
const PASSED_FOR_A_NAME: f32 = 1.0;
const PASSED_FOR_A_TASK: f32 = 0.7;
const PASSED_OTHERWISE: f32 = 0.2;
const OPTIONAL_ID: f32 = 0.3;
/// The need for some search, when the query has a name in it.
const ANY_NAME: f32 = 0.3;
/// The share of an operation's need that passes to the call which reads the whole record, when the query asks for a fact.
const RECORD: f32 = 0.35;

// How sure it is that a call gives a kind of thing, where being named after that thing counts 1.
const MENTION: f32 = 0.4;
const ANY_SEARCH: f32 = 0.1;
const SUPPLIER: f32 = 1.0;
const IDENTITY: f32 = 3.0;
const PEOPLE: [&str; 4] = ["account", "member", "owner", "user"];

// How well a call suits the query as a source of ids, where a plain list has 1.
const SEARCH_FOR_A_NAME: f32 = 4.0;
const SEARCH_OTHERWISE: f32 = 1.2;
const MINE_IF_SAID: f32 = 2.5;
const MINE_OTHERWISE: f32 = 0.7;
const SINGLE: f32 = 0.7;
/// The factor for each id that the call itself needs, beyond those at hand.
const FURTHER_ID: f32 = 0.4;
/// The factor for a call that does not match the query. The best match has 1 more.
const UNMATCHED: f32 = 0.4;
/// A source of this weight gets half of the need, if it has no rival.
const DOUBT: f32 = 0.2;
/// A source with this share is named in the answer.
const LIKELY: f32 = 0.5;

/// What one query says about where its ids should come from.
pub struct Chain<'a> {
    index: &'a Index,
    has_name: bool,
    is_personal: bool,
    is_for_a_fact: bool,
    passed: f32,
    /// How well each operation matches the query, from 0 to 1.
    matches: Vec<f32>,
}

impl<'a> Chain<'a> {
    pub fn new(index: &'a Index, query: &Query, scores: &[f32]) -> Self {
        // A capital letter does not make a name of one of the API's own terms.
        let is_term = |word: &String| index.terms.find(word).iter().any(|it| it.resource > 0.0);
        let (has_name, is_personal) = (!query.names.iter().all(is_term), query.is_personal());
        let (is_for_a_fact, gives_an_id) = (query.is_for_a_fact(), query.words.iter().any(|word| word == "id"));
        let passed = match (gives_an_id, has_name, is_personal || is_for_a_fact) {
            (false, true, _) => PASSED_FOR_A_NAME,
            (false, false, true) => PASSED_FOR_A_TASK,
            _ => PASSED_OTHERWISE,
        };
        let best = score::highest(scores);
        Self {
            index,
            has_name,
            is_personal,
            is_for_a_fact,
            passed,
            matches: scores.iter().map(|it| it / best).collect(),
        }
    }

    /// Adds the need for the calls that lead to the needed ones, or on from them.
    pub fn follow(&self, needs: &mut Weights) {
        let mut takers = needs.clone();
        if self.has_name {
            let searches = leaders(self.index.lookups.searches.iter().map(|&at| (at, self.fit(at))), CANDIDATES);
            shares(searches).for_each(|(search, share)| *needs.entry(search).or_default() += ANY_NAME * share);
        }
        for _ in 0..DEPTH {
            takers = self.pass_on(takers);
            for (&giver, need) in &takers {
                *needs.entry(giver).or_default() += need;
            }
        }
        if self.is_for_a_fact {
            self.add_records(needs);
        }
    }

    /// Pairs each required id of an operation with the search, or the caller's own call, that is likely to give it.
    pub fn chosen(&self, taker: usize) -> impl Iterator<Item = (&'a str, usize)> {
        let actions = &self.index.actions;
        self.ids(taker).iter().filter(|id| id.required).filter_map(move |id| {
            let (giver, share) = shares(self.givers(taker, id)).next()?;
            (share > LIKELY && (actions[giver].is_search || actions[giver].is_mine)).then_some((id.key.as_str(), giver))
        })
    }

    /// The need for the calls that give the ids which `takers` take.
    fn pass_on(&self, takers: Weights) -> Weights {
        let mut givers = Weights::default();
        for (taker, need) in leaders(takers, FOLLOWED) {
            for id in self.ids(taker) {
                let passed = need * self.passed * if id.required { 1.0 } else { OPTIONAL_ID };
                for (giver, share) in shares(self.givers(taker, id)) {
                    *givers.entry(giver).or_default() += passed * share;
                }
            }
        }
        givers
    }

    /// A fact is often in a field that only the whole record has, and that the query does not name.
    fn add_records(&self, needs: &mut Weights) {
        let Index { api, lookups, .. } = self.index;
        for (at, need) in leaders(needs.clone(), FOLLOWED) {
            if let Some(record) = lookups.record(&api.operations[at]).filter(|&record| record != at) {
                *needs.entry(record).or_default() += RECORD * need * (UNMATCHED + self.matches[record]);
            }
        }
    }

    /// The calls that may give `id`, with their weights, likeliest first.
    fn givers(&self, taker: usize, id: &Id) -> Vec<(usize, f32)> {
        let (api, operation) = (&self.index.api, &self.index.api.operations[taker]);
        let is_other = |&(at, _): &(usize, f32)| at != taker && api.operations[at].source == operation.source;
        let candidates = self.sureness(taker, id).into_iter().filter(is_other).map(|(at, it)| (at, it * self.fit(at)));
        let at_hand = self.ids(taker);
        let cost = |own: &Id| match own {
            _ if !own.required => 1.0,
            _ if own.noun == id.noun => 0.0,
            _ if at_hand.iter().any(|other| other.noun == own.noun) => 1.0,
            _ => FURTHER_ID,
        };
        let with_costs = |(at, weight): (usize, f32)| (at, weight * self.ids(at).iter().map(cost).product::<f32>());
        leaders(leaders(candidates, CANDIDATES).into_iter().map(with_costs), CANDIDATES)
    }

    /// How sure it is that each operation gives the kind of thing that `id` identifies.
    fn sureness(&self, taker: usize, id: &Id) -> Weights {
        let Index { api, terms, suppliers, lookups, .. } = self.index;
        let mut sureness: Weights = lookups.searches.iter().map(|&at| (at, ANY_SEARCH)).collect();
        let mut add = |at, more| *sureness.entry(at).or_default() += more;
        for posting in id.noun.iter().flat_map(|word| terms.find(word)) {
            add(posting.operation, (posting.resource.min(1.0) + MENTION * posting.strength) / id.noun.len() as f32);
        }
        let supplied = suppliers.of(api, &api.operations[taker]);
        supplied.into_iter().filter(|(arg, _)| arg.key == id.key).for_each(|(_, list)| add(list, SUPPLIER));
        // One mostly writes as oneself, even without saying so.
        let may_be_oneself = self.is_personal || !api.operations[taker].route.read;
        if may_be_oneself && id.noun.iter().any(|word| PEOPLE.contains(&word.as_str())) {
            lookups.identities.iter().for_each(|&at| add(at, IDENTITY));
        }
        sureness
    }

    fn ids(&self, at: usize) -> &'a [Id] {
        let Index { api, ids, .. } = self.index;
        ids[at].get_or_init(|| ids::taken(api, &api.operations[at]))
    }

    /// How well an operation suits this query as a source of ids.
    fn fit(&self, at: usize) -> f32 {
        let action = &self.index.actions[at];
        let by_kind = match action.kind {
            _ if !self.index.allowed[at] => 0.0,
            _ if action.is_search && self.has_name => SEARCH_FOR_A_NAME,
            _ if action.is_search => SEARCH_OTHERWISE,
            _ if action.is_identity => 1.0,
            Kind::List => 1.0,
            Kind::Get => SINGLE,
            _ => 0.0,
        };
        let by_owner = match (action.is_mine, self.is_personal) {
            (true, true) => MINE_IF_SAID,
            (true, false) if !action.is_identity => MINE_OTHERWISE,
            _ => 1.0,
        };
        by_kind * by_owner * (UNMATCHED + self.matches[at]) * self.index.priors[at]
    }
}

/// Turns weights into shares, which favour the heaviest, and whose sum is under 1 by as much as all are in doubt.
fn shares(weights: Vec<(usize, f32)>) -> impl Iterator<Item = (usize, f32)> {
    let total = DOUBT.powi(2) + weights.iter().map(|(_, weight)| weight.powi(2)).sum::<f32>();
    weights.into_iter().map(move |(at, weight)| (at, weight.powi(2) / total))
}

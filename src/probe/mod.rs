//! Compares a live API with its document, by calling its reads through the gateway.
//!
//! A reply may hold anything, so none of its values reaches the report or the overlay, except through `private`.

mod arguments;
mod client;
mod compare;
mod paging;
mod private;
mod report;
mod violation;

use std::time::Duration;

use rustc_hash::FxHashSet;
use serde_json::Value;

use self::arguments::{Attempt, Sample, Samples};
use self::client::{Client, NoReply};
use self::compare::Comparer;
pub use self::report::{Difference, Report, Skipped};
use crate::access::{Kind, Policy};
use crate::agent::search::Suppliers;
use crate::base::error::Result;
use crate::gateway::Gateway;
use crate::import::openapi::loosen::Loosener;
use crate::model::Api;

/// How many sets of arguments one operation is tried with.
const MOST_ATTEMPTS: usize = 3;

pub struct Options {
    /// The most requests to make.
    pub max_calls: usize,
    /// How long to wait between one reply and the next request.
    pub pause: Duration,
}

struct Probe<'a, 'l, 'd> {
    api: &'a Api,
    client: Client<'a>,
    comparer: Comparer<'a, 'l, 'd>,
    suppliers: Suppliers,
    /// The lists whose ids other operations need.
    needed: FxHashSet<usize>,
    samples: Samples,
    called: usize,
    skipped: Vec<Skipped>,
}

/// Tells `loosener` of each difference. The gateway's API must have been imported with details, from its document.
pub async fn probe(gateway: &Gateway, loosener: Loosener<'_, '_>, options: &Options) -> Result<Report> {
    let api = &**gateway.api();
    let decisions = Policy::default().decide(api)?;
    let served: Vec<_> = api.operations.iter().map(|operation| gateway.catalog().allows(operation)).collect();
    let suppliers = Suppliers::of_api(api, &served);
    let needed = gateway.catalog().operations().flat_map(|it| suppliers.of(api, it)).map(|(_, list)| list).collect();
    let (client, comparer) = (Client::new(gateway, options), Comparer::new(api, loosener));
    let mut probe =
        Probe { api, client, comparer, suppliers, needed, samples: Samples::new(), called: 0, skipped: Vec::new() };

    // The simplest calls come first, so that a bound on calls cuts off the most remote.
    let mut order: Vec<_> = (0..api.operations.len()).collect();
    order.sort_by_key(|&at| api.operations[at].args.iter().filter(|arg| arg.required).count());
    for at in order {
        match decisions[at].kind() {
            _ if served[at] => probe.visit(at).await,
            Kind::Secret => probe.skip(at, "it hands out a secret".into()),
            Kind::Read | Kind::Write => probe.skip(at, "it is a write".into()),
        }
    }
    probe.skipped.sort_by(|one, other| one.call.cmp(&other.call));
    Ok(probe.comparer.into_report(probe.called, probe.client.requests, probe.skipped))
}

impl Probe<'_, '_, '_> {
    /// Probes an operation, after the lists that give its ids.
    async fn visit(&mut self, at: usize) {
        if self.samples.contains_key(&at) {
            return;
        }
        self.samples.insert(at, None);
        let supplied = self.suppliers.of(self.api, &self.api.operations[at]);
        for &(_, list) in &supplied {
            Box::pin(self.visit(list)).await;
        }
        let attempts = arguments::attempts(self.api, &self.api.operations[at], &supplied, &self.samples);
        let outcome = match attempts {
            Ok(attempts) => self.try_each(at, attempts).await,
            Err(why) => Err(self.client.stopped().unwrap_or(why)),
        };
        match outcome {
            Ok(sample) => {
                self.called += 1;
                self.samples.insert(at, Some(sample));
            }
            Err(why) => self.skip(at, why),
        }
    }

    /// Stops at the first attempt that succeeds, unless that gave an empty list whose ids are needed.
    async fn try_each(&mut self, at: usize, attempts: Vec<Attempt>) -> Result<Sample, String> {
        let operation = &self.api.operations[at];
        let (mut outcome, mut answered, mut left) = (Err(String::new()), Vec::new(), MOST_ATTEMPTS);
        for Attempt { args, record } in attempts {
            if left == 0 || answered.contains(&record) {
                continue;
            }
            left -= 1;
            match self.client.call(operation, &args).await {
                Ok(reply) => {
                    let body = self.comparer.reply(operation, &reply).unwrap_or(Value::Null);
                    paging::check(&mut self.client, &mut self.comparer, operation, &args, reply, &body).await;
                    let sample = Sample::new(operation, args, &body);
                    if sample.has_items() || !self.needed.contains(&at) {
                        return Ok(sample);
                    }
                    answered.push(record);
                    outcome = Ok(sample);
                }
                Err(NoReply::Unreadable(content_type)) => {
                    self.comparer.unreadable(operation, &content_type);
                    return Ok(Sample::new(operation, args, &Value::Null));
                }
                Err(missed) => {
                    outcome = outcome.map_err(|_| missed.to_string());
                    if !missed.blames_arguments() {
                        break;
                    }
                }
            }
        }
        outcome
    }

    fn skip(&mut self, at: usize, why: String) {
        self.skipped.push(Skipped { call: self.api.operations[at].route.call.clone(), why });
    }
}

//! What a conversation and a month cost under each protocol, in input tokens.

use std::sync::Arc;

use serde::Serialize;

use super::list::Tool;
use super::{Advice, TOKENIZER, count, count_each};
use crate::agent::code_mode::{self, Surface};
use crate::agent::limits::Limits;
use crate::agent::search::{self, Index};
use crate::model::Api;

/// What a provider charges for writing a prompt to its cache, and for reading it, as shares of the price.
pub const CACHE_WRITE: f64 = 1.25;
pub const CACHE_READ: f64 = 0.1;

/// How many searches a conversation under Code Mode is taken to make.
pub const USUAL_SEARCHES: u16 = 3;

const HEAVIEST: usize = 5;
/// How many searches are run to find what an answer costs.
const SAMPLES: usize = 21;

/// How much a model is used, and at what price.
#[derive(Debug, Clone, Copy, Serialize)]
pub struct Usage {
    /// Requests to the model in a conversation.
    pub turns: u32,
    /// Conversations in a month.
    pub conversations: u32,
    /// Dollars for a million input tokens.
    pub price: f64,
    /// Searches in a conversation under Code Mode.
    pub searches: u16,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bill {
    pub tokenizer: &'static str,
    pub tools: usize,
    pub heaviest: Vec<Weight>,
    pub usage: Usage,
    pub classic: Cost,
    pub code_mode: CodeMode,
    pub advice: Advice,
}

#[derive(Serialize)]
pub struct Weight {
    pub name: String,
    pub tokens: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CodeMode {
    /// The tokens of the two tools and the instructions.
    pub standing_tokens: usize,
    /// The tokens of the median answer to a search.
    pub answer_tokens: usize,
    /// Whether the two figures above were measured. For a list too long to import, they are twinspec's own budgets.
    pub measured: bool,
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Serialize)]
pub struct Cost {
    /// The tokens sent on every turn.
    pub tokens: usize,
    pub uncached: Dollars,
    pub cached: Dollars,
}

#[derive(Serialize)]
pub struct Dollars {
    pub conversation: f64,
    pub month: f64,
}

impl Bill {
    /// `tools` gives the classic tools that Code Mode on `api` is compared with.
    pub fn of_api(api: &Arc<Api>, tools: impl FnOnce() -> Vec<Tool> + Send, usage: Usage) -> Self {
        let (tools, answers) = rayon::join(tools, || sample_answers(api, SAMPLES));
        let standing = Surface::new(api, &Limits::DEFAULT, |_| true).tokens();
        let mut answers: Vec<_> = answers.iter().map(|answer| count(answer)).collect();
        answers.sort_unstable();
        let median = answers.get(answers.len() / 2).copied().unwrap_or(0);
        Self::new(tools, CodeMode::new(standing, median, true, usage), usage)
    }

    pub fn of_tools(tools: Vec<Tool>, usage: Usage) -> Self {
        Self::new(tools, CodeMode::new(code_mode::MOST_TOKENS, search::USUAL_TOKENS, false, usage), usage)
    }

    fn new(tools: Vec<Tool>, code_mode: CodeMode, usage: Usage) -> Self {
        let (names, definitions): (Vec<_>, Vec<_>) = tools.into_iter().map(|it| (it.name, it.definition)).unzip();
        let counts = count_each(&definitions);
        let (tools, tokens) = (counts.len(), counts.iter().sum());
        let mut heaviest: Vec<_> =
            names.into_iter().zip(counts).map(|(name, tokens)| Weight { name, tokens }).collect();
        heaviest.sort_by_key(|weight| std::cmp::Reverse(weight.tokens));
        heaviest.truncate(HEAVIEST);
        let (classic, advice) = (Cost::new(tokens, usage), Advice::new(tools, tokens));
        Self { tokenizer: TOKENIZER, tools, heaviest, usage, classic, code_mode, advice }
    }
}

/// Measures the answers to sample searches: for operations spread evenly over the API, each by its own summary.
pub(super) fn sample_answers(api: &Arc<Api>, samples: usize) -> Vec<String> {
    let index = Index::new(Arc::clone(api), |_| true);
    let sample = api.operations.iter().step_by(api.operations.len().div_ceil(samples).max(1));
    let queries = sample.map(|it| format!("{} {}", search::headline(it), it.tool.replace('_', " ")));
    queries.map(|query| index.answer(&query, None)).collect()
}

impl CodeMode {
    /// Every search answer is charged from the first turn on, which is the worst case.
    fn new(standing_tokens: usize, answer_tokens: usize, measured: bool, usage: Usage) -> Self {
        let cost = Cost::new(standing_tokens + usize::from(usage.searches) * answer_tokens, usage);
        Self { standing_tokens, answer_tokens, measured, cost }
    }
}

impl Cost {
    fn new(tokens: usize, Usage { turns, conversations, price, .. }: Usage) -> Self {
        let dollars = |paid_turns: f64| {
            let millionths = tokens as f64 * paid_turns * price;
            let month = millionths * f64::from(conversations);
            Dollars { conversation: millionths.round() / 1e6, month: month.round() / 1e6 }
        };
        let cached = dollars(CACHE_WRITE + CACHE_READ * f64::from(turns - 1));
        Self { tokens, uncached: dollars(f64::from(turns)), cached }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_conversation_pays_for_every_turn() {
        let cost = Cost::new(29_400, Usage { turns: 10, conversations: 10_000, price: 15.0, searches: 3 });
        let dollars = [cost.uncached.conversation, cost.uncached.month, cost.cached.conversation];
        assert_eq!(dollars.map(|it| it.to_string()), ["4.41", "44100", "0.94815"]);
    }
}

//! Which protocol suits a list of tools.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{count, estimate};

/// From this many tools, or [`CODE_MODE_TOKENS`], a model is better served by Code Mode.
pub const CODE_MODE_TOOLS: usize = 50;
pub const CODE_MODE_TOKENS: usize = 15_000;
/// Under this many tools, and [`CLASSIC_TOKENS`], searching costs more than it saves.
pub const CLASSIC_TOOLS: usize = 10;
pub const CLASSIC_TOKENS: usize = 6_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    Classic,
    Either,
    Code,
}

impl Advice {
    pub fn new(tools: usize, tokens: usize) -> Self {
        if tools >= CODE_MODE_TOOLS || tokens >= CODE_MODE_TOKENS {
            Self::Code
        } else if tools < CLASSIC_TOOLS && tokens < CLASSIC_TOKENS {
            Self::Classic
        } else {
            Self::Either
        }
    }
}

/// Whether Code Mode suits these tools, each given as JSON. The tokenizer is loaded only if an estimate is too close to
/// tell.
pub fn needs_code_mode(tools: &[impl AsRef<str>]) -> bool {
    if tools.len() >= CODE_MODE_TOOLS {
        return true;
    }
    let shown: Vec<_> = tools.iter().map(|tool| definition(tool.as_ref())).collect();
    let total = |measure: fn(&str) -> usize| shown.iter().map(|tool| measure(tool)).sum::<usize>();
    let rough = total(estimate);
    let is_close = (CODE_MODE_TOKENS / 2..CODE_MODE_TOKENS * 2).contains(&rough);
    Advice::new(tools.len(), if is_close { total(count) } else { rough }) == Advice::Code
}

/// The part of a tool's JSON that clients show to the model. Routes and annotations stay with the client.
pub fn definition(tool: &str) -> String {
    #[derive(Deserialize, Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Shown<'a> {
        #[serde(borrow)]
        name: &'a RawValue,
        #[serde(borrow, skip_serializing_if = "Option::is_none")]
        description: Option<&'a RawValue>,
        #[serde(borrow, skip_serializing_if = "Option::is_none")]
        input_schema: Option<&'a RawValue>,
    }
    let shown = serde_json::from_str::<Shown>(tool).and_then(|shown| serde_json::to_string(&shown));
    shown.unwrap_or_else(|_| tool.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_turns_at_its_limits() {
        use Advice::{Classic, Code, Either};
        let table = [(9, 5_999, Classic), (10, 1, Either), (1, 6_000, Either), (49, 14_999, Either)];
        for (tools, tokens, advice) in table.into_iter().chain([(50, 1, Code), (1, 15_000, Code)]) {
            assert_eq!(Advice::new(tools, tokens), advice, "{tools} tools, {tokens} tokens");
        }
    }

    #[test]
    fn only_what_the_model_sees_is_weighed() {
        let tool = |key: &str, words| format!(r#"{{"name":"a","{key}":"{}"}}"#, "word ".repeat(words));
        assert!(!needs_code_mode(&[tool("description", 14_900)]));
        assert!(needs_code_mode(&[tool("description", 15_000)]));
        assert!(!needs_code_mode(&[tool("_meta", 40_000)]));
        assert!(needs_code_mode(&vec![tool("description", 1); 50]));
    }
}

//! The page's chart of what each protocol costs a model.

use std::sync::Arc;

use indicatif::HumanCount;
use memchr::memmem::FinderRev;

use super::advice::CODE_MODE_TOKENS;
use super::bill::{USUAL_SEARCHES, sample_answers};
use crate::agent::code_mode::Surface;
use crate::agent::limits::Limits;
use crate::agent::search;
use crate::agent::tokens::{self, Advice};
use crate::base::prose::counted;
use crate::codegen::page::{Bar, Chart};
use crate::model::Api;

/// About how many bytes of a long text are looked at.
const SAMPLE_BYTES: usize = 64 << 10;
/// How many searches are run to find what an answer costs.
const SAMPLE_SEARCHES: usize = 7;

/// Code Mode is charged for its searches too, as `twinspec tokens` charges it. For a small API they decide the matter.
pub fn chart(api: &Api, manifest: &str) -> Chart {
    let surface = Surface::new(api, &Limits::DEFAULT, |_| true);
    let [search, execute] = surface.tools.each_ref().map(|tool| tokens::definition(&tool.to_string()));
    let tools = definitions(manifest);
    let (classic, searches) = (estimate(&tools), usize::from(USUAL_SEARCHES));
    // Indexing a large API would slow `gen`, and beside its tools the cost of an answer hardly shows.
    let answer = if classic < CODE_MODE_TOKENS { median_answer(api) } else { search::USUAL_TOKENS };
    let code_mode = estimate(&[&surface.instructions, &search, &execute]) + searches * answer;
    let rows = [
        ("Classic MCP", counted(tools.len(), "tool"), classic),
        ("Code Mode", format!("2 tools, and the answers to {searches} searches"), code_mode),
    ];
    let advice = match Advice::new(tools.len(), classic) {
        Advice::Classic => "With so few tools, the classic list serves best.",
        Advice::Either => "At this size either protocol serves well.",
        Advice::Code => "At this size, use Code Mode.",
    };
    let most = classic.max(code_mode);
    let bar = |(label, detail, tokens)| Bar { label, detail, tokens: rounded(tokens), percent: tokens * 100 / most };
    Chart { bars: rows.map(bar), advice }
}

/// What a model is shown of each tool. `mcp.json` has a tool on each line, with that part first, so cutting the lines
/// spares parsing megabytes.
fn definitions(manifest: &str) -> Vec<&str> {
    let annotations = FinderRev::new(r#","annotations":{"#);
    let tools = manifest.lines().filter(|line| line.starts_with(r#"{"name""#));
    tools.map(|tool| &tool[..annotations.rfind(tool).unwrap_or(tool.len())]).collect()
}

fn median_answer(api: &Api) -> usize {
    let answers = sample_answers(&Arc::new(api.clone()), SAMPLE_SEARCHES);
    let mut costs: Vec<_> = answers.iter().map(|answer| tokens::estimate(answer)).collect();
    costs.sort_unstable();
    costs.get(costs.len() / 2).copied().unwrap_or(0)
}

/// Estimates tokens from evenly spaced samples, so that more text takes no longer.
fn estimate(texts: &[&str]) -> usize {
    let total: usize = texts.iter().map(|text| text.len()).sum();
    let samples = texts.iter().flat_map(|text| text.as_bytes().chunks(512)).step_by(total / SAMPLE_BYTES + 1);
    let (bytes, found) = samples.fold((0, 0), |(bytes, found), sample| {
        (bytes + sample.len(), found + tokens::estimate(&String::from_utf8_lossy(sample)))
    });
    found * total / bytes.max(1)
}

/// Rounds to two significant figures, since an estimate is no more precise than that.
fn rounded(count: usize) -> HumanCount {
    let unit = 10_u64.pow(count.checked_ilog10().unwrap_or(0).saturating_sub(1));
    HumanCount((count as u64 + unit / 2) / unit * unit)
}

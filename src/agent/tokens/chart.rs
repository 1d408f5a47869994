//! The page's chart of what each protocol costs a model.

use indicatif::HumanCount;

use crate::agent::code_mode::Surface;
use crate::agent::tokens::{self, Advice};
use crate::base::files::{DECLARATIONS, Files, MANIFEST};
use crate::base::prose::counted;
use crate::codegen::page::{self, Bar, Chart};
use crate::model::Api;

/// About how many bytes of a long text are looked at.
const SAMPLE_BYTES: usize = 64 << 10;

pub fn chart(api: &Api, files: &Files) -> Chart {
    let surface = Surface::new(api, |_| true);
    let [search, execute] = surface.tools.each_ref().map(|tool| tokens::definition(&tool.to_string()));
    let tools = page::tool_definitions(&files[MANIFEST]);
    let classic = estimate(&tools);
    let rows = [
        ("Code Mode", "2 tools, before any search".into(), estimate(&[&surface.instructions, &search, &execute])),
        ("Classic MCP", counted(tools.len(), "tool"), classic),
        ("All the types", "index.d.ts, pasted whole".into(), estimate(&[&files[DECLARATIONS]])),
    ];
    let most = rows.iter().map(|row| row.2).fold(1, usize::max);
    let advice = match Advice::new(tools.len(), classic) {
        Advice::Classic => "With so few tools, the classic list serves best.",
        Advice::Either => "At this size either protocol serves well.",
        Advice::Code => "At this size, use Code Mode.",
    };
    let bar = |(label, detail, tokens)| Bar { label, detail, tokens: rounded(tokens), percent: tokens * 100 / most };
    Chart { bars: rows.map(bar), advice }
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

//! `twinspec tokens`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::binary::{self, Run};

fn measure(manifest: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("tools.txt"), manifest).unwrap();
    binary::run(binary::command().current_dir(&folder).args(["tokens", "--manifest", "tools.txt"]).args(flags))
}

fn bill(run: &Run) -> Value {
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_str(&run.stdout).unwrap()
}

/// A tool of exactly 29,400 tokens.
fn heavy_tool() -> Value {
    let tool = |words| json!({ "name": "heavy", "description": vec!["word"; words].join(" ") });
    let tokenizer = tiktoken_rs::o200k_base_singleton();
    tool(29_401 - tokenizer.count_ordinary(&tool(1).to_string()))
}

#[test]
fn the_report_shows_both_sides_and_ends_with_advice() {
    let run = measure(json!({ "tools": [heavy_tool(), { "name": "a\u{1b}[2J" }] }).to_string(), &["--price", "2.5"]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    binary::assert_snapshot("tokens", &run.stdout);
}

#[test]
fn a_list_costs_the_same_however_it_was_saved() {
    let mut tool = heavy_tool();
    tool["_meta"] = json!({ "unseen": "by the model" });
    let indented = format!("\u{feff}{:#}", json!({ "id": 1, "result": { "tools": [tool] } })).replace('\n', "\r\n");
    let utf16: Vec<_> = indented.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for manifest in [json!([tool]).to_string().into_bytes(), utf16] {
        let bill = bill(&measure(manifest, &["--json"]));
        assert_eq!(bill["classic"]["tokens"], 29_400);
        assert_eq!(bill["classic"]["uncached"], json!({ "conversation": 4.41, "month": 44_100.0 }));
        assert_eq!(bill["advice"], "code");
    }
}

#[test]
fn a_document_costs_what_its_manifest_does() {
    let (spec, out) = ("examples/library/openapi.yaml", TempDir::new().unwrap());
    let generated = binary::twinspec(["gen", "--no-verify", "--spec", spec, "--out", out.path().to_str().unwrap()]);
    assert_eq!(generated.code, 0, "{}", generated.stderr);
    let document = bill(&binary::twinspec(["tokens", "--json", "--searches", "2", "--spec", spec]));
    let manifest = bill(&measure(fs::read(out.path().join("mcp.json")).unwrap(), &["--json"]));
    assert_eq!([&document["classic"], &document["heaviest"]], [&manifest["classic"], &manifest["heaviest"]]);
    assert_eq!(document["advice"], "either");

    let [standing, answer, total] =
        ["standingTokens", "answerTokens", "tokens"].map(|key| document["codeMode"][key].as_u64().unwrap());
    assert!((200..=500).contains(&standing) && (100..=800).contains(&answer), "{document}");
    assert_eq!(total, standing + 2 * answer);
}

#[test]
fn a_budget_fails_only_when_it_is_passed() {
    let manifest = json!([heavy_tool()]).to_string();
    assert_eq!(measure(&manifest, &["--max-tokens", "29400"]).code, 0);
    let over = measure(&manifest, &["--max-tokens", "29399"]);
    assert_eq!(over.code, 1);
    assert!(over.stderr.contains("29,400 tokens a turn, over the budget of 29,399"), "{}", over.stderr);
}

#[test]
fn what_is_not_a_list_of_tools_is_refused() {
    let table =
        [(r#"{"openapi":"3.1.0"}"#, "use --spec"), ("[{}]", "tool 1 has no `name`"), ("{\n\"tools\": [", "line 2")];
    for (manifest, message) in table {
        let run = measure(manifest, &[]);
        assert_eq!(run.code, 2, "{manifest}");
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
    assert_eq!(measure("[]", &["--price", "NaN"]).code, 2);
}

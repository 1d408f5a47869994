//! `twinspec diff`.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::binary;
use crate::support::{at, document, generated};

/// A release with one operation, whose reply has these properties.
fn replying(properties: &Value) -> TempDir {
    let content = json!({ "application/json": { "schema": { "type": "object", "properties": properties } } });
    generated(&document(json!({ "/a": { "get": { "responses": { "200": { "content": content } } } } }), &Value::Null))
}

#[test]
fn the_command_prints_three_forms_and_keeps_a_documents_text_as_text() {
    let name = "x\n```\n@everyone \u{1b}[2J";
    let (old, new) = (replying(&json!({ "id": {}, name: {} })), replying(&json!({ "id": {} })));

    let text = binary::twinspec(["diff", at(&old), at(&new)]);
    assert_eq!((text.code, text.stdout.lines().count()), (1, 2), "{}", text.stdout);
    let markdown = binary::twinspec(["diff", at(&old), at(&new), "--markdown"]).stdout;
    let fences: Vec<_> = markdown.lines().filter(|line| line.trim_start().starts_with("```")).collect();
    assert_eq!(fences, ["```diff", "```"]);
    assert!(!markdown.contains('\u{1b}'));

    let json = binary::twinspec(["diff", at(&new), at(&old), "--json"]);
    let report: Value = serde_json::from_str(&json.stdout).unwrap();
    assert_eq!(
        (json.code, &report["breaking"], &report["changes"][0]["severity"]),
        (0, &json!(false), &json!("compatible"))
    );
    assert_eq!(binary::twinspec(["diff", at(&old), "no/such/folder"]).code, 2);
    assert_eq!(binary::twinspec(["diff", at(&new), &format!("{}/index.js", at(&new))]).code, 0);
}

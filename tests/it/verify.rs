//! `twinspec verify`, and verification inside `gen`.

use std::collections::BTreeMap;
use std::fs;
use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::binary::{Run, twinspec};
use crate::support::{self, replaced};

const SPEC: &str = "tests/fixtures/orchard.yaml";
const DECLARATIONS: &str = "index.d.ts";
const SDK: &str = "index.js";
const MANIFEST: &str = "mcp.json";

type Files = BTreeMap<&'static str, String>;

static ORCHARD: LazyLock<Files> = LazyLock::new(|| {
    let output = support::output(&fs::read_to_string(SPEC).unwrap());
    [DECLARATIONS, SDK, MANIFEST].map(|name| (name, output.file(name).unwrap().to_owned())).into()
});

/// The orchard's files after each `(file, from, to)` replacement.
fn edited(edits: &[(&'static str, &str, &str)]) -> Files {
    let mut files = ORCHARD.clone();
    for &(name, from, to) in edits {
        files.insert(name, replaced(&files[name], from, to));
    }
    files
}

fn verify(files: &Files, flags: &[&str]) -> Run {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(dir.path().join(name), text).unwrap();
    }
    twinspec([&["verify", dir.path().to_str().unwrap()], flags].concat())
}

fn with_code(code: &str) -> Files {
    edited(&[(SDK, "const api = {", &format!("{code}\nconst api = {{"))])
}

fn sdk_running(code: &str) -> Run {
    verify(&with_code(code), &[])
}

#[track_caller]
fn assert_ends(run: &Run, code: i32, words: &str) {
    assert_eq!(run.code, code, "{}", run.stderr);
    assert!(run.stderr.contains(words), "{}", run.stderr);
    assert!(!run.stderr.contains('\x1b'), "{}", run.stderr);
}

#[test]
fn three_files_are_enough_and_the_summary_says_what_was_checked() {
    let run = verify(&ORCHARD, &[]);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert!(run.stdout.contains("8 in the declarations, the SDK and the tools alike"), "{}", run.stdout);
    assert!(run.stdout.contains("not given, so not compared"), "{}", run.stdout);

    let report: Value = serde_json::from_str(&verify(&ORCHARD, &["--spec", SPEC, "--json"]).stdout).unwrap();
    assert_eq!([&report["ok"], &report["arguments"], &report["uncompared"]], [&json!(true), &json!(23), &json!(0)]);
    let document = &report["document"];
    assert_eq!(
        [&document["parameters"], &document["unread"], &document["skipped"]],
        [&json!(11), &json!({}), &json!({})]
    );
}

#[test]
fn gen_verifies_unless_told_not_to_and_verify_takes_the_same_filters() {
    let dir = tempfile::tempdir().unwrap();
    let out = dir.path().to_str().unwrap();
    let verified = |flags: &[&str]| {
        let run = twinspec([&["gen", "--spec", SPEC, "--out", out, "--json"], flags].concat());
        serde_json::from_str::<Value>(&run.stdout).unwrap()["verified"]["operations"].clone()
    };
    assert_eq!(verified(&["--no-verify"]), Value::Null);
    assert_eq!(verified(&["--exclude", "weather"]), 7);
    assert_eq!(twinspec(["verify", out, "--spec", SPEC, "--exclude", "weather"]).code, 0);
    assert_ends(&twinspec(["verify", out, "--spec", SPEC]), 1, "GET /weather: the operations differ");
}

#[test]
fn a_long_chain_of_types_is_not_too_deep_for_the_compiler() {
    let chain: Vec<_> = (0..3000).map(|at| format!("type Link{at} = Link{} | null;", at + 1)).collect();
    let more = format!("{}\ntype Link3000 = string;\nexport type Care", chain.join("\n"));
    assert_ends(&verify(&edited(&[(DECLARATIONS, "export type Care", &more)]), &[]), 0, "");
}

#[test]
fn a_failure_names_the_operation_and_shows_both_sides() {
    let files = edited(&[(SDK, r#"query: ["stump"]"#, r#"header: ["stump"]"#), (DECLARATIONS, "kilos:", "kilos?:")]);
    let run = verify(&files, &["--json"]);
    let expected = r#"error: harvests.record (POST /harvests): the arguments differ at `args.kilos`
       index.d.ts: an optional key
       mcp.json:   a required key

error: trees.fell (DELETE /trees/{tree_id}): the stub does not follow the tool's route
       index.js:  header `stump` = false
       mcp.json:  query `stump` = false
       arguments: {"stump":false,"tree_id":9007199254740993}
"#;
    assert_eq!((run.code, run.stderr.as_str()), (1, expected));
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&report["ok"], report["problems"].as_array().unwrap().len()), (&json!(false), 2));
}

#[test]
fn a_broken_file_fails_and_a_missing_one_is_unusable() {
    let broken = |name| verify(&edited(&[(name, "{", "{ ) ")]), &[]);
    assert_ends(&broken(MANIFEST), 1, "mcp.json cannot be read: key must be a string at line 1");
    assert_ends(&verify(&edited(&[(DECLARATIONS, "Client {", "Client { ) ")]), &[]), 1, "--> index.d.ts:");
    assert_ends(&sdk_running(")"), 1, "index.js could not be loaded: SyntaxError: Unexpected token ')' (line ");

    let mut files = ORCHARD.clone();
    files.remove(SDK);
    assert_ends(&verify(&files, &[]), 2, "index.js: No such file");
}

#[test]
fn the_folders_code_reaches_nothing_and_cannot_fool_the_checks() {
    assert_ends(&sdk_running("Deno.core.print('hello');"), 1, "Deno is not defined");
    assert_ends(&sdk_running("await import('node:fs');"), 1, "`node:fs` cannot be imported");
    assert_ends(&sdk_running("await new Promise(() => {});"), 1, "a promise that nothing will settle");
    let deaf = edited(&[(SDK, "configured = connect(api, options", "connect(api, options")]);
    assert_ends(&verify(&deaf, &[]), 1, "weather.get (GET /weather): the stub does not follow the tool's route");
    assert_ends(&sdk_running("Array.prototype.toJSON = function () { return this };"), 1, "changes Array.prototype");
}

#[test]
fn code_that_never_ends_or_takes_all_memory_is_a_plain_failure() {
    let endless = verify(&with_code("for (;;);"), &["--timeout", "0.5"]);
    assert_ends(&endless, 1, "index.js could not be loaded: it ran out of time");
    assert_ends(&sdk_running("'x'.repeat(3e8).split('');"), 1, "memory");
    #[cfg(unix)]
    assert_ends(&sdk_running("Array.from({ length: 9 }, () => new Uint8Array(4e8).fill(1));"), 1, "memory");
}

#[test]
fn a_tool_with_no_route_is_named() {
    let files = edited(&[(MANIFEST, r#""tools":["#, r#""tools":[{"name":"stray","inputSchema":{}},"#)]);
    assert_ends(&verify(&files, &[]), 1, "in the tool `stray`");
}

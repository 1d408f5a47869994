//! `twinspec.toml`.

use std::fs;

use tempfile::TempDir;

use crate::binary::{self, Run};

const DOCUMENT: &str = "openapi: 3.1.0
info: {title: Farm, version: '1'}
paths:
  /hens: {get: {responses: {200: {$ref: '../shared.yaml'}}}}
  /goats: {get: {}}
";

const SETTINGS: &str = "\u{feff}spec = 'api/openapi.yaml'\r
overlay = ['api/overlay.yaml']\r
include = '/hens'\r
name = 'barn'\r
out = 'sdk'\r
";

fn repository(settings: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    for folder in [".git", "api", "deep/down"] {
        fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    for (name, text) in [
        ("twinspec.toml", settings),
        ("shared.yaml", "description: Hens"),
        ("api/openapi.yaml", DOCUMENT),
        ("api/overlay.yaml", "actions: [{target: '$.paths.*.get', update: {summary: Overlaid}}]"),
    ] {
        fs::write(root.path().join(name), text).unwrap();
    }
    root
}

fn generate(root: &TempDir, folder: &str, flags: &[&str]) -> Run {
    binary::run(binary::command().current_dir(root.path().join(folder)).args(["gen", "--no-verify"]).args(flags))
}

/// Which of the words that tell the settings apart are in the declarations that `run` wrote to `out`.
fn words(root: &TempDir, run: &Run, out: &str) -> Vec<&'static str> {
    assert_eq!(run.code, 0, "{}", run.stderr);
    let declarations = fs::read_to_string(root.path().join(out).join("index.d.ts")).unwrap();
    let all = ["/hens", "/goats", "const barn", "const shed", "Overlaid"];
    all.into_iter().filter(|word| declarations.contains(word)).collect()
}

#[test]
fn settings_hold_from_any_folder_of_the_repository() {
    for (folder, flags) in [("", &[][..]), ("deep/down", &[]), ("", &["--config", "./twinspec.toml"])] {
        let root = repository(SETTINGS);
        assert_eq!(words(&root, &generate(&root, folder, flags), "sdk"), ["/hens", "const barn", "Overlaid"]);
    }
}

#[test]
fn flags_win() {
    let root = repository(SETTINGS);
    let run = generate(&root, "deep", &["--include", "/goats", "--name", "shed", "--out", "other"]);
    assert_eq!(words(&root, &run, "deep/other"), ["/goats", "const shed", "Overlaid"]);
    let run = generate(&root, "", &["--no-config", "--spec", "api/openapi.yaml", "--out", "plain"]);
    assert_eq!(words(&root, &run, "plain"), ["/hens", "/goats"]);
}

#[test]
fn a_file_outside_the_repository_is_not_read() {
    let root = repository(SETTINGS);
    fs::rename(root.path().join(".git"), root.path().join("deep/.git")).unwrap();
    let run = generate(&root, "deep/down", &["--out", "sdk"]);
    assert!(run.code == 2 && run.stderr.contains("no document is given"), "{}", run.stderr);
}

#[test]
fn a_mistake_is_shown_in_its_place() {
    for (settings, words) in [
        ("out = 'sdk'\nincldue = []", ["twinspec.toml:2:1", "`include`"]),
        ("overlay = 1", ["twinspec.toml:1:11", "a list of strings"]),
        ("spec = 'api/openapi.yaml'", ["--out", "twinspec.toml"]),
    ] {
        let run = generate(&repository(settings), "", &[]);
        assert!(run.code == 2 && words.iter().all(|word| run.stderr.contains(word)), "{}", run.stderr);
    }
}

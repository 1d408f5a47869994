//! `twinspec operations`.

use serde_json::Value;

use crate::binary;

const SPEC: &str = "tests/fixtures/secrets.yaml";

fn served(flags: &[&str]) -> Vec<String> {
    let run = binary::twinspec([&["operations", "--spec", SPEC, "--json"], flags].concat());
    assert_eq!(run.code, 0, "{}", run.stderr);
    let list: Value = serde_json::from_str(&run.stdout).unwrap();
    let served = list["operations"].as_array().unwrap().iter().filter(|it| it["served"] == true);
    served.map(|it| it["call"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn each_operation_is_listed_with_its_reason() {
    let text = binary::twinspec(["operations", "--spec", SPEC]);
    let json = binary::twinspec(["operations", "--spec", SPEC, "--json", "--include", "tokens"]);
    binary::assert_snapshot("operations", &[text.stdout, text.stderr, json.stdout].concat());
}

#[test]
fn a_secret_that_is_also_a_write_needs_both_flags() {
    let tokens = |flags: &[&str]| served(&[&["--include", "tokens"], flags].concat());
    assert_eq!(tokens(&[]), [""; 0]);
    assert_eq!(tokens(&["--allow-writes"]), [""; 0]);
    assert_eq!(tokens(&["--allow-secrets"]), ["tokens.registration"]);
    assert_eq!(tokens(&["--allow-secrets=tokens.create", "--allow-writes"]), ["tokens.create"]);
}

#[test]
fn a_write_that_needs_approval_is_told_from_one_that_does_not() {
    let flags = ["--allow-secrets", "--allow-writes", "--ask-writes=tokens.create"];
    let run = binary::twinspec([&["operations", "--spec", SPEC], &flags[..]].concat());
    let asking = run.stdout.lines().filter(|line| line.contains("  asks  ")).filter_map(|line| line.split(' ').next());
    assert_eq!(asking.collect::<Vec<_>>(), ["tokens.create"], "{}", run.stderr);
}

#[test]
fn a_pattern_that_matches_nothing_is_refused() {
    let run = binary::twinspec(["operations", "--spec", SPEC, "--allow-secrets=tokn"]);
    assert!(run.code == 2 && run.stderr.contains("--allow-secrets `tokn` matches no operation"), "{}", run.stderr);
}

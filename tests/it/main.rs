//! Tests that run the real binary, a module for each command. They share one executable, because linking V8 is slow.

mod binary;
mod completions;
mod diff;
mod generate;
mod operations;
mod publish;
mod run;
mod search;
mod serve;
mod settings;
#[path = "../support/mod.rs"]
mod support;
mod tokens;
mod verify;

use twinspec::{Generator, Output};

#[test]
fn an_unknown_command_is_unusable() {
    let run = binary::twinspec(["frobnicate"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("frobnicate"), "{}", run.stderr);
    assert_eq!(run.stdout, "");
}

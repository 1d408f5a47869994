//! Tests of the real binary. They share one executable, because linking V8 is slow.

mod command_line;
mod diff;
mod document;
mod engine;
mod generate;
mod lowering;
mod previous;
mod properties;
mod publish;
mod random;
mod release;
mod run;
mod search;
mod serve;
mod settings;
mod support;
mod tokens;
mod verify;

#[test]
fn an_unknown_command_is_unusable() {
    let run = support::twinspec(["frobnicate"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("frobnicate"), "{}", run.stderr);
    assert_eq!(run.stdout, "");
}

//! Large JSON, whose second half is parsed ahead on another thread.

use serde_json::{Value as Json, json};
use twinspec::document::{Arena, Document};

use super::{assert_says, read};

/// Strings that look like the ends of members, to a parser that starts inside them.
const STRINGS: [&str; 6] = ["}", "},", r#"}, "a": 1}"#, "}]},{", "é}\n", ": 1}"];

fn random(rng: &mut fastrand::Rng, depth: usize) -> Json {
    let string = |rng: &mut fastrand::Rng| STRINGS[rng.usize(..STRINGS.len())].to_owned();
    match rng.u8(..if depth == 0 { 2 } else { 6 }) {
        0 => string(rng).into(),
        1 => rng.i32(..).into(),
        2 => (0..rng.u8(..4)).map(|_| random(rng, depth - 1)).collect(),
        _ => (0..rng.u8(..5)).map(|_| (string(rng), random(rng, depth - 1))).collect(),
    }
}

/// A document whose last member is `last`, and whose middle lies before that.
fn ending_in(last: &str) -> String {
    let members: Vec<_> = (0..20_000).map(|at| format!("\"{at}\": {{\"a\": {{}}}},\n")).collect();
    format!("{{{}{last}}}", members.concat())
}

#[test]
fn it_reads_as_a_plain_parser_does() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let members: Json = (0..4000).map(|at| (at.to_string(), random(&mut rng, 4))).collect();
        let value = [json!({ "a": { "b": members }, "c": 1 }), json!([[members], {}]), members][rng.usize(..3)].take();
        let text = if seed % 2 == 0 { format!("{value}") } else { format!("{value:#}") };
        assert!(text.len() > 1 << 18, "{}", text.len());
        assert!(read("a.json", &text).map(|read| read.to_string()) == Ok(value.to_string()), "seed {seed}");
    }
}

#[test]
fn a_fault_in_the_second_half_has_its_place() {
    assert_says(&read("a.json", &ending_in(r#""z": [1,]"#)).unwrap_err(), "a.json:20001:9");
    assert_says(&read("a.json", &ending_in(r#""z": {"#)).unwrap_err(), "cut off");
    assert_says(&read("a.json", &ending_in(r#""z": 1}"#)).unwrap_err(), "trailing characters");
}

#[test]
fn the_second_half_is_held_to_the_limit_of_nesting() {
    let nested = |levels| ending_in(&format!("\"z\": {}{}", "[".repeat(levels), "]".repeat(levels)));
    assert!(read("a.json", &nested(999)).is_ok());
    assert_says(&read("a.json", &nested(1000)).unwrap_err(), "deeper than the limit");
}

#[test]
fn a_key_repeated_in_the_second_half_is_noticed() {
    for last in [r#""0": 1"#, r#""z": {"b": 1, "b": 2}"#] {
        let arena = Arena::new();
        let document = Document::parse(&arena, "a.json", &ending_in(last)).unwrap();
        assert_eq!(document.warnings()[0].place.as_ref().unwrap().line, 20_001);
    }
}

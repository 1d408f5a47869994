//! The JSON parser, compared with `serde_json`.

use serde_json::Value as Json;

use super::{assert_says, read};

/// Strings with escapes, and with JSON's own punctuation.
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

#[test]
fn random_values_are_read_as_they_were_written() {
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let value: Json = (0..100).map(|at| (at.to_string(), random(&mut rng, 4))).collect();
        let text = if seed % 2 == 0 { format!("{value}") } else { format!("{value:#}") };
        assert_eq!(read("a.json", &text).unwrap().to_string(), value.to_string(), "seed {seed}");
    }
}

#[test]
fn a_syntax_error_has_its_place_and_cause() {
    assert_says(&read("a.json", "{\n\"z\": [1,]}").unwrap_err(), "a.json:2:9");
    assert_says(&read("a.json", r#"{"z": {}"#).unwrap_err(), "cut off");
    assert_says(&read("a.json", r#"{"z": 1}}"#).unwrap_err(), "trailing characters");
}

//! Large texts, whose second half is parsed ahead on another thread.

use crate::import::document::{Arena, Document};
use serde_json::{Value as Json, json};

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

/// YAML with `middle` halfway through, between two long lists.
fn around(first: &str, middle: &str, last: &str) -> String {
    let items = format!("  - {}\n", "x".repeat(999)).repeat(150);
    format!("{first}one:\n{items}{middle}\ntwo:\n{items}{last}")
}

#[test]
fn yaml_is_read_whole_whatever_stands_in_its_middle() {
    for (first, middle, last, expected) in [
        ("", "a: 1.10", "b: [2]", json!({ "a": 1.1, "b": [2] })),
        ("z: &z 0\n", "a: 1", "b: *z", json!({ "z": 0, "a": 1, "b": 0 })),
        ("z: &z 0\n", "a: &z 1", "b: *z", json!({ "z": 0, "a": 1, "b": 1 })),
        ("z: 0\n", "a: 1", "<<: {z: 9, b: 2}", json!({ "z": 0, "a": 1, "b": 2 })),
        ("<<: {a: 9, z: 0}\n", "a: 1", "...\n---\n", json!({ "z": 0, "a": 1 })),
        ("", "a: 1", "a: 2", json!({ "a": 2 })),
    ] {
        let Ok(Json::Object(mut root)) = read("a.yaml", &around(first, middle, last)) else { panic!("{last}") };
        let lists = ["one", "two"].map(|key| root.shift_remove(key).unwrap().as_array().unwrap().len());
        assert_eq!((lists, Json::Object(root)), ([150, 150], expected));
    }
    let braced = format!("{{one: {0},\na: 1,\ntwo: {0} }}", "x".repeat(150_000));
    assert_eq!(read("a.yaml", &braced).unwrap()["a"], 1);
}

#[test]
fn a_fault_in_the_second_half_of_yaml_has_its_place() {
    assert_says(&read("a.yaml", &around("", "a: 1", "b: *nothing")).unwrap_err(), "a.yaml:304:4");
    for (middle, last) in [("---\na: 1", ""), ("a: 1", "---\nb: 2")] {
        assert_says(&read("a.yaml", &around("", middle, last)).unwrap_err(), "more than one YAML document");
    }
}

use std::fmt::Write;
use std::fs;

use crate::import::document::{Arena, Document};
use serde_json::json;

use super::{assert_says, at, folder, path, read, source};

fn open(bytes: &[u8]) -> Result<serde_json::Value, String> {
    let folder = folder(&[]);
    fs::write(path(&folder, "api.dat"), bytes).unwrap();
    let arena = Arena::new();
    let opened = Document::open(&arena, &source(&folder, "api.dat"));
    opened.map(|document| document.root().value.to_json()).map_err(|error| error.to_string())
}

#[test]
fn yaml_scalars_follow_the_core_schema() {
    for (text, value) in [
        ("[no, on, y, Off, 2024-01-01, 1:30, 1_000]", json!(["no", "on", "y", "Off", "2024-01-01", "1:30", "1_000"])),
        (
            "[true, FALSE, ~, null, 'null', \"1\", !!str 1, !!int '1']",
            json!([true, false, null, null, "null", "1", "1", 1]),
        ),
        ("[7, -7, +7, 007, 0x1F, 0o17, 1.5, .5, 1e3]", json!([7, -7, 7, 7, 31, 15, 1.5, 0.5, 1e3])),
        ("[1.2.3, ., 0x, 1e, inf, .nan, -x]", json!(["1.2.3", ".", "0x", "1e", "inf", ".nan", "-x"])),
        ("[18446744073709551615, 100000000000000000000]", json!([u64::MAX, 1e20])),
        ("[.inf, -.inf, 1e999]", json!([f64::MAX, f64::MIN, f64::MAX])),
        ("{200: a, 1.10: b, true: c, null: d}", json!({"200": "a", "1.10": "b", "true": "c", "null": "d"})),
        ("{{host}}", json!({"{host}": null})),
    ] {
        assert_eq!(read("a.yaml", &format!("value: {text}")), Ok(json!({ "value": value })), "{text}");
    }
}

#[test]
fn a_number_remembers_how_it_was_written() {
    let arena = Arena::new();
    let document = Document::parse(&arena, "a.yaml", "- 1.10\n- 007\n- 12\n- -0\n- true\n- 0x10\n- x\n- []").unwrap();
    let spellings: Vec<_> = document.root().items().filter_map(|item| document.spelling(item)).collect();
    assert_eq!(spellings, ["1.10", "007", "12", "-0", "true", "0x10", "x"]);
}

#[test]
fn merge_keys_yield_to_written_keys_and_earlier_sources() {
    let merged =
        read("a.yaml", "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {w: 0, <<: [*a, *b], x: 3, '<<': 4}").unwrap();
    assert_eq!(merged["c"].to_string(), r#"{"w":0,"y":1,"z":2,"x":3,"<<":4}"#);
}

#[test]
fn an_alias_inside_its_own_anchor_is_a_reference_to_it() {
    let arena = Arena::new();
    let document = Document::parse(&arena, "a.yaml", "a/b%20:\n  - &tree {children: {items: *tree}}").unwrap();
    let alias = at(&document, "a/b%20 0 children items");
    let target = document.resolve(alias, alias.text("$ref").unwrap()).unwrap();
    assert_eq!(target.identity(), at(&document, "a/b%20 0").identity());
}

#[test]
fn a_repeated_key_keeps_its_last_value_and_warns_if_one_is_lost() {
    let many: String = (0..40).fold(String::new(), |text, key| text + &format!("k{key}: 0\n"));
    for (text, line) in [("{\"a\": 1,\n\"a\": 2}".to_owned(), 2), (format!("a: 1\n{many}a: 2"), 42)] {
        let arena = Arena::new();
        let document = Document::parse(&arena, "a", &text).unwrap();
        assert_eq!(at(&document, "a").value.to_json(), 2);
        assert_eq!(document.root().entries().filter(|(key, _)| *key == "a").count(), 1);
        assert_eq!(document.warnings()[0].place.as_ref().unwrap().line, line);
    }
    assert_eq!(Document::parse(&Arena::new(), "a", "a: [1]\na: [1]").unwrap().warnings(), []);
}

#[test]
fn what_json_allows_and_rust_cannot_hold_is_read() {
    let text = r#"{"max": 1.79769313486232E+308, "text": ["\ud800 1e999", "\ud83d\ude00", "\\udc00", "\udc00"]}"#;
    let strings = ["\u{fffd} 1e999", "😀", r"\udc00", "\u{fffd}"];
    assert_eq!(read("a.json", text), Ok(json!({"max": 1e308, "text": strings})));
    assert_eq!(read("a.json", r#"[-Infinity, "Infinity"]"#), Ok(json!([-1e308, "Infinity"])));
    assert_eq!(read("a.yaml", r#"a: "\uD800-\uDBFF""#), Ok(json!({"a": "\u{fffd}-\u{fffd}"})));
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for text in ["openapi: '3'\nabout: |\n  é\n  b\n", "{\n\t\"openapi\": \"3\",\n\t\"about\": \"é\\nb\\n\"\n}\n"] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
        for bytes in [text.into(), marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(open(&bytes), Ok(json!({"openapi": "3", "about": "é\nb\n"})));
        }
    }
}

#[test]
fn the_content_decides_the_language() {
    assert_eq!(read("a.json", "a: 1"), Ok(json!({"a": 1})));
    assert_eq!(read("a.json", "{a: 1}"), Ok(json!({"a": 1})));
    assert_eq!(read("a.YML", "{\"a\": to Infinity}"), Ok(json!({"a": "to Infinity"})));
    assert_eq!(read("a.yaml", "---\n---\na: 1\n---\n"), Ok(json!({"a": 1})));
    assert_says(&read("a.json", "{\"a\": 1,\n// why\n\"b\": 2}").unwrap_err(), "a.json:2:1");
}

#[test]
fn a_wrong_file_is_called_what_it_seems_to_be() {
    let files: [(&[u8], &str); _] = [
        (b" \n", "is empty"),
        (b"# nothing yet\n", "is empty"),
        (b"\n<!DOCTYPE html><title>Log in</title>", "an HTML page"),
        (br#"{"info": {"_postman_id": "1"}, "item": []}"#, "a Postman collection"),
        (b"asyncapi: 3.0.0\nchannels: {}", "an AsyncAPI document"),
        (b"overlay: 1.0.0\nactions: []", "pass it as --overlay"),
        (b"#%RAML 1.0\ntitle: a", "a RAML document"),
        (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (b"\x1f\x8b\x08\x00", "a gzip archive"),
        (b"```yaml\nopenapi: 3.0.0\n```", "code fence"),
        (b"// Ours\n{\"openapi\": \"3.0.0\"}", "JSON has no comments"),
        (b"openapi: 3.0.0\npaths:\n\xc2\xa0\xc2\xa0/a: {}\n", "no-break spaces"),
        (b"openapi:\xc2\xa03.0.0\npaths: {}\n", "no-break spaces"),
        (b"openapi: 3.0.0\ninfo:\n  title: a\n  vers", "cut off"),
        (b"Not Found", "plain text"),
        (br#"{"openapi": "3.0.0", "paths": {"/a"#, "cut off"),
        (b"openapi: 3.0.0\ninfo: {title: a,", "cut off"),
        (b"openapi: 3.0.0\ntitle: \"a", "cut off"),
        (b"openapi: 3.0.0\n---\nopenapi: 3.0.0", "more than one YAML document"),
        (b"openapi: 3.0.0\ntitle: caf\xe9", "api.dat:2:11"),
        (b"openapi: 3.0.0\ninfo:\n\ttitle: a", "api.dat:3:"),
    ];
    for (bytes, words) in files {
        assert_says(&open(bytes).unwrap_err(), words);
    }
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read("a.json", &nested(1000)).is_ok());
    assert!(read("a.yaml", &format!("a: {}", nested(999))).is_ok());
    let through_an_alias = format!("a: &a {}\nb: {}*a{}", nested(600), "[".repeat(600), "]".repeat(600));
    for text in
        [nested(1001), "[".repeat(1_000_000), format!("a: {}", nested(1000)), "- ".repeat(5000), through_an_alias]
    {
        assert_says(&read("a.yaml", &text).unwrap_err(), "limit of 1000 levels");
    }
}

#[test]
fn aliases_may_not_expand_without_bound() {
    let mut laughs = String::from("l0: &l0 [ha]\n");
    for level in 1..40 {
        writeln!(laughs, "l{level}: &l{level} [*l{0}, *l{0}, *l{0}]", level - 1).unwrap();
    }
    let long_text = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(2000));
    for text in [laughs, long_text] {
        assert_says(&read("a.yaml", &text).unwrap_err(), "aliases expand");
    }
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let folder = folder(&[]);
    fs::File::create(path(&folder, "big.json")).unwrap().set_len((256 << 20) + 1).unwrap();
    let error = Document::open(&Arena::new(), &source(&folder, "big.json")).err().unwrap();
    assert_says(&error.to_string(), "limit of 256 MiB");
}

#[test]
fn an_alias_refers_to_the_latest_anchor_of_its_name() {
    assert_eq!(read("a.yaml", "a: &z 0\nb: &z 1\nc: *z").unwrap()["c"], 1);
    assert_says(&read("a.yaml", "a: 1\nb: *nothing").unwrap_err(), "a.yaml:2:4");
}

#[test]
fn a_yaml_file_holds_one_document_besides_empty_ones() {
    assert_eq!(read("a.yaml", "a: 1\n...\n---\n").unwrap()["a"], 1);
    assert_says(&read("a.yaml", "a: 1\n---\nb: 2").unwrap_err(), "more than one YAML document");
}

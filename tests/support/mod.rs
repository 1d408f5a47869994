//! What the unit tests and the tests of the binary share.

#![allow(dead_code, reason = "each of the two executables uses a part")]

pub mod random;

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Generator, Output};

pub const EXAMPLE: &str = "examples/library/openapi.yaml";

/// A document with these `paths`, and any other top-level keys in `rest`.
pub fn document(paths: Value, rest: &Value) -> Value {
    let mut document = json!({ "openapi": "3.1.0", "info": { "title": "Pets", "version": "1.0.0" } });
    document["servers"] = json!([{ "url": "https://api.example.test" }]);
    document["paths"] = paths;
    document.as_object_mut().unwrap().extend(rest.as_object().cloned().unwrap_or_default());
    document
}

/// What the library generates from a document's text, unverified.
pub fn output(text: &str) -> Output {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("openapi");
    fs::write(&path, text).unwrap();
    let generator = Generator::new(path.to_str().unwrap()).verify(false);
    generator.generate().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The folder that `gen` writes for a document.
pub fn generated(document: &Value) -> TempDir {
    let folder = TempDir::new().unwrap();
    output(&document.to_string()).write(&folder).unwrap();
    folder
}

pub fn at(folder: &TempDir) -> &str {
    folder.path().to_str().unwrap()
}

#[track_caller]
pub fn replaced(text: &str, from: &str, to: &str) -> String {
    assert!(text.contains(from), "there is no `{from}` to replace");
    text.replacen(from, to, 1)
}

/// The first `count` seeds, or those that `SEEDS=100..200` asks for.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("SEEDS") else { return 0..count };
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

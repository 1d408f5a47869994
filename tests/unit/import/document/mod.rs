//! Reading documents: syntax, references, reach and overlays.

mod json;
mod overlay;
mod places;
mod references;
mod syntax;

use std::fs;

use crate::import::document::{Arena, Document, Node, Source};
use serde_json::Value as Json;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn source(folder: &TempDir, name: &str) -> Source {
    Source { spec: Some(path(folder, name)), ..Source::default() }
}

/// The tree of a text, or the message that refuses it.
fn read(name: &str, text: &str) -> Result<Json, String> {
    let parse = || Document::parse(&Arena::new(), name, text).map(|document| document.root().value.to_json());
    crate::base::threads::with_deep_stack(parse).map_err(|error| error.to_string())
}

/// The node at the end of keys and indexes that spaces separate.
fn at<'d>(document: &Document<'d>, steps: &str) -> Node<'d> {
    let step = |node: Node<'d>, step: &str| node.get(step).or_else(|| node.items().nth(step.parse().ok()?)).unwrap();
    steps.split_whitespace().fold(document.root(), step)
}

#[track_caller]
fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "`{words}` is not in:\n{message}");
}

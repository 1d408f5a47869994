//! Verification: that it passes what is right, and fails what is not.

mod comparison;
mod document;
mod encodings;
mod functions;
mod mutations;
mod pages;
mod repeating;
mod schemas;
mod served;

use std::sync::LazyLock;

use crate::base::files::Files;
use crate::import::document::{Arena, Document};
use crate::import::openapi;
use crate::model::Api;
use crate::tests::support::replaced;
use crate::verify::{Endpoints, Report, verify};
use crate::{ErrorKind, codegen};

const ORCHARD_TEXT: &str = include_str!("../../fixtures/orchard.yaml");

static ORCHARD: LazyLock<Files> = LazyLock::new(|| generated(ORCHARD_TEXT));

const HARBOUR_TEXT: &str = include_str!("../../fixtures/harbour.yaml");

static HARBOUR: LazyLock<Files> = LazyLock::new(|| generated(HARBOUR_TEXT));

fn imported(text: &str, options: &openapi::Options<'_>) -> Api {
    let arena = Arena::new();
    let document = Document::parse(&arena, "openapi.yaml", text).unwrap();
    openapi::import(&document, options).unwrap().api
}

fn generated(text: &str) -> Files {
    codegen::files(&imported(text, &openapi::Options::default()))
}

fn endpoints(text: &str) -> Endpoints {
    let arena = Arena::new();
    Endpoints::new(&Document::parse(&arena, "openapi.yaml", text).unwrap(), &[])
}

/// The orchard's files with one piece of text replaced in each of some.
fn edited(edits: &[(&str, &str, &str)]) -> Files {
    let mut files = ORCHARD.clone();
    for &(name, from, to) in edits {
        files.insert(name.to_owned(), replaced(&files[name], from, to));
    }
    files
}

/// The report, or what the error says with single spaces between its words.
fn outcome(files: &Files, endpoints: Option<&Endpoints>) -> Result<Report, String> {
    said(verify(files, endpoints, None))
}

fn said(outcome: crate::Result<Report>) -> Result<Report, String> {
    outcome.map_err(|error| {
        assert_eq!(error.kind, ErrorKind::Failed, "{error}");
        error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
    })
}

#[track_caller]
fn assert_fails(outcome: Result<Report, String>, words: &str) {
    let said = outcome.expect_err(words);
    assert!(said.contains(words), "expected: {words}\n   found: {said}");
}

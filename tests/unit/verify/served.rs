//! The requests of the code that serves tools, against the stubs'.

use super::{ORCHARD, ORCHARD_TEXT, assert_fails, generated, imported, replaced, said};
use crate::base::files::Files;
use crate::gateway::Recorder;
use crate::import::openapi::Options;
use crate::verify::{Report, verify};

/// Verifies `files` against a server that runs `text`.
fn served(files: &Files, text: &str) -> Result<Report, String> {
    said(verify(files, None, Some(&mut Recorder::new(&imported(text, &Options::default())))))
}

#[test]
fn every_tool_makes_its_stubs_request() {
    assert_eq!(served(&ORCHARD, ORCHARD_TEXT).unwrap().served, Some(8));
}

#[test]
fn a_server_that_sends_something_else_is_caught() {
    let changes = [
        ("name: stump, in: query", "name: stump, in: header", "the server: header `stump` = false"),
        (
            "style: matrix",
            "style: label",
            "trees.planCare (PUT /trees/{tree_id}/care/{day}): serving the tool does not",
        ),
        // Without its format, a file would be sent as its base64.
        (", format: binary", "", "index.js: file `photo` = b102"),
        ("operationId: getWeather", "operationId: readSky", "the server: no request: it has no such operation"),
    ];
    for (from, to, words) in changes {
        assert_fails(served(&ORCHARD, &replaced(ORCHARD_TEXT, from, to)), words);
    }
}

#[test]
fn files_under_any_key_or_beside_text_are_served_as_bytes() {
    let text = "
        paths:
          /any: {put: {requestBody: {content: {multipart/form-data: {schema: {additionalProperties: $file}}}}}}
          /either: {put: {requestBody: {content: {multipart/form-data: {schema:
            {properties: {a: {oneOf: [$file, {type: string}]}, b: {items: $file}}}}}}}}";
    let text = text.replace("$file", "{type: string, format: binary}");
    assert_eq!(served(&generated(&text), &text).unwrap().served, Some(2));
}

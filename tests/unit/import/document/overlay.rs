use crate::import::document::{Arena, Document, Source};
use serde_json::{Value as Json, json};

use super::{assert_says, at, folder, path, source};

const MAIN: &str = "openapi: 3.1.0
info: {title: Old, version: 1.10}
tags:
  - {name: a, internal: true}
  - {name: b}
  - {name: c, internal: true}
  - {name: d}
";

fn with_overlays<T>(overlays: &[&str], inspect: impl FnOnce(&Document<'_>) -> T) -> Result<T, String> {
    let folder = folder(&[("main.yaml", MAIN)]);
    let write = |(index, actions)| {
        let path = path(&folder, &format!("overlay{index}.yaml"));
        std::fs::write(&path, format!("overlay: 1.1.0\nactions:\n{actions}")).unwrap();
        path
    };
    let source = Source { overlay: overlays.iter().enumerate().map(write).collect(), ..source(&folder, "main.yaml") };
    Document::open(&Arena::new(), &source).map(|document| inspect(&document)).map_err(|error| error.to_string())
}

fn applied(overlays: &[&str]) -> Result<Json, String> {
    with_overlays(overlays, |document| document.root().value.to_json())
}

#[test]
fn objects_merge_arrays_grow_and_scalars_are_replaced() {
    let document = applied(&["
- {target: $, update: {info: {contact: {name: Ann}}, tags: [{name: e}]}}
- {target: $.tags, update: {name: f}}
- {target: $.info.title, update: New}
- {target: '$.tags[?@.internal]', remove: true}
- {target: '$.tags[0]', copy: $.info.contact}"])
    .unwrap();
    assert_eq!(document["info"], json!({"title": "New", "version": 1.1, "contact": {"name": "Ann"}}));
    assert_eq!(document["tags"], json!([{"name": "Ann"}, {"name": "d"}, {"name": "e"}, {"name": "f"}]));
}

#[test]
fn a_removal_may_match_a_value_twice_or_inside_another() {
    let document = applied(&["- {target: \"$..[0, 0, 'internal']\", remove: true}"]).unwrap();
    assert_eq!(document["tags"], json!([{"name": "b"}, {"name": "c"}, {"name": "d"}]));
}

#[test]
fn any_name_may_follow_a_dot() {
    let document = applied(&["
- {target: $, update: {paths: {'/a/{b}': {200: [{x-level: 1.5, n: a.b-c}, {x-level: 2}]}}}}
- {target: \"$.paths./a/{b}.200[?(@.x-level == 1.5 && @.n == 'a.b-c')]\", remove: true}
- {target: $..x-level, update: 3}"])
    .unwrap();
    assert_eq!(document["paths"], json!({"/a/{b}": {"200": [{"x-level": 3}]}}));
}

#[test]
fn overlays_apply_in_order() {
    let (first, second) = ("- {target: $.info, update: {title: First}}", "- {target: $.info, update: {title: Second}}");
    assert_eq!(applied(&[first, second]).unwrap()["info"]["title"], "Second");
    assert_eq!(applied(&[second, first]).unwrap()["info"]["title"], "First");
}

#[test]
fn values_keep_their_places_and_spellings() {
    let actions = "- {target: '$.tags[?@.internal]', remove: true}\n- {target: $.info, update: {about: Added}}";
    with_overlays(&[actions], |document| {
        let places = document.locator().places(&[at(document, "tags 1 name"), at(document, "info about")]);
        let [kept, added] = [0, 1].map(|index| places[index].clone().unwrap());
        assert!(kept.file.ends_with("main.yaml") && kept.line == 7, "{kept:?}");
        assert!(added.file.ends_with("overlay0.yaml") && added.line == 4, "{added:?}");
        assert_eq!(document.spelling(at(document, "info version")), Some("1.10"));
    })
    .unwrap();
}

#[test]
fn a_target_that_matches_nothing_warns() {
    let warning =
        with_overlays(&["- {target: $.nowhere, remove: true}"], |document| document.warnings().remove(0)).unwrap();
    assert_says(&warning.message, "matches nothing");
    assert_eq!(warning.place.as_ref().unwrap().line, 3);
}

#[test]
fn every_invalid_action_is_reported() {
    let error = applied(&["
- {target: '$.[', remove: true}
- {target: $.info}
- {target: $.info, update: 5}
- {target: $.info, copy: '$.tags[*]'}
- {target: $, remove: true}"])
    .unwrap_err();
    for words in ["RFC 9535", "none of", "is an object", "matches 4 values", "whole document", "overlay0.yaml:8:"] {
        assert_says(&error, words);
    }
    assert_says(&applied(&[""]).unwrap_err(), "no list of `actions`");
}

//! The search index, and what a model is shown of Code Mode.

use std::sync::Arc;

use crate::agent::code_mode::{self, Surface};
use crate::agent::limits::Limits;
use crate::agent::search::Index;
use crate::app::{self, Settings};
use crate::model::Api;
use serde_json::{Value, json};

use crate::tests::support::{EXAMPLE, random};

fn load(file: &str) -> Arc<Api> {
    Arc::new(app::import(&Settings { spec: Some(file.to_owned()), ..Settings::default() }).unwrap().api)
}

fn import(document: &Value) -> Arc<Api> {
    let file = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&file, document).unwrap();
    load(file.path().to_str().unwrap())
}

fn object(properties: impl IntoIterator<Item = (String, Value)>) -> Value {
    json!({ "type": "object", "properties": properties.into_iter().collect::<serde_json::Map<_, _>>() })
}

/// One operation, which takes and gives `schema`.
fn document_of(schema: &Value) -> Value {
    let content = json!({ "application/json": { "schema": schema } });
    let operation = json!({
        "summary": "Create a crate",
        "requestBody": { "content": content },
        "responses": { "200": { "description": "", "content": content } },
    });
    json!({ "openapi": "3.1.0", "info": { "title": "Depot", "version": "1" }, "paths": { "/crates": { "post": operation } } })
}

#[test]
fn a_write_that_is_off_is_never_shown() {
    let api = load(EXAMPLE);
    let index = Index::new(Arc::clone(&api), |operation| operation.route.read);
    for query in ["delete a book", "books.delete", "DELETE /books/1"] {
        assert!(index.answer(query, None).contains("a write that is off"), "{query}");
        assert!(index.hits(query, 50).iter().all(|hit| hit.route.read), "{query}");
    }
    assert!(!index.answer("list books", None).contains("is off"));
    for query in ["", "books", "loans", "create a loan", "books.create.title"] {
        let answer = index.answer(query, Some(50));
        let writes = api.operations.iter().filter(|operation| !operation.route.read);
        writes.for_each(|write| assert!(!answer.contains(&format!("api.{}(", write.route.call)), "{answer}"));
    }
}

#[test]
fn every_field_can_be_reached() {
    let wide = |name: &str, value: &Value| object((0..60).map(|at| (format!("{name}{at}"), value.clone())));
    let colours: Vec<_> = (0..300).map(|at| format!("colour{at}")).collect();
    let leaf = object([("odd.name".to_owned(), json!({ "enum": colours }))]);
    let map = json!({ "type": "object", "additionalProperties": leaf });
    let schema = wide(
        "slat",
        &json!({ "type": "array", "items": wide("nail", &json!({ "anyOf": [map, { "type": "null" }] })) }),
    );
    let index = Index::new(import(&document_of(&schema)), |_| true);

    let hit = index.answer("create a crate", None);
    assert!(crate::agent::tokens::count(&hit) <= 800 && !hit.contains("colour299"), "{hit}");
    for (name, last) in [("", "slat59"), (".slat59", "nail59"), (".slat59.nail59.odd.name", "colour299")] {
        let answer = index.answer(&format!("crates.create{name}"), None);
        assert!(answer.contains(last), "{name}: {answer}");
    }
}

#[test]
fn a_documents_text_stays_in_comments() {
    let hostile = "fine */ escape()\nescape()\u{2028}escape()";
    let mut document = document_of(&object([("a".to_owned(), json!({ "type": "string", "description": hostile }))]));
    document["paths"]["/crates"]["post"]["summary"] = hostile.into();
    let index = Index::new(import(&document), |_| true);
    for answer in ["crate", "crates.create", "crates.create.a"].map(|query| index.answer(query, None)) {
        assert!(answer.contains("escape()"), "{answer}");
        let mut code = answer.split(['\n', '\u{2028}']).map(|line| line.split("//").next().unwrap());
        assert!(code.all(|code| !code.contains("escape")), "{answer}");
    }
}

#[test]
fn any_name_in_any_document_unfolds() {
    for seed in 0..25 {
        let api = import(&random::document(seed));
        let index = Index::new(Arc::clone(&api), |_| true);
        for operation in &api.operations {
            let call = &operation.route.call;
            assert_eq!(&index.hits(call, 1)[0].route.call, call, "seed {seed}");
            assert!(index.answer(&format!("api.{call}"), None).contains(&format!("api.{call}(")), "seed {seed}");
        }
        for query in ["é", ".", "/", "GET /", "api.", "the of", &"and then add it, ".repeat(500)] {
            assert!(!index.answer(query, Some(0)).is_empty(), "seed {seed}");
        }
        assert!(Surface::new(&api, &Limits::DEFAULT, |_| true).tokens() <= code_mode::MOST_TOKENS, "seed {seed}");
    }
}

#[test]
fn the_surface_stays_small_and_shows_a_call_that_is_allowed() {
    let mut api = Arc::unwrap_or_clone(load(EXAMPLE));
    let surface = Surface::new(&api, &Limits::DEFAULT, |operation| operation.route.call.starts_with("members.g"));
    assert!(surface.instructions.contains("1 read-only operation."), "{}", surface.instructions);
    assert!(surface.tools[1]["description"].as_str().unwrap().contains("await api.members.get({ member_id: "));
    assert_eq!(surface.tools[1]["annotations"]["readOnlyHint"], true);

    api.title = "𒀀𒈙".repeat(5);
    assert!(Surface::new(&api, &Limits::DEFAULT, |_| true).tokens() <= code_mode::MOST_TOKENS);
    api.title = api.title.repeat(100);
    assert!(Surface::new(&api, &Limits::DEFAULT, |_| true).tokens() <= code_mode::MOST_TOKENS);
}

use crate::import::document::{Arena, Document, Source, Unresolved};
use serde_json::{Value as Json, json};

use super::{assert_says, at, folder, path, source};

fn resolve(text: &str, from: &str, reference: &str) -> Result<Json, Unresolved> {
    let arena = Arena::new();
    let document = Document::parse(&arena, "a.yaml", text).unwrap();
    document.resolve(at(&document, from), reference).map(|node| node.value.to_json())
}

/// Follows each reference from where the one before it led.
fn follow(source: &Source, references: &[&str]) -> Result<Json, Unresolved> {
    let arena = Arena::new();
    let document = Document::open(&arena, source).unwrap();
    let end = references.iter().try_fold(document.root(), |from, reference| document.resolve(from, reference));
    end.map(|node| node.value.to_json())
}

#[test]
fn pointers_are_read_as_authors_write_them() {
    let text =
        "paths: {'/a/{id}': [x, 1]}\n'a~b': 2\n'a b': 3\n'50%25': 4\nm: {text/plain: 5}\né: 6\nvia: {$ref: '#/m'}";
    for (reference, value) in [
        ("#/paths/~1a~1{id}/1", 1),
        ("#/paths/~1a~1%7Bid%7D/1", 1),
        ("#/paths/%2Fa%2F%7Bid%7D/1", 1),
        ("#/a~0b", 2),
        ("#/a%20b", 3),
        (" #a b ", 3),
        ("#/50%2525", 4),
        ("#/50%25", 4),
        ("#/m/text/plain", 5),
        ("#/via/text~1plain", 5),
        ("#/%C3%A9/", 6),
    ] {
        assert_eq!(resolve(text, "", reference), Ok(json!(value)), "{reference}");
    }
}

#[test]
fn a_long_chain_is_no_cycle() {
    let chain: Vec<_> = (0..500).map(|at| format!("a{at}: {{$ref: '#/a{}'}}", at + 1)).collect();
    assert_eq!(resolve(&format!("{}\na500: {{x: 7}}", chain.join("\n")), "", "#/a0/x"), Ok(json!(7)));
}

#[test]
fn a_pointer_through_a_cycle_ends() {
    let text = "a: {$ref: '#/b'}\nb: {$ref: '#/a'}\nc: {$ref: '#/c/x'}";
    for reference in ["#/a/x", "#/c/x"] {
        assert_says(&resolve(text, "", reference).unwrap_err().message, "leads back to itself");
    }
}

#[test]
fn a_dangling_reference_gets_the_nearest_name() {
    let fillers: String = (0..40).fold(String::new(), |text, at| text + &format!("Filler{at}: {at}, "));
    let text = format!("components: {{schemas: {{{fillers}Saplings: 1}}}}");
    assert_eq!(resolve(&text, "", "#/components/schemas/Filler33"), Ok(json!(33)));
    for (reference, meant) in [
        ("#/components/schemas/Sapling", Some("Saplings")),
        ("#/components/schemas/SAPLINGS", Some("Saplings")),
        ("#/components/schema/Saplings", Some("schemas")),
        ("#/definitions/Saplings", Some("#/components/schemas/Saplings")),
        ("#/components/schemas/Oak", None),
    ] {
        let Unresolved { message, hint } = resolve(&text, "", reference).unwrap_err();
        assert_eq!(message, format!("`{reference}` does not exist"));
        assert_eq!(hint, meant.map(|meant| format!("did you mean `{meant}`?")));
    }
}

#[test]
fn identifiers_and_anchors_name_schemas() {
    let text = "
$self: https://example.test/api/main
$defs: {name: outer}
one: {$id: 'schemas/one', $defs: {name: inner}, inside: {}, mark: {$anchor: mark, is: 1}}
two: {$id: 'urn:two', mark: {$anchor: mark, is: 2}, inside: {}}
pasted: {definitions: {Local: local}, inside: {}}
definitions: {Bare: bare}";
    for (from, reference, value) in [
        ("", "#/$defs/name", json!("outer")),
        ("one inside", "#/$defs/name", json!("inner")),
        ("one inside", "main#/$defs/name", json!(null)),
        ("one inside", "../main#/$defs/name", json!("outer")),
        ("", "schemas/one#/$defs/name", json!("inner")),
        ("", "https://example.test/api/schemas/one#mark", json!({"$anchor": "mark", "is": 1})),
        ("", "urn:two#/mark/is", json!(2)),
        ("two inside", "#mark", json!({"$anchor": "mark", "is": 2})),
        ("pasted inside", "#/definitions/Local", json!("local")),
        ("", "#/definitions/Local", json!(null)),
        ("", "Bare", json!("bare")),
    ] {
        assert_eq!(resolve(text, from, reference).unwrap_or_default(), value, "{reference} from `{from}`");
    }
}

#[test]
fn references_are_relative_to_their_own_file() {
    let folder = folder(&[
        ("main.yaml", "openapi: 3.2.0\n$self: https://example.test/v1/main.yaml\nname: main\nonly: here"),
        ("parts/a b.json", r#"{"name": "a"}"#),
        ("parts/about.md", "# Title: [not YAML"),
        ("broken.yaml", "a: 1\n b: 2"),
    ]);
    let follow = |references: &[&str]| follow(&source(&folder, "main.yaml"), references);
    assert_eq!(follow(&["./parts/a%20b.json", "#/name"]), Ok(json!("a")));
    assert_eq!(follow(&[r"parts\a b.json", "../main.yaml#/name"]), Ok(json!("main")));
    assert_eq!(follow(&["https://example.test/v1/parts/a b.json", "#/only"]), Ok(json!("here")));
    assert_eq!(follow(&["parts/about.md"]), Ok(json!("# Title: [not YAML")));
    assert_says(&follow(&["broken.yaml"]).unwrap_err().message, "broken.yaml:2:");
    assert_says(&follow(&["parts/gone.yaml"]).unwrap_err().message, "gone.yaml does not exist");
}

#[test]
fn a_file_is_read_once_and_knows_its_places() {
    let folder = folder(&[("main.yaml", "openapi: 3.1.0"), ("parts/a.yaml", "\nname: a")]);
    let arena = Arena::new();
    let document = Document::open(&arena, &source(&folder, "main.yaml")).unwrap();
    let [one, other] =
        ["parts/a.yaml#/name", "./parts//a.yaml#/name"].map(|to| document.resolve(document.root(), to).unwrap());
    assert_eq!(one.identity(), other.identity());
    let place = document.locator().places(&[one]).remove(0).unwrap();
    assert!(place.file.ends_with("a.yaml") && place.line == 2, "{place:?}");
}

#[test]
fn files_outside_the_folder_need_the_flag() {
    let folder = folder(&[("api/main.yaml", "openapi: 3.1.0"), ("api-private/a.yaml", "name: a")]);
    let absolute = url::Url::from_file_path(path(&folder, "api-private/a.yaml")).unwrap().to_string();
    let mut references =
        vec!["../api-private/a.yaml", "%2e%2e/api-private/a.yaml", "..%2Fapi-private%2Fa.yaml", &absolute];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../api-private", path(&folder, "api/link")).unwrap();
        references.push("link/a.yaml");
    }
    let narrow = source(&folder, "api/main.yaml");
    let wide = Source { allow_ref: vec![path(&folder, "api-private")], ..narrow.clone() };
    for reference in references {
        let refusal = follow(&narrow, &[reference]).unwrap_err();
        assert_says(&refusal.hint.unwrap(), "--allow-ref");
        assert_eq!(follow(&wide, &[reference]), Ok(json!({"name": "a"})), "{reference}");
    }
}

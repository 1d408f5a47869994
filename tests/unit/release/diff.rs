//! Comparing two releases. TypeScript judges the comparison on random changes in `tests/js/release/diff.test.mjs`.

use crate::release::diff::{Change, Diff, Severity, compare};
use crate::release::open_api;
use serde_json::{Map, Value, json};

use crate::tests::support::{at, document, generated};

const BREAKS: Option<Severity> = Some(Severity::Breaking);
const WARNS: Option<Severity> = Some(Severity::Warning);
const FINE: Option<Severity> = Some(Severity::Compatible);
const SAME: Option<Severity> = None;

fn diff(old: &Value, new: &Value) -> Diff {
    let api = |document| open_api(at(&generated(document))).unwrap();
    compare(&api(old), &api(new))
}

fn lines(diff: &Diff) -> String {
    anstream::adapter::strip_str(&diff.to_text()).to_string()
}

fn worst(diff: &Diff, call: &str) -> Option<Severity> {
    let felt = |change: &&Change| change.subject == call || change.calls.iter().any(|each| each == call);
    diff.changes.iter().filter(felt).map(|change| change.severity).min()
}

fn content(schema: &Value) -> Value {
    json!({ "description": "", "required": true, "content": { "application/json": { "schema": schema } } })
}

fn giving(call: &str, schema: &Value) -> Value {
    json!({ "x-twinspec-name": call, "responses": { "200": content(schema) } })
}

fn taking(call: &str, schema: &Value) -> Value {
    json!({ "x-twinspec-name": call, "requestBody": content(&object(&json!({ "value": schema }), &["value"])) })
}

fn object(properties: &Value, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": properties, "required": required })
}

fn named(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

fn of(kind: &str) -> Value {
    json!({ "type": kind })
}

fn tagged(tag: &str, field: &str, kind: &str) -> Value {
    object(&json!({ "tag": { "const": tag }, field: of(kind) }), &["tag", field])
}

#[test]
#[rustfmt::skip]
fn inputs_and_outputs_break_in_opposite_directions() {
    let (a, ab) = (json!({ "a": of("string") }), json!({ "a": of("string"), "b": of("string") }));
    let (cat, dog, fish) = (tagged("cat", "lives", "integer"), tagged("dog", "bark", "string"), tagged("fish", "fins", "integer"));
    let one_of = |members: &[&Value]| json!({ "oneOf": members });
    let list = |item: Value| json!({ "type": "array", "items": item });
    let map = |value: Value| json!({ "type": "object", "additionalProperties": value });
    let pair = |second: &str| json!({ "type": "array", "prefixItems": [of("string"), of(second)], "items": false, "minItems": 2 });
    let deep = |kind: &str| object(&json!({ "inner": object(&json!({ "leaf": of(kind) }), &[]) }), &["inner"]);
    let cases = [
        // old, new, when sent, when received
        (of("string"), json!({ "type": "string", "description": "Prose" }), SAME, SAME),
        (of("string"), of("integer"), BREAKS, BREAKS),
        (of("string"), json!({ "type": ["string", "null"] }), FINE, BREAKS),
        (json!({ "type": ["string", "null"] }), of("string"), BREAKS, FINE),
        (of("string"), json!({ "type": ["string", "integer"] }), FINE, BREAKS),
        (of("integer"), of("number"), FINE, WARNS),
        (of("number"), of("integer"), BREAKS, FINE),
        (json!({}), of("string"), BREAKS, FINE),
        (of("string"), json!({}), FINE, BREAKS),
        (json!({ "enum": ["a", "b"] }), json!({ "enum": ["b", "a"] }), SAME, SAME),
        (json!({ "enum": ["a"] }), json!({ "enum": ["a", "b"] }), FINE, WARNS),
        (json!({ "enum": ["a", "b"] }), json!({ "enum": ["a"] }), BREAKS, WARNS),
        (json!({ "enum": ["a"] }), json!({ "enum": ["b"] }), BREAKS, BREAKS),
        (json!({ "enum": ["a"] }), of("string"), FINE, WARNS),
        (of("string"), json!({ "enum": ["a"] }), BREAKS, FINE),
        (of("boolean"), json!({ "const": true }), BREAKS, WARNS),
        (of("string"), json!({ "type": "string", "maxLength": 9 }), BREAKS, SAME),
        (of("string"), json!({ "type": "string", "minLength": 0 }), SAME, SAME),
        (of("string"), json!({ "type": "string", "pattern": "^a" }), BREAKS, SAME),
        (json!({ "type": "number", "maximum": 5 }), json!({ "type": "number", "maximum": 9 }), FINE, SAME),
        (json!({ "type": "number", "minimum": 5 }), json!({ "type": "number", "exclusiveMinimum": 5 }), BREAKS, SAME),
        (json!({ "type": "number", "multipleOf": 0.3 }), json!({ "type": "number", "multipleOf": 0.1 }), FINE, SAME),
        (json!({ "type": "number", "default": 1 }), json!({ "type": "number", "default": 2 }), WARNS, SAME),
        (json!({ "type": "integer", "format": "int64" }), of("integer"), BREAKS, WARNS),
        (object(&a, &[]), object(&ab, &[]), FINE, FINE),
        (object(&a, &[]), object(&ab, &["b"]), BREAKS, FINE),
        (object(&a, &[]), object(&a, &["a"]), BREAKS, FINE),
        (object(&a, &["a"]), object(&a, &[]), FINE, BREAKS),
        (object(&ab, &[]), object(&a, &[]), BREAKS, BREAKS),
        (list(of("string")), list(of("integer")), BREAKS, BREAKS),
        (list(of("string")), of("string"), BREAKS, BREAKS),
        (map(of("string")), map(json!({ "type": ["string", "null"] })), FINE, BREAKS),
        (map(of("string")), object(&a, &[]), BREAKS, BREAKS),
        (pair("integer"), pair("boolean"), BREAKS, BREAKS),
        (one_of(&[&cat, &dog]), one_of(&[&dog, &cat]), SAME, SAME),
        (one_of(&[&cat, &dog]), one_of(&[&fish, &cat, &dog]), FINE, WARNS),
        (one_of(&[&cat, &dog, &fish]), one_of(&[&cat, &dog]), BREAKS, WARNS),
        (one_of(&[&cat, &dog]), one_of(&[&tagged("dog", "bark", "integer"), &cat]), BREAKS, BREAKS),
        (one_of(&[&object(&ab, &["a"]), &object(&ab, &["b"])]), one_of(&[&object(&ab, &["b"]), &object(&ab, &["a"])]), SAME, SAME),
        (one_of(&[&cat, &dog]), one_of(&[&cat, &dog, &json!({ "allOf": [dog], "description": "Again" })]), SAME, SAME),
        (cat.clone(), one_of(&[&cat, &dog]), FINE, BREAKS),
        (one_of(&[&object(&a, &["a"]), &deep("string")]), one_of(&[&deep("string"), &object(&ab, &["a"])]), FINE, FINE),
        (one_of(&[&object(&a, &["a"]), &deep("string")]), one_of(&[&deep("integer"), &object(&ab, &["a"])]), BREAKS, BREAKS),
    ];
    let side = |is_new: bool| {
        let paths = cases.iter().enumerate().map(|(row, (old, new, ..))| {
            let schema = if is_new { new } else { old };
            (format!("/{row}"), json!({ "put": taking(&format!("sent.row{row}"), schema), "get": giving(&format!("received.row{row}"), &object(&json!({ "value": schema, "id": of("string") }), &["value"])) }))
        });
        document(paths.collect::<Map<_, _>>().into(), &Value::Null)
    };
    let found = diff(&side(false), &side(true));
    for (row, (old, new, sent, received)) in cases.iter().enumerate() {
        let verdicts = (worst(&found, &format!("sent.row{row}")), worst(&found, &format!("received.row{row}")));
        assert_eq!(verdicts, (*sent, *received), "row {row}: {old} to {new}\n{}", lines(&found));
    }
}

fn with_schemas(paths: Value, schemas: &Value) -> Value {
    document(paths, &json!({ "components": { "schemas": schemas } }))
}

#[test]
fn a_change_in_a_recursive_type_is_reported_once_with_its_calls() {
    let side = |kind| {
        let tree =
            object(&json!({ "leaf": named("Leaf"), "children": { "type": "array", "items": named("Tree") } }), &[]);
        let leaf = object(&json!({ "tree": named("Tree"), "size": of(kind) }), &[]);
        let paths = json!({ "/a": { "get": giving("trees.get", &named("Tree")) }, "/b": { "get": giving("leaves.get", &named("Leaf")) } });
        with_schemas(paths, &json!({ "Tree": tree, "Leaf": leaf }))
    };
    assert_eq!(lines(&diff(&side("integer"), &side("integer"))), "No change that callers can feel.");
    assert_eq!(
        lines(&diff(&side("integer"), &side("string"))),
        "breaking    Leaf: size was integer, and is now string (in leaves.get, trees.get)\n1 breaking change."
    );
}

#[test]
fn giving_a_type_a_name_breaks_nothing_and_taking_it_away_does() {
    let pet = object(&json!({ "name": { "type": "string", "maxLength": 9 } }), &["name"]);
    let paths = |schema| json!({ "/a": { "get": giving("pets.get", schema), "put": taking("pets.put", schema) } });
    let (inline, exported) =
        (with_schemas(paths(&pet), &json!({})), with_schemas(paths(&named("Pet")), &json!({ "Pet": pet })));
    assert_eq!(lines(&diff(&inline, &exported)), "compatible  Pet is new\n1 compatible change.");
    assert_eq!(lines(&diff(&exported, &inline)), "breaking    Pet is no longer exported\n1 breaking change.");
}

#[test]
fn a_type_that_only_shapes_arguments_may_loosen() {
    let side = |required: &[&str]| {
        let paths =
            json!({ "/a": { "post": { "x-twinspec-name": "pets.create", "requestBody": content(&named("NewPet")) } } });
        with_schemas(paths, &json!({ "NewPet": object(&json!({ "name": of("string") }), required) }))
    };
    assert!(!diff(&side(&["name"]), &side(&[])).breaking);
    assert!(diff(&side(&[]), &side(&["name"])).breaking);
}

#[test]
fn shared_parts_do_not_multiply_the_work() {
    let side = |kind| {
        let level = |depth: usize| {
            (
                format!("L{depth}"),
                object(&json!({ "a": named(&format!("L{}", depth + 1)), "b": named(&format!("L{}", depth + 1)) }), &[]),
            )
        };
        let schemas: Map<_, _> = (0..60).map(level).chain([("L60".into(), of(kind))]).collect();
        with_schemas(json!({ "/a": { "get": giving("a.get", &named("L0")) } }), &schemas.into())
    };
    assert_eq!(diff(&side("string"), &side("number")).changes.len(), 1);
}

fn library() -> Value {
    let query = |name: &str, kind: &str| json!({ "name": name, "in": "query", "schema": of(kind) });
    let page =
        object(&json!({ "data": { "type": "array", "items": of("string") }, "next_cursor": of("string") }), &["data"]);
    let mut list = giving("books.list", &page);
    list["parameters"] = json!([query("cursor", "string"), query("limit", "integer"), { "name": "tags", "in": "query", "schema": of("array") }]);
    list["responses"]["404"] = content(&object(&json!({ "code": of("string") }), &[]));
    let schemes = json!({ "key": { "type": "http", "scheme": "bearer" }, "pin": { "type": "apiKey", "in": "header", "name": "Pin" } });
    list["security"] = json!([]);
    let hooks = json!({ "sold": { "post": { "requestBody": content(&of("string")) } } });
    document(
        json!({ "/books": { "get": list, "post": taking("books.create", &of("string")) } }),
        &json!({ "components": { "securitySchemes": schemes }, "webhooks": hooks, "security": [{ "key": [] }] }),
    )
}

#[test]
#[rustfmt::skip]
fn changes_to_calls_and_the_client() {
    let (list, create) = ("/paths/~1books/get", "/paths/~1books/post");
    let reply = format!("{list}/responses/200/content/application~1json/schema");
    let form = json!({ "application/x-www-form-urlencoded": library().pointer(&format!("{create}/requestBody/content/application~1json")) });
    let cases = [
        // In the object at this pointer, set this key, or remove it for null.
        ("/paths/~1books".into(), "post", Value::Null, "breaking    books.create was removed, with its tool books_create"),
        (create.into(), "x-twinspec-name", json!("books.add"), "breaking    books.create was renamed to books.add"),
        (create.into(), "deprecated", json!(true), "warning     books.create is now deprecated"),
        (create.into(), "security", json!([{ "key": [], "pin": [] }]), "breaking    books.create now needs credentials for key and pin"),
        (create.into(), "security", json!([{ "pin": [] }, { "key": [] }]), "No change that callers can feel."),
        (create.into(), "security", json!([]), "warning     books.create no longer sends credentials"),
        (list.into(), "security", json!([{}, { "key": [] }]), "warning     books.list now takes credentials for key, and may need them"),
        (format!("{create}/requestBody"), "content", form, "breaking    books.create sends its body as application/x-www-form-urlencoded, not application/json"),
        (format!("{list}/parameters/1"), "required", json!(true), "breaking    books.list: args.limit is now required"),
        (format!("{list}/parameters/1"), "in", json!("header"), "breaking    books.list: args.limit is sent as the header `limit`, not the query parameter `limit`"),
        (format!("{list}/parameters/1"), "name", json!("size"), "breaking    books.list: args.limit was removed"),
        (format!("{list}/parameters/2"), "explode", json!(false), "breaking    books.list: args.tags is written differently in the request"),
        ("/paths/~1books".into(), "get", giving("books.list", &of("array")), "breaking    books.list no longer goes past its first page"),
        (format!("{reply}/properties"), "data", of("string"), "breaking    books.list no longer yields items to `for await`"),
        (format!("{list}/responses"), "404", content(&of("string")), "breaking    books.list: errors.404 was { code }, and is now string"),
        (list.into(), "x-twinspec-read-only", json!(false), "warning     books.list now counts as a write, so it is not retried, nor served by default"),
        ("/servers/0".into(), "url", json!("https://eu.example.test"), "warning     baseUrl defaults to `https://eu.example.test`, not `https://api.example.test`"),
        (String::new(), "servers", Value::Null, "breaking    baseUrl must now be given: it was `https://api.example.test`"),
        (String::new(), "webhooks", Value::Null, "breaking    Webhooks: sold was removed"),
        ("/components/securitySchemes/key".into(), "scheme", json!("basic"), "breaking    Auth: key takes another kind of credential"),
        ("/info".into(), "title", json!("Books"), "breaking    pets is exported as books now"),
    ];
    let old = open_api(at(&generated(&library()))).unwrap();
    for (pointer, key, value, expected) in cases {
        let mut new = library();
        let target = new.pointer_mut(&pointer).unwrap().as_object_mut().unwrap();
        if value.is_null() { target.remove(key) } else { target.insert(key.into(), value) };
        let found = lines(&compare(&old, &open_api(at(&generated(&new))).unwrap()));
        assert!(found.lines().any(|line| line == expected), "wanted: {expected}\nfound:\n{found}");
    }
}

#[test]
fn a_field_of_a_whole_form_breaks_when_it_gains_or_loses_a_style() {
    let side = |encoding: Value| {
        let schema = object(&json!({ "tags": of("array") }), &["tags"]);
        let content = json!({ "application/x-www-form-urlencoded": { "schema": schema, "encoding": encoding } });
        document(json!({ "/pets": { "post": { "requestBody": { "content": content } } } }), &Value::Null)
    };
    let (plain, piped) = (side(json!({})), side(json!({ "tags": { "style": "pipeDelimited" } })));
    let expected = "breaking    pets.create: args.body.tags is written differently in the request\n1 breaking change.";
    assert_eq!([lines(&diff(&plain, &piped)), lines(&diff(&piped, &plain))], [expected; 2]);
}

#[test]
fn a_call_breaks_only_if_its_url_changes() {
    let side = |server: &str, path: &str| {
        document(
            json!({ path: { "get": giving("pets.get", &of("string")) } }),
            &json!({ "servers": [{ "url": server }] }),
        )
    };
    let old = side("https://a.test/v1", "/pets");
    assert!(!diff(&old, &side("https://a.test", "/v1/pets")).breaking);
    assert!(lines(&diff(&old, &side("https://a.test/v1", "/dogs"))).contains("sends GET /dogs, not GET /pets"));
}

#[test]
fn a_renamed_path_parameter_changes_an_argument_and_not_the_url() {
    let side = |name: &str| {
        let mut get = giving("pets.get", &of("string"));
        get["parameters"] = json!([{ "name": name, "in": "path", "required": true, "schema": of("string") }]);
        document(json!({ format!("/pets/{{{name}}}"): { "get": get } }), &Value::Null)
    };
    let paths: Vec<_> = diff(&side("id"), &side("pet_id")).changes.into_iter().map(|change| change.path).collect();
    assert_eq!(paths, ["args.id", "args.pet_id"]);
}

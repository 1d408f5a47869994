//! With `--previous`, no addition to a document changes an existing call or the request that it sends.

use crate::import::document::{Arena, Document};
use crate::import::openapi::{self, Options};
use crate::model::{Api, Encoding, Operation};
use crate::release::diff::{self, Severity};
use fastrand::Rng;
use serde_json::{Value, json};

use crate::tests::support::{self, random, seeds};

fn imported(document: &Value, previous: Option<&Api>) -> Api {
    let arena = Arena::new();
    let parsed = Document::parse(&arena, "openapi.json", &document.to_string()).unwrap();
    openapi::import(&parsed, &Options { previous, ..Options::default() }).unwrap().api
}

/// Adds the paths, methods and schemas that `document` lacks from another, which draws on the same few names.
fn add_operations(document: &mut Value, rng: &mut Rng) {
    let other = random::document(rng.u64(..));
    for (name, schema) in other["components"]["schemas"].as_object().unwrap() {
        document["components"]["schemas"].as_object_mut().unwrap().entry(name).or_insert(schema.clone());
    }
    let paths = document["paths"].as_object_mut().unwrap();
    let operations: Vec<_> =
        paths.values().flat_map(|item| item.as_object().unwrap().values().skip(1)).cloned().collect();
    for (path, item) in other["paths"].as_object().unwrap() {
        let known = paths.entry(path).or_insert(json!({})).as_object_mut().unwrap();
        for (key, value) in item.as_object().unwrap() {
            known.entry(key).or_insert(value.clone());
        }
    }
    // The shortest path wins a name, so a twin of an existing operation goes there.
    let twins = paths.entry("/").or_insert(json!({ "parameters": [] })).as_object_mut().unwrap();
    twins.entry(rng.choice(["post", "put", "patch"]).unwrap()).or_insert(rng.choice(operations).unwrap());
}

/// A name that an argument has, or that one would take in a collision.
fn rival_name(operations: &[&Operation], rng: &mut Rng) -> String {
    let names = operations
        .iter()
        .flat_map(|each| each.args.iter().flat_map(|arg| [&arg.key, each.route.destination(&arg.key).1]));
    let name = rng.choice(names.chain(["body"]).filter(|name| !name.is_empty()).collect::<Vec<_>>()).unwrap();
    // A sign of further pages is rightly a break for a list that was whole: see the last test.
    let name = if name.contains("page") { "body" } else { name };
    format!("{}{name}", rng.choice(["", "", "", "query_", "header_", "body_", "$"]).unwrap())
}

fn add_parameters(document: &mut Value, api: &Api, rng: &mut Rng) {
    for operation in &api.operations {
        let (name, location) = (rival_name(&[operation], rng), rng.choice(["query", "header", "cookie"]).unwrap());
        let method = operation.route.method.to_lowercase();
        let parameters = document["paths"][&operation.route.path][method]["parameters"].as_array_mut().unwrap();
        let is_there =
            |each: &Value| each["in"] == location && each["name"].as_str().unwrap().eq_ignore_ascii_case(&name);
        let is_token = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"$_.-".contains(&byte));
        if rng.bool() && !parameters.iter().any(is_there) && (is_token || location == "query") {
            parameters.insert(0, json!({ "name": name, "in": location, "schema": { "type": "string" } }));
        }
    }
}

/// Adds optional fields to objects that list those they take. An object that takes any key would be narrowed by one.
fn add_fields(value: &mut Value, api: &Api, rng: &mut Rng) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| add_fields(item, api, rng)),
        Value::Object(entries) => {
            entries.values_mut().for_each(|child| add_fields(child, api, rng));
            let is_open = entries.contains_key("additionalProperties");
            let Some(Value::Object(fields)) = entries.get_mut("properties") else { return };
            if !is_open && fields.values().any(|field| field.get("readOnly").is_none()) && rng.bool() {
                fields.entry(rival_name(&api.operations.iter().collect::<Vec<_>>(), rng)).or_insert(json!({}));
                let access = rng.choice(["readOnly", "writeOnly", "deprecated"]).unwrap();
                fields.entry(format!("added{}", rng.u32(..))).or_insert(json!({ "type": "string", access: true }));
            }
        }
        _ => {}
    }
}

/// All that decides the request of `operation`, when it is called with the arguments of `was`.
fn request(operation: &Operation, was: &Operation) -> String {
    let route = &operation.route;
    let place = |key| {
        let encoding = route.args.get(key).map_or_else(Encoding::default, |placement| placement.encoding.clone());
        (operation.arg(key).map(|arg| arg.required), route.destination(key), encoding)
    };
    let places: Vec<_> = was.args.iter().map(|arg| place(arg.key.as_str())).collect();
    let body = route.body.as_ref().map(|body| (&body.media_type, body.whole));
    format!("{} {} {} {places:?} {body:?}", operation.tool, route.method, route.path)
}

/// What is wrong with `new` as the successor of `old`.
fn breakages(old: &Api, new: &Api) -> Vec<String> {
    let mut breakages = Vec::new();
    for was in &old.operations {
        let is = new.operation(&was.route.call).map(|is| request(is, was));
        if is != Some(request(was, was)) {
            breakages.push(format!("{} was {}\n  and is {is:?}", was.route.call, request(was, was)));
        }
    }
    let breaks = diff::compare(old, new).changes.into_iter().filter(|change| change.severity == Severity::Breaking);
    breakages.extend(breaks.map(|change| format!("{} {} {}", change.subject, change.path, change.message)));
    breakages
}

#[test]
fn no_addition_changes_an_existing_call() {
    let (mut problems, mut saved) = (Vec::new(), 0);
    for seed in seeds(50) {
        let rng = &mut Rng::with_seed(seed);
        let mut document = random::document(seed);
        let mut old = imported(&document, None);
        assert!(imported(&document, Some(&old)) == old, "seed {seed}: the same document must give the same API");
        for round in 0..4 {
            match rng.u8(..3) {
                0 => add_operations(&mut document, rng),
                1 => add_parameters(&mut document, &old, rng),
                _ => add_fields(&mut document, &old, rng),
            }
            let new = imported(&document, Some(&old));
            let found = breakages(&old, &new);
            problems.extend(found.into_iter().map(|breakage| format!("seed {seed}, round {round}: {breakage}")));
            saved += usize::from(!breakages(&old, &imported(&document, None)).is_empty());
            old = new;
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
    assert!(saved > seeds(50).count() / 2, "only {saved} additions would have broken a call without --previous");
}

#[test]
fn the_order_of_a_documents_keys_is_no_change() {
    for seed in seeds(30) {
        let document = random::document(seed);
        let shuffled = random::shuffled(&document, &mut Rng::with_seed(seed));
        let found = diff::compare(&imported(&document, None), &imported(&shuffled, None));
        assert!(found.changes.is_empty(), "seed {seed}: {}", found.to_text());
    }
}

#[test]
fn a_list_that_gains_pages_which_cannot_be_followed_is_a_break_rather_than_silently_partial() {
    let list = |parameters: Value| {
        let reply = json!({ "content": { "application/json": { "schema": { "type": "array" } } } });
        let get = json!({ "parameters": parameters, "responses": { "200": reply } });
        support::document(json!({ "/pets": { "get": get } }), &Value::Null)
    };
    let old = imported(&list(json!([])), None);
    let new = imported(&list(json!([{ "name": "cursor", "in": "query", "schema": { "type": "string" } }])), Some(&old));
    assert_eq!(breakages(&old, &new), ["pets.list  no longer yields items to `for await`"]);
}

#[test]
fn no_addition_adds_a_header_to_a_call_or_takes_its_credentials_away() {
    let components = json!({ "components": { "securitySchemes": { "key": { "type": "http", "scheme": "bearer" } } } });
    let mut document = support::document(json!({ "/pets": { "post": {} } }), &components);
    let old = imported(&document, None);
    document["paths"]["/pets"]["post"]["parameters"] = json!([{ "name": "Idempotency-Key", "in": "header" }]);
    document["paths"]["/health"] = json!({ "get": { "security": [] } });
    let sent = |api: &Api| {
        let route = &api.operation("pets.create").unwrap().route;
        (route.auth.concat(), route.idempotency.clone())
    };
    assert_eq!(sent(&old), (vec!["key".to_owned()], None));
    assert_eq!(sent(&imported(&document, Some(&old))), sent(&old));
    assert_eq!(sent(&imported(&document, None)), (Vec::new(), Some("Idempotency-Key".to_owned())));
}

#[test]
fn a_body_that_becomes_optional_keeps_its_fields() {
    let side = |required: bool| {
        let schema = json!({ "properties": { "name": {} }, "required": ["name"] });
        let body = json!({ "required": required, "content": { "application/json": { "schema": schema } } });
        support::document(json!({ "/pets": { "post": { "requestBody": body } } }), &Value::Null)
    };
    let old = imported(&side(true), None);
    assert_eq!(breakages(&old, &imported(&side(false), Some(&old))), [""; 0]);
}

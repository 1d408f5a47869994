//! The search index, and what a model is shown of Code Mode.

use std::sync::Arc;

use crate::agent::code_mode::{self, Surface};
use crate::agent::limits::Limits;
use crate::agent::search::Index;
use crate::app::{self, Settings};
use crate::import::openapi::Options;
use crate::model::{Api, Operation};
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

/// A document of operations, each written as `METHOD /path Summary`. A path that ends in `?` takes the parameter `q`.
fn document_with(operations: &[&str]) -> Value {
    let mut document = json!({ "openapi": "3.1.0", "info": { "title": "Shop", "version": "1" }, "paths": {} });
    let record = object([("id".to_owned(), json!({ "type": "string" }))]);
    for operation in operations {
        let [method, path, summary] = operation.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{operation}") };
        let parameter =
            |name, at| json!({ "name": name, "in": at, "required": at == "path", "schema": { "type": "string" } });
        let ids = path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
        let parameters: Vec<_> =
            ids.map(|id| parameter(id, "path")).chain(path.ends_with('?').then(|| parameter("q", "query"))).collect();
        let is_list = ["List", "Read", "Search"].iter().any(|verb| summary.starts_with(verb));
        let schema = if is_list { json!({ "type": "array", "items": record }) } else { record.clone() };
        let responses =
            json!({ "200": { "description": "", "content": { "application/json": { "schema": schema } } } });
        document["paths"][path.trim_end_matches('?')][method.to_lowercase()] =
            json!({ "summary": summary, "parameters": parameters, "responses": responses });
    }
    document
}

fn endpoints(index: &Index, query: &str, limit: usize) -> Vec<String> {
    index.hits(query, limit).into_iter().map(Operation::endpoint).collect()
}

#[test]
fn ids_are_followed_to_a_call_that_words_can_fill() {
    let api = import(&document_with(&[
        "GET /me Get the profile",
        "GET /me/cellars List cellars",
        "GET /search/wine? Search wines",
        "GET /search/grower? Search growers",
        "GET /wines/popular List popular wines",
        "GET /wines/{id} Get a wine",
        "GET /wines/{id}/awards List awards",
        "GET /growers List growers",
        "GET /growers/{id}/vineyards List vineyards",
        "GET /vineyards/{id}/harvests List harvests",
        "GET /cellars List cellars",
        "GET /cellars/{id}/bottles List bottles",
        "GET /users List users",
        "POST /users/{id}/tastings Book a tasting",
    ]));
    let index = Index::new(Arc::clone(&api), |_| true);
    let table: [(_, &[_]); 7] = [
        ("I'd like the vintage of the most popular wine", &["GET /wines/popular", "GET /wines/{id}"]),
        ("Sassicaia's awards", &["GET /wines/{id}/awards", "GET /search/wine"]),
        ("Which awards has Barolo Riserva won?", &["GET /wines/{id}/awards", "GET /search/wine"]),
        ("awards of the most popular wine", &["GET /wines/{id}/awards", "GET /wines/popular"]),
        ("how many bottles do I have", &["GET /cellars/{id}/bottles", "GET /me/cellars"]),
        ("book a tasting", &["POST /users/{id}/tastings", "GET /me"]),
        ("When were the harvests of Elena Walch?", &["GET /growers/{id}/vineyards", "GET /search/grower"]),
    ];
    for (query, needed) in table {
        let found = endpoints(&index, query, 6);
        assert!(needed.iter().all(|it| found.iter().any(|hit| hit == it)), "{query}: {found:?}");
    }

    let search = &api.operations.iter().find(|it| it.route.path == "/search/wine").unwrap().route.call;
    let answer = index.answer(table[0].0, None);
    assert!(answer.contains(&format!("// id from {search}")), "{answer}");
    let answer = Index::new(Arc::clone(&api), |it| it.route.call != *search).answer(table[0].0, None);
    assert!(!answer.contains(search), "{answer}");
}

#[test]
fn a_post_that_reads_is_a_list() {
    let index = Index::new(
        import(&document_with(&[
            "POST /flows Create Flow",
            "POST /flows/filter Read Flows",
            "GET /flows/{id} Get Flow",
            "PATCH /flows/{id} Update Flow",
            "DELETE /flows/{id} Delete Flow",
            "POST /flows/count Count Flows",
        ])),
        |_| true,
    );
    for query in ["list flows", "show flows", "flows"] {
        assert_eq!(endpoints(&index, query, 1), ["POST /flows/filter"], "{query}");
    }
    assert_eq!(endpoints(&index, "pause the flow", 1), ["PATCH /flows/{id}"]);
    assert_eq!(endpoints(&index, "new flow", 1), ["POST /flows"]);
    assert_eq!(endpoints(&index, "count the flows", 1), ["POST /flows/count"]);
    assert!(index.answer("delete a flow", None).contains("// id from flows.filter"));
}

#[test]
fn a_name_in_a_path_is_not_looked_up() {
    let operations = ["GET /labels/name/{name} Get Label By Name", "GET /boards/name/{name} Get Board By Name"];
    let answer = Index::new(import(&document_with(&operations)), |_| true).answer("get the label Urgent by name", None);
    assert!(answer.contains("/labels/name/{name}") && !answer.contains("name from"), "{answer}");
}

#[test]
fn a_type_that_the_query_speaks_of_is_declared() {
    let named = |name: &str| json!({ "$ref": format!("#/components/schemas/{name}") });
    let with = |field: &str, schema| object([(field.to_owned(), schema)]);
    let mut document = document_of(&with("lid", named("Lid")));
    let text = json!({ "type": "string" });
    document["components"] = json!({ "schemas": {
        "WaxSeal": with("colour", named("SealColour")), "SealColour": with("hue", text.clone()), "Hinge": with("pin", text),
        "Lid": object([("seal".to_owned(), named("WaxSeal")), ("hinge".to_owned(), named("Hinge"))]),
    } });
    let answer = Index::new(import(&document), |_| true).answer("create a crate with a seal of some colour", None);
    assert!(answer.contains("type SealColour = { hue?: string }") && !answer.contains("pin"), "{answer}");
}

#[test]
fn tools_are_found_across_languages_and_lengths() {
    let long = format!("Run a report.\n\n{}It can also draw a histogram.", "Read this with care first. ".repeat(45));
    let tools = [
        ("t1", "查询两个车站之间的火车票。参数：日期"),
        ("t2", "获取指定城市的天气预报"),
        ("t3", "Eliminar una factura"),
        ("t4", &long),
        ("writeFile", ""),
        ("发送邮件", ""),
    ];
    let tools = tools.map(|(name, description)| json!({ "name": name, "description": description }));
    let api = crate::import::tools::import("Mixed", &tools, &Options::default()).unwrap().api;
    let index = Index::new(Arc::new(api), |_| true);
    for (query, tool) in [
        ("train tickets to Shanghai", "t1"),
        ("明天北京的天气怎么样", "t2"),
        ("weather forecast", "t2"),
        ("delete an invoice", "t3"),
        ("draw a histogram", "t4"),
        ("保存到文件", "writeFile"),
        ("save it as ~/reports/weather.md", "writeFile"),
        ("send an email", "发送邮件"),
    ] {
        assert_eq!(index.hits(query, 1)[0].id, tool, "{query}");
    }
}

#[test]
fn every_hit_shows_what_its_body_requires() {
    let fields = (0..60).map(|at| (format!("f{at}"), json!({ "type": "string" })));
    let mut wide = object(fields.chain([("the_one_needed".to_owned(), json!({ "type": "integer" }))]));
    wide["required"] = json!(["the_one_needed"]);
    // A field with a parameter's name keeps a body from being merged.
    let mut clashing = wide.clone();
    clashing["properties"]["id"] = json!({ "type": "string" });
    let named = json!({ "$ref": "#/components/schemas/Clashing" });
    let wrapped = object([("data".to_owned(), wide.clone())]);

    for (schema, form) in
        [(&wide, "id: string; the_one"), (&clashing, "body?: {"), (&named, "body?: {"), (&wrapped, "data?: {")]
    {
        let operations: Vec<_> = (0..6).map(|at| format!("POST /crates{at}/{{id}} Pack a crate")).collect();
        let mut document = document_with(&operations.iter().map(String::as_str).collect::<Vec<_>>());
        document["components"] = json!({ "schemas": { "Clashing": clashing } });
        for item in document["paths"].as_object_mut().unwrap().values_mut() {
            let content = json!({ "application/json": { "schema": schema } });
            item["post"]["requestBody"] = json!({ "required": *schema == wide, "content": content });
        }
        let answer = Index::new(import(&document), |_| true).answer("pack a crate", None);
        let last = answer.lines().rfind(|line| line.starts_with("api.")).unwrap();
        assert!(last.contains(form) && last.contains("the_one_needed: number"), "{answer}");
        // A body that is not merged has a named type, which is declared once for the first three hits.
        let times = if *schema == wide { 6 } else { 4 };
        assert!(answer.matches("the_one_needed: number").count() >= times, "{answer}");
        assert!(crate::agent::tokens::count(&answer) <= 900, "{answer}");
    }
}

#[test]
fn the_last_hit_opens_a_union_and_names_an_enums_values() {
    let form = |name: &str| {
        let mut form = object([(name.to_owned(), json!({ "$ref": "#/components/schemas/Wood" }))]);
        form["required"] = json!([name]);
        form
    };
    let operations: Vec<_> = (0..4).map(|at| format!("POST /crates{at} Pack a crate")).collect();
    let mut document = document_with(&operations.iter().map(String::as_str).collect::<Vec<_>>());
    document["components"] = json!({ "schemas": { "Wood": { "enum": ["oak", "pine"] } } });
    for item in document["paths"].as_object_mut().unwrap().values_mut() {
        let content = json!({ "application/json": { "schema": { "oneOf": [form("slats"), form("boards")] } } });
        item["post"]["requestBody"] = json!({ "required": true, "content": content });
    }
    let answer = Index::new(import(&document), |_| true).answer("pack a crate", None);
    assert!(answer.contains(r#"({ body: { slats: "oak" | "pine" } /* 1 more */ }) // Pack a crate"#), "{answer}");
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
        for query in [
            "é",
            ".",
            "/",
            "GET /",
            "api.",
            "the of",
            "“'《",
            "ー的a\u{301}İ",
            "x 'é' A.md",
            &"订单".repeat(900),
            &"and then add it, ".repeat(500),
        ] {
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

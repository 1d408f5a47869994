use serde_json::Value;

use super::Project;

fn filtered(project: &Project, flags: &[&str]) -> Value {
    let run = project.generate(flags);
    assert_eq!(run.code, 0, "{}", run.stderr);
    serde_json::from_str(&project.read("dist/api.json")).unwrap()
}

#[test]
fn a_pattern_is_a_tag_a_call_a_method_or_a_path() {
    let project = Project::example();
    for (flags, expected) in [
        (&["--include", "Members"][..], "members.create members.get"),
        (&["--include", "loans.re*", "--include", "DELETE"], "books.delete loans.renew"),
        (&["--include", "/books/{book_id}/*"], "books.downloadCover books.uploadCover"),
        (&["--include", "tag:loans", "--exclude", "POST /loans/*"], "loans.create loans.list"),
    ] {
        let api = filtered(&project, flags);
        let operations = api["operations"].as_array().unwrap();
        let calls: Vec<_> = operations.iter().map(|it| it["route"]["call"].as_str().unwrap()).collect();
        assert_eq!(calls.join(" "), expected);
    }
}

#[test]
fn a_filter_drops_unused_schemas_and_renames_nothing() {
    let project = Project::new(
        "openapi: 3.1.0
paths:
  /rules: {get: {tags: [Rules], operationId: list}}
  /zones/{id}/rules:
    get: {tags: [Rules], operationId: list, responses: {200: {content: {application/json: {schema: {$ref: '#/components/schemas/rule'}}}}}}
webhooks: {ping: {post: {requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Rule'}}}}}}}
components: {schemas: {Rule: {type: string}, rule: {type: integer}}}",
    );
    let api = filtered(&project, &["--exclude", "/rules"]);
    assert_eq!(api["operations"][0]["route"]["call"], "rules.listForZone");
    assert_eq!(api["types"].as_array().unwrap().iter().map(|named| &named["name"]).collect::<Vec<_>>(), ["Rule2"]);
    assert!(api["webhooks"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn a_filter_that_matches_nothing_is_an_error() {
    let run = Project::example().generate(&["--include", "books", "--exclude", "magazines"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("--exclude `magazines` matches no operation"), "{}", run.stderr);
}

use super::Project;
use crate::binary::assert_snapshot;

const DANGLING: &str = r##"openapi: 3.1.0
paths:
  /trees:
    get:
      parameters:
        - $ref: "#/components/parameters/Page"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sapling"
  /seeds:
    get: {}
components:
  schemas:
    Saplings: {type: string}
    Unused: {$ref: "#/components/schemas/Nowhere"}
"##;

#[test]
fn every_reference_that_is_needed_and_missing_is_reported_at_once() {
    let project = Project::new(DANGLING);
    let run = project.generate(&[]);
    assert_eq!(run.code, 2);
    assert_snapshot("dangling-references", &run.stderr);
    assert_eq!(project.output(), []);
}

#[test]
fn a_reference_that_yaml_reads_as_a_comment_leads_nowhere() {
    let run = Project::new(&DANGLING.replace('"', "").replace("    Unused", "#")).generate(&[]);
    assert_eq!((run.code, run.stderr.matches("error: this `$ref` is empty").count()), (2, 2), "{}", run.stderr);
    assert!(run.stderr.contains("openapi.yaml:12:") && run.stderr.contains("in quotes"), "{}", run.stderr);
}

#[test]
fn lenient_types_them_unknown() {
    let project = Project::new(DANGLING);
    let run = project.generate(&["--lenient"]);
    assert_eq!(run.code, 0);
    assert_eq!(run.stderr.matches("warning: `#/components/").count(), 3, "{}", run.stderr);
    assert!(project.read("dist/index.d.ts").contains("Reply<unknown>"));
}

#[test]
fn what_only_an_excluded_operation_needs_is_no_error() {
    assert_eq!(Project::new(DANGLING).generate(&["--exclude", "/trees"]).code, 0);
}

#[test]
fn a_mistake_that_repeats_is_one_warning() {
    let paths: Vec<_> = (0..500).map(|at| format!("  /things{at}/{{id}}: {{get: {{}}}}\n")).collect();
    let run = Project::new(&format!("openapi: 3.0.3\npaths:\n{}", paths.concat())).generate(&[]);
    assert_eq!(run.code, 0);
    assert_eq!(run.stderr.matches("warning").count(), 1);
    assert!(run.stderr.contains("is not declared, so it takes any string (500 places)"), "{}", run.stderr);
}

#[test]
fn what_is_written_in_the_wrong_form_is_never_dropped_in_silence() {
    let cases = [
        ("info: {title: Cut}", "may be cut off"),
        ("paths: [{/a: {get: {}}}]", "an object belongs here"),
        ("paths: {/a: [{get: {}}]}", "an object belongs here"),
        ("paths: {/a: {gett: {responses: {}}}}", "not under a method"),
        ("paths: {/a: {get: {}, /b: {get: {}}}}", "not under a method"),
        ("paths: {/a: {get: {parameters: {name: q, in: query}}}}", "a list belongs here"),
        ("paths: {/a: {post: {requestBody: {application/json: {}}}}}", "this body has no `content`"),
        ("components: {schemas: {A: {properties: [{a: {type: string}}]}}}", "an object belongs here"),
        ("components: {schemas: {A: {allOf: {properties: {a: {}}}}}}", "a list belongs here"),
    ];
    for (text, warning) in cases {
        let run = Project::new(&format!("openapi: 3.0.3\n{text}\n")).generate(&[]);
        assert!(run.code == 0 && run.stderr.contains(warning), "{text}\n{}", run.stderr);
    }
    let harmless = "openapi: 3.0.3\npaths: {/a: {x-b: {c: 1}, get: {parameters: {}, responses: []}}, /b: null}\n";
    assert!(!Project::new(harmless).generate(&[]).stderr.contains("warning"));
}

#[test]
fn a_body_with_its_schema_outside_content_is_json() {
    let project =
        Project::new("openapi: 3.0.3\npaths: {/a: {post: {requestBody: {schema: {properties: {kilos: {}}}}}}}\n");
    assert_eq!(project.generate(&[]).code, 0);
    assert!(project.read("dist/index.d.ts").contains("kilos?: unknown"));
}

#[test]
fn a_version_that_is_not_read_is_refused() {
    for (text, cause) in
        [("openapi: 4.0.0\npaths: {}", "version 4 of OpenAPI"), ("swagger: 1.2\napis: []", "Swagger 1")]
    {
        let run = Project::new(text).generate(&[]);
        assert!(run.code == 2 && run.stderr.contains(cause), "{}", run.stderr);
    }
}

use super::Project;
use crate::support::assert_snapshot;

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
fn a_flaw_that_repeats_is_one_warning() {
    let paths: Vec<_> = (0..500).map(|at| format!("  /things{at}/{{id}}: {{get: {{}}}}\n")).collect();
    let run = Project::new(&format!("openapi: 3.0.3\npaths:\n{}", paths.concat())).generate(&[]);
    assert_eq!(run.code, 0);
    assert_eq!(run.stderr.matches("warning").count(), 1);
    assert!(run.stderr.contains("is not declared, so it takes any string (500 places)"), "{}", run.stderr);
}

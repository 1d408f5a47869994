//! A stub that encodes a request in another way than its route says is caught, for the rarer encodings too.

use super::{assert_fails, generated, outcome};
use crate::base::files::SDK;
use crate::tests::support::replaced;

const DOCUMENT: &str = "
openapi: 3.2.0
paths:
  /a:
    get:
      parameters:
        - {name: v, in: header, required: true, schema: {const: one}}
        - {name: on, in: header, schema: {type: string, format: date}}
        - name: q
          in: querystring
          content: {application/x-www-form-urlencoded: {schema: {properties: {n: {type: string}}}, encoding: {n: {contentType: a/json}}}}
    patch:
      requestBody: {content: {application/merge-patch+json: {schema: {type: object}}, application/json-patch+json: {}}}
    put:
      requestBody: {content: {application/jsonl: {itemSchema: {type: integer}}}}
    post:
      requestBody: {content: {multipart/mixed: {itemSchema: {type: string}, itemEncoding: {contentType: text/markdown}}}}
  /b:
    post:
      requestBody: {content: {application/json: {schema: {properties: {stream: {type: boolean, default: true}}}}}}
      responses: {200: {content: {application/json: {}, text/event-stream: {}}}}
";

#[test]
fn every_change_to_an_encoding_is_caught() {
    let files = generated(DOCUMENT);
    outcome(&files, None).unwrap();
    for (from, to) in [
        (r#"constant: "one""#, r#"constant: "two""#),
        (r#"days: ["on"]"#, "days: []"),
        (r#"type: "a/json""#, r#"type: "a/text""#),
        (r#"arrayType: "application/json-patch+json""#, "arrayType: undefined"),
        ("lines: true", "lines: false"),
        ("text/markdown", "text/plain"),
        (r#"["stream"], default: true"#, r#"["stream"]"#),
        (r#"keys: ["stream"]"#, "keys: []"),
    ] {
        let mut files = files.clone();
        files.insert(SDK.to_owned(), replaced(&files[SDK], from, to));
        assert_fails(outcome(&files, None), "the stub does not follow the tool's route");
    }
}

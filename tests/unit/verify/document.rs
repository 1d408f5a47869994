//! The files against a second reading of the document.

use super::{ORCHARD, ORCHARD_TEXT, assert_fails, endpoints, generated, outcome, replaced};

#[test]
fn what_import_might_lose_is_caught() {
    let stump = "{ name: stump, in: query,";
    let losses = [
        (
            "  /weather:",
            "  /frost: { get: {} }\n  /weather:",
            "GET /frost: the operations differ the document: an operation",
        ),
        ("  /weather:", "  /climate:", "weather.get (GET /weather): the operations differ"),
        (
            stump,
            "{ name: stump, in: header,",
            "the header parameter `stump` differs the document: optional mcp.json: absent",
        ),
        (
            stump,
            "{ name: roots, in: query,",
            "the query parameter `stump` differs the document: absent mcp.json: optional",
        ),
        (stump, "{ name: stump, required: true, in: query,", "the document: required mcp.json: optional"),
        (
            "operationId: fellTree",
            "requestBody: { content: { text/plain: {} } }",
            "the body differs the document: present",
        ),
    ];
    for (from, to, words) in losses {
        assert_fails(outcome(&ORCHARD, Some(&endpoints(&replaced(ORCHARD_TEXT, from, to)))), words);
    }
}

#[test]
fn what_import_does_on_purpose_passes_and_one_odd_operation_loses_no_other() {
    let text = r##"
openapi: 3.2.0
info: { title: Odd, version: "1" }
security: [{ key: [] }]
paths:
  x-note: { get: {} }
  /a/{undeclared}/{rest+}: { $ref: "#/components/pathItems/A" }
  /b:
    put: ~
    query: { tags: [b], operationId: 2fa }
    get: { parameters: [{ name: q, in: QUERY }] }
    post: { parameters: [{ name: "padded ", in: query }, { name: old, in: formData, type: string }] }
components:
  securitySchemes: { key: { type: apiKey, in: header, name: X-Key } }
  parameters: { Page: { name: page, in: query, schema: { type: [integer, "null"], exclusiveMinimum: 0 } } }
  pathItems:
    A:
      parameters: [{ name: X-Trace, in: header, required: true }, { name: gone, in: path }, { name: rest, in: path }]
      get:
        parameters:
          - { $ref: "#/components/parameters/Page", required: true }
          - { name: x-trace, in: header }
          - { name: Accept, in: header, required: true }
          - { name: x-key, in: header, required: true }
        requestBody: { content: { application/json: { schema: { type: object, properties: {} } } } }
"##;
    let coverage = outcome(&generated(text), Some(&endpoints(text))).unwrap().document.unwrap();
    assert_eq!(coverage.parameters, 7);
    assert_eq!(coverage.unread.into_values().collect::<Vec<_>>(), [["QUERY /b"], ["GET /b"]]);
}

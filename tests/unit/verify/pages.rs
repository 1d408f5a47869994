use crate::base::files::{MANIFEST, SDK};

use super::{assert_fails, generated, outcome, replaced};

const SHELF: &str = "
openapi: 3.1.0
paths:
  /jars:
    get:
      parameters: [{ name: cursor, in: query }, { name: page, in: query, schema: { type: integer, default: 1 } }]
      responses:
        200:
          content:
            application/json:
              schema:
                properties:
                  data: { type: array }
                  next_cursor: { type: string }
                  has_more: { type: boolean }
  /lids:
    get:
      parameters: [{ name: offset, in: query }]
      responses:
        200:
          headers: { Link: {} }
          content: { application/json: { schema: { properties: { lids: { type: array }, total: { type: integer } } } } }
";

#[test]
fn a_stub_must_turn_pages_as_its_tool_says() {
    let files = generated(SHELF);
    assert_eq!(outcome(&files, None).unwrap().paged, 2);
    for (name, from, to) in [
        (SDK, r#"items: ["data"]"#, r#"items: ["rows"]"#),
        (SDK, r#"from: ["next_cursor"]"#, r#"from: ["cursor"]"#),
        (SDK, r#"arg: ["cursor"]"#, r#"arg: ["page"]"#),
        (SDK, r#"more: ["has_more"]"#, r#"more: ["more"]"#),
        (SDK, r#"by: "page""#, r#"by: "offset""#),
        (SDK, r#"total: ["total"]"#, r#"total: ["count"]"#),
        (SDK, r#"paging: [{ by: "cursor""#, r#"unpaged: [{ by: "cursor""#),
        (MANIFEST, r#""items":["lids"]"#, r#""items":["data"]"#),
        (MANIFEST, r#""arg":["offset"]"#, r#""arg":["skip"]"#),
    ] {
        let mut edited = files.clone();
        edited.insert(name.to_owned(), replaced(&files[name], from, to));
        assert_fails(outcome(&edited, None), "the stub does not follow the tool's paging");
    }
}

#[test]
fn a_tool_must_have_the_paging_of_its_stub() {
    let files = generated(SHELF);
    for way in ["cursor", "link"] {
        let mut edited = files.clone();
        let [from, to] = ["paging", "unpaged"].map(|key| format!(r#""{key}":[{{"by":"{way}""#));
        edited.insert(MANIFEST.to_owned(), replaced(&files[MANIFEST], &from, &to));
        assert_fails(outcome(&edited, None), "the stub does not follow the tool's route");
    }
}

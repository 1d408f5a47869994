//! Which declared types agree with which schemas, and what is said of those that do not.

use crate::base::files::{DECLARATIONS, MANIFEST};
use crate::verify::Report;

use super::{assert_fails, edited, outcome};

/// Verifies the orchard with another type for one field of a body, and with `more` declarations.
fn compare(declared: &str, more: &str, schema: &str) -> Result<Report, String> {
    let files = edited(&[
        (DECLARATIONS, "caption?: string;", &format!("caption?: {declared};")),
        (DECLARATIONS, "export type Care", &format!("{more}\nexport type Care")),
        (MANIFEST, r#""caption":{"type":"string"}"#, &format!(r#""caption":{schema}"#)),
    ]);
    outcome(&files, None)
}

#[test]
fn the_same_values_agree_however_they_are_written() {
    let same = [
        (r#""a" | string"#, r#"{"anyOf":[{"const":"b"},{"type":"string"}]}"#),
        (r#""a" | (string & {})"#, r#"{"type":"string"}"#),
        ("unknown", r#"{"anyOf":[{"type":"array"},true]}"#),
        ("boolean | -0 | 1e3", r#"{"enum":[1000.0,0,true,false]}"#),
        ("never", r#"{"type":"string","enum":[1]}"#),
        ("Record<string, unknown>", r#"{"type":"object"}"#),
        ("[string?, ...1[]]", r#"{"type":"array","prefixItems":[{"type":"string"}],"items":{"const":1}}"#),
        (
            "{ a: 1; [key: string]: 1 | 2 }",
            r#"{"type":"object","properties":{"a":{"const":1}},"required":["a"],"additionalProperties":{"const":2}}"#,
        ),
    ];
    let (declared, schemas): (Vec<_>, Vec<_>) = same.into_iter().unzip();
    let schema = format!(r#"{{"type":"array","prefixItems":[{}],"minItems":8,"maxItems":8}}"#, schemas.join(","));
    assert_eq!(compare(&format!("[{}]", declared.join(", ")), "", &schema).unwrap().compared.uncompared, 0);
}

#[test]
fn a_difference_is_shown_where_it_is_with_both_sides() {
    let nested = r#"{"type":"array","items":{"type":"object","properties":{"a":{"enum":["x","y"]}}}}"#;
    assert_fails(
        compare(r#"{ a?: "x" }[]"#, "", nested),
        r#"(POST /harvests/photos): the arguments differ at `args.caption[].a` index.d.ts: "x" mcp.json: "x" | "y""#,
    );
    assert_fails(
        compare("0|1|2|3|4|5|6|7|8|9", "", r#"{"enum":[0,1,2,3,4,6,7,8,9]}"#),
        "index.d.ts: allows 5 mcp.json: does not allow 5",
    );
    assert_fails(
        compare("string", "", r##"{"$ref":"#/$defs/Gone"}"##),
        "mcp.json: `#/$defs/Gone`, which does not exist",
    );
}

#[test]
fn any_agrees_with_nothing() {
    assert_fails(compare("any", "", "{}"), "index.d.ts: any mcp.json: unknown");
    assert_fails(compare("Loose[]", "type Loose = string | any;", r#"{"type":"array"}"#), "index.d.ts: any");
    assert_fails(compare("{}", "", r#"{"type":"object"}"#), "which any value but null fits");
}

/// Comparing `A` with `X` meets `B` with `Y`, which holds only if `A` with `X` does. That fails
/// afterwards, at `z`, so the second meeting of `B` with `Y` must not rely on the first.
#[test]
fn what_agreed_inside_a_failed_alternative_is_compared_again() {
    let declared =
        "interface A { b?: B; z?: 1 } interface B { a?: A } interface C { b?: D; z?: 2 } interface D { a?: C }";
    let object = |properties: &str| format!(r#"{{"type":"object","properties":{{{properties}}}}}"#);
    let at = |name: &str| format!(r##"{{"$ref":"#/properties/caption/$defs/{name}"}}"##);
    let schema = |second: &str| {
        let x = object(&format!(r#""b":{},"z":{{"const":2}}"#, at("Y")));
        let v = object(&format!(r#""b":{},"z":{{"const":1}}"#, at("W")));
        let [y, w] = ["X", "V"].map(|name| object(&format!(r#""a":{}"#, at(name))));
        let fields = format!(r#""first":{{"anyOf":[{},{}]}},"second":{}"#, at("X"), at("V"), at(second));
        format!(r#"{{"type":"object","properties":{{{fields}}},"$defs":{{"X":{x},"Y":{y},"V":{v},"W":{w}}}}}"#)
    };
    compare("{ first?: A | C; second?: B }", declared, &schema("W")).unwrap();
    assert_fails(compare("{ first?: A | C; second?: B }", declared, &schema("Y")), "`args.caption.second.a.z`");
}

#[test]
fn a_long_union_in_another_order_takes_no_more_than_its_length() {
    let declared: Vec<_> = (0..500).map(|tag| format!("{{ tag?: {tag} }}")).collect();
    let member = |tag| format!(r#"{{"type":"object","properties":{{"tag":{{"const":{}}}}}}}"#, tag * 7 % 500);
    let schema = format!(r#"{{"anyOf":[{}]}}"#, (0..500).map(member).collect::<Vec<_>>().join(","));
    assert!(compare(&declared.join(" | "), "", &schema).unwrap().compared.types < 1500);
}

#[test]
fn what_cannot_be_compared_is_counted() {
    let report = compare("string", "", r#"{"type":"string","not":{"const":"a"},"allOf":[{"maxLength":9}]}"#).unwrap();
    assert!(report.to_string().contains("2 schema keywords in the tools"), "{report}");
}

#[test]
fn the_compiler_cannot_be_silenced() {
    let mistake = "export type Wrong = Missing;";
    for silencer in ["// @ts-ignore", "// @ts-expect-error"] {
        let outcome = compare("string", &format!("{silencer}\n{mistake}"), r#"{"type":"string"}"#);
        assert_fails(outcome, "Cannot find name 'Missing'. (TS2304) --> index.d.ts:");
    }
    let mut files = edited(&[]);
    files.get_mut(DECLARATIONS).unwrap().insert_str(0, &format!("// @ts-nocheck 🌳\n{mistake}\n"));
    assert_fails(outcome(&files, None), "--> index.d.ts:2:21");
    let augmented = compare("string", "declare global { interface Array<T> { x: T } }", r#"{"type":"string"}"#);
    assert_fails(augmented, "may not add to the globals");
}

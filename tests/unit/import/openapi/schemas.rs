use std::fmt::Write;

use crate::import::openapi::Options;

use super::{api, declared, imported_with, printed};

/// Asserts how each named type of these components is declared.
#[track_caller]
fn assert_declares(components: &str, expected: &[&str]) {
    let text = format!("components: {{schemas: {{{components}}}}}").replace('@', "#/components/schemas/");
    let api = api(&text);
    for declaration in expected {
        assert_eq!(declared(&api, declaration.split(' ').nth(1).unwrap()), *declaration);
    }
}

#[test]
fn a_schema_extends_its_base_unless_it_overrides_it() {
    assert_declares(
        "Base: {properties: {id: {type: string}, result: {type: object}}},
         More: {allOf: [{$ref: '@Base'}, {required: [id], properties: {size: {type: integer}}}]},
         Other: {allOf: [{$ref: '@Base'}, {properties: {result: {type: array, items: {type: string}}}}]}",
        &[
            "interface More extends Base { id: string; size?: number }",
            "interface Other { id?: string; result?: string[] }",
        ],
    );
}

#[test]
fn a_property_of_two_bases_admits_what_both_do() {
    assert_declares(
        "Pet: {properties: {name: {type: string}}},
         A: {properties: {kind: {enum: [x, y, z]}, it: {anyOf: [{type: object}, {type: array}, {type: string}]}}},
         B: {allOf: [{$ref: '@A'}, {properties: {kind: {enum: [y, z, w]}, it: {$ref: '@Pet'}}}]}",
        &[r#"interface B { kind?: "y" | "z"; it?: Pet }"#],
    );
}

#[test]
fn what_stands_beside_a_union_applies_to_each_alternative() {
    assert_declares(
        "Either: {properties: {a: {type: string}, b: {type: number}}, oneOf: [{required: [a]}, {required: [b]}]},
         Cat: {properties: {lives: {type: integer}}},
         Owned: {properties: {owner: {type: string}}, nullable: true, oneOf: [{$ref: '@Cat'}]}",
        &[
            "type Either = { a: string; b?: number } | { a?: string; b: number };",
            "type Owned = Cat & { owner?: string } | null;",
        ],
    );
}

#[test]
fn a_discriminator_narrows_its_property() {
    assert_declares(
        "Cat: {properties: {kind: {type: string}}}, Dog: {required: [kind], properties: {kind: {const: hound}}},
         Fish: {properties: {fins: {type: integer}}},
         Pet: {oneOf: [{$ref: '@Cat'}, {$ref: '@Dog'}, {$ref: '@Fish'}],
               discriminator: {propertyName: kind, mapping: {cat: Cat, kitten: '@Cat'}}}",
        &[
            r#"type Pet = Cat & { kind: "cat" | "kitten" } | Dog | Fish & { kind: "Fish" };"#,
            "interface Cat { kind?: string }",
        ],
    );
}

#[test]
fn a_parent_with_a_discriminator_stands_for_its_children() {
    assert_declares(
        "Pet: {required: [kind], properties: {kind: {type: string}}, discriminator: kind},
         Cat: {allOf: [{$ref: '@Pet'}, {properties: {lives: {type: integer}}}]},
         Dog: {allOf: [{$ref: '@Pet'}], x-ms-discriminator-value: hound}",
        &[
            r#"type Pet = Cat | Dog | { kind: "Pet" };"#,
            r#"interface Cat { kind: "Cat"; lives?: number }"#,
            r#"interface Dog { kind: "hound" }"#,
        ],
    );
}

#[test]
fn names_that_stand_for_themselves_are_untangled() {
    assert_declares(
        "A: {$ref: '@B'}, B: {$ref: '@A'},
         C: {oneOf: [{$ref: '@C'}, {type: string}]},
         D: {allOf: [{$ref: '@E'}, {properties: {d: {type: string}}}]},
         E: {allOf: [{$ref: '@D'}, {properties: {e: {type: string}}}]},
         Node: {properties: {next: {allOf: [{$ref: '@Node'}, {required: [next]}]}}}",
        &[
            "type B = unknown;",
            "type C = string;",
            "interface D { e?: string; d?: string }",
            "interface Node { next?: NodeNested }",
            "interface NodeNested extends Node { next: NodeNested }",
        ],
    );
}

#[test]
fn enums_are_read_as_their_type_says() {
    assert_declares(
        "Codes: {type: string, enum: [007, 1.10, true]}, Sizes: {type: integer, enum: ['1', 2.0]},
         Misplaced: {type: array, items: {type: string}, enum: [a, b]}, Pair: {const: [1, {a: null}]}",
        &[
            r#"type Codes = "007" | "1.10" | "true";"#,
            "type Sizes = 1 | 2;",
            "type Misplaced = string[];",
            "type Pair = [1, { a: null }];",
        ],
    );
}

#[test]
fn no_property_is_lost_to_a_pattern_or_a_condition() {
    assert_declares(
        "Map: {patternProperties: {'^x': {type: integer}}, additionalProperties: false},
         Cond: {properties: {a: {type: string, required: true}}, if: {}, then: {properties: {b: {type: boolean}}}},
         Mixed: {properties: {a: {type: string}}, additionalProperties: {type: integer}}",
        &[
            "interface Map { [key: string]: number }",
            "interface Cond { a: string; b?: unknown }",
            "interface Mixed { a?: string; [key: string]: number | string | undefined }",
        ],
    );
}

#[test]
fn a_pattern_or_a_condition_binds_only_where_it_applies() {
    assert_declares(
        "Some: {patternProperties: {'^x': {type: integer}}}, All: {patternProperties: {'^(.*)$': {type: integer}}},
         Both: {type: object, if: {required: [a]}, then: {properties: {b: {type: string}}},
                else: {properties: {b: {type: integer}}}},
         Scalar: {if: {type: string}, then: {minLength: 1}},
         Shut: {prefixItems: [{type: string}], unevaluatedItems: false},
         Open: {prefixItems: [{type: string}], contains: {type: integer}, unevaluatedItems: false}",
        &[
            "interface Some { [key: string]: unknown }",
            "interface All { [key: string]: number }",
            "interface Both { b?: string | number }",
            "type Scalar = unknown;",
            "type Shut = [string?];",
            "type Open = [string?, ...unknown[]];",
        ],
    );
}

#[test]
fn a_dynamic_reference_leads_to_the_outermost_anchor() {
    assert_declares(
        "Ids: {allOf: [{$ref: '@Page'}], $defs: {item: {$dynamicAnchor: item, type: integer}}},
         Page: {properties: {rows: {$ref: '@Rows'}, link: {$ref: '@Link'}}, $defs: {item: {$dynamicAnchor: item}}},
         Rows: {items: {$dynamicRef: '#item'}}, Link: {type: string},
         Tree: {$dynamicAnchor: node, properties: {child: {$dynamicRef: '#node'}}},
         Oak: {$dynamicAnchor: node, $ref: '@Tree', properties: {acorns: {type: integer}}}",
        &[
            "interface Ids { rows?: number[]; link?: Link }",
            "interface Page { rows?: unknown[]; link?: Link }",
            "interface Tree { child?: Tree }",
            "interface Oak { child?: Oak; acorns?: number }",
        ],
    );
}

#[test]
fn only_a_request_may_leave_out_a_tag_that_has_a_default() {
    let text = "
        paths: {/a: {put: {requestBody: {content: {application/json: {schema: {$ref: '@Pet'}}}}}}}
        components: {schemas: {Cat: {properties: {kind: {const: cat, default: cat}}}, Dog: {properties: {}},
          Pet: {oneOf: [{$ref: '@Cat'}, {$ref: '@Dog'}], discriminator: {propertyName: kind, mapping: {cat: Cat}}}}}";
    let api = api(&text.replace('@', "#/components/schemas/"));
    assert_eq!(declared(&api, "Pet"), r#"type Pet = Cat & { kind: "cat" } | { kind: "Dog" };"#);
    assert_eq!(declared(&api, "PetInput"), r#"type PetInput = Cat | { kind: "Dog" };"#);
}

#[test]
fn type_names_yield_only_to_what_the_module_needs() {
    assert_declares(
        "Error: {type: string}, error_schema: {type: integer}, pet: {type: string}, Pet: {type: boolean}, 2fa: {}",
        &["type Pet = boolean;", "type Pet2 = string;", "type ErrorSchema = number;", "type Schema2fa = unknown;"],
    );
}

#[test]
fn a_union_alone_under_items_is_no_array() {
    assert_declares(
        "One: {items: {anyOf: [{type: string}, {type: boolean}]}}, Many: {items: {type: string}}",
        &["type One = string | boolean;", "type Many = string[];"],
    );
}

#[test]
fn what_operations_and_components_both_reach_is_there_once() {
    let text = "
        paths: {/a: {get: {responses: {200: {content: {application/json: {schema: {allOf: [
          {$ref: '@Base'}, {properties: {own: {$ref: '#/x-part'}}}]}}}}}}}}
        x-part: {properties: {next: {$ref: '#/x-part'}}}
        components: {schemas: {Base: {properties: {part: {$ref: '#/x-part'}, odd: {type: thing}}}}}";
    let imported = imported_with(&text.replace('@', "#/components/schemas/"), &Options::default()).unwrap();
    let names: Vec<_> = imported.api.types.iter().map(|named| named.name.as_str()).collect();
    assert_eq!(names, ["Base", "XPart"]);
    assert_eq!(declared(&imported.api, "XPart"), "interface XPart { next?: XPart }");
    let warnings: Vec<_> = imported.warnings.iter().map(|warning| warning.message.as_str()).collect();
    assert_eq!(warnings, ["this is not a type that JSON Schema has, so it is ignored"]);
}

#[test]
fn in_a_large_family_each_has_its_own_tag_and_a_parent_of_too_many_has_any() {
    let mut components = "Animal: {discriminator: {propertyName: kind}, properties: {kind: {type: string}}},
        Bird: {allOf: [{$ref: '@Animal'}, {properties: {wings: {type: integer}}}]}"
        .to_owned();
    let mut expected = vec!["interface Bird extends Animal { wings?: number }".to_owned()];
    for at in 0..200 {
        write!(components, ", Kind{at}: {{allOf: [{{$ref: '@Bird'}}]}}, Sub{at}: {{allOf: [{{$ref: '@Kind{at}'}}]}}")
            .unwrap();
        expected.push(format!("interface Sub{at} {{ kind: \"Sub{at}\"; wings?: number }}"));
    }
    assert_declares(&components, &expected.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn a_type_that_is_made_up_for_both_an_operation_and_a_component_is_there_once() {
    let text = "
        paths: {/a: {get: {responses: {200: {content: {application/json: {schema:
          {allOf: [{$ref: '@Node'}, {properties: {extra: {type: string}}}]}}}}}}}}
        components: {schemas: {Node: {properties: {next:
          {allOf: [{$ref: '@Node'}, {properties: {more: {type: string}}}]}}}}}";
    let api = api(&text.replace('@', "#/components/schemas/"));
    assert_eq!(api.types.iter().map(|named| named.name.as_str()).collect::<Vec<_>>(), ["Node", "NodeNested"]);
    assert_eq!(printed(&api, |printer| printer.type_of(api.operations[0].result)), "Node & { extra?: string }");
}

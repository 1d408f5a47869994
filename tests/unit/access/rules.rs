//! What the rules redact is tested through the server, in tests/js/gateway. Here is what they cost.

use serde_json::{Value, json};

use super::{api_of, json_content, strings};
use crate::access::secrets::Rules;

fn rules(reply: &Value, schemas: &Value) -> Rules {
    let api = api_of("GET /posts", &json!({ "responses": { "200": json_content(reply) } }), schemas);
    Rules::of(&api, &api.operations[0])
}

#[test]
fn a_reply_with_no_sign_of_a_secret_is_not_parsed() {
    let rules = rules(&strings("title secret"), &json!({}));
    let ordinary = json!({
        "nextPageToken": "a1b2",
        "total_tokens": 3,
        "key": "PROJ-1",
        "author": "The secret of a good password is length.",
        "url": "https://forge.example.test:8080/@ada",
        "api_key": null,
        "clone_token": "",
    });
    assert!(!rules.may_apply(&ordinary.to_string()));
    assert!(rules.may_apply(r#"{"API-Key": "k"}"#));
}

#[test]
fn only_schemas_that_lead_to_a_marked_field_are_kept() {
    let node = json!({ "$ref": "#/components/schemas/Node" });
    let kept = |door: Value| {
        let schemas = json!({ "Node": { "properties": { "next": node, "author": strings("name"), "door": door } } });
        serde_json::to_value(rules(&node, &schemas)).unwrap()["schemas"].as_object().unwrap().len()
    };
    assert_eq!(kept(json!({ "type": "string" })), 0);
    // The name `Node`, and the object that it stands for.
    assert_eq!(kept(json!({ "type": "string", "format": "password" })), 2);
}

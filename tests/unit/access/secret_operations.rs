use serde_json::{Value, json};

use super::{api_of, json_content, strings};
use crate::access::secrets::why_secret;

fn judged(endpoint: &str, operation: &Value) -> Option<String> {
    let api = api_of(endpoint, operation, &json!({}));
    why_secret(&api, &api.operations[0])
}

/// Each row is an endpoint, a summary, and the reply's fields. With none, the reply has no schema.
fn is_secret(row: &str) -> bool {
    let [endpoint, summary, fields] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else { panic!("{row}") };
    let reply = if fields.is_empty() { json!({ "description": "" }) } else { json_content(&strings(fields)) };
    judged(endpoint, &json!({ "summary": summary, "responses": { "200": reply } })).is_some()
}

#[test]
fn an_operation_that_exists_to_hand_out_a_secret_is_one() {
    for row in [
        "GET /runners/registration-token | |",
        "GET /users/{id}/api-key | | key",
        "GET /users/{id}/password | Show password |",
        "GET /secrets/{name} | | name data",
        "GET /hooks/{id}/secret | | key",
        "GET /clusters/{id}/kubeconfig | |",
        "GET /databases/{id}/credentials | | username password",
        "GET /account/recovery_codes | |",
        "GET /share/{id} | Get an access token for a map | token",
        "POST /users/{name}/tokens | Create an access token | id name sha1",
        "POST /oauth/token | |",
        "POST /login | |",
        "POST /keys/{id}/rotate | | id key",
        "POST /keys | | id secret",
        "POST /accounts/{id}/listKeys | | key1 key2",
        "POST /auth/poll | | access_token token_type expires_in",
    ] {
        assert!(is_secret(row), "{row}");
    }
}

#[test]
fn one_that_only_mentions_a_secret_is_none() {
    for row in [
        // The reply has no room for it.
        "GET /secrets | List secrets | name created_at",
        "GET /tokens/{id} | | id symbol",
        "GET /password/requirements | |",
        // The key is public, or is no credential.
        "GET /secrets/public-key | | key_id key",
        "GET /user/keys | List SSH keys | id key",
        "GET /user/ssh_signing_keys | | id key",
        "GET /signing-key.gpg | |",
        "GET /translations/keys | |",
        // It takes the secret, ends it or asks about it.
        "PUT /secrets/{name} | |",
        "POST /user/password | Update the password |",
        "DELETE /tokens/{id} | | token",
        "POST /tokens/revoke | |",
        "POST /token | Verify a token |",
        "POST /messages/count_tokens | |",
        // It is about something else, so its secret is redacted.
        "GET /hooks/{id} | Get a hook | url secret",
        "GET /applications/oauth2 | | name client_secret",
        "GET /users/by-token | Find a user by token | name",
        "GET /shows/{id} | Show index |",
    ] {
        assert!(!is_secret(row), "{row}");
    }
}

#[test]
fn the_extension_overrules() {
    let stated = judged("GET /door", &json!({ "x-twinspec-secret": true }));
    assert_eq!(stated.as_deref(), Some("`x-twinspec-secret` is true"));
    assert_eq!(judged("GET /token", &json!({ "x-twinspec-secret": false })), None);
}

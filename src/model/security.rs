//! How credentials are sent.

use heck::ToShoutySnakeCase;
use serde::{Deserialize, Serialize};

use super::Location;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Scheme {
    ApiKey {
        #[serde(rename = "in")]
        location: Location,
        name: String,
    },
    Basic,
    /// A token in `Authorization`, after `prefix`: `Bearer`, or another HTTP scheme's name.
    Token {
        prefix: String,
    },
    /// A bearer token, which client credentials can fetch from `token_url` if there is one.
    Oauth2 {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token_url: Option<String>,
    },
}

/// The environment variable that holds the credential for the scheme with this name.
pub fn credential_variable(scheme: &str) -> String {
    format!("TWINSPEC_AUTH_{}", scheme.to_shouty_snake_case())
}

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
    /// A bearer token, which client credentials can fetch from `token_url`, and a user's password from `password_url`.
    /// Either URL may be relative to the API's server.
    Oauth2 {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token_url: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        password_url: Option<String>,
    },
}

impl Scheme {
    /// Whether the SDK can fetch this scheme's tokens itself.
    pub fn fetches_tokens(&self) -> bool {
        matches!(self, Self::Oauth2 { token_url, password_url } if token_url.is_some() || password_url.is_some())
    }
}

/// The environment variable that holds the credential for the scheme with this name.
pub fn credential_variable(scheme: &str) -> String {
    format!("TWINSPEC_AUTH_{}", scheme.to_shouty_snake_case())
}

//! The mock's own errors, as RFC 9457 problem details.

use http::{HeaderMap, HeaderValue, StatusCode, header};
use serde::Serialize;
use serde_json::json;

use super::{Body, Reply};
use crate::model::Location;

pub struct Refusal {
    pub status: StatusCode,
    pub message: String,
    pub fields: Vec<InvalidField>,
    /// The methods that the path does have.
    pub allow: Vec<String>,
}

#[derive(Serialize)]
pub struct InvalidField {
    #[serde(rename = "in")]
    pub location: Location,
    /// The parameter's name, or the path to a field of the body: `items[0].price`.
    pub name: String,
    pub message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), fields: Vec::new(), allow: Vec::new() }
    }

    pub fn invalid(status: StatusCode, fields: Vec<InvalidField>) -> Self {
        let messages: Vec<_> = fields.iter().map(|field| field.message.as_str()).collect();
        let refusal = Self::new(status, messages.join("; "));
        Self { fields, ..refusal }
    }

    pub fn into_reply(self) -> Reply {
        let Self { status, message, fields, allow } = self;
        let mut problem = json!({ "title": status.canonical_reason(), "status": status.as_u16(), "detail": message });
        if !fields.is_empty() {
            problem["errors"] = json!(fields);
        }
        let mut headers = HeaderMap::new();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if let Some(methods) = allow.join(", ").parse().ok().filter(|_| !allow.is_empty()) {
            headers.insert(header::ALLOW, methods);
        }
        Reply { status, headers, body: Body::Whole(problem.to_string().into()), refusal: Some(message) }
    }
}

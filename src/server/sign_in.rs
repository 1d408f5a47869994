//! The server as an OAuth resource server: its RFC 9728 metadata, its challenge, and the audience of its tokens.

use std::sync::Arc;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use url::Url;

use super::SignInOptions;
use super::http::{CLASSIC, CODE_MODE, refusal};
use super::issuer::{Issuer, Rejection};
use crate::access::Claims;
use crate::base::error::Result;

pub const METADATA: &str = "/.well-known/oauth-protected-resource";

/// Each MCP route is a resource of its own. The files and the metrics are the server's root.
const RESOURCES: [&str; 3] = [CLASSIC, CODE_MODE, ""];

pub struct SignIn {
    issuer: Arc<Issuer>,
    options: SignInOptions,
    /// The two parts of the public URL. Neither ends in a slash.
    origin: String,
    prefix: String,
}

impl SignIn {
    pub fn start(options: &SignInOptions, public_url: &Url) -> Result<Self> {
        let (origin, prefix) = (public_url.origin().ascii_serialization(), public_url.path().trim_end_matches('/'));
        Ok(Self {
            issuer: Issuer::start(&options.issuer)?,
            options: options.clone(),
            origin,
            prefix: prefix.to_owned(),
        })
    }

    /// Answers a request for `path`, which is under [`METADATA`]. A proxy may have taken the public URL's prefix out.
    pub fn metadata(&self, path: &str) -> Option<Response> {
        let rest = path.strip_prefix(METADATA)?.trim_end_matches('/');
        let route = RESOURCES
            .into_iter()
            .find(|route| rest.strip_suffix(route).is_some_and(|it| it.is_empty() || it == self.prefix))?;
        let mut metadata = json!({
            "resource": self.resource(route),
            "authorization_servers": [self.issuer.name()],
            "bearer_methods_supported": ["header"],
        });
        if !self.options.scopes.is_empty() {
            metadata["scopes_supported"] = json!(self.options.scopes);
        }
        Some(Json(metadata).into_response())
    }

    /// The claims of a request's token, or the response that refuses the request.
    pub async fn claims(&self, token: Option<&str>, path: &str) -> Result<Arc<Claims>, Response> {
        let route = RESOURCES.into_iter().find(|&route| route == path).unwrap_or_default();
        let claims = match self.issuer.verify(token.ok_or_else(|| self.challenge(route, None))?).await {
            Ok(claims) => claims,
            Err(Rejection::Invalid(reason)) => return Err(self.challenge(route, Some(reason))),
            Err(Rejection::NoKeys) => {
                let refused = refusal(StatusCode::SERVICE_UNAVAILABLE, "the server cannot get the issuer's keys");
                return Err(([(header::RETRY_AFTER, "5")], refused).into_response());
            }
        };
        // Whoever may use an MCP route may read the files that describe it.
        let resources =
            RESOURCES.into_iter().filter(|&each| route.is_empty() || each == route).map(|it| self.resource(it));
        if !resources.chain(self.options.audiences.iter().cloned()).any(|audience| claims.has("aud", &audience)) {
            return Err(self.challenge(route, Some("the token's audience is not this resource")));
        }
        if claims.get("sub").and_then(|sub| sub.as_str()).is_none_or(|sub| sub.trim().is_empty()) {
            return Err(self.challenge(route, Some("the token's sub names nobody")));
        }
        Ok(claims)
    }

    fn resource(&self, route: &str) -> String {
        format!("{}{}{route}", self.origin, self.prefix)
    }

    /// `fault` says what is wrong with the token, if there was one.
    fn challenge(&self, route: &str, fault: Option<&str>) -> Response {
        let mut fields = vec![format!("resource_metadata=\"{}{METADATA}{}{route}\"", self.origin, self.prefix)];
        fields.extend((!self.options.scopes.is_empty()).then(|| format!("scope={:?}", self.options.scopes.join(" "))));
        fields.extend(fault.map(|fault| format!("error=\"invalid_token\", error_description=\"{fault}\"")));
        let refused =
            refusal(StatusCode::UNAUTHORIZED, fault.unwrap_or("sign in, and send the token as a bearer token"));
        ([(header::WWW_AUTHENTICATE, format!("Bearer {}", fields.join(", ")))], refused).into_response()
    }
}

//! OAuth 2 client credentials: tokens are fetched when needed, and shared by all calls.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;
use url::Url;

use super::exchange::{Exchange, Received, Upstream};
use super::{Failure, FailureKind, core, cut};
use crate::model::Route;

pub struct Client {
    id: String,
    secret: String,
    /// In place of those that each operation names.
    scopes: Option<Vec<String>>,
    /// May be relative to the API's URL.
    url: String,
    /// The operator gave the URL, not the document.
    pub url_is_chosen: bool,
    /// Each set of scopes' token, and when to renew it. The lock is held while one is fetched, so calls share it.
    grants: Mutex<HashMap<Vec<String>, (String, Instant)>>,
}

impl Client {
    pub fn new(id: String, secret: String, scopes: Option<Vec<String>>, url: String, url_is_chosen: bool) -> Self {
        Self { id, secret, scopes, url, url_is_chosen, grants: Mutex::default() }
    }

    pub fn url(&self, base: &Url) -> Option<Url> {
        Url::parse(&format!("{}/", base.as_str().trim_end_matches('/'))).ok()?.join(&self.url).ok()
    }

    /// A token that is neither about to expire nor the one `rejected`.
    pub async fn token(
        &self,
        exchange: &Exchange<'_>,
        scopes: &[String],
        rejected: Option<&String>,
    ) -> Result<String, Failure> {
        let scopes = self.scopes.as_deref().unwrap_or(scopes);
        let mut grants = self.grants.lock().await;
        if let Some((token, renew_at)) = grants.get(scopes)
            && Instant::now() < *renew_at
            && rejected != Some(token)
        {
            return Ok(token.clone());
        }
        let asked = Instant::now();
        let grant = self.fetch(exchange, scopes).await.map_err(|failure| {
            Failure::unsent(FailureKind::Api, format!("the server could not get an OAuth token: {}", failure.message))
        })?;
        exchange.upstream.secrets.add(&grant.token);
        let lifetime = Duration::try_from_secs_f64(grant.renew_at.min(1e12) / 1000.0).unwrap_or_default();
        grants.insert(scopes.to_vec(), (grant.token.clone(), asked + lifetime));
        Ok(grant.token)
    }

    async fn fetch(&self, call: &Exchange<'_>, scopes: &[String]) -> Result<core::Grant, Failure> {
        let url = self.url(call.home).ok_or_else(|| Failure::unsent(FailureKind::Api, "its URL is not valid"))?;
        let mut reply = self.ask(call.upstream, &url, scopes, false, call.deadline).await?;
        if matches!(reply.status, 400 | 401) {
            reply = self.ask(call.upstream, &url, scopes, true, call.deadline).await?;
        }
        let body = String::from_utf8_lossy(&reply.bytes);
        let data = serde_json::from_str::<serde_json::Value>(&body).unwrap_or_default();
        if reply.is_success() {
            return core::read_token(&data.to_string());
        }
        // The rest of the body is for the operator's eyes, and may quote the request.
        let mask = call.upstream.secrets.mask();
        let code =
            data["error"].as_str().map(|code| format!(" ({})", cut::text(&mask.text(code), 40))).unwrap_or_default();
        Err(Failure::unsent(FailureKind::Api, format!("the token endpoint answered {}{code}", reply.status)))
    }

    async fn ask(
        &self,
        upstream: &Upstream,
        url: &Url,
        scopes: &[String],
        in_body: bool,
        deadline: Instant,
    ) -> Result<Received, Failure> {
        let (request, body) = core::token_request(url.as_str(), &self.id, &self.secret, scopes, in_body)?;
        // Asking for a token changes nothing, so it is retried as a read is.
        let route = core::Route::new(&Route { read: true, ..Route::default() });
        let exchange = Exchange { upstream, route: &route, home: url, signing: None, may_stream: false, deadline };
        Box::pin(exchange.run(request, body)).await
    }
}

//! `GET /metrics`

use std::sync::Arc;

use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::service::Service;
use crate::base::metrics::{CONTENT_TYPE, METRICS};
use crate::gateway::Identity;

/// A caller who has signed in sees no source or call that their grants hide. The server's own token sees all.
pub async fn get(Extension(service): Extension<Arc<Service>>, Extension(identity): Extension<Identity>) -> Response {
    let mut text = METRICS.text();
    if identity.name().is_some() && !service.options.grants.is_empty() {
        let view = service.view(&identity);
        let api = view.gateway.api();
        let is_visible = |line: &&str| {
            label(line, "source=\"").is_none_or(|source| api.sources.contains_key(source))
                && label(line, "call=\"").is_none_or(|call| api.operation(call).is_some())
        };
        text = text.split_inclusive('\n').filter(is_visible).collect();
    }
    ([(header::CONTENT_TYPE, CONTENT_TYPE)], text).into_response()
}

/// The value that follows `start`, unless it is empty. The names of sources and calls need no escapes.
fn label<'a>(line: &'a str, start: &str) -> Option<&'a str> {
    Some(line.split_once(start)?.1.split_once('"')?.0).filter(|value| !value.is_empty())
}

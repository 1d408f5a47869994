//! What a plain GET finds: the generated files, and Code Mode's handle.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use bytes::Bytes;
use serde_json::json;
use tokio::sync::OnceCell;

use super::{Options, http};
use crate::agent::code_mode;
use crate::base::files::{DECLARATIONS, Files, MANIFEST, RELEASE, SDK};
use crate::codegen;
use crate::gateway::Gateway;
use crate::model::Api;
use crate::release::{self, Release, headers};

const SERVED: [&str; 3] = [DECLARATIONS, SDK, MANIFEST];

pub struct Site {
    gateway: Gateway,
    options: Options,
    released: Option<Files>,
    /// Generated when first asked for.
    built: OnceCell<(Release, BTreeMap<&'static str, Bytes>)>,
}

impl Site {
    pub fn new(gateway: &Gateway, released: Option<Files>, options: &Options) -> Arc<Self> {
        Arc::new(Self { gateway: gateway.clone(), options: options.clone(), released, built: OnceCell::new() })
    }

    async fn built(self: &Arc<Self>) -> &(Release, BTreeMap<&'static str, Bytes>) {
        let site = Arc::clone(self);
        let build = move || {
            let files = site.released.clone().unwrap_or_else(|| generate(site.gateway.api()));
            let release = Release::parse(files[RELEASE].as_bytes(), RELEASE).expect("the files are sealed");
            let text = |name| Bytes::from(files.get(name).cloned().unwrap_or_default());
            (release, SERVED.into_iter().map(|name| (name, text(name))).collect())
        };
        let start = async || tokio::task::spawn_blocking(build).await.expect("emitting does not panic");
        self.built.get_or_init(start).await
    }
}

fn generate(api: &Api) -> Files {
    let mut files = codegen::files(api);
    release::seal(&mut files, api, release::Hashes::new());
    files
}

pub fn routes(site: &Arc<Site>) -> Router {
    let add = |routes: Router<_>, name| {
        routes.route(&format!("/{name}"), get(move |site, request| file(site, request, name)))
    };
    SERVED.into_iter().fold(Router::new(), add).with_state(Arc::clone(site))
}

async fn file(State(site): State<Arc<Site>>, request: HeaderMap, name: &'static str) -> Response {
    let (release, files) = site.built().await;
    let Some(hash) = release.files.get(name) else { return StatusCode::NOT_FOUND.into_response() };
    let tag = format!("\"{hash}\"");
    let is_current = lists(&request, header::IF_NONE_MATCH, |each| each == "*" || each.trim_start_matches("W/") == tag);
    let caching = [(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")];
    if is_current {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let mut response =
        (caching, [(header::CONTENT_TYPE, headers::content_type(name))], files[name].clone()).into_response();
    if name == SDK {
        response.headers_mut().insert("x-typescript-types", HeaderValue::from_static("./index.d.ts"));
    }
    response
}

/// What an agent's runtime needs to know before it writes a script.
pub async fn handle(State(site): State<Arc<Site>>, request: HeaderMap) -> Response {
    // An MCP client that asks for a stream of notifications is told that there is none.
    if lists(&request, header::ACCEPT, |each| each.starts_with("text/event-stream")) {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")]).into_response();
    }
    let (api, options) = (site.gateway.api(), &site.options);
    Json(json!({
        "name": api.name,
        "title": api.title,
        "version": site.built().await.0.version,
        "types": format!("/{DECLARATIONS}"),
        "sdk": format!("/{SDK}"),
        "manifest": format!("/{MANIFEST}"),
        "execute": { "url": http::CODE_MODE, "tool": code_mode::EXECUTE },
        "search": { "url": http::CODE_MODE, "tool": code_mode::SEARCH },
        "operations": site.gateway.operations().count(),
        "readOnly": site.gateway.operations().all(|operation| operation.route.read),
        "limits": options.sandbox.limits,
    }))
    .into_response()
}

/// Whether a header that is a list has an item that passes `test`.
fn lists(request: &HeaderMap, name: header::HeaderName, test: impl Fn(&str) -> bool) -> bool {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim).any(test)
}

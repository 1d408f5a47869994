//! The GET routes: the generated files, and the handle that describes Code Mode.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use bytes::Bytes;
use headers::{CacheControl, ETag, HeaderMapExt, IfNoneMatch};
use mime::Mime;
use serde_json::json;
use tokio::sync::OnceCell;

use super::http;
use super::service::Service;
use crate::agent::code_mode;
use crate::base::files::{DECLARATIONS, Files, MANIFEST, RELEASE, SDK};
use crate::codegen;
use crate::gateway::{Gateway, Identity};
use crate::model::Api;
use crate::release::{self, Release};

const SERVED: [&str; 3] = [DECLARATIONS, SDK, MANIFEST];

pub struct Site {
    gateway: Gateway,
    /// The files of the release that is served, if it is served unchanged.
    released: Option<Arc<Files>>,
    /// The release and the text of its served files, generated at the first request.
    built: OnceCell<(Release, BTreeMap<&'static str, Bytes>)>,
}

impl Site {
    pub fn new(gateway: &Gateway, released: Option<Arc<Files>>) -> Self {
        Self { gateway: gateway.clone(), released, built: OnceCell::new() }
    }

    async fn built(&self) -> &(Release, BTreeMap<&'static str, Bytes>) {
        let (gateway, released) = (self.gateway.clone(), self.released.clone());
        let build = move || {
            let files = match gateway.catalog().described() {
                Some(api) => generate(&api),
                None => released.as_deref().cloned().unwrap_or_else(|| generate(gateway.api())),
            };
            let release = Release::parse(files[RELEASE].as_bytes(), RELEASE).expect("the files are sealed");
            let text = |name| Bytes::from(files.get(name).cloned().unwrap_or_default());
            (release, SERVED.into_iter().map(|name| (name, text(name))).collect())
        };
        let start = async || tokio::task::spawn_blocking(build).await.expect("generating does not panic");
        self.built.get_or_init(start).await
    }
}

fn generate(api: &Api) -> Files {
    let mut files = codegen::files(api);
    // An SDK calls one server with one set of credentials, so joined sources have none.
    files.retain(|name, _| name != SDK || api.sources.is_empty());
    release::seal(&mut files, api, release::Hashes::new());
    files
}

pub fn routes() -> Router {
    let add = |routes: Router, name| {
        routes.route(&format!("/{name}"), get(move |service, identity, request| file(service, identity, request, name)))
    };
    SERVED.into_iter().fold(Router::new(), add)
}

async fn file(
    Extension(service): Extension<Arc<Service>>,
    Extension(identity): Extension<Identity>,
    request: HeaderMap,
    name: &'static str,
) -> Response {
    service.sources.wait_for_all().await;
    let view = service.view(&identity);
    let (release, files) = view.site.built().await;
    let Some(hash) = release.files.get(name) else { return StatusCode::NOT_FOUND.into_response() };
    let tag: ETag = format!("\"{hash}\"").parse().expect("a hash has no quotes");
    let mut response = if request.typed_get::<IfNoneMatch>().is_some_and(|cached| !cached.precondition_passes(&tag)) {
        StatusCode::NOT_MODIFIED.into_response()
    } else {
        ([(header::CONTENT_TYPE, release::headers::content_type(name))], files[name].clone()).into_response()
    };
    response.headers_mut().typed_insert(tag);
    let caching = CacheControl::new().with_no_cache();
    response.headers_mut().typed_insert(if identity.key.is_some() { caching.with_private() } else { caching });
    if name == SDK {
        response.headers_mut().insert("x-typescript-types", HeaderValue::from_static("./index.d.ts"));
    }
    response
}

/// Tells an agent where the types are, where to send a script, and what its limits are.
pub async fn code_mode_handle(
    Extension(service): Extension<Arc<Service>>,
    Extension(identity): Extension<Identity>,
    request: HeaderMap,
) -> Response {
    // MCP clients GET this route for a stream of notifications, and take 405 to mean that there is none.
    if accepts_event_stream(&request) {
        return (StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "POST")]).into_response();
    }
    service.sources.wait_for_all().await;
    let view = service.view(&identity);
    let (api, site, options) = (view.gateway.api(), &view.site, &service.options);
    Json(json!({
        "name": api.name,
        "title": api.title,
        "version": site.built().await.0.version,
        "types": format!("/{DECLARATIONS}"),
        "sdk": api.sources.is_empty().then(|| format!("/{SDK}")),
        "manifest": format!("/{MANIFEST}"),
        "execute": { "url": http::CODE_MODE, "tool": code_mode::EXECUTE },
        "search": { "url": http::CODE_MODE, "tool": code_mode::SEARCH },
        "operations": site.gateway.catalog().operations().count(),
        "readOnly": site.gateway.catalog().operations().all(|operation| operation.route.read),
        "limits": options.sandbox.limits,
    }))
    .into_response()
}

fn accepts_event_stream(request: &HeaderMap) -> bool {
    let lines = request.get_all(header::ACCEPT).into_iter().filter_map(|line| line.to_str().ok());
    let mut types = lines.flat_map(|line| line.split(',')).filter_map(|item| item.trim().parse::<Mime>().ok());
    types.any(|accepted| accepted.essence_str() == mime::TEXT_EVENT_STREAM)
}

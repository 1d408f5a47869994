//! Who may talk to the HTTP server: the checks of Host, Origin and the server's own token.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use subtle::ConstantTimeEq;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use url::{Host, Url};

use super::http::refusal;
use super::{Options, cancel};
use crate::base::assignment;
use crate::base::error::{Problem, Result};

const TOKEN_VARIABLE: &str = "TWINSPEC_SERVER_TOKEN";

pub struct Guard {
    /// The hosts that are allowed besides loopback. `None` allows any host.
    hosts: Option<Vec<Host>>,
    origins: Vec<url::Origin>,
    token: Option<String>,
}

impl Guard {
    pub fn new(options: &Options, address: SocketAddr) -> Result<Self> {
        let token = assignment::variable(TOKEN_VARIABLE);
        let is_local = address.ip().is_loopback();
        if !is_local && token.is_none() {
            let problem = Problem::new(format!("other machines can reach {address}, so the server needs a token"));
            let hint = format!("set {TOKEN_VARIABLE} to a long random string, which clients send as a bearer token");
            return Err(problem.hint(hint).into());
        }
        let parse = |name: &String| host_of(name).ok_or_else(|| Problem::new(format!("`{name}` is not a host name")));
        let hosts = options.allow_host.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        // The check of Host stops DNS rebinding. A public server can skip it, since its token stops that too.
        let hosts = (is_local || !hosts.is_empty()).then_some(hosts);
        Ok(Self { hosts, origins: options.allow_origin.iter().map(Url::origin).collect(), token })
    }

    /// Puts `routes` behind the checks. CORS comes before the token, because a browser's preflight carries none.
    pub fn protect(self, routes: Router) -> Router {
        let origins = self.origins.iter().filter_map(|origin| origin.ascii_serialization().parse().ok());
        let cors = CorsLayer::new()
            .allow_origin(AllowOrigin::list(origins))
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([HeaderName::from_static(cancel::SESSION)]);
        let guard = Arc::new(self);
        // The layer that is added last runs first.
        routes
            .layer(from_fn_with_state(Arc::clone(&guard), check_token))
            .layer(cors)
            .layer(from_fn_with_state(guard, check_host_and_origin))
    }

    fn allows_host(&self, headers: &HeaderMap) -> bool {
        let host = headers.typed_get::<headers::Host>().and_then(|host| Host::parse(host.hostname()).ok());
        host.is_some_and(|host| is_loopback(&host) || self.hosts.as_ref().is_none_or(|hosts| hosts.contains(&host)))
    }

    fn allows_origin(&self, origin: &HeaderValue) -> bool {
        let Some(page) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
        self.origins.contains(&page.origin()) || page.host().is_some_and(|host| is_loopback(&host.to_owned()))
    }

    fn allows_token(&self, headers: &HeaderMap) -> bool {
        let Some(token) = &self.token else { return true };
        let given = headers.typed_get::<Authorization<Bearer>>();
        given.is_some_and(|given| given.token().as_bytes().ct_eq(token.as_bytes()).into())
    }
}

async fn check_host_and_origin(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    if !guard.allows_host(request.headers()) {
        return refusal(StatusCode::FORBIDDEN, "this Host is not allowed (--allow-host)");
    }
    if request.headers().get(header::ORIGIN).is_some_and(|origin| !guard.allows_origin(origin)) {
        return refusal(StatusCode::FORBIDDEN, "this Origin is not allowed (--allow-origin)");
    }
    next.run(request).await
}

async fn check_token(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    if guard.allows_token(request.headers()) {
        return next.run(request).await;
    }
    let refused = refusal(StatusCode::UNAUTHORIZED, "send the server's token as `Authorization: Bearer TOKEN`");
    ([(header::WWW_AUTHENTICATE, "Bearer")], refused).into_response()
}

/// The host of `name` or `name:port`.
fn host_of(authority: &str) -> Option<Host> {
    let authority: axum::http::uri::Authority = authority.parse().ok()?;
    Host::parse(authority.host()).ok()
}

fn is_loopback(host: &Host) -> bool {
    match *host {
        Host::Domain(ref name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    }
}

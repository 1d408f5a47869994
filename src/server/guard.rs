//! Who may talk to the HTTP server: the checks of Host, Origin and the server's own token.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use sha2::{Digest, Sha256};
use url::{Host, Url};

use super::http::refusal;
use super::{Options, cancel};
use crate::base::assignment;
use crate::base::error::{Problem, Result};

const TOKEN_VARIABLE: &str = "TWINSPEC_SERVER_TOKEN";

pub struct Guard {
    /// Those allowed besides loopback's names. `None` allows any.
    hosts: Option<Vec<Host>>,
    origins: Vec<url::Origin>,
    /// A digest, so that the time a comparison takes says nothing of the token.
    token: Option<Vec<u8>>,
}

impl Guard {
    pub fn new(options: &Options, address: SocketAddr) -> Result<Self> {
        let token = assignment::variable(TOKEN_VARIABLE).map(|token| Sha256::digest(token).to_vec());
        let is_local = address.ip().is_loopback();
        if !is_local && token.is_none() {
            let problem = Problem::new(format!("other machines can reach {address}, so the server needs a token"));
            let hint = format!("set {TOKEN_VARIABLE} to a long random string, which clients send as a bearer token");
            return Err(problem.hint(hint).into());
        }
        let parse = |name: &String| host_of(name).ok_or_else(|| Problem::new(format!("`{name}` is not a host name")));
        let hosts = options.allow_host.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        // A page that rebinds its own name to this server has no token, so a public server may go by any name.
        let hosts = (is_local || !hosts.is_empty()).then_some(hosts);
        Ok(Self { hosts, origins: options.allow_origin.iter().map(Url::origin).collect(), token })
    }

    fn knows_host(&self, headers: &HeaderMap) -> bool {
        let host = headers.get(header::HOST).and_then(|host| host_of(host.to_str().ok()?));
        host.is_some_and(|host| is_loopback(&host) || self.hosts.as_ref().is_none_or(|hosts| hosts.contains(&host)))
    }

    fn knows_token(&self, headers: &HeaderMap) -> bool {
        let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let given = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        self.token.is_none() || self.token == given.map(|(_, token)| Sha256::digest(token.trim()).to_vec())
    }
}

/// Middleware that refuses strangers, and gives the origins of `--allow-origin` their CORS headers.
pub async fn check(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    if !guard.knows_host(request.headers()) {
        return refusal(StatusCode::FORBIDDEN, "this Host is not allowed (--allow-host)");
    }
    let Some(origin) = request.headers().get(header::ORIGIN).cloned() else {
        return authenticate(&guard, request, next).await;
    };
    match origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) {
        Some(page) if guard.origins.contains(&page.origin()) => share(&guard, origin, request, next).await,
        Some(page) if page.host().is_some_and(|host| is_loopback(&host.to_owned())) => {
            authenticate(&guard, request, next).await
        }
        _ => refusal(StatusCode::FORBIDDEN, "this Origin is not allowed (--allow-origin)"),
    }
}

async fn authenticate(guard: &Guard, request: Request, next: Next) -> Response {
    if guard.knows_token(request.headers()) {
        return next.run(request).await;
    }
    let refused = refusal(StatusCode::UNAUTHORIZED, "send the server's token as `Authorization: Bearer TOKEN`");
    ([(header::WWW_AUTHENTICATE, "Bearer")], refused).into_response()
}

async fn share(guard: &Guard, origin: HeaderValue, request: Request, next: Next) -> Response {
    let mut response = if request.method() == Method::OPTIONS {
        let asked = request.headers().get(header::ACCESS_CONTROL_REQUEST_HEADERS).cloned();
        (StatusCode::NO_CONTENT, asked.map(|names| [(header::ACCESS_CONTROL_ALLOW_HEADERS, names)]), ()).into_response()
    } else {
        authenticate(guard, request, next).await
    };
    response.headers_mut().insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    response.headers_mut().insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(cancel::SESSION));
    response.headers_mut().append(header::VARY, HeaderValue::from_static("Origin"));
    response
}

/// The host of `name` or `name:port`.
fn host_of(authority: &str) -> Option<Host> {
    let authority: axum::http::uri::Authority = authority.parse().ok()?;
    Host::parse(authority.host()).ok()
}

fn is_loopback(host: &Host) -> bool {
    match *host {
        Host::Domain(ref name) => name == "localhost",
        Host::Ipv4(address) => IpAddr::from(address).is_loopback(),
        Host::Ipv6(address) => IpAddr::from(address).is_loopback(),
    }
}

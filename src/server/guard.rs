//! Who may talk to the HTTP server, and who they are: the checks of Host, Origin and the caller's token.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use url::{Host, Url};

use super::http::refusal;
use super::service::Current;
use super::sign_in::SignIn;
use super::{Options, endpoint};
use crate::access::Claims;
use crate::base::assignment;
use crate::base::error::{Context, Problem, Result};
use crate::base::escape::to_json;
use crate::gateway::Identity;

const TOKEN_VARIABLE: &str = "TWINSPEC_SERVER_TOKEN";

pub struct Guard {
    /// The hosts that are allowed besides loopback. `None` allows any host.
    hosts: Option<Vec<Host>>,
    origins: Vec<url::Origin>,
    token: Option<String>,
    sign_in: Option<SignIn>,
    personal_headers: Vec<String>,
}

/// Refuses an address that strangers could use, before anything listens there.
pub fn check_address(options: &Options, address: SocketAddr) -> Result<()> {
    if address.ip().is_loopback() || options.sign_in.is_some() || assignment::variable(TOKEN_VARIABLE).is_some() {
        return Ok(());
    }
    let problem = Problem::new(format!("other machines can reach {address}, so the server needs a token"));
    let hint = format!(
        "set {TOKEN_VARIABLE} to a long random string, which clients send as a bearer token, or name an --issuer"
    );
    Err(problem.hint(hint).into())
}

impl Guard {
    pub fn new(options: &Options, address: SocketAddr) -> Result<Self> {
        check_address(options, address)?;
        let (token, is_local) = (assignment::variable(TOKEN_VARIABLE), address.ip().is_loopback());
        let is_checked = token.is_some() || options.sign_in.is_some();
        if is_checked && options.personal_headers.iter().any(|name| name == "authorization") {
            let problem = Problem::new("`request:Authorization` would pass on the token that callers give this server");
            return Err(problem
                .hint("have callers send the API's token in another header: `request:X-Api-Token`")
                .into());
        }
        // A proxy opens a server on loopback to the world.
        if !is_checked && options.public_url.as_ref().is_some_and(|url| !crate::base::http::is_loopback(url)) {
            let problem = Problem::new("a server with a --public-url must know its callers");
            return Err(problem.hint(format!("name an --issuer, or set {TOKEN_VARIABLE}")).into());
        }
        let parse = |name: &String| host_of(name).ok_or_else(|| Problem::new(format!("`{name}` is not a host name")));
        let hosts = options.allow_host.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        // The check of Host stops DNS rebinding. A public server can skip it, since its token stops that too.
        let mut hosts = (is_local || !hosts.is_empty()).then_some(hosts);
        if let Some(hosts) = &mut hosts {
            hosts.extend(options.public_url.as_ref().and_then(|url| Some(url.host()?.to_owned())));
        }
        let public_url = || match &options.public_url {
            Some(url) => Ok(url.clone()),
            None if is_local => Url::parse(&format!("http://{address}")).context(|| format!("cannot use {address}")),
            None => {
                Err(Problem::new("tokens are issued for the server's own URL").hint("name it with --public-url").into())
            }
        };
        Ok(Self {
            hosts,
            origins: options.allow_origin.iter().map(Url::origin).collect(),
            token,
            sign_in: options.sign_in.as_ref().map(|sign_in| SignIn::start(sign_in, &public_url()?)).transpose()?,
            personal_headers: options.personal_headers.clone(),
        })
    }

    fn allows_host(&self, headers: &HeaderMap) -> bool {
        let host = headers.typed_get::<headers::Host>().and_then(|host| Host::parse(host.hostname()).ok());
        host.is_some_and(|host| is_loopback(&host) || self.hosts.as_ref().is_none_or(|hosts| hosts.contains(&host)))
    }

    fn allows_origin(&self, origin: &HeaderValue) -> bool {
        self.names_origin(origin)
            || page(origin).is_some_and(|page| page.host().is_some_and(|host| is_loopback(&host.to_owned())))
    }

    fn names_origin(&self, origin: &HeaderValue) -> bool {
        page(origin).is_some_and(|page| self.origins.contains(&page.origin()))
    }

    /// The claims of a request's token, which are none for the server's own token, or the response that refuses it.
    async fn claims(&self, headers: &HeaderMap, path: &str) -> Result<Arc<Claims>, Response> {
        let given = headers.typed_get::<Authorization<Bearer>>();
        let given = given.as_ref().map(Authorization::token);
        let is_own = |(given, own): (&str, &String)| given.as_bytes().ct_eq(own.as_bytes()).into();
        match &self.sign_in {
            _ if given.zip(self.token.as_ref()).is_some_and(is_own) => Ok(Arc::default()),
            Some(sign_in) => sign_in.claims(given, path).await,
            None if self.token.is_none() => Ok(Arc::default()),
            None => {
                let refused =
                    refusal(StatusCode::UNAUTHORIZED, "send the server's token as `Authorization: Bearer TOKEN`");
                Err(([(header::WWW_AUTHENTICATE, "Bearer")], refused).into_response())
            }
        }
    }

    fn identity(&self, claims: Arc<Claims>, headers: &HeaderMap) -> Identity {
        // A header that comes twice counts as absent, since a proxy may have added its own to one that the client forged.
        let only_value = |name: &String| match headers.get_all(name).iter().collect::<Vec<_>>()[..] {
            [value] if !value.is_empty() => {
                Some((name.clone(), std::str::from_utf8(value.as_bytes()).ok()?.to_owned()))
            }
            _ => None,
        };
        let headers: BTreeMap<_, _> = self.personal_headers.iter().filter_map(only_value).collect();
        // Callers who have not signed in can still be told apart by the credentials that they bring.
        let of_headers =
            || (!headers.is_empty()).then(|| format!("headers {:x?}", &Sha256::digest(to_json(&headers))[..]));
        let key = claims.text("sub").map(|subject| format!("sub {subject}")).or_else(of_headers);
        Identity { key: key.map(Into::into), claims, headers }
    }
}

/// Puts `routes` behind the checks, and gives each request its [`Identity`]. CORS comes before the token, because a
/// browser's preflight carries none.
pub fn protect(routes: Router, current: &Current) -> Router {
    let latest = current.clone();
    let cors = CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| latest.get().guard().names_origin(origin)))
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([HeaderName::from_static(endpoint::SESSION), header::WWW_AUTHENTICATE]);
    // The layer that is added last runs first.
    routes
        .layer(from_fn_with_state(current.clone(), check_token))
        .layer(cors)
        .layer(from_fn_with_state(current.clone(), check_host_and_origin))
}

async fn check_host_and_origin(State(current): State<Current>, request: Request, next: Next) -> Response {
    if !current.get().guard().allows_host(request.headers()) {
        return refusal(StatusCode::FORBIDDEN, "this Host is not allowed (--allow-host)");
    }
    if request.headers().get(header::ORIGIN).is_some_and(|origin| !current.get().guard().allows_origin(origin)) {
        return refusal(StatusCode::FORBIDDEN, "this Origin is not allowed (--allow-origin)");
    }
    next.run(request).await
}

/// The request is answered by the service whose guard let it in, even if a reload comes between.
async fn check_token(State(current): State<Current>, mut request: Request, next: Next) -> Response {
    let service = current.get();
    let (guard, path) = (service.guard(), request.uri().path());
    if let Some(sign_in) = &guard.sign_in
        && path.starts_with("/.well-known/")
    {
        return sign_in.metadata(path).unwrap_or_else(|| StatusCode::NOT_FOUND.into_response());
    }
    let identity = match guard.claims(request.headers(), path).await {
        Ok(claims) => guard.identity(claims, request.headers()),
        Err(refused) => return refused,
    };
    request.extensions_mut().insert(identity);
    request.extensions_mut().insert(service);
    next.run(request).await
}

fn page(origin: &HeaderValue) -> Option<Url> {
    Url::parse(origin.to_str().ok()?).ok()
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

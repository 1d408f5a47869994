//! The one way from a model to the API: policy, validation, the SDK's core, credentials, HTTP.

mod bind;
mod core;
mod credentials;
pub mod cut;
mod exchange;
mod mcp;
mod oauth;
mod open;
mod options;
mod origins;
mod page;
mod read;
mod repair;
mod reply;
mod secrets;
mod stream;
mod validate;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use serde_json::Value;
use tokio::time::{Instant, timeout_at};
use url::Url;

pub use mcp::list_tools;
pub use options::Options;
pub use page::NextPage;
pub use reply::{Body, Failure, FailureKind, Reply};
pub use stream::Stream;

use self::exchange::{Exchange, Signing, Upstream};
use self::page::Page;
use self::validate::Validator;
use crate::base::error::Problem;
use crate::codegen;
use crate::model::{Api, Keys, Operation};

/// Cheap to clone. To cancel a call, drop its future.
#[derive(Clone)]
pub struct Gateway(Arc<Shared>);

struct Shared {
    api: Arc<Api>,
    /// One for each operation.
    endpoints: Vec<Endpoint>,
    upstream: Arc<Upstream>,
    warnings: Vec<Problem>,
    summary: Vec<String>,
}

struct Endpoint {
    allowed: bool,
    base: Option<Arc<Url>>,
    hidden: Option<Box<bind::Hidden>>,
    /// Made by the first call: most operations are never called.
    prepared: OnceLock<Box<Prepared>>,
}

impl Endpoint {
    fn fills(&self) -> &[bind::Fill] {
        self.hidden.as_ref().map_or(&[], |hidden| &hidden.fills)
    }
}

struct Prepared {
    route: core::Route,
    schemes: Vec<String>,
    validator: Validator,
}

impl Gateway {
    /// Every operation, allowed or not, without the arguments that the host fills in.
    pub fn api(&self) -> &Arc<Api> {
        &self.0.api
    }

    pub fn allows(&self, operation: &Operation) -> bool {
        self.index_of(&operation.route.call).is_some_and(|index| self.0.endpoints[index].allowed)
    }

    /// The operations that are allowed.
    pub fn operations(&self) -> impl Iterator<Item = &Operation> {
        let all = self.0.api.operations.iter().zip(&self.0.endpoints);
        all.filter_map(|(operation, endpoint)| endpoint.allowed.then_some(operation))
    }

    /// Whether `--bind` or `--header` took an argument out of the API.
    pub fn hides_arguments(&self) -> bool {
        self.0.endpoints.iter().any(|endpoint| endpoint.hidden.is_some())
    }

    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    /// What is served and where requests go, a line each.
    pub fn summary(&self) -> &[String] {
        &self.0.summary
    }

    /// `text`, with any credential in it masked.
    pub fn scrub<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.0.upstream.secrets.mask().text(text)
    }

    /// Starts V8 and reads the system's certificates in the background, so that the first call need not.
    pub fn warm(&self) {
        let gateway = self.clone();
        tokio::spawn(async move {
            core::warm();
            let base = gateway.0.endpoints.iter().find_map(|endpoint| endpoint.base.as_ref());
            base.map(|base| gateway.0.upstream.client(base));
        });
    }

    /// Calls `group.method` with a JSON object, in which bytes are base64. `bytes` are the paths of those that the
    /// caller knows of, which matters where text would do as well.
    pub async fn call(&self, call: &str, args: &str, bytes: Vec<Keys>) -> Result<Reply, Failure> {
        let outcome = async { self.fetch(&self.admit(call, args, bytes)?).await };
        outcome.await.map_err(|failure| self.scrubbed(failure))
    }

    pub async fn next_page(&self, next: &NextPage) -> Result<Reply, Failure> {
        let page = next.page.as_ref().map_err(|fault| Failure::unsent(FailureKind::Api, fault))?;
        self.fetch(page).await.map_err(|failure| self.scrubbed(failure))
    }

    /// Why an operation that is not allowed cannot be called.
    pub fn denial(operation: &Operation) -> String {
        let call = &operation.route.call;
        format!(
            "{call} is a write, and writes are off: whoever runs this server can allow it with --allow-writes={call}"
        )
    }

    fn scrubbed(&self, failure: Failure) -> Failure {
        Failure { message: self.scrub(&failure.message).into_owned(), ..failure }
    }

    fn index_of(&self, call: &str) -> Option<usize> {
        self.0.api.operations.binary_search_by(|each| each.route.call.as_str().cmp(call)).ok()
    }

    /// Applies the policy and checks the arguments.
    fn admit(&self, call: &str, args: &str, bytes: Vec<Keys>) -> Result<Page, Failure> {
        let refuse = |fault: String| Failure::unsent(FailureKind::Arguments, format!("{call} was not called: {fault}"));
        let index = self.index_of(call).ok_or_else(|| refuse("there is no such operation".to_owned()))?;
        let (api, operation) = (&self.0.api, &self.0.api.operations[index]);
        if !self.0.endpoints[index].allowed {
            return Err(Failure::unsent(FailureKind::Denied, Self::denial(operation)));
        }
        let mut value: Value =
            serde_json::from_str(args).map_err(|cause| refuse(format!("the arguments cannot be read: {cause}")))?;
        let repairs = repair::repair(api, operation, &mut value, bytes)
            .map_err(|path| refuse(format!("{} must be bytes, written as base64", validate::place(&path))))?;
        let faults = self.prepared(index)?.validator.faults(value);
        if !faults.is_empty() {
            return Err(refuse(faults.join("; ")));
        }
        let args = if repairs.quoted.is_empty() { args } else { &core::unquote(args, &repairs.quoted)? };
        Ok(Page { operation: index, state: format!(r#"{{"args":{args}}}"#), bytes: repairs.bytes, link: None })
    }

    fn prepared(&self, index: usize) -> Result<&Prepared, Failure> {
        let (endpoint, operation) = (&self.0.endpoints[index], &self.0.api.operations[index]);
        if let Some(prepared) = endpoint.prepared.get() {
            return Ok(prepared);
        }
        let route = core::Route::new(endpoint.hidden.as_ref().map_or(&operation.route, |hidden| &hidden.route));
        let schemes = route.schemes(&self.0.upstream.credentials.given.keys().collect::<Vec<_>>())?;
        let validator = Validator::new(&codegen::manifest::input_schema(&self.0.api, operation)).map_err(|cause| {
            Failure::unsent(
                FailureKind::Denied,
                format!("{}'s arguments cannot be checked: {cause}", operation.route.call),
            )
        })?;
        Ok(endpoint.prepared.get_or_init(|| Box::new(Prepared { route, schemes, validator })))
    }

    async fn fetch(&self, page: &Page) -> Result<Reply, Failure> {
        let (endpoint, operation) = (&self.0.endpoints[page.operation], &self.0.api.operations[page.operation]);
        let (Prepared { route, schemes, .. }, upstream) = (self.prepared(page.operation)?, &self.0.upstream);
        let home = endpoint.base.as_deref().ok_or_else(|| {
            Failure::unsent(
                FailureKind::Denied,
                "the document gives this operation no server, and --base-url is not set",
            )
        })?;
        let exchange = Exchange {
            upstream,
            route,
            home,
            signing: Some(Signing { schemes, scopes: &operation.route.scopes }),
            may_stream: !operation.route.stream.is_empty(),
            deadline: Instant::now() + upstream.timeout,
        };
        let (first, body) = route.prepare(&page.state, &page.bytes, endpoint.fills(), home.as_str())?;
        let request = match &page.link {
            Some(link) if exchange.is_home(link) => {
                first.follow(page::with_secrets(link, &first.url, &upstream.secrets.mask()).as_str(), true)?
            }
            Some(link) => first.follow(link.as_str(), false)?,
            None => first.clone(),
        };
        let received = timeout_at(exchange.deadline, exchange.run(request, body)).await;
        let received = received.map_err(|_| upstream.too_slow())??;
        let reader = read::Reader { api: &self.0.api, operation, route, upstream, page, first_url: &first.url };
        reader.read(received).map_err(|failure| Failure { sent: true, ..failure })
    }
}

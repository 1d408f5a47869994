//! Calls an HTTP API through the SDK's runtime, so that what is served is what was verified.
//!
//! The runtime decides everything about a call: its encoding, credentials, redirects, retries, paging and masking. It
//! runs in V8, on a thread of its own (`driver`), and asks Rust only to move bytes and to wait (`transport`).

mod credentials;
mod driver;
mod dry_run;
mod links;
mod origins;
mod outcome;
mod recorder;
mod runtime;
mod stream;
mod transport;

use std::sync::{Arc, OnceLock};

use futures_util::future::BoxFuture;
use indexmap::IndexSet;
use url::Url;

use self::credentials::Credentials;
use self::driver::Routing;
pub use self::runtime::Runtime;
use self::transport::{Exchange, Purpose};
use super::{Backend, Call, Dispatch};
use crate::base::assignment::Assignment;
use crate::base::error::{Problem, Result};
use crate::gateway::personal::Secrets;
use crate::gateway::{CallError, CallErrorKind, Catalog, Options, Reply};
use crate::mock::Mock;
pub use recorder::Recorder;

pub struct Http {
    catalog: Arc<Catalog>,
    /// Each operation's base URL, where it has one that can be used.
    bases: Vec<Option<Arc<Url>>>,
    runtime: Runtime,
    /// Answers the writes of dry runs.
    mock: OnceLock<Arc<Mock>>,
    /// The line for start-up that says where requests go.
    pub summary: String,
    pub warnings: Vec<Problem>,
}

impl Http {
    pub fn open(catalog: Arc<Catalog>, is_fetched: bool, options: &Options) -> Result<Self> {
        let credentials = Credentials::read(catalog.api(), options)?;
        let bases = origins::bases(catalog.api(), options.base_url.as_ref())?;
        let has_credentials = credentials.has_secrets()
            || !credentials.headers.is_empty()
            || options.headers.iter().chain(&options.bindings).any(Assignment::is_personal);
        if has_credentials && is_fetched && options.base_url.is_none() {
            let problem = Problem::new("a document or release from a URL does not decide where credentials go");
            return Err(problem.hint("name the API's address with --base-url").into());
        }
        let served: IndexSet<_> = catalog.allowed().filter_map(|index| bases[index].as_deref()).collect();
        if served.is_empty() && catalog.allowed().next().is_some() {
            let problem = Problem::new("the document names no absolute URL to send requests to");
            return Err(problem.hint("name the API's address with --base-url").into());
        }
        let home = origins::home(catalog.api(), options.base_url.as_ref());
        let origins = Vec::from_iter(origins::declared(&served, home.as_ref(), &credentials, is_fetched)?).join(", ");
        let carried = if has_credentials { "requests and credentials go only to" } else { "requests go to" };
        let mut warnings = credentials.missing(&catalog, options);
        warnings.extend(options.base_url.as_ref().and_then(|url| origins::dropped_path(catalog.api(), url)));
        Ok(Self {
            runtime: Runtime::new(home.as_ref(), &catalog.api().schemes, &credentials, options),
            summary: if options.mock {
                "requests go to a mock of the API".to_owned()
            } else {
                format!("{carried} {origins}")
            },
            warnings: if options.mock { Vec::new() } else { warnings },
            mock: OnceLock::new(),
            catalog,
            bases,
        })
    }

    async fn fetch(&self, dispatch: &Arc<Dispatch>, call: &Call) -> Result<Reply, CallError> {
        let mock = || Arc::clone(self.mock.get_or_init(|| Arc::new(Mock::new(self.catalog.unbound()))));
        let mock = dispatch.record.is_mocked().then(mock);
        let base = mock.as_ref().map(|_| &*dry_run::BASE).or(self.bases[call.operation].as_ref()).ok_or_else(|| {
            let message = "the document gives this operation no server, and --base-url is not set";
            CallError::unsent(CallErrorKind::Denied, message)
        })?;
        let (api, route) = (self.catalog.api(), self.catalog.route(call.operation));
        let route = Routing::new(api, &api.operations[call.operation], route, base.as_str());
        let purpose = Purpose { dispatch: Arc::clone(dispatch), home: Arc::clone(base), mock };
        let exchange = Arc::new(Exchange::new(Arc::clone(&self.runtime.transport), Some(purpose)));

        let finished = self.runtime.driver().call(&exchange, &route, call, dispatch).await;
        let outcome = finished.and_then(|finished| self.outcome(call, dispatch, &exchange, finished));
        outcome.map_err(|error| CallError { sent: exchange.may_have_sent(), ..error })
    }
}

impl Backend for Http {
    fn call<'a>(&'a self, dispatch: &'a Arc<Dispatch>, call: &'a Call) -> BoxFuture<'a, Result<Reply, CallError>> {
        Box::pin(self.fetch(dispatch, call))
    }

    fn redact<'a>(&'a self, text: &'a str, personal: &'a Secrets) -> BoxFuture<'a, String> {
        Box::pin(self.runtime.mask_message(text, personal))
    }

    fn warm(&self) {
        self.runtime.driver();
        // Reading the system's certificates takes a while.
        if let Some(base) = self.bases.iter().flatten().next().cloned() {
            let transport = Arc::clone(&self.runtime.transport);
            tokio::task::spawn_blocking(move || transport.client(&base).is_ok());
        }
    }
}

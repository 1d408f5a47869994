//! All that follows from one reading of the settings and the documents. SIGHUP replaces it whole, or not at all.

use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::StreamExt;
use tokio::sync::watch;

use super::Options;
use super::guard::Guard;
use super::view::{View, Views};
use crate::base::error::{Context, Problem, Result};
use crate::base::files::Files;
use crate::base::metrics::{self, METRICS};
use crate::base::platform;
use crate::gateway::{Audit, Identity, Sources};

pub struct Setup {
    pub sources: Sources,
    /// The files of the release that is served, if it is served unchanged.
    pub released: Option<Files>,
    pub options: Options,
}

pub type Load = Arc<dyn Fn() -> Result<Setup> + Send + Sync>;

/// A call that is running keeps the one that it began with.
pub struct Service {
    pub sources: Sources,
    pub options: Arc<Options>,
    pub audit: Option<Arc<Audit>>,
    /// Only a server on HTTP has one.
    guard: Option<Guard>,
    views: Views,
}

/// The service that is in force. It is cheap to clone.
#[derive(Clone)]
pub struct Current(watch::Receiver<Arc<Service>>);

impl Current {
    pub fn get(&self) -> Arc<Service> {
        Arc::clone(&self.0.borrow())
    }

    /// Resolves at the next reload.
    pub async fn replaced(&self) {
        let mut changes = self.0.clone();
        changes.mark_unchanged();
        if changes.changed().await.is_err() {
            std::future::pending::<()>().await;
        }
    }
}

/// Runs `serve` with a service that is kept up to date. `address` is where it listens, if on HTTP.
pub async fn run(
    setup: Setup,
    load: Load,
    address: Option<SocketAddr>,
    serve: impl AsyncFnOnce(Current) -> Result<()>,
) -> Result<()> {
    let signals = platform::reload_signals().context(|| "cannot listen for signals".into())?;
    let (services, current) = watch::channel(Service::start(setup, address, None)?);
    let current = Current(current);
    let reloads = signals.for_each(async |()| {
        let outcome = reload(&current.get(), &load, address).await;
        METRICS.reloads.get_or_create(&metrics::status(if outcome.is_ok() { "done" } else { "failed" })).inc();
        match outcome {
            Ok(service) => {
                services.send_replace(service);
                tracing::info!("reloaded the settings and the documents");
            }
            Err(error) => tracing::warn!("cannot reload, so the old settings stay in force: {}", error.brief()),
        }
    });
    let served = tokio::select! {
        served = serve(current.clone()) => served,
        () = async { reloads.await; std::future::pending().await } => Ok(()),
    };
    current.get().sources.stop().await;
    served
}

async fn reload(old: &Service, load: &Load, address: Option<SocketAddr>) -> Result<Arc<Service>> {
    let load = Arc::clone(load);
    let mut setup = tokio::task::spawn_blocking(move || load()).await.context(|| "reading them failed".into())??;
    if setup.options.http != old.options.http {
        return Err(Problem::new("`http` has changed, which takes a restart").into());
    }
    // The routes, and the form of the tools that a client on stdio was told of, are fixed.
    setup.options.mode = old.options.mode;
    let service = Service::start(setup, address, Some(old))?;
    service.sources.check_against(&old.sources).await?;
    Ok(service)
}

impl Service {
    fn start(setup: Setup, address: Option<SocketAddr>, old: Option<&Self>) -> Result<Arc<Self>> {
        let Setup { sources, released, options } = setup;
        if options.sign_in.is_some() && address.is_none() {
            return Err(Problem::new("callers sign in only over HTTP")
                .hint("pass --http, or leave out --issuer")
                .into());
        }
        if options.sign_in.is_none() && !options.grants.is_empty() {
            return Err(Problem::new("grants go by the claims of a caller's token").hint("name its --issuer").into());
        }
        let guard = address.map(|address| Guard::new(&options, address)).transpose()?;
        let (audit, options) = (options.audit.as_deref().map(Audit::open).transpose()?, Arc::new(options));
        let views = Views::new(&sources, released, &options, old.map(|old| &old.views))?;
        sources.start();
        let service = Arc::new(Self { sources, options, audit, guard, views });
        tokio::spawn(Arc::clone(&service).warn_of_idle_grants());
        Ok(service)
    }

    pub fn guard(&self) -> &Guard {
        self.guard.as_ref().expect("only HTTP asks for it")
    }

    /// What this caller gets of the sources as they are now.
    pub fn view(&self, identity: &Identity) -> Arc<View> {
        self.views.of(identity)
    }

    /// A misspelt `exclude` or `ask-writes` would give more than was meant, without a sign.
    async fn warn_of_idle_grants(self: Arc<Self>) {
        for (number, grant) in (1..).zip(&self.options.grants) {
            self.sources.wait_for_all().await;
            for pattern in grant.permission.idle_patterns(self.sources.gateway().api()) {
                tracing::warn!("`{pattern}` in grant {number} matches no operation");
            }
        }
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.sources.retire();
    }
}

//! All that follows from one reading of the settings and the documents. SIGHUP replaces it whole, or not at all.

use std::net::SocketAddr;
use std::sync::Arc;

use futures_util::StreamExt;
use tokio::sync::watch;

use super::Options;
use super::guard::Guard;
use super::view::{View, Views};
use crate::access::Grant;
use crate::base::error::{Context, Problem, Result};
use crate::base::files::Files;
use crate::base::metrics::{self, METRICS};
use crate::base::platform;
use crate::gateway::{Audit, Identity, Sources};
use crate::model::Api;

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
    setup.options.check_change_from(&old.options)?;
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
        check_grants(&options.grants, sources.gateway().api())?;
        let guard = address.map(|address| Guard::new(&options, address)).transpose()?;
        let (audit, options) = (options.audit.as_deref().map(Audit::open).transpose()?, Arc::new(options));
        let views = Views::new(&sources, released, &options, old.map(|old| &old.views))?;
        sources.start();
        let (starting, granting) = (sources.clone(), Arc::clone(&options));
        tokio::spawn(async move {
            starting.wait_for_all().await;
            for (_, problem) in idle_patterns(&granting.grants, starting.gateway().api()) {
                tracing::warn!("{problem}");
            }
        });
        Ok(Arc::new(Self { sources, options, audit, guard, views }))
    }

    pub fn guard(&self) -> &Guard {
        self.guard.as_ref().expect("only HTTP asks for it")
    }

    /// What this caller gets of the sources as they are now.
    pub fn view(&self, identity: &Identity) -> Arc<View> {
        self.views.of(identity)
    }
}

/// A misspelt `exclude` or `ask-writes` would give more than was meant. That can be told once every source is known.
fn check_grants(grants: &[Grant], api: &Api) -> Result<()> {
    let mut idle = idle_patterns(grants, api).filter(|(flag, _)| matches!(*flag, "--exclude" | "--ask-writes"));
    let is_complete = api.sources.values().all(Option::is_none);
    idle.next().filter(|_| is_complete).map_or(Ok(()), |(_, message)| Err(Problem::new(message).into()))
}

/// A message for each pattern of a grant that matches no operation, after its flag.
fn idle_patterns(grants: &[Grant], api: &Api) -> impl Iterator<Item = (&'static str, String)> {
    let patterns = grants.iter().flat_map(|grant| grant.permission.patterns());
    let idle = patterns.filter(|(_, pattern)| !api.operations.iter().any(|operation| pattern.matches(operation)));
    idle.map(|(flag, pattern)| (flag, format!("`{pattern}` in a grant's `{}` matches no operation", &flag[2..])))
}

impl Drop for Service {
    fn drop(&mut self) {
        self.sources.retire();
    }
}

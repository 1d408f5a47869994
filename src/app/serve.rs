//! `serve` and `run`, which both call an API through a gateway.

use std::path::Path;
use std::sync::Arc;

use serde_json::value::RawValue;

use super::{Settings, Source, import};
use crate::base::assignment::Reference;
use crate::base::error::{Context, Problem, Result};
use crate::base::files::{self, Files};
use crate::base::platform;
use crate::base::threads::STACK_BYTES;
use crate::base::trace::{self, Span};
use crate::gateway::{self, Audit, Caller, Gateway, Sources, Verdict};
use crate::import::tools;
use crate::mock::Mock;
use crate::model::Api;
use crate::model::filter::Filter;
use crate::sandbox::{self, Answer, Sandbox};
use crate::{js, release, server};

/// The APIs that a command works on.
#[expect(clippy::large_enum_variant, reason = "a process makes one")]
pub enum Apis {
    /// Its names stay as they are.
    One(ApiSource, gateway::Options),
    Several(Vec<Source>),
}

/// Where the description of a served API comes from.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a process makes a few")]
pub enum ApiSource {
    Document(Settings),
    /// A generated folder or a published URL.
    Release {
        location: String,
        filter: Filter,
    },
}

pub struct Script<'a> {
    pub code: &'a str,
    pub input: Option<&'a RawValue>,
    pub is_dry_run: bool,
    pub audit: Option<&'a Path>,
    /// Puts a question about writes to the person who runs the script.
    pub ask: fn(&str) -> Verdict,
}

/// Serves until stdin closes or a signal says to stop. `read` gives the settings, at the start and at each SIGHUP, and
/// `warn` takes the problems found then.
pub fn serve(
    read: impl Fn() -> Result<(Apis, server::Options)> + Send + Sync + 'static,
    warn: fn(&[Problem]),
) -> Result<()> {
    platform::prefer_small_pages();
    let _traces = trace::start()?;
    server::serve(move || {
        let (mut apis, mut options) = read()?;
        if let (Apis::Several(sources), Some(address)) = (&mut apis, &options.http) {
            // A client's file may name this very server, which would then list its own tools without end.
            sources.retain(|source| !source.is_on_local_port(address.rsplit(':').next().unwrap_or_default()));
        }
        if let Apis::Several(sources) = &apis {
            let names = super::sources::names(sources);
            options.grants.iter_mut().for_each(|grant| grant.permission.confine(&names));
        }
        for reference in apis.references() {
            let lacks = match reference {
                Reference::Env(_) => None,
                Reference::Claim(_) => options.sign_in.is_none().then_some("--issuer"),
                Reference::Request(name) => {
                    options.personal_headers.push(name.clone());
                    options.http.is_none().then_some("--http")
                }
            };
            let warning = |flag| Problem::new(format!("without {flag}, calls that need {reference} are refused"));
            warn(lacks.map(warning).as_slice());
        }
        let (sources, released) = open(apis, warn)?;
        for line in sources.gateway().summary() {
            tracing::info!("{line}");
        }
        Ok(server::Setup { sources, released, options })
    })
}

/// Checks and runs one script.
pub fn run(apis: Apis, options: &sandbox::Options, script: &Script<'_>, warn: impl Fn(&[Problem])) -> Result<Answer> {
    let _traces = trace::start()?;
    let (sources, _) = open(apis, warn)?;
    let caller = Caller::new(gateway::Context {
        audit: script.audit.map(Audit::open).transpose()?,
        span: Span::of_request(|| "run".to_owned(), |_| None),
        is_dry_run: script.is_dry_run,
        run: Some(gateway::Context::new_run()),
        ..gateway::Context::default()
    });
    let ask = async {
        loop {
            let question = caller.approvals.next_question(usize::MAX).await;
            let (ask, text) = (script.ask, question.text());
            question
                .answer(tokio::task::spawn_blocking(move || ask(&text)).await.unwrap_or(Verdict::Declined), "terminal");
        }
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().thread_stack_size(STACK_BYTES).build();
    let runtime = runtime.context(|| "cannot start".to_owned())?;
    let answer = runtime.block_on(async {
        sources.start();
        sources.wait_for_script(script.code).await;
        let gateway = sources.gateway();
        let sandbox = Sandbox::start(gateway.clone(), options, None)?;
        gateway.warm();
        let answer = tokio::select! {
            answer = sandbox.execute(&caller, script.code, script.input) => answer,
            never = ask => never,
        };
        sources.stop().await;
        Ok(answer)
    });
    runtime.shutdown_background();
    answer
}

impl Apis {
    /// What the values of `--header` and `--bind` refer to.
    fn references(&self) -> impl Iterator<Item = &Reference> {
        let all = match self {
            Self::One(_, options) => vec![options],
            Self::Several(sources) => sources.iter().map(|source| &source.calls).collect(),
        };
        all.into_iter()
            .flat_map(|it| it.headers.iter().chain(&it.bindings))
            .filter_map(|given| given.reference.as_ref())
    }
}

/// Also gives the release's files, if they describe exactly what is served.
fn open(apis: Apis, warn: impl Fn(&[Problem])) -> Result<(Sources, Option<Files>)> {
    platform::raise_open_file_limit();
    js::start();
    match apis {
        Apis::One(source, options) => {
            let (api, is_fetched, released, options) = load_for_calls(&source, &options, &warn)?;
            let gateway = Gateway::open(api, is_fetched, &options)?;
            warn(gateway.warnings());
            let released = released.filter(|_| !gateway.catalog().hides_arguments());
            Ok((Sources::single(gateway), released))
        }
        Apis::Several(sources) => {
            let shared = sources.first().map(|source| source.shared.clone()).unwrap_or_default();
            let opened = sources.into_iter().map(|source| Ok((source.name.clone(), source.open(&warn)?)));
            Ok((Sources::several(opened.collect::<Result<_>>()?, Box::new(move || shared.idle_patterns())), None))
        }
    }
}

/// Like [`load`], and also gives the options to call the API with.
pub(super) fn load_for_calls(
    source: &ApiSource,
    options: &gateway::Options,
    warn: impl Fn(&[Problem]),
) -> Result<(Api, bool, Option<Files>, gateway::Options)> {
    let mut options = options.clone();
    let (mut api, is_fetched, released) = if options.mock {
        let (api, released, mock) = load_with_mock(source, &warn)?;
        options.base_url = Some(server::mock::spawn(mock)?);
        (api, false, released)
    } else {
        load(source, &warn)?
    };
    tools::count_as_reads(&mut api, &options.read);
    Ok((api, is_fetched, released, options))
}

/// The mock gets an import of its own, so that its examples cannot change the tools or the types that are served.
fn load_with_mock(source: &ApiSource, warn: impl Fn(&[Problem])) -> Result<(Api, Option<Files>, Mock)> {
    let ApiSource::Document(settings) = source else {
        let (api, _, released) = load(source, warn)?;
        return Ok((api.clone(), released, Mock::new(Arc::new(api))));
    };
    let (imported, detailed) =
        import::import_and(settings, None, |document, _| import::with_details(document, settings))?;
    warn(&imported.warnings);
    Ok((imported.api, None, Mock::new(Arc::new(detailed?.api))))
}

/// Gives the API, whether part of it may have come over the network, and the release's files if no filter applies.
pub(super) fn load(source: &ApiSource, warn: impl Fn(&[Problem])) -> Result<(Api, bool, Option<Files>)> {
    Ok(match source {
        ApiSource::Document(settings) => {
            let imported = super::import(settings)?;
            warn(&imported.warnings);
            (imported.api, settings.is_fetched(), None)
        }
        ApiSource::Release { location, filter } => {
            let files = release::open(location)?;
            let stored = files.get(files::API).map_or("", String::as_str);
            let mut api = release::parse_api(stored, &format!("the release's {}", files::API))?;
            let mut filtering = filter.start();
            api.retain_operations(|operation| filtering.keeps(operation));
            filtering.finish()?;
            (api, location.contains("://") && !location.starts_with("file:"), filter.is_empty().then_some(files))
        }
    })
}

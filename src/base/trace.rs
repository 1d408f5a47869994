//! OpenTelemetry traces, which are sent if the usual `OTEL_*` variables ask for them.

use std::collections::HashMap;
use std::sync::OnceLock;

use opentelemetry::propagation::TextMapPropagator;
use opentelemetry::trace::{SpanKind, Status, TraceContextExt, Tracer, TracerProvider};
use opentelemetry::{Context, KeyValue};
use opentelemetry_otlp::{Protocol, SpanExporter, WithExportConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::{SdkTracer, SdkTracerProvider};

use super::assignment::variable;
use super::error::{Context as _, Result};

static TRACER: OnceLock<SdkTracer> = OnceLock::new();

/// Sends the spans that are left when it is dropped.
pub struct Exporter(SdkTracerProvider);

impl Drop for Exporter {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

/// Starts the process's traces, if the environment asks for them. Call it once, and not from async code.
pub fn start() -> Result<Option<Exporter>> {
    let setting = |name| {
        variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}"))
            .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
    };
    let is_wanted = variable("OTEL_TRACES_EXPORTER").map_or(setting("ENDPOINT").is_some(), |it| it.contains("otlp"));
    if !is_wanted || variable("OTEL_SDK_DISABLED").is_some_and(|it| it.eq_ignore_ascii_case("true")) {
        return Ok(None);
    }
    let protocol = match setting("PROTOCOL").as_deref() {
        None | Some("http/protobuf") => Protocol::HttpBinary,
        Some("http/json") => Protocol::HttpJson,
        Some(other) => {
            tracing::warn!(
                "no traces are sent: OTEL_EXPORTER_OTLP_PROTOCOL is `{other}`, and not http/protobuf or http/json"
            );
            return Ok(None);
        }
    };
    super::http::set_up_tls();
    let exporter = SpanExporter::builder().with_http().with_protocol(protocol).build();
    let exporter = exporter.context(|| "cannot set up the export of traces".into())?;
    let is_named = variable("OTEL_SERVICE_NAME").is_some()
        || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|it| it.contains("service.name="));
    let resource = if is_named { Resource::builder() } else { Resource::builder().with_service_name("twinspec") };
    let provider = SdkTracerProvider::builder().with_resource(resource.build()).with_batch_exporter(exporter).build();
    TRACER.get_or_init(|| provider.tracer("twinspec"));
    Ok(Some(Exporter(provider)))
}

/// A piece of work in a trace. It ends when its last clone is dropped, and does nothing while traces are off.
#[derive(Clone, Default)]
pub struct Span(Option<Context>);

impl Span {
    /// The span of a client's request. `header` gives the client's `traceparent` and `tracestate`.
    pub fn of_request<'a>(name: impl FnOnce() -> String, header: impl Fn(&str) -> Option<&'a str>) -> Self {
        Self(TRACER.get().map(|tracer| {
            let propagator = TraceContextPropagator::new();
            let given = propagator.fields().filter_map(|field| Some((field.to_owned(), header(field)?.to_owned())));
            let parent = propagator.extract_with_context(&Context::new(), &given.collect::<HashMap<_, _>>());
            parent
                .with_span(tracer.span_builder(name()).with_kind(SpanKind::Server).start_with_context(tracer, &parent))
        }))
    }

    /// The span of a call that is made within this one.
    pub fn of_call(&self, name: &str) -> Self {
        Self(TRACER.get().zip(self.0.as_ref()).map(|(tracer, parent)| {
            let span = tracer.span_builder(name.to_owned()).with_kind(SpanKind::Client);
            parent.with_span(span.start_with_context(tracer, parent))
        }))
    }

    pub fn set(&self, key: &'static str, value: &(impl ToString + ?Sized)) {
        self.0.iter().for_each(|context| context.span().set_attribute(KeyValue::new(key, value.to_string())));
    }

    /// `kind` is a word or a status. An error's message stays out of traces, since it may quote data.
    pub fn fail(&self, kind: &(impl ToString + ?Sized)) {
        self.set("error.type", kind);
        self.0.iter().for_each(|context| context.span().set_status(Status::error("")));
    }

    pub fn trace_id(&self) -> Option<String> {
        self.0.as_ref().map(|context| context.span().span_context().trace_id().to_string())
    }

    /// The headers with which an upstream server goes on with the trace.
    pub fn headers(&self) -> impl Iterator<Item = (String, String)> + use<> {
        let mut headers = HashMap::new();
        self.0.iter().for_each(|context| TraceContextPropagator::new().inject_context(context, &mut headers));
        headers.into_iter().filter(|(_, value)| !value.is_empty())
    }
}

//! What the process counts, for Prometheus.

use std::sync::LazyLock;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

/// A label's value must come from a bounded set, and so never from a caller.
type Labelled<const N: usize, Metric> = Family<[(&'static str, String); N], Metric, fn() -> Metric>;

pub struct Metrics {
    pub calls: Labelled<3, Counter>,
    pub call_seconds: Labelled<1, Histogram>,
    pub script_seconds: Labelled<1, Histogram>,
    pub approvals: Labelled<1, Counter>,
    pub waiting_approvals: Gauge,
    pub refused_requests: Labelled<1, Counter>,
    pub reloads: Labelled<1, Counter>,
    pub lost_audit_lines: Counter,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        fn add<T: prometheus_client::registry::Metric + Clone>(to: &mut Registry, name: &str, help: &str, it: T) -> T {
            to.register(name, help, it.clone());
            it
        }
        let seconds = || {
            let buckets = || Histogram::new([0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0]);
            Labelled::<1, Histogram>::new_with_constructor(buckets)
        };
        let mut registry = Registry::with_prefix("twinspec");
        let to = &mut registry;
        Self {
            calls: add(to, "calls", "Calls, by how they ended", Family::default()),
            call_seconds: add(to, "call_seconds", "How long calls took", seconds()),
            script_seconds: add(to, "script_seconds", "How long scripts took, by how they ended", seconds()),
            approvals: add(to, "approvals", "Writes that waited for a person, by the answer", Family::default()),
            waiting_approvals: add(to, "waiting_approvals", "Questions that wait for a person", Gauge::default()),
            refused_requests: add(to, "refused_requests", "HTTP requests that were turned away", Family::default()),
            reloads: add(to, "reloads", "Attempts to read the settings again", Family::default()),
            lost_audit_lines: add(to, "lost_audit_lines", "Lines that the audit did not take", Counter::default()),
            registry,
        }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

/// The one label of most metrics.
pub fn status(status: &(impl ToString + ?Sized)) -> [(&'static str, String); 1] {
    [("status", status.to_string())]
}

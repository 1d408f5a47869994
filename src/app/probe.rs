//! `probe`: a live API, compared with its document.

use std::fs;
use std::path::Path;

use super::{Settings, import};
use crate::base::error::{Context, Problem, Result};
use crate::base::http;
use crate::gateway::{self, Gateway};
use crate::import::document::{Arena, Document};
use crate::import::openapi::loosen::Loosener;
use crate::js;
use crate::probe::{self, Report};

/// Writes the overlay to `overlay_out`, as JSON if that is its extension and otherwise as YAML.
pub fn probe(
    settings: &Settings,
    calls: &gateway::Options,
    options: &probe::Options,
    overlay_out: Option<&Path>,
    warn: impl Fn(&[Problem]),
) -> Result<Report> {
    let is_input = |out: &Path| {
        let out = out.canonicalize().ok();
        out.is_some()
            && settings.spec.iter().chain(&settings.overlay).any(|it| Path::new(it).canonicalize().ok() == out)
    };
    if let Some(out) = overlay_out.filter(|out| is_input(out)) {
        let problem = Problem::new(format!("--overlay-out would replace {}, which the probe reads", out.display()));
        return Err(problem.hint("name a new file, and then pass it as a further --overlay").into());
    }
    let arena = Arena::new();
    let document = Document::open(&arena, &settings.source())?;
    let imported = import::with_details(&document, settings)?;
    warn(&imported.warnings);
    js::start();
    let gateway = Gateway::open(imported.api, settings.is_fetched(), calls)?;
    warn(gateway.warnings());
    let report = http::block_on(probe::probe(&gateway, Loosener::new(&document), options))?;

    if let Some(out) = overlay_out.filter(|_| report.called > 0) {
        let is_json = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
        let text = if is_json { report.overlay.to_json() } else { report.overlay.to_yaml() };
        fs::write(out, text).context(|| format!("cannot write {}", out.display()))?;
        let unmended = report.unmended.iter().map(|it| Problem::new(format!("the overlay cannot mend {it}")));
        warn(&unmended.collect::<Vec<_>>());
    }
    Ok(report)
}

//! `mock`: a document, served as if it were its API.

use std::sync::Arc;

use super::{ApiSource, import, serve};
use crate::base::error::{Problem, Result};
use crate::base::platform;
use crate::base::prose::counted;
use crate::import::document::{Arena, Document};
use crate::mock::Mock;
use crate::server;

/// Serves a mock at `address` until a signal says to stop. `listening` gets its base URL.
pub fn mock(source: &ApiSource, address: &str, warn: impl Fn(&[Problem]), listening: impl FnOnce(&str)) -> Result<()> {
    platform::prefer_small_pages();
    platform::raise_open_file_limit();
    let api = match source {
        ApiSource::Document(settings) => {
            let imported = import::with_details(&Document::open(&Arena::new(), &settings.source())?, settings)?;
            warn(&imported.warnings);
            imported.api
        }
        ApiSource::Release { .. } => serve::load(source, warn)?.0,
    };
    if api.operations.is_empty() {
        return Err(Problem::new("the document has no operations to mock").into());
    }
    let summary = format!("{}: a mock of {}", api.name, counted(api.operations.len(), "operation"));
    server::mock::serve(Mock::new(Arc::new(api)), address, |url| {
        listening(url);
        tracing::info!("{summary}");
    })
}

//! From the settings to an API.

use std::path::Path;

use serde_json::Value;

use super::Settings;
use crate::base::error::{Problem, Result};
use crate::gateway::{self, Endpoint};
use crate::import::document::{self, Arena, Document};
use crate::import::openapi::{self, Imported, Options};
use crate::import::tools;
use crate::js;
use crate::model::Api;

pub fn import(settings: &Settings) -> Result<Imported> {
    import_and(settings, None, |_, _| ()).map(|(imported, ())| imported)
}

/// Also lets `inspect` see the document before it is freed. `previous` is the last release, whose names are kept.
pub fn import_and<T>(
    settings: &Settings,
    previous: Option<&Api>,
    inspect: impl FnOnce(&Document<'_>, &mut Imported) -> T,
) -> Result<(Imported, T)> {
    let options = Options { previous, ..options(settings) };
    if let Some(location) = &settings.manifest {
        let title = settings.name.clone().unwrap_or_else(|| title_of(location));
        return tools::import_and(&title, &read_tools(location, &settings.spec_header)?, &options, inspect);
    }
    let arena = Arena::new();
    let document = Document::open(&arena, &settings.source())?;
    let mut imported = openapi::import(&document, &options)?;
    let inspected = inspect(&document, &mut imported);
    Ok((imported, inspected))
}

/// Imports a document with its examples and each operation's details.
pub fn with_details(document: &Document<'_>, settings: &Settings) -> Result<Imported> {
    openapi::import(document, &Options { details: true, ..options(settings) })
}

fn options(settings: &Settings) -> Options<'_> {
    Options {
        name: settings.name.as_deref(),
        lenient: settings.lenient,
        filter: settings.filter(),
        ..Options::default()
    }
}

/// The tools at `location`: a file, `-`, the URL of a `.json` file, or else the URL of a running server.
pub fn read_tools(location: &str, headers: &[String]) -> Result<Vec<Value>> {
    if let Some(url) = document::as_url(location).filter(|url| !url.path().to_lowercase().ends_with(".json")) {
        let header = |text: &String| text.parse().map_err(|cause| Problem::new(format!("--spec-header: {cause}")));
        return list_tools(&Endpoint::Http { url, headers: headers.iter().map(header).collect::<Result<_, _>>()? });
    }
    let source =
        document::Source { spec: Some(location.to_owned()), spec_header: headers.to_vec(), ..Default::default() };
    let (name, text) = document::read_text(&source)?;
    tools::parse(&name, &text)
}

/// The tools of a running server, or of one that is started for this.
pub fn list_tools(endpoint: &Endpoint) -> Result<Vec<Value>> {
    js::start();
    Ok(gateway::list_tools(endpoint)
        .map_err(|reason| Problem::new(format!("cannot list the server's tools: {reason}")))?)
}

/// A list of tools has no title, so its file's name or its server's stands in.
pub fn title_of(location: &str) -> String {
    let host = document::as_url(location).and_then(|url| url.domain().map(str::to_owned));
    host.unwrap_or_else(|| Path::new(location).file_stem().unwrap_or_default().display().to_string())
}

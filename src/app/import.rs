//! From the settings to an API.

use super::Settings;
use crate::base::error::Result;
use crate::import::document::{Arena, Document};
use crate::import::openapi::{self, Imported, Options};
use crate::model::Api;

pub fn import(settings: &Settings) -> Result<Imported> {
    import_and(settings, None, |_, _| ()).map(|(imported, ())| imported)
}

/// Also lets `inspect` see the document before it is freed. `previous` is the last release, whose names are kept.
pub fn import_and<T>(
    settings: &Settings,
    previous: Option<&Api>,
    inspect: impl FnOnce(&Document<'_>, &Imported) -> T,
) -> Result<(Imported, T)> {
    let arena = Arena::new();
    let document = Document::open(&arena, &settings.source())?;
    let imported = openapi::import(&document, &Options { previous, ..options(settings) })?;
    let inspected = inspect(&document, &imported);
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

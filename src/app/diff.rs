//! `diff`: what changed between two releases or documents.

use std::path::Path;

use super::Settings;
use super::import::import_and;
use crate::base::error::{Error, Result};
use crate::base::files::RELEASE;
use crate::import::document::{STDIN, as_url};
use crate::model::Api;
use crate::release::diff::{self, Diff};
use crate::release::{open_api, store};

/// Each side is a generated folder, a published URL, a bucket or a document. `settings_for` gives the settings to read
/// a document with. With `keep_names`, a new document is read as `gen --previous OLD` would read it.
pub fn diff(old: &str, new: &str, keep_names: bool, settings_for: impl Fn(&str) -> Result<Settings>) -> Result<Diff> {
    let read = |location: &str, earlier: Option<&Api>| {
        let document = || {
            let settings = settings_for(location)?;
            let previous = earlier.filter(|_| keep_names || settings.previous.is_some());
            Ok(Side::Document(import_and(&settings, previous, |_, _| ())?.0.api))
        };
        match form_of(location) {
            Form::Document => document(),
            Form::Release => open_api(location).map(Side::Release),
            Form::Either => open_api(location).map(Side::Release).or_else(|mut error| {
                document().map_err(|as_document: Error| {
                    error.problems.extend(as_document.problems);
                    error
                })
            }),
        }
    };
    let old = read(old, None)?;
    let new = read(new, Some(old.api()))?;
    // A document does not say how it is packaged, so that is taken to stay the same.
    Ok(match (old, new) {
        (Side::Release(old), Side::Document(new)) => diff::compare(&old, &Api { package: old.package.clone(), ..new }),
        (Side::Document(old), Side::Release(new)) => diff::compare(&Api { package: new.package.clone(), ..old }, &new),
        (old, new) => diff::compare(old.api(), new.api()),
    })
}

enum Side {
    Release(Api),
    Document(Api),
}

impl Side {
    fn api(&self) -> &Api {
        let (Self::Release(api) | Self::Document(api)) = self;
        api
    }
}

enum Form {
    Release,
    Document,
    /// A URL such as `/v3/api-docs`, or one that ends in `api.json`.
    Either,
}

fn form_of(location: &str) -> Form {
    if let Some(url) = as_url(location) {
        let path = url.path().to_ascii_lowercase();
        let has_extension = [".json", ".yaml", ".yml"].iter().any(|extension| path.ends_with(extension));
        return if has_extension && !store::is_entry_point(Path::new(&path)) { Form::Document } else { Form::Either };
    }
    let path = Path::new(location);
    if store::is_entry_point(path) && path.with_file_name(RELEASE).exists() {
        return Form::Release;
    }
    // A document may also come through a pipe, as from `<(git show main:openapi.yaml)`.
    if location == STDIN || (path.exists() && !path.is_dir()) { Form::Document } else { Form::Release }
}

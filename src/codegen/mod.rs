//! Generates the output files. Each depends only on the imported API.

pub mod manifest;
mod package;
pub mod page;
pub mod sdk;
mod stored;
pub mod typescript;

use rayon::prelude::*;

use crate::base::files::{self, Files};
use crate::model::Api;

type Generator = fn(&Api) -> String;

/// Generates the SDK, its declarations, the manifest, `api.json` and `package.json`, in parallel.
pub fn files(api: &Api) -> Files {
    files_besides(api, Files::new())
}

/// Like [`files`], but keeps those already in `made` and generates only the rest.
pub fn files_besides(api: &Api, mut made: Files) -> Files {
    let generators: [(&str, Generator); 5] = [
        (files::DECLARATIONS, typescript::declarations),
        (files::MANIFEST, manifest::file),
        (files::API, stored::file),
        (files::SDK, sdk::module),
        (files::PACKAGE, package::file),
    ];
    let wanted = generators.into_par_iter().with_max_len(1).filter(|(name, _)| !made.contains_key(*name));
    made.append(&mut wanted.map(|(name, generate)| (name.to_owned(), generate(api))).collect());
    made
}

//! The generated files, each from the lowered API alone.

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

/// The files that verification reads, and those that need no more than the API.
pub fn files(api: &Api) -> Files {
    files_besides(api, Files::new())
}

/// The same, when some are already `made`.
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

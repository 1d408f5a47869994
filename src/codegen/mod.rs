//! Generates the output files. Each depends only on the imported API.

mod calls;
pub mod enums;
mod literal;
pub mod manifest;
mod module;
pub mod package;
pub mod page;
mod parts;
mod query;
pub mod sdk;
mod stored;
mod stub;
mod tools;
pub mod typescript;
mod zod;

use rayon::prelude::*;

use crate::base::files::{self, Files};
use crate::model::{Addon, Api};
pub use module::function_names;

type Generator = fn(&Api) -> String;

/// Generates the package, the manifest and `api.json`, in parallel.
pub fn files(api: &Api) -> Files {
    files_besides(api, Files::new())
}

/// Like [`files`], but keeps those already in `made` and generates only the rest.
pub fn files_besides(api: &Api, mut made: Files) -> Files {
    let usual: [(&str, Generator); 6] = [
        (files::DECLARATIONS, typescript::declarations),
        (files::MANIFEST, manifest::file),
        (files::API, stored::file),
        (files::SDK, sdk::module),
        (files::PACKAGE, |api| package::file(api, &package::Fields::new())),
        (files::README, package::readme::file),
    ];
    let mut wanted = usual.map(|(name, generate)| (name.to_owned(), generate)).to_vec();
    for &addon in &api.package.addons {
        let names = [format!("{addon}.js"), format!("{addon}.d.ts")];
        wanted.extend(names.into_iter().zip(generators(addon).into_iter().flatten()));
    }
    wanted.retain(|(name, _)| !made.contains_key(name));
    made.append(&mut wanted.into_par_iter().with_max_len(1).map(|(name, generate)| (name, generate(api))).collect());
    if api.package.has(Addon::Commonjs) {
        made.append(&mut package::commonjs::files(&made));
    }
    made
}

/// The generators of an addon's module and of its declarations.
fn generators(addon: Addon) -> Option<[Generator; 2]> {
    match addon {
        Addon::Calls => Some([calls::module, calls::declarations]),
        Addon::Zod => Some([zod::module, zod::declarations]),
        Addon::Enums => Some([enums::module, enums::declarations]),
        Addon::Query => Some([query::module, query::declarations]),
        Addon::Tools => Some([tools::module, tools::declarations]),
        Addon::Commonjs => None,
    }
}

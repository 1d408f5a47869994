//! Generates `index.d.ts`. Search and the script checker use the same printer for parts of an API.

mod client;
mod comment;
mod fold;
mod helpers;
mod printer;

use askama::Template;

use crate::base::files;
use crate::model::{Api, Operation, Shape, TypeId};
use crate::runtime;
pub use fold::{Fold, Folded};
pub use printer::{INHERITED, Printer};

#[derive(Template)]
#[template(path = "index.d.ts.txt")]
struct Opening<'a> {
    mark: &'a str,
    about: &'a str,
    name: &'a str,
    prelude: &'a str,
}

/// The whole of `index.d.ts`.
pub fn declarations(api: &Api) -> String {
    let mut about = Printer::new(api);
    about.comment(&[format!("{} {}", api.title, api.version).trim(), &api.description], &[]);
    let opening = Opening { mark: files::MARK, about: &about.finish(), name: &api.name, prelude: runtime::PRELUDE };
    let mut printer = Printer::new(api);
    opening.render_into(&mut printer.out).expect("writing to a string cannot fail");
    printer.helpers();
    printer.interfaces(&api.operations.iter().collect::<Vec<_>>());
    printer.types((0..api.types.len()).map(TypeId::at).collect());
    printer.schemas_and_webhooks();
    printer.finish() + "\n// Only what is marked `export` can be imported.\nexport {};\n"
}

/// The named types that `operations` need.
pub fn reached(api: &Api, operations: &[&Operation]) -> Vec<TypeId> {
    let mut waiting: Vec<_> = operations.iter().flat_map(|operation| operation.schemas()).collect();
    let (mut seen, mut types) = (rustc_hash::FxHashSet::default(), indexmap::IndexSet::new());
    while let Some(id) = waiting.pop() {
        if !seen.insert(id) {
            continue;
        }
        let named = match &api[id].shape {
            Shape::Named(named) => std::slice::from_ref(named),
            Shape::Object(object) => &object.bases,
            _ => &[],
        };
        types.extend(named.iter().copied());
        waiting.extend(api[id].shape.children().chain(named.iter().map(|&named| api[named].schema)));
    }
    types.into_iter().collect()
}

//! `index.d.ts`, and pieces of it for those who show or check a part of an API.

mod client;
mod comment;
mod fold;
mod printer;

use askama::Template;

use crate::api::{Api, Operation, Shape, TypeId};
use crate::{files, runtime};
pub use fold::{Fold, Folded};
pub use printer::Printer;

#[derive(Template)]
#[template(path = "index.d.ts.txt")]
struct File<'a> {
    mark: &'a str,
    about: &'a str,
    name: &'a str,
    prelude: &'a str,
    generated: &'a str,
}

/// The whole of `index.d.ts`.
pub fn declarations(api: &Api) -> String {
    let operations: Vec<_> = api.operations.iter().collect();
    let mut printer = Printer::new(api);
    printer.interfaces(&operations);
    printer.types((0..api.types.len()).map(TypeId::at).collect());
    printer.catalogue();
    let mut about = Printer::new(api);
    about.comment(&[format!("{} {}", api.title, api.version).trim(), &api.description], &[]);
    let (about, generated) = (&about.finish(), &printer.finish());
    let file = File { mark: files::MARK, about, name: &api.name, prelude: runtime::PRELUDE, generated };
    let mut text = String::with_capacity(generated.len() + about.len() + 2 * runtime::PRELUDE.len());
    file.render_into(&mut text).expect("writing to a string cannot fail");
    text + "\n"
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

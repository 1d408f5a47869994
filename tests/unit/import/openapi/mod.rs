//! What documents are imported as, seen through the TypeScript and the tools that are printed from them.

mod arguments;
mod growth;
mod names;
mod paging;
mod previous;
mod replies;
mod requests;
mod schemas;

use crate::codegen::typescript::Printer;
use crate::import::document::{Arena, Document};
use crate::import::openapi::{Imported, Options, import};
use crate::model::{Api, TypeId};

fn imported_with(text: &str, options: &Options<'_>) -> crate::Result<Imported> {
    let arena = Arena::new();
    import(&Document::parse(&arena, "openapi.yaml", text)?, options)
}

fn api(text: &str) -> Api {
    imported_with(text, &Options::default()).unwrap().api
}

fn printed<'a>(api: &'a Api, print: impl FnOnce(&mut Printer<'a>)) -> String {
    let mut printer = Printer::new(api).without_comments();
    print(&mut printer);
    printer.finish().split_whitespace().collect::<Vec<_>>().join(" ").replace("; }", " }")
}

/// The declaration of a type, on one line.
fn declared(api: &Api, name: &str) -> String {
    let at = api.types.iter().position(|named| named.name == name).unwrap_or_else(|| panic!("no type {name}"));
    printed(api, |printer| printer.declaration(TypeId::at(at))).replace("export ", "")
}

//! The package's `README.md`, which npm shows.

use askama::Template;

use crate::base::{escape, files};
use crate::codegen::page;
use crate::model::{Addon, Api};

#[derive(Template)]
#[template(path = "package/README.md", escape = "none")]
struct Readme<'a> {
    mark: &'a str,
    package: String,
    title: String,
    has_zod: bool,
    has_commonjs: bool,
    /// A first program. No line of it starts with a document's text, so none can end its code block.
    program: String,
    modules: Vec<(Addon, &'static str)>,
}

pub fn file(api: &Api) -> String {
    let (package, example) = (super::name(api), page::first_example(api));
    let configure = if example.setup.is_empty() { "" } else { "configure, " };
    let import = format!("import {{ {configure}{} }} from \"{package}\";", api.name);
    let parts = [import, example.setup, example.statements];
    let program = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    let readme = Readme {
        mark: files::MARK,
        package,
        title: escape::markdown(&escape::lines(&api.title).collect::<Vec<_>>().join(" ")),
        has_zod: api.package.has(Addon::Zod),
        has_commonjs: api.package.has(Addon::Commonjs),
        program,
        modules: api.package.addons.iter().filter_map(|&addon| Some((addon, contents(addon)?))).collect(),
    };
    readme.render().expect("writing to a string cannot fail") + "\n"
}

fn contents(addon: Addon) -> Option<&'static str> {
    Some(match addon {
        Addon::Calls => "`connect`, and each call as a function, so that a bundle holds only those that it uses",
        Addon::Zod => "Zod schemas of every type, and of each call's arguments and result",
        Addon::Enums => "The values of each enum",
        Addon::Query => "`createQueries`, which gives options for TanStack Query",
        Addon::Tools => "`createTools`, which gives tools for agent frameworks",
        Addon::Commonjs => return None,
    })
}

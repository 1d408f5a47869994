//! The layers of `src/`: a folder imports only from the rows beneath its own.

use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

/// From the top down, as in docs/architecture.md.
const ROWS: &[&[&str]] = &[
    &["bin"],
    &["cli"],
    &["app"],
    &["server"],
    &["sandbox", "probe"],
    &["gateway", "release"],
    &["agent", "verify", "mock"],
    &["import", "codegen"],
    &["access"],
    &["model", "runtime", "js"],
    &["base"],
];

/// Each of these libraries may be used by one folder only.
const LIBRARIES: &[(&str, &str)] = &[("clap", "cli"), ("clap_complete", "cli"), ("deno_core", "js")];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^\s*//.*|\w+|::|\S").unwrap());

/// The relative path in `include_str!`, `include_bytes!` or a JavaScript import.
static RELATIVE_PATH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?:include_\w+!|from|import)[\s(]*["'](\.[^"']+)["']"#).unwrap());

fn row(folder: &str) -> Option<usize> {
    ROWS.iter().position(|row| row.contains(&folder))
}

/// The rules that a file breaks. `file` is relative to `src/`.
fn violations(file: &Path, text: &str) -> Vec<String> {
    let folder = file.iter().next().unwrap().to_str().unwrap();
    let Some(own_row) = row(folder) else { return vec!["is in no layer".into()] };
    let mut found = Vec::new();
    let mut imports: Vec<_> = RELATIVE_PATH.captures_iter(text).filter_map(|it| folder_at(file, &it[1])).collect();
    if file.extension().is_some_and(|extension| extension == "rs") {
        let tokens: Vec<_> = TOKEN.find_iter(text).map(|token| token.as_str()).collect();
        imports.extend(root_imports(file, &tokens).into_iter().map(str::to_owned));
        for &(library, owner) in LIBRARIES {
            if folder != owner && tokens.contains(&library) {
                found.push(format!("uses {library}"));
            }
        }
    }
    // A name in no row is one that lib.rs exports, through which any layer could be reached.
    imports.retain(|import| import != folder && row(import).is_none_or(|row| row <= own_row));
    found.extend(imports.iter().map(|import| format!("imports {import}")));
    found
}

/// The folder of `src/` that a path relative to `file` leads to, unless it leaves `src/`.
fn folder_at(file: &Path, relative: &str) -> Option<String> {
    let mut path = file.parent()?.to_owned();
    for component in Path::new(relative).components() {
        match component {
            Component::ParentDir => path.pop().then_some(())?,
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    Some(path.iter().next()?.to_str()?.to_owned())
}

/// The names that a Rust file takes from the crate's root, by `crate::` or by enough of `super::`.
fn root_imports<'t>(file: &Path, tokens: &[&'t str]) -> Vec<&'t str> {
    let depth = file.iter().count() - usize::from(file.ends_with("mod.rs"));
    let inline_tests = tokens.windows(3).position(|it| it == ["mod", "tests", "{"]).unwrap_or(tokens.len());
    let after_root = |at: usize| {
        let supers = ["super", "::"].repeat(depth + usize::from(at > inline_tests));
        tokens[at..].strip_prefix(&["crate", "::"]).or_else(|| tokens[at..].strip_prefix(supers.as_slice()))
    };
    (0..tokens.len()).filter_map(after_root).flat_map(first_segments).collect()
}

/// The first name of the path, or of each path in the `{ }` group, that `tokens` start with.
fn first_segments<'t>(tokens: &[&'t str]) -> Vec<&'t str> {
    if tokens[0] != "{" {
        return vec![tokens[0]];
    }
    let (mut names, mut depth) = (Vec::new(), 0);
    for pair in tokens.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        if depth == 0 {
            break;
        }
        if depth == 1 && matches!(pair[0], "{" | ",") && pair[1] != "}" {
            names.push(pair[1]);
        }
    }
    names
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_under(entry.unwrap().path())).collect()
}

#[test]
fn imports_go_only_downwards() {
    let mut found = Vec::new();
    for path in files_under("src".into()).iter().filter(|path| *path != Path::new("src/lib.rs")) {
        let bytes = fs::read(path).unwrap();
        let broken = violations(path.strip_prefix("src").unwrap(), &String::from_utf8_lossy(&bytes));
        found.extend(broken.iter().map(|rule| format!("{} {rule}", path.display())));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_way_to_break_the_layers_is_caught() {
    for (file, text, expected) in [
        ("model/a.rs", "use crate::base::error; use super::b; use crate::model::c;", ""),
        ("model/a.rs", "/// See [`crate::cli`].", ""),
        ("model/a.rs", "mod tests { use super::super::b; }", ""),
        ("model/a.rs", "fn f() { crate::app::run() }", "imports app"),
        ("import/a.rs", "use crate::codegen::files;", "imports codegen"),
        ("import/a.rs", "use crate::{base::{a, b}, cli, model,};", "imports cli"),
        ("import/a.rs", "use super::super::verify;", "imports verify"),
        ("import/mod.rs", "use super::verify;", "imports verify"),
        ("import/a.rs", "use crate::Generator;", "imports Generator"),
        ("js/a.rs", r#"include_str!("../runtime/a.js")"#, "imports runtime"),
        ("runtime/core/a.js", r#"import { a } from "../../sandbox/a.js";"#, "imports sandbox"),
        ("app/a.rs", "#[derive(clap::Args)]", "uses clap"),
        ("verify/a.rs", "use deno_core::v8;", "uses deno_core"),
        ("loose.rs", "", "is in no layer"),
    ] {
        assert_eq!(violations(Path::new(file), text).join(", "), expected, "{file}: {text}");
    }
}

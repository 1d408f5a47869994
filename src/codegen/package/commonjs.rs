//! The `.cjs` and `.d.cts` forms of the generated modules.
//!
//! This converts only what twinspec writes, in which each `import` and `export` starts a line. A document's text never
//! does, since it stands inside a string or a doc comment.

use crate::base::escape;
use crate::base::files::Files;

/// The further files for each module and declaration file in `files`.
pub fn files(files: &Files) -> Files {
    let convert = |(name, text): (&String, &String)| match name.split_once('.')? {
        (stem, "js") => Some((format!("{stem}.cjs"), module(text))),
        (stem, "d.ts") => Some((format!("{stem}.d.cts"), declarations(text))),
        _ => None,
    };
    files.iter().filter_map(convert).collect()
}

/// Code for `index.js` that makes the `ApiError` classes of the two forms stand for each other.
pub fn shared_error(package: &str) -> String {
    let mut out = "
// A program may load both index.js and index.cjs, so `instanceof` accepts the errors of either.
const API_ERROR = Symbol.for("
        .to_owned();
    escape::string(&mut out, &format!("{package}.ApiError"));
    out + ");
Object.defineProperty(ApiError.prototype, API_ERROR, { value: true });
Object.defineProperty(ApiError, Symbol.hasInstance, {
  value(error) {
    return this === ApiError ? error?.[API_ERROR] === true : this.prototype.isPrototypeOf(error);
  },
});
"
}

fn module(text: &str) -> String {
    let mut out = String::from("\"use strict\";\n");
    let mut exports = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with("// @ts-self-types")) {
        if let Some((names, from)) = line.strip_prefix("import ").and_then(|rest| rest.split_once(" from ")) {
            let (names, from) = (names.trim_start_matches("* as ").replace(" as ", ": "), with_cjs_extension(from));
            out.extend(["const ", &names, " = require(", from.trim_end_matches(';'), ");\n"]);
        } else if let Some(names) = line.strip_prefix("export { ") {
            let names = names.trim_end_matches(" };").split(", ");
            exports.extend(names.map(|name| name.split_once(" as ").unwrap_or((name, name))));
        } else {
            let name = line.strip_prefix("export const ").and_then(|rest| rest.split(' ').next());
            exports.extend(name.map(|name| (name, name)));
            out.extend([line.strip_prefix("export ").unwrap_or(line), "\n"]);
        }
    }
    out.truncate(out.trim_end().len());
    out.push_str("\n\nObject.defineProperty(exports, \"__esModule\", { value: true });\n");
    out.extend(exports.into_iter().flat_map(|(local, exported)| ["exports.", exported, " = ", local, ";\n"]));
    out
}

fn declarations(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        if line.starts_with("import ") { out.push_str(&with_cjs_extension(line)) } else { out.push_str(line) }
    }
    out
}

fn with_cjs_extension(import: &str) -> String {
    import.replace(".js\";", ".cjs\";")
}

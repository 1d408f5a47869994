//! `package.json`, which makes the folder an installable package.

pub mod commonjs;
pub mod readme;

use heck::ToKebabCase;
use serde_json::{Map, Value, json};

use crate::base::files::{DECLARATIONS, MANIFEST, MARK, SDK};
use crate::model::{Addon, Api};

/// Further fields of `package.json`, from the user.
pub type Fields = Map<String, Value>;

/// The fields that the generated files rely on, which the user cannot set.
pub const OWN_FIELDS: [&str; 6] = ["//", "type", "main", "module", "types", "exports"];

pub fn file(api: &Api, fields: &Fields) -> String {
    let has_commonjs = api.package.has(Addon::Commonjs);
    let stems: Vec<_> = ["index"].into_iter().chain(api.package.modules().map(Addon::as_str)).collect();
    let mut exports: Fields = stems.iter().map(|stem| entry_point(stem, has_commonjs)).collect();
    exports.extend([MANIFEST, "package.json"].map(|name| (format!("./{name}"), format!("./{name}").into())));
    let extensions = if has_commonjs { &["js", "d.ts", "cjs", "d.cts"][..] } else { &["js", "d.ts"] };
    let files = stems.iter().flat_map(|stem| extensions.iter().map(move |extension| format!("{stem}.{extension}")));

    let mut package = json!({
        "//": MARK,
        "name": name(api),
        "version": version(api),
        "description": format!("A typed client for {}.", api.title),
        "type": "module",
        "sideEffects": false,
        "engines": { "node": ">=20.3" },
        "main": if has_commonjs { "./index.cjs".to_owned() } else { format!("./{SDK}") },
        "types": format!("./{DECLARATIONS}"),
        "exports": exports,
        "files": files.chain([MANIFEST.to_owned()]).collect::<Vec<_>>(),
    });
    if has_commonjs {
        package["module"] = format!("./{SDK}").into();
    }
    if api.package.has(Addon::Zod) {
        package["peerDependencies"] = json!({ "zod": "^4.1.0" });
    }
    for (key, value) in fields {
        match (&mut package[key], value) {
            (Value::Object(ours), Value::Object(theirs)) => ours.extend(theirs.clone()),
            (Value::Array(ours), Value::Array(theirs)) => ours.extend(theirs.clone()),
            (ours, _) => *ours = value.clone(),
        }
    }
    format!("{package:#}\n")
}

/// A module's entry in `exports`.
fn entry_point(stem: &str, has_commonjs: bool) -> (String, Value) {
    let subpath = if stem == "index" { ".".to_owned() } else { format!("./{stem}") };
    let [js, types, cjs, cjs_types] = ["js", "d.ts", "cjs", "d.cts"].map(|extension| format!("./{stem}.{extension}"));
    let import = json!({ "types": types, "default": js });
    if !has_commonjs {
        return (subpath, import);
    }
    // Where `require` can load an ES module it does, so that a program holds one copy of the SDK.
    let require = json!({ "types": cjs_types, "module-sync": js, "default": cjs });
    (subpath, json!({ "require": require, "default": import }))
}

pub fn name(api: &Api) -> String {
    let derived = || Some(api.name.to_kebab_case()).filter(|name| !name.is_empty());
    api.package.name.clone().or_else(derived).unwrap_or_else(|| "api".into())
}

pub fn version(api: &Api) -> String {
    api.package.version.clone().unwrap_or_else(|| numbers(&api.version).map(|number| number.to_string()).join("."))
}

/// The first three numbers of `version`, which is what npm accepts: `2024-06-01` is `2024.6.1`.
pub fn numbers(version: &str) -> [u32; 3] {
    let mut numbers = version.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    [(); 3].map(|()| numbers.next().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_version_becomes_one_that_npm_accepts() {
        let versions = ["1.2.3", "v2", "2024-06-01.acacia", "latest"].map(super::numbers);
        assert_eq!(versions, [[1, 2, 3], [2, 0, 0], [2024, 6, 1], [0, 0, 0]]);
    }
}

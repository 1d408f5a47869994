//! `package.json`, which makes the folder an installable package.

use heck::ToKebabCase;
use serde_json::json;

use crate::base::files::{DECLARATIONS, MANIFEST, MARK, SDK};
use crate::model::Api;

pub fn file(api: &Api) -> String {
    let (sdk, types, manifest) = (format!("./{SDK}"), format!("./{DECLARATIONS}"), format!("./{MANIFEST}"));
    let package = json!({
        "//": MARK,
        "name": name(api),
        "version": semantic_version(&api.version),
        "description": format!("A typed client for {}.", api.title),
        "type": "module",
        "sideEffects": false,
        "main": sdk,
        "types": types,
        "exports": { ".": { "types": types, "default": sdk }, &manifest: manifest, "./package.json": "./package.json" },
    });
    format!("{package:#}\n")
}

pub fn name(api: &Api) -> String {
    Some(api.name.to_kebab_case()).filter(|name| !name.is_empty()).unwrap_or_else(|| "api".into())
}

/// The first three numbers of `version`, which is what npm accepts: `2024-06-01` is `2024.6.1`.
fn semantic_version(version: &str) -> String {
    let mut numbers =
        version.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<u32>().ok());
    [(); 3].map(|()| numbers.next().unwrap_or(0).to_string()).join(".")
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_version_becomes_one_that_npm_accepts() {
        let versions = ["1.2.3", "v2", "2024-06-01.acacia", "latest"].map(super::semantic_version);
        assert_eq!(versions, ["1.2.3", "2.0.0", "2024.6.1", "0.0.0"]);
    }
}

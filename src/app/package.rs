//! The package's name, version and further fields, from the settings.

use std::sync::LazyLock;

use regex::Regex;

use super::Settings;
use crate::base::error::{Problem, Result};
use crate::base::files::{PACKAGE, README, integrity};
use crate::codegen::package::{self, Fields, OWN_FIELDS};
use crate::model::{Addon, Api, Package};
use crate::release::{Previous, diff};

/// The value of `--package-version` that makes the version follow the changes since the previous release.
const AUTO: &str = "auto";

static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(@[a-z0-9-][a-z0-9._-]*/)?[a-z0-9-][a-z0-9._-]*$").expect("this is a pattern"));
static VERSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^((0|[1-9][0-9]*)\.){2}(0|[1-9][0-9]*)(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?$")
        .expect("this is a pattern")
});
const MAX_NAME_LENGTH: usize = 214;

/// What the settings ask of the package, once that has been checked.
pub struct Wanted {
    package: Package,
    pub fields: Fields,
}

impl Wanted {
    pub fn of(settings: &Settings) -> Result<Self> {
        let mut fields = settings.package.clone();
        if let Some(own) = OWN_FIELDS.iter().find(|field| fields.contains_key(**field)) {
            return Err(Problem::new(format!("`[package]` cannot set `{own}`, since the files rely on it")).into());
        }
        let mut take =
            |key| fields.shift_remove(key).map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned));
        let name = settings.package_name.clone().or(take("name"));
        let version = settings.package_version.clone().or(take("version"));
        if let Some(name) = name.as_ref().filter(|name| !NAME.is_match(name) || name.len() > MAX_NAME_LENGTH) {
            let problem = Problem::new(format!("`{name}` cannot name an npm package"));
            return Err(problem.hint("use lower-case letters, digits and hyphens, such as `@acme/pets`").into());
        }
        if let Some(version) = version.as_ref().filter(|version| *version != AUTO && !VERSION.is_match(version)) {
            let problem = Problem::new(format!("`{version}` is not an npm version"));
            return Err(problem.hint("give three numbers, such as `1.4.0`, or `auto`").into());
        }
        let zod = settings.with.contains(&Addon::Tools).then_some(Addon::Zod);
        let addons = settings.with.iter().copied().chain(zod).chain([Addon::Calls]).collect();
        Ok(Self { package: Package { name, version, addons }, fields })
    }

    pub fn apply(&self, api: &mut Api, previous: Option<&Previous>) {
        api.package = self.package.clone();
        if api.package.version.as_deref() == Some(AUTO) {
            api.package.version = Some(previous.map_or_else(|| "1.0.0".into(), |it| package::version(&it.api)));
            if let Some(next) = previous.and_then(|previous| self.next_version(api, previous)) {
                api.package.version = Some(next.map(|number| number.to_string()).join("."));
            }
        }
    }

    /// A change that breaks callers is a new major version, any other change to the API a minor one, and any other
    /// change to the package's files a patch. `api` still has the previous version.
    fn next_version(&self, api: &Api, previous: &Previous) -> Option<[u32; 3]> {
        let [major, minor, patch] = package::numbers(&package::version(&previous.api));
        let diff = diff::compare(&previous.api, api);
        if diff.breaking {
            return Some([major.saturating_add(1), 0, 0]);
        }
        if !diff.changes.is_empty() {
            return Some([major, minor.saturating_add(1), 0]);
        }
        let files = crate::codegen::files_besides(api, [(PACKAGE.into(), package::file(api, &self.fields))].into());
        // A release lists no README if the user keeps their own.
        let differs = |(name, text): (&String, &String)| {
            previous.hashes.get(name).map_or(name != README, |hash| *hash != integrity(text))
        };
        files.iter().any(differs).then_some([major, minor, patch.saturating_add(1)])
    }
}

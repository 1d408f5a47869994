//! The package that an API is generated as. It is stored with the API, so that `diff` sees what callers can import.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Package {
    /// The npm name, unless it is made from the API's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The npm version, unless it is made from the API's version.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub addons: BTreeSet<Addon>,
}

/// A part of the SDK beyond `index.js`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Addon {
    /// Always generated, but older releases lack it.
    Calls,
    Zod,
    Enums,
    Query,
    Tools,
    /// Not a module of its own, but a second form of each.
    Commonjs,
}

impl Addon {
    /// Those that `--with` can add.
    pub const OPTIONAL: [Self; 5] = [Self::Zod, Self::Enums, Self::Query, Self::Tools, Self::Commonjs];

    /// Its name in `--with`, which is also the stem of its files.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Calls => "calls",
            Self::Zod => "zod",
            Self::Enums => "enums",
            Self::Query => "query",
            Self::Tools => "tools",
            Self::Commonjs => "commonjs",
        }
    }
}

impl fmt::Display for Addon {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl FromStr for Addon {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::OPTIONAL.into_iter().find(|addon| addon.as_str().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("`{text}` is not one of {}", Self::OPTIONAL.map(Self::as_str).join(", ")))
    }
}

impl Package {
    pub fn has(&self, addon: Addon) -> bool {
        self.addons.contains(&addon)
    }

    /// The addons that are modules.
    pub fn modules(&self) -> impl Iterator<Item = Addon> {
        self.addons.iter().copied().filter(|addon| *addon != Addon::Commonjs)
    }
}

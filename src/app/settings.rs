//! The settings of a run: from flags, from `twinspec.toml` under the same names, or from both.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs};

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer};

use crate::base::error::{Context, Problem, Result};
use crate::import::document::{self, Inputs, Source, Text};
use crate::model::Addon;
use crate::model::filter::{Filter, Pattern};

const FILE: &str = "twinspec.toml";
/// The keys of `[sources.NAME]` and `[serve]` that hold paths.
const PATH_KEYS: [&str; 8] = ["allow-ref", "audit", "cwd", "from", "manifest", "mcp-config", "overlay", "spec"];

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub spec: Option<String>,
    /// In place of `spec`, an MCP server's tools.
    pub manifest: Option<String>,
    #[serde(deserialize_with = "strings")]
    pub spec_header: Vec<String>,
    #[serde(deserialize_with = "strings")]
    pub overlay: Vec<String>,
    #[serde(deserialize_with = "strings")]
    pub allow_ref: Vec<String>,
    #[serde(deserialize_with = "parsed")]
    pub include: Vec<Pattern>,
    #[serde(deserialize_with = "parsed")]
    pub exclude: Vec<Pattern>,
    pub name: Option<String>,
    pub lenient: bool,
    pub out: Option<String>,
    pub previous: Option<String>,
    #[serde(deserialize_with = "parsed")]
    pub with: Vec<Addon>,
    pub package_name: Option<String>,
    pub package_version: Option<String>,
    /// Further fields of `package.json`.
    pub package: serde_json::Map<String, serde_json::Value>,
    #[serde(skip)]
    pub inputs: Inputs,
    /// The tables `[sources.NAME]` and `[serve]`, whose keys are the flags of `serve`.
    pub sources: IndexMap<String, toml::Table>,
    pub serve: toml::Table,
}

impl Settings {
    /// Where the settings file may be: in the working folder, or in one above it in the same Git repository. A file
    /// further up may be someone else's.
    pub fn possible_files() -> Result<Vec<PathBuf>> {
        let working_folder = env::current_dir().context(|| "cannot find the working folder".into())?;
        let levels = working_folder.ancestors().position(|folder| folder.join(".git").exists()).unwrap_or(0);
        let folders = (0..=levels).map(|level| std::iter::repeat_n("..", level).collect::<PathBuf>());
        Ok(folders.map(|folder| folder.join(FILE)).collect())
    }

    /// The settings in the first of the [`Self::possible_files`] that exists.
    pub fn find() -> Result<Self> {
        let Some(file) = Self::possible_files()?.into_iter().find(|file| file.is_file()) else {
            return Ok(Self::default());
        };
        let mut settings = Self::read(&file)?;
        // Let `$ref`s read under the file's folder, so that the result does not depend on the working folder.
        settings.allow_ref.push(file.with_file_name(".").display().to_string());
        Ok(settings)
    }

    /// Paths in the file are relative to it, and come back relative to the working folder.
    pub fn read(file: &Path) -> Result<Self> {
        let name = file.display().to_string();
        let body = fs::read_to_string(file).context(|| format!("cannot read {name}"))?;
        let mut settings: Self = toml::from_str(&body).map_err(|error| {
            let place = error.span().map(|span| Text { name: &name, body: &body }.place_of(span));
            Problem::new(format!("cannot read {name}: {}", error.message())).at(place)
        })?;
        let relocate = |location: &mut String| {
            if location != document::STDIN && !location.contains("://") {
                *location = file.with_file_name(&location).display().to_string();
            }
        };
        let Self { spec, manifest, overlay, allow_ref, out, previous, sources, serve, .. } = &mut settings;
        spec.iter_mut().chain(manifest).chain(overlay).chain(allow_ref).chain(out).chain(previous).for_each(relocate);
        // A command runs in the file's folder, so that the paths among its arguments are relative to the file too.
        for source in sources.values_mut().filter(|source| source.contains_key("command")) {
            source.entry("cwd").or_insert(".".into());
        }
        let entries = sources.values_mut().chain([serve]).flat_map(|table| table.iter_mut());
        for (_, value) in entries.filter(|(key, _)| PATH_KEYS.contains(&key.as_str())) {
            let values = if let toml::Value::Array(items) = value { items } else { std::slice::from_mut(value) };
            values
                .iter_mut()
                .filter_map(|it| if let toml::Value::String(text) = it { Some(text) } else { None })
                .for_each(relocate);
        }
        Ok(settings)
    }

    /// These settings, with what they leave unset taken from `file`. Only `allow_ref` adds to the file's.
    #[must_use]
    pub fn over(self, file: Self) -> Self {
        // The file's headers are credentials for the file's document, and must not go to another.
        let is_given = self.spec.is_some() || self.manifest.is_some();
        let is_its_document = !is_given || (&self.spec, &self.manifest) == (&file.spec, &file.manifest);
        let (spec, manifest) = if is_given { (self.spec, self.manifest) } else { (file.spec, file.manifest) };
        Self {
            spec,
            manifest,
            sources: file.sources,
            serve: file.serve,
            spec_header: if is_its_document { or(self.spec_header, file.spec_header) } else { self.spec_header },
            overlay: or(self.overlay, file.overlay),
            allow_ref: [self.allow_ref, file.allow_ref].concat(),
            include: or(self.include, file.include),
            exclude: or(self.exclude, file.exclude),
            name: self.name.or(file.name),
            lenient: self.lenient || file.lenient,
            out: self.out.or(file.out),
            previous: self.previous.or(file.previous),
            with: or(self.with, file.with),
            package_name: self.package_name.or(file.package_name),
            package_version: self.package_version.or(file.package_version),
            package: file.package,
            inputs: self.inputs,
        }
    }

    pub fn source(&self) -> Source {
        let Self { spec, spec_header, overlay, allow_ref, inputs, .. } = self.clone();
        Source { spec, spec_header, overlay, allow_ref, inputs }
    }

    /// Whether part of the document may come over the network.
    pub(super) fn is_fetched(&self) -> bool {
        self.spec.iter().chain(&self.overlay).chain(&self.allow_ref).any(|place| document::as_url(place).is_some())
    }

    pub fn filter(&self) -> Filter {
        Filter { include: self.include.clone(), exclude: self.exclude.clone() }
    }
}

fn or<T>(given: Vec<T>, fallback: Vec<T>) -> Vec<T> {
    if given.is_empty() { fallback } else { given }
}

fn strings<'de, D: Deserializer<'de>>(value: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or a list of strings")]
    enum Strings {
        One(String),
        Many(Vec<String>),
    }
    Ok(match Strings::deserialize(value)? {
        Strings::One(one) => vec![one],
        Strings::Many(many) => many,
    })
}

fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(value: D) -> Result<Vec<T>, D::Error> {
    strings(value)?.iter().map(|text| text.parse().map_err(serde::de::Error::custom)).collect()
}

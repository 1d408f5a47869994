//! `tokens`: what an API's or a server's tools cost a model.

use std::sync::Arc;

use super::{Settings, import};
use crate::agent::tokens::list::{self, Tool};
use crate::agent::tokens::{self, Bill, Usage};
use crate::base::error::{Problem, Result};
use crate::gateway;
use crate::import::document::{self, Source};

#[allow(clippy::large_enum_variant, reason = "a process makes one")]
pub enum ToolSource {
    Document(Settings),
    /// `location` is a file, `-`, the URL of a `.json` file, or else the URL of a running server.
    Manifest {
        location: String,
        headers: Vec<String>,
    },
}

pub fn tokens(source: &ToolSource, usage: Usage, warn: impl Fn(&[Problem])) -> Result<Bill> {
    std::thread::spawn(tokens::load);
    match source {
        ToolSource::Document(settings) => {
            let imported = import(settings)?;
            warn(&imported.warnings);
            Ok(Bill::of_api(&Arc::new(imported.api), usage))
        }
        ToolSource::Manifest { location, headers } => Ok(Bill::of_tools(read_tools(location, headers)?, usage)),
    }
}

fn read_tools(location: &str, headers: &[String]) -> Result<Vec<Tool>> {
    if document::as_url(location).is_some_and(|url| !url.path().to_lowercase().ends_with(".json")) {
        let headers = headers.iter().map(|text| document::header(text)).collect::<Result<_, _>>()?;
        return list::of_values(&gateway::list_tools(location, headers)?);
    }
    let source = Source { spec: Some(location.to_owned()), spec_header: headers.to_vec(), ..Source::default() };
    let (name, text) = document::read_text(&source)?;
    list::parse(&name, &text)
}

//! What the page's script makes its list from, as JSON.

use std::fmt::{self, Display, Write};

use super::excerpts::{LEAST, Stretches, share, without_comments, without_route};
use super::opening;
use crate::base::escape;
use crate::model::Api;

const SIGNATURE_BYTES: usize = 800_000;
const TYPE_BYTES: usize = 500_000;
const TOOL_BYTES: usize = 1_200_000;

/// It is made as it is written into the page, so that it is never in memory twice.
pub struct Data<'a> {
    pub api: &'a Api,
    pub declarations: &'a str,
    pub manifest: &'a str,
    pub stretches: &'a Stretches<'a>,
}

impl Data<'_> {
    /// Seldom less than its length.
    pub fn bytes(&self) -> usize {
        let excerpts = (SIGNATURE_BYTES + TYPE_BYTES + TOOL_BYTES).min(self.declarations.len() + self.manifest.len());
        excerpts * 5 / 4 + LEAST * (4 * self.api.operations.len() + self.stretches.types.len())
    }
}

impl Display for Data<'_> {
    fn fmt(&self, page: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { api, declarations, manifest, stretches } = self;
        let mut members = Members { page, row: String::new() };
        members.punctuate(r#"{"operations":["#)?;
        for operation in &api.operations {
            let summary = if operation.summary.is_empty() { &operation.description } else { &operation.summary };
            let summary = [if operation.deprecated { "Deprecated. " } else { "" }, &opening(summary, 120)].concat();
            let route = &operation.route;
            escape::json(&mut members.row, &[&route.call, &route.method, &route.path, &summary]);
            members.end_row()?;
        }
        members.punctuate(r#"],"groups":{"#)?;
        for (name, about) in &api.groups {
            let mut json = String::new();
            escape::string(&mut json, &opening(about, 120));
            members.add(name, &json)?;
        }
        members.punctuate(r#"},"signatures":{"#)?;
        let numbered = |at: usize, json: &str| members.add(&at.to_string(), json);
        share(declarations, &stretches.signatures, SIGNATURE_BYTES, without_comments, numbered)?;
        members.punctuate(r#"},"tools":{"#)?;
        share(manifest, &stretches.tools, TOOL_BYTES, without_route, |at, json| members.add(&at.to_string(), json))?;
        members.punctuate(r#"},"types":{"#)?;
        let named = |at: usize, json: &str| members.add(stretches.type_names[at], json);
        share(declarations, &stretches.types, TYPE_BYTES, without_comments, named)?;
        members.punctuate("}}")
    }
}

/// Writes the members of JSON's arrays and objects into a page.
struct Members<W> {
    page: W,
    /// The member being written, after a comma unless it is the first.
    row: String,
}

impl<W: Write> Members<W> {
    fn punctuate(&mut self, punctuation: &str) -> fmt::Result {
        self.row.clear();
        self.page.write_str(punctuation)
    }

    fn add(&mut self, key: &str, json: &str) -> fmt::Result {
        escape::string(&mut self.row, key);
        self.row.extend([":", json]);
        self.end_row()
    }

    fn end_row(&mut self) -> fmt::Result {
        escape::json_in_page(&mut self.page, &self.row)?;
        self.row.replace_range(.., ",");
        Ok(())
    }
}

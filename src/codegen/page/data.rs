//! The API as the page's script reads it. `templates/page/model.d.ts` declares the same shapes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::{fmt, io};

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::calls::{self, Call, Snippet};
use super::schemas::{self, Schema};
use super::{Synonyms, markdown, opening, summary};
use crate::base::{escape, prose};
use crate::codegen::package;
use crate::model::{self, Api, Location, SchemaId, Scheme, Server, credential_variable};

/// A longer sentence is no title: the page then shows it as a description, under the call's name in words.
const TITLE_BYTES: usize = 96;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Data<'a> {
    title: &'a str,
    summary: String,
    description: Cow<'a, str>,
    client: &'a str,
    package: String,
    server: Option<String>,
    /// Where twinspec's own source is, if Cargo.toml says.
    repository: &'a str,
    schemes: &'a IndexMap<String, Scheme>,
    scheme_descriptions: IndexMap<&'a str, Cow<'a, str>>,
    /// The variables from which `twinspec serve` reads the usual credentials.
    credential_variables: Vec<String>,
    first_example: Snippet,
    groups: Vec<(&'a str, Cow<'a, str>)>,
    operations: Vec<Box<RawValue>>,
    webhooks: Vec<(&'a String, &'a SchemaId)>,
    types: Vec<(&'a str, SchemaId, bool)>,
    schemas: Vec<Box<RawValue>>,
    examples: BTreeMap<SchemaId, String>,
    synonyms: &'a [Synonyms],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Operation<'a> {
    call: &'a str,
    tool: &'a str,
    method: &'a str,
    path: &'a str,
    summary: String,
    description: Cow<'a, str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    deprecated: bool,
    read: bool,
    auth: &'a [Vec<String>],
    args: Vec<(&'a str, SchemaId, bool, Location)>,
    result: SchemaId,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<SchemaId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<SchemaId>,
    #[serde(skip_serializing_if = "str::is_empty")]
    paging_advice: Cow<'a, str>,
    errors: Vec<(&'a String, &'a SchemaId)>,
    example: Snippet,
    #[serde(skip_serializing_if = "Option::is_none")]
    iteration: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool_arguments: Option<String>,
}

impl<'a> Data<'a> {
    pub fn new(api: &'a Api, calls: &[Call<'_>], synonyms: &'a [Synonyms]) -> Self {
        Self {
            title: &api.title,
            summary: summary(api),
            description: markdown::to_html(&api.description),
            client: &api.name,
            package: package::name(api),
            server: api.server.as_ref().map(Server::default_url),
            repository: env!("CARGO_PKG_REPOSITORY"),
            schemes: &api.schemes,
            scheme_descriptions: api
                .scheme_descriptions
                .iter()
                .map(|(name, about)| (name.as_str(), markdown::to_html(about)))
                .collect(),
            credential_variables: calls::usual_schemes(api).iter().map(|name| credential_variable(name)).collect(),
            first_example: calls::first_example(api),
            groups: api.groups.iter().map(|(name, about)| (name.as_str(), markdown::to_html(about))).collect(),
            operations: calls.par_iter().map(|call| json(&Operation::new(call))).collect(),
            webhooks: api.webhooks.iter().collect(),
            types: api.types.iter().map(|named| (named.name.as_str(), named.schema, named.key.is_some())).collect(),
            schemas: api.schemas.par_iter().map(|schema| json(&Schema::new(schema))).collect(),
            examples: schemas::examples(api),
            synonyms,
        }
    }

    /// A little more than its length in the page, as a rule.
    pub fn likely_size(&self) -> usize {
        let parts = self.operations.iter().chain(&self.schemas).map(|json| json.get().len());
        parts.chain(self.examples.values().map(String::len)).sum::<usize>() * 4 / 3
    }
}

/// As JSON that is escaped while it is written into the page, which saves a copy of megabytes.
impl fmt::Display for Data<'_> {
    fn fmt(&self, page: &mut fmt::Formatter<'_>) -> fmt::Result {
        serde_json::to_writer(InPage(page), self).map_err(|_| fmt::Error)
    }
}

struct InPage<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl io::Write for InPage<'_, '_> {
    fn write(&mut self, json: &[u8]) -> io::Result<usize> {
        escape::json_in_page(self.0, str::from_utf8(json).map_err(io::Error::other)?).map_err(io::Error::other)?;
        Ok(json.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<'a> Operation<'a> {
    fn new(call: &Call<'a>) -> Self {
        let (operation, route) = (call.operation, &call.operation.route);
        let (summary, description) = title_and_description(operation);
        let arg = |arg: &'a model::Arg| (arg.key.as_str(), arg.schema, arg.required, route.destination(&arg.key).0);
        Self {
            call: &route.call,
            tool: &operation.tool,
            method: &route.method,
            path: &route.path,
            summary,
            description,
            deprecated: operation.deprecated,
            read: route.read,
            auth: &route.auth,
            args: operation.args.iter().map(arg).collect(),
            result: operation.result,
            item: operation.item,
            event: operation.event,
            paging_advice: markdown::to_html(&operation.paging_advice),
            errors: operation.errors.iter().collect(),
            example: call.snippet(),
            iteration: call.iteration(),
            tool_arguments: call.arguments.as_ref().map(escape::to_json),
        }
    }
}

/// One sentence of plain text, and HTML for all that the document says beyond it.
fn title_and_description(operation: &model::Operation) -> (String, Cow<'_, str>) {
    let model::Operation { summary, description, .. } = operation;
    let start = opening(if summary.is_empty() { description } else { summary }, 2 * TITLE_BYTES);
    let title = prose::first_sentence(&start).0.trim_end_matches('.');
    let title = if title.len() <= TITLE_BYTES { title } else { "" };
    let is_title =
        |text: &str| text.len() <= 2 * TITLE_BYTES && markdown::to_text(text.trim()).trim_end_matches('.') == title;
    let beyond_title = |text| if is_title(text) { "".into() } else { markdown::to_html(text) };
    let html = match beyond_title(summary) {
        summary if summary.is_empty() => beyond_title(description),
        summary => format!("<div>{summary}</div><div>{}</div>", beyond_title(description)).into(),
    };
    (title.to_owned(), html)
}

fn json(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("plain data is always JSON")
}

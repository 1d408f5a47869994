//! Reads a request back into the arguments of a call, and checks them against the document.

mod body;
mod styles;
mod typed;

use std::borrow::Cow;

use http::request::Parts;
use http::{StatusCode, header};
use serde_json::{Map, Value};

use self::styles::{Escaping, Pairs};
use super::refusal::{InvalidField, Refusal};
use super::router::Found;
use crate::model::validate::{self, Rules, Validator};
use crate::model::{Api, Arg, Details, Location, Operation, Placement, SchemaId, Scheme};

/// The most invalid fields that a refusal names.
const MAX_INVALID: usize = 12;

/// A request that the document allows.
pub struct Call<'a> {
    pub operation: &'a Operation,
    pub details: Cow<'a, Details>,
    /// An object, with the keys that the SDK's call would have.
    pub args: Value,
    pub head: &'a Parts,
}

pub fn read<'a>(api: &'a Api, found: &Found<'_>, head: &'a Parts, body: &[u8]) -> Result<Call<'a>, Refusal> {
    let operation = &api.operations[found.operation];
    let details = operation.details(api);
    let mut reader = Reader { api, operation, args: Map::new(), invalid: Vec::new() };
    reader.parameters(found, head);
    reader.body(&details, head, body)?;
    if reader.invalid.is_empty() {
        return Ok(Call { operation, details, args: reader.args.into(), head });
    }
    let declares = |status| details.responses.iter().any(|response| response.status == status);
    let is_400 = declares("400") && !declares("422");
    Err(Refusal::invalid(
        if is_400 { StatusCode::BAD_REQUEST } else { StatusCode::UNPROCESSABLE_ENTITY },
        reader.invalid,
    ))
}

struct Reader<'a> {
    api: &'a Api,
    operation: &'a Operation,
    args: Map<String, Value>,
    invalid: Vec<InvalidField>,
}

impl Reader<'_> {
    fn parameters(&mut self, found: &Found<'_>, head: &Parts) {
        let (api, route) = (self.api, &self.operation.route);
        let whole_query = head.uri.query().unwrap_or_default();
        let mut query = Pairs::parse(whole_query, '&', Escaping::Form);
        let cookie_header = joined(head, header::COOKIE.as_str(), ";").unwrap_or_default();
        let mut cookies = Pairs::parse(&cookie_header, ';', Escaping::Percent);

        let mut parameters: Vec<_> =
            self.operation.args.iter().filter_map(|arg| Some((arg, route.args.get(&arg.key)?))).collect();
        // A map takes the pairs that no other parameter has taken, so it is read last.
        parameters.sort_by_key(|(arg, _)| styles::is_map(api, arg.schema));
        for (arg, Placement { location, encoding, .. }) in parameters {
            let name = route.destination(&arg.key).1;
            let in_segment = |text: &str, escaping| styles::segment(api, arg.schema, name, encoding, text, escaping);
            let value = match location {
                Location::Body => continue,
                // This header speaks to the mock, whatever the API itself takes in it.
                Location::Header if name.eq_ignore_ascii_case("prefer") => continue,
                Location::Path => {
                    let variable = found.variables.iter().find(|(key, _)| *key == arg.key);
                    // A variable in the query of the document's path is in no segment.
                    let in_query = || query.take(api, arg.schema, name, encoding);
                    variable.map(|(_, text)| in_segment(text, Escaping::Percent)).or_else(in_query)
                }
                Location::Header => joined(head, name, ",").map(|text| in_segment(&text, Escaping::None)),
                Location::Query => query.take(api, arg.schema, name, encoding),
                Location::Cookie => cookies.take(api, arg.schema, name, encoding),
                Location::Querystring => styles::query_string(api, arg.schema, encoding, whole_query),
            };
            self.take(arg, value);
        }
    }

    /// Checks and keeps one argument.
    fn take(&mut self, arg: &Arg, value: Option<Value>) {
        let (location, name) = self.operation.route.destination(&arg.key);
        match value {
            Some(value) => {
                self.check(location, name, arg.schema, &value);
                self.args.insert(arg.key.clone(), value);
            }
            None if arg.required && !self.is_credential(location, name) => {
                self.refuse(location, &[name.to_owned()], "is required");
            }
            None => {}
        }
    }

    fn check(&mut self, location: Location, name: &str, schema: SchemaId, value: &Value) {
        for violation in Validator::new(self.api, Rules::WITH_FORMATS).at_most(MAX_INVALID).value(schema, value) {
            let path: Vec<_> = std::iter::once(name.to_owned()).chain(violation.path()).collect();
            self.refuse(location, &path, &violation.predicate(self.api));
        }
    }

    /// `path` starts with the parameter's name, which for a whole body is empty.
    fn refuse(&mut self, location: Location, path: &[String], predicate: &str) {
        let path = path.strip_prefix(&[String::new()]).unwrap_or(path);
        let place = if path.is_empty() { String::new() } else { validate::place(path) };
        let message = match location {
            Location::Body if path.is_empty() => format!("the body {predicate}"),
            Location::Body => format!("the body's {place} {predicate}"),
            Location::Header | Location::Cookie => format!("the {} {place} {predicate}", location.as_str()),
            _ => format!("the {} parameter {place} {predicate}", location.as_str()),
        };
        if self.invalid.len() < MAX_INVALID {
            self.invalid.push(InvalidField { location, name: place.trim_matches('`').to_owned(), message });
        }
    }

    /// Whether a parameter stands for a credential, for which the mock never asks.
    fn is_credential(&self, place: Location, given: &str) -> bool {
        let is_key = |scheme: &Scheme| matches!(scheme, Scheme::ApiKey { location, name } if *location == place && name.eq_ignore_ascii_case(given));
        (place == Location::Header && given.eq_ignore_ascii_case("authorization"))
            || self.api.schemes.values().any(is_key)
    }
}

/// All the values of a header, or `None` if it has none.
pub fn joined(head: &Parts, name: &str, separator: &str) -> Option<String> {
    let values: Vec<_> = head.headers.get_all(name).iter().map(|it| String::from_utf8_lossy(it.as_bytes())).collect();
    (!values.is_empty()).then(|| values.join(separator))
}

//! Turns a violation of a schema into words that quote nothing private, and into the change that would allow it.

use serde_json::{Value, json};

use super::private;
use crate::base::prose::shortened;
use crate::import::openapi::loosen::{Change, Inward};
use crate::model::validate::{self, Cause, Limit, Step, Violation};
use crate::model::{Api, Shape};

const MAX_CHOICES_BYTES: usize = 120;

/// The path in the reply. Indexes are left out, and so are a map's keys, which are data: `users[].roles.*`.
pub fn path(violation: &Violation<'_>) -> String {
    let step = |step: &Step<'_>| match step {
        Step::Type(_) => String::new(),
        Step::Key(name) | Step::Property(_, name) => format!(".{name}"),
        Step::Entry(..) => ".*".to_owned(),
        Step::Item(_) => "[]".to_owned(),
    };
    let path: String = violation.trail.iter().map(step).collect();
    if path.is_empty() { "body".to_owned() } else { path.strip_prefix('.').unwrap_or(&path).to_owned() }
}

/// The innermost component around the value, and the steps from there. The value's own type does not count: if one
/// user is null, it is that field which is nullable, and not every user.
pub fn place<'a>(api: &'a Api, violation: &Violation<'a>) -> (Option<&'a str>, Vec<Inward<'a>>) {
    // An unknown tag is mended by a new member of its union, which is one step out.
    let trail = &violation.trail[..violation.trail.len() - usize::from(matches!(violation.cause, Cause::Tag(_)))];
    let end = trail.iter().rposition(|step| !matches!(step, Step::Type(_))).map_or(0, |last| last + 1);
    let end = if matches!(violation.cause, Cause::Tag(_)) { trail.len() } else { end };
    let (mut component, mut steps) = (None, Vec::new());
    for step in &trail[..end] {
        match *step {
            Step::Type(named) if api[named].listed => (component, steps) = (api[named].key.as_deref(), Vec::new()),
            Step::Type(_) | Step::Key(_) => {}
            Step::Property(object, name) => {
                steps.push(Inward::Property(name, object.properties.iter().map(|it| it.name.as_str()).collect()));
            }
            Step::Entry(..) => steps.push(Inward::Entry),
            Step::Item(at) => steps.push(Inward::Item(at)),
        }
    }
    (component, steps)
}

pub fn describe(api: &Api, violation: &Violation<'_>) -> (String, Option<Change>) {
    let value = violation.value;
    let is_shown = private::is_showable(value);
    let unlisted = || {
        let shown = if is_shown { value.to_string() } else { "a value".to_owned() };
        format!("it is {shown}, which the document's enum does not list")
    };
    match &violation.cause {
        Cause::Mismatch(schemas) => {
            let kind = type_of(value);
            let lists_its_kind =
                |shape: &Shape| matches!(shape, Shape::Enum(values) if values.iter().any(|it| type_of(it) == kind));
            if api.alternatives(schemas.iter().copied()).any(lists_its_kind) {
                return (unlisted(), Some(if is_shown { Change::AddToEnum(value.clone()) } else { Change::DropEnum }));
            }
            let expected = validate::choices(api, schemas);
            let message = format!("it is {kind}, but the document says {}", shortened(&expected, MAX_CHOICES_BYTES));
            (message, Some(if value.is_null() { Change::AllowNull } else { Change::AllowType(kind) }))
        }
        Cause::Tag(_) => {
            let name = violation.path().pop().unwrap_or_default();
            let tag = if is_shown { json!({ "enum": [value] }) } else { json!({}) };
            let member = json!({ "type": "object", "required": [name], "properties": { &name: tag }, "additionalProperties": true });
            (unlisted(), Some(Change::AllowSchema(member)))
        }
        Cause::Missing(_) => ("it is missing, but the document says it is required".into(), Some(Change::MakeOptional)),
        Cause::Limit(limit) => {
            let keyword = match limit {
                Limit::Bound(bound, _) => bound.keyword(),
                Limit::TupleLength(_) => "minItems",
                Limit::UniqueItems => "uniqueItems",
                Limit::Pattern(_) => "pattern",
                Limit::Format(_) => "format",
            };
            (format!("the document says it must {limit}, and it does not"), Some(Change::DropKeyword(keyword)))
        }
        _ => ("it is there, but the document allows no value".into(), None),
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

//! Says what is wrong with a value, in words that a person or a model can act on.

use std::fmt;

use indexmap::IndexSet;
use serde_json::Value;

use super::{Cause, Limit, Rules, Validator, Violation};
use crate::base::prose::shortened;
use crate::model::{Api, Bound, Operation, SchemaId, Shape};

/// The most bytes given to a list of what is allowed.
const MAX_LIST_BYTES: usize = 700;
const MAX_SENTENCES: usize = 12;
const MAX_VALUE_BYTES: usize = 80;

/// What is wrong with a call's arguments, a sentence each. After an object's unknown keys, one more lists those allowed.
/// Formats are left for the API to check.
pub fn explain_arguments(api: &Api, operation: &Operation, args: &Value) -> Vec<String> {
    let violations = Validator::new(api, Rules::default()).at_most(MAX_SENTENCES + 1).arguments(operation, args);
    let shown = &violations[..violations.len().min(MAX_SENTENCES)];
    let mut sentences = Vec::new();
    for (at, violation) in shown.iter().enumerate() {
        sentences.push(format!("{} {}", place(&violation.path()), violation.predicate(api)));
        if let Cause::Unknown(allowed) = &violation.cause
            && !shown.get(at + 1).is_some_and(|next| matches!(&next.cause, Cause::Unknown(same) if same == allowed))
        {
            sentences.push(format!("the keys allowed are: {}", listed(allowed, ", ")));
        }
    }
    sentences.extend((violations.len() > shown.len()).then(|| "and more".to_owned()));
    sentences
}

impl Violation<'_> {
    /// What is wrong, worded to follow the name of the place: `must be at most 100, not 500`.
    pub fn predicate(&self, api: &Api) -> String {
        let must = |demand: &str| format!("must {demand}, not {}", shortened(&self.value.to_string(), MAX_VALUE_BYTES));
        match &self.cause {
            Cause::Mismatch(schemas) | Cause::Tag(schemas) => must(&format!("be {}", choices(api, schemas))),
            Cause::NoObject => must("be object"),
            Cause::Limit(limit) => must(&limit.to_string()),
            Cause::Missing(schema) if api.resolve(*schema).shape == Shape::Unknown => "is required".to_owned(),
            Cause::Missing(schema) => format!("is required ({})", choices(api, &[*schema])),
            Cause::Unknown(allowed) => match self.path().last().and_then(|key| closest(key, allowed.iter().copied())) {
                Some(near) => format!("is not a known key (did you mean `{near}`?)"),
                None => "is not a known key".to_owned(),
            },
            Cause::Undeclared => "is not in the document".to_owned(),
            Cause::Forbidden => "must be left out".to_owned(),
        }
    }
}

/// A limit is worded to follow "must".
impl fmt::Display for Limit<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bound(Bound::Minimum, limit) => write!(out, "be at least {limit}"),
            Self::Bound(Bound::Maximum, limit) => write!(out, "be at most {limit}"),
            Self::Bound(Bound::ExclusiveMinimum, limit) => write!(out, "be more than {limit}"),
            Self::Bound(Bound::ExclusiveMaximum, limit) => write!(out, "be less than {limit}"),
            Self::Bound(Bound::MultipleOf, limit) => write!(out, "be a multiple of {limit}"),
            Self::Bound(Bound::MinLength, limit) => write!(out, "have at least {limit} characters"),
            Self::Bound(Bound::MaxLength, limit) => write!(out, "have at most {limit} characters"),
            Self::Bound(Bound::MinItems, limit) => write!(out, "have at least {limit} items"),
            Self::Bound(Bound::MaxItems, limit) => write!(out, "have at most {limit} items"),
            Self::Bound(Bound::MinProperties, limit) => write!(out, "have at least {limit} keys"),
            Self::Bound(Bound::MaxProperties, limit) => write!(out, "have at most {limit} keys"),
            Self::TupleLength(least) => write!(out, "have at least {least} items"),
            Self::UniqueItems => write!(out, "have no item twice"),
            Self::Pattern(pattern) => write!(out, "match /{pattern}/"),
            Self::Format(format) => write!(out, "have the format `{format}`"),
        }
    }
}

/// The types and enum values that these schemas admit: `"up" | "down" | null`.
pub fn choices(api: &Api, schemas: &[SchemaId]) -> String {
    let words = |shape: &Shape| match shape {
        Shape::Enum(values) => values.iter().map(Value::to_string).collect(),
        shape => Vec::from_iter(shape.json_type().map(str::to_owned)),
    };
    let words: IndexSet<_> = api.alternatives(schemas.iter().copied()).flat_map(words).collect();
    listed(&words.iter().map(String::as_str).collect::<Vec<_>>(), " | ")
}

fn listed(words: &[&str], separator: &str) -> String {
    if words.is_empty() { "none".to_owned() } else { shortened(&words.join(separator), MAX_LIST_BYTES).into_owned() }
}

/// A path as a script would write it: `items[0].price`.
pub fn place(path: &[String]) -> String {
    let step = |(at, step): (usize, &String)| match step.parse::<usize>() {
        _ if at == 0 => step.clone(),
        Ok(index) => format!("[{index}]"),
        Err(_) => format!(".{step}"),
    };
    let text: String = path.iter().enumerate().map(step).collect();
    if path.is_empty() { "the arguments".to_owned() } else { format!("`{}`", shortened(&text, 200)) }
}

/// The name that `given` is most likely a slip for.
pub fn closest<'a>(given: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let given = shortened(given, MAX_VALUE_BYTES).to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

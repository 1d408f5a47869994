//! Checks arguments against a tool's `inputSchema`, and says what is wrong in words that a model can act on.

use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{Draft, ValidationError};
use serde_json::Value;

use super::cut;

const MAX_FAULTS: usize = 12;
/// The most bytes given to a list of what is allowed.
const MAX_LIST: usize = 700;

pub struct Validator {
    schema: Value,
    compiled: jsonschema::Validator,
}

impl Validator {
    pub fn new(schema: &str) -> Result<Self, String> {
        let mut reader = serde_json::Deserializer::from_str(schema);
        reader.disable_recursion_limit();
        let mut schema: Value = serde::Deserialize::deserialize(&mut reader).map_err(|error| error.to_string())?;
        drop_unreadable_patterns(&mut schema);
        let compiled = compile(&schema)?;
        Ok(Self { schema, compiled })
    }

    /// What is wrong with `args`, a sentence each.
    pub fn faults(&self, args: &Value) -> Vec<String> {
        if self.compiled.is_valid(args) {
            return Vec::new();
        }
        let mut faults = Vec::new();
        for error in self.compiled.iter_errors(args).take(MAX_FAULTS + 1) {
            self.explain(&error, &mut faults);
        }
        if faults.len() > MAX_FAULTS {
            faults.truncate(MAX_FAULTS);
            faults.push("and more".to_owned());
        }
        faults
    }

    fn explain(&self, error: &ValidationError<'_>, faults: &mut Vec<String>) {
        let path: Vec<_> = error.instance_path().segments().map(|segment| segment.to_string()).collect();
        let inside = |key: &str| place(&[&path[..], &[key.to_owned()]].concat());
        let declared = || {
            let (object, _keyword) = error.schema_path().as_str().rsplit_once('/')?;
            self.schema.pointer(object)?.get("properties")?.as_object()
        };
        match error.kind() {
            Kind::Required { property } => {
                let key = property.as_str().unwrap_or_default();
                let wanted = declared().and_then(|properties| summary(properties.get(key)?));
                faults.push(format!("{} is required{}", inside(key), wanted.unwrap_or_default()));
            }
            Kind::AdditionalProperties { unexpected } => {
                let keys: Vec<_> = declared().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
                for key in unexpected.iter().take(MAX_FAULTS) {
                    let guess = closest(key, keys.iter().copied()).map(|near| format!(" (did you mean `{near}`?)"));
                    faults.push(format!("{} is not a known key{}", inside(key), guess.unwrap_or_default()));
                }
                let keys = if keys.is_empty() { "none".to_owned() } else { keys.join(", ") };
                faults.push(format!("the keys allowed are: {}", cut::text(&keys, MAX_LIST)));
            }
            // With no properties beside it, `additionalProperties: false` is reported as a schema that nothing fits.
            Kind::FalseSchema if error.schema_path().as_str().ends_with("/additionalProperties") => {
                faults.push(format!("{} must have no keys", place(&path)));
            }
            Kind::FalseSchema | Kind::Not { .. } => faults.push(format!("{} must be left out", place(&path))),
            Kind::AnyOf { context } if let Some(meant) = likeliest(error, context) => {
                meant.iter().take(MAX_FAULTS).for_each(|error| self.explain(error, faults));
            }
            _ => {
                let given = error.instance().to_string();
                faults.push(format!("{} must {}, not {}", place(&path), demand(error), cut::text(&given, 80)));
            }
        }
    }
}

fn compile(schema: &Value) -> Result<jsonschema::Validator, String> {
    let options = jsonschema::options().with_draft(Draft::Draft202012).should_validate_formats(false);
    options.build(schema).map_err(|error| error.to_string())
}

/// One pattern in a dialect that cannot be compiled must not make a whole operation unusable. The API still checks it.
fn drop_unreadable_patterns(schema: &mut Value) {
    match schema {
        Value::Object(members) => {
            let unreadable = |pattern: &Value| compile(&serde_json::json!({ "pattern": pattern })).is_err();
            members.retain(|key, value| !(key == "pattern" && value.is_string() && unreadable(value)));
            let schemas = members.iter_mut().filter(|(key, _)| !matches!(key.as_str(), "const" | "enum"));
            schemas.for_each(|(_, member)| drop_unreadable_patterns(member));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_unreadable_patterns),
        _ => {}
    }
}

/// A path as a script would write it: `items[0].price`.
pub fn place(path: &[String]) -> String {
    let step = |(at, step): (usize, &String)| match step.parse::<usize>() {
        _ if at == 0 => step.clone(),
        Ok(index) => format!("[{index}]"),
        Err(_) => format!(".{step}"),
    };
    let text: String = path.iter().enumerate().map(step).collect();
    if path.is_empty() { "the arguments".to_owned() } else { format!("`{}`", cut::text(&text, 200)) }
}

/// The name that `given` is most likely a slip for.
pub fn closest<'a>(given: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let given = cut::text(given, 80).to_lowercase();
    let scored = names.map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// The errors of the union's member that the caller most likely meant, if the value has the type of any.
fn likeliest<'e>(
    union: &ValidationError<'_>,
    members: &'e [Vec<ValidationError<'static>>],
) -> Option<&'e [ValidationError<'static>]> {
    let is_other_type = |error: &ValidationError<'_>| {
        error.instance_path().as_str() == union.instance_path().as_str()
            && match error.kind() {
                Kind::AnyOf { context } => likeliest(error, context).is_none(),
                kind => matches!(kind, Kind::Type { .. } | Kind::Enum { .. } | Kind::Constant { .. }),
            }
    };
    // A constant that differs is a discriminator that names another member.
    let is_other_tag = |error: &ValidationError<'_>| matches!(error.kind(), Kind::Constant { .. });
    let candidates = members.iter().filter(|errors| !errors.iter().any(is_other_type));
    candidates.min_by_key(|errors| (errors.iter().any(is_other_tag), errors.len())).map(Vec::as_slice)
}

/// What a keyword asks for, to follow "must".
fn demand(error: &ValidationError<'_>) -> String {
    match error.kind() {
        Kind::Minimum { limit } => format!("be at least {limit}"),
        Kind::Maximum { limit } => format!("be at most {limit}"),
        Kind::ExclusiveMinimum { limit } => format!("be more than {limit}"),
        Kind::ExclusiveMaximum { limit } => format!("be less than {limit}"),
        Kind::MultipleOf { multiple_of } => format!("be a multiple of {multiple_of}"),
        Kind::MinLength { limit } => format!("have at least {limit} characters"),
        Kind::MaxLength { limit } => format!("have at most {limit} characters"),
        Kind::MinItems { limit } => format!("have at least {limit} items"),
        Kind::MaxItems { limit } => format!("have at most {limit} items"),
        Kind::MinProperties { limit } => format!("have at least {limit} keys"),
        Kind::MaxProperties { limit } => format!("have at most {limit} keys"),
        Kind::UniqueItems => "have no item twice".to_owned(),
        Kind::Pattern { pattern } => format!("match /{pattern}/"),
        kind => match choices(kind) {
            choices if choices.is_empty() => format!("satisfy `{}`", kind.keyword()),
            choices => format!("be {}", cut::text(&choices.join(" | "), MAX_LIST)),
        },
    }
}

/// The types and values that would have been accepted.
fn choices(kind: &Kind) -> Vec<String> {
    match kind {
        Kind::Type { kind: TypeKind::Single(name) } => vec![name.to_string()],
        Kind::Type { kind: TypeKind::Multiple(names) } => names.iter().map(|name| name.to_string()).collect(),
        Kind::Enum { options } => options.as_array().into_iter().flatten().map(Value::to_string).collect(),
        Kind::Constant { expected_value } => vec![expected_value.to_string()],
        Kind::AnyOf { context } => {
            let all = context.iter().flatten().flat_map(|error| choices(error.kind()));
            all.collect::<indexmap::IndexSet<_>>().into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// A schema's values or type, in brackets.
fn summary(schema: &Value) -> Option<String> {
    let said = ["const", "enum", "type"].iter().find_map(|keyword| schema.get(keyword))?;
    let is_type = schema.get("type") == Some(said);
    let word = |each: &Value| each.as_str().filter(|_| is_type).map_or_else(|| each.to_string(), str::to_owned);
    let words: Vec<_> = said.as_array().map_or(std::slice::from_ref(said), Vec::as_slice).iter().map(word).collect();
    Some(format!(" ({})", cut::text(&words.join(" | "), MAX_LIST)))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn faults(args: &Value) -> Vec<String> {
        let schema = json!({
            "type": "object", "additionalProperties": false, "required": ["sort"],
            "properties": {
                "sort": { "type": "string", "enum": ["up", "down"] },
                "limit": { "type": "integer", "maximum": 100 },
                "code": { "type": "string", "pattern": "(unclosed" },
                "pets": { "type": "array", "items": { "anyOf": [{ "type": "null" }, { "$ref": "#/$defs/Cat" }, { "$ref": "#/$defs/Dog" }] } },
            },
            "$defs": {
                "Cat": { "type": "object", "properties": { "kind": { "const": "cat" } } },
                "Dog": { "type": "object", "required": ["bark"], "properties": { "kind": { "const": "dog" }, "bark": { "type": "number" } } },
            },
        });
        super::Validator::new(&schema.to_string()).unwrap().faults(args)
    }

    #[test]
    fn faults_name_the_field_and_what_is_allowed() {
        let table: [(Value, &[&str]); 7] = [
            (json!({ "sort": "up", "code": "any" }), &[]),
            (json!({}), &[r#"`sort` is required ("up" | "down")"#]),
            (json!({ "sort": "left" }), &[r#"`sort` must be "up" | "down", not "left""#]),
            (json!({ "sort": "up", "limit": 500 }), &["`limit` must be at most 100, not 500"]),
            (
                json!({ "sort": "up", "limt": 5 }),
                &["`limt` is not a known key (did you mean `limit`?)", "the keys allowed are: sort, limit, code, pets"],
            ),
            (json!({ "sort": "up", "pets": [null, 3] }), &["`pets[1]` must be null | object, not 3"]),
            (json!({ "sort": "up", "pets": [{ "kind": "dog" }] }), &["`pets[0].bark` is required (number)"]),
        ];
        for (args, expected) in table {
            assert_eq!(faults(&args), expected, "{args}");
        }
    }
}

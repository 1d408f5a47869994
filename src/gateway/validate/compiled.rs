//! A tool's `inputSchema`, compiled so that violations are found one union at a time.
//!
//! Asked why a value fails an `anyOf`, the library asks every member, and so on down: a violation ten levels into a
//! recursive type takes minutes. So each union is put under a double `not`, which only ever says yes or no, and its
//! members become entries of their own, to be asked by name.

use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{Draft, ValidationError};
use serde_json::{Map, Value, json};

use crate::model::Keys;

/// The entry that is the tool's own schema.
pub const ROOT: &str = "root";
const ENTRY: &str = "#/properties/";

pub struct Compiled {
    /// An object whose properties are the entries.
    schema: Value,
    validator: jsonschema::Validator,
}

pub struct Violation {
    pub path: Keys,
    pub cause: Cause,
}

pub enum Cause {
    /// It fits none of these entries.
    Union(Vec<String>),
    /// It is none of these types and values. A tag is the one value that a discriminator may have.
    Mismatch {
        choices: Vec<String>,
        is_tag: bool,
    },
    /// It breaks a limit, put so as to follow "must".
    Limit(String),
    Missing {
        key: String,
        choices: Vec<String>,
    },
    Unknown {
        keys: Vec<String>,
        allowed: Vec<String>,
    },
    Forbidden,
}

impl Compiled {
    pub fn new(schema: &str) -> Result<Self, String> {
        let mut reader = serde_json::Deserializer::from_str(schema);
        reader.disable_recursion_limit();
        let mut root: Value = serde::Deserialize::deserialize(&mut reader).map_err(|error| error.to_string())?;
        let mut entries = Map::new();
        rewrite(&mut root, &mut entries);
        let definitions = root.as_object_mut().and_then(|root| root.shift_remove("$defs"));
        entries.insert(ROOT.to_owned(), root);
        let schema = Value::from_iter([("properties", entries.into()), ("$defs", definitions.unwrap_or(json!({})))]);
        Ok(Self { validator: compile(&schema)?, schema })
    }

    /// What is wrong with `value` as the entry `name`. The value is only lent, to save copying it.
    pub fn violations(&self, name: &str, value: &mut Value) -> Vec<Violation> {
        let mut instance = Value::from_iter([(name, value.take())]);
        let errors = (!self.validator.is_valid(&instance)).then(|| self.validator.iter_errors(&instance));
        let violations = errors.into_iter().flatten().map(|error| self.violation(&error)).collect();
        *value = instance[name].take();
        violations
    }

    fn violation(&self, error: &ValidationError<'_>) -> Violation {
        let steps = error.instance_path().as_str().split('/').skip(2);
        let path = steps.map(|step| step.replace("~1", "/").replace("~0", "~")).collect();
        Violation { path, cause: self.cause(error) }
    }

    fn cause(&self, error: &ValidationError<'_>) -> Cause {
        let (holder, keyword) = error.schema_path().as_str().rsplit_once('/').unwrap_or_default();
        let declared = || self.schema.pointer(holder)?.get("properties")?.as_object();
        let mismatch = |choices| Cause::Mismatch { choices, is_tag: keyword == "const" };
        match error.kind() {
            Kind::Not { schema } if let Some(Value::Array(members)) = schema.pointer("/not/anyOf") => {
                let names = members.iter().filter_map(|member| member["$ref"].as_str()?.strip_prefix(ENTRY));
                Cause::Union(names.map(str::to_owned).collect())
            }
            Kind::Type { kind: TypeKind::Single(name) } => mismatch(vec![name.to_string()]),
            Kind::Type { kind: TypeKind::Multiple(names) } => mismatch(names.iter().map(|it| it.to_string()).collect()),
            Kind::Enum { options } => mismatch(each(options).map(Value::to_string).collect()),
            Kind::Constant { expected_value } => mismatch(vec![expected_value.to_string()]),
            Kind::Required { property } => {
                let key = property.as_str().unwrap_or_default().to_owned();
                Cause::Missing {
                    choices: declared().and_then(|all| all.get(&key)).map(choices).unwrap_or_default(),
                    key,
                }
            }
            Kind::AdditionalProperties { unexpected } => {
                let allowed = declared().into_iter().flat_map(Map::keys).cloned().collect();
                Cause::Unknown { keys: unexpected.clone(), allowed }
            }
            // With no properties beside it, `additionalProperties: false` is reported as a schema that nothing fits.
            Kind::FalseSchema if keyword == "additionalProperties" => Cause::Limit("have no keys".to_owned()),
            Kind::FalseSchema | Kind::Not { .. } => Cause::Forbidden,
            kind => Cause::Limit(limit(kind)),
        }
    }
}

fn compile(schema: &Value) -> Result<jsonschema::Validator, String> {
    let options = jsonschema::options().with_draft(Draft::Draft202012).should_validate_formats(false);
    options.build(schema).map_err(|error| error.to_string())
}

/// Moves the members of every union into `entries`.
fn rewrite(schema: &mut Value, entries: &mut Map<String, Value>) {
    let Value::Object(keywords) = schema else { return };
    for (keyword, value) in keywords.iter_mut() {
        match (keyword.as_str(), value) {
            ("properties" | "$defs", Value::Object(inner)) => inner.values_mut().for_each(|it| rewrite(it, entries)),
            ("anyOf" | "prefixItems", Value::Array(inner)) => inner.iter_mut().for_each(|it| rewrite(it, entries)),
            ("items" | "additionalProperties", inner) => rewrite(inner, entries),
            _ => {}
        }
    }
    // One pattern in a dialect that cannot be compiled must not make an operation unusable. The API still checks it.
    if keywords.get("pattern").is_some_and(|pattern| compile(&json!({ "pattern": pattern })).is_err()) {
        keywords.shift_remove("pattern");
    }
    if let Some(Value::Array(members)) = keywords.shift_remove("anyOf") {
        let enter = |member| {
            let name = format!("member{}", entries.len());
            entries.insert(name.clone(), member);
            json!({ "$ref": format!("{ENTRY}{name}") })
        };
        keywords
            .insert("not".to_owned(), json!({ "not": { "anyOf": members.into_iter().map(enter).collect::<Value>() } }));
    }
}

/// A list's items, or a lone value.
fn each(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter()
}

/// The values that a schema lists, or else its types.
fn choices(schema: &Value) -> Vec<String> {
    match schema.get("const").or_else(|| schema.get("enum")) {
        Some(values) => each(values).map(Value::to_string).collect(),
        None => each(&schema["type"]).filter_map(Value::as_str).map(str::to_owned).collect(),
    }
}

fn limit(kind: &Kind) -> String {
    match kind {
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
        kind => format!("satisfy `{}`", kind.keyword()),
    }
}

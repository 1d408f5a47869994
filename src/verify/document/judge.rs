//! Asks the jsonschema crate whether a value is valid by the document's own schema.
//!
//! Compiling a whole document takes longer than all the rest of verification, so the crate is given only what the
//! value reaches, with references expanded. Where twinspec deliberately reads a schema more narrowly than JSON Schema
//! does, as the manual lists, the copy is narrowed too, so that no such value is called valid.

use serde_json::{Map, Value, json};

use super::references::{Tree, flag, is_reference};
use super::schema::Role;
use crate::import::document::Node;

/// Keywords that hold no schema, and are copied as they are.
const ASSERTIONS: [&str; 18] = [
    "type", "enum", "const", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength",
    "maxLength", "pattern", "minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties", "minContains",
    "dependentRequired",
];

/// A value that needs a larger copy than this many schemas is not judged. This also ends cycles of references.
const MAX_SCHEMAS: usize = 5000;

pub fn is_valid<'d>(tree: Tree<'_, 'd>, schema: Node<'d>, value: Node<'d>, role: Role) -> bool {
    let left_out = if role == Role::Reply { "writeOnly" } else { "readOnly" };
    let copy = Copier { tree, left_out, allowance: MAX_SCHEMAS }.schema(schema, &[value]);
    let validator = copy.and_then(|copy| jsonschema::draft202012::new(&copy).ok());
    validator.is_some_and(|validator| validator.is_valid(&value.value.to_json()))
}

struct Copier<'a, 'd> {
    tree: Tree<'a, 'd>,
    /// The keyword that marks what does not travel in the value's direction.
    left_out: &'static str,
    allowance: usize,
}

impl<'d> Copier<'_, 'd> {
    /// A copy of `schema` that judges each of `values` as the original does. `None` if there can be none.
    fn schema(&mut self, schema: Node<'d>, values: &[Node<'d>]) -> Option<Value> {
        self.allowance = self.allowance.checked_sub(1)?;
        if values.is_empty() || !schema.is_object() {
            return Some((schema.as_bool() != Some(false)).into());
        }
        if flag(schema, self.left_out) || schema.get("discriminator").is_some() {
            return Some(false.into());
        }
        let mut copy = Map::new();
        for (keyword, argument) in schema.entries() {
            if let Some(copied) = self.keyword(keyword, argument, values)? {
                copy.insert(keyword.to_owned(), copied);
            }
        }
        let required = required(schema)?;
        if !required.is_empty() {
            copy.insert("required".to_owned(), required.into());
        }
        if let Some(kind) = described_type(schema) {
            copy.entry("type").or_insert(kind.into());
        }
        let mut copy = Value::from(copy);
        if is_reference(schema) {
            copy = Value::from_iter([("allOf", vec![self.schema(self.tree.target(schema)?, values)?, copy])]);
        }
        let is_nullable = flag(schema, "nullable") && schema.get("type").is_some() && schema.get("enum").is_none();
        Some(if is_nullable { Value::from_iter([("if", json!({ "type": "null" })), ("else", copy)]) } else { copy })
    }

    /// The copy of one keyword's argument, if the keyword asserts anything.
    #[expect(clippy::option_option, reason = "the outer one is whether the schema can be copied at all")]
    fn keyword(&mut self, keyword: &str, argument: Node<'d>, values: &[Node<'d>]) -> Option<Option<Value>> {
        let entries = || values.iter().flat_map(|value| value.entries());
        let members = || entries().map(|(_, member)| member).collect::<Vec<_>>();
        let items = || values.iter().flat_map(|value| value.items()).collect::<Vec<_>>();
        Some(Some(match keyword {
            "$dynamicRef" | "$recursiveRef" => return None,
            "items" if argument.is_array() => return None,
            "properties" if is_reference(argument) => return None,
            "properties" => {
                let mut copies = Map::new();
                for (name, schema) in argument.entries() {
                    let found: Vec<_> = values.iter().filter_map(|value| value.get(name)).collect();
                    if !found.is_empty() {
                        copies.insert(name.to_owned(), self.schema(schema, &found)?);
                    }
                }
                copies.into()
            }
            "patternProperties" => self.by_name(argument, &members())?,
            "dependentSchemas" => self.by_name(argument, values)?,
            "additionalProperties" | "unevaluatedProperties" => self.schema(argument, &members())?,
            // A key is a string, which has nothing inside it. So any one node will do for the values.
            "propertyNames" | "not" | "if" | "then" | "else" => self.schema(argument, values)?,
            "items" | "contains" | "unevaluatedItems" => self.schema(argument, &items())?,
            "prefixItems" => self.list(argument, &items())?,
            "allOf" | "anyOf" | "oneOf" => self.list(argument, values)?,
            "exclusiveMinimum" | "exclusiveMaximum" if argument.as_bool().is_some() => return Some(None),
            _ if ASSERTIONS.contains(&keyword) => argument.value.to_json(),
            _ => return Some(None),
        }))
    }

    fn list(&mut self, schemas: Node<'d>, values: &[Node<'d>]) -> Option<Value> {
        schemas.items().map(|schema| self.schema(schema, values)).collect()
    }

    fn by_name(&mut self, schemas: Node<'d>, values: &[Node<'d>]) -> Option<Value> {
        schemas.entries().map(|(name, schema)| Some((name, self.schema(schema, values)?))).collect()
    }
}

/// The names in `required`, and those of the properties that say `required: true` themselves.
fn required(schema: Node<'_>) -> Option<Vec<&str>> {
    let listed = schema.get("required");
    let names = listed.into_iter().flat_map(Node::items).map(Node::as_str);
    let properties = schema.get("properties").into_iter().flat_map(Node::entries);
    let flagged = properties.filter(|&(_, property)| flag(property, "required")).map(|(name, _)| Some(name));
    let names: std::collections::BTreeSet<_> = names.chain(flagged).collect::<Option<_>>()?;
    listed.is_none_or(|listed| !listed.is_object()).then(|| Vec::from_iter(names))
}

/// The type that a schema's keywords describe, which it is taken to have if it states none.
fn described_type(schema: Node<'_>) -> Option<&'static str> {
    schema.entries().find_map(|(keyword, argument)| match keyword {
        "required" if argument.is_array() => Some("object"),
        "properties"
        | "additionalProperties"
        | "patternProperties"
        | "unevaluatedProperties"
        | "propertyNames"
        | "dependentSchemas" => Some("object"),
        // An `items` that holds only a union may be read as that union, so no value is certain to fit it.
        "items" if schema.entries().len() == 1 && argument.get("anyOf").is_some() => Some("unclear"),
        "items" | "prefixItems" => Some("array"),
        "pattern" | "contentMediaType" => Some("string"),
        "format" if argument.as_str() == Some("binary") => Some("string"),
        _ => None,
    })
}

//! Makes one change to a schema or an operation, as the document's version of OpenAPI would write it.

use serde_json::{Map, Value as Json, json};

use super::Change;
use crate::import::document::Node;

/// The keywords that describe a value, and so stay outside when its schema becomes a member of a union.
const ANNOTATIONS: [&str; 5] = ["title", "description", "deprecated", "readOnly", "writeOnly"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Swagger,
    OpenApi30,
    /// OpenAPI 3.1 and later, whose schemas are plain JSON Schema.
    Modern,
}

impl Dialect {
    pub fn of(root: Node<'_>) -> Self {
        match root.get("openapi").map(|version| version.value.to_json().to_string()) {
            None => Self::Swagger,
            Some(version) if version.trim_start_matches('"').starts_with("3.0") => Self::OpenApi30,
            Some(_) => Self::Modern,
        }
    }
}

#[derive(PartialEq)]
pub struct Edit {
    pub change: Change,
    /// The response or the property that the change is about, if it is about one.
    pub key: String,
    /// The response's media type.
    pub media_type: String,
}

type Object = Map<String, Json>;

impl Edit {
    /// `response` gives a copy of one of an operation's responses, with its reference followed.
    pub fn apply(&self, json: &mut Json, dialect: Dialect, response: &dyn Fn(&str) -> Option<Json>) {
        let Json::Object(node) = json else { return };
        match &self.change {
            Change::AllowNull => allow_null(node, dialect),
            Change::AllowType(name) => allow_type(node, name, dialect),
            Change::AllowSchema(schema) => allow_schema(node, schema.clone()),
            Change::AddToEnum(value) => add_to_enum(node, value.clone()),
            Change::DropEnum => node.retain(|keyword, _| keyword != "enum" && keyword != "const"),
            Change::MakeOptional => make_optional(node, &self.key),
            Change::DropKeyword(keyword) => {
                let was_flag = node.shift_remove(*keyword).is_some_and(|value| value.is_boolean());
                node.retain(|key, _| !(was_flag && keyword.to_lowercase().ends_with(key.as_str())));
            }
            Change::StopPaging => drop(node.insert("x-twinspec-pagination".into(), false.into())),
            Change::AllowEmpty => set_response(node, "204", json!({ "description": "No content" })),
            Change::AddStatus(status) => {
                let written = node.get("responses").and_then(|all| all.get(&self.key)).cloned();
                set_response(node, &status.to_string(), written.unwrap_or_default());
            }
            Change::AddMediaType(name) if dialect == Dialect::Swagger => {
                let kept = node.get("produces").cloned().unwrap_or_else(|| json!([self.swagger_media_type()]));
                push(node.entry("produces").or_insert(kept), name.as_str().into());
            }
            Change::AddMediaType(name) | Change::ReplaceMediaType { name, .. } => {
                let own =
                    node.get("responses").and_then(|all| all.get(&self.key)).filter(|it| it.get("$ref").is_none());
                let Some(Json::Object(mut copy)) = own.cloned().or_else(|| response(&self.key)) else { return };
                self.change_media_type(node, &mut copy, name, dialect);
                set_response(node, &self.key, copy.into());
            }
        }
    }

    /// Where a document lists no media type, JSON is assumed.
    fn swagger_media_type(&self) -> &str {
        if self.media_type.contains('*') { "application/json" } else { &self.media_type }
    }

    fn change_media_type(&self, operation: &mut Object, response: &mut Object, name: &str, dialect: Dialect) {
        let schema = match self.change {
            Change::ReplaceMediaType { is_text: true, .. } => Some(json!({ "type": "string" })),
            Change::ReplaceMediaType { .. } if dialect == Dialect::Swagger => Some(json!({ "type": "file" })),
            Change::ReplaceMediaType { .. } => Some(json!({ "type": "string", "format": "binary" })),
            _ => None,
        };
        if dialect == Dialect::Swagger {
            operation.insert("produces".into(), json!([name]));
            response.extend(schema.map(|schema| ("schema".to_owned(), schema)));
        } else if let Some(Json::Object(content)) = response.get_mut("content") {
            let declared = if schema.is_some() {
                content.shift_remove(&self.media_type)
            } else {
                content.get(&self.media_type).cloned()
            };
            content.extend(
                schema.map(|schema| json!({ "schema": schema })).or(declared).map(|media| (name.to_owned(), media)),
            );
        }
    }
}

fn set_response(operation: &mut Object, status: &str, response: Json) {
    if let Some(Json::Object(responses)) = operation.get_mut("responses") {
        responses.insert(status.to_owned(), response);
    }
}

fn allow_null(schema: &mut Object, dialect: Dialect) {
    match dialect {
        Dialect::Swagger => drop(schema.insert("x-nullable".into(), true.into())),
        Dialect::OpenApi30 => {
            // Keywords beside a `$ref` have no effect in 3.0.
            if let Some(target) = schema.shift_remove("$ref") {
                schema.insert("allOf".into(), json!([{ "$ref": target }]));
            }
            schema.insert("nullable".into(), true.into());
            add_to_enum(schema, Json::Null);
        }
        Dialect::Modern if is_plain(schema) => {
            push_type(schema, "null");
            add_to_enum(schema, Json::Null);
        }
        Dialect::Modern => allow_schema(schema, json!({ "type": "null" })),
    }
}

fn allow_type(schema: &mut Object, name: &str, dialect: Dialect) {
    let is_open = is_plain(schema) && !schema.contains_key("enum") && !schema.contains_key("const");
    if is_open && name == "number" && schema["type"] == "integer" {
        schema["type"] = name.into();
        schema.shift_remove("format");
    } else if is_open && dialect == Dialect::Modern {
        push_type(schema, name);
    } else {
        allow_schema(
            schema,
            if name == "array" { json!({ "type": name, "items": {} }) } else { json!({ "type": name }) },
        );
    }
}

/// Whether `type` alone says which types the schema admits.
fn is_plain(schema: &Object) -> bool {
    schema.contains_key("type") && ["$ref", "allOf", "anyOf", "oneOf"].iter().all(|it| !schema.contains_key(*it))
}

fn push_type(schema: &mut Object, name: &str) {
    if !schema["type"].is_array() {
        schema["type"] = json!([schema["type"]]);
    }
    push(&mut schema["type"], name.into());
}

/// Adds a member to the schema if it is only a union, and otherwise makes it the first member of one.
fn allow_schema(schema: &mut Object, member: Json) {
    let is_annotation = |key: &str| ANNOTATIONS.contains(&key) || key.starts_with("x-") || key == "nullable";
    let inner: Vec<_> = schema.keys().filter(|key| !is_annotation(key)).cloned().collect();
    if let [keyword] = &inner[..]
        && matches!(keyword.as_str(), "anyOf" | "oneOf")
    {
        return push(&mut schema[keyword], member);
    }
    let moved: Object = inner.iter().filter_map(|key| schema.shift_remove_entry(key)).collect();
    schema.insert("anyOf".into(), json!([moved, member]));
}

/// Does nothing to a schema that has neither `enum` nor `const`.
fn add_to_enum(schema: &mut Object, value: Json) {
    if let Some(only) = schema.shift_remove("const") {
        schema.insert("enum".into(), json!([only]));
    }
    if let Some(values) = schema.get_mut("enum") {
        push(values, value);
    }
}

fn make_optional(object: &mut Object, name: &str) {
    if let Some(Json::Array(names)) = object.get_mut("required") {
        names.retain(|each| each != name);
    }
    // Before 3.1, the list may not be empty.
    object.retain(|keyword, value| keyword != "required" || *value != json!([]));
    if let Some(Json::Object(property)) = object.get_mut("properties").and_then(|all| all.get_mut(name)) {
        property.retain(|keyword, value| keyword != "required" || value.is_array());
    }
}

fn push(list: &mut Json, item: Json) {
    if let Json::Array(items) = list
        && !items.contains(&item)
    {
        items.push(item);
    }
}

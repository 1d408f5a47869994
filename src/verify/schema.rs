//! Reads a tool's `inputSchema` as JSON Schema 2020-12 defines it.

use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Map, Value, json};

use super::limit::Limit;
use super::shape::{Atom, Id, Object, Property, Shape, Shapes, Tuple};

/// Keywords that narrow a type in a way that shapes cannot hold.
const UNREAD: [&str; 10] = [
    "allOf", "contains", "dependentRequired", "dependentSchemas", "if", "not", "patternProperties", "propertyNames",
    "unevaluatedItems", "unevaluatedProperties",
];

/// Keywords that each decide a type alone. Where two stand together, only the first is read.
const DECIDING: [&str; 4] = ["$ref", "anyOf", "oneOf", "type"];

#[derive(Debug)]
pub struct Input {
    pub shapes: Shapes,
    pub root: Id,
    /// How many keywords were skipped because shapes cannot express them.
    pub unread: usize,
    /// How many types the tool leaves out for their size.
    pub omitted: usize,
}

pub fn read(schema: &Value) -> Input {
    let mut reader =
        Reader { root: schema, shapes: Shapes::default(), targets: FxHashMap::default(), unread: 0, omitted: 0 };
    let root = reader.schema(schema);
    reader.shapes.sort();
    Input { shapes: reader.shapes, root, unread: reader.unread, omitted: reader.omitted }
}

struct Reader<'a> {
    root: &'a Value,
    shapes: Shapes,
    targets: FxHashMap<&'a str, Id>,
    unread: usize,
    omitted: usize,
}

impl<'a> Reader<'a> {
    fn schema(&mut self, schema: &'a Value) -> Id {
        match schema {
            Value::Bool(true) => self.shapes.atom(Atom::Unknown),
            Value::Bool(false) => self.shapes.union(Vec::new()),
            Value::Object(keywords) => {
                let shape = self.keywords(keywords);
                self.shapes.limited(shape, keywords.iter().filter_map(limit).collect())
            }
            other => self.shapes.atom(Atom::Other(format!("{other}, which is no schema"))),
        }
    }

    fn keywords(&mut self, schema: &'a Map<String, Value>) -> Id {
        if schema.get("not").is_some_and(|not| not == true || not.as_object().is_some_and(Map::is_empty)) {
            return self.shapes.union(Vec::new());
        }
        if schema.get("$comment").is_some_and(|comment| comment == "not described here") {
            self.omitted += 1;
            return self.shapes.atom(Atom::Skipped);
        }
        let count = |keywords: &[&str]| schema.keys().filter(|key| keywords.contains(&key.as_str())).count();
        self.unread += count(&UNREAD) + count(&DECIDING).saturating_sub(1);

        if let Some(reference) = schema.get("$ref").and_then(Value::as_str) {
            return self.reference(reference);
        }
        let members = if let Some(members) = schema.get("anyOf").or_else(|| schema.get("oneOf")) {
            // A file's second form is no type of its own: in TypeScript it is the `File` among the forms of bytes.
            let members = match list(members) {
                [bytes, file] if is_named_file(bytes, file) => std::slice::from_ref(bytes),
                members => members,
            };
            members.iter().map(|member| self.schema(member)).collect()
        } else if let Some(values) = schema.get("const").map(std::slice::from_ref).or(schema.get("enum").map(list)) {
            let allowed = |value: &&Value| schema.get("type").is_none_or(|kinds| has_kind(value, list(kinds)));
            values.iter().filter(allowed).map(|value| self.shapes.atom(Atom::literal(value))).collect()
        } else if let Some(kinds) = schema.get("type") {
            list(kinds).iter().map(|kind| self.kind(kind, schema)).collect()
        } else {
            vec![self.shapes.atom(Atom::Unknown)]
        };
        self.shapes.union(members)
    }

    fn reference(&mut self, reference: &'a str) -> Id {
        if let Some(&id) = self.targets.get(reference) {
            return id;
        }
        let pointer = reference.strip_prefix('#').map(|pointer| percent_decode_str(pointer).decode_utf8_lossy());
        let Some(target) = pointer.and_then(|pointer| self.root.pointer(&pointer)) else {
            return self.shapes.atom(Atom::Other(format!("`{reference}`, which does not exist")));
        };
        let id = self.shapes.union(Vec::new());
        self.targets.insert(reference, id);
        self.shapes.0[id] = Shape::Union(vec![self.schema(target)]);
        id
    }

    fn kind(&mut self, kind: &Value, schema: &'a Map<String, Value>) -> Id {
        let shape = match kind.as_str().unwrap_or_default() {
            "null" => Shape::Atom(Atom::Null),
            "boolean" => Shape::Union(vec![self.shapes.atom(Atom::Bool(false)), self.shapes.atom(Atom::Bool(true))]),
            "integer" => Shape::Atom(Atom::Integer),
            "number" => Shape::Atom(Atom::Number),
            "string" if schema.get("contentEncoding").is_some_and(|name| name == "base64") => Shape::Atom(Atom::Bytes),
            "string" => Shape::Atom(Atom::String),
            "array" => self.array(schema),
            "object" => self.object(schema),
            _ => Shape::Atom(Atom::Other(format!("{kind}, which is no type"))),
        };
        self.shapes.add(shape)
    }

    fn array(&mut self, schema: &'a Map<String, Value>) -> Shape {
        let rest = self.schema(schema.get("items").unwrap_or(&Value::Bool(true)));
        let Some(prefix) = schema.get("prefixItems").map(list) else { return Shape::Array(rest) };
        let limit = |keyword| schema.get(keyword).and_then(Value::as_u64).and_then(|count| count.try_into().ok());
        let closed = self.shapes.is_never(rest) || limit("maxItems").is_some_and(|most: usize| most <= prefix.len());
        Shape::Tuple(Tuple {
            items: prefix.iter().map(|item| self.schema(item)).collect(),
            required: limit("minItems").unwrap_or(0).min(prefix.len()),
            rest: (!closed).then_some(rest),
        })
    }

    fn object(&mut self, schema: &'a Map<String, Value>) -> Shape {
        let mut required: FxHashSet<_> =
            schema.get("required").map_or(&[][..], list).iter().filter_map(Value::as_str).collect();
        let mut properties = Vec::new();
        for (name, value) in schema.get("properties").and_then(Value::as_object).into_iter().flatten() {
            let required = required.remove(name.as_str());
            properties.push(Property::new(name, self.schema(value), required));
        }
        for name in required {
            let shape = self.shapes.atom(Atom::Other("a required key that `properties` lacks".to_owned()));
            properties.push(Property::new(name, shape, true));
        }
        Shape::Object(Object { properties, rest: schema.get("additionalProperties").map(|rest| self.schema(rest)) })
    }
}

/// The limit that a keyword sets, if it sets one.
fn limit((keyword, value): (&String, &Value)) -> Option<Limit> {
    match keyword.as_str() {
        "default" => Some(Limit::default(value)),
        "pattern" => Limit::text("pattern", value.as_str()?),
        "format" => Limit::text("format", value.as_str()?),
        "description" => Limit::description(value.as_str()?),
        "uniqueItems" => Limit::bound(keyword, 1.0).filter(|_| value == true),
        _ => Limit::bound(keyword, value.as_f64()?),
    }
}

/// The items of an array, or any other value as a list of one.
fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

/// Whether `file` is exactly the object that gives the base64 of `bytes` a name and a media type.
fn is_named_file(bytes: &Value, file: &Value) -> bool {
    let text = || json!({ "type": "string" });
    let properties = || json!({ "name": text(), "type": text(), "data": bytes });
    bytes["contentEncoding"] == "base64"
        && *file
            == json!({ "type": "object", "properties": properties(), "required": ["data"], "additionalProperties": false })
}

fn has_kind(value: &Value, kinds: &[Value]) -> bool {
    kinds.iter().any(|kind| match kind.as_str().unwrap_or_default() {
        "null" => value.is_null(),
        "boolean" => value.is_boolean(),
        "string" => value.is_string(),
        "number" => value.is_number(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        _ => value.is_array() || value.is_object(),
    })
}

//! Rewrites a tool's `inputSchema` in the few keywords that Gemini's function declarations have, for clients that pass
//! a schema on unchanged.
//!
//! The strict form admits every value that the tool's own schema does. What it cannot state, it says in descriptions.
//! Arguments are still checked against the tool's own schema.

use serde_json::{Map, Value, json};

type Keywords = Map<String, Value>;

/// Keywords that mean the same in both forms.
const KEPT: &[&str] = &[
    "default", "description", "format", "maxItems", "maxLength", "maxProperties", "maximum", "minItems", "minLength",
    "minProperties", "minimum", "pattern", "required", "type",
];

/// Keywords that the strict form lacks, each with the words that go before its value in a description.
const DESCRIBED: &[(&str, &str)] = &[
    ("contentEncoding", "Encoded as"),
    ("enum", "One of"),
    ("exclusiveMaximum", "Less than"),
    ("exclusiveMinimum", "More than"),
    ("multipleOf", "A multiple of"),
];

/// There is no `$ref`, so definitions are written out at each use, which can grow exponentially. Once a tool has this
/// many schemas, a definition is given only by its type.
const MAX_SCHEMAS: usize = 1000;

pub fn rewrite(schema: &Value) -> Value {
    Rewriter { definitions: &schema["$defs"], open: Vec::new(), written: 0 }.schema(schema).into()
}

struct Rewriter<'a> {
    definitions: &'a Value,
    /// The definitions that are being written out. One that is met again is recursive.
    open: Vec<&'a str>,
    written: usize,
}

impl<'a> Rewriter<'a> {
    fn schema(&mut self, schema: &'a Value) -> Keywords {
        self.written += 1;
        let mut out = match (schema["$ref"].as_str(), schema["anyOf"].as_array()) {
            (Some(reference), _) => self.definition(reference.trim_start_matches("#/$defs/")),
            (_, Some(members)) => self.union(members),
            _ => self.contents(schema),
        };
        // Gemini refuses any keyword beside `anyOf`, so those of a union go to its first member.
        let own = match out.get_mut("anyOf").and_then(|members| members[0].as_object_mut()) {
            Some(first) => first,
            None => &mut out,
        };
        copy_keywords(schema, own);
        out
    }

    fn definition(&mut self, name: &'a str) -> Keywords {
        let definition = &self.definitions[name];
        if self.open.contains(&name) || self.written > MAX_SCHEMAS {
            let mut out = Keywords::from_iter(definition.get("type").map(|kind| ("type".into(), kind.clone())));
            out.extend((definition["type"] == "array").then(|| ("items".into(), json!({}))));
            describe(&mut out, &format!("A {name}"));
            return out;
        }
        self.open.push(name);
        let out = self.schema(definition);
        self.open.pop();
        out
    }

    /// There is no type `null`. In its place, a member is marked `nullable`.
    fn union(&mut self, members: impl IntoIterator<Item = &'a Value>) -> Keywords {
        let (nulls, others): (Vec<_>, Vec<_>) = members.into_iter().partition(|member| member["type"] == "null");
        let mut flat = Vec::new();
        for mut member in others.into_iter().map(|member| self.schema(member)) {
            match member.remove("anyOf") {
                Some(Value::Array(inner)) => flat.extend(inner),
                _ => flat.push(member.into()),
            }
        }
        if let Some(typed) = flat.iter_mut().find(|member| member.get("type").is_some()).filter(|_| !nulls.is_empty()) {
            typed["nullable"] = true.into();
        }
        match <[Value; 1]>::try_from(flat) {
            Ok([Value::Object(only)]) => only,
            Err(members) if !members.is_empty() => Keywords::from_iter([("anyOf".into(), members.into())]),
            _ => Keywords::new(),
        }
    }

    fn contents(&mut self, schema: &'a Value) -> Keywords {
        let is_possible = |schema: &&Value| schema.get("not").is_none();
        let mut out = Keywords::new();
        if let Some(properties) = schema["properties"].as_object() {
            let possible = properties.iter().filter(|(_, property)| is_possible(property));
            out.insert(
                "properties".into(),
                possible.map(|(name, it)| (name.clone(), Value::from(self.schema(it)))).collect(),
            );
        }
        if let Some(rest) = schema.get("items") {
            let by_position = schema["prefixItems"].as_array().into_iter().flatten();
            out.insert("items".into(), self.union(by_position.chain([rest]).filter(is_possible)).into());
        }
        out
    }
}

fn copy_keywords(schema: &Value, out: &mut Keywords) {
    let is_kept = |keyword: &str, value: &Value| match keyword {
        "enum" => value.as_array().is_some_and(|values| values.iter().all(Value::is_string)),
        "type" => value != "null",
        _ => KEPT.contains(&keyword),
    };
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        if let ("description", Some(text)) = (keyword.as_str(), value.as_str()) {
            describe(out, text);
        } else if is_kept(keyword, value) {
            out.insert(keyword.clone(), value.clone());
        } else if let Some((_, words)) = DESCRIBED.iter().find(|(described, _)| described == keyword) {
            describe(out, &format!("{words} {value}"));
        }
    }
}

fn describe(schema: &mut Keywords, line: &str) {
    let before = schema.get("description").and_then(Value::as_str).map(|text| format!("{text}\n")).unwrap_or_default();
    schema.insert("description".into(), format!("{before}{line}").into());
}

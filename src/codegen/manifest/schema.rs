//! A tool's `inputSchema`, in JSON Schema 2020-12.

use std::borrow::Cow;

use indexmap::IndexMap;

use super::definitions::Definitions;
use super::reach::Reach;
use crate::base::escape;
use crate::model::{Api, Bound, KeyPattern, Notes, Operation, PAGE_KEY, Rest, Schema, SchemaId, Shape, pattern};

/// Validators and JSON parsers limit nesting, so what lies deeper than this goes into `$defs`.
const MAX_DEPTH: usize = 20;

/// The two forms of a file: its base64, or that with a name and a media type.
const FILE: &str = concat!(
    r#"[{"type":"string","contentEncoding":"base64"},{"type":"object","properties":{"name":{"type":"string"},"#,
    r#""type":{"type":"string"},"data":{"type":"string","contentEncoding":"base64"}},"required":["data"],"#,
    r#""additionalProperties":false}]"#
);

struct Writer<'a> {
    api: &'a Api,
    reach: &'a Reach,
    definitions: Definitions<'a>,
    out: &'a mut String,
    depth: usize,
}

pub fn write(out: &mut String, api: &Api, operation: &Operation, reach: &Reach) {
    let mut writer = Writer { api, reach, definitions: Definitions::new(api, operation, reach), out, depth: 0 };
    writer.out.push('{');
    writer.keyword("type").push_str(r#""object""#);
    let args = operation.args.iter().map(|arg| (arg.key.as_str(), arg.schema, arg.required));
    writer.properties(args, operation.takes_page_key());
    writer.keyword("additionalProperties").push_str("false");
    if !writer.definitions.defined.is_empty() {
        writer.keyword("$defs").push('{');
        let mut next = 0;
        while let Some((&id, key)) = writer.definitions.defined.get_index(next) {
            let key = key.clone();
            writer.name(&key);
            writer.inline(&api[id], api[id].notes.as_deref(), &key);
            next += 1;
        }
        writer.out.push('}');
    }
    writer.out.push('}');
}

/// Strips markup and extra white space from a description, because links and indentation cost tokens.
pub fn prose(text: &str) -> Cow<'_, str> {
    let text = crate::base::prose::unmarked(text);
    if !text.contains('\n') {
        return text;
    }
    text.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").into()
}

impl<'a> Writer<'a> {
    fn comma(&mut self) {
        if !self.out.ends_with(['{', '[']) {
            self.out.push(',');
        }
    }

    fn keyword(&mut self, keyword: &'static str) -> &mut String {
        self.comma();
        self.out.extend(["\"", keyword, "\":"]);
        self.out
    }

    fn name(&mut self, name: &str) {
        self.comma();
        escape::string(self.out, name);
        self.out.push(':');
    }

    /// Writes `id` in place or by reference. `name` is the property that it belongs to.
    fn schema(&mut self, mut id: SchemaId, name: &str) {
        let mut name = name;
        // The notes on the named types that lead to the schema. The nearest takes priority.
        let mut inherited: Option<Cow<'a, Notes>> = None;
        let add_notes = |inherited: &mut Option<Cow<'a, Notes>>, schema: &'a Schema| match (
            inherited.as_mut(),
            schema.notes.as_deref(),
        ) {
            (Some(inherited), Some(further)) => inherited.to_mut().fill_from(further),
            (None, further) => *inherited = further.map(Cow::Borrowed),
            (Some(_), None) => {}
        };
        while let Shape::Named(named) = self.api[id].shape {
            add_notes(&mut inherited, &self.api[id]);
            (id, name) = (self.api[named].schema, &self.api[named].name);
            if self.reach.omits(self.api, id) {
                return self.omitted(&self.api[id].shape, name);
            }
        }
        let schema = &self.api[id];
        if self.definitions.is_repeated(id) || (self.depth >= MAX_DEPTH && schema.shape.children().next().is_some()) {
            self.out.extend([r##"{"$ref":"#/$defs/"##, self.definitions.key(id, name), "\""]);
            self.notes(inherited.as_deref(), &schema.shape);
            self.out.push('}');
        } else {
            add_notes(&mut inherited, schema);
            self.inline(schema, inherited.as_deref(), name);
        }
    }

    /// Writes a stand-in for a named type that is too far from the arguments to be described.
    fn omitted(&mut self, shape: &Shape, name: &str) {
        self.out.push('{');
        if let Shape::Object(_) = shape {
            self.keyword("type").push_str(r#""object""#);
        }
        escape::string(self.keyword("title"), name);
        self.keyword("$comment").push_str(r#""not described here"}"#);
    }

    fn inline(&mut self, schema: &'a Schema, notes: Option<&Notes>, name: &str) {
        self.out.push('{');
        self.depth += 1;
        self.shape(&schema.shape, name);
        self.depth -= 1;
        self.notes(notes, &schema.shape);
        self.out.push('}');
    }

    fn list(&mut self, schemas: &[SchemaId], name: &str) {
        self.out.push('[');
        for &schema in schemas {
            self.comma();
            self.schema(schema, name);
        }
        self.out.push(']');
    }

    fn shape(&mut self, shape: &'a Shape, name: &str) {
        if let Some(kind) = shape.json_type().filter(|_| *shape != Shape::Bytes) {
            self.keyword("type").extend(["\"", kind, "\""]);
        }
        match shape {
            Shape::Never => self.keyword("not").push_str("{}"),
            Shape::Bytes => self.keyword("anyOf").push_str(FILE),
            Shape::Enum(values) => escape::json(self.keyword("enum"), values),
            // Even `string | null` is an `anyOf`, because Gemini refuses a list of types.
            Shape::Union(members) => {
                self.keyword("anyOf");
                self.list(members, name);
            }
            Shape::Array(item) => {
                self.keyword("items");
                self.schema(*item, name);
            }
            Shape::Tuple(tuple) => {
                if !tuple.items.is_empty() {
                    self.keyword("prefixItems");
                    self.list(&tuple.items, name);
                }
                if tuple.required > 0 {
                    escape::json(self.keyword("minItems"), &tuple.required);
                }
                self.keyword("items");
                match tuple.rest {
                    Some(rest) => self.schema(rest, name),
                    None => self.out.push_str(r#"{"not":{}}"#),
                }
            }
            Shape::Object(object) => {
                if !object.properties.is_empty() {
                    self.properties(
                        object.properties.iter().map(|it| (it.name.as_str(), it.schema, it.required)),
                        false,
                    );
                }
                self.patterns(&object.patterns, name);
                match object.rest {
                    Rest::Closed => self.keyword("additionalProperties").push_str("false"),
                    Rest::Values(values)
                        if !object.properties.is_empty() || self.api[values].shape != Shape::Unknown =>
                    {
                        self.keyword("additionalProperties");
                        self.schema(values, name);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// `with_page_key` adds [`PAGE_KEY`], which the server takes and the API never sees.
    fn properties(&mut self, properties: impl Iterator<Item = (&'a str, SchemaId, bool)>, with_page_key: bool) {
        let mut required = Vec::new();
        self.keyword("properties").push('{');
        for (name, schema, is_required) in properties {
            self.name(name);
            self.schema(schema, name);
            required.extend(is_required.then_some(name));
        }
        if with_page_key {
            self.name(PAGE_KEY);
            self.out.push_str(r#"{"type":"integer","description":"Only if a result asks"}"#);
        }
        self.out.push('}');
        if !required.is_empty() {
            escape::json(self.keyword("required"), &required);
        }
    }

    fn patterns(&mut self, patterns: &[KeyPattern], name: &str) {
        // Schemas that are merged may repeat a pattern, but JSON cannot repeat a key.
        let portable = patterns.iter().filter(|each| pattern::is_portable(&each.pattern));
        let portable: IndexMap<_, _> = portable.map(|each| (&each.pattern, each.schema)).collect();
        if !portable.is_empty() {
            self.keyword("patternProperties").push('{');
            for (pattern, schema) in portable {
                self.name(pattern);
                self.schema(schema, name);
            }
            self.out.push('}');
        }
    }

    fn notes(&mut self, notes: Option<&Notes>, shape: &Shape) {
        let Some(notes) = notes else { return };
        let mut description = prose(&notes.description);
        if !notes.pattern.is_empty() {
            if pattern::is_portable(&notes.pattern) {
                escape::string(self.keyword("pattern"), &notes.pattern);
            } else {
                description = format!("{description}\nMatches {}", notes.pattern).trim_start().to_owned().into();
            }
        }
        match notes.format.as_str() {
            // A number's storage width is of no use to an LLM.
            "" | "binary" | "int32" | "int64" | "float" | "double" => {}
            // Gemini refuses every other format.
            "date-time" if *shape == Shape::String => escape::string(self.keyword("format"), &notes.format),
            format => description = format!("{description}\nFormat: {format}").trim_start().to_owned().into(),
        }
        if !description.is_empty() {
            escape::string(self.keyword("description"), &description);
        }
        if let Some(default) = &notes.default {
            escape::json(self.keyword("default"), default);
        }
        // Skip a file's limits, which count bytes and not base64 characters, and a tuple's `minItems`, which is already
        // written.
        let is_tuple = |shape: &Shape| matches!(shape, Shape::Tuple(_));
        let has_tuple =
            is_tuple(shape) || matches!(shape, Shape::Union(members) if is_tuple(&self.api[members[0]].shape));
        let applies = |bound: Bound| *shape != Shape::Bytes && !(bound == Bound::MinItems && has_tuple);
        for (bound, limit) in notes.bounds.iter().filter(|(bound, _)| applies(*bound)) {
            escape::json(self.keyword(bound.keyword()), limit);
        }
        for (keyword, is_set) in [("uniqueItems", notes.unique_items), ("deprecated", notes.deprecated)] {
            if is_set {
                self.keyword(keyword).push_str("true");
            }
        }
    }
}

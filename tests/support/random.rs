//! Random OpenAPI documents, each a function of its seed, with the awkward names and shapes that real ones have.

use fastrand::Rng;
use serde_json::{Map, Value, json};

/// Names that collide once they are cased, are reserved somewhere, or are no identifier at all.
const NAMES: &[&str] = &[
    "pet", "Pet", "pets", "pet_id", "petId", "pet-id", "order", "order item", "user", "id", "name", "list", "get",
    "body", "class", "default", "delete", "new", "then", "constructor", "__proto__", "toString", "Error", "Promise",
    "Client", "Record", "string", "2fa", "$filter", "page[size]", "größe", "名前", "a.b", "x",
];

/// For headers and cookies, whose names cannot be just anything.
const FIELD_NAMES: &[&str] = &["id", "body", "X-Trace"];

/// Text that would break out of a string, a comment, a template or a page, and throw or fail to compile if it did.
pub const HOSTILE: &[&str] = &[
    "*/ throw 1; /*",
    "\"; throw 1; \"",
    "'; throw 1; '",
    "`${(() => { throw 1 })()}`",
    "a\nthrow 1;",
    "a\u{2028}throw 1;\u{2029}throw 1;",
    "a\rthrow 1;",
    "ends in \\",
    "</script><script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "// @ts-nocheck",
    "{{ 7 * 7 }} {% raw %}",
    "\0\u{1b}[31m\u{202e}",
];

/// A valid document in OpenAPI 3.0 or 3.1.
pub fn document(seed: u64) -> Value {
    Generator::new(seed, NAMES).document()
}

/// The same, with hostile text for its names, descriptions and values.
pub fn hostile_document(seed: u64) -> Value {
    Generator::new(seed, HOSTILE).document()
}

/// The same document with the keys of each object in another order.
pub fn shuffled(value: &Value, rng: &mut Rng) -> Value {
    match value {
        Value::Object(entries) => {
            let mut entries: Vec<_> = entries.iter().map(|(key, value)| (key, shuffled(value, rng))).collect();
            rng.shuffle(&mut entries);
            entries.into_iter().collect()
        }
        Value::Array(items) => items.iter().map(|item| shuffled(item, rng)).collect(),
        scalar => scalar.clone(),
    }
}

/// The document in YAML's block style, with its strings unquoted where they can be.
pub fn to_yaml(value: &Value) -> String {
    fn scalar(value: &Value) -> String {
        match value.as_str() {
            Some(text) if text.len() > 5 && text.bytes().all(|byte| byte.is_ascii_alphabetic()) => text.to_owned(),
            _ => value.to_string(),
        }
    }
    let members: Vec<_> = match value {
        Value::Object(entries) => entries.iter().map(|(key, value)| (scalar(&json!(key)) + ":", value)).collect(),
        Value::Array(items) => items.iter().map(|item| ("-".to_owned(), item)).collect(),
        _ => Vec::new(),
    };
    if members.is_empty() {
        return format!(" {}", scalar(value));
    }
    members
        .into_iter()
        .flat_map(|(lead, value)| ["\n".to_owned(), lead, to_yaml(value).replace('\n', "\n  ")])
        .collect()
}

struct Generator {
    rng: Rng,
    words: &'static [&'static str],
    is_3_1: bool,
    schemas: Vec<&'static str>,
}

impl Generator {
    fn new(seed: u64, words: &'static [&'static str]) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut generator = Self { is_3_1: rng.bool(), rng, words, schemas: Vec::new() };
        generator.schemas = generator.distinct_words(1..8);
        generator
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn word(&mut self) -> &'static str {
        self.pick(self.words)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    fn distinct_words(&mut self, count: std::ops::Range<usize>) -> Vec<&'static str> {
        let mut words = self.words.to_vec();
        self.rng.shuffle(&mut words);
        words.truncate(self.rng.usize(count));
        words
    }

    fn several(&mut self, count: std::ops::Range<usize>, mut make: impl FnMut(&mut Self) -> Value) -> Vec<Value> {
        (0..self.rng.usize(count)).map(|_| make(self)).collect()
    }

    fn document(mut self) -> Value {
        let schemas: Map<_, _> = self.schemas.clone().into_iter().map(|name| (name.into(), self.shape(3))).collect();
        let paths: Map<_, _> = (0..self.rng.usize(1..8)).map(|_| self.path()).collect();
        let scheme = self.word();
        json!({
            "openapi": if self.is_3_1 { "3.1.0" } else { "3.0.3" },
            "info": {"title": self.word(), "version": self.word(), "description": self.word()},
            "servers": [{"url": "https://api.example.test/v1", "description": self.word()}],
            "tags": [{"name": self.word(), "description": self.word()}],
            "security": [{scheme: []}],
            "paths": paths,
            "components": {
                "schemas": schemas,
                "securitySchemes": {scheme: {"type": "http", "scheme": "bearer", "description": self.word()}},
            },
        })
    }

    fn path(&mut self) -> (String, Value) {
        let (mut path, mut parameters) = (String::new(), Vec::new());
        for name in self.distinct_words(1..4) {
            let segment = name.replace(['{', '}', '/', '?', '#'], "");
            if self.one_in(3) && !path.is_empty() {
                path = format!("{path}/{{{segment}}}");
                let kind = self.pick(&["string", "integer"]);
                parameters.push(json!({"name": segment, "in": "path", "required": true, "schema": {"type": kind}}));
            } else {
                path = format!("{path}/{segment}");
            }
        }
        let mut item = json!({"parameters": parameters});
        for _ in 0..self.rng.usize(1..4) {
            let method = self.pick(&["get", "get", "post", "put", "patch", "delete"]);
            item[method] = self.operation(method);
        }
        (path, item)
    }

    fn operation(&mut self, method: &str) -> Value {
        let words = self.distinct_words(0..4).into_iter().enumerate();
        let parameters: Vec<_> = words.map(|(index, word)| self.parameter(word, FIELD_NAMES[index])).collect();
        let mut operation = json!({"summary": self.word(), "parameters": parameters, "responses": {}});
        if !self.one_in(3) {
            operation["operationId"] = json!(format!("{} {}", self.pick(&["list", "get", "create", ""]), self.word()));
        }
        if !self.one_in(3) {
            operation["tags"] = json!([self.word()]);
        }
        if method.starts_with('p') {
            let media = self.pick(&[
                "application/json",
                "application/json",
                "multipart/form-data",
                "application/x-www-form-urlencoded",
            ]);
            let schema = if media == "application/json" { self.schema(2) } else { self.object(1) };
            operation["requestBody"] = json!({"required": self.rng.bool(), "content": {media: {"schema": schema}}});
        }
        for _ in 0..self.rng.usize(1..4) {
            let status = self.pick(&["200", "200", "201", "404", "4XX", "default"]);
            let content = json!({"application/json": {"schema": self.schema(2)}});
            operation["responses"][status] = json!({"description": self.word(), "content": content});
        }
        operation
    }

    fn parameter(&mut self, name: &str, field_name: &str) -> Value {
        let location = self.pick(&["query", "query", "query", "header", "cookie"]);
        let (name, schema) = match (location, self.rng.u32(..4)) {
            ("query", 0) => (name, json!({"type": "array", "items": self.primitive()})),
            ("query", _) => (name, self.primitive()),
            _ => (field_name, self.primitive()),
        };
        json!({"name": name, "in": location, "required": self.one_in(3), "description": self.word(), "schema": schema})
    }

    fn schema(&mut self, depth: u32) -> Value {
        if self.one_in(3) {
            let name = self.schemas[self.rng.usize(..self.schemas.len())].replace('~', "~0").replace('/', "~1");
            let name = percent_encoding::utf8_percent_encode(&name, percent_encoding::NON_ALPHANUMERIC);
            return json!({"$ref": format!("#/components/schemas/{name}")});
        }
        self.shape(depth)
    }

    fn shape(&mut self, depth: u32) -> Value {
        let Some(depth) = depth.checked_sub(1) else { return self.primitive() };
        let mut schema = match self.rng.u32(..12) {
            0..4 => self.object(depth),
            4 | 5 => json!({"type": "array", "items": self.schema(depth)}),
            6 => json!({"type": "object", "additionalProperties": self.schema(depth)}),
            7 => json!({self.pick(&["oneOf", "anyOf"]): self.several(1..4, |this| this.schema(depth))}),
            8 => json!({"allOf": [self.schema(0), self.object(depth)]}),
            9 if self.is_3_1 => json!({"type": "array", "prefixItems": self.several(1..3, |this| this.schema(depth))}),
            _ => self.primitive(),
        };
        if self.one_in(5) {
            match schema["type"].clone() {
                Value::String(kind) if self.is_3_1 => schema["type"] = json!([kind, "null"]),
                _ => schema["nullable"] = json!(true),
            }
        }
        if self.one_in(3) {
            schema["description"] = json!(self.word());
        }
        schema
    }

    fn object(&mut self, depth: u32) -> Value {
        let mut object = json!({"type": "object", "properties": {}});
        let mut required = Vec::new();
        for name in self.distinct_words(0..5) {
            let mut property = self.schema(depth);
            if self.one_in(8) {
                property[self.pick(&["readOnly", "writeOnly", "deprecated"])] = json!(true);
            }
            object["properties"][name] = property;
            required.extend(self.one_in(3).then_some(name));
        }
        if !required.is_empty() {
            object["required"] = json!(required);
        }
        match self.rng.u32(..8) {
            0 => object["additionalProperties"] = json!(self.rng.bool()),
            1 => object["additionalProperties"] = self.schema(0),
            _ => {}
        }
        object
    }

    fn primitive(&mut self) -> Value {
        match self.rng.u32(..10) {
            0 => json!({"type": "boolean"}),
            1 => json!({"type": "integer", "format": self.pick(&["int32", "int64"]), "minimum": self.rng.i32(-5..5)}),
            2 => json!({"type": "number", "maximum": 0.5}),
            3 | 4 => json!({"type": "string", "enum": self.distinct_words(1..4)}),
            5 => json!({"type": "integer", "enum": [1, 2, 3]}),
            6 => json!({"type": "string", "format": self.pick(&["date-time", "uuid", "byte"])}),
            7 => json!({"type": "string", "default": self.word(), "example": self.word()}),
            8 if self.is_3_1 => json!({"const": self.word()}),
            _ => json!({"type": "string"}),
        }
    }
}

//! Writes schemas as Zod expressions.

use super::limits::Limits;
use crate::base::escape;
use crate::codegen::typescript::INHERITED;
use crate::model::{Api, Object, Operation, Rest, Schema, SchemaId, Shape, Tuple, TypeId};

pub struct Writer<'a> {
    api: &'a Api,
    pub out: String,
    indent: usize,
    /// Whether each named type has been written, so that it can be referred to directly.
    is_written: Vec<bool>,
}

/// A key of an object, its schema, and whether it is required.
type Field<'a> = (&'a str, SchemaId, bool);

/// Whether `schema` becomes a `ZodObject` with fixed keys and no checks, which is what `pick` and the like need.
pub fn is_plain_object(schema: &Schema) -> bool {
    schema.shape.as_object().is_some_and(|object| {
        !object.properties.is_empty()
            && object.patterns.is_empty()
            && !matches!(object.rest, Rest::Values(_))
            && !has_inherited(object.properties.iter().map(|property| property.name.as_str()))
            && Limits::default().with(schema.notes.as_deref()).object.is_empty()
    })
}

/// Whether one of `keys` is also a member of every object's prototype.
pub fn has_inherited<'a>(mut keys: impl Iterator<Item = &'a str>) -> bool {
    keys.any(|key| key == "__proto__" || INHERITED.contains(&key))
}

fn admits_bigint(integer: &Schema) -> bool {
    integer.is_long() || integer.format().ends_with("int64")
}

impl<'a> Writer<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self { api, out: String::new(), indent: 0, is_written: vec![false; api.types.len()] }
    }

    pub fn named_type(&mut self, id: TypeId) {
        let named = &self.api[id];
        self.constant(&named.name, named.key.is_some(), |writer| writer.schema(named.schema, &Limits::default()));
        self.is_written[id.index()] = true;
    }

    pub fn constant(&mut self, name: &str, is_exported: bool, write: impl FnOnce(&mut Self)) {
        self.out.extend([if is_exported { "\nexport const " } else { "\nconst " }, name, " = "]);
        let start = self.out.len();
        write(self);
        if !escape::is_identifier(&self.out[start..]) {
            self.out.insert_str(start, "/* @__PURE__ */ (() => ");
            self.out.push_str(")()");
        }
        self.out.push_str(";\n");
    }

    pub fn arguments(&mut self, operation: &'a Operation) {
        let fields: Vec<_> = operation.args.iter().map(|arg| (arg.key.as_str(), arg.schema, arg.required)).collect();
        let dates = operation.args.iter().filter(|arg| operation.takes_date(self.api, arg));
        self.fields("z.strictObject", &fields, &dates.map(|arg| arg.key.as_str()).collect::<Vec<_>>(), |_| ());
    }

    /// A reply's bytes are always a `Uint8Array`, whereas requests accept several types.
    pub fn result(&mut self, id: SchemaId) {
        match self.api[id].shape {
            Shape::Bytes => self.out.push_str("z.instanceof(Uint8Array)"),
            _ => self.schema(id, &Limits::default()),
        }
    }

    /// `outer` holds the limits of the union that `id` is a member of.
    fn schema(&mut self, id: SchemaId, outer: &Limits) {
        let schema = &self.api[id];
        let limits = outer.with(schema.notes.as_deref());
        match &schema.shape {
            Shape::Never => return self.out.push_str("z.never()"),
            Shape::Empty => return self.out.push_str("z.undefined()"),
            Shape::Bytes => return self.out.push_str("bytes"),
            Shape::String => return self.out.extend(["z.string()", &limits.string]),
            Shape::Number => return self.out.extend(["z.number()", &limits.number]),
            Shape::Integer if !admits_bigint(schema) => {
                return self.out.extend(["integer", &limits.number]);
            }
            Shape::Array(item) => {
                self.call("z.array(", *item);
                return self.out.extend([limits.array, limits.unique]);
            }
            Shape::Union(members) => return self.union(schema, members, &limits),
            Shape::Integer => self.out.push_str("int64"),
            Shape::Unknown => self.out.push_str("z.unknown()"),
            Shape::Null => self.out.push_str("z.null()"),
            Shape::Boolean => self.out.push_str("z.boolean()"),
            Shape::Enum(values) => {
                let is_text = values.iter().all(serde_json::Value::is_string);
                self.out.push_str(if is_text { "z.enum(" } else { "z.literal(" });
                self.list(values.iter(), |writer, value| escape::json(&mut writer.out, value));
                self.out.push(')');
            }
            Shape::Tuple(tuple) => self.tuple(tuple),
            Shape::Object(object) => self.object(object),
            Shape::Named(named) if self.is_written[named.index()] => self.out.push_str(&self.api[*named].name),
            Shape::Named(named) => self.out.extend(["z.lazy(() => ", &self.api[*named].name, ")"]),
        }
        limits.write_as_checks(&mut self.out, self.api.resolve(id).shape.json_type());
    }

    /// Writes `open`, a schema and a closing parenthesis.
    fn call(&mut self, open: &str, id: SchemaId) {
        self.out.push_str(open);
        self.schema(id, &Limits::default());
        self.out.push(')');
    }

    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        self.out.push('[');
        for (at, item) in items.into_iter().enumerate() {
            self.out.push_str(if at == 0 { "" } else { ", " });
            write(self, item);
        }
        self.out.push(']');
    }

    fn union(&mut self, union: &Schema, members: &[SchemaId], limits: &Limits) {
        let others: Vec<_> = members.iter().copied().filter(|&id| self.api[id].shape != Shape::Null).collect();
        // The format of a nullable integer may be noted on the union.
        let member = |writer: &mut Self, &id: &SchemaId| {
            if writer.api[id].shape == Shape::Integer && admits_bigint(union) {
                writer.out.push_str("int64");
                limits.with(writer.api[id].notes.as_deref()).write_as_checks(&mut writer.out, Some("integer"));
            } else {
                writer.schema(id, limits);
            }
        };
        if let [only] = &others[..] {
            member(self, only);
        } else {
            self.out.push_str("z.union(");
            self.list(&others, member);
            self.out.push(')');
        }
        self.out.push_str(if others.len() < members.len() { ".nullable()" } else { "" });
    }

    fn tuple(&mut self, Tuple { items, required, rest }: &Tuple) {
        self.out.push_str("z.tuple(");
        self.list(items.iter().enumerate(), |writer, (at, &item)| writer.entry(item, at < *required));
        match rest {
            Some(rest) => self.call(", ", *rest),
            None => self.out.push(')'),
        }
    }

    /// A property's or a tuple item's schema.
    fn entry(&mut self, id: SchemaId, is_required: bool) {
        self.schema(id, &Limits::default());
        if !is_required {
            self.out.push_str(".optional()");
        } else if self.api.resolve(id).shape == Shape::Unknown {
            self.out.push_str(".nonoptional()");
        }
    }

    /// Unknown keys are kept even where the document forbids them, since APIs add fields without notice.
    fn object(&mut self, object: &'a Object) {
        let fields: Vec<_> = object.properties.iter().map(|it| (it.name.as_str(), it.schema, it.required)).collect();
        match object.rest {
            Rest::Values(values) if fields.is_empty() => self.call("z.record(z.string(), ", values),
            Rest::Values(values) => self.fields("z.object", &fields, &[], |writer| writer.call(".catchall(", values)),
            Rest::Unstated | Rest::Closed => self.fields("z.looseObject", &fields, &[], |_| ()),
        }
        for each in &object.patterns {
            self.out.push_str(".check(keysMatching(");
            escape::string(&mut self.out, &each.pattern);
            self.call(", ", each.schema);
            self.out.push(')');
        }
    }

    /// An argument that takes a `Date` in place of a string, or of each string in its array.
    fn dated_entry(&mut self, id: SchemaId, is_required: bool) {
        if let Shape::Array(item) = self.api[id].shape {
            let limits = Limits::default().with(self.api[id].notes.as_deref());
            self.call("z.array(z.date().or(", item);
            self.out.extend([")", &limits.array, &limits.unique]);
        } else {
            self.call("z.date().or(", id);
        }
        self.out.push_str(if is_required { "" } else { ".optional()" });
    }

    /// `dates` are the keys of the fields that also take a `Date`.
    fn fields(&mut self, function: &str, fields: &[Field<'a>], dates: &[&str], finish: impl FnOnce(&mut Self)) {
        let needs_own_keys = has_inherited(fields.iter().map(|(key, ..)| *key));
        self.out.extend([if needs_own_keys { "ownKeys(" } else { "" }, function, "({"]);
        self.indent += 1;
        for &(key, schema, is_required) in fields {
            self.line();
            escape::key(&mut self.out, key);
            self.out.push_str(": ");
            if dates.contains(&key) {
                self.dated_entry(schema, is_required);
            } else {
                self.entry(schema, is_required);
            }
            self.out.push(',');
        }
        self.indent -= 1;
        if !fields.is_empty() {
            self.line();
        }
        self.out.push_str("})");
        finish(self);
        self.out.push_str(if needs_own_keys { ")" } else { "" });
    }

    fn line(&mut self) {
        self.out.push('\n');
        self.out.extend(std::iter::repeat_n("  ", self.indent));
    }
}

//! Prints schemas as TypeScript types.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{Fold, Folded};
use crate::base::escape;
use crate::model::{Api, Object, Property, Rest, Schema, SchemaId, Shape, Tuple, TypeId};

/// An object with no more properties than this, all of them simple, stays on one line.
const MAX_INLINE_PROPERTIES: usize = 3;

/// The members of TypeScript's `Object`.
pub const INHERITED: [&str; 7] =
    ["constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf"];

pub struct Printer<'a> {
    pub(super) api: &'a Api,
    pub(super) out: String,
    pub(super) comments: bool,
    pub(super) fold: Option<Fold>,
    pub(super) folded: Folded,
    indent: usize,
}

/// A property of an object type, or a key of the arguments.
#[derive(Clone, Copy)]
pub(super) struct Member<'a> {
    pub name: &'a str,
    pub schema: SchemaId,
    pub required: bool,
    pub is_argument: bool,
    pub takes_date: bool,
}

impl<'a> From<&'a Property> for Member<'a> {
    fn from(Property { name, schema, required }: &'a Property) -> Self {
        Self { name, schema: *schema, required: *required, is_argument: false, takes_date: false }
    }
}

impl<'a> Printer<'a> {
    pub fn new(api: &'a Api) -> Self {
        Self { api, out: String::new(), comments: true, fold: None, folded: Folded::default(), indent: 0 }
    }

    #[must_use]
    pub fn without_comments(self) -> Self {
        Self { comments: false, ..self }
    }

    pub fn finish(self) -> String {
        self.out
    }

    pub fn text(&mut self, text: &str) {
        self.out.push_str(text);
    }

    /// Starts a new line at the current depth.
    pub fn line(&mut self) {
        self.out.push('\n');
        self.out.extend(std::iter::repeat_n("  ", self.indent));
    }

    /// Prints braces around what `fill` writes. `fill` must start each of its lines with [`Self::line`].
    pub fn block(&mut self, fill: impl FnOnce(&mut Self)) {
        self.text("{");
        let start = self.out.len();
        self.indent += 1;
        fill(self);
        self.indent -= 1;
        if self.out.len() > start {
            self.line();
        }
        self.text("}");
    }

    /// `export interface Pet { ... }` or `export type Status = ...;`
    pub fn declaration(&mut self, id: TypeId) {
        self.declaration_as(id, &self.api[id].name);
    }

    pub(super) fn declaration_as(&mut self, id: TypeId, name: &str) {
        let named = &self.api[id];
        self.comment_on(named.schema, false);
        self.text(if named.key.is_some() { "export " } else { "" });
        if let Shape::Object(object) = &self.api[named.schema].shape {
            self.text("interface ");
            self.text(name);
            for (at, &base) in object.bases.iter().enumerate() {
                self.text(if at == 0 { " extends " } else { ", " });
                self.text(&self.api[base].name);
            }
            self.text(" ");
            let own = self.own_members(object);
            self.block(|printer| printer.members(&own, Some(object)));
        } else {
            self.text("type ");
            self.text(name);
            self.text(" = ");
            self.type_of(named.schema);
            self.text(";");
        }
    }

    pub fn type_of(&mut self, id: SchemaId) {
        let schema = &self.api[self.shown(id)];
        match &schema.shape {
            Shape::Unknown => self.text("unknown"),
            Shape::Never => self.text("never"),
            Shape::Empty => self.text("undefined"),
            Shape::Null => self.text("null"),
            Shape::Boolean => self.text("boolean"),
            Shape::Integer | Shape::Number => self.text("number"),
            Shape::String => self.text("string"),
            Shape::Bytes => self.text("Bytes"),
            Shape::Named(named) => {
                self.folded.mentioned.extend(self.fold.map(|_| *named));
                self.text(&self.api[*named].name);
            }
            Shape::Enum(values) => self.choices(values.iter(), |printer, value| match value.as_str() {
                Some(text) => escape::string(&mut printer.out, text),
                None => escape::json(&mut printer.out, value),
            }),
            Shape::Union(members) => self.union(members),
            Shape::Array(item) => {
                self.operand(*item);
                self.text("[]");
            }
            Shape::Tuple(tuple) => self.tuple(tuple),
            Shape::Object(object) => self.object(object),
        }
        if self.adds_bigint(schema) {
            self.text(" | bigint");
        }
    }

    pub(super) fn separated<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (at, item) in items.into_iter().enumerate() {
            self.text(if at == 0 { "" } else { separator });
            print(self, item);
        }
    }

    /// Prints a union. Members that differ only in their notes are printed once.
    fn union(&mut self, members: &[SchemaId]) {
        let api = self.api;
        let key = |id: SchemaId| match &api[id].shape {
            Shape::Integer => &Shape::Number,
            shape => shape,
        };
        let mut seen = rustc_hash::FxHashSet::default();
        self.choices(members.iter().filter(|&&id| seen.insert((key(id), api[id].is_long()))), |printer, &id| {
            printer.type_of(id);
        });
    }

    /// Prints a type, in parentheses if they are needed before `[]` or `?`.
    fn operand(&mut self, id: SchemaId) {
        let is_compound = match &self.api[self.shown(id)].shape {
            Shape::Union(_) => true,
            Shape::Integer => self.api[self.shown(id)].is_long(),
            Shape::Enum(values) => values.len() > 1 || values.iter().any(serde_json::Value::is_number),
            Shape::Object(object) => !object.bases.is_empty() && self.fold.is_none(),
            _ => false,
        };
        self.text(if is_compound { "(" } else { "" });
        self.type_of(id);
        self.text(if is_compound { ")" } else { "" });
    }

    fn tuple(&mut self, Tuple { items, required, rest }: &Tuple) {
        self.text("[");
        self.separated(", ", items.iter().enumerate(), |printer, (at, &item)| {
            if at < *required {
                printer.type_of(item);
            } else {
                printer.operand(item);
                printer.text("?");
            }
        });
        if let Some(rest) = *rest {
            self.text(if items.is_empty() { "..." } else { ", ..." });
            self.operand(rest);
            self.text("[]");
        }
        self.text("]");
    }

    fn object(&mut self, object: &'a Object) {
        if self.fold.is_some() || self.would_multiply(object) {
            return self.literal(&object.properties.iter().map(Member::from).collect::<Vec<_>>(), Some(object));
        }
        let own = self.own_members(object);
        self.separated(" & ", &object.bases, |printer, &base| printer.text(&printer.api[base].name));
        if object.bases.is_empty() || !own.is_empty() {
            self.text(if object.bases.is_empty() { "" } else { " & " });
            self.literal(&own, Some(object));
        }
    }

    /// Whether an intersection of the bases of `object` would declare a union of unnamed types twice. TypeScript would
    /// then intersect every member with every other.
    fn would_multiply(&self, object: &Object) -> bool {
        let mut inherited = rustc_hash::FxHashSet::default();
        for &base in &object.bases {
            let Shape::Object(base) = &self.api[self.api[base].schema].shape else { continue };
            for property in base.properties.iter().filter(|property| self.has_unnamed_union(property.schema)) {
                if !inherited.insert(&property.name) || object.property(&property.name) != Some(property) {
                    return true;
                }
            }
        }
        false
    }

    fn has_unnamed_union(&self, id: SchemaId) -> bool {
        let shape = &self.api[id].shape;
        let values = || shape.children().map(|child| &self.api[child].shape).filter(|it| **it != Shape::Null);
        let is_unnamed = |it: &Shape| matches!(it, Shape::Object(_) | Shape::Array(_) | Shape::Tuple(_));
        (matches!(shape, Shape::Union(_)) && values().count() > 1 && values().any(is_unnamed))
            || shape.children().any(|child| self.has_unnamed_union(child))
    }

    /// The properties of `object` that it does not inherit unchanged from its bases.
    fn own_members(&self, object: &'a Object) -> Vec<Member<'a>> {
        let mut inherited = FxHashMap::<&str, Option<&Property>>::default();
        for &base in &object.bases {
            let Shape::Object(base) = &self.api[self.api[base].schema].shape else { continue };
            for property in &base.properties {
                let agreed = inherited.entry(&property.name).or_insert(Some(property));
                *agreed = agreed.filter(|&agreed| agreed == property);
            }
        }
        let is_own = |property: &&Property| inherited.get(property.name.as_str()) != Some(&Some(*property));
        object.properties.iter().filter(is_own).map(Member::from).collect()
    }

    /// Prints an object type with `members`, and an index signature if `object` needs one.
    pub(super) fn literal(&mut self, members: &[Member<'a>], object: Option<&Object>) {
        if let Some(fold) = self.fold {
            return self.folded_literal(members, object, fold);
        }
        let rest = object.and_then(|object| if let Rest::Values(values) = object.rest { Some(values) } else { None });
        let is_short = members.len() <= MAX_INLINE_PROPERTIES
            && members
                .iter()
                .all(|member| self.is_simple(member.schema) && !self.has_comment(member.schema, member.is_argument))
            && rest.is_none_or(|values| self.is_simple(values));
        if !is_short {
            return self.block(|printer| printer.members(members, object));
        }
        self.text("{ ");
        self.separated("; ", members, Self::member);
        if let Some(object) = object.filter(|object| has_index_signature(object)) {
            self.text(if members.is_empty() { "" } else { "; " });
            self.index_signature(object);
        }
        self.text(" }");
    }

    fn is_simple(&self, id: SchemaId) -> bool {
        match &self.api[id].shape {
            Shape::Object(object) if !object.properties.is_empty() => false,
            Shape::Enum(values) => values.len() <= 4,
            shape => shape.children().nth(2).is_none() && shape.children().all(|child| self.is_simple(child)),
        }
    }

    fn members(&mut self, members: &[Member<'a>], object: Option<&Object>) {
        for member in members {
            self.line();
            self.comment_on(member.schema, member.is_argument);
            self.member(member);
            self.text(";");
        }
        if let Some(object) = object.filter(|object| has_index_signature(object)) {
            self.line();
            self.index_signature(object);
            self.text(";");
        }
    }

    pub(super) fn member(&mut self, member: &Member<'a>) {
        escape::member(&mut self.out, member.name);
        self.text(if member.required { ": " } else { "?: " });
        match self.api[member.schema].shape {
            Shape::Array(item) if let Some(other) = self.other_form(member, item) => {
                self.text("(");
                self.type_of(item);
                self.out.extend([" | ", other, ")[]"]);
            }
            _ => self.type_of(member.schema),
        }
        if let Some(other) = self.other_form(member, member.schema) {
            self.out.extend([" | ", other]);
        }
        if !member.required {
            self.or_inherited(member.name);
        }
    }

    /// The type that an argument, or each of its items, takes besides that of its schema `id`.
    fn other_form(&self, member: &Member<'a>, id: SchemaId) -> Option<&'static str> {
        let api = self.api;
        let has = |wanted: &Shape| api.alternatives([id]).any(|shape| shape == wanted);
        if member.takes_date && has(&Shape::String) {
            return Some(if api.types.iter().any(|named| named.name == "Date") { "globalThis.Date" } else { "Date" });
        }
        let is_int64 =
            member.is_argument && [&api[id], api.resolve(id)].iter().any(|it| it.format().ends_with("int64"));
        (is_int64 && has(&Shape::Integer) && !api[id].is_long()).then_some("bigint")
    }

    /// Whether `| bigint` follows a type. In a union, the integer may have said so already.
    fn adds_bigint(&self, schema: &Schema) -> bool {
        let is_plain_integer = |&id: &SchemaId| self.api[id].shape == Shape::Integer && !self.api[id].is_long();
        schema.is_long()
            && match &schema.shape {
                Shape::Union(members) => members.iter().any(is_plain_integer),
                shape => *shape == Shape::Integer,
            }
    }

    /// In TypeScript every object inherits members such as `constructor`. An optional property with such a name must
    /// allow the inherited type, or it could not be omitted.
    fn or_inherited(&mut self, name: &str) {
        if INHERITED.contains(&name) {
            self.out.extend([" | Object[\"", name, "\"]"]);
        }
    }

    /// Prints an index signature. TypeScript checks the named properties against it too, so it must include their
    /// types.
    fn index_signature(&mut self, object: &Object) {
        self.text("[key: string]: ");
        let Rest::Values(values) = object.rest else { return self.text("never") };
        let admitted: IndexSet<_> = [values].into_iter().chain(object.properties.iter().map(|it| it.schema)).collect();
        if admitted.iter().any(|&id| self.api.resolve(id).shape == Shape::Unknown) {
            return self.text("unknown");
        }
        self.union(&Vec::from_iter(admitted));
        if object.properties.iter().any(|property| !property.required) {
            self.text(" | undefined");
        }
        for property in object.properties.iter().filter(|property| !property.required) {
            self.or_inherited(&property.name);
        }
    }
}

/// An object with no properties needs an index signature, because the type `{}` accepts almost any value.
fn has_index_signature(object: &Object) -> bool {
    object.properties.is_empty() || matches!(object.rest, Rest::Values(_))
}

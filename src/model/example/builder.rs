//! Walks a schema and builds its example, within a budget of steps.

use serde_json::Value;

use super::constraints::Constraints;
use super::{Example, number, text, words};
use crate::model::{Api, Bound, Object, Rest, SchemaId, Shape, TypeId, identity, validate};

/// A schema that requires more levels than these has no example.
const MAX_DEPTH: u32 = 32;
/// How many optional fields a request shows where it would otherwise show none.
pub const SUGGESTED_FIELDS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Request,
    Reply,
    FullReply,
}

impl Purpose {
    /// An example gets optional parts until it has visited this many schemas. Each level of nesting halves the number,
    /// so that one large field does not crowd out those after it.
    fn optional_steps(self) -> usize {
        if self == Self::FullReply { 600 } else { 160 }
    }

    /// A schema that requires more steps than these has no example.
    fn max_steps(self) -> usize {
        if self == Self::FullReply { 50_000 } else { 2_000 }
    }
}

/// Where a value goes.
#[derive(Clone, Copy, Default)]
pub struct Slot<'a> {
    /// The nearest field's name, which suggests what the value looks like.
    pub name: &'a str,
    /// What the nearest object is: the name of its type, or else of its field.
    pub owner: &'a str,
    /// How many objects and lists are around it.
    pub depth: u32,
    /// Its position in the lists around it. Values vary with it, so that items are unique.
    pub position: usize,
    /// Whether it is directly in a list.
    pub is_item: bool,
}

impl<'a> Slot<'a> {
    fn field(self, name: &'a str) -> Self {
        Self { name, owner: self.name, depth: self.depth + 1, is_item: false, ..self }
    }

    fn item(self, position: usize) -> Self {
        Self { position: self.position + position, depth: self.depth + 1, is_item: true, ..self }
    }
}

pub struct Builder<'a> {
    api: &'a Api,
    purpose: Purpose,
    steps: usize,
    /// The named types around the current value. Refusing to enter one again is what ends recursion.
    open: Vec<TypeId>,
}

impl<'a> Builder<'a> {
    pub fn new(api: &'a Api, purpose: Purpose) -> Self {
        Self { api, purpose, steps: 0, open: Vec::new() }
    }

    pub fn value(&mut self, id: SchemaId, slot: Slot<'a>) -> Option<Example<'a>> {
        self.constrained(id, slot, &Constraints::default())
    }

    /// A value for a field that may be left out, if it is worth showing.
    pub fn optional(&mut self, id: SchemaId, slot: Slot<'a>) -> Option<Example<'a>> {
        let is_deprecated = self.api[id].notes.as_ref().is_some_and(|notes| notes.deprecated);
        let is_wanted = self.has_room(slot) && (self.purpose == Purpose::FullReply || !is_deprecated);
        if is_wanted { self.value(id, slot) } else { None }
    }

    fn has_room(&self, slot: Slot<'_>) -> bool {
        // A list and its item count as one level, as they do for a reader.
        self.steps < self.purpose.optional_steps() >> (slot.depth / 2)
            || (self.purpose == Purpose::FullReply && slot.depth <= 1)
    }

    /// `outer` comes from the names and unions that led to this schema.
    fn constrained(&mut self, id: SchemaId, slot: Slot<'a>, outer: &Constraints<'a>) -> Option<Example<'a>> {
        self.steps += 1;
        if self.steps > self.purpose.max_steps() || slot.depth > MAX_DEPTH {
            return None;
        }
        let schema = &self.api[id];
        let constraints = &schema.notes.as_deref().map_or(*outer, |notes| outer.and(notes));
        match &schema.shape {
            Shape::Never | Shape::Empty => None,
            Shape::Null => Some(Example::Scalar(Value::Null)),
            Shape::Bytes => Some(Example::File),
            Shape::Named(named) if self.open.contains(named) => None,
            Shape::Named(named) => self.named(*named, slot, constraints),
            Shape::Union(members) => self.union(members, slot, constraints),
            _ if let Some(given) = self.given(id, slot, constraints) => Some(Example::Scalar(given)),
            Shape::Array(item) => self.list(*item, slot, constraints),
            Shape::Tuple(tuple) => {
                let schemas = tuple.items.iter().copied().chain(tuple.rest.into_iter().cycle());
                let wanted = tuple.items.len().max(constraints.min_count(Bound::MinItems));
                let schemas = schemas.take(wanted.min(constraints.max_count(Bound::MaxItems))).enumerate();
                let items: Vec<_> = schemas.map_while(|(at, item)| self.value(item, slot.item(at))).collect();
                (items.len() >= tuple.required).then_some(Example::List(items))
            }
            Shape::Object(object) => self.object(object, slot, constraints),
            Shape::Enum(values) => {
                let mut allowed = values.iter().filter(|value| constraints.allow(value)).cycle();
                allowed.nth(slot.position % values.len().max(1)).cloned().map(Example::Scalar)
            }
            Shape::Boolean => {
                let is_flipped = slot.is_item && slot.position % 2 == 1;
                Some(Example::Scalar((words::is_usually_true(slot.name) != is_flipped).into()))
            }
            Shape::Integer | Shape::Number => {
                number::value(slot, schema.shape == Shape::Integer, constraints).map(Example::Scalar)
            }
            Shape::String | Shape::Unknown => text::value(slot, constraints).map(|text| Example::Scalar(text.into())),
        }
    }

    /// The document's own example or default, if it is valid and is no other item's too.
    fn given(&self, id: SchemaId, slot: Slot<'_>, constraints: &Constraints<'a>) -> Option<Value> {
        let is_telling = |default: &&Value| default.is_boolean() || default.is_number() || default.as_str() > Some("");
        let default = constraints.default.filter(is_telling).filter(|_| slot.position == 0);
        let varied = |given: &Value| match given {
            _ if slot.position == 0 => Some(given.clone()),
            Value::Object(_) => None,
            _ if slot.is_item || identity::is_id(slot.name) => text::advance(given, slot.position),
            Value::String(name) if words::is_name(slot.name) => Some(format!("{name} {}", slot.position + 1).into()),
            _ => Some(given.clone()),
        };
        let mut candidates = constraints.example.into_iter().chain(default).filter_map(varied);
        candidates.find(|value| constraints.allow(value) && validate::accepts_strictly(self.api, id, value))
    }

    fn named(&mut self, named: TypeId, mut slot: Slot<'a>, constraints: &Constraints<'a>) -> Option<Example<'a>> {
        let declared = &self.api[named];
        if declared.key.is_some() && matches!(self.api[declared.schema].shape, Shape::Object(_)) {
            slot.name = &declared.name;
        }
        self.open.push(named);
        let value = self.constrained(declared.schema, slot, constraints);
        self.open.pop();
        value
    }

    /// The first member that has an example. `null` says least, so it is chosen only for lack of room or of another.
    fn union(&mut self, members: &[SchemaId], slot: Slot<'a>, constraints: &Constraints<'a>) -> Option<Example<'a>> {
        let api = self.api;
        let is_null = |id: SchemaId| api[id].shape == Shape::Null;
        let mut fallback = members.iter().any(|&id| is_null(id)).then_some(Example::Scalar(Value::Null));
        // An enum costs no more than `null`, which validators refuse unless the enum lists it.
        let is_enum = matches!(api.resolve(members[0]).shape, Shape::Enum(_));
        if fallback.is_some() && !slot.is_item && !is_enum && !self.has_room(slot) {
            return fallback;
        }
        let mut has_overlap = false;
        for &member in members.iter().filter(|&&id| !is_null(id)) {
            let Some(example) = self.constrained(member, slot, constraints) else { continue };
            if self.purpose != Purpose::FullReply || self.is_only_of(member, members, &example) {
                return Some(example);
            }
            if !std::mem::replace(&mut has_overlap, true) {
                fallback = Some(example);
            }
        }
        fallback
    }

    /// Whether no other member admits `example`. The union may have been a `oneOf`, which demands that.
    fn is_only_of(&self, member: SchemaId, members: &[SchemaId], example: &Example<'a>) -> bool {
        let mut others = members.iter().filter(|&&id| id != member && self.api[id].shape != Shape::Null).peekable();
        others.peek().is_none() || {
            let value = example.clone().into_json();
            !others.any(|&other| validate::accepts(self.api, other, &value))
        }
    }

    fn list(&mut self, item: SchemaId, slot: Slot<'a>, constraints: &Constraints<'a>) -> Option<Example<'a>> {
        let least = constraints.min_count(Bound::MinItems);
        let wanted = usize::from(self.has_room(slot)).min(constraints.max_count(Bound::MaxItems)).max(least);
        let items: Vec<_> = (0..wanted).map_while(|at| self.value(item, slot.item(at))).collect();
        (items.len() >= least).then_some(Example::List(items))
    }

    fn object(&mut self, object: &'a Object, slot: Slot<'a>, constraints: &Constraints<'a>) -> Option<Example<'a>> {
        let required = object.properties.iter().filter(|property| property.required).count();
        let least = constraints.min_count(Bound::MinProperties);
        let wanted = match self.purpose {
            Purpose::Reply | Purpose::FullReply => usize::MAX,
            Purpose::Request if required == 0 => SUGGESTED_FIELDS,
            Purpose::Request => required,
        };
        let mut needed = least.saturating_sub(required);
        let mut allowed = wanted.max(least).min(constraints.max_count(Bound::MaxProperties)).saturating_sub(required);

        let mut fields = Vec::new();
        for property in &object.properties {
            let (name, field) = (property.name.as_str(), slot.field(&property.name));
            if property.required {
                fields.push((name.into(), self.value(property.schema, field)?));
            } else if allowed > 0 {
                let value =
                    if needed > 0 { self.value(property.schema, field) } else { self.optional(property.schema, field) };
                let Some(value) = value else { continue };
                fields.push((name.into(), value));
                (allowed, needed) = (allowed - 1, needed.saturating_sub(1));
            }
        }
        if let Rest::Values(values) = object.rest {
            let is_typed_map = object.properties.is_empty() && self.api.resolve(values).shape != Shape::Unknown;
            let entries = needed.max(usize::from(is_typed_map && allowed > 0 && self.has_room(slot)));
            let entry = |at: usize| Some((format!("key{}", at + 1).into(), self.value(values, slot.field(""))?));
            fields.extend((0..entries).map_while(entry));
        }
        (fields.len() >= least).then_some(Example::Object(fields))
    }
}

//! One way in which a value does not fit its schema, as data.

use serde_json::{Number, Value};

use crate::model::{Bound, Keys, Object, SchemaId, TypeId};

#[derive(Debug)]
pub struct Violation<'a> {
    /// The way from the whole value to the part that is wrong.
    pub trail: Vec<Step<'a>>,
    /// That part, or `null` if it is missing.
    pub value: &'a Value,
    pub cause: Cause<'a>,
}

#[derive(Debug, Clone, Copy)]
pub enum Step<'a> {
    /// Into a named type. The value stays the same.
    Type(TypeId),
    /// Into one of a call's arguments.
    Key(&'a str),
    Property(&'a Object, &'a str),
    /// Into a key that the object does not declare.
    Entry(&'a Object, &'a str),
    Item(usize),
}

#[derive(Debug)]
pub enum Cause<'a> {
    /// The value has none of the types, and is in none of the enums, of these schemas.
    Mismatch(Vec<SchemaId>),
    /// The value is the tag of a union, and no member has it. These are the tag's schemas in the members.
    Tag(Vec<SchemaId>),
    /// A call's arguments are not an object.
    NoObject,
    Limit(Limit<'a>),
    /// A required value with this schema is absent.
    Missing(SchemaId),
    /// The key is not among these, and no other is allowed.
    Unknown(Vec<&'a str>),
    /// The key is allowed, but the schema does not mention it.
    Undeclared,
    /// No value is allowed here.
    Forbidden,
}

#[derive(Debug, Clone, Copy)]
pub enum Limit<'a> {
    Bound(Bound, &'a Number),
    /// The least length of a tuple.
    TupleLength(usize),
    UniqueItems,
    Pattern(&'a str),
    Format(&'a str),
}

impl Violation<'_> {
    /// The keys and indexes that lead to the part that is wrong.
    pub fn path(&self) -> Keys {
        let key = |step: &Step<'_>| match *step {
            Step::Type(_) => None,
            Step::Key(key) | Step::Property(_, key) | Step::Entry(_, key) => Some(key.to_owned()),
            Step::Item(at) => Some(at.to_string()),
        };
        self.trail.iter().filter_map(key).collect()
    }
}

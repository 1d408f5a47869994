//! Example values made from schemas. The same schema always gives the same value, and its size is bounded.

mod builder;
mod constraints;
mod number;
mod pattern;
mod text;
mod words;

use std::borrow::Cow;

use serde::{Serialize, Serializer};
use serde_json::Value;

use self::builder::{Builder, Purpose, SUGGESTED_FIELDS, Slot};
pub use self::text::advance;
use super::{Api, Arg, Location, Operation, SchemaId};

/// What every example file holds.
pub const FILE_TEXT: &str = "example";
const FILE_BASE64: &str = "ZXhhbXBsZQ==";

/// A JSON value that may also hold files. As JSON, a file is its base64, as in a tool's arguments.
#[derive(Debug, Clone, PartialEq)]
pub enum Example<'a> {
    /// A scalar, or the document's own example or default, of any type.
    Scalar(Value),
    File,
    List(Vec<Self>),
    Object(Vec<(Cow<'a, str>, Self)>),
}

impl<'a> Example<'a> {
    /// A reply's body to show to a reader, with its optional fields as far as there is room. An empty reply has no
    /// example.
    pub fn reply(api: &'a Api, schema: SchemaId) -> Option<Self> {
        Builder::new(api, Purpose::Reply).value(schema, Slot::default())
    }

    /// A reply's body for a program, with every top-level field and more below them than [`Self::reply`] has. `name`
    /// says what the value is, as a field's name would. Values differ with `position`, as the items of a list do.
    pub fn full(api: &'a Api, schema: SchemaId, name: &'a str, position: usize) -> Option<Self> {
        Builder::new(api, Purpose::FullReply).value(schema, Slot { name, position, ..Slot::default() })
    }

    /// The required arguments of a call. If none of them is in the body, the body's first fields are added.
    pub fn arguments(api: &'a Api, operation: &'a Operation) -> Option<Self> {
        let mut builder = Builder::new(api, Purpose::Request);
        let in_body = |key: &str| operation.route.destination(key).0 == Location::Body;
        let requires_body = operation.args.iter().any(|arg| arg.required && in_body(&arg.key));
        let mut suggestions = if requires_body { 0 } else { SUGGESTED_FIELDS };
        let mut fields = Vec::new();
        for arg in &operation.args {
            let slot = Slot { name: &arg.key, ..Slot::default() };
            if arg.required {
                fields.push((arg.key.as_str().into(), builder.value(arg.schema, slot)?));
            } else if suggestions > 0
                && in_body(&arg.key)
                && let Some(value) = builder.optional(arg.schema, slot)
            {
                fields.push((arg.key.as_str().into(), value));
                suggestions -= 1;
            }
        }
        Some(Self::Object(fields))
    }

    /// One argument of a call.
    pub fn argument(api: &'a Api, arg: &'a Arg) -> Option<Self> {
        Builder::new(api, Purpose::Request).value(arg.schema, Slot { name: &arg.key, ..Slot::default() })
    }

    pub fn into_json(self) -> Value {
        match self {
            Self::Scalar(value) => value,
            Self::File => FILE_BASE64.into(),
            Self::List(items) => items.into_iter().map(Self::into_json).collect(),
            Self::Object(fields) => fields.into_iter().map(|(name, value)| (name, value.into_json())).collect(),
        }
    }
}

impl Serialize for Example<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Scalar(value) => value.serialize(serializer),
            Self::File => serializer.serialize_str(FILE_BASE64),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}

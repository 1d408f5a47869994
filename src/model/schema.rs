//! Types, in a normal form with no `allOf` or `nullable` left to interpret. Requests and replies each
//! have their own types where `readOnly` or `writeOnly` sets them apart.

use std::sync::Arc;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Notes, is_default};

/// An index into [`Api::schemas`](super::Api::schemas). Equal ids mean equal schemas, and the reverse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SchemaId(pub u32);

/// An index into [`Api::types`](super::Api::types).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TypeId(pub u32);

impl SchemaId {
    pub fn at(index: usize) -> Self {
        Self(u32::try_from(index).expect("a document's size limit keeps counts far lower"))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl TypeId {
    pub fn at(index: usize) -> Self {
        Self(u32::try_from(index).expect("a document's size limit keeps counts far lower"))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A type that is declared once, under a name. A cycle of names always passes through an object or an array.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedType {
    /// The TypeScript identifier, also its key in a tool's `$defs`.
    pub name: String,
    /// The type's name in the document. A type without one exists only to avoid repetition, and is not exported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Whether this is the request form of a type whose reply form differs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub input: bool,
    /// Whether the `Schemas` interface lists it, which it does for the reply form of each of the document's components.
    #[serde(default, skip_serializing_if = "is_default")]
    pub listed: bool,
    pub schema: SchemaId,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Schema {
    pub shape: Shape,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notes: Option<Arc<Notes>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    /// Any value.
    Unknown,
    /// No value.
    Never,
    /// A reply with no body.
    Empty,
    Null,
    Boolean,
    Integer,
    Number,
    String,
    /// A whole binary body or reply, or a file in a multipart body.
    Bytes,
    /// One or more strings, numbers or booleans. `null` is a [`Shape::Null`] beside it in a union.
    Enum(Arc<[Value]>),
    Array(SchemaId),
    Tuple(Tuple),
    Object(Object),
    /// Two or more alternatives. None is itself a union, except through a name.
    Union(Vec<SchemaId>),
    Named(TypeId),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tuple {
    pub items: Vec<SchemaId>,
    /// How many of the first items must be there.
    pub required: usize,
    /// What may follow them, if anything.
    pub rest: Option<SchemaId>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Object {
    /// All properties, including inherited ones.
    pub properties: Vec<Property>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rest: Rest,
    /// Stricter schemas for the keys that match a pattern. `rest` already admits all that they do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<KeyPattern>,
    /// Used only during import: a discriminator's property with a default, which only requests may leave out.
    #[serde(skip)]
    pub required_in_replies: Option<CompactString>,
    /// The named objects that this one extends. They only let the printer omit inherited properties.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bases: Vec<TypeId>,
    /// The `writeOnly` properties that were left out of a reply's type. A server may send them all the same.
    #[serde(default, rename = "writeOnly", skip_serializing_if = "Vec::is_empty")]
    pub write_only: Vec<CompactString>,
}

/// One entry of `patternProperties`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KeyPattern {
    /// The regular expression as the document wrote it. It may not compile.
    pub pattern: String,
    pub schema: SchemaId,
}

/// What an object allows besides its properties.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Rest {
    /// The document does not say. An object with no properties has [`Rest::Values`] instead.
    #[default]
    Unstated,
    Closed,
    Values(SchemaId),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Property {
    pub name: CompactString,
    pub schema: SchemaId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: bool,
}

impl Schema {
    pub fn description(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.description)
    }

    pub fn format(&self) -> &str {
        self.notes.as_ref().map_or("", |notes| &notes.format)
    }

    pub fn is_long(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.long)
    }

    /// A copy of the schema's notes, or empty notes if it has none.
    pub fn own_notes(&self) -> Notes {
        self.notes.as_deref().cloned().unwrap_or_default()
    }
}

impl From<Shape> for Schema {
    fn from(shape: Shape) -> Self {
        Self { shape, notes: None }
    }
}

impl Object {
    pub fn property(&self, name: &str) -> Option<&Property> {
        self.properties.iter().find(|property| property.name == name)
    }
}

impl Shape {
    pub fn as_object(&self) -> Option<&Object> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    /// The schema of the item at an index, if this is a list that may have one.
    pub fn item(&self, at: usize) -> Option<SchemaId> {
        match self {
            Self::Array(item) => Some(*item),
            Self::Tuple(tuple) => tuple.items.get(at).copied().or(tuple.rest),
            _ => None,
        }
    }

    /// The schema of the value under `key`, if this is an object that gives it one.
    pub fn entry(&self, key: &str) -> Option<SchemaId> {
        let object = self.as_object()?;
        match (object.property(key), object.rest) {
            (Some(property), _) => Some(property.schema),
            (None, Rest::Values(values)) => Some(values),
            (None, _) => None,
        }
    }

    /// Whether a string that means only itself can have this shape.
    pub fn admits_text(&self) -> bool {
        match self {
            Self::Enum(values) => values.iter().any(Value::is_string),
            shape => matches!(shape, Self::String | Self::Unknown),
        }
    }

    /// The one JSON type that values of this shape have, if they have one.
    pub fn json_type(&self) -> Option<&'static str> {
        let all = |values: &[Value], is: fn(&Value) -> bool| values.iter().all(is);
        Some(match self {
            Self::Null => "null",
            Self::Boolean => "boolean",
            Self::Integer => "integer",
            Self::Number => "number",
            Self::String | Self::Bytes => "string",
            Self::Array(_) | Self::Tuple(_) => "array",
            Self::Object(_) => "object",
            Self::Enum(values) if all(values, Value::is_string) => "string",
            Self::Enum(values) if all(values, Value::is_i64) => "integer",
            Self::Enum(values) if all(values, Value::is_number) => "number",
            Self::Enum(values) if all(values, Value::is_boolean) => "boolean",
            _ => return None,
        })
    }

    /// The schemas directly inside this one. Names are not followed.
    pub fn children(&self) -> impl Iterator<Item = SchemaId> {
        let (properties, list, extra): (&[Property], &[SchemaId], _) = match self {
            Self::Array(item) => (&[], &[], Some(*item)),
            Self::Tuple(tuple) => (&[], &tuple.items, tuple.rest),
            Self::Union(members) => (&[], members, None),
            Self::Object(Object { properties, rest: Rest::Values(rest), .. }) => (properties, &[], Some(*rest)),
            Self::Object(object) => (&object.properties, &[], None),
            _ => (&[], &[], None),
        };
        let patterns = if let Self::Object(object) = self { &object.patterns[..] } else { &[] };
        let keyed = properties.iter().map(|property| property.schema).chain(patterns.iter().map(|each| each.schema));
        keyed.chain(list.iter().copied()).chain(extra)
    }
}

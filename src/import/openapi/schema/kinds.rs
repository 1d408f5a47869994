//! Sets of JSON types.

use std::ops::{BitAnd, BitOr};

use crate::import::document::Value;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kinds(u8);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const STRING: Self = Self(1);
    pub const INTEGER: Self = Self(2);
    /// Every integer is a number, so this includes `INTEGER`.
    pub const NUMBER: Self = Self(2 | 4);
    pub const BOOLEAN: Self = Self(8);
    pub const ARRAY: Self = Self(16);
    pub const OBJECT: Self = Self(32);
    pub const NULL: Self = Self(64);
    pub const ALL: Self = Self(127);

    /// Parses a `type`. It also accepts names from programming languages, such as `int` and `dict`.
    pub fn named(name: &str) -> Option<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "string" | "file" | "str" | "text" | "date" | "datetime" | "date-time" | "uuid" => Some(Self::STRING),
            "integer" | "int" | "int32" | "int64" | "long" => Some(Self::INTEGER),
            "number" | "float" | "double" | "decimal" => Some(Self::NUMBER),
            "boolean" | "bool" => Some(Self::BOOLEAN),
            "array" | "list" => Some(Self::ARRAY),
            "object" | "dict" | "map" => Some(Self::OBJECT),
            "null" => Some(Self::NULL),
            "any" | "" => Some(Self::ALL),
            _ => None,
        }
    }

    pub fn of(value: &Value<'_>) -> Self {
        match value {
            Value::Null => Self::NULL,
            Value::Bool(_) => Self::BOOLEAN,
            Value::Number(number) if number.as_f64().is_some_and(|number| number.fract() == 0.0) => Self::INTEGER,
            Value::Number(_) => Self::NUMBER,
            Value::String(_) => Self::STRING,
            Value::Array(_) => Self::ARRAY,
            Value::Object(_) => Self::OBJECT,
        }
    }

    pub fn has(self, other: Self) -> bool {
        self & other == other
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

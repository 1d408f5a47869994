//! Descriptions, formats, defaults and limits.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};

use super::is_default;

/// What a schema says beyond its shape.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Notes {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub format: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub default: Option<Box<Value>>,
    /// The document's example, which may not be valid. It is imported only with an operation's `details`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Box<Value>>,
    /// Whether a union was a `oneOf`. It is imported only with examples, which are held to fit just one member.
    #[serde(skip_serializing_if = "is_default")]
    pub one_of: bool,
    /// The regular expression as the document wrote it. It may not compile.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pattern: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bounds: Vec<(Bound, Number)>,
    #[serde(skip_serializing_if = "is_default")]
    pub unique_items: bool,
    /// The document shows that this integer's values pass 2^53, so its type admits a `bigint`.
    #[serde(skip_serializing_if = "is_default")]
    pub long: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub deprecated: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub access: Access,
    /// What `x-twinspec-secret` says, if the schema has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<bool>,
}

/// Whether a property appears in requests, in replies, or in both.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Access {
    #[default]
    Both,
    ReadOnly,
    WriteOnly,
}

/// A numeric limit, named as in JSON Schema 2020-12.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Bound {
    Minimum,
    ExclusiveMinimum,
    Maximum,
    ExclusiveMaximum,
    MultipleOf,
    MinLength,
    MaxLength,
    MinItems,
    MaxItems,
    MinProperties,
    MaxProperties,
}

impl Bound {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Minimum => "minimum",
            Self::ExclusiveMinimum => "exclusiveMinimum",
            Self::Maximum => "maximum",
            Self::ExclusiveMaximum => "exclusiveMaximum",
            Self::MultipleOf => "multipleOf",
            Self::MinLength => "minLength",
            Self::MaxLength => "maxLength",
            Self::MinItems => "minItems",
            Self::MaxItems => "maxItems",
            Self::MinProperties => "minProperties",
            Self::MaxProperties => "maxProperties",
        }
    }

    /// Whether it limits from below, so that a larger number is stricter.
    pub fn is_lower(self) -> bool {
        matches!(self, Self::Minimum | Self::ExclusiveMinimum | Self::MinLength | Self::MinItems | Self::MinProperties)
    }
}

impl Notes {
    /// Adds a limit, unless a stricter one of its kind is there.
    pub fn limit(&mut self, bound: Bound, limit: Number) {
        match self.bounds.iter_mut().find(|(known, _)| *known == bound) {
            Some((_, known)) if (limit.as_f64() > known.as_f64()) == bound.is_lower() => *known = limit,
            Some(_) => {}
            None => self.bounds.push((bound, limit)),
        }
    }

    /// Fills in what these notes lack from `other`, and keeps the stricter of each limit.
    pub fn fill_from(&mut self, other: &Self) {
        let texts = [
            (&mut self.description, &other.description),
            (&mut self.format, &other.format),
            (&mut self.pattern, &other.pattern),
        ];
        for (own, theirs) in texts.into_iter().filter(|(own, _)| own.is_empty()) {
            own.clone_from(theirs);
        }
        if self.default.is_none() {
            self.default.clone_from(&other.default);
        }
        if self.example.is_none() {
            self.example.clone_from(&other.example);
        }
        for (bound, limit) in &other.bounds {
            self.limit(*bound, limit.clone());
        }
        self.unique_items |= other.unique_items;
        self.long |= other.long;
        self.deprecated |= other.deprecated;
        self.secret = self.secret.or(other.secret);
        if self.access == Access::Both {
            self.access = other.access;
        }
    }

    pub fn unless_empty(self) -> Option<Arc<Self>> {
        (self != Self::default()).then(|| Arc::new(self))
    }
}

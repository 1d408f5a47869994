//! A parsed file, whose strings borrow from its text.

/// A JSON or YAML value. It lives in the document's arena, and its address is its identity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value<'d> {
    Null,
    Bool(bool),
    Number(&'d serde_json::Number),
    String(&'d str),
    Array(&'d [Value<'d>]),
    /// In the file's order, with no key twice.
    Object(&'d [(&'d str, Value<'d>)]),
}

/// Which of a document's files a value is in. Its `$ref`s are relative to that file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FileId(pub(super) usize);

/// A value together with its file. Accessors return `None` or an empty iterator if the value has another type.
#[derive(Debug, Clone, Copy)]
pub struct Node<'d> {
    pub value: &'d Value<'d>,
    pub file: FileId,
}

impl<'d> Node<'d> {
    /// A number that identifies this value, however it was reached.
    pub fn identity(self) -> usize {
        std::ptr::from_ref(self.value).addr()
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.entries().find(|(name, _)| *name == key).map(|(_, node)| node)
    }

    pub fn entries(self) -> impl ExactSizeIterator<Item = (&'d str, Self)> + Clone {
        self.value.entries().iter().map(move |(key, value)| (*key, Self { value, ..self }))
    }

    pub fn items(self) -> impl ExactSizeIterator<Item = Self> + Clone {
        self.value.items().iter().map(move |value| Self { value, ..self })
    }

    pub fn as_str(self) -> Option<&'d str> {
        if let Value::String(text) = *self.value { Some(text) } else { None }
    }

    pub fn as_bool(self) -> Option<bool> {
        if let Value::Bool(flag) = *self.value { Some(flag) } else { None }
    }

    pub fn as_number(self) -> Option<&'d serde_json::Number> {
        if let Value::Number(number) = *self.value { Some(number) } else { None }
    }

    pub fn is_object(self) -> bool {
        matches!(self.value, Value::Object(_))
    }

    pub fn is_array(self) -> bool {
        matches!(self.value, Value::Array(_))
    }

    /// The string under `key`.
    pub fn text(self, key: &str) -> Option<&'d str> {
        self.get(key)?.as_str()
    }
}

impl<'d> Value<'d> {
    pub(super) fn entries(self) -> &'d [(&'d str, Self)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    pub(super) fn items(self) -> &'d [Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// Copies the value out of the arena.
    pub fn to_json(self) -> serde_json::Value {
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Bool(flag) => flag.into(),
            Self::Number(number) => number.clone().into(),
            Self::String(text) => text.into(),
            Self::Array(items) => items.iter().map(|item| item.to_json()).collect(),
            Self::Object(entries) => entries.iter().map(|(key, value)| (*key, value.to_json())).collect(),
        }
    }
}

impl serde::Serialize for Value<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(flag),
            Self::Number(number) => number.serialize(serializer),
            Self::String(text) => serializer.serialize_str(text),
            Self::Array(items) => serializer.collect_seq(items),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

//! Shapes: the common form in which types are compared. `declared.js` converts the declarations, `schema.rs` the tools'
//! schemas and `document` the document's, independently of each other.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;

use compact_str::CompactString;
use rustc_hash::FxHasher;
use serde::Deserialize;
use serde_json::Value;

use super::limit::Limit;

/// An index into [`Shapes`].
pub type Id = usize;

/// Types that refer to each other by index, so they may form cycles.
#[derive(Debug, Default, Deserialize)]
pub struct Shapes(pub Vec<Shape>);

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Atom(Atom),
    Array(Id),
    Tuple(Tuple),
    Object(Object),
    /// A union. An empty one is `never`.
    Union(Vec<Id>),
    /// Members that a type may have or lack, because the document can be read either way.
    #[serde(skip)]
    Permitted(Id),
    #[serde(skip)]
    Limited(Id, Vec<Limit>),
    /// A type, and a valid example that the generated one must admit.
    #[serde(skip)]
    Example(Id, Box<Value>),
}

/// A type with no types inside it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Atom {
    Unknown,
    String,
    Text(String),
    Number,
    /// TypeScript cannot tell it from a number, so it is compared along with the limits.
    Integer,
    Numeral(Numeral),
    Bigint,
    Bool(bool),
    Bytes,
    Null,
    /// The result of a reply with no body.
    Undefined,
    /// A type that is not known here, such as one that a tool leaves out for its size. It agrees with anything.
    Skipped,
    /// A type that the other side cannot express, such as `any` or a function. It agrees with nothing.
    Other(String),
    /// A `Date`, which the SDK writes as a string.
    Date,
}

/// The bits of a number, which unlike the number can be sorted.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(from = "f64")]
pub struct Numeral(u64);

#[derive(Debug, Deserialize)]
pub struct Tuple {
    pub items: Vec<Id>,
    pub required: usize,
    pub rest: Option<Id>,
}

#[derive(Debug, Deserialize)]
pub struct Object {
    pub properties: Vec<Property>,
    /// The type of additional properties, if one is stated.
    pub rest: Option<Id>,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Property {
    pub name: CompactString,
    pub shape: Id,
    pub required: bool,
    /// Whether the document lets a type leave it out.
    #[serde(skip)]
    pub may_be_absent: bool,
    /// Whether the document lets a type require it, although it is not `required`.
    #[serde(skip)]
    pub may_be_required: bool,
}

impl Shapes {
    pub fn add(&mut self, shape: Shape) -> Id {
        self.0.push(shape);
        self.0.len() - 1
    }

    pub fn atom(&mut self, atom: Atom) -> Id {
        self.add(Shape::Atom(atom))
    }

    pub fn union(&mut self, members: Vec<Id>) -> Id {
        if let [only] = members[..] { only } else { self.add(Shape::Union(members)) }
    }

    pub fn permitted(&mut self, id: Id) -> Id {
        self.add(Shape::Permitted(id))
    }

    /// A union that a type may have any members of.
    pub fn either(&mut self, atoms: impl IntoIterator<Item = Atom>) -> Id {
        let members = atoms.into_iter().map(|atom| self.atom(atom)).collect();
        let union = self.union(members);
        self.permitted(union)
    }

    pub fn limited(&mut self, id: Id, limits: Vec<Limit>) -> Id {
        if limits.is_empty() { id } else { self.add(Shape::Limited(id, limits)) }
    }

    /// Fills in `id`, which was handed out before its `members` were known. They must be new, and used nowhere else.
    pub fn define(&mut self, id: Id, members: Vec<Id>) {
        // A lone member that was added last is moved into place, which halves the number of shapes.
        let is_last = members == [self.0.len() - 1];
        self.0[id] = self.0.pop_if(|shape| is_last && shape.is_member()).unwrap_or(Shape::Union(members));
    }

    /// Puts properties in the order of their names, which comparing them relies on.
    pub fn sort(&mut self) {
        for shape in &mut self.0 {
            if let Shape::Object(object) = shape {
                object.properties.sort_unstable_by(|a, b| a.name.cmp(&b.name));
            }
        }
    }

    /// The atom at `id`, if it is one or a union of just one. Most types are, and this is quicker than `members`.
    pub fn lone_atom(&self, id: Id) -> Option<&Atom> {
        let id = if let Shape::Union(members) = &self[id]
            && let [only] = members[..]
        {
            only
        } else {
            id
        };
        if let Shape::Atom(atom) = &self[id] { Some(atom) } else { None }
    }

    /// The object type at `id`, unless `id` also admits other values.
    pub fn object(&self, id: Id) -> Option<&Object> {
        let members = self.members(&[id]);
        match (&members.atoms[..], &members.compounds[..]) {
            ([], &[only]) if let Shape::Object(object) = &self[only] => Some(object),
            _ => None,
        }
    }

    pub fn is_never(&self, id: Id) -> bool {
        self.members(&[id]).is_empty()
    }

    /// A hash of an object's keys and their literal values. Objects that agree nearly always have the same hash.
    pub fn outline(&self, id: Id) -> u64 {
        let mut hasher = FxHasher::default();
        if let Shape::Object(object) = &self[id] {
            for Property { name, shape, .. } in &object.properties {
                name.hash(&mut hasher);
                let literals = self.members(&[*shape]).atoms.into_iter();
                literals
                    .filter(|atom| matches!(atom, Atom::Text(_) | Atom::Numeral(_)))
                    .for_each(|it| it.hash(&mut hasher));
            }
        }
        hasher.finish()
    }

    /// The union of `ids` in brief, as TypeScript would write it.
    pub fn show(&self, ids: &[Id]) -> String {
        let mut members = self.members(ids);
        if members.is_empty() {
            (members.atoms, members.compounds) = (members.permitted_atoms, members.permitted_compounds);
        }
        let mut words: Vec<_> = members.atoms.iter().map(ToString::to_string).collect();
        if let Some(at) = members.atoms.windows(2).position(|pair| pair == [&Atom::Bool(false), &Atom::Bool(true)]) {
            words.splice(at..at + 2, ["boolean".to_owned()]);
        }
        words.extend(members.compounds.iter().map(|&id| self.show_compound(id)));
        if words.is_empty() { "never".to_owned() } else { abridged(&words, " | ") }
    }

    fn show_compound(&self, id: Id) -> String {
        match &self[id] {
            Shape::Object(Object { properties, rest }) => {
                let key = |each: &Property| format!("{}{}", each.name, if each.required { "" } else { "?" });
                let rest = rest.filter(|&rest| !self.is_never(rest)).map(|_| "[key: string]".to_owned());
                format!("{{ {} }}", abridged(&properties.iter().map(key).chain(rest).collect::<Vec<_>>(), ", "))
            }
            Shape::Tuple(Tuple { items, required, rest }) => {
                let more = if rest.is_some() { ", and more" } else { "" };
                format!("a tuple of {} with {required} required{more}", items.len())
            }
            _ => "an array".to_owned(),
        }
    }
}

fn abridged(words: &[String], separator: &str) -> String {
    const SHOWN: usize = 12;
    match words.split_at_checked(SHOWN) {
        Some((shown, rest)) if !rest.is_empty() => format!("{}{separator}{} more", shown.join(separator), rest.len()),
        _ => words.join(separator),
    }
}

impl Index<Id> for Shapes {
    type Output = Shape;

    fn index(&self, id: Id) -> &Shape {
        &self.0[id]
    }
}

impl From<f64> for Numeral {
    fn from(number: f64) -> Self {
        // Adding zero makes -0 into 0.
        Self((number + 0.0).to_bits())
    }
}

impl fmt::Display for Atom {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Text(text) => return write!(formatter, "{text:?}"),
            Self::Numeral(Numeral(bits)) => return write!(formatter, "{}", f64::from_bits(*bits)),
            Self::Bool(flag) => return write!(formatter, "{flag}"),
            Self::Unknown => "unknown",
            Self::String => "string",
            Self::Number => "number",
            Self::Bigint => "bigint",
            Self::Bytes => "bytes",
            Self::Date => "Date",
            Self::Integer => "integer",
            Self::Undefined => "undefined",
            Self::Null => "null",
            Self::Skipped => "a type that is not described",
            Self::Other(text) => text,
        })
    }
}

impl Shape {
    /// Whether it is one member of a union, and not a list of members or a wrapper around one.
    pub fn is_member(&self) -> bool {
        matches!(self, Self::Atom(_) | Self::Array(_) | Self::Tuple(_) | Self::Object(_))
    }
}

impl Atom {
    /// The type whose only value is this scalar.
    pub fn literal(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(*flag),
            Value::String(text) => Self::Text(text.clone()),
            other => {
                other.as_f64().map_or_else(|| Self::Other(other.to_string()), |number| Self::Numeral(number.into()))
            }
        }
    }
}

impl Property {
    pub fn new(name: &str, shape: Id, required: bool) -> Self {
        Self { name: name.into(), shape, required, may_be_absent: false, may_be_required: false }
    }
}

impl Object {
    pub fn property(&self, name: &str) -> Option<&Property> {
        let at = self.properties.binary_search_by(|property| property.name.as_str().cmp(name)).ok()?;
        Some(&self.properties[at])
    }
}

//! Shapes: the common form in which a TypeScript type and a JSON Schema are compared. `declared.js` converts the types,
//! and `schema.rs` the schemas, independently of each other.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Index;

use rustc_hash::FxHasher;
use serde::Deserialize;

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
}

/// A type with no types inside it.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Atom {
    Unknown,
    String,
    Text(String),
    /// Any number, including integers, since TypeScript cannot tell them apart.
    Number,
    Numeral(Numeral),
    Bigint,
    Bool(bool),
    Bytes,
    Null,
    /// A type that is not known here, such as one that a tool leaves out for its size. It agrees with anything.
    Skipped,
    /// A type that the other side cannot express, such as `any` or a function. It agrees with nothing.
    Other(String),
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

#[derive(Debug, Deserialize)]
pub struct Property {
    pub name: String,
    pub shape: Id,
    pub required: bool,
}

/// A flattened union: it has no nested unions, and no literal whose whole type is also a member.
#[derive(Debug, Default)]
pub struct Members<'a> {
    /// The members that have no types inside them, sorted.
    pub atoms: Vec<&'a Atom>,
    /// The members that are arrays, tuples or objects.
    pub compounds: Vec<Id>,
}

impl Shapes {
    pub fn add(&mut self, shape: Shape) -> Id {
        self.0.push(shape);
        self.0.len() - 1
    }

    /// Puts properties in the order of their names, which comparing them relies on.
    pub fn sorted(mut self) -> Self {
        for shape in &mut self.0 {
            if let Shape::Object(object) = shape {
                object.properties.sort_unstable_by(|a, b| a.name.cmp(&b.name));
            }
        }
        self
    }

    /// The members of the union of `ids`.
    pub fn members(&self, ids: &[Id]) -> Members<'_> {
        let mut members = Members::default();
        self.collect(ids, &mut members, &mut Vec::new());
        let Members { atoms, compounds } = &mut members;
        atoms.sort_unstable();
        atoms.dedup();
        let [unknown, string, number] = [Atom::Unknown, Atom::String, Atom::Number].map(|atom| atoms.contains(&&atom));
        atoms.retain(|atom| match atom {
            Atom::Unknown | Atom::Skipped | Atom::Other(_) => true,
            _ if unknown => false,
            Atom::Text(_) => !string,
            Atom::Numeral(_) | Atom::Bigint => !number,
            _ => true,
        });
        if unknown {
            compounds.clear();
        }
        members
    }

    fn collect<'a>(&'a self, ids: &[Id], members: &mut Members<'a>, open: &mut Vec<Id>) {
        for &id in ids {
            match &self[id] {
                Shape::Atom(atom) => members.atoms.push(atom),
                Shape::Union(_) if open.contains(&id) => {}
                Shape::Union(inner) => {
                    open.push(id);
                    self.collect(inner, members, open);
                }
                _ => members.compounds.push(id),
            }
        }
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
        let members = self.members(&[id]);
        members.atoms.is_empty() && members.compounds.is_empty()
    }

    /// A hash of an object's keys and their simple types. Objects that agree have the same hash.
    pub fn outline(&self, id: Id) -> u64 {
        let mut hasher = FxHasher::default();
        if let Shape::Object(object) = &self[id] {
            for Property { name, shape, required } in &object.properties {
                (name, required, self.members(&[*shape]).atoms).hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// The union of `ids` in brief, as TypeScript would write it.
    pub fn show(&self, ids: &[Id]) -> String {
        let members = self.members(ids);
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
            Self::Null => "null",
            Self::Skipped => "a type that is not described",
            Self::Other(text) => text,
        })
    }
}

impl Object {
    pub fn property(&self, name: &str) -> Option<&Property> {
        let at = self.properties.binary_search_by(|property| property.name.as_str().cmp(name)).ok()?;
        Some(&self.properties[at])
    }
}

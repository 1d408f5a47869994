//! Flattens a union of shapes into its members, and tries values on them.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::limit::Limit;
use super::shape::{Atom, Id, Object, Shape, Shapes};

/// A flattened union: it has no nested unions, and no literal whose whole type is also a member.
#[derive(Debug, Default)]
pub struct Members<'a> {
    /// The members that have no types inside them, sorted. An integer counts as a number.
    pub atoms: Vec<&'a Atom>,
    /// The members that are arrays, tuples or objects.
    pub compounds: Vec<Id>,
    /// The members that a type may have or lack. See [`Shape::Permitted`].
    pub permitted_atoms: Vec<&'a Atom>,
    pub permitted_compounds: Vec<Id>,
    pub examples: Vec<&'a Value>,
    /// Whether the union has a [`Atom::Skipped`], which is not among `atoms`.
    pub is_partly_skipped: bool,
    /// Whether any member has limits or is an integer.
    pub has_limits: bool,
}

impl<'a> Members<'a> {
    pub fn is_empty(&self) -> bool {
        self.atoms.is_empty() && self.compounds.is_empty()
    }

    /// Whether the document leaves no choice about the members, except about `null`.
    pub fn is_exact(&self) -> bool {
        !self.is_partly_skipped
            && self.permitted_compounds.is_empty()
            && self.permitted_atoms.iter().all(|atom| **atom == Atom::Null)
    }

    /// Whether `atom` is a member, or is covered by a wider one.
    pub fn covers(&self, atom: &Atom) -> bool {
        let has = |atom: &Atom| self.atoms.binary_search(&atom).is_ok();
        has(atom) || has(&Atom::Unknown) || atom.wider().is_some_and(has)
    }

    /// Whether a type that agrees with this union may have `atom` as a member.
    pub fn allows(&self, atom: &Atom) -> bool {
        let is_permitted = |each: &&Atom| *each == atom || Some(*each) == atom.wider();
        !matches!(atom, Atom::Other(_))
            && (self.is_partly_skipped
                || self.atoms.binary_search(&atom).is_ok()
                || self.permitted_atoms.iter().any(is_permitted))
    }

    fn add(&mut self, shapes: &'a Shapes, id: Id, is_permitted: bool, seen: &mut FxHashSet<(Id, bool)>) {
        let (atoms, compounds) = if is_permitted {
            (&mut self.permitted_atoms, &mut self.permitted_compounds)
        } else {
            (&mut self.atoms, &mut self.compounds)
        };
        match &shapes[id] {
            Shape::Atom(Atom::Skipped) => self.is_partly_skipped = true,
            Shape::Atom(Atom::Integer) => {
                atoms.push(&Atom::Number);
                self.has_limits = true;
            }
            Shape::Atom(atom) => atoms.push(atom),
            Shape::Array(_) | Shape::Tuple(_) | Shape::Object(_) => compounds.push(id),
            Shape::Union(inner) => {
                // Only a union that holds another can be part of a cycle, and the others are spared the set.
                if inner.iter().all(|&it| shapes[it].is_member()) || seen.insert((id, is_permitted)) {
                    for &member in inner {
                        self.add(shapes, member, is_permitted, seen);
                    }
                }
            }
            Shape::Permitted(inner) => self.add(shapes, *inner, true, seen),
            Shape::Limited(inner, _) => {
                self.has_limits = true;
                self.add(shapes, *inner, is_permitted, seen);
            }
            Shape::Example(inner, example) => {
                self.examples.extend((!is_permitted).then_some(&**example));
                self.add(shapes, *inner, is_permitted, seen);
            }
        }
    }
}

impl Shapes {
    /// The members of the union of `ids`.
    pub fn members(&self, ids: &[Id]) -> Members<'_> {
        let (mut members, mut seen) = (Members::default(), FxHashSet::default());
        for &id in ids {
            members.add(self, id, false, &mut seen);
        }
        let Members { atoms, compounds, .. } = &mut members;
        if atoms.len() + compounds.len() > 1 {
            atoms.sort_unstable();
            atoms.dedup();
            let whole: Vec<_> =
                atoms.iter().copied().filter(|it| matches!(it, Atom::Unknown | Atom::String | Atom::Number)).collect();
            if whole.contains(&&Atom::Unknown) {
                atoms.retain(|atom| matches!(atom, Atom::Unknown | Atom::Other(_)));
                compounds.clear();
            }
            atoms.retain(|atom| atom.wider().is_none_or(|wider| !whole.contains(&wider)));
        }
        members
    }

    /// Calls `visit` with each member of the union of `ids` that is not merely permitted, and the limits on it.
    pub fn each_member<'a>(&'a self, ids: &[Id], mut visit: impl FnMut(Id, &[&'a Limit])) {
        // Each shape to visit, with the limits on the way to it and the id of the last that had any.
        let mut waiting: Vec<_> = ids.iter().map(|&id| (id, Vec::new(), None)).collect();
        let mut seen = FxHashSet::default();
        while let Some((id, mut limits, limited)) = waiting.pop() {
            match &self[id] {
                shape if shape.is_member() => visit(id, &limits),
                Shape::Union(inner) if seen.insert((id, limited)) => {
                    waiting.extend(inner.iter().map(|&it| (it, limits.clone(), limited)));
                }
                Shape::Limited(inner, more) => {
                    limits.extend(more);
                    waiting.push((*inner, limits, Some(id)));
                }
                Shape::Example(inner, _) => waiting.push((*inner, limits, limited)),
                _ => {}
            }
        }
    }

    /// Whether `value` fits the union of `ids`, limits aside. What is skipped admits any value if `is_trusting`, and
    /// otherwise none.
    pub fn admits(&self, ids: &[Id], value: &Value, is_trusting: bool) -> bool {
        if let [id] = ids
            && let Some(atom) = self.lone_atom(*id).filter(|atom| **atom != Atom::Skipped)
        {
            return atom.admits(value);
        }
        let members = self.members(ids);
        let fits = |id: Id, value| self.admits(&[id], value, is_trusting);
        let is_compound = |&id: &Id| match (&self[id], value) {
            (Shape::Array(item), Value::Array(items)) => items.iter().all(|it| fits(*item, it)),
            (Shape::Tuple(tuple), Value::Array(items)) => {
                let shape = |at: usize| tuple.items.get(at).copied().or(tuple.rest);
                items.len() >= tuple.required
                    && items.iter().enumerate().all(|(at, it)| shape(at).is_some_and(|id| fits(id, it)))
            }
            (Shape::Object(object), _) => self.admits_object(object, value, is_trusting),
            _ => false,
        };
        (members.is_partly_skipped && is_trusting)
            || members.atoms.iter().any(|atom| atom.admits(value))
            || members.compounds.iter().any(is_compound)
    }

    pub fn admits_object(&self, object: &Object, value: &Value, is_trusting: bool) -> bool {
        let Value::Object(entries) = value else { return false };
        let shape = |key: &str| object.property(key).map(|property| property.shape).or(object.rest);
        let needed = object.properties.iter().filter(|property| property.required || property.may_be_required);
        needed.into_iter().all(|property| entries.contains_key(property.name.as_str()))
            && entries.iter().all(|(key, it)| shape(key).is_none_or(|id| self.admits(&[id], it, is_trusting)))
    }
}

impl Atom {
    /// The type that a literal belongs to.
    fn wider(&self) -> Option<&'static Self> {
        match self {
            Self::Text(_) | Self::Date => Some(&Self::String),
            Self::Numeral(_) | Self::Bigint => Some(&Self::Number),
            _ => None,
        }
    }

    fn admits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Unknown, _)
            | (Self::String | Self::Bytes, Value::String(_))
            | (Self::Number | Self::Integer, Value::Number(_)) => true,
            (Self::Text(text), _) => value == text,
            (_, Value::Null | Value::Bool(_) | Value::Number(_)) => *self == Self::literal(value),
            _ => false,
        }
    }
}

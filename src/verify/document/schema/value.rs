//! Reads parts that have no union left to choose from: their types, and whether they allow `null`.

use super::parts::{ANY, ARRAY, BOOLEAN, INTEGER, Kinds, NUMBER, OBJECT, Part, Parts, STRING};
use super::{Role, Schemas};
use crate::verify::shape::{Atom, Id};

impl<'d> Schemas<'_, 'd> {
    /// The values that fit all of `parts`, or `None` if the parts contradict each other.
    pub(super) fn value(&mut self, parts: &Parts<'d>, role: Role) -> Option<Id> {
        if parts.any(|has| has.never) {
            return None;
        }
        let null = self.null(parts);
        let mut members = match self.literal_lists(parts) {
            _ if parts.kinds() == 0 => null.map(|_| Vec::new()).filter(|_| self.requires_null(parts))?,
            lists if lists.is_empty() => self.by_kind(parts, role),
            lists => self.common_literals(lists)?,
        };
        members.extend(null);
        let union = self.shapes.union(members);
        Some(self.limited(union, parts, role))
    }

    /// Reads parts that contradict each other. The author meant one to override another, so any of them may win.
    pub(super) fn overridden(&mut self, parts: &Parts<'d>, role: Role) -> Id {
        let mut readings = Vec::new();
        for winner in parts.list.iter().filter(|_| !parts.any(|has| has.never)) {
            let agrees = |part: &&Part<'d>| part.kinds.zip(winner.kinds).is_none_or(|(own, theirs)| own & theirs != 0);
            let mut kept = Parts { list: parts.list.iter().filter(agrees).copied().collect(), unclear: None };
            if winner.has.values {
                kept.list.iter_mut().for_each(|part| part.has.values = part.node.identity() == winner.node.identity());
            }
            if winner.kinds.is_some() || winner.has.values {
                readings.extend(self.value(&kept, role));
            }
        }
        readings.extend(self.null(parts));
        let any = self.shapes.union(readings);
        self.shapes.permitted(any)
    }

    /// `null` if all parts allow it, and a permitted `null` if only some do.
    fn null(&mut self, parts: &Parts<'d>) -> Option<Id> {
        parts.list.iter().find(|part| part.has.nullable || part.has.null || self.lists_null(part))?;
        let null = self.shapes.atom(Atom::Null);
        Some(if self.requires_null(parts) { null } else { self.shapes.permitted(null) })
    }

    fn requires_null(&self, parts: &Parts<'d>) -> bool {
        let allows = |part: &Part<'d>| {
            part.has.nullable
                || ((part.kinds.is_none() || part.has.null) && (!part.has.values || self.lists_null(part)))
        };
        parts.list.iter().all(allows) && parts.list.iter().any(|part| part.kinds.is_some() || part.has.values)
    }

    fn by_kind(&mut self, parts: &Parts<'d>, role: Role) -> Vec<Id> {
        let kinds = match parts.kinds() {
            ANY => match self.untyped(parts, role) {
                Ok(kinds) => kinds,
                Err(shape) => return vec![shape],
            },
            kinds => kinds,
        };
        let mut members = Vec::new();
        if kinds & STRING != 0 {
            members.push(self.string(parts, role));
        }
        if kinds & NUMBER != 0 {
            members.push(self.shapes.atom(if kinds & NUMBER == INTEGER { Atom::Integer } else { Atom::Number }));
        }
        if kinds & BOOLEAN != 0 {
            members.extend([false, true].map(|flag| self.shapes.atom(Atom::Bool(flag))));
        }
        if kinds & ARRAY != 0 {
            members.push(self.array(parts, role));
        }
        if kinds & OBJECT != 0 {
            members.push(self.object_or_subtypes(parts, role));
        }
        members
    }

    /// For parts that allow every type: the type that their keywords describe, or else their whole shape.
    fn untyped(&mut self, parts: &Parts<'d>, role: Role) -> Result<Kinds, Id> {
        if let Some(last) = parts.list.last() {
            if parts.list.iter().any(|part| part.kinds.is_some()) {
                return Err(self.skip("a list of every type", last.node));
            }
            if parts.mention(&["then", "else", "propertyNames", "contentMediaType"]) {
                return Err(self.skip("no type, and keywords that suggest none", last.node));
            }
            if parts.any(|has| has.contents) {
                return Ok(OBJECT);
            }
            if parts.any(|has| has.discriminator) {
                return Err(self.skip("no type, and keywords that suggest none", last.node));
            }
            if parts.mention(&["pattern"]) || parts.list.iter().any(is_binary) {
                return Ok(STRING);
            }
        }
        // In a multipart body, a field with no type may be a file.
        Err(if role == Role::Field {
            self.shapes.either([Atom::Unknown, Atom::Bytes])
        } else {
            self.shapes.atom(Atom::Unknown)
        })
    }

    fn string(&mut self, parts: &Parts<'d>, role: Role) -> Id {
        if role != Role::Field {
            return self.shapes.atom(Atom::String);
        }
        let is_plain = !parts.mention(&["contentMediaType", "contentEncoding"]);
        let mut typed = parts.list.iter().filter(|part| part.kinds.is_some() || part.node.get("format").is_some());
        match parts.list.iter().any(is_binary) {
            true if is_plain && typed.all(is_binary) => self.shapes.atom(Atom::Bytes),
            false if is_plain => self.shapes.atom(Atom::String),
            _ => self.shapes.either([Atom::String, Atom::Bytes]),
        }
    }
}

fn is_binary(part: &Part<'_>) -> bool {
    crate::verify::document::media::is_binary(part.node)
}

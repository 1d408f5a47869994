//! Reads the document's schemas as shapes. It shares no code with `import`, so that each can catch the other's bugs.
//!
//! Where a schema has one meaning, its shape is exact. Where an author may have meant one of several things, each is
//! [`Shape::Permitted`]. Where nothing can be said, the shape is [`Atom::Skipped`], and the summary counts it.

mod array;
mod discriminator;
mod family;
mod limits;
mod literal;
mod object;
mod parts;
mod union;
mod value;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::examples::Example;
use super::references::Tree;
use crate::import::document::Node;
use crate::verify::shape::{Atom, Id, Shape, Shapes};
use family::Family;
use parts::Parts;
use union::Survey;

/// Schemas that share properties can combine exponentially, so reading stops at this many shapes.
const MAX_SHAPES: usize = 4_000_000;

/// Where a value travels, which decides what `readOnly`, `writeOnly` and `format: binary` mean.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Reply,
    Request,
    /// A whole multipart body.
    Multipart,
    /// A field of a multipart body, which may be a file.
    Field,
}

/// Whether a property with some schema is sent, or received, at all.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Present,
    Absent,
    Either,
}

pub struct Schemas<'a, 'd> {
    pub tree: Tree<'a, 'd>,
    pub shapes: Shapes,
    pub examples: Vec<Example<'d>>,
    /// The identities of the schemas that were not fully read, by the reason.
    pub skipped: BTreeMap<&'static str, FxHashSet<usize>>,
    /// The result for each set of schemas, by their identities. So a named schema is read once, not once for each use.
    known: FxHashMap<(Role, Vec<usize>), (Id, Presence)>,
    /// Shapes that have an id and are still to be read. A list keeps recursion shallow and lets schemas form cycles.
    waiting: Vec<(Id, Vec<Node<'d>>, Parts<'d>, Role)>,
    /// What was found in each list of alternatives, by its identity.
    surveys: FxHashMap<usize, Survey>,
    family: OnceCell<Family<'d>>,
}

impl<'a, 'd> Schemas<'a, 'd> {
    pub fn new(tree: Tree<'a, 'd>) -> Self {
        Self {
            tree,
            shapes: Shapes::default(),
            examples: Vec::new(),
            skipped: BTreeMap::new(),
            known: FxHashMap::default(),
            waiting: Vec::new(),
            surveys: FxHashMap::default(),
            family: OnceCell::new(),
        }
    }

    /// The shape of the values that fit all of `nodes`. It stays empty until [`Self::complete`].
    pub fn read(&mut self, nodes: &[Node<'d>], role: Role) -> Id {
        self.read_property(nodes, role).0
    }

    /// Reads every shape that was asked for, and all that they reach.
    pub fn complete(&mut self) {
        while let Some((id, nodes, parts, role)) = self.waiting.pop() {
            let mut members = vec![self.alternatives(&nodes, &parts, role)];
            if let [only] = nodes[..] {
                // The specification ignores `nullable` beside a `$ref`, a union or an enum, but authors mean it.
                if parts.list.last().is_some_and(|outermost| outermost.has.nullable) {
                    members.push(self.shapes.atom(Atom::Null));
                }
                self.examples.extend(Example::of_schema(only, id, role));
            }
            self.shapes.define(id, members);
        }
    }

    /// Records that `node` is not compared, and returns a shape that agrees with anything.
    pub fn skip(&mut self, why: &'static str, node: Node<'d>) -> Id {
        self.skipped.entry(why).or_default().insert(node.identity());
        self.shapes.atom(Atom::Skipped)
    }

    fn read_property(&mut self, nodes: &[Node<'d>], role: Role) -> (Id, Presence) {
        let nodes: Vec<_> = nodes.iter().map(|&node| self.without_aliases(node)).collect();
        let mut key: Vec<_> = nodes.iter().map(|node| node.identity()).collect();
        key.sort_unstable();
        key.dedup();
        let key = (role, key);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        if let Some(&node) = nodes.first().filter(|_| self.shapes.0.len() > MAX_SHAPES) {
            return (self.skip("too many combinations", node), Presence::Either);
        }
        let parts = Parts::of(self.tree, &nodes);
        let known = (self.shapes.add(Shape::Union(Vec::new())), self.presence(&parts, role));
        self.waiting.push((known.0, nodes, parts, role));
        self.known.insert(key, known);
        known
    }

    /// Follows the references at `node` that have nothing beside them but prose.
    fn without_aliases(&self, node: Node<'d>) -> Node<'d> {
        let is_prose = |keyword| matches!(keyword, "$ref" | "description" | "summary" | "title");
        let says_more =
            |layer: &Node<'d>| layer.get("$ref").is_none() || !layer.entries().all(|(key, _)| is_prose(key));
        if says_more(&node) { node } else { self.tree.layers(node).find(says_more).unwrap_or(node) }
    }

    fn presence(&mut self, parts: &Parts<'d>, role: Role) -> Presence {
        let (read_only, write_only) = (parts.any(|has| has.read_only), parts.any(|has| has.write_only));
        match (read_only, write_only) {
            (true, true) => Presence::Either,
            // No value fits, or one part overrides another.
            _ if parts.any(|has| has.never) || parts.kinds() == 0 => Presence::Either,
            (false, false) if parts.unclear.is_some() || self.survey(parts).is_one_way => Presence::Either,
            (false, false) => Presence::Present,
            _ if read_only == (role == Role::Reply) => Presence::Present,
            _ => Presence::Absent,
        }
    }
}

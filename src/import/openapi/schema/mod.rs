//! Imports JSON Schema, in every dialect that OpenAPI has used, as the normal form [`crate::model::Schema`].
//!
//! The unit of work is a [`Conjunction`]: a list of schemas that all apply to one value. That one idea covers `allOf`,
//! keywords next to a `$ref` or a `oneOf`, and a property that two bases declare.

mod array;
mod content;
mod cycles;
mod discriminator;
mod dynamic;
mod facets;
mod family;
mod kinds;
mod literal;
mod long;
mod named;
mod notes;
mod object;
mod rest;
mod union;

use std::cell::OnceCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::details::Examples;
use super::reader::{Dangling, Reader};
use super::table::Table;
use crate::base::error::Result;
use crate::import::document::Node;
use crate::model::{Rest, Schema, SchemaId, Shape, TypeId};
use dynamic::Anchors;
use facets::{Facets, Nodes, Reach};
use kinds::Kinds;

/// A schema nested deeper than this becomes a named type, which keeps recursion shallow here and in TypeScript.
const MAX_INLINE_DEPTH: usize = 24;

/// Limits the bases of one schema. Each schema copies all that it inherits, so a chain takes quadratic time.
const MAX_BASES: usize = 2000;

/// Limits the conjunctions built, because properties that several bases declare can combine exponentially.
const MAX_COMBINED: usize = 500_000;

pub struct Schemas<'a, 'd> {
    pub reader: Reader<'a, 'd>,
    pub table: Table,
    /// Whether examples and operations' details are imported.
    pub with_details: bool,
    pub examples: Examples,
    dangling: FxHashMap<TypeId, Dangling<'d>>,
    /// The name and node of each of the document's components, by the node's identity.
    components: FxHashMap<usize, (&'d str, Node<'d>)>,
    /// The components that extend each schema.
    children: OnceCell<FxHashMap<usize, Vec<Node<'d>>>>,
    named: FxHashMap<usize, TypeId>,
    /// Named types that are declared but not yet imported, each with the dynamic anchors that it is imported under.
    waiting: Vec<(TypeId, Conjunction<'d>, Anchors<'d>)>,
    /// The dynamic anchors of the schemas around the one being imported.
    anchors: Anchors<'d>,
    /// A cache of the anchor names that each schema refers to, by its identity.
    dynamic_names: FxHashMap<usize, FxHashSet<&'d str>>,
    memo: FxHashMap<Key, Progress>,
    /// A cache of the property schemas of objects with bases, by their declarations. Every subtype would otherwise
    /// import them again.
    inherited: FxHashMap<Key, SchemaId>,
    depth: usize,
    /// How many conjunctions of several schemas have been built.
    combined: usize,
    /// The first limit that was exceeded, and where. Nothing more is imported after that.
    exceeded: Option<(String, Node<'d>)>,
}

/// The result of [`Schemas::complete`].
pub struct Complete<'a, 'd> {
    pub reader: Reader<'a, 'd>,
    pub table: Table,
    /// The placeholder type of each dangling reference.
    pub dangling: FxHashMap<TypeId, Dangling<'d>>,
}

#[derive(Clone, Default)]
struct Conjunction<'d> {
    nodes: Nodes<'d>,
    /// The identities of the unions whose alternative has already been chosen.
    settled: Vec<usize>,
    /// Set if the last node is an alternative of a union: the number of combinations that the enclosing unions produce.
    one_of: Option<usize>,
}

type Key = Vec<usize>;

#[derive(Clone, Copy)]
enum Progress {
    /// The schema is being built. It gets a named type if it turns out to contain itself.
    Underway(Option<TypeId>),
    Done(SchemaId),
}

impl<'d> Conjunction<'d> {
    fn of(node: Node<'d>) -> Self {
        Self { nodes: vec![node], ..Self::default() }
    }
}

impl<'a, 'd> Schemas<'a, 'd> {
    pub fn new(reader: Reader<'a, 'd>) -> Self {
        let mut schemas = Self {
            reader,
            table: Table::default(),
            with_details: false,
            examples: Examples::default(),
            dangling: FxHashMap::default(),
            components: FxHashMap::default(),
            children: OnceCell::new(),
            named: FxHashMap::default(),
            waiting: Vec::new(),
            anchors: Anchors::default(),
            dynamic_names: FxHashMap::default(),
            memo: FxHashMap::default(),
            inherited: FxHashMap::default(),
            depth: 0,
            combined: 0,
            exceeded: None,
        };
        schemas.declare_components();
        schemas
    }

    /// Imports one schema. The named types that it refers to stay empty until [`Self::complete`].
    pub fn import(&mut self, node: Node<'d>) -> SchemaId {
        self.all_of(vec![node])
    }

    /// Imports the bodies of all named types found so far, and of those that they refer to.
    pub fn complete(mut self) -> Result<Complete<'a, 'd>> {
        while let Some((named, all, anchors)) = self.waiting.pop() {
            self.anchors = anchors;
            self.table.types[named.index()].schema = self.conjunction(&all);
        }
        cycles::break_cycles(&mut self.table);
        match self.exceeded {
            Some((exceeded, node)) => Err(self.reader.problem(exceeded, node).into()),
            None => Ok(Complete { reader: self.reader, table: self.table, dangling: self.dangling }),
        }
    }

    fn all_of(&mut self, nodes: Nodes<'d>) -> SchemaId {
        self.conjunction(&Conjunction { nodes, ..Conjunction::default() })
    }

    fn gather(&mut self, nodes: &[Node<'d>], reach: Reach) -> Facets<'d> {
        Facets::gather(&mut self.reader, nodes, reach, self.anchors.clone())
    }

    fn conjunction(&mut self, all: &Conjunction<'d>) -> SchemaId {
        if self.exceeded.is_some() {
            return self.table.add(Shape::Unknown);
        }
        let mut facets = self.gather(&all.nodes, Reach::Inline);
        if !facets.references.is_empty() {
            if let Some(named) = self.as_named(all, &facets) {
                if facets.references.len() > 1 {
                    facets = self.beside_last_reference(all, &facets);
                }
                return self.finish(Shape::Named(named).into(), all, &facets);
            }
            facets = self.gather(&all.nodes, Reach::Whole);
        }
        self.check_limits(all, &facets);
        let outer = std::mem::replace(&mut self.anchors, facets.anchors.clone());
        let id = if facets.list.iter().any(|facet| facet.has_children || facet.union || facet.discriminates) {
            self.build_once(all, &mut facets)
        } else {
            self.build(all, &mut facets)
        };
        self.anchors = outer;
        id
    }

    fn check_limits(&mut self, all: &Conjunction<'d>, facets: &Facets<'d>) {
        let exceeded = if facets.followed > MAX_BASES {
            format!("this schema extends more than {MAX_BASES} others, which is the limit")
        } else if self.combined > MAX_COMBINED {
            format!("schemas combine in more than {MAX_COMBINED} ways, which is the limit")
        } else {
            return;
        };
        self.exceeded = self.exceeded.take().or(all.nodes.first().map(|&node| (exceeded, node)));
    }

    /// The memo key of `all`. A reference counts as its target, and only the last node's position matters.
    fn key(&self, all: &Conjunction<'d>) -> Key {
        let mut key: Key = all.nodes.iter().map(|&node| self.skip_aliases(node).identity()).collect();
        let last = key.last().copied();
        key.sort_unstable();
        key.dedup();
        key.extend(last.into_iter().chain([usize::from(all.one_of.is_some())]).chain(all.settled.iter().copied()));
        key.extend(self.anchors.key());
        key
    }

    /// The target of `node` if it has no keyword but `$ref`, and otherwise `node` itself.
    fn skip_aliases(&self, node: Node<'d>) -> Node<'d> {
        if node.entries().len() == 1 { self.reader.try_follow(node).unwrap_or(node) } else { node }
    }

    /// Builds a conjunction, or reuses the earlier result. One that is recursive or too deeply nested becomes a named
    /// type.
    fn build_once(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> SchemaId {
        let key = self.key(all);
        match self.memo.get(&key).copied() {
            Some(Progress::Done(id)) => return id,
            Some(Progress::Underway(named)) => {
                let named = named.unwrap_or_else(|| self.declare_unnamed(facets));
                self.memo.insert(key, Progress::Underway(Some(named)));
                return self.table.add(Shape::Named(named));
            }
            None if self.depth >= MAX_INLINE_DEPTH && all.one_of.is_none() => {
                let named = self.declare_unnamed(facets);
                self.waiting.push((named, all.clone(), self.anchors.clone()));
                return self.table.add(Shape::Named(named));
            }
            None => {}
        }
        self.memo.insert(key.clone(), Progress::Underway(None));
        self.combined += usize::from(all.nodes.len() > 1 || !self.anchors.is_empty());
        self.depth += 1;
        let mut id = self.build(all, facets);
        self.depth -= 1;
        if let Progress::Underway(Some(named)) = self.memo[&key] {
            self.table.types[named.index()].schema = id;
            id = self.table.add(Shape::Named(named));
        }
        self.memo.insert(key, Progress::Done(id));
        id
    }

    fn build(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> SchemaId {
        if facets.kinds() == Kinds::NONE {
            if all.one_of.is_some() || facets.list.iter().any(|facet| facet.kinds == Kinds::NONE) {
                return self.table.add(Shape::Never);
            }
            self.reader.warn("the types in this `allOf` contradict each other, so the last one is used", all.nodes[0]);
            facets.drop_overridden();
        }
        let schema = match self.alternatives(all, facets) {
            Some(members) => self.table.union(members),
            None => self.by_kind(all, facets),
        };
        self.finish(schema, all, facets)
    }

    /// Builds a schema that has no `oneOf` or `anyOf` left. A list of types still gives a union.
    fn by_kind(&mut self, all: &Conjunction<'d>, facets: &mut Facets<'d>) -> Schema {
        if let Some(members) = self.literals(all, facets) {
            return members;
        }
        let mut kinds = facets.kinds();
        if kinds == Kinds::ALL {
            kinds = notes::implied_kinds(facets);
        }
        if kinds == Kinds::ALL || (facets.dangling.is_some() && !facets.list.iter().any(|facet| facet.has_children)) {
            return self.unknown(facets).into();
        }
        let mut shapes = Vec::new();
        let scalars =
            [(Kinds::STRING, Shape::String), (Kinds::NUMBER, Shape::Number), (Kinds::INTEGER, Shape::Integer)];
        for (kind, shape) in scalars.into_iter().chain([(Kinds::BOOLEAN, Shape::Boolean), (Kinds::NULL, Shape::Null)]) {
            if kinds.has(kind) {
                shapes.push(shape);
                kinds = kinds.without(kind);
            }
        }
        if kinds.has(Kinds::ARRAY) {
            shapes.push(self.array(facets));
        }
        if kinds.has(Kinds::OBJECT) {
            let mut object = self.object(all, facets);
            if facets.dangling.is_some() {
                let unknown = self.unknown(facets);
                object.rest = Rest::Values(self.table.add(unknown));
            }
            self.mark_long_properties(&mut object, facets);
            shapes.push(Shape::Object(object));
        }
        self.any_of(shapes)
    }

    fn any_of(&mut self, mut shapes: Vec<Shape>) -> Schema {
        if shapes.len() == 1 {
            return shapes.remove(0).into();
        }
        let members: Vec<_> = shapes.into_iter().map(|shape| self.table.add(shape)).collect();
        self.table.union(members)
    }

    /// Adds `null` where the schema asks for it, and the notes.
    fn finish(&mut self, mut schema: Schema, all: &Conjunction<'d>, facets: &Facets<'d>) -> SchemaId {
        // By the specification, `nullable` next to a `$ref`, a union or an enum has no effect. Authors clearly mean it,
        // so honour it.
        let mut own = facets.list.iter().filter(|facet| facet.inline && facet.last);
        let outermost = facets.list.last().is_some_and(|facet| facet.asks_for_null() && !facet.literal);
        if outermost || own.any(|facet| facet.nullable) {
            let members = [self.table.add(schema), self.table.add(Shape::Null)];
            schema = self.table.union(members);
        }
        let mut notes = self.notes(all, facets, &schema.shape);
        if let Some(inner) = &schema.notes {
            notes.fill_from(inner);
        }
        notes.long |= self.is_long(facets, &schema.shape, &notes);
        schema.notes = notes.unless_empty();
        self.table.add(schema)
    }
}

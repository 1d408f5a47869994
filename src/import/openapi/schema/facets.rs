//! Flattens `allOf` and `$ref` into a list of facets: the schema objects that all apply to one value.

use rustc_hash::FxHashSet;

use super::dynamic::Anchors;
use super::kinds::Kinds;
use crate::import::document::{Node, Value};
use crate::import::openapi::reader::{Dangling, Reader, is_reference, is_true};

pub type Nodes<'d> = Vec<Node<'d>>;

/// One schema object, with a summary of its own keywords.
#[derive(Clone, Copy)]
pub struct Facet<'d> {
    pub node: Node<'d>,
    /// Its `type`, or the type that its keywords imply.
    pub kinds: Kinds,
    pub nullable: bool,
    /// It has an `enum` or a `const`.
    pub literal: bool,
    /// It says what an object or an array holds.
    pub has_children: bool,
    /// It has a `oneOf` or an `anyOf`.
    pub union: bool,
    pub discriminates: bool,
    /// It has keywords for properties beyond `properties`: additional, patterned or conditional ones.
    pub has_extra_properties: bool,
    /// It was reached without passing a `$ref`.
    pub inline: bool,
    /// It comes from the last schema of the conjunction, which is the most specific.
    pub last: bool,
}

/// The facets of one value. Bases come before the schemas that extend them. Each appears once, even with cyclic or
/// diamond inheritance.
#[derive(Default)]
pub struct Facets<'d> {
    pub list: Vec<Facet<'d>>,
    /// Each inline `$ref`, with its target.
    pub references: Vec<(&'d str, Node<'d>)>,
    pub dangling: Option<Dangling<'d>>,
    /// The dynamic anchors in scope: those around the facets, and their own.
    pub anchors: Anchors<'d>,
    /// How many referenced schemas were visited.
    pub followed: usize,
    /// The identity of the first node visited, and those of the others so far. Most schemas stand alone.
    first: Option<usize>,
    others: FxHashSet<usize>,
}

/// Whether flattening stops at a `$ref` (`Inline`) or follows it (`Whole`).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Inline,
    Whole,
}

impl Facet<'_> {
    pub fn asks_for_null(&self) -> bool {
        self.nullable || (self.kinds != Kinds::ALL && self.kinds.has(Kinds::NULL))
    }

    /// Whether it constrains a value beyond its type.
    pub fn is_structural(&self) -> bool {
        self.literal || self.has_children
    }
}

impl<'d> Facets<'d> {
    pub fn gather(reader: &mut Reader<'_, 'd>, nodes: &[Node<'d>], reach: Reach, anchors: Anchors<'d>) -> Self {
        let mut facets = Self { anchors, ..Self::default() };
        for (at, &node) in nodes.iter().enumerate() {
            facets.visit(reader, node, reach, true, at + 1 == nodes.len());
        }
        facets
    }

    pub fn contains(&self, node: Node<'d>) -> bool {
        self.first == Some(node.identity()) || self.others.contains(&node.identity())
    }

    /// The types that every facet admits.
    pub fn kinds(&self) -> Kinds {
        let kinds = self.list.iter().fold(Kinds::ALL, |all, facet| all & facet.kinds);
        // Only an explicit `type` rules out `null`. One implied by other keywords does not.
        let allows_null =
            |facet: &Facet| facet.nullable || facet.kinds.has(Kinds::NULL) || facet.node.get("type").is_none();
        let is_nullable = self.list.iter().any(Facet::asks_for_null) && self.list.iter().all(allows_null);
        if is_nullable { kinds | Kinds::NULL } else { kinds }
    }

    /// Drops the facets whose type contradicts a later one's, assuming that the author meant to override them. A bare
    /// `type: object` is often written out of habit, so it loses to any other type.
    pub fn drop_overridden(&mut self) {
        let is_bare_object = |facet: &Facet| facet.kinds == Kinds::OBJECT && !facet.has_children;
        let mut by_priority: Vec<_> = self.list.iter().rev().collect();
        by_priority.sort_by_key(|facet| is_bare_object(facet));
        let narrowed = |kept: Kinds, facet: &&Facet| Some(kept & facet.kinds).filter(|&kinds| kinds != Kinds::NONE);
        let kept = by_priority.iter().fold(Kinds::ALL, |kept, facet| narrowed(kept, facet).unwrap_or(kept));
        self.list.retain(|facet| facet.kinds & kept != Kinds::NONE);
    }

    /// The value of `keyword` in each facet that has it, with references followed.
    pub fn values(&mut self, reader: &Reader<'_, 'd>, keyword: &str) -> Nodes<'d> {
        let found = self.list.iter().filter_map(|facet| facet.node.get(keyword));
        let follow = |node| reader.try_follow(node).map_err(|dangling| self.dangling = Some(dangling)).ok();
        found.filter_map(follow).collect()
    }

    /// The schema under `keyword`, which is `unevaluatedProperties` or `unevaluatedItems`, if it certainly applies to
    /// all that the facets do not declare. It does not if a subschema that may or may not match could evaluate more, or
    /// if one of the keywords in `rivals` does.
    pub fn unevaluated(&self, keyword: &str, rivals: &[&str]) -> Option<Node<'d>> {
        let mut stated = self.list.iter().filter_map(|facet| facet.node.get(keyword));
        let innermost = stated.next()?;
        let evaluates_more = |(key, _): (&str, _)| matches!(key, "anyOf" | "if") || rivals.contains(&key);
        let is_certain = stated.all(|other| other.value == innermost.value)
            && !self.list.iter().any(|facet| facet.node.entries().any(evaluates_more));
        is_certain.then_some(innermost)
    }

    fn visit(&mut self, reader: &mut Reader<'_, 'd>, node: Node<'d>, reach: Reach, inline: bool, last: bool) {
        match self.first {
            None => self.first = Some(node.identity()),
            Some(first) if first == node.identity() || !self.others.insert(node.identity()) => return,
            Some(_) => {}
        }
        self.anchors.enter(node);
        let (mut stated, mut implied) = (None, Kinds::ALL);
        let [nullable, literal, has_children, union, discriminates, has_extra_properties] = [false; 6];
        let mut facet = Facet {
            node,
            kinds: Kinds::ALL,
            nullable,
            literal,
            has_children,
            union,
            discriminates,
            has_extra_properties,
            inline,
            last,
        };
        for (keyword, value) in node.entries() {
            match keyword {
                "$ref" | "$dynamicRef" | "$recursiveRef" if is_reference(value) => {
                    self.visit_reference(reader, (keyword, value), reach, facet);
                }
                "allOf" => {
                    reader.expect_list(value);
                    for member in value.items() {
                        self.visit(reader, member, reach, inline, last);
                    }
                }
                "type" => stated = stated_kinds(reader, value),
                "nullable" | "x-nullable" => facet.nullable |= is_true(value),
                "enum" | "const" => facet.literal = true,
                "oneOf" | "anyOf" => {
                    reader.expect_list(value);
                    facet.union |= value.items().len() > 0;
                }
                "discriminator" => facet.discriminates = true,
                "properties" => (facet.has_children, implied) = (true, Kinds::OBJECT),
                "patternProperties" => {
                    (facet.has_children, facet.has_extra_properties, implied) = (true, true, Kinds::OBJECT);
                }
                "additionalProperties" if value.is_object() => {
                    (facet.has_children, facet.has_extra_properties, implied) = (true, true, Kinds::OBJECT);
                }
                // Swagger 2.0 has no unions, so some converters wrap an `anyOf` in `items`. Read it as a union and not
                // as an array.
                "items" if node.entries().len() == 1 && value.entries().map(|(key, _)| key).eq(["anyOf"]) => {
                    self.visit(reader, value, reach, inline, last);
                }
                "items" | "prefixItems" => (facet.has_children, implied) = (true, Kinds::ARRAY),
                "additionalProperties" | "unevaluatedProperties" | "then" | "else" | "dependentSchemas" => {
                    (facet.has_children, facet.has_extra_properties) = (true, true);
                }
                "propertyNames" => {
                    facet.has_extra_properties = true;
                    facet.has_children |= ["enum", "const", "$ref"].iter().any(|key| value.get(key).is_some());
                }
                "required" => facet.has_children |= value.items().len() > 0,
                "not" if value.is_object() && value.entries().len() == 0 => stated = Some(Kinds::NONE),
                _ => {}
            }
        }
        facet.kinds = if node.as_bool() == Some(false) { Kinds::NONE } else { stated.unwrap_or(implied) };
        self.list.push(facet);
    }

    fn visit_reference(
        &mut self,
        reader: &mut Reader<'_, 'd>,
        (keyword, text): (&str, Node<'d>),
        reach: Reach,
        from: Facet<'d>,
    ) {
        match reader.target(text) {
            Ok(mut target) => {
                let written = text.as_str().unwrap_or_default();
                if keyword == "$dynamicRef" {
                    target = self.anchors.resolve(written, target);
                }
                if from.inline && self.references.iter().all(|(_, known)| known.identity() != target.identity()) {
                    self.references.push((written, target));
                }
                if reach == Reach::Whole && !self.contains(target) {
                    self.followed += 1;
                    self.visit(reader, target, reach, false, from.last);
                }
            }
            Err(dangling) => self.dangling = Some(dangling),
        }
    }
}

fn stated_kinds<'d>(reader: &mut Reader<'_, 'd>, node: Node<'d>) -> Option<Kinds> {
    let kinds = match *node.value {
        Value::String(name) => Kinds::named(name),
        // YAML reads a bare `null` in a list of types as the value.
        Value::Array(_) => {
            let each = |name: Node<'d>| name.as_str().map_or(Some(Kinds::NULL), Kinds::named);
            node.items().map(each).reduce(|all, kinds| Some(all? | kinds?))?
        }
        _ => return None,
    };
    if kinds.is_none() {
        reader.warn("this is not a type that JSON Schema has, so it is ignored", node);
    }
    kinds
}

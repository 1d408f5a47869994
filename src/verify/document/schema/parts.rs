//! Lists the schema objects that all apply to one value, through `$ref` and `allOf`.

use rustc_hash::FxHashMap;

use crate::import::document::Node;
use crate::verify::document::references::{Tree, is_reference, is_true};

/// A set of JSON types other than `null`.
pub type Kinds = u8;
pub const STRING: Kinds = 1;
pub const INTEGER: Kinds = 2;
pub const NUMBER: Kinds = INTEGER | 4;
pub const BOOLEAN: Kinds = 8;
pub const ARRAY: Kinds = 16;
pub const OBJECT: Kinds = 32;
pub const ANY: Kinds = 63;

/// Why a schema is skipped that applies to its own value again. JSON Schema gives it no meaning.
pub const CIRCULAR: &str = "a circular definition";

/// One schema object, and a summary of its own keywords.
#[derive(Clone, Copy)]
pub struct Part<'d> {
    pub node: Node<'d>,
    /// Its `type`, or the type that its keywords describe.
    pub kinds: Option<Kinds>,
    pub has: Keywords,
}

#[derive(Clone, Copy, Default)]
pub struct Keywords {
    /// `nullable: true`.
    pub nullable: bool,
    /// `null` in its `type`.
    pub null: bool,
    /// `enum` or `const`.
    pub values: bool,
    /// Anything about what an object or an array holds.
    pub contents: bool,
    /// Anything about an object's keys beyond `properties` and `required`.
    pub other_keys: bool,
    pub union: bool,
    pub discriminator: bool,
    pub read_only: bool,
    pub write_only: bool,
    /// It is `false` or `not: {}`, which no value fits.
    pub never: bool,
}

#[derive(Clone, Default)]
pub struct Parts<'d> {
    /// Each part comes after those that it refers to.
    pub list: Vec<Part<'d>>,
    /// Why the parts cannot be read, if they cannot, and where.
    pub unclear: Option<(&'static str, Node<'d>)>,
}

impl Part<'_> {
    /// Whether it says more about a value than its type and its limits.
    pub fn is_structural(&self) -> bool {
        self.has.values || self.has.contents || self.has.discriminator || self.has.never
    }
}

impl<'d> Parts<'d> {
    pub fn of(tree: Tree<'_, 'd>, nodes: &[Node<'d>]) -> Self {
        let (mut parts, mut seen) = (Self::default(), FxHashMap::default());
        for &node in nodes {
            parts.add(tree, node, &mut seen);
        }
        parts
    }

    pub fn any(&self, test: impl Fn(Keywords) -> bool) -> bool {
        self.list.iter().any(|part| test(part.has))
    }

    /// The value of `keyword` in each part that has it.
    pub fn values(&self, keyword: &'static str) -> impl Iterator<Item = Node<'d>> {
        self.list.iter().filter_map(move |part| part.node.get(keyword))
    }

    pub fn mention(&self, keywords: &[&str]) -> bool {
        self.list.iter().any(|part| part.node.entries().any(|(keyword, _)| keywords.contains(&keyword)))
    }

    pub fn position(&self, node: Node<'d>) -> Option<usize> {
        self.list.iter().position(|part| part.node.identity() == node.identity())
    }

    /// The types that every part allows.
    pub fn kinds(&self) -> Kinds {
        self.list.iter().filter_map(|part| part.kinds).fold(ANY, |all, kinds| all & kinds)
    }

    /// `seen` holds the schemas that were met, each with whether its own parts have all been added.
    fn add(&mut self, tree: Tree<'_, 'd>, node: Node<'d>, seen: &mut FxHashMap<usize, bool>) {
        // Most schemas stand alone, and are spared the map.
        let is_linked = !seen.is_empty() || node.entries().any(|(keyword, _)| matches!(keyword, "$ref" | "allOf"));
        if is_linked {
            match seen.get(&node.identity()) {
                Some(true) => return,
                Some(false) => return self.unclear = Some((CIRCULAR, node)),
                None => seen.insert(node.identity(), false),
            };
        }
        let (mut has, mut stated, mut described) = (Keywords::default(), None, 0);
        for (keyword, value) in node.entries() {
            match keyword {
                "$ref" if is_reference(node) => match tree.target(node) {
                    Some(target) => self.add(tree, target, seen),
                    None => self.unclear = Some(("a broken reference", node)),
                },
                "allOf" => value.items().for_each(|member| self.add(tree, member, seen)),
                "$dynamicRef" | "$recursiveRef" => self.unclear = Some(("`$dynamicRef`", node)),
                "type" => stated = self.stated(value, &mut has),
                "nullable" | "x-nullable" => has.nullable |= is_true(value),
                "readOnly" => has.read_only = is_true(value),
                "writeOnly" => has.write_only = is_true(value),
                "enum" | "const" => has.values = true,
                "oneOf" | "anyOf" => has.union |= value.items().len() > 0,
                "discriminator" => has.discriminator = true,
                "not" => has.never = value.is_object() && value.entries().len() == 0,
                "required" => has.contents |= value.items().len() > 0,
                // Converters from Swagger 2.0 write a union this way.
                "items" if node.entries().len() == 1 && value.entries().len() == 1 && value.get("anyOf").is_some() => {
                    self.add(tree, value, seen);
                }
                "items" | "prefixItems" => (has.contents, described) = (true, described | ARRAY),
                "properties" => (has.contents, described) = (true, described | OBJECT),
                "additionalProperties"
                | "patternProperties"
                | "unevaluatedProperties"
                | "propertyNames"
                | "then"
                | "else"
                | "dependentSchemas" => {
                    (has.contents, has.other_keys) = (true, true);
                    if keyword == "patternProperties" || (keyword == "additionalProperties" && value.is_object()) {
                        described |= OBJECT;
                    }
                }
                _ => {}
            }
        }
        if stated.is_none() && described == ARRAY | OBJECT {
            self.unclear = Some(("no type, and the keywords of two", node));
        }
        if is_linked {
            seen.insert(node.identity(), true);
        }
        has.never |= node.as_bool() == Some(false);
        self.list.push(Part { node, kinds: stated.or((described != 0).then_some(described)), has });
    }

    fn stated(&mut self, names: Node<'d>, has: &mut Keywords) -> Option<Kinds> {
        let mut kinds = None;
        for name in names.items().chain(names.as_str().map(|_| names)) {
            // YAML reads a bare `null` in a list of types as the value.
            let kind = match name.as_str().unwrap_or("null") {
                "string" | "file" => STRING,
                "integer" => INTEGER,
                "number" => NUMBER,
                "boolean" => BOOLEAN,
                "array" => ARRAY,
                "object" => OBJECT,
                "null" => 0,
                _ => {
                    self.unclear = Some(("a type that JSON Schema lacks", names));
                    ANY
                }
            };
            has.null |= kind == 0;
            kinds = Some(kinds.unwrap_or(0) | kind);
        }
        kinds
    }
}

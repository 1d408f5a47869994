//! The names of the document's schemas, and which of them extend which.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::import::document::Node;
use crate::verify::document::references::Tree;

/// A parent with more subtypes than this does not stand for them, as the manual says.
pub const MAX_SUBTYPES: usize = 128;

/// Both maps are keyed by a schema's identity.
#[derive(Default)]
pub struct Family<'d> {
    names: FxHashMap<usize, &'d str>,
    children: FxHashMap<usize, Vec<Node<'d>>>,
}

impl<'d> Family<'d> {
    pub fn of(tree: Tree<'_, 'd>) -> Self {
        let mut family = Self::default();
        let components: Vec<_> = tree.components("schemas", "definitions").collect();
        family.names.extend(components.iter().map(|(name, schema)| (schema.identity(), *name)));
        for (name, written) in components {
            // A component that only refers to another file gives its name to the schema there.
            let elsewhere = tree.target(written).filter(|it| is_alias(written) && family.name(*it).is_none());
            let schema = elsewhere.unwrap_or(written);
            family.names.insert(schema.identity(), name);
            for base in schema.get("allOf").into_iter().flat_map(Node::items).filter_map(|it| tree.target(it)) {
                family.children.entry(original(tree, base).identity()).or_default().push(schema);
            }
        }
        family
    }

    pub fn name(&self, schema: Node<'d>) -> Option<&'d str> {
        self.names.get(&schema.identity()).copied()
    }

    /// All that extend `parent`, by their identities, unless they are too many.
    pub fn descendants(&self, parent: Node<'d>) -> Option<IndexMap<usize, Node<'d>>> {
        let (mut found, mut waiting) = (IndexMap::new(), vec![parent]);
        while let Some(next) = waiting.pop().filter(|_| found.len() <= MAX_SUBTYPES) {
            let children = self.children.get(&next.identity()).into_iter().flatten();
            waiting.extend(children.filter(|&&child| found.insert(child.identity(), child).is_none()));
        }
        (found.len() <= MAX_SUBTYPES).then_some(found)
    }
}

pub fn is_alias(schema: Node<'_>) -> bool {
    schema.entries().len() == 1 && schema.get("$ref").is_some()
}

/// The schema that `schema` is an alias of, or else itself.
pub fn original<'d>(tree: Tree<'_, 'd>, schema: Node<'d>) -> Node<'d> {
    if is_alias(schema) { tree.follow(schema) } else { schema }
}

//! Which components extend which, through `allOf`.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Schemas;
use crate::import::document::Node;
use crate::import::openapi::reader::reference;

/// A parent with more subtypes than this is treated as a common base and not as a union.
pub const MAX_SUBTYPES: usize = 128;

impl<'d> Schemas<'_, 'd> {
    /// Whether `parent` is a direct or indirect base of `schema`.
    pub(super) fn extends(&self, schema: Node<'d>, parent: Node<'d>) -> bool {
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![schema]);
        while let Some(next) = waiting.pop().filter(|_| !seen.contains(&parent.identity())) {
            waiting.extend(self.bases(next).filter(|base| seen.insert(base.identity())));
        }
        seen.contains(&parent.identity())
    }

    /// The components that extend `parent`, with their names, in no fixed order. Returns `None` beyond
    /// [`MAX_SUBTYPES`].
    pub(super) fn descendants(&self, parent: Node<'d>) -> Option<IndexMap<usize, (&'d str, Node<'d>)>> {
        let children = self.children.get_or_init(|| {
            let mut children = FxHashMap::<_, Vec<_>>::default();
            for &(_, child) in self.components.values() {
                for base in self.bases(child) {
                    children.entry(base.identity()).or_default().push(child);
                }
            }
            children
        });
        let mut found = IndexMap::new();
        let mut waiting = vec![parent];
        while let Some(next) = waiting.pop() {
            for child in children.get(&next.identity()).into_iter().flatten() {
                if found.insert(child.identity(), self.components[&child.identity()]).is_none() {
                    waiting.push(*child);
                }
                if found.len() > MAX_SUBTYPES {
                    return None;
                }
            }
        }
        Some(found)
    }

    fn bases(&self, schema: Node<'d>) -> impl Iterator<Item = Node<'d>> {
        let references = schema.get("allOf").into_iter().flat_map(Node::items).filter_map(reference);
        references.filter_map(|text| Some(self.skip_aliases(self.reader.target(text).ok()?)))
    }
}

//! Looks up the steps of a JSON pointer, and suggests a key for a misspelt step.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;

use super::tree::{Node, Value};

/// An object with no more keys than this is searched without an index.
const FEW_KEYS: usize = 16;
/// The budget of key comparisons for "did you mean" hints. Once it is spent, further broken references get no hint.
const COMPARISONS: usize = 300_000;
const LONGEST_COMPARED_KEY: usize = 200;

/// Escapes a key for use as a step of a `$ref`.
pub fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1").replace('%', "%25")
}

/// Decodes a step of a `$ref` into the key that it names.
pub fn unescape(step: &str) -> Cow<'_, str> {
    let step = percent_decode_str(step).decode_utf8_lossy();
    if step.contains('~') { step.replace("~1", "/").replace("~0", "~").into() } else { step }
}

type Index<'d> = FxHashMap<&'d str, &'d Value<'d>>;

#[derive(Default)]
pub struct KeyIndex<'d> {
    /// An index of the keys of each large object visited, by the address of its entries.
    indexes: RefCell<FxHashMap<usize, Index<'d>>>,
    compared: Cell<usize>,
}

impl<'d> KeyIndex<'d> {
    /// Returns the member that `step` names. Some authors do not escape keys, so the undecoded step is tried too.
    pub fn step(&self, node: Node<'d>, step: &str) -> Option<Node<'d>> {
        if node.is_array() {
            return Some(Node { value: node.value.items().get(step.parse::<usize>().ok()?)?, ..node });
        }
        self.get(node, &unescape(step)).or_else(|| self.get(node, step))
    }

    fn get(&self, node: Node<'d>, key: &str) -> Option<Node<'d>> {
        let entries = node.value.entries();
        if entries.len() <= FEW_KEYS {
            return node.get(key);
        }
        let mut indexes = self.indexes.borrow_mut();
        let index = indexes.entry(entries.as_ptr().addr());
        let index = index.or_insert_with(|| entries.iter().map(|(key, value)| (*key, value)).collect());
        index.get(key).map(|value| Node { value, ..node })
    }

    /// Returns the key of `node` that `step` is most likely a typo of.
    pub fn closest(&self, node: Node<'d>, step: &str) -> Option<&'d str> {
        self.compared.set(self.compared.get() + node.entries().len());
        if self.compared.get() > COMPARISONS || step.len() > LONGEST_COMPARED_KEY {
            return None;
        }
        let wanted = unescape(step).to_lowercase();
        let max_distance = (wanted.len() / 3).clamp(1, 4);
        let near = node.entries().map(|(key, _)| key).filter(|key| key.len().abs_diff(wanted.len()) <= max_distance);
        let ranked = near.map(|key| (strsim::osa_distance(&wanted, &key.to_lowercase()), key));
        ranked.filter(|(distance, _)| *distance <= max_distance).min().map(|(_, key)| key)
    }
}

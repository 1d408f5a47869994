//! Decides which parts of a tool's schema go into `$defs`: those that repeat or are recursive, unless they are small.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::reach::Reach;
use crate::model::{Api, Operation, Schema, SchemaId, Shape};

/// A schema shorter than about this many bytes costs no more than a `$ref` to it.
const SMALL: usize = 90;

pub struct Definitions<'a> {
    api: &'a Api,
    uses: FxHashMap<SchemaId, u32>,
    /// The schemas referenced so far, with their keys in `$defs`.
    pub defined: IndexMap<SchemaId, String, FxBuildHasher>,
    keys: FxHashSet<String>,
}

impl<'a> Definitions<'a> {
    pub fn new(api: &'a Api, operation: &Operation, reach: &Reach) -> Self {
        let mut uses = FxHashMap::default();
        let mut waiting: Vec<_> = operation.args.iter().map(|arg| arg.schema).collect();
        while let Some(id) = waiting.pop() {
            let count = uses.entry(id).or_insert(0);
            *count += 1;
            match &api[id].shape {
                Shape::Named(named) if reach.omits(api, api[*named].schema) => {}
                // Count each use of a named type as a use of its schema.
                Shape::Named(named) => waiting.push(api[*named].schema),
                shape if *count == 1 => waiting.extend(shape.children()),
                _ => {}
            }
        }
        Self { api, uses, defined: IndexMap::default(), keys: FxHashSet::default() }
    }

    pub fn is_repeated(&self, id: SchemaId) -> bool {
        let mut allowance = SMALL;
        self.uses.get(&id).is_some_and(|&uses| uses > 1) && !self.fits(&self.api[id], &mut allowance)
    }

    /// Whether `schema` takes roughly `allowance` bytes or fewer. A recursive one never does.
    fn fits(&self, schema: &Schema, allowance: &mut usize) -> bool {
        let own = match &schema.shape {
            Shape::Enum(values) => values.iter().take(SMALL).map(|value| value.as_str().map_or(4, str::len) + 3).sum(),
            Shape::Object(object) => object.properties.len() * 12,
            _ => 0,
        };
        let notes =
            schema.notes.as_ref().map_or(0, |it| it.description.len() + it.pattern.len() + it.bounds.len() * 14);
        let Some(left) = allowance.checked_sub(16 + own + notes) else { return false };
        *allowance = left;
        match &schema.shape {
            Shape::Named(named) => self.fits(&self.api[self.api[*named].schema], allowance),
            shape => shape.children().all(|child| self.fits(&self.api[child], allowance)),
        }
    }

    /// Returns the key of `id` in `$defs`, deriving one from `name` on first use.
    pub fn key(&mut self, id: SchemaId, name: &str) -> &str {
        self.defined.entry(id).or_insert_with(|| {
            let stem: String = name.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '_').collect();
            let stem = if stem.is_empty() || stem == "__proto__" { "value".to_owned() } else { stem };
            let key = if self.keys.contains(&stem) { format!("{stem}-{}", self.keys.len()) } else { stem };
            self.keys.insert(key.clone());
            key
        })
    }
}

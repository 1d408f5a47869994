//! Bounds the size of a tool's schema. Each tool repeats every type that it reaches, so where a document's types all
//! refer to each other, the manifest would grow with the number of operations times the number of types.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::model::{Api, Operation, SchemaId, Shape};

/// A tool that reaches up to this many named types describes them all. The largest in well-known APIs reach under 200.
const MAX_TYPES: usize = 256;

/// A tool that reaches more is far too long for a model to read, so it describes only this many of the nearest.
const NEAREST_TYPES: usize = 32;

/// Which named types a tool's schema describes.
pub enum Reach {
    All,
    /// Only the types with these schemas.
    Nearest(FxHashSet<SchemaId>),
}

impl Reach {
    pub fn bounded(api: &Api, operation: &Operation) -> Self {
        let mut waiting: VecDeque<_> = operation.args.iter().map(|arg| arg.schema).collect();
        let (mut seen, mut types) = (FxHashSet::default(), Vec::new());
        while let Some(id) = waiting.pop_front() {
            if !seen.insert(id) {
                continue;
            }
            let Shape::Named(named) = api[id].shape else {
                waiting.extend(api[id].shape.children());
                continue;
            };
            let schema = api[named].schema;
            if has_children(api, schema) && !types.contains(&schema) {
                types.push(schema);
            }
            if types.len() > MAX_TYPES {
                return Self::Nearest(types.into_iter().take(NEAREST_TYPES).collect());
            }
            waiting.push_back(schema);
        }
        Self::All
    }

    /// Whether the named type with this schema is left undescribed. One that holds no other schema never is.
    pub fn omits(&self, api: &Api, schema: SchemaId) -> bool {
        matches!(self, Self::Nearest(types) if has_children(api, schema) && !types.contains(&schema))
    }
}

fn has_children(api: &Api, schema: SchemaId) -> bool {
    api[schema].shape.children().next().is_some()
}

//! Counts how often each schema is used.

use super::bases;
use crate::import::openapi::table::Table;
use crate::model::{Property, SchemaId, Shape, TypeId};

/// A repeated schema of about this many lines is given a name.
const WEIGHT_TO_NAME: usize = 24;

pub struct Usage {
    /// How often each schema would be printed, if every schema that contains it were printed once.
    uses: Vec<u32>,
}

impl Usage {
    pub fn new(table: &Table) -> Self {
        Self { uses: vec![0; table.schemas.len()] }
    }

    /// Counts one use of `root`, and returns the named types reached from it for the first time.
    pub fn add(&mut self, table: &Table, root: SchemaId) -> Vec<TypeId> {
        let (mut waiting, mut reached) = (vec![root], Vec::new());
        while let Some(id) = waiting.pop() {
            self.uses[id.index()] += 1;
            if self.uses[id.index()] > 1 {
                continue;
            }
            let mut types = Vec::new();
            match &table[id].shape {
                Shape::Named(named) => types.push(*named),
                Shape::Object(object) if let bases @ [_, ..] = &bases::usable(table, object)[..] => {
                    let inherited: rustc_hash::FxHashSet<&Property> =
                        bases.iter().flat_map(|(_, it)| &it.properties).collect();
                    waiting.extend(object.properties.iter().filter(|it| !inherited.contains(it)).map(|it| it.schema));
                    types.extend(bases.iter().map(|&(named, _)| named));
                }
                shape => waiting.extend(shape.children()),
            }
            for named in types {
                let schema = table.types[named.index()].schema;
                waiting.extend((self.uses[schema.index()] == 0).then_some(schema));
                reached.push(named);
            }
        }
        reached
    }

    /// Whether each schema should become a named type. Naming these keeps the output's size linear in the document's.
    pub fn large_and_repeated(&self, table: &Table) -> Vec<bool> {
        let mut weights = Vec::with_capacity(table.schemas.len());
        let judge = |(schema, &uses): (&crate::model::Schema, &u32)| {
            let inside = match &schema.shape {
                Shape::Enum(values) => values.len() / 2,
                shape => shape.children().map(|child| weights[child.index()]).sum(),
            };
            // Bytes and an empty reply are printed differently in a result type, so they must not be hidden behind a
            // name.
            let is_plain_result =
                schema.shape.children().any(|it| matches!(table[it].shape, Shape::Bytes | Shape::Empty));
            let is_shared = uses > 1 && inside >= WEIGHT_TO_NAME && !is_plain_result;
            weights.push(1 + schema.description().len() / 100 + if is_shared { 0 } else { inside.min(WEIGHT_TO_NAME) });
            is_shared
        };
        table.schemas.iter().zip(&self.uses).map(judge).collect()
    }
}

//! Breaks cycles of type aliases that pass through no object or array, such as `type A = A | B`. TypeScript rejects
//! those.

use rustc_hash::FxHashSet;

use crate::import::openapi::table::Table;
use crate::model::{Schema, SchemaId, Shape, TypeId};

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    New,
    Entered,
    /// The type has been visited. The number is the length of the longest chain of aliases below it.
    Left(usize),
}

/// The TypeScript compiler recurses along a chain of unions, so a longer chain is expanded in place.
const MAX_CHAIN: usize = 100;

/// Breaks every such cycle, and shortens chains of aliases to one step.
pub fn break_cycles(table: &mut Table) {
    let mut marks = vec![Mark::New; table.types.len()];
    for at in 0..marks.len() {
        visit(table, &mut marks, TypeId::at(at));
    }
}

fn visit(table: &mut Table, marks: &mut [Mark], named: TypeId) {
    if marks[named.index()] != Mark::New {
        return;
    }
    marks[named.index()] = Mark::Entered;
    let id = table.types[named.index()].schema;
    let inner: Vec<_> = members(table, id).into_iter().filter_map(|member| name_of(table, member)).collect();
    let mut chain = 0;
    for &each in &inner {
        visit(table, marks, each);
        chain = chain.max(if let Mark::Left(below) = marks[each.index()] { below + 1 } else { usize::MAX });
    }
    if chain > MAX_CHAIN {
        (table.types[named.index()].schema, chain) = (expanded(table, named), 0);
    } else if let Some(further) = name_of(table, id).map(|next| table.types[next.index()].schema)
        && let Schema { shape: shape @ Shape::Named(_), notes: inherited } = table[further].clone()
    {
        let mut notes = table[id].own_notes();
        notes.fill_from(&inherited.unwrap_or_default());
        table.types[named.index()].schema = table.add(Schema { shape, notes: notes.unless_empty() });
        chain -= 1;
    }
    marks[named.index()] = Mark::Left(chain);
}

/// Flattens the schema of `named` by replacing each alias and union in it with its members.
fn expanded(table: &mut Table, named: TypeId) -> SchemaId {
    let whole = table.types[named.index()].schema;
    let (mut seen, mut waiting, mut leaves) = (FxHashSet::from_iter([named]), vec![whole], Vec::new());
    while let Some(id) = waiting.pop() {
        for member in members(table, id) {
            let target = name_of(table, member).map(|inner| (inner, table.types[inner.index()].schema));
            match target.filter(|&(_, schema)| matches!(table[schema].shape, Shape::Named(_) | Shape::Union(_))) {
                Some((inner, schema)) => waiting.extend(seen.insert(inner).then_some(schema)),
                None => leaves.push(member),
            }
        }
    }
    let shape = if leaves.is_empty() { Shape::Unknown } else { table.union(leaves).shape };
    table.add(Schema { shape, notes: table[whole].notes.clone() })
}

fn members(table: &Table, id: SchemaId) -> Vec<SchemaId> {
    if let Shape::Union(members) = &table[id].shape { members.clone() } else { vec![id] }
}

fn name_of(table: &Table, id: SchemaId) -> Option<TypeId> {
    if let Shape::Named(named) = table[id].shape { Some(named) } else { None }
}

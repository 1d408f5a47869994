//! Changes the ids in an API: so that its tables can follow those of another, or to drop what it no longer uses.

use super::{Api, Object, Rest, SchemaId, Shape, TypeId};

impl Api {
    /// Drops every type and schema that no operation or webhook reaches.
    pub fn prune(&mut self) {
        let (mut schemas, mut types) = (vec![false; self.schemas.len()], vec![false; self.types.len()]);
        let mut pending: Vec<_> = self.webhooks.values().copied().collect();
        for operation in &self.operations {
            pending.extend(operation.args.iter().map(|arg| arg.schema).chain(operation.errors.values().copied()));
            pending.extend([operation.result].into_iter().chain(operation.item).chain(operation.event));
        }
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut schemas[id.index()], true) {
                continue;
            }
            let named = match &self[id].shape {
                Shape::Named(named) => std::slice::from_ref(named),
                Shape::Object(object) => &object.bases,
                _ => &[],
            };
            for named in named {
                types[named.index()] = true;
            }
            pending.extend(self[id].shape.children().chain(named.iter().map(|&named| self[named].schema)));
        }
        let (schemas, types) = (retain(&mut self.schemas, &schemas), retain(&mut self.types, &types));
        self.renumber(|id| SchemaId::at(schemas[id.index()]), |id| TypeId::at(types[id.index()]));
    }

    pub fn renumber(&mut self, schema: impl Fn(SchemaId) -> SchemaId, named: impl Fn(TypeId) -> TypeId) {
        let change = |id: &mut SchemaId| *id = schema(*id);
        for operation in &mut self.operations {
            operation.args.iter_mut().map(|arg| &mut arg.schema).for_each(change);
            let replies = [&mut operation.result].into_iter().chain(&mut operation.item).chain(&mut operation.event);
            replies.chain(operation.errors.values_mut()).for_each(change);
        }
        self.webhooks.values_mut().chain(self.types.iter_mut().map(|it| &mut it.schema)).for_each(change);
        for each in &mut self.schemas {
            match &mut each.shape {
                Shape::Named(id) => *id = named(*id),
                Shape::Array(item) => change(item),
                Shape::Union(members) => members.iter_mut().for_each(change),
                Shape::Tuple(tuple) => tuple.items.iter_mut().chain(&mut tuple.rest).for_each(change),
                Shape::Object(Object { properties, patterns, rest, bases, .. }) => {
                    patterns.iter_mut().map(|pattern| &mut pattern.schema).for_each(change);
                    properties.iter_mut().map(|property| &mut property.schema).for_each(change);
                    for base in bases {
                        *base = named(*base);
                    }
                    if let Rest::Values(values) = rest {
                        change(values);
                    }
                }
                _ => {}
            }
        }
    }
}

/// Keeps the items that are marked, and gives the new position for each old one.
fn retain<T>(items: &mut Vec<T>, marks: &[bool]) -> Vec<usize> {
    let mut is_kept = marks.iter();
    items.retain(|_| is_kept.next() == Some(&true));
    marks.iter().scan(0, |count, &is_kept| Some(std::mem::replace(count, *count + usize::from(is_kept)))).collect()
}

//! Changes every id in an API, so that its tables can follow those of another.

use super::{Api, Object, Rest, SchemaId, Shape, TypeId};

impl Api {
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

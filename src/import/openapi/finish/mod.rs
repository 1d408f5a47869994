//! Copies the schemas in use into the finished API. On the way, it splits types with `readOnly` or `writeOnly`
//! properties into request and reply forms, and names large schemas that repeat.

mod bases;
mod usage;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::naming::TypeNames;
use super::table::Table;
use crate::model::{
    Access, Api, Details, KeyPattern, NamedType, Object, Property, Rest, Schema, SchemaId, Shape, Tuple, TypeId,
};
pub use usage::Usage;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Direction {
    Request,
    Reply,
}

struct Copier<'a> {
    from: &'a Table,
    to: Table,
    names: TypeNames,
    /// Whether each schema differs between requests and replies.
    directional: Vec<bool>,
    /// Whether each schema is large and repeated, and so becomes a named type.
    shared: Vec<bool>,
    schemas: [Vec<Option<SchemaId>>; 2],
    types: FxHashMap<(TypeId, Direction), TypeId>,
    hoisted: FxHashMap<SchemaId, TypeId>,
    waiting: Vec<(TypeId, Direction)>,
}

/// Where a schema is used, to derive a name from: the enclosing type or call, and the property.
type Position<'a> = (&'a str, &'a str);

/// Copies the schemas that `api` uses from `drafts` into a new table, and updates the ids in `api`. The schemas in
/// `kept` are copied even if nothing uses them, and so is the request form of each type in `bodies`: once its fields
/// are merged into a call's arguments, nothing refers to it.
pub fn finish(
    api: &mut Api,
    drafts: &Table,
    usage: &Usage,
    kept: &[SchemaId],
    bodies: &[TypeId],
    previous: Option<&Api>,
) -> Table {
    let directional = directional(drafts);
    let mut copier = Copier {
        from: drafts,
        to: Table::default(),
        names: TypeNames::new(&drafts.types, |named| directional[named.schema.index()], previous),
        shared: usage.large_and_repeated(drafts),
        schemas: [(); 2].map(|()| vec![None; drafts.schemas.len()]),
        directional,
        types: FxHashMap::default(),
        hoisted: FxHashMap::default(),
        waiting: Vec::new(),
    };
    for &schema in kept {
        copier.schema(schema, Direction::Reply, ("", ""));
    }
    copier.copy_waiting();
    for operation in &mut api.operations {
        let call = operation.route.call.as_str();
        for arg in &mut operation.args {
            arg.schema = copier.schema(arg.schema, Direction::Request, (call, &arg.key));
        }
        operation.result = copier.schema(operation.result, Direction::Reply, (call, "result"));
        operation.event = operation.event.map(|event| copier.schema(event, Direction::Reply, (call, "event")));
        for error in operation.errors.values_mut() {
            *error = copier.schema(*error, Direction::Reply, (call, "error"));
        }
        if let Some(details) = &mut operation.details {
            copier.details(details, call);
        }
    }
    for &body in bodies {
        copier.named(body, Direction::Request);
    }
    for (name, payload) in &mut api.webhooks {
        *payload = copier.schema(*payload, Direction::Reply, (name, "payload"));
    }
    copier.copy_waiting();
    copier.to
}

/// Whether each schema has, at any depth, a property that differs between requests and replies.
fn directional(table: &Table) -> Vec<bool> {
    let mut directional = vec![false; table.schemas.len()];
    let mut users = vec![Vec::<usize>::new(); table.schemas.len()];
    let mut waiting = Vec::new();
    for (at, schema) in table.schemas.iter().enumerate() {
        match &schema.shape {
            Shape::Named(named) => users[table.types[named.index()].schema.index()].push(at),
            Shape::Object(object)
                if object.required_in_replies.is_some()
                    || object.properties.iter().any(|it| table.access(it.schema) != Access::Both) =>
            {
                waiting.push(at);
            }
            shape => shape.children().for_each(|child| users[child.index()].push(at)),
        }
    }
    while let Some(at) = waiting.pop() {
        if !std::mem::replace(&mut directional[at], true) {
            waiting.extend(&users[at]);
        }
    }
    directional
}

impl Copier<'_> {
    fn details(&mut self, details: &mut Details, call: &str) {
        for body in &mut details.bodies {
            body.schema = self.schema(body.schema, Direction::Request, (call, "body"));
        }
        for response in &mut details.responses {
            let headers = response.headers.iter_mut().map(|(_, schema)| schema);
            for schema in headers.chain(response.contents.iter_mut().map(|content| &mut content.schema)) {
                *schema = self.schema(*schema, Direction::Reply, (call, "response"));
            }
        }
    }

    fn copy_waiting(&mut self) {
        while let Some((draft, direction)) = self.waiting.pop() {
            let named = self.types[&(draft, direction)];
            let name = self.to.types[named.index()].name.clone();
            let Schema { shape, notes } = &self.from[self.from.types[draft.index()].schema];
            let shape = self.shape(shape, direction, (&name, ""));
            self.to.types[named.index()].schema = self.to.add(Schema { shape, notes: notes.clone() });
        }
    }

    fn schema(&mut self, id: SchemaId, direction: Direction, place: Position<'_>) -> SchemaId {
        let direction = if self.directional[id.index()] { direction } else { Direction::Reply };
        if let Some(done) = self.schemas[direction as usize][id.index()] {
            return done;
        }
        let Schema { shape, notes } = &self.from[id];
        let mut schema = match *shape {
            Shape::Named(named) if let Some(leaf) = self.inlined(named) => leaf.clone(),
            _ => self.shape(shape, direction, place).into(),
        };
        if let Some(notes) = notes {
            let inherited = schema.notes.replace(notes.clone());
            schema
                .notes
                .iter_mut()
                .zip(inherited)
                .for_each(|(own, inherited)| Arc::make_mut(own).fill_from(&inherited));
        }
        if self.shared[id.index()] {
            schema.shape = Shape::Named(self.hoist(schema.shape, place));
        }
        let copy = self.to.add(schema);
        self.schemas[direction as usize][id.index()] = Some(copy);
        copy
    }

    /// The schema to write in place of a named type that is not exported and is too simple to need a name.
    fn inlined(&self, named: TypeId) -> Option<&Schema> {
        let NamedType { key, schema, .. } = &self.from.types[named.index()];
        let schema = &self.from[*schema];
        let is_leaf =
            !matches!(schema.shape, Shape::Named(_) | Shape::Object(_)) && schema.shape.children().next().is_none();
        (key.is_none() && is_leaf).then_some(schema)
    }

    fn hoist(&mut self, shape: Shape, (owner, property): Position<'_>) -> TypeId {
        let schema = self.to.add(shape);
        *self.hoisted.entry(schema).or_insert_with(|| {
            let named = self.to.declare(self.names.private(&format!("{owner} {property}")), None);
            self.to.types[named.index()].schema = schema;
            named
        })
    }

    fn shape(&mut self, shape: &Shape, direction: Direction, place: Position<'_>) -> Shape {
        let mut copy = |id: &SchemaId| self.schema(*id, direction, place);
        match shape {
            Shape::Named(named) => Shape::Named(self.named(*named, direction)),
            Shape::Array(item) => Shape::Array(copy(item)),
            Shape::Tuple(Tuple { items, required, rest }) => {
                let rest = rest.as_ref().map(&mut copy);
                Shape::Tuple(Tuple { items: items.iter().map(copy).collect(), required: *required, rest })
            }
            Shape::Union(members) => {
                let members: Vec<_> = members.iter().map(copy).collect();
                let union = self.to.union(members.iter().copied());
                // Simplifying can move a member's notes onto the union, where they would be lost. Keep the members in
                // that case.
                if union.notes.is_none() || union.shape == Shape::Unknown { union.shape } else { Shape::Union(members) }
            }
            Shape::Object(object) => Shape::Object(self.object(object, direction, place)),
            leaf => leaf.clone(),
        }
    }

    fn object(&mut self, object: &Object, direction: Direction, place: Position<'_>) -> Object {
        let left_out = if direction == Direction::Request { Access::ReadOnly } else { Access::WriteOnly };
        let from = self.from;
        let included = object.properties.iter().filter(|property| from.access(property.schema) != left_out);
        let copy = |Property { name, schema, required }: &Property| Property {
            name: name.clone(),
            schema: self.schema(*schema, direction, (place.0, name)),
            required: *required || (direction == Direction::Reply && object.required_in_replies.as_ref() == Some(name)),
        };
        let properties: Vec<_> = included.map(copy).collect();
        let rest = match object.rest {
            Rest::Values(values) => Rest::Values(self.schema(values, direction, place)),
            // Every property was left out for this direction. The reply is then an empty object, and the request
            // accepts any.
            Rest::Unstated if properties.is_empty() && direction == Direction::Reply => Rest::Closed,
            Rest::Unstated if properties.is_empty() => Rest::Values(self.to.add(Shape::Unknown)),
            rest => rest,
        };
        let mut bases = bases::usable(from, object);
        bases.retain(|(_, base)| base.properties.iter().any(|property| from.access(property.schema) != left_out));
        let bases = bases.into_iter().map(|(base, _)| self.named(base, direction)).collect();
        let is_write_only = |it: &&Property| {
            let is_exempt = from[it.schema].notes.as_ref().is_some_and(|notes| notes.secret == Some(false));
            direction == Direction::Reply && from.access(it.schema) == left_out && !is_exempt
        };
        let write_only = object.properties.iter().filter(is_write_only).map(|it| it.name.clone()).collect();
        let copy = |KeyPattern { pattern, schema }: &KeyPattern| KeyPattern {
            pattern: pattern.clone(),
            schema: self.schema(*schema, direction, place),
        };
        Object {
            properties,
            rest,
            patterns: object.patterns.iter().map(copy).collect(),
            required_in_replies: None,
            write_only,
            bases,
        }
    }

    fn named(&mut self, draft: TypeId, direction: Direction) -> TypeId {
        let NamedType { name, key, listed, schema, .. } = &self.from.types[draft.index()];
        let direction = if self.directional[schema.index()] { direction } else { Direction::Reply };
        if let Some(&named) = self.types.get(&(draft, direction)) {
            return named;
        }
        let input = direction == Direction::Request;
        let name = self
            .names
            .exported(draft, input)
            .unwrap_or_else(|| self.names.private(&format!("{name}{}", if input { " input" } else { "" })));
        let named = self.to.declare(name, key.clone());
        (self.to.types[named.index()].input, self.to.types[named.index()].listed) = (input, *listed && !input);
        self.types.insert((draft, direction), named);
        self.waiting.push((draft, direction));
        // `Schemas` lists the reply form of every component, even one that only requests use.
        if input && *listed {
            self.named(draft, Direction::Reply);
        }
        named
    }
}

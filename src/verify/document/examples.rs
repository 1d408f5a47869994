//! The document's own examples: each that is valid must fit the generated types.
//!
//! Most fit the shape that was read from their schema, and so fit any type that agrees with it. One that does not is
//! either invalid, or shows that the schema was misread. The jsonschema crate decides which, and a valid one is kept
//! on its shape, to be tried on the generated type itself.

use super::judge;
use super::references::Tree;
use super::schema::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::shape::{Id, Shape};

pub struct Example<'d> {
    value: Node<'d>,
    schema: Node<'d>,
    shape: Id,
    role: Role,
}

impl<'d> Example<'d> {
    /// The examples that `schema` gives of itself.
    pub fn of_schema(schema: Node<'d>, shape: Id, role: Role) -> impl Iterator<Item = Self> {
        let values = schema.get("example").into_iter().chain(schema.get("examples").into_iter().flat_map(Node::items));
        values.map(move |value| Self { value, schema, shape, role })
    }
}

impl<'d> Schemas<'_, 'd> {
    /// Reads `schema`, with the examples of its `holder`: a parameter, a media type or a Swagger 2.0 response.
    pub fn read_with_examples(&mut self, schema: Node<'d>, holder: Node<'d>, role: Role) -> Id {
        let shape = self.read(&[schema], role);
        if holder.identity() != schema.identity() {
            self.examples.extend(values(self.tree, holder).map(|value| Example { value, schema, shape, role }));
        }
        shape
    }

    /// Returns how many examples must fit the generated types, and how many are left out because they are not valid.
    pub fn judge_examples(&mut self) -> (usize, usize) {
        let (mut fitting, mut invalid) = (0, 0);
        let mut seen = rustc_hash::FxHashSet::default();
        for Example { value, schema, shape, role } in std::mem::take(&mut self.examples) {
            // An example cannot show a file.
            if matches!(role, Role::Multipart | Role::Field) || !seen.insert((value.identity(), shape)) {
                continue;
            }
            let example = value.value.to_json();
            if self.shapes.admits(&[shape], &example, false) {
                fitting += 1;
            } else if judge::is_valid(self.tree, schema, value, role) {
                let inner = std::mem::replace(&mut self.shapes.0[shape], Shape::Union(Vec::new()));
                self.shapes.0[shape] = Shape::Example(self.shapes.add(inner), Box::new(example));
                fitting += 1;
            } else {
                invalid += 1;
            }
        }
        (fitting, invalid)
    }
}

fn values<'d>(tree: Tree<'_, 'd>, holder: Node<'d>) -> impl Iterator<Item = Node<'d>> {
    let named = tree.entries(holder, "examples").filter_map(move |(name, example)| {
        // Swagger 2.0 lists the values themselves, by media type.
        if name.contains('/') && name.ends_with("json") {
            return Some(example);
        }
        let example = tree.follow(example);
        example.get("dataValue").or_else(|| example.get("value"))
    });
    holder.get("example").into_iter().chain(named)
}

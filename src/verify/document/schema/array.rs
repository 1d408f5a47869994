//! Arrays and tuples.

use super::parts::Parts;
use super::{Role, Schemas};
use crate::import::document::Node;
use crate::verify::shape::{Id, Shape, Tuple};

impl<'d> Schemas<'_, 'd> {
    pub(super) fn array(&mut self, parts: &Parts<'d>, role: Role) -> Id {
        if let Some(schema) = parts.values("unevaluatedItems").next() {
            return self.skip("`unevaluatedItems`", schema);
        }
        let (mut prefixes, mut rest) = (Vec::new(), Vec::new());
        for node in parts.list.iter().filter(|part| part.has.contents).map(|part| part.node) {
            prefixes.extend(node.get("prefixItems"));
            match node.get("items").filter(|items| items.is_array() && node.get("prefixItems").is_none()) {
                // Older drafts write a tuple as a list in `items`. Authors who list one schema mean an array.
                Some(list) if list.items().len() > 1 => {
                    prefixes.push(list);
                    rest.extend(node.get("additionalItems"));
                }
                Some(list) => rest.extend(list.items()),
                None => rest.extend(node.get("items")),
            }
        }
        let length = prefixes.iter().map(|list| list.items().len()).max().unwrap_or(0);
        if length == 0 {
            let item = self.read(&rest, if role == Role::Multipart { Role::Request } else { role });
            return self.shapes.add(Shape::Array(item));
        }
        let role = if role == Role::Reply { role } else { Role::Request };
        let counts = |keyword| parts.values(keyword).filter_map(count);
        let most = counts("maxItems").min().unwrap_or(usize::MAX);
        let position = |at| prefixes.iter().filter_map(|list| list.items().nth(at)).collect::<Vec<_>>();
        let items: Vec<_> = (0..length.min(most)).map(|at| self.read(&position(at), role)).collect();
        let shape = if items.is_empty() {
            Shape::Array(self.shapes.union(Vec::new()))
        } else {
            let required = counts("minItems").max().unwrap_or(0).min(items.len());
            let is_closed = most <= length || Parts::of(self.tree, &rest).any(|has| has.never);
            Shape::Tuple(Tuple { items, required, rest: (!is_closed).then(|| self.read(&rest, role)) })
        };
        self.shapes.add(shape)
    }
}

fn count(value: Node<'_>) -> Option<usize> {
    value.as_number()?.as_u64()?.try_into().ok()
}

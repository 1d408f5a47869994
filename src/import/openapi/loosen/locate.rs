//! Finds the nodes of the document that a change must edit.

use rustc_hash::FxHashSet;

use super::edit::Edit;
use super::{Change, Inward, Loosener, Site};
use crate::import::document::Node;
use crate::import::openapi::reader::{flag, reference};
use crate::import::openapi::response;

impl<'d> Loosener<'_, 'd> {
    pub(super) fn locate(&mut self, site: &Site<'_>, change: &Change) -> Option<Vec<(Node<'d>, Edit)>> {
        let operation =
            self.endpoints.iter().find(|it| it.method == site.route.method && it.path == site.route.path)?.node;
        let responses = response::all(&mut self.reader, operation);
        let response = responses.into_iter().find(|(status, _)| status == site.status).map(|(_, node)| node);
        let edit = |status: &str, property: &str| Edit {
            change: change.clone(),
            key: [status, property].concat(),
            media_type: if status.is_empty() { String::new() } else { site.media_type.to_owned() },
        };
        let each = |nodes: Vec<Node<'d>>, name| nodes.into_iter().map(|node| (node, edit("", name))).collect();
        let schemas = |steps| self.schemas(site, response, steps);
        let facets = || Some(schemas(&site.steps)?.into_iter().flat_map(|node| self.facets(node, &|_| true)));
        Some(match change {
            Change::StopPaging => vec![(operation, edit("", ""))],
            Change::AddStatus(_) | Change::AllowEmpty | Change::AddMediaType(_) | Change::ReplaceMediaType { .. } => {
                let is_it = |(_, node): &(&str, Node<'d>)| Some(node.identity()) == response.map(Node::identity);
                let written = self.reader.try_follow(operation.get("responses")?).ok()?.entries().find(is_it)?;
                vec![(operation, edit(written.0, ""))]
            }
            Change::AllowNull | Change::AllowType(_) | Change::AllowSchema(_) => each(schemas(&site.steps)?, ""),
            Change::AddToEnum(_) | Change::DropEnum => {
                each(facets()?.filter(|node| node.get("enum").or(node.get("const")).is_some()).collect(), "")
            }
            Change::DropKeyword(keyword) => {
                // Before 3.1, an exclusive bound is `minimum` or `maximum` with a flag beside it.
                let inclusive = keyword.strip_prefix("exclusive").map(str::to_lowercase).unwrap_or_default();
                each(facets()?.filter(|node| node.get(keyword).or(node.get(&inclusive)).is_some()).collect(), "")
            }
            Change::MakeOptional => {
                let (Inward::Property(name, names), outer) = site.steps.split_last()? else { return None };
                let objects = schemas(outer)?.into_iter().flat_map(|node| self.facets(node, &self.within(names)));
                let requires = |node: &Node<'d>| {
                    node.get("required").is_some_and(|list| list.items().any(|it| it.as_str() == Some(name)))
                        || self.property(*node, name).is_some_and(|property| flag(property, "required"))
                };
                each(objects.filter(requires).collect(), name)
            }
        })
    }

    /// The schemas that `steps` lead to, as they are written there. There are several if `allOf` repeats a property.
    fn schemas(&self, site: &Site<'_>, response: Option<Node<'d>>, steps: &[Inward<'_>]) -> Option<Vec<Node<'d>>> {
        let get = |node: Node<'d>, key: &str| self.reader.try_follow(node).ok()?.get(key);
        let start = if let Some(key) = site.component {
            let root = self.reader.root();
            get(get(root, "components").and_then(|it| get(it, "schemas")).or_else(|| get(root, "definitions"))?, key)?
        } else {
            get(response?, "schema").or_else(|| get(get(get(response?, "content")?, site.media_type)?, "schema"))?
        };
        Some(
            steps
                .iter()
                .fold(vec![start], |nodes, step| nodes.into_iter().flat_map(|it| self.step(it, step)).collect()),
        )
    }

    fn step(&self, node: Node<'d>, step: &Inward<'_>) -> Vec<Node<'d>> {
        let all = || self.facets(node, &|_| true).into_iter();
        match step {
            Inward::Property(name, names) => {
                self.facets(node, &self.within(names)).into_iter().filter_map(|it| self.property(it, name)).collect()
            }
            Inward::Entry => {
                let patterned = all().filter_map(|it| it.get("patternProperties")).flat_map(Node::entries);
                let others = all().filter_map(|it| it.get("additionalProperties").or(it.get("unevaluatedProperties")));
                others.chain(patterned.map(|(_, schema)| schema)).filter(|it| it.is_object()).collect()
            }
            Inward::Item(at) => {
                let item = |list: Node<'d>| {
                    let tuple = list.get("prefixItems").or(list.get("items"))?;
                    tuple.items().nth(*at).or(list.get("items").filter(|items| items.is_object()))
                };
                all().filter_map(item).collect()
            }
        }
    }

    fn property(&self, object: Node<'d>, name: &str) -> Option<Node<'d>> {
        self.reader.try_follow(object.get("properties")?).ok()?.get(name)
    }

    /// Tests whether a member of a union could be the object with these properties.
    fn within(&self, names: &[&str]) -> impl Fn(Node<'d>) -> bool {
        move |member| {
            let lists = self.facets(member, &|_| false).into_iter().filter_map(|facet| facet.get("properties"));
            lists.flat_map(Node::entries).all(|(name, schema)| names.contains(&name) || flag(schema, "writeOnly"))
        }
    }

    /// `node` and every schema that it refers to or combines, with those members of its unions that are `wanted`.
    fn facets(&self, node: Node<'d>, wanted: &dyn Fn(Node<'d>) -> bool) -> Vec<Node<'d>> {
        let (mut found, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![node]);
        while let Some(node) = pending.pop() {
            if !seen.insert(node.identity()) {
                continue;
            }
            let listed = |keyword| node.get(keyword).into_iter().flat_map(Node::items);
            pending.extend(reference(node).and_then(|text| self.reader.target(text).ok()));
            pending.extend(listed("allOf").chain(node.get("then")).chain(node.get("else")));
            pending.extend(listed("oneOf").chain(listed("anyOf")).filter(|&member| wanted(member)));
            found.push(node);
        }
        found
    }
}

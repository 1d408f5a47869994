//! What `contentMediaType` and `contentSchema` say of a part of a multipart body, and of an event's data.

use indexmap::IndexMap;

use super::Schemas;
use super::facets::{Nodes, Reach};
use crate::import::document::Node;
use crate::import::openapi::media::{self, codec_of};
use crate::model::{Codec, Object, Property, SchemaId, Shape};

impl<'d> Schemas<'_, 'd> {
    /// The properties of `schema` that are files of a stated media type, with that type.
    pub fn file_types(&mut self, schema: Node<'d>) -> Vec<(&'d str, &'d str)> {
        let file_type = |node: Node<'d>| {
            let media_type = node.text("contentMediaType").filter(|_| node.get("contentEncoding").is_none())?;
            match codec_of(media_type)? {
                Codec::Bytes => Some(media_type).filter(|&it| it != media::BYTES),
                Codec::Text => node.get("type").is_none().then_some(media_type),
                _ => None,
            }
        };
        let mut found = Vec::new();
        for (name, nodes) in self.declarations(&[schema]) {
            let mut facets = self.gather(&nodes, Reach::Whole);
            let items = facets.values(&self.reader, "items");
            found.extend(
                facets.list.iter().map(|facet| facet.node).chain(items).find_map(file_type).map(|it| (name, it)),
            );
        }
        found
    }

    /// The type of a server-sent event whose `data` is a string with a `contentSchema`, with that data parsed. Returns
    /// `None` for any other event.
    pub fn import_parsed_event(&mut self, event: Node<'d>) -> Option<SchemaId> {
        let unions = ["oneOf", "anyOf"].map(|keyword| self.keyword(&[event], keyword)).concat();
        let mut variants: Vec<_> = unions.into_iter().flat_map(Node::items).map(|member| vec![event, member]).collect();
        if variants.is_empty() {
            variants.push(vec![event]);
        }
        let contents: Vec<_> = variants.iter().map(|variant| self.content_of_data(variant)).collect();
        contents.iter().flatten().next()?;
        let members: Vec<_> = variants.iter().zip(contents).map(|(variant, data)| self.event(variant, data)).collect();
        Some(self.table.add_union(members))
    }

    fn content_of_data(&mut self, event: &[Node<'d>]) -> Option<Node<'d>> {
        let data = self.declarations(event).swap_remove("data")?;
        let is_json = |name: &Node<'d>| name.as_str().and_then(codec_of) == Some(Codec::Json);
        let is_parsed = self.keyword(&data, "contentMediaType").iter().all(is_json);
        let facets = self.gather(&data, Reach::Whole);
        facets.list.iter().rev().find_map(|facet| facet.node.get("contentSchema")).filter(|_| is_parsed)
    }

    fn event(&mut self, event: &[Node<'d>], data: Option<Node<'d>>) -> SchemaId {
        let required: Vec<_> = self.keyword(event, "required").into_iter().flat_map(Node::items).collect();
        let mut declarations = self.declarations(event);
        // Any event may have a name, and that field is what tells a whole event from its data.
        declarations.entry("event").or_default();
        let mut properties = Vec::new();
        for (name, nodes) in declarations {
            let schema = match data {
                Some(content) if name == "data" => self.import(content),
                _ if nodes.is_empty() => self.table.add(Shape::String),
                _ => self.all_of(nodes),
            };
            let required = name == "data" || required.iter().any(|each| each.as_str() == Some(name));
            properties.push(Property { name: name.into(), schema, required });
        }
        self.table.add(Shape::Object(Object { properties, ..Object::default() }))
    }

    /// Each property that `schemas` or their bases declare, with its declarations.
    fn declarations(&mut self, schemas: &[Node<'d>]) -> IndexMap<&'d str, Nodes<'d>> {
        let mut declarations = IndexMap::<_, Nodes<'d>>::new();
        for (name, node) in self.keyword(schemas, "properties").into_iter().flat_map(Node::entries) {
            declarations.entry(name).or_default().push(node);
        }
        declarations
    }

    fn keyword(&mut self, schemas: &[Node<'d>], keyword: &str) -> Nodes<'d> {
        self.gather(schemas, Reach::Whole).values(&self.reader, keyword)
    }
}

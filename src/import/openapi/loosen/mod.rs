//! Loosens a document so that it allows what its API was seen to send, and writes that as an overlay.
//!
//! This is import's work in reverse, since each version of OpenAPI has its own way to say `null` or "either".

mod actions;
mod edit;
mod locate;

use rustc_hash::FxHashMap;
use serde_json::Value as Json;

pub use self::actions::Overlay;
use self::edit::{Dialect, Edit};
use super::paths::{self, Endpoint};
use super::reader::Reader;
use crate::import::document::{Document, Node, Value};
use crate::model::Route;

/// Where a reply differed from the document.
pub struct Site<'a> {
    pub route: &'a Route,
    /// The key of the response, and of its media type, that the reply was compared with.
    pub status: &'a str,
    pub media_type: &'a str,
    /// The innermost component around the value. Without one, `steps` start at the reply's body.
    pub component: Option<&'a str>,
    pub steps: Vec<Inward<'a>>,
}

/// One step from a schema to a schema inside it.
pub enum Inward<'a> {
    /// A property, and the names of all its object's properties, which tell the members of a union apart.
    Property(&'a str, Vec<&'a str>),
    /// A value of a map.
    Entry,
    Item(usize),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    AllowNull,
    /// Allow values of this JSON type too.
    AllowType(&'static str),
    /// Allow values of this schema too.
    AllowSchema(Json),
    AddToEnum(Json),
    DropEnum,
    /// The property that the last step names need not be there.
    MakeOptional,
    DropKeyword(&'static str),
    /// The response also comes with this status.
    AddStatus(u16),
    /// The response may have no body.
    AllowEmpty,
    /// The response's JSON is also labelled with this media type.
    AddMediaType(String),
    /// The response is this media type, which is text or else bytes, in place of the one declared.
    ReplaceMediaType {
        name: String,
        is_text: bool,
    },
    StopPaging,
}

pub struct Loosener<'a, 'd> {
    reader: Reader<'a, 'd>,
    endpoints: Vec<Endpoint<'d>>,
    /// The edits to each node, by its identity, with the reason for each.
    edits: FxHashMap<usize, Vec<(Edit, String)>>,
}

/// What came of asking for a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loosened {
    Now,
    /// The same change to the same part of the document was asked for before.
    Already,
    /// The part is in another file than the main one, which is all that an overlay can change.
    Elsewhere,
    NotFound,
}

impl<'a, 'd> Loosener<'a, 'd> {
    pub fn new(document: &'a Document<'d>) -> Self {
        let mut reader = Reader::new(document);
        let items = reader.entries(reader.root(), "paths");
        Self { endpoints: paths::endpoints(&mut reader, items), reader, edits: FxHashMap::default() }
    }

    pub fn loosen(&mut self, site: &Site<'_>, change: &Change, reason: &str) -> Loosened {
        let mut outcome = Loosened::NotFound;
        for (node, edit) in self.locate(site, change).unwrap_or_default() {
            let edits = self.edits.entry(node.identity()).or_default();
            if edits.iter().all(|(known, _)| *known != edit) {
                edits.push((edit, reason.to_owned()));
                outcome = if node.file == self.reader.root().file { Loosened::Now } else { Loosened::Elsewhere };
            } else if outcome == Loosened::NotFound {
                outcome = Loosened::Already;
            }
        }
        outcome
    }

    /// The overlay that makes every change asked for so far.
    pub fn overlay(&self) -> Overlay {
        let root = self.reader.root();
        let reasons = |node: Node<'d>| {
            let reasons = self.edits.get(&node.identity())?.iter().map(|(_, reason)| reason.as_str());
            Some(reasons.collect::<Vec<_>>().join("; "))
        };
        Overlay::between(root, &self.edited(root, Dialect::of(root)), &reasons)
    }

    /// A copy of `node` with the edits made. Inner ones come first, since an outer one may move what it holds.
    fn edited(&self, node: Node<'d>, dialect: Dialect) -> Json {
        let mut json = match node.value {
            Value::Object(_) => node.entries().map(|(key, inner)| (key, self.edited(inner, dialect))).collect(),
            Value::Array(_) => node.items().map(|inner| self.edited(inner, dialect)).collect(),
            scalar => scalar.to_json(),
        };
        for (edit, _) in self.edits.get(&node.identity()).into_iter().flatten() {
            // An edit of a shared response starts from a copy of it, so that other operations keep theirs.
            let shared = |key: &str| {
                let written = self.reader.try_follow(node.get("responses")?).ok()?.get(key)?;
                let response = self.reader.try_follow(written).ok().filter(|it| it.file == node.file)?;
                Some(self.edited(response, dialect))
            };
            edit.apply(&mut json, dialect, &shared);
        }
        json
    }
}

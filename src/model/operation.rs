//! One operation: its names, its arguments and its results.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{Api, Details, Route, SchemaId, Shape, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    /// The MCP tool's name. The SDK's is [`Route::call`].
    pub tool: String,
    pub route: Route,
    /// It is a tool of an MCP server, whose own name for it is `id`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mcp: bool,
    /// Where a server has several sources, the name of this operation's. Its call and its tool begin with that.
    #[serde(skip)]
    pub source: String,
    /// The document's `operationId`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub summary: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deprecated: bool,
    /// Why [`Route::read`] is as it is. Empty if the method alone decides.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub access_reason: String,
    /// What `x-twinspec-secret` says, if the operation has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<bool>,
    /// The keys of the one argument object. [`Route::args`] says where each goes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub args: Vec<Arg>,
    /// What a successful call gives when it is awaited.
    pub result: SchemaId,
    /// What `for await` yields from a list, paged or not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<SchemaId>,
    /// What `for await` yields from a reply of server-sent events or JSON Lines.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<SchemaId>,
    /// Advice on paging by hand, for an operation with paging parameters that the SDK cannot follow.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub paging_advice: String,
    /// The bodies of error replies, by status: `404`, `4XX` or `default`.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub errors: IndexMap<String, SchemaId, FxBuildHasher>,
    /// Imported only on request. See [`Operation::details`].
    #[serde(skip)]
    pub details: Option<Box<Details>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arg {
    pub key: String,
    /// Its notes hold the parameter's own description.
    pub schema: SchemaId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: bool,
}

impl Operation {
    /// The two halves of the call's name: `("pets", "get")`, or `("shop.pets", "get")` in a source.
    pub fn group_and_method(&self) -> (&str, &str) {
        self.route.call.rsplit_once('.').unwrap_or(("", &self.route.call))
    }

    /// What is called upstream: a method and a path, or an MCP server's tool.
    pub fn endpoint(&self) -> String {
        if self.mcp { format!("tool {}", self.id) } else { format!("{} {}", self.route.method, self.route.path) }
    }

    /// Every schema that the operation itself refers to.
    pub fn schemas(&self) -> impl Iterator<Item = SchemaId> {
        let replies = [self.result].into_iter().chain(self.item).chain(self.event).chain(self.errors.values().copied());
        self.args.iter().map(|arg| arg.schema).chain(replies)
    }

    /// Whether the result's type leaves room for a reply that is not JSON. Where one of several replies is empty,
    /// servers put a word such as `Accepted` in it.
    pub fn may_be_text(&self, api: &Api) -> bool {
        let has_room = |shape: &Shape| shape.admits_text() || matches!(shape, Shape::Bytes | Shape::Empty);
        api[self.result].shape != Shape::Empty && api.alternatives([self.result]).any(has_room)
    }

    /// Whether `arg` also takes a `Date`, or its items do if it is an array.
    pub fn takes_date(&self, api: &Api, arg: &Arg) -> bool {
        let value = if let Shape::Array(item) = api[arg.schema].shape { item } else { arg.schema };
        let is_instant = [&api[value], api.resolve(value)].iter().any(|schema| schema.format() == "date-time");
        (is_instant || self.route.days.contains(&arg.key)) && api.alternatives([value]).any(|it| *it == Shape::String)
    }

    /// The schema of an argument, or of a field inside one.
    pub fn arg_at(&self, api: &Api, keys: &[String]) -> Option<SchemaId> {
        let (key, inner) = keys.split_first()?;
        let inside = |schema, key: &String| api.alternatives([schema]).find_map(|shape| shape.entry(key));
        inner.iter().try_fold(self.arg(key)?.schema, inside)
    }

    pub fn arg(&self, key: &str) -> Option<&Arg> {
        self.args.iter().find(|arg| arg.key == key)
    }
}

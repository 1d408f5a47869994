//! How to get from one page of a list to the next.

use serde::{Deserialize, Serialize};

use super::is_default;

/// The keys that lead to a value inside a reply, an item or the arguments.
pub type Keys = Vec<String>;

/// An operation's paging strategies, in order of preference. An iteration uses only one: the first whose `arg` or
/// `when` the caller gave, or else the first that works on the reply.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Paging {
    pub ways: Vec<Way>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Way {
    pub by: Step,
    /// The argument that says which page is wanted. A link or a URL needs none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arg: Keys,
    /// Where the value comes from: see [`Step`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub from: Keys,
    /// Another argument that selects this strategy when the caller gives it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub when: Keys,
    /// Whether it pages backwards. Such a strategy is used only when the caller selects it.
    #[serde(skip_serializing_if = "is_default")]
    pub back: bool,
    /// The first page number or offset. If the document does not say, the runtime detects it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<u16>,
    /// A flag in the reply that is true while pages remain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub more: Keys,
    /// A flag in the reply that is true on the last page.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub done: Keys,
    /// The number of items in the whole list.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub total: Keys,
    /// The number of pages.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pages: Keys,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// Follow the `Link` header.
    #[default]
    Link,
    /// Follow the URL at `from` in the reply: a string, `{href}`, or a list of `{rel, href}`.
    Url,
    /// Send back the value at `from` in the reply.
    Cursor,
    /// Send back the reply's header named `from`.
    Header,
    /// Send back the value at `from` in the last item, or in the first when going back.
    Item,
    /// Add one to the page's number, which the reply may echo at `from`.
    Page,
    /// Add the number of items to the offset.
    Offset,
}

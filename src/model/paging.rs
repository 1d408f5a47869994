//! How to get from one page of a list to the next.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Location, Operation, is_default};

/// A classic tool's argument that asks for a page by its number, where the way to that page cannot be put as the API's own
/// arguments. A model that could give a link itself could send credentials to any path.
pub const PAGE_KEY: &str = "_page";

/// An argument whose name ends in one of these sets the size of a page, or picks fields.
const NARROWING: [&str; 7] = ["limit", "perpage", "pagesize", "maxresults", "top", "fields", "select"];

/// The keys that lead to a value inside a reply, an item or the arguments.
pub type Keys = Vec<String>;

/// What `keys` lead to inside `value`.
pub fn dig<'v>(value: &'v Value, keys: &[String]) -> Option<&'v Value> {
    keys.iter().try_fold(value, |value, key| value.get(key))
}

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
    /// A flag in the reply that is true while pages remain, or a URL that is null on the last.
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

impl Way {
    /// Whether the next page is always asked for by sending back a value. A field named `next` may hold a URL instead.
    fn sends_a_cursor(&self) -> bool {
        let name = self.from.last().map(|key| plain_word(key)).unwrap_or_default();
        matches!(self.by, Step::Cursor | Step::Header | Step::Item)
            && !(name.ends_with("next") || name.ends_with("nextpage"))
    }
}

impl Operation {
    pub fn ways(&self) -> &[Way] {
        self.route.paging.as_ref().map_or(&[], |paging| &paging.ways)
    }

    /// Whether its tool takes [`PAGE_KEY`]. Any list may turn out to have links, except that cursors make them needless.
    pub fn takes_page_key(&self) -> bool {
        let is_list = self.route.items.is_some() || !self.paging_advice.is_empty();
        let has_only_cursors = self.route.paging.is_some() && self.ways().iter().all(Way::sends_a_cursor);
        self.route.read && is_list && !has_only_cursors && self.arg(PAGE_KEY).is_none()
    }

    /// The arguments that make a reply smaller without choosing other items.
    pub fn narrowing_keys(&self) -> impl Iterator<Item = &str> {
        self.args.iter().map(|arg| arg.key.as_str()).filter(|key| {
            let word = plain_word(key);
            self.route.destination(key).0 != Location::Path && NARROWING.iter().any(|ending| word.ends_with(ending))
        })
    }
}

fn plain_word(key: &str) -> String {
    key.to_lowercase().replace(['_', '-', '.'], "")
}

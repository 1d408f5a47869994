//! Paging by link: the reply gives the next page's URL.

use super::Evidence;
use crate::import::openapi::paging::fields::{Field, Kind};
use crate::import::openapi::paging::words::{self, Role, is_among};
use crate::model::{Keys, Shape, Step, Way};

impl Evidence<'_, '_> {
    pub(super) fn by_link(&self) -> Vec<Way> {
        if !self.follows_links {
            return Vec::new();
        }
        let takes_next = self.with_roles(&[Role::Cursor, Role::After, Role::Page, Role::Offset]).next().is_some()
            || self.args.iter().any(|(_, arg)| arg.word == "start");
        let has_header = self.headers.iter().any(|name| name == "link" || (words::is_header_url(name) && !takes_next))
            || self.args.iter().any(|(_, arg)| words::says_link_header(arg.description()));
        // If no argument could take the value of `next`, it is a URL, unless its description says to pass it back.
        let is_bare_next = |field: &Field| {
            !takes_next
                && field.kind == Kind::Text
                && is_among(&field.word, &["next", "nextpage"])
                && !words::says_passed_back(field.description())
        };
        let url = self.fact(|field| words::is_url(field, "next") || is_bare_next(field));
        let related = self.fact(|field| self.is_link_list(field)).filter(|_| self.by_count().is_none());
        let (by, next, previous) = match (url, related) {
            (Some(next), _) => (Step::Url, place(next), self.fact(|field| words::is_url(field, "prev")).map(place)),
            (None, Some(links)) => (Step::Url, links.keys(), Some(links.keys())),
            (None, None) if has_header => (Step::Link, Keys::new(), Some(Keys::new())),
            (None, None) => return Vec::new(),
        };
        // On numbered pages `before` is a filter, unless it is said to be a cursor.
        let is_cursor = |arg: &&Field| self.by_count().is_none() || words::says_paging(arg.description());
        let back = self.arg(Role::Before).filter(is_cursor).zip(previous);
        let back = back.map(|(arg, from)| Way { by, from, when: arg.keys(), back: true, ..Way::default() });
        [self.forward(by, None, next)].into_iter().chain(back).collect()
    }

    /// Whether `field` is a list of `{ rel, href }` in which the document expects a next page.
    fn is_link_list(&self, field: &Field<'_>) -> bool {
        if field.kind != Kind::List || field.word != "links" && field.word != "link" {
            return false;
        }
        let link = Field::of(self.api, &field.items()).children(self.api);
        link.iter().find(|each| each.word == "rel").is_some_and(|rel| {
            let allows_next =
                |shape: &&Shape| matches!(shape, Shape::Enum(values) if values.iter().any(|value| value == "next"));
            let mentions_next = [rel.description(), field.description()].iter().any(|text| text.contains("next"));
            rel.shapes.iter().any(allows_next) || mentions_next
        })
    }
}

/// The path to a URL field without a final `href`. The runtime accepts both `{ href }` and a plain string.
fn place(url: &Field) -> Keys {
    let mut keys = url.keys();
    keys.pop_if(|last| last == "href");
    keys
}

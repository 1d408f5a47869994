//! Matches an operation's arguments with its reply, to find the ways from one page to the next.

use super::fields::{Field, Kind, squeeze};
use super::words::{self, Role, is_among};
use crate::api::{Api, Keys, Shape, Step, Way};

pub struct Evidence<'f, 'a> {
    pub api: &'a Api,
    pub args: &'f [(Role, Field<'a>)],
    /// The fields of the reply that speak of the list, shallowest first.
    pub facts: Vec<&'f Field<'a>>,
    pub list: &'f Field<'a>,
    pub headers: &'f [String],
    /// Only a GET is known to be what a link asks for.
    pub follows_links: bool,
}

impl<'f, 'a> Evidence<'f, 'a> {
    pub fn ways(&self) -> Vec<Way> {
        let (links, counting) = (self.by_link(), self.by_count());
        let cursors = self.by_cursor(!links.is_empty());
        // A URL or a next page's number leaves nothing to count. A declared `Link` header may be for something else.
        let is_covered = links.iter().any(|way| way.by == Step::Url)
            || counting.as_ref().is_some_and(|count| cursors.iter().any(|way| way.arg == count.arg));
        let links = if cursors.iter().any(|way| way.by == Step::Cursor) { Vec::new() } else { links };
        cursors.into_iter().chain(links).chain(counting.filter(|_| !is_covered)).collect()
    }

    fn arg(&self, role: Role) -> Option<&'f Field<'a>> {
        self.with_roles(&[role]).next()
    }

    fn with_roles(&self, roles: &[Role]) -> impl Iterator<Item = &'f Field<'a>> {
        roles.iter().flat_map(|role| self.args.iter().filter(move |each| each.0 == *role).map(|(_, arg)| arg))
    }

    fn fact(&self, test: impl Fn(&Field) -> bool) -> Option<&'f Field<'a>> {
        self.facts.iter().copied().find(|field| test(field))
    }

    fn named(&self, kind: Kind, names: &str) -> Keys {
        self.fact(|field| field.kind == kind && is_among(&field.word, names)).map(Field::keys).unwrap_or_default()
    }

    /// A way forward, with the reply's flags for the end of the list.
    fn forward(&self, by: Step, arg: Option<&Field>, from: Keys) -> Way {
        let (more, done) = (self.named(Kind::Flag, words::MORE), self.named(Kind::Flag, words::DONE));
        Way { by, arg: arg.map(Field::keys).unwrap_or_default(), from, more, done, ..Way::default() }
    }

    fn by_link(&self) -> Vec<Way> {
        if !self.follows_links {
            return Vec::new();
        }
        let has_header = self.headers.iter().any(|name| name == "link")
            || self.args.iter().any(|(_, arg)| words::says_link_header(arg.description()));
        let takes_next = self.with_roles(&[Role::Cursor, Role::After, Role::Page, Role::Offset]).next().is_some();
        // With no argument to take it, `next` can only be a URL.
        let is_bare_next =
            |field: &Field| !takes_next && field.kind == Kind::Text && is_among(&field.word, "next nextpage");
        let url = self.fact(|field| words::is_url(field, "next") || is_bare_next(field));
        let related = self.fact(|field| self.is_link_list(field)).filter(|_| self.by_count().is_none());
        let (by, next, previous) = match (url, related) {
            (Some(next), _) => {
                (Step::Url, next.keys(), self.fact(|field| words::is_url(field, "prev")).map(Field::keys))
            }
            (None, Some(links)) => (Step::Url, links.keys(), Some(links.keys())),
            (None, None) if has_header => (Step::Link, Keys::new(), Some(Keys::new())),
            (None, None) => return Vec::new(),
        };
        let back = self.arg(Role::Before).zip(previous);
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
            rel.shapes.iter().any(allows_next) || [rel, field].iter().any(|each| each.description().contains("next"))
        })
    }

    /// With `has_link`, a field that might only echo the request is not worth the risk.
    fn by_cursor(&self, has_link: bool) -> Vec<Way> {
        let mut pairs = Vec::new();
        for (role, arg) in self.args {
            let worst = match role {
                Role::Cursor if has_link => 2,
                Role::Cursor => 4,
                Role::After => 2,
                Role::Other if arg.word.starts_with("stream") => continue,
                Role::Other if !has_link && words::says_paging(arg.description()) => 3,
                Role::Page | Role::Offset | Role::Other => 0,
                _ => continue,
            };
            for field in self.facts.iter().filter(|field| !words::is_url(field, "next")) {
                // Whether a bare `next` is a number, a token or a URL, the runtime can tell.
                let is_bare = is_among(&field.word, "next nextpage") && field.kind != Kind::Object;
                let fits = |rank: &u8| *rank <= worst || (is_bare && field.kind == Kind::Text && !has_link);
                let rank = words::cursor_rank(field, &arg.word).filter(fits);
                pairs.extend(rank.map(|rank| ((!matches!(role, Role::Cursor | Role::After), rank), arg, *field)));
            }
        }
        let best = pairs.into_iter().min_by_key(|(rank, ..)| *rank);
        let mut ways = match best {
            Some(((is_number, _), arg, field)) if !(is_number && has_link) => {
                let mut way = self.forward(Step::Cursor, Some(arg), field.keys());
                way.when = self.arg(Role::OptIn).map(Field::keys).unwrap_or_default();
                vec![way]
            }
            _ if has_link => return Vec::new(),
            _ => return self.by_header().map_or_else(|| self.by_item(), |way| vec![way]),
        };
        if let (Some(arg), Some(field)) = (self.arg(Role::Before), self.fact(words::is_cursor_back)) {
            let more = self.named(Kind::Flag, words::MORE_BEFORE);
            ways.push(Way {
                by: Step::Cursor,
                arg: arg.keys(),
                from: field.keys(),
                back: true,
                more,
                ..Way::default()
            });
        }
        ways
    }

    fn by_header(&self) -> Option<Way> {
        let header = self.headers.iter().find(|name| words::is_header_cursor(&squeeze(name)))?;
        let roles: &[Role] =
            if header.ends_with("page") { &[Role::Page, Role::Cursor] } else { &[Role::Cursor, Role::After] };
        let arg = self.with_roles(roles).next()?;
        Some(self.forward(Step::Header, Some(arg), vec![header.clone()]))
    }

    /// `starting_after` an item's id, and `ending_before` one.
    fn by_item(&self) -> Vec<Way> {
        let Some(after) = self.arg(Role::After) else { return Vec::new() };
        let item = Field::of(self.api, &self.list.items()).children(self.api);
        let key = ["cursor", "id"].into_iter().find_map(|word| item.iter().find(|field| field.word == word));
        let last_id = self.fact(|field| field.word == "lastid");
        let forward = match (last_id, key) {
            (Some(last), _) => self.forward(Step::Cursor, Some(after), last.keys()),
            (None, Some(key)) => self.forward(Step::Item, Some(after), key.keys()),
            (None, None) => return Vec::new(),
        };
        // A bare `after` may be a filter by age, on a list that runs the other way.
        let is_sure = !forward.more.is_empty()
            || last_id.is_some()
            || after.word.starts_with("start")
            || (words::says_id(after.description()) && words::says_paging(after.description()));
        if !is_sure {
            return Vec::new();
        }
        let first = self.fact(|field| field.word == "firstid").map(|first| (Step::Cursor, first));
        let back = self.arg(Role::Before).zip(first.or(key.map(|key| (Step::Item, key)))).map(|(arg, (by, from))| {
            let more = Some(self.named(Kind::Flag, words::MORE_BEFORE)).filter(|keys| !keys.is_empty());
            let more = more.unwrap_or_else(|| forward.more.clone());
            Way { by, arg: arg.keys(), from: from.keys(), back: true, more, ..Way::default() }
        });
        [forward].into_iter().chain(back).collect()
    }

    fn by_count(&self) -> Option<Way> {
        let (by, arg) = match self.arg(Role::Page) {
            Some(page) => (Step::Page, page),
            None => (Step::Offset, self.arg(Role::Offset)?),
        };
        let is_count = |field: &Field, names| {
            let text = field.description();
            matches!(field.kind, Kind::Number | Kind::Text)
                && is_among(&field.word, names)
                && (!words::says_this_page(text) || words::says_onward(text))
        };
        let count = |names| self.fact(|field| is_count(field, names)).map(Field::keys).unwrap_or_default();
        let mut way =
            Way { first: first_of(arg), total: count(words::TOTAL), ..self.forward(by, Some(arg), Keys::new()) };
        if by == Step::Offset {
            way.first = way.first.filter(|first| *first == 1);
            return Some(way);
        }
        way.pages = count(words::PAGES);
        if way.first.is_none() {
            way.from = self.named(Kind::Number, words::CURRENT_PAGE);
        } else if way.first == Some(1) && way.pages.is_empty() {
            way.pages = count("lastpage");
        }
        Some(way)
    }
}

/// Whether an argument counts from 0 or from 1, if the document says.
fn first_of(arg: &Field) -> Option<u32> {
    let text = arg.description();
    let as_first = |number: f64| [0, 1].into_iter().find(|first| (number - f64::from(*first)).abs() < f64::EPSILON);
    let described = match (words::says_from_zero(text), words::says_from_one(text)) {
        (true, false) => Some(0),
        (false, true) => Some(1),
        _ => None,
    };
    // A minimum of 0 is often only a way to say "not negative".
    let least = arg.least().and_then(as_first).filter(|least| *least == 1);
    arg.default_number().and_then(as_first).or(described).or(least)
}

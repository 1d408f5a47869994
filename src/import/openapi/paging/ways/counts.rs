//! Paging by page number or by offset.

use super::Evidence;
use crate::import::openapi::paging::fields::{Field, Kind};
use crate::import::openapi::paging::words::{self, Role, is_among};
use crate::model::{Keys, Step, Way};

impl<'f, 'a> Evidence<'f, 'a> {
    pub(super) fn by_count(&self) -> Option<Way> {
        match self.arg(Role::Page) {
            Some(page) => Some(self.counting(Step::Page, page)),
            None => Some(self.counting(Step::Offset, self.arg(Role::Offset).or_else(|| self.counted_start())?)),
        }
    }

    /// With both a page number and an offset, the offset is a second strategy only if there are two size arguments.
    /// Otherwise it may really be the page size.
    pub(super) fn by_second_count(&self) -> Option<Way> {
        self.arg(Role::Page).and(self.with_roles(&[Role::Size]).nth(1))?;
        Some(self.counting(Step::Offset, self.arg(Role::Offset)?))
    }

    fn counting(&self, by: Step, arg: &Field) -> Way {
        let is_count = |field: &Field, names| {
            let text = field.description();
            matches!(field.kind, Kind::Number | Kind::Text)
                && is_among(&field.word, names)
                && (!words::says_this_page(text) || words::says_onward(text))
        };
        let count = |names| self.fact(|field| is_count(field, names)).map(Field::keys).unwrap_or_default();
        // Beside a count of the matches, a field named `total` counts what the filter left out too.
        let matches = self.fact(|field| field.kind == Kind::Number && words::says_all_matches(field.description()));
        let total = matches.map_or_else(|| count(words::TOTAL), Field::keys);
        let mut way = Way { first: first_of(arg), total, ..self.forward(by, Some(arg), Keys::new()) };
        // A URL that cannot be followed still tells, by being null, that the list has ended.
        if let Some(url) = self.fact(|field| words::is_url(field, "next")).filter(|_| way.more.is_empty()) {
            way.more = url.keys();
        }
        if by == Step::Offset {
            // A reply's `start` repeats the request's value. Its `offset` might be the next page's, so it is not used.
            if way.first.is_none() && arg.word.starts_with("start") {
                way.from = self.named(Kind::Number, &[&arg.word]);
            }
            way.first = way.first.filter(|first| *first == 1);
            return way;
        }
        way.pages = count(words::PAGES);
        if way.first.is_none() {
            way.from = self.named(Kind::Number, words::CURRENT_PAGE);
        } else if way.first == Some(1) && way.pages.is_empty() {
            way.pages = count(&["lastpage"]);
        }
        way
    }

    /// A bare `start` could be an id or a page, but beside a size and a total it is an offset.
    fn counted_start(&self) -> Option<&'f Field<'a>> {
        let is_counted = self.arg(Role::Size).is_some() && !self.named(Kind::Number, words::TOTAL).is_empty();
        self.with_roles(&[Role::Other]).filter(|_| is_counted).find(|arg| {
            let text = arg.description();
            arg.word == "start" && arg.kind == Kind::Number && !words::says_id(text) && !words::says_page(text)
        })
    }
}

/// Whether an argument counts from 0 or from 1, if the document says.
fn first_of(arg: &Field) -> Option<u16> {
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

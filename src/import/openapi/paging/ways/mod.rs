//! Matches an operation's arguments with its reply's fields to find its paging strategies.

mod counts;
mod cursors;
mod links;

use super::fields::{Field, Kind};
use super::words::{self, Role, is_among};
use crate::model::{Api, Keys, Step, Way};

pub struct Evidence<'f, 'a> {
    pub api: &'a Api,
    pub args: &'f [(Role, Field<'a>)],
    /// The reply's fields that describe the list, shallowest first.
    pub facts: Vec<&'f Field<'a>>,
    pub list: &'f Field<'a>,
    pub headers: &'f [String],
    /// Whether links may be followed.
    pub follows_links: bool,
}

impl<'f, 'a> Evidence<'f, 'a> {
    pub fn ways(&self) -> Vec<Way> {
        let (links, counting) = (self.by_link(), self.by_count());
        let cursors = self.by_cursor(!links.is_empty());
        // Counting pages is unnecessary if the reply gives the next URL or page number. A declared `Link` header does
        // not count, since it may serve another purpose.
        let is_covered = links.iter().any(|way| way.by == Step::Url)
            || counting.as_ref().is_some_and(|count| cursors.iter().any(|way| way.arg == count.arg));
        let links = if cursors.iter().any(|way| way.by == Step::Cursor) { Vec::new() } else { links };
        cursors
            .into_iter()
            .chain(links)
            .chain(counting.into_iter().chain(self.by_second_count()).filter(|_| !is_covered))
            .collect()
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

    fn named(&self, kind: Kind, names: &[&str]) -> Keys {
        self.fact(|field| field.kind == kind && is_among(&field.word, names)).map(Field::keys).unwrap_or_default()
    }

    /// Builds a forward strategy, with the reply's flags that mark the end of the list.
    fn forward(&self, by: Step, arg: Option<&Field>, from: Keys) -> Way {
        let (more, done) = (self.named(Kind::Flag, words::MORE), self.named(Kind::Flag, words::DONE));
        Way { by, arg: arg.map(Field::keys).unwrap_or_default(), from, more, done, ..Way::default() }
    }
}

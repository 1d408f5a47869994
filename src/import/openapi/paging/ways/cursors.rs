//! Paging by cursor: a value from one page is sent back to get the next.

use super::Evidence;
use crate::import::openapi::paging::fields::{Field, Kind, normalize};
use crate::import::openapi::paging::words::{self, Fit, Role, is_among};
use crate::model::{Keys, Step, Way};

impl<'f, 'a> Evidence<'f, 'a> {
    /// Finds the cursor strategies. If the reply also has a link to the next page (`has_link`), only a clear match
    /// counts.
    pub(super) fn by_cursor(&self, has_link: bool) -> Vec<Way> {
        let paired = self.best_pair(has_link).map(|(arg, field)| (arg, field.keys()));
        let Some((arg, from)) = paired.or_else(|| self.described().filter(|_| !has_link)) else {
            return if has_link {
                Vec::new()
            } else {
                self.by_header().map_or_else(|| self.by_item(), |way| vec![way])
            };
        };
        let when = self.arg(Role::OptIn).map(Field::keys).unwrap_or_default();
        let back =
            self.arg(Role::Before).filter(|before| before.path != arg.path).zip(self.fact(words::is_cursor_back));
        let back = back.map(|(arg, field)| self.backward(Step::Cursor, arg, field));
        [Way { when, ..self.forward(Step::Cursor, Some(arg), from) }].into_iter().chain(back).collect()
    }

    fn backward(&self, by: Step, arg: &Field, from: &Field) -> Way {
        let more = self.named(Kind::Flag, words::MORE_BEFORE);
        Way { by, arg: arg.keys(), from: from.keys(), back: true, more, ..Way::default() }
    }

    /// The argument and the field of the reply that fit each other best.
    fn best_pair(&self, has_link: bool) -> Option<(&'f Field<'a>, &'f Field<'a>)> {
        let mut pairs = Vec::new();
        for (role, arg) in self.args {
            let Some(loosest) = self.loosest_fit(*role, arg, has_link) else { continue };
            for field in self.facts.iter().filter(|field| !words::is_url(field, "next")) {
                // A plain `next` may be a number, a token or a URL. The runtime tells them apart.
                let is_bare = field.kind == Kind::Text && is_among(&field.word, &["next", "nextpage"]);
                let takes_bare = is_bare && matches!(role, Role::Page | Role::Offset);
                let is_said_next = || {
                    let text = field.description();
                    field.word == arg.word && words::says_for_next(text) && !words::says_this_page(text)
                };
                let fit =
                    words::cursor_fit(field, &arg.word).filter(|fit| *fit <= loosest || takes_bare || is_said_next());
                pairs.extend(fit.map(|fit| ((!matches!(role, Role::Cursor | Role::After), fit), arg, *field)));
            }
        }
        pairs.into_iter().min_by_key(|(order, ..)| *order).map(|(_, arg, field)| (arg, field))
    }

    /// The weakest match to accept for `arg`. The less an argument looks like a cursor, the closer the reply's field
    /// must match.
    fn loosest_fit(&self, role: Role, arg: &Field, has_link: bool) -> Option<Fit> {
        match role {
            Role::Cursor if !has_link => Some(Fit::AnyCursor),
            Role::Cursor | Role::After => Some(Fit::Next),
            Role::Size | Role::OptIn | Role::InPath => None,
            // An event feed always returns a next position, so iterating over it would never end.
            _ if has_link || arg.word.starts_with("stream") => None,
            Role::Other | Role::Maybe if is_among(&arg.word, &["start", "from"]) => Some(Fit::Next),
            Role::Other if is_among(&arg.word, &["position", "token", "bookmark"]) => Some(Fit::SameName),
            Role::Offset if !self.is_number(arg) => Some(Fit::SameName),
            _ => Some(Fit::Exact),
        }
    }

    /// Whether an offset is numeric. One typed as a string is taken as an opaque token unless something shows
    /// otherwise.
    fn is_number(&self, offset: &Field) -> bool {
        offset.kind != Kind::Text
            || offset.default_number().is_some()
            || words::says_first_item(offset.description())
            || [words::TOTAL, &[&offset.word]].iter().any(|names| !self.named(Kind::Number, names).is_empty())
    }

    /// Finds a cursor that the reply's schema omits, but whose path the argument's description gives:
    /// "the `next_cursor` of the last `response_metadata`".
    fn described(&self) -> Option<(&'f Field<'a>, Keys)> {
        let arg = self.arg(Role::Cursor)?;
        let quoted = || arg.description().split('`').skip(1).step_by(2).flat_map(|text| text.split('.'));
        let name = quoted().find(|name| words::names_next_cursor(&normalize(name)))?;
        let holder = quoted().find(|holder| *holder != name && normalize(holder).contains("meta"))?;
        if self.list.path.first() == Some(&holder) {
            return None;
        }
        Some((arg, vec![holder.to_owned(), name.to_owned()]))
    }

    fn by_header(&self) -> Option<Way> {
        let header = self.headers.iter().find(|name| words::is_header_cursor(&normalize(name)))?;
        let roles: &[Role] =
            if header.ends_with("page") { &[Role::Page, Role::Cursor] } else { &[Role::Cursor, Role::After] };
        let arg = self.with_roles(roles).next()?;
        Some(self.forward(Step::Header, Some(arg), vec![header.clone()]))
    }

    /// Paging by an item's id, with arguments such as `starting_after` and `ending_before`.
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
            // If the reply has no flag for earlier pages, its `has_more` flag applies in both directions.
            let way = self.backward(by, arg, from);
            if way.more.is_empty() { Way { more: forward.more.clone(), ..way } } else { way }
        });
        [forward].into_iter().chain(back).collect()
    }
}

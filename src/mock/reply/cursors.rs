//! The cursors of a list. Each stands for a boundary between two items, and can be read back with no state.

use serde_json::Value;

use super::Replier;
use super::draft::{Draft, text_of};
use super::items::Items;
use crate::model::example::Example;
use crate::model::identity::last_word;
use crate::model::{Api, SchemaId, Step, Way, validate};

pub struct Cursors<'a> {
    api: &'a Api,
    way: &'a Way,
    ids: &'a [Value],
    total: usize,
    /// The schemas that a cursor must fit: of the reply's field, if that is declared, and of the argument.
    schemas: Vec<SchemaId>,
}

impl<'a> Cursors<'a> {
    pub fn new(replier: &Replier<'a>, draft: &Draft<'_>, items: &'a Items<'_>, way: &'a Way) -> Self {
        let api = replier.api;
        let arg = replier.call.operation.arg_at(api, &way.arg);
        let field = draft.field(&way.from).filter(|_| way.by == Step::Cursor).map(|field| field.schema);
        Self { api, way, ids: items.ids(), total: items.total, schemas: field.into_iter().chain(arg).collect() }
    }

    /// Whether a cursor is the id of the item beside the boundary, as `last_id` is.
    pub fn are_ids(&self) -> bool {
        let is_named_so = self.way.from.last().is_some_and(|name| last_word(name) == "id");
        self.way.by == Step::Item || (is_named_so && self.ids.first().is_some_and(|id| self.fits(id)))
    }

    /// The cursor for the boundary before the item at this index.
    pub fn at(&self, boundary: usize) -> Option<Value> {
        if self.are_ids() {
            return self.ids.get(boundary.checked_sub(usize::from(!self.way.back))?).cloned();
        }
        let made = |&schema| Example::full(self.api, schema, "id", boundary).map(Example::into_json);
        let plain = [format!("cursor_{boundary}").into(), boundary.into()];
        let mut candidates = plain.into_iter().chain(self.schemas.iter().filter_map(made));
        // An empty object would end the list, so one that may have any key is given one.
        let keyed = || Some(Value::from_iter([("offset", boundary.to_string())]));
        let is_telling = |cursor: &Value| cursor.as_object().is_none_or(|object| !object.is_empty());
        let found = candidates.find(|cursor| is_telling(cursor) && self.fits(cursor));
        found.or_else(|| keyed().filter(|cursor| self.fits(cursor))).or_else(|| self.schemas.iter().find_map(made))
    }

    pub fn boundary_of(&self, given: &Value) -> Option<usize> {
        let is_given = |cursor: Value| cursor == *given || text_of(&cursor) == text_of(given);
        (0..=self.total).find(|&boundary| self.at(boundary).is_some_and(is_given))
    }

    /// In a URL, a number and its text are alike.
    fn fits(&self, cursor: &Value) -> bool {
        let fits_as_text = |&schema| validate::fitted(self.api, schema, cursor).is_some();
        self.schemas.iter().all(fits_as_text)
    }
}

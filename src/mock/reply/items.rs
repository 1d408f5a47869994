//! The items of a list, all different. They begin with those of the document's example.

use serde_json::Value;

use super::draft::{Draft, dig};
use super::echo::is_own_id;
use crate::model::example::{Example, advance};
use crate::model::{Api, Keys, SchemaId, Shape, validate};

/// The length of a list of made-up items that has pages, and of each page unless the request says.
pub const GENERATED_TOTAL: usize = 12;
const GENERATED_PAGE: usize = 5;
/// A list whose first page is the document's example has this many pages.
const EXAMPLE_PAGES: usize = 3;

pub struct Items<'a> {
    api: &'a Api,
    schema: SchemaId,
    noun: String,
    /// The example's items, which later pages repeat with other ids. Without them, or without ids, items are made up.
    given: Vec<Value>,
    /// The field that tells items apart, and its value in each.
    ids: Option<(Keys, Vec<Value>)>,
    pub total: usize,
    pub usual_page_size: usize,
}

impl<'a> Items<'a> {
    /// `id` is the field that the operation pages by, if it does.
    pub fn new(api: &'a Api, schema: SchemaId, noun: String, given: Vec<Value>, id: Option<&Keys>) -> Self {
        let (total, usual_page_size) = if given.is_empty() {
            (GENERATED_TOTAL, GENERATED_PAGE)
        } else {
            (EXAMPLE_PAGES * given.len(), given.len())
        };
        let mut items = Self { api, schema, noun, given, ids: None, total, usual_page_size };
        let Some(first) = items.get(0) else { return Self { total: 0, ..items } };

        let fields = first.value.as_object().into_iter().flatten().map(|(key, _)| key);
        let mut own: Vec<_> = fields.filter(|key| is_own_id(key)).map(|key| vec![key.clone()]).collect();
        own.sort_by_key(|keys| !keys[0].eq_ignore_ascii_case("id"));
        items.ids = id.into_iter().chain(&own).find_map(|keys| Some((keys.clone(), items.distinct(&first, keys)?)));
        if items.ids.is_none() {
            // Made-up items differ by themselves, unless their schema allows too few values.
            items.total = match &api.resolve(schema).shape {
                Shape::Enum(values) => values.len().min(total),
                _ if items.made_up(0) != items.made_up(1) => total,
                _ => 1,
            }
            .max(items.given.len());
        }
        items
    }

    pub fn get(&self, at: usize) -> Option<Draft<'a>> {
        let repeated = if self.ids.is_some() { at.checked_rem(self.given.len()).unwrap_or(at) } else { at };
        let given = self.given.get(repeated).cloned();
        let is_example = given.is_some();
        let value = given.or_else(|| self.made_up(at))?;
        let mut item = Draft { api: self.api, schema: self.schema, value, is_example };
        if let Some((keys, ids)) = &self.ids {
            item.set(keys, ids.get(at)?);
        }
        Some(item)
    }

    fn made_up(&self, at: usize) -> Option<Value> {
        Example::full(self.api, self.schema, &self.noun, at).map(Example::into_json)
    }

    /// The id of each item. There are none if items have no id.
    pub fn ids(&self) -> &[Value] {
        self.ids.as_ref().map_or(&[], |(_, ids)| ids)
    }

    /// A different value of the field at `keys` for each item, if its schema allows that many.
    fn distinct(&self, first: &Draft<'_>, keys: &[String]) -> Option<Vec<Value>> {
        let schema = first.field(keys)?.schema;
        let own = dig(&first.value, keys).filter(|id| id.is_string() || id.is_i64());
        let made = || Example::full(self.api, schema, keys.last()?, 0).map(Example::into_json);
        let start = own.cloned().or_else(|| made().filter(|_| dig(&first.value, keys).is_none()))?;
        let given = self.given.iter().map(|item| dig(item, keys).unwrap_or(&start).clone());
        let mut ids: Vec<_> = if self.given.is_empty() { vec![start.clone()] } else { given.collect() };

        for step in 1..2 * self.total {
            ids.extend(advance(&start, step).filter(|id| !ids.contains(id) && validate::accepts(self.api, schema, id)));
            if ids.len() >= self.total {
                return Some(ids);
            }
        }
        None
    }
}

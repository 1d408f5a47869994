//! The items of a list, all different. They begin with those of the document's example.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::draft::Draft;
use crate::model::example::{Example, advance};
use crate::model::identity::{NAME_FIELDS, is_own_id};
use crate::model::{Api, Keys, SchemaId, Shape, dig, validate};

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
    /// The fields that tell items apart, each with its value in every item. The first is the one to page by.
    ids: Vec<(Keys, Vec<Value>)>,
    pub total: usize,
    pub usual_page_size: usize,
}

impl<'a> Items<'a> {
    /// `id` is the field that the operation pages by, if it does.
    pub fn new(api: &'a Api, schema: SchemaId, noun: String, given: Vec<Value>, id: Option<&Keys>) -> Self {
        // An example whose items lack the field that the list pages by cannot be its first page.
        let has_ids = id.is_none_or(|keys| given.iter().all(|item| dig(item, keys).is_some()));
        let given = if has_ids { given } else { Vec::new() };
        let (total, usual_page_size) = if given.is_empty() {
            (GENERATED_TOTAL, GENERATED_PAGE)
        } else {
            (EXAMPLE_PAGES * given.len(), given.len())
        };
        let mut items = Self { api, schema, noun, given, ids: Vec::new(), total, usual_page_size };
        let Some(first) = items.get(0) else { return Self { total: 0, ..items } };

        let second = if first.is_example { first.value.clone() } else { items.made_up(1).unwrap_or_default() };
        let fields = || first.value.as_object().into_iter().flatten();
        // Clients tell items apart by their names too, and copies or the fields' own examples would repeat them.
        let is_repeated_name = |key: &str| NAME_FIELDS.contains(&key) && second.get(key) == first.value.get(key);
        let mut own: Vec<_> =
            fields().map(|(key, _)| key).filter(|key| is_own_id(key) || is_repeated_name(key)).collect();
        own.sort_by_key(|key| (!key.eq_ignore_ascii_case("id"), !is_own_id(key)));
        let own = own.into_iter().map(|key| vec![key.clone()]).filter(|keys| Some(keys) != id);
        let distinct = |keys: Keys| items.distinct(&first, &keys).map(|ids| (keys, ids));
        let mut ids: Vec<_> = id.cloned().into_iter().chain(own).filter_map(distinct).collect();
        let made_up_differ = || items.made_up(0) != items.made_up(1);
        if ids.is_empty() && !made_up_differ() {
            ids.extend(fields().find_map(|(key, _)| distinct(vec![key.clone()])));
        }
        if ids.is_empty() {
            // Made-up items differ by themselves, unless their schema allows too few values.
            let most = match &api.resolve(schema).shape {
                Shape::Enum(values) => values.len().min(total),
                _ if made_up_differ() => total,
                _ => 1,
            };
            items.total = most.max(items.given.len());
        }
        Self { ids, ..items }
    }

    pub fn get(&self, at: usize) -> Option<Draft<'a>> {
        let repeated = if self.ids.is_empty() { at } else { at.checked_rem(self.given.len()).unwrap_or(at) };
        let given = self.given.get(repeated).cloned();
        let is_example = given.is_some();
        let value = given.or_else(|| self.made_up(at))?;
        let mut item = Draft { api: self.api, schema: self.schema, value, is_example };
        for (keys, ids) in self.ids.iter().filter(|_| at >= self.given.len()) {
            item.set(keys, ids.get(at)?);
        }
        Some(item)
    }

    fn made_up(&self, at: usize) -> Option<Value> {
        Example::full(self.api, self.schema, &self.noun, at).map(Example::into_json)
    }

    /// The id of each item. There are none if items have no id.
    pub fn ids(&self) -> &[Value] {
        self.ids.first().map_or(&[], |(_, ids)| ids)
    }

    /// A different value of the field at `keys` for each item, if its schema allows that many.
    fn distinct(&self, first: &Draft<'_>, keys: &[String]) -> Option<Vec<Value>> {
        let schema = first.field(keys)?.schema;
        let own = dig(&first.value, keys).filter(|id| id.is_string() || id.is_i64());
        let made = || Example::full(self.api, schema, keys.last()?, 0).map(Example::into_json);
        let start = own.cloned().or_else(|| made().filter(|_| dig(&first.value, keys).is_none()))?;
        let given = self.given.iter().map(|item| dig(item, keys).cloned().unwrap_or_default());
        let mut ids: Vec<_> = if self.given.is_empty() { vec![start.clone()] } else { given.collect() };

        let taken: FxHashSet<_> = ids.iter().cloned().collect();
        let is_name = keys.last().is_some_and(|key| !is_own_id(key));
        for step in 1..2 * self.total {
            let numbered = start.as_str().filter(|_| is_name).map(|name| format!("{name}-{}", step + 1).into());
            let is_new = |id: &Value| !taken.contains(id) && validate::accepts(self.api, schema, id);
            match numbered.filter(is_new).or_else(|| advance(&start, step))? {
                // A short id comes round to its start again.
                id if id == start => return None,
                id => ids.extend(Some(id).filter(is_new)),
            }
            if ids.len() >= self.total {
                return Some(ids);
            }
        }
        None
    }
}

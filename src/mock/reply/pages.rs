//! Cuts a list into pages, and says how to reach the others in each of the operation's ways.

use serde_json::Value;
use url::form_urlencoded;

use super::cursors::Cursors;
use super::draft::{Draft, text_of};
use super::items::Items;
use super::{Replier, echo};
use crate::model::{Bound, Keys, Location, PageFact, Shape, Step, Way, dig, validate};

/// The query parameter of a link to a page, for an operation that has none of its own.
const OFFSET_PARAMETER: &str = "__offset";
/// How many made-up items a list with no pages has.
const WHOLE_LIST: usize = 3;

/// Which of a list's items a reply holds.
#[derive(Clone, Copy)]
pub struct Page {
    pub start: usize,
    pub end: usize,
    pub size: usize,
    pub total: usize,
    /// Whether it was reached by paging backwards.
    pub back: bool,
}

impl Page {
    /// Where the next page starts, or for `back` where the previous one ends, if there is such a page.
    pub fn boundary(self, back: bool) -> Option<usize> {
        if back { Some(self.start).filter(|&start| start > 0) } else { Some(self.end).filter(|&end| end < self.total) }
    }
}

impl<'a> Replier<'a> {
    /// Puts the requested page in `draft`. Returns false if the reply is no list.
    pub(super) fn fill_list(&mut self, draft: &mut Draft<'a>) -> bool {
        let keys = self.call.operation.route.items.as_deref().unwrap_or_default();
        let Some(list) = draft.field(keys) else { return false };
        let present = dig(&draft.value, keys);
        let fitting = present.map(|value| validate::best_fit(self.api, list.schema, value));
        let item_of = |shape: &Shape| if let Shape::Array(item) = shape { Some(*item) } else { None };
        let Some(item) = fitting.into_iter().chain(self.api.alternatives([list.schema])).find_map(item_of) else {
            return false;
        };
        let given = present.and_then(Value::as_array);
        if keys.is_empty() && given.is_none() {
            return false;
        }
        let given = given.filter(|_| draft.is_example).cloned().unwrap_or_default();
        let has_pages = !self.ways().is_empty();
        let is_whole_example = draft.is_example && !has_pages;
        let usual_length = if is_whole_example { given.len() } else { WHOLE_LIST };
        let id = self.ways().iter().find(|way| way.by == Step::Item).map(|way| &way.from);
        let items = Items::new(self.api, item, self.noun(), given, id);

        let notes = [&self.api[list.schema], self.api.resolve(list.schema)].map(|schema| schema.notes.as_deref());
        let bound = |wanted| {
            let (_, limit) = notes.iter().flatten().flat_map(|it| &it.bounds).find(|(bound, _)| *bound == wanted)?;
            usize::try_from(limit.as_u64()?).ok()
        };
        let size = self.asked(PageFact::Size).filter(|&size| size > 0 && !is_whole_example);
        let size = size.unwrap_or(if has_pages { items.usual_page_size } else { usual_length });
        let size = size.max(bound(Bound::MinItems).unwrap_or(0)).min(bound(Bound::MaxItems).unwrap_or(usize::MAX));
        let total = if has_pages { items.total } else { size.min(items.total) };
        let page = self.page(draft, &items, size.max(1), total);

        let fitted = (page.start..page.end).filter_map(|at| items.get(at)).map(|mut item| {
            echo::item(self.call, &mut item);
            item.value
        });
        draft.put(keys, fitted.collect());
        if !is_whole_example {
            self.describe(draft, &items, page);
        }
        true
    }

    fn ways(&self) -> &'a [Way] {
        self.call.operation.ways()
    }

    /// The argument that asks for a page's size, number or offset.
    pub(super) fn page_arg(&self, wanted: PageFact) -> Option<&'a Keys> {
        let counts =
            |way: &&Way| matches!((way.by, wanted), (Step::Page, PageFact::Number) | (Step::Offset, PageFact::Offset));
        let described = || self.call.details.page_args.iter().find(|(fact, _)| *fact == wanted).map(|(_, keys)| keys);
        self.ways().iter().find(counts).map(|way| &way.arg).or_else(described)
    }

    fn asked(&self, fact: PageFact) -> Option<usize> {
        text_of(dig(&self.call.args, self.page_arg(fact)?)?).parse().ok()
    }

    /// The number of the first page, or the offset of the first item.
    fn first(&self, by: Step) -> usize {
        let stated = self.ways().iter().find(|way| way.by == by).and_then(|way| way.first);
        stated.map_or(usize::from(by == Step::Page), usize::from)
    }

    /// A cursor that the mock did not give out is ignored, since the document allows it.
    fn page(&self, draft: &Draft<'_>, items: &Items<'_>, size: usize, total: usize) -> Page {
        let mut query = form_urlencoded::parse(self.call.head.uri.query().unwrap_or_default().as_bytes());
        let by_link = query.find(|(name, _)| name == OFFSET_PARAMETER).and_then(|(_, offset)| offset.parse().ok());
        let by_cursor = |way: &Way| {
            let given = dig(&self.call.args, &way.arg).filter(|_| !way.arg.is_empty() && !self.is_counted(way))?;
            Some((Cursors::new(self, draft, items, way).boundary_of(given)?, way.back))
        };
        let by_number =
            || Some(self.asked(PageFact::Number)?.saturating_sub(self.first(Step::Page)).saturating_mul(size));
        let by_offset = || Some(self.asked(PageFact::Offset)?.saturating_sub(self.first(Step::Offset)));
        let counted = || (by_number().max(by_offset()).filter(|_| !self.ways().is_empty()).unwrap_or(0), false);
        let found = by_link.map(|start| (start, false)).or_else(|| self.ways().iter().find_map(by_cursor));
        match found.unwrap_or_else(counted) {
            (end, true) => Page { start: end.saturating_sub(size), end, size, total, back: true },
            (start, false) => {
                Page { start, end: start.saturating_add(size).min(total).max(start), size, total, back: false }
            }
        }
    }

    /// Whether a way's argument is a page's number or offset, even if the reply hands it out like a cursor.
    fn is_counted(&self, way: &Way) -> bool {
        [PageFact::Number, PageFact::Offset].into_iter().any(|fact| self.page_arg(fact) == Some(&way.arg))
    }

    /// What to send as the argument for `fact` to get the page that starts at `start`.
    fn count_at(&self, fact: PageFact, start: usize, size: usize) -> usize {
        let (passed, by) = if fact == PageFact::Number { (start / size, Step::Page) } else { (start, Step::Offset) };
        passed.saturating_add(self.first(by))
    }

    /// Fills in the fields and headers that say where this page is and how to leave it.
    fn describe(&mut self, draft: &mut Draft<'_>, items: &Items<'_>, page: Page) {
        for (fact, keys) in &self.call.details.page_fields {
            match self.fact(*fact, page) {
                Some(value) => draft.update(keys, &value),
                None => draft.clear(keys) || draft.set(keys, &"".into()),
            };
        }
        for (fact, name) in &self.call.details.page_headers {
            if let Some(value) = fact.and_then(|fact| self.fact(fact, page)) {
                self.header(name, &text_of(&value));
            }
        }
        // One flag may serve both directions, and then it speaks of the direction taken.
        let mut ways: Vec<_> = self.ways().iter().collect();
        ways.sort_by_key(|way| way.back == page.back);
        for way in ways {
            let boundary = page.boundary(way.back);
            let echoed = match way.by {
                Step::Page => self.fact(PageFact::Number, page),
                Step::Offset => self.fact(PageFact::Offset, page),
                _ => None,
            };
            // A next page's URL can stand for the flag, and has been set already.
            let is_url = |(fact, keys): &(PageFact, Vec<String>)| *fact == PageFact::NextUrl && way.more == *keys;
            let has_flag = !self.call.details.page_fields.iter().any(is_url);
            let facts = [
                (&way.more, has_flag.then(|| boundary.is_some().into())),
                (&way.done, Some(boundary.is_none().into())),
                (&way.total, self.fact(PageFact::Total, page)),
                (&way.pages, self.fact(PageFact::Pages, page)),
                (&way.from, echoed),
            ];
            for (keys, value) in facts.into_iter().filter(|(keys, _)| !keys.is_empty()) {
                value.inspect(|value| draft.force(keys, value));
            }
            self.point(draft, items, page, way);
        }
    }

    fn fact(&self, fact: PageFact, page: Page) -> Option<Value> {
        Some(match fact {
            PageFact::Size => page.size.into(),
            PageFact::Number | PageFact::Offset => self.count_at(fact, page.start, page.size).into(),
            // Beside a link to the next page, a `count` is of the whole list.
            PageFact::Count if self.counts_whole_list() => page.total.into(),
            PageFact::Count => (page.end - page.start).into(),
            PageFact::Total => page.total.into(),
            PageFact::Pages => page.total.div_ceil(page.size).into(),
            PageFact::HasNext | PageFact::HasPrevious => page.boundary(fact == PageFact::HasPrevious).is_some().into(),
            PageFact::NextUrl | PageFact::PreviousUrl => self.link(page, fact == PageFact::PreviousUrl)?.into(),
        })
    }

    fn counts_whole_list(&self) -> bool {
        self.ways().iter().any(|way| way.by == Step::Url)
            && !self.call.details.page_fields.iter().any(|(fact, _)| *fact == PageFact::Total)
    }

    /// Gives the cursor or the link that `way` follows, or shows that there is none.
    fn point(&mut self, draft: &mut Draft<'_>, items: &Items<'_>, page: Page, way: &Way) {
        let cursor = || {
            let boundary = page.boundary(way.back)?;
            let start = if way.back { boundary.saturating_sub(page.size) } else { boundary };
            let counts =
                [PageFact::Number, PageFact::Offset].into_iter().find(|&it| self.page_arg(it) == Some(&way.arg));
            let counted = counts.map(|fact| self.count_at(fact, start, page.size).into());
            counted.or_else(|| Cursors::new(self, draft, items, way).at(boundary))
        };
        match way.by {
            Step::Page | Step::Offset | Step::Item => {}
            Step::Link => {
                let link = |(back, relation)| Some(format!(r#"<{}>; rel="{relation}""#, self.link(page, back)?));
                let links: Vec<_> = [(false, "next"), (true, "prev")].into_iter().filter_map(link).collect();
                if !links.is_empty() {
                    self.header("link", &links.join(", "));
                }
            }
            Step::Header => match cursor() {
                Some(cursor) => self.header(&way.from[0], &text_of(&cursor)),
                None => drop(self.headers.remove(&way.from[0])),
            },
            Step::Url => draft.set_link(&way.from, if way.back { "prev" } else { "next" }, self.link(page, way.back)),
            Step::Cursor => {
                let link = draft.field(&way.from).filter(|it| self.api[it.schema].format().starts_with("ur"));
                let cursors = Cursors::new(self, draft, items, way);
                // Beside a flag, the id of the page's last item is given even when no page follows.
                let edge = cursors.at(if way.back { page.start } else { page.end });
                let edge = edge.filter(|_| cursors.are_ids() && !way.more.is_empty() && page.start < page.end);
                match if link.is_some() { self.link(page, way.back).map(Value::from) } else { cursor().or(edge) } {
                    Some(cursor) => draft.force(&way.from, &cursor),
                    None => draft.end(&way.from, !way.more.is_empty() || !way.done.is_empty()),
                }
            }
        }
    }

    /// The URL of the next or the previous page. It keeps the request's other parameters.
    fn link(&self, page: Page, back: bool) -> Option<String> {
        let boundary = page.boundary(back)?;
        let start = if back { boundary.min(page.total).saturating_sub(page.size) } else { boundary };
        let in_query = |fact| {
            let [key] = &self.page_arg(fact)?[..] else { return None };
            let (Location::Query, name) = self.call.operation.route.destination(key) else { return None };
            Some((name, self.count_at(fact, start, page.size)))
        };
        let own = in_query(PageFact::Number).filter(|_| start % page.size == 0).or_else(|| in_query(PageFact::Offset));
        let has_cursor = self.ways().iter().any(|way| !self.is_counted(way) && !way.arg.is_empty());
        let (name, value) = own.filter(|_| !has_cursor).unwrap_or((OFFSET_PARAMETER, start));

        let uri = &self.call.head.uri;
        let is_kept = |pair: &&str| {
            form_urlencoded::parse(pair.as_bytes())
                .next()
                .is_some_and(|(key, _)| key != name && key != OFFSET_PARAMETER)
        };
        let kept = uri.query().unwrap_or_default().split('&').filter(is_kept).collect::<Vec<_>>().join("&");
        let query = form_urlencoded::Serializer::for_suffix(kept, 0).append_pair(name, &value.to_string()).finish();
        Some(format!("{}{}?{query}", self.origin(), uri.path()))
    }
}

//! Makes two sample pages for each way that a list is paged, and works out without the SDK what the second request must
//! be.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::sample::Args;
use crate::verify::manifest::{Step, Way};

/// The URL of a next-page link. It has the base URL's origin, so that the SDK sends its headers there too.
pub const LINK: &str = "https://api.example/elsewhere?at=2";
const PER_PAGE: u32 = 2;

/// One paging test: the pages that a server would send, and what the SDK should do with them.
pub struct Walk {
    pub args: Args,
    pub replies: Vec<Page>,
    /// The items of all the pages, in order.
    pub items: Vec<Value>,
    /// The arguments of the second request, unless it goes to [`LINK`].
    pub next: Option<Args>,
}

#[derive(Serialize)]
pub struct Page {
    headers: Map<String, Value>,
    body: Value,
}

/// One test for each way of paging, or a single page if the list has none. `place` is the path to a reply's items.
pub fn walks(place: &[String], ways: &[Way], required: &Args) -> Vec<Walk> {
    let mut args = required.clone();
    for keys in ways.iter().flat_map(|way| [&way.arg, &way.when]) {
        remove(&mut args, keys);
    }
    if ways.is_empty() {
        let items = vec![json!(1), json!(2)];
        return vec![Walk { args, replies: vec![Page::of(place, &items)], items, next: None }];
    }
    ways.iter().enumerate().map(|(at, way)| two_pages(place, way, args.clone(), at > 0)).collect()
}

/// `is_chosen` is set for every way but the default. A caller selects such a way by passing one of its arguments.
fn two_pages(place: &[String], way: &Way, mut args: Args, is_chosen: bool) -> Walk {
    let is_counted = matches!(way.by, Step::Page | Step::Offset);
    // If the first page's number is unknown, the SDK must read it from the reply, or else ask for page 1 next.
    let first = way.first.map_or(u32::from(way.by == Step::Page && (is_chosen || !way.from.is_empty())), u32::from);
    let start = if is_chosen { first + 5 } else { first };
    let chooser = if way.arg.is_empty() { &way.when } else { &way.arg };
    if is_chosen && !chooser.is_empty() {
        args = with(&args, chooser, if is_counted { start.into() } else { "start".into() });
    }

    let id = |number: u32| format!("id{number}");
    let item =
        |number| if way.by == Step::Item { nested(&way.from, id(number).into()) } else { json!({ "id": id(number) }) };
    let items: Vec<_> = (1..=2 * PER_PAGE).map(item).collect();
    let has_flag = !(way.more.is_empty() && way.done.is_empty());
    let mut replies: Vec<_> = items.chunks(PER_PAGE as usize).map(|items| Page::of(place, items)).collect();
    for (at, page) in (0..).zip(&mut replies) {
        let is_last = at == 1;
        page.state(&way.more, (!is_last).into());
        page.state(&way.done, is_last.into());
        page.state(&way.pages, (start - first + 2).into());
        page.state(&way.total, (2 * PER_PAGE + if way.by == Step::Offset { start - first } else { 0 }).into());
        // If a flag ends the list, the last page still has a next cursor, to prove that the SDK reads the flag.
        let pointer = |text: &str| (!is_last || has_flag).then(|| format!("{text}{}", "x".repeat(at as usize)));
        match way.by {
            Step::Link => {
                let relation = if way.back { "prev" } else { "next" };
                page.header("link", pointer(LINK).map(|url| format!("<{url}>; rel=\"{relation}\"")));
            }
            Step::Header => page.header(&way.from.concat(), pointer("cursor")),
            Step::Url => page.state(&way.from, pointer(LINK).into()),
            Step::Cursor => page.state(&way.from, pointer("cursor").into()),
            Step::Page => page.state(&way.from, (start + at).into()),
            Step::Item | Step::Offset => {}
        }
    }
    let is_open_ended = !has_flag && way.total.is_empty() && way.pages.is_empty();
    if is_open_ended && (is_counted || way.by == Step::Item) {
        replies.push(Page::of(place, &[]));
    }

    let value = match way.by {
        Step::Link | Step::Url => None,
        Step::Cursor | Step::Header => Some("cursor".into()),
        Step::Item => Some(id(if way.back { 1 } else { PER_PAGE }).into()),
        Step::Page => Some((start + 1).into()),
        Step::Offset => Some((start + PER_PAGE).into()),
    };
    Walk { next: value.map(|value| with(&args, &way.arg, value)), args, replies, items }
}

impl Page {
    fn of(place: &[String], items: &[Value]) -> Self {
        Self { headers: Map::new(), body: nested(place, items.into()) }
    }

    fn state(&mut self, keys: &[String], value: Value) {
        if !keys.is_empty() {
            put(&mut self.body, keys, value);
        }
    }

    fn header(&mut self, name: &str, value: Option<String>) {
        self.headers.extend(value.map(|value| (name.to_ascii_lowercase(), value.into())));
    }
}

fn put(root: &mut Value, keys: &[String], value: Value) {
    let slot = keys.iter().fold(root, |at, key| {
        if !at.is_object() {
            *at = json!({});
        }
        &mut at[key]
    });
    *slot = value;
}

fn nested(keys: &[String], value: Value) -> Value {
    let mut root = Value::Null;
    put(&mut root, keys, value);
    root
}

fn with(args: &Args, keys: &[String], value: Value) -> Args {
    let mut root = Value::Object(args.clone());
    put(&mut root, keys, value);
    if let Value::Object(args) = root { args } else { Args::new() }
}

fn remove(args: &mut Args, keys: &[String]) {
    match keys {
        [] => {}
        [last] => drop(args.shift_remove(last)),
        [key, deeper @ ..] => {
            if let Some(Value::Object(inner)) = args.get_mut(key) {
                remove(inner, deeper);
            }
        }
    }
}

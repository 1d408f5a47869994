//! Infers from an operation's schemas whether it returns a list, and how to get the next page.
//!
//! If a list may have more pages that we cannot follow, it is not made iterable: silently returning part of a list is
//! worse than offering no iterator.

mod details;
mod extension;
mod fields;
mod items;
mod ways;
mod words;

use serde_json::Value;

pub use self::details::{page_args, page_fields, page_headers};
use self::extension::Correction;
use self::fields::Kind;
pub use self::fields::{Field, normalize};
use self::ways::Evidence;
use self::words::Role;
use crate::access::reads::{self, Labels};
use crate::model::{Api, Keys, Location, Operation, Paging, Route, SchemaId, Step, Way};

/// What paging inference needs to know besides the imported operation.
#[derive(Debug, Default)]
pub struct Facts<'p> {
    /// The headers declared on the operation's successful replies, in lower case.
    pub reply_headers: Vec<String>,
    /// The value of the operation's `x-twinspec-pagination`.
    pub extension: Option<Value>,
    /// The operation's route in the previous release.
    pub previous: Option<&'p Route>,
}

#[derive(Debug, Default)]
pub struct Listing {
    /// What an item may be. Empty if the operation is not iterable.
    pub item: Vec<SchemaId>,
    /// Where a reply has its items, if the operation is iterable.
    pub items: Option<Keys>,
    pub paging: Option<Paging>,
    /// How to page by hand, if it has pages that cannot be followed.
    pub advice: String,
    pub warning: Option<String>,
}

pub fn infer(api: &Api, operation: &Operation, facts: &Facts) -> Listing {
    // A write is iterable only if it is a POST, has the extension, or returns a bare array.
    let may_have_pages = operation.route.read || operation.route.method == "POST" || facts.extension.is_some();
    if !may_have_pages && !items::is_bare(&Field::of(api, &[operation.result])) {
        return Listing::default();
    }
    let with_role = |arg| Some((role_in(&operation.route, &arg)?, arg));
    let args: Vec<_> = fields::arguments(api, operation).into_iter().filter_map(with_role).collect();
    let correction = facts.extension.as_ref().map(|value| extension::read(value, operation)).transpose();
    let listing = correction.and_then(|correction| read(api, operation, &args, facts, correction.unwrap_or_default()));
    match listing {
        Ok(Some(listing)) => listing,
        other => Listing {
            advice: advice(api, operation, &args),
            warning: other.err().map(|cause| format!("x-twinspec-pagination cannot be used: {cause}")),
            ..Listing::default()
        },
    }
}

fn role_in(route: &Route, arg: &Field) -> Option<Role> {
    let role = words::role(arg)?;
    let (location, name) = route.destination(arg.path[0]);
    if location != Location::Path {
        return Some(role);
    }
    // In `/pages/{page}`, the variable is a resource's id and not a page number.
    let is_id = route.path.contains(&format!("pages/{{{name}}}"));
    (matches!(role, Role::Page | Role::Offset) && !is_id).then_some(Role::InPath)
}

fn read<'a>(
    api: &'a Api,
    operation: &'a Operation,
    args: &[(Role, Field<'a>)],
    facts: &Facts,
    correction: Correction,
) -> Result<Option<Listing>, String> {
    let route = &operation.route;
    let root = Field::of(api, &[operation.result]);
    let is_corrected = correction.items.is_some() || correction.way.is_some();
    // Fetching the next page repeats the request, which would carry out a write again. Only a cursor that the API has
    // handed out shows that it is meant to be repeated.
    let has_cursor = route.method == "POST" && args.iter().any(|(role, _)| *role == Role::Cursor);
    let is_reading = is_reading(api, operation);
    let kept = facts.previous.and_then(|previous| previous.items.as_ref());
    let may_be_list = is_corrected || is_reading || has_cursor || kept.is_some();
    let takes_pages = args.iter().any(|(role, _)| *role != Role::Maybe);
    let is_one_record = !takes_pages && !is_corrected && kept.is_none() && root.is_record();
    if correction.is_off || is_one_record || !(may_be_list || items::is_bare(&root)) {
        return Ok(None);
    }

    let reply = fields::reply(api, &root);
    let at =
        |keys: &Keys| reply.iter().chain([&root]).find(|field| field.path[..] == keys[..] && !field.items().is_empty());
    let list = match &correction.items {
        Some(keys) => Some(at(keys).ok_or_else(|| format!("the reply has no array at `{}`", keys.join(".")))?),
        None if items::is_bare(&root) => Some(&root),
        None => kept.and_then(at).or_else(|| items::find(api, operation, &root, &reply)),
    };
    let Some(list) = list else {
        return if is_corrected { Err("it needs `items`, the place of the reply's array".into()) } else { Ok(None) };
    };
    let was_list = kept.is_some_and(|keys| list.path[..] == keys[..]);

    let mut ways = Vec::from_iter(correction.way);
    if ways.is_empty() {
        let facts_of_list = reply.iter().filter(|field| describes_list(field, list, &reply)).collect();
        // A link is fetched with the same method and body, so a POST must take its place in the list from its URL.
        let steps_in_query = |(role, arg): &(Role, Field)| {
            matches!(role, Role::Cursor | Role::After | Role::Page | Role::Offset)
                && route.destination(arg.path[0]).0 == Location::Query
        };
        let follows_links = route.method == "GET" || (is_reading && args.iter().any(steps_in_query));
        let headers = &facts.reply_headers[..];
        ways = Evidence { api, args, facts: facts_of_list, list, headers, follows_links }.ways();
    }
    if ways.is_empty()
        && route.method == "GET"
        && takes_token_from_header(operation, args)
        && items::is_whole(list, &reply, false)
    {
        ways.push(Way { by: Step::Link, ..Way::default() });
    }
    let is_safe = |way: &Way| is_corrected || is_reading || (has_cursor && way.by == Step::Cursor);
    ways.retain(is_safe);
    if ways.is_empty() && was_list {
        ways.extend(previous_ways(facts.previous, operation, &reply).into_iter().filter(is_safe));
    }
    // A list that had no paging in the previous release stays iterable if it only gained an optional limit with no
    // default.
    let is_harmless = |(role, arg): &(Role, Field)| {
        let is_optional = operation.arg(arg.path[0]).is_some_and(|arg| !arg.required);
        *role == Role::Maybe || (*role == Role::Size && is_optional && arg.default_number().is_none())
    };
    let stays_whole =
        was_list && facts.previous.is_some_and(|route| route.paging.is_none()) && args.iter().all(is_harmless);
    // Where the reply may also be a stream, `for await` is for its events unless there are pages.
    let is_whole = (!takes_pages || stays_whole)
        && route.stream.is_empty()
        && !facts.reply_headers.iter().any(|name| words::hints_at_more(&normalize(name)))
        && (is_corrected || items::is_whole(list, &reply, was_list));
    let paging = (!ways.is_empty()).then_some(Paging { ways });
    let is_iterable = is_whole || paging.is_some();
    Ok(is_iterable.then(|| Listing { item: list.items(), items: Some(list.keys()), paging, ..Listing::default() }))
}

/// Whether it takes a page's size and an optional `token` that the document does not explain. If no field of the reply
/// can hold that token, it comes in a header that the document omits. The runtime throws if that is no URL.
fn takes_token_from_header(operation: &Operation, args: &[(Role, Field)]) -> bool {
    let is_token = |(_, arg): &(Role, Field)| {
        arg.word == "token"
            && arg.description().is_empty()
            && operation.route.destination(arg.path[0]).0 == Location::Query
            && operation.arg(arg.path[0]).is_some_and(|arg| !arg.required)
    };
    let has = |roles: &[Role]| args.iter().any(|(role, _)| roles.contains(role));
    args.iter().any(is_token)
        && has(&[Role::Size])
        && !has(&[Role::Cursor, Role::After, Role::Page, Role::Offset, Role::InPath])
}

/// The previous release's paging strategies whose argument and reply field still exist.
fn previous_ways(previous: Option<&Route>, operation: &Operation, reply: &[Field]) -> Vec<Way> {
    let still_applies = |way: &&Way| {
        way.arg.first().is_none_or(|key| operation.arg(key).is_some())
            && (!matches!(way.by, Step::Cursor | Step::Url) || reply.iter().any(|field| field.path[..] == way.from[..]))
    };
    previous
        .iter()
        .flat_map(|route| &route.paging)
        .flat_map(|paging| &paging.ways)
        .filter(still_applies)
        .cloned()
        .collect()
}

/// Whether it is a read, or a POST that counts as a write only because its name says too little.
fn is_reading(api: &Api, operation: &Operation) -> bool {
    let is_unjudged = operation.route.method == "POST" && operation.access_reason.is_empty();
    operation.route.read || (is_unjudged && reads::may_be_search(&Labels::of(api, operation)))
}

/// Whether `field` describes `list`: it is next to the list, or in an object such as `meta` next to it. A field whose
/// name starts with `next` may be in any object that has no list of its own.
fn describes_list(field: &Field, list: &Field, reply: &[Field]) -> bool {
    let shared = field.path.iter().zip(&list.path).take_while(|(a, b)| a == b).count();
    let holders = field.path.get(shared..field.path.len() - 1);
    let has_own_list =
        || reply.iter().any(|each| each.kind == Kind::List && each.path.starts_with(&field.path[..=shared]));
    holders.is_some_and(|names| {
        names.iter().all(|name| words::is_meta(&normalize(name))) || (field.word.starts_with("next") && !has_own_list())
    })
}

fn advice(api: &Api, operation: &Operation, args: &[(Role, Field)]) -> String {
    let names = |wanted: fn(Role) -> bool| {
        let names = args.iter().filter(|(role, _)| wanted(*role)).map(|(_, arg)| format!("`{}`", arg.path.join(".")));
        names.collect::<Vec<_>>().join(" or ")
    };
    let (steps, sizes) =
        (names(|role| !matches!(role, Role::Size | Role::OptIn | Role::Maybe)), names(|role| role == Role::Size));
    if !is_reading(api, operation) || (steps.is_empty() && sizes.is_empty()) {
        String::new()
    } else if steps.is_empty() {
        format!("Not iterable: {sizes} may cut the reply short, and no argument asks for the rest.")
    } else {
        format!("Not iterable: a call gives one page. For the next, call again with {steps} moved past it.")
    }
}

//! The words that APIs use for paging. Names are compared after [`normalize`](super::fields::normalize).

use std::sync::LazyLock;

use heck::ToSnakeCase;
use regex::{Regex, RegexBuilder};

use super::fields::{Field, Kind};

/// An argument's role in paging.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A value that an earlier reply returned.
    Cursor,
    /// An item's id, or a cursor, to continue after.
    After,
    Before,
    Page,
    Offset,
    Size,
    /// A flag that asks for cursors: `usemarker`.
    OptIn,
    /// The argument affects paging, but its name does not say how.
    Other,
    /// A page number or offset in the path. It might identify another resource, so iteration never changes it.
    InPath,
    /// A token or a key. It is for paging only if the reply has a matching next value.
    Maybe,
}

pub fn is_among(word: &str, list: &[&str]) -> bool {
    list.contains(&word)
}

fn ends_in(word: &str, list: &[&str]) -> bool {
    list.iter().any(|each| word.ends_with(each))
}

fn contains_any(word: &str, list: &[&str]) -> bool {
    list.iter().any(|each| word.contains(each))
}

macro_rules! phrase {
    ($name:ident = $pattern:expr) => {
        pub fn $name(text: &str) -> bool {
            static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
                RegexBuilder::new($pattern).unicode(false).case_insensitive(true).build().expect("a valid pattern")
            });
            !text.is_empty() && PATTERN.is_match(text)
        }
    };
}

phrase!(says_paging = r"paginat|\bpaging|\b(next|previous) (page|set of)|\bcursor");
phrase!(says_choosing_page = r"\b(for|in) pagina|page (number|of results)|\bnext page|per page");
phrase!(says_opaque = r"cursor|token|opaque|previous (call|re)|next[-_ ]?page");
phrase!(says_time = r"\b(time|date|datetime|timestamp|epoch|unix|year|seconds|milliseconds|timezone|utc|8601|3339)\b");
phrase!(says_id = r"\b(id|identifier)\b");
phrase!(says_link_header = r"\blink`?( response)? header");
phrase!(says_passed_back = r"\b(to pass|passed|pass (it|this))\b");
phrase!(says_url = r"\b(url|uri|link)\b");
phrase!(says_page = r"\bpage\b");
phrase!(says_page_number = r"page (number|index)|number of pages|pages to skip|which page");
phrase!(says_all_matches = r"^(the )?total (number|count) of \w+ (matching|that match)");
phrase!(says_skipped = r"offset|\bindex\b|\bskip");
phrase!(says_first_item = r"\bto skip|\b(number|position) of the first (result|record|item|row)");
phrase!(says_returned = r"\b(number of|how many) (\w+ ){0,2}(to (be )?(return|retriev|fetch|includ)|returned)");
phrase!(says_results = r"\b(number of|how many) (\w+ ){0,2}results\b");
phrase!(says_time_offset = r"\btime(stamp)? offset|offset in (milli)?seconds");
phrase!(says_for_next = r"\b(for|of|in|get|fetch|retrieve|request) the next");
phrase!(says_this_page = r"\b(this|current) (page|response|request|batch)|\becho");
phrase!(says_onward = r"\b(next|subsequent|more|additional|remaining|continue|all|across|beyond|not just)\b");
phrase!(says_from_zero = &counts_from("(0|zero)"));
phrase!(says_from_one = &counts_from("(1|one)"));

fn counts_from(number: &str) -> String {
    let lead = r"\b(start|begin)\w* (at|from|with)|first \w+ is|defaults?( value)?( is| to|:)";
    format!(r"\b{number}[- ](based|index|relative|origin)|({lead})( page)? `?{number}\b|\({number}\.\.")
}

/// Whether `word` is plainly a cursor's name: `pageToken`, `NextMarker`, `continue`.
fn names_cursor(word: &str) -> bool {
    ends_in(word, &["cursor", "marker", "continuation"])
        || (ends_in(word, &["token"])
            && contains_any(
                word,
                &["page", "next", "continu", "pagina", "paging", "skip", "scroll", "resum", "cursor"],
            ))
        || is_among(
            word,
            &["continue", "continuationkey", "pagekey", "nextkey", "nextpagekey", "pageinfo", "scrollid", "cursormark"],
        )
        || is_among(word, &["nextpagepointer", "nextpageid"])
        || word.starts_with("exclusivestart")
}

fn names_previous(word: &str) -> bool {
    contains_any(word, &["prev", "before", "backward"])
}

pub fn role(arg: &Field) -> Option<Role> {
    let word = arg.word.as_str();
    let bare = word.strip_prefix("page").filter(|rest| !rest.is_empty()).unwrap_or(word);
    let is_time = || arg.format().contains("date") || arg.format().contains("time") || says_time(arg.description());
    let is_filter = || is_time() && !says_paging(arg.description());
    Some(match arg.kind {
        Kind::Flag => return (word.starts_with("use") && names_cursor(word)).then_some(Role::OptIn),
        Kind::List => return None,
        _ if names_cursor(word) && names_previous(word) => Role::Before,
        _ if names_cursor(word) || is_among(word, &["next", "nextpage"]) => Role::Cursor,
        Kind::Object => return None,
        _ if is_among(bare, &["after", "afterid", "startingafter", "startafter", "startsafter", "lastid"])
            && !is_filter() =>
        {
            Role::After
        }
        _ if is_among(bare, &["before", "beforeid", "endingbefore", "endbefore"]) && !is_filter() => Role::Before,
        _ if is_among(
            word,
            &["page", "pagenumber", "pagenum", "pageno", "pagenr", "pageindex", "pageidx", "currentpage", "pagepage"],
        ) =>
        {
            if arg.kind == Kind::Text && says_opaque(arg.description()) {
                Role::Cursor
            } else {
                Role::Page
            }
        }
        _ if is_among(
            bare,
            &["offset", "skip", "startindex", "startat", "startrow", "startrecord", "firstresult", "skipcount"],
        ) && (!is_filter() || says_first_item(arg.description())) =>
        {
            match arg.description() {
                text if says_time_offset(text) => Role::Other,
                text if arg.kind == Kind::Text && says_opaque(text) => Role::Cursor,
                text if says_page_number(text) && !says_skipped(&text.replace("ffset", "")) => Role::Page,
                text if says_returned(text) && !says_skipped(text) && !says_first_item(text) => Role::Size,
                _ => Role::Offset,
            }
        }
        _ if is_size(word) => Role::Size,
        _ if is_among(bare, &["start", "from", "startposition"]) && !is_filter() => match arg.description() {
            // A number may be typed as a string, and then its default gives it away.
            text if (arg.kind == Kind::Number || arg.default_number().is_some())
                && (says_skipped(text) || says_first_item(text)) =>
            {
                Role::Offset
            }
            text if arg.kind == Kind::Number || says_paging(text) => Role::Other,
            _ => Role::Maybe,
        },
        _ if is_bound(arg) && !is_filter() => Role::Other,
        Kind::Number if is_among(word, &["p", "pg"]) && says_page(arg.description()) => Role::Page,
        _ if ends_in(word, &["position", "token"]) && says_paging(arg.description()) => Role::Other,
        _ if word.ends_with("position") && word.starts_with("stream") => Role::Other,
        _ if says_choosing_page(arg.description()) => Role::Other,
        Kind::Number if says_first_item(arg.description()) => Role::Other,
        Kind::Number if (says_returned(arg.description()) || says_results(arg.description())) && !is_time() => {
            Role::Size
        }
        _ if is_among(word, &["token", "key", "position", "index"]) => Role::Maybe,
        _ => return None,
    })
}

/// Whether an argument bounds the list, such as `max_id` or `last_mail_id`, without showing how to get the next page.
fn is_bound(arg: &Field) -> bool {
    let word = arg.word.as_str();
    let is_id = || arg.path.last().is_some_and(|name| name.to_snake_case().ends_with("_id"));
    is_among(
        word,
        &[
            "since", "fromid", "nextid", "startid", "startkey", "startfrom", "startingat", "startpage", "fromkey",
            "lastkey", "afterkey",
        ],
    ) || is_among(word, &["sinceid", "maxid", "minid", "bookmark", "pageid", "cursorid", "continuationid"])
        || (["since", "until", "max", "last"].iter().any(|lead| word.starts_with(lead)) && is_id())
}

pub fn is_size(word: &str) -> bool {
    ends_in(word, &["perpage", "pagesize", "pagelimit"])
        || is_among(word, &["limit", "size", "count", "top", "take", "rows", "max", "first", "pagelen", "batchsize"])
        || ["max", "num", "numberof"]
            .iter()
            .filter_map(|lead| word.strip_prefix(lead))
            .any(|rest| is_among(rest, &["results", "items", "records", "rows", "entries"]))
        || is_among(word, &["maxcount", "maxkeys"])
}

/// Whether an object with this name holds metadata about a list.
pub fn is_meta(word: &str) -> bool {
    contains_any(word, &["meta", "pagina", "paging", "pager", "cursor", "link"])
        || ends_in(word, &["info"])
        || is_among(
            word,
            &[
                "page", "pages", "next", "nextpage", "result", "results", "data", "response", "list", "collection",
                "navigation",
            ],
        )
}

/// How well a reply's field matches a cursor argument, best first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// `next_marker` for `marker`.
    Exact,
    /// `next_cursor` for any name.
    NextCursor,
    /// `next`, `endCursor`.
    Next,
    /// The argument's own name, which might only be an echo of the request.
    SameName,
    AnyCursor,
}

pub fn names_next_cursor(word: &str) -> bool {
    (names_cursor(word) && word.contains("next")) || word.starts_with("lastevaluated")
}

pub fn cursor_fit(field: &Field, arg: &str) -> Option<Fit> {
    let word = field.word.as_str();
    let is_under_next = field.parent().starts_with("next");
    let may_be_next = || !says_this_page(field.description()) || says_onward(field.description());
    match field.kind {
        Kind::Flag => None,
        _ if ["next", "nextpage"].iter().any(|lead| word.strip_prefix(lead) == Some(arg)) => Some(Fit::Exact),
        _ if is_under_next && word == arg => Some(Fit::Exact),
        Kind::List => None,
        _ if names_previous(word) || contains_any(word, &["sync", "current", "start"]) => None,
        _ if names_next_cursor(word) || (is_under_next && names_cursor(word)) => Some(Fit::NextCursor),
        Kind::Object => None,
        _ if is_among(word, &["next", "nextpage", "after", "endcursor", "aftercursor", "cursorafter"]) => {
            Some(Fit::Next)
        }
        _ if word == arg && may_be_next() => Some(Fit::SameName),
        _ if names_cursor(word) && may_be_next() => Some(Fit::AnyCursor),
        _ => None,
    }
}

pub fn is_cursor_back(field: &Field) -> bool {
    field.kind != Kind::Flag
        && (is_among(
            &field.word,
            &["before", "prev", "previous", "prevpage", "previouspage", "startcursor", "firstid"],
        ) || (names_cursor(&field.word) && names_previous(&field.word)))
}

/// Whether `field` holds the URL of an adjacent page. `way` is `next` or `prev`.
pub fn is_url(field: &Field, way: &str) -> bool {
    let (word, parent) = (field.word.as_str(), field.parent());
    let is_bare = |word: &str| {
        word.strip_prefix(way).is_some_and(|rest| rest.is_empty() || is_among(rest, &["page", "ious", "iouspage"]))
    };
    // `next_invoice_url` and `preview_url` are not links to pages.
    let is_of_page = |(_, rest): (&str, &str)| {
        is_among(rest.trim_start_matches("ious"), URLS)
            || contains_any(rest, &["page", "record", "result", "item", "batch", "set", "cursor", "query"])
    };
    let ends_as_url = ends_in(word, URLS);
    match field.kind {
        Kind::Text | Kind::Unknown if ends_as_url => {
            word.split_once(way).is_some_and(is_of_page) || (is_bare(&parent) && is_among(word, URLS))
        }
        Kind::Text | Kind::Unknown if is_bare(word) => {
            field.format().starts_with("ur")
                || field.path.iter().any(|name| name.to_ascii_lowercase().ends_with("links"))
                || (says_url(field.description()) && !field.description().to_ascii_lowercase().contains("token"))
        }
        _ => false,
    }
}

pub fn is_header_cursor(word: &str) -> bool {
    !names_previous(word) && (ends_in(word, &["nextpage", "nextoffset"]) || names_cursor(word))
}

/// Whether a header of this name, in lower case, can hold the next page's URL. The runtime looks in each of these.
pub fn is_header_url(name: &str) -> bool {
    is_among(name.trim_start_matches("x-"), &["next-page", "next-page-url", "next-link", "next-url"])
}

pub const MORE: &[&str] = &[
    "hasmore", "more", "hasnext", "hasnextpage", "istruncated", "moreresults", "hasmoreresults", "hasmoreitems",
    "hasmorepages", "hasmoredata", "moreavailable", "moreresultsavailable", "morerecords", "nextpage",
    "hasmorerecords", "morepages", "moreitems", "moreitemsincollection",
];
const URLS: &[&str] = &["url", "uri", "link", "href"];
pub const MORE_BEFORE: &[&str] = &["hasprevious", "hasprev", "haspreviouspage", "hasprevpage"];
pub const DONE: &[&str] = &["islast", "last", "lastpage", "islastpage", "endofstream", "endoflist"];
pub const TOTAL: &[&str] = &[
    "total", "totalcount", "totalitems", "totalresults", "totalrecords", "totalelements", "totalentries", "totalsize",
    "totalhits", "totalrows", "totalitemcount", "totalrecordcount", "totalresultcount", "numfound", "odatacount",
    "itemstotal",
];
pub const PAGES: &[&str] = &["totalpages", "pages", "numpages", "numberofpages", "totalpagecount", "pagestotal"];
pub const CURRENT_PAGE: &[&str] = &["page", "currentpage", "pagenumber"];

/// Whether a reply's field shows that there may be more than the reply holds.
pub fn hints_at_more(word: &str) -> bool {
    names_cursor(word)
        || contains_any(word, &["next", "page", "pagin", "total", "truncated", "incomplete"])
        || is_among(word, &["offset", "limit", "links", "contentrange"])
        || is_among(word, MORE)
}

/// Usual names for the array of items in an envelope.
pub const ITEMS: &[&str] = &[
    "data", "items", "item", "results", "result", "value", "values", "entries", "records", "elements", "content",
    "list", "rows", "objects", "resources", "hits", "edges", "nodes", "collection", "documents", "docs", "hydramember",
];
/// Names of arrays and objects that accompany the items, and are never the list itself.
pub const SIDE_LISTS: &[&str] = &[
    "errors", "warnings", "links", "included", "order", "sort", "orderby", "facets", "filters", "fields", "columns",
    "schemas", "unreachable", "aggregations", "failures", "notices", "meta", "responsemetadata", "pagination",
    "paging",
];
/// What an envelope may hold besides its list.
pub const ENVELOPE_FIELDS: &[&str] = &[
    "success", "ok", "status", "code", "message", "messages", "object", "kind", "type", "count", "etag", "requestid",
    "apiversion", "odatacontext",
];
/// Verbs that may end a path, after the noun that says what is listed.
pub const READ_VERBS: &[&str] =
    &["list", "search", "query", "find", "get", "describe", "filter", "lookup", "fetch", "scan", "browse"];

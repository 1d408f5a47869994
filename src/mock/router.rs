//! Finds the operations that a request's method and path name.
//!
//! Routing libraries do not fit here. They refuse templates that real documents have: two variables in a segment, the
//! same path twice, or a query as part of the path.

use std::cmp::Reverse;

use http::StatusCode;
use http::request::Parts;
use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;
use url::form_urlencoded;

use super::refusal::Refusal;
use crate::model::{Api, Route};

pub struct Router {
    /// By their first segment, or under `None` if that has a variable.
    templates: FxHashMap<Option<String>, Vec<Template>>,
}

pub struct Found<'a> {
    pub operation: usize,
    /// The key of each path argument, and its text as it was sent.
    pub variables: Vec<(&'a str, String)>,
}

struct Template {
    operation: usize,
    /// Each segment is literal text and the keys of arguments by turns, starting and ending with text.
    segments: Vec<Vec<String>>,
    /// The segment whose variable may hold slashes.
    greedy: Option<usize>,
    /// The pairs that the query must have.
    query: Vec<(String, String)>,
    has_trailing_slash: bool,
}

impl Router {
    pub fn new(api: &Api) -> Self {
        let mut templates = FxHashMap::<_, Vec<_>>::default();
        for (at, operation) in api.operations.iter().enumerate() {
            let template = Template::new(at, &operation.route);
            let first = if let [text] = &template.segments[0][..] { Some(text.clone()) } else { None };
            templates.entry(first).or_default().push(template);
        }
        Self { templates }
    }

    /// The best match, and the others that are as good.
    pub fn find(&self, api: &Api, head: &Parts) -> Result<(Found<'_>, Vec<Found<'_>>), Refusal> {
        let (path, query) = (head.uri.path(), head.uri.query().unwrap_or_default());
        let segments: Vec<_> = split(path).collect();
        let first = percent_decode_str(segments[0]).decode_utf8_lossy().into_owned();
        let templates = [Some(first), None].into_iter().filter_map(|key| self.templates.get(&key)).flatten();
        let mut matches: Vec<_> = templates.filter_map(|it| Some((it, it.matches(&segments, query)?))).collect();
        if matches.is_empty() {
            let message = format!("the document has no path {path}. Its paths start at the mock's root");
            return Err(Refusal::new(StatusCode::NOT_FOUND, message));
        }

        let method_of = |template: &Template| api.operations[template.operation].route.method.as_str();
        let mut allow: Vec<_> = matches.iter().map(|(template, _)| method_of(template).to_owned()).collect();
        let is_implied_head = head.method == "HEAD" && !allow.iter().any(|method| method == "HEAD");
        let method = if is_implied_head { "GET" } else { head.method.as_str() };
        matches.retain(|(template, _)| method_of(template) == method);
        let rank = |template: &Template| (template.specificity(), template.has_trailing_slash == path.ends_with('/'));
        matches.sort_by_cached_key(|(template, _)| Reverse(rank(template)));
        let Some(best) = matches.first().map(|(template, _)| rank(template)) else {
            allow.sort();
            allow.dedup();
            let message = format!("{path} takes {}, not {method}", allow.join(" or "));
            return Err(Refusal { allow, ..Refusal::new(StatusCode::METHOD_NOT_ALLOWED, message) });
        };
        let tied = matches.into_iter().take_while(|(template, _)| rank(template) == best);
        let mut found: Vec<_> = tied.map(|(it, variables)| Found { operation: it.operation, variables }).collect();
        Ok((found.remove(0), found))
    }
}

/// A path's segments, of which there is at least one. A trailing slash is ignored.
fn split(path: &str) -> impl Iterator<Item = &str> {
    let path = path.strip_prefix('/').unwrap_or(path);
    path.strip_suffix('/').unwrap_or(path).split('/')
}

impl Template {
    fn new(operation: usize, route: &Route) -> Self {
        let template = route.template();
        let (path, query) = template.split_once('?').unwrap_or((&template, ""));
        let pieces = |segment: &str| {
            let pieces = segment.split(['{', '}']).map(str::to_owned).collect::<Vec<_>>();
            if pieces.len() % 2 == 1 { pieces } else { vec![segment.to_owned()] }
        };
        let segments: Vec<_> = split(path).map(pieces).collect();
        let keeps_slashes =
            |key: &String| route.args.get(key).is_some_and(|arg| arg.encoding.allow_reserved || arg.encoding.segments);
        let query = form_urlencoded::parse(query.as_bytes()).into_owned().filter(|(_, value)| !value.contains('{'));
        Self {
            operation,
            greedy: segments.iter().position(|pieces| pieces.iter().skip(1).step_by(2).any(keeps_slashes)),
            segments,
            query: query.collect(),
            has_trailing_slash: path.ends_with('/'),
        }
    }

    /// Text outranks a variable, from left to right, so `/users/me` comes before `/users/{id}`.
    fn specificity(&self) -> (Vec<(bool, usize)>, bool, usize) {
        let rank = |pieces: &Vec<String>| (pieces.len() == 1, pieces.iter().step_by(2).map(String::len).sum());
        (self.segments.iter().map(rank).collect(), self.greedy.is_none(), self.query.len())
    }

    fn matches(&self, given: &[&str], query: &str) -> Option<Vec<(&str, String)>> {
        let extra =
            given.len().checked_sub(self.segments.len()).filter(|&extra| extra == 0 || self.greedy.is_some())?;
        let mut variables = Vec::new();
        let mut rest = given;
        for (at, pieces) in self.segments.iter().enumerate() {
            let taken = rest.split_off(..=if self.greedy == Some(at) { extra } else { 0 })?;
            match (&pieces[..], taken) {
                ([text], [segment]) if is_same_text(text, segment) => {}
                ([_], _) => return None,
                _ => read_variables(pieces, &taken.join("/"), &mut variables)?,
            }
        }
        let has = |(name, value): &(String, String)| {
            form_urlencoded::parse(query.as_bytes()).any(|given| given.0 == *name && given.1 == *value)
        };
        self.query.iter().all(has).then_some(variables)
    }
}

fn is_same_text(text: &str, sent: &str) -> bool {
    text == sent || percent_decode_str(text).eq(percent_decode_str(sent))
}

/// Matches a segment that has variables. Each takes as little as it can, and at least one character.
fn read_variables<'a>(pieces: &'a [String], sent: &str, variables: &mut Vec<(&'a str, String)>) -> Option<()> {
    let mut rest = sent.strip_prefix(&pieces[0])?.strip_suffix(pieces.last()?)?;
    for at in (1..pieces.len()).step_by(2) {
        let (least, after) = (rest.chars().next()?.len_utf8(), &pieces[at + 1]);
        let end = if at + 2 == pieces.len() { rest.len() } else { least + rest[least..].find(after)? };
        variables.push((&pieces[at], rest[..end].to_owned()));
        rest = rest.get(end + after.len()..).unwrap_or_default();
    }
    Some(())
}

//! Compares calls: their names, the requests that they send, and their results.

use rustc_hash::FxHashMap;

use super::change::Severity::{Breaking, Compatible, Warning};
use super::change::{Change, Flow, Severity, literal};
use super::schemas::Pair;
use super::structures::{arrival, presence};
use super::variants::Variants;
use super::walk::{Subject, Walk, field};
use crate::model::{Api, Encoding, Location, Operation, Property, Route, SchemaId, Server, Shape};

const REWRITTEN: &str = "is written differently in the request";

pub fn compare<'a>(old: &'a Api, new: &'a Api, walk: &mut Walk<'a>) -> Vec<Change> {
    let endpoint = |operation: &'a Operation| (&operation.route.method, &operation.route.path);
    let by_endpoint: FxHashMap<_, _> = new.operations.iter().map(|each| (endpoint(each), each)).collect();
    let mut unseen: FxHashMap<_, _> = new.operations.iter().map(|each| (&each.route.call, each)).collect();
    let mut changes = Vec::new();
    for was in &old.operations {
        let call = &was.route.call;
        let Some(is) = by_endpoint.get(&endpoint(was)).copied().or_else(|| new.operation(call)) else {
            changes.push(Change::new(Breaking, call, "", format!("was removed, with its tool {}", was.tool)));
            continue;
        };
        unseen.remove(&is.route.call);
        let mut pair = Calls { old, new, was, is, changes: &mut changes };
        pair.names();
        pair.request();
        pair.credentials();
        pair.arguments(walk);
        pair.replies(walk);
    }
    let added = |is: &Operation| format!("is new: {} {}", is.route.method, is.route.path);
    changes.extend(unseen.into_iter().map(|(call, is)| Change::new(Compatible, call, "", added(is))));
    changes
}

/// One call, in both releases.
struct Calls<'a, 'c> {
    old: &'a Api,
    new: &'a Api,
    was: &'a Operation,
    is: &'a Operation,
    changes: &'c mut Vec<Change>,
}

impl<'a> Calls<'a, '_> {
    fn note(&mut self, severity: Severity, path: &str, message: impl Into<String>) {
        self.changes.push(Change::new(severity, &self.was.route.call, path, message));
    }

    fn names(&mut self) {
        let (was, is) = (self.was, self.is);
        if was.route.call != is.route.call {
            self.note(Breaking, "", format!("was renamed to {}", is.route.call));
        }
        if was.tool != is.tool {
            self.note(Breaking, "", format!("has the tool {}, not {}", is.tool, was.tool));
        }
        if is.deprecated && !was.deprecated {
            self.note(Warning, "", "is now deprecated");
        }
    }

    fn request(&mut self) {
        let (was, is) = (&self.was.route, &self.is.route);
        let server = |api: &Api, route: &Route| {
            let url = route.server.as_ref().or(api.server.as_ref()).map(Server::default_url);
            url.unwrap_or_default().trim_end_matches('/').to_owned()
        };
        let (old_server, new_server) = (server(self.old, was), server(self.new, is));
        let (old_path, new_path) = (template(was, is), template(is, was));
        let same_url = format!("{old_server}{old_path}") == format!("{new_server}{new_path}");
        if was.method != is.method || (old_path != new_path && !same_url) {
            self.note(Breaking, "", format!("sends {} {}, not {} {}", is.method, is.path, was.method, was.path));
        } else if old_server != new_server && (was.server.is_some() || is.server.is_some()) {
            self.note(Warning, "", format!("goes to the server `{new_server}`, not `{old_server}`"));
        }
        if let (Some(was), Some(is)) = (&was.body, &is.body)
            && was.media_type != is.media_type
        {
            let severity = if was.codec == is.codec { Warning } else { Breaking };
            self.note(severity, "", format!("sends its body as {}, not {}", is.media_type, was.media_type));
        }
        if was.read && !is.read {
            self.note(Warning, "", "now counts as a write, so it is not retried, nor served by default");
        }
    }

    fn credentials(&mut self) {
        let (was, is) = (&self.was.route, &self.is.route);
        let suffices = |held: &Vec<String>| is.auth.iter().any(|needed| needed.iter().all(|name| held.contains(name)));
        let needs = is.auth.iter().map(|names| names.join(" and ")).collect::<Vec<_>>().join(", or ");
        match (was.auth.is_empty(), is.auth.is_empty()) {
            // A route does not say whether its credentials are optional.
            (true, false) => self.note(Warning, "", format!("now takes credentials for {needs}, and may need them")),
            (false, true) => self.note(Warning, "", "no longer sends credentials"),
            (false, false) if !was.auth.iter().all(suffices) => {
                self.note(Breaking, "", format!("now needs credentials for {needs}"));
            }
            _ => {}
        }
    }

    fn arguments(&mut self, walk: &mut Walk<'a>) {
        let (was, is) = (self.was, self.is);
        for old in &was.args {
            let path = field("args", &old.key);
            let Some(new) = is.arg(&old.key) else {
                self.note(Breaking, &path, "was removed");
                continue;
            };
            if let Some((effect, said)) = presence(old.required, new.required) {
                self.note(effect.severity(Flow::Sent), &path, said);
            }
            let (from, to) = (destination(&was.route, &old.key), destination(&is.route, &old.key));
            if from != to {
                self.note(Breaking, &path, format!("is sent as {to}, not {from}"));
            } else if let Some(severity) = rewritten(encoding(&was.route, &old.key), encoding(&is.route, &old.key)) {
                self.note(severity, &path, REWRITTEN);
            } else if was.route.destination(&old.key) == (Location::Body, "") {
                self.fields_of_body(&path, old.schema);
            }
            let constant = |route: &'a Route| route.args.get(&old.key)?.constant.as_ref();
            if let (Some(from), Some(to)) = (constant(&was.route), constant(&is.route))
                && from != to
            {
                self.note(
                    Warning,
                    &path,
                    format!("is sent as {}, not {}, when it is left out", literal(to), literal(from)),
                );
            }
            if was.route.days.contains(&old.key) && !is.route.days.contains(&old.key) {
                self.note(Breaking, &path, "no longer takes a Date for a day");
            }
            let int64 = |api, id| Variants::of(api, id).notes.iter().any(|notes| notes.format == "int64");
            if int64(self.old, old.schema) && !int64(self.new, new.schema) {
                self.note(Breaking, &path, "no longer takes a bigint");
            }
            walk.visit(Subject::Call(&was.route.call), &path, Pair::new(old.schema, new.schema, Flow::Sent));
        }
        for new in is.args.iter().filter(|new| was.arg(&new.key).is_none()) {
            let (effect, said) = arrival(new.required);
            self.note(effect.severity(Flow::Sent), &field("args", &new.key), said);
        }
    }

    /// Compares how the fields of a form are encoded, when the form is passed as one argument.
    fn fields_of_body(&mut self, path: &str, schema: SchemaId) {
        let (old, Some(was), Some(is)) = (self.old, &self.was.route.body, &self.is.route.body) else { return };
        for member in Variants::of(old, schema).members {
            let Shape::Object(object) = &old[member.id].shape else { continue };
            for Property { name, .. } in &object.properties {
                if let Some(severity) = rewritten(was.fields.get(name.as_str()), is.fields.get(name.as_str())) {
                    self.note(severity, &field(path, name), REWRITTEN);
                }
            }
        }
    }

    fn replies(&mut self, walk: &mut Walk<'a>) {
        let (was, is) = (self.was, self.is);
        let subject = Subject::Call(&was.route.call);
        walk.visit(subject, "result", Pair::new(was.result, is.result, Flow::Received));
        for (what, old, new) in [("item", was.item, is.item), ("event", was.event, is.event)] {
            match (old, new) {
                (Some(old), Some(new)) => walk.revisit(subject, what, Pair::new(old, new, Flow::Received)),
                (Some(_), None) => self.note(Breaking, "", format!("no longer yields {what}s to `for await`")),
                (None, Some(_)) => self.note(Compatible, "", format!("now yields {what}s to `for await`")),
                (None, None) => {}
            }
        }
        match (&was.route.paging, &is.route.paging) {
            _ if was.item.is_none() || is.item.is_none() => {}
            (Some(_), None) => self.note(Breaking, "", "no longer goes past its first page"),
            (None, Some(_)) => self.note(Compatible, "", "now goes through every page"),
            (old, new) if old != new || was.route.items != is.route.items => {
                self.note(Warning, "", "finds its pages in another way");
            }
            _ => {}
        }
        for (status, &old) in &was.errors {
            let path = format!("errors.{status}");
            match is.errors.get(status) {
                Some(&new) => walk.visit(subject, &path, Pair::new(old, new, Flow::Error)),
                None => self.note(Warning, &path, "is no longer described"),
            }
        }
    }
}

/// The path in comparable form: each parameter is named by its argument's key, or blank if `other` has no such key.
fn template(route: &Route, other: &Route) -> String {
    let path = route.path.split('#').next().unwrap_or_default().to_owned();
    route.args.keys().fold(path, |path, key| match route.destination(key) {
        (Location::Path, name) => {
            let shared = if other.args.contains_key(key) { key } else { "" };
            path.replace(&format!("{{{name}}}"), &format!("<{shared}>"))
        }
        _ => path,
    })
}

fn destination(route: &Route, key: &str) -> String {
    match route.destination(key) {
        (Location::Path, _) => "part of the path".into(),
        (Location::Querystring, _) => "the whole query".into(),
        (Location::Body, "") => "the whole body".into(),
        (Location::Body, name) => format!("the body field `{name}`"),
        (Location::Query, name) => format!("the query parameter `{name}`"),
        (Location::Header, name) => format!("the header `{}`", name.to_ascii_lowercase()),
        (Location::Cookie, name) => format!("the cookie `{name}`"),
    }
}

/// How much a change of encoding matters, if there is one. It is slight if only a file's label changes, or whether
/// slashes are escaped where the path's pattern allows them.
fn rewritten(old: Option<&Encoding>, new: Option<&Encoding>) -> Option<Severity> {
    let substance = |encoding: Option<&Encoding>| {
        let encoding = encoding.cloned().unwrap_or_default();
        Encoding { segments: false, media_type: encoding.media_type.filter(|_| !encoding.file), ..encoding }
    };
    (old != new).then(|| if substance(old) == substance(new) { Warning } else { Breaking })
}

/// How an argument is written, where that is not the default way.
fn encoding<'a>(route: &'a Route, key: &str) -> Option<&'a Encoding> {
    let stated = match route.destination(key) {
        (Location::Body, name) => route.body.as_ref()?.fields.get(name),
        _ => route.args.get(key).map(|placement| &placement.encoding),
    };
    stated.filter(|encoding| **encoding != Encoding::default())
}

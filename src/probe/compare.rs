//! Compares a reply with the document: its status, its media type and its body. Each difference is kept once.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::{Difference, Report, Skipped, private, violation};
use crate::access::secrets::MASK;
use crate::gateway::{Body, Reply};
use crate::import::openapi::loosen::{Change, Loosened, Loosener, Site};
use crate::import::openapi::media::codec_of;
use crate::model::validate::{Cause, Rules, Step, Validator};
use crate::model::{Api, Codec, Content, Object, Operation, Response, Shape};

/// What a body with no `Content-Type` is taken for.
const UNLABELLED: &str = "text/plain";

pub struct Comparer<'a, 'l, 'd> {
    pub api: &'a Api,
    loosener: Loosener<'l, 'd>,
    differences: Vec<Difference>,
    unmended: Vec<Difference>,
    notes: Vec<Difference>,
    /// The undeclared fields noted so far. Equal objects are stored once, so an address stands for an object.
    noted: FxHashSet<(*const Object, String)>,
}

impl<'a, 'l, 'd> Comparer<'a, 'l, 'd> {
    pub fn new(api: &'a Api, loosener: Loosener<'l, 'd>) -> Self {
        Self {
            api,
            loosener,
            differences: Vec::new(),
            unmended: Vec::new(),
            notes: Vec::new(),
            noted: FxHashSet::default(),
        }
    }

    pub fn into_report(self, called: usize, requests: usize, skipped: Vec<Skipped>) -> Report {
        let Self { loosener, differences, unmended, notes, .. } = self;
        Report { called, requests, skipped, differences, notes, unmended, overlay: loosener.overlay() }
    }

    /// Compares a successful reply, and gives its body if that is JSON.
    pub fn reply(&mut self, operation: &Operation, reply: &Reply) -> Option<Value> {
        let body = if let Body::Json(json) = &reply.body { serde_json::from_str(json).ok() } else { None };
        let compared = self.response(operation, reply).and_then(|it| Some((it, self.content(operation, it, reply)?)));
        if let (Some((response, content)), Some(body)) = (compared, &body) {
            self.body(operation, response, content, body);
        }
        body
    }

    /// Records a successful reply that the gateway refused to pass off as JSON.
    pub fn unreadable(&mut self, operation: &Operation, content_type: &str) {
        let name = private::media_type(content_type).unwrap_or_else(|| UNLABELLED.to_owned());
        let responses = operation.details.iter().flat_map(|details| &details.responses);
        let declared =
            responses.filter(|it| it.status.starts_with('2')).find_map(|it| Some((it, expected(operation, it)?)));
        match declared.filter(|_| codec_of(&name) != Some(Codec::Json)) {
            Some((response, content)) => {
                let change = Change::ReplaceMediaType { name: name.clone(), is_text: true };
                self.other_media_type(&site(operation, &response.status, &content.media_type), &name, &change);
            }
            None => {
                self.record(&site(operation, "", ""), "body", format!("it is labelled {name}, and is not JSON"), None);
            }
        }
    }

    fn other_media_type(&mut self, site: &Site<'_>, name: &str, change: &Change) {
        let message = format!("it is {name}, but the document says {}", site.media_type);
        self.record(site, "content-type", message, Some(change));
    }

    pub fn wrong_paging(&mut self, operation: &Operation, message: String) {
        self.record(&site(operation, "", ""), "paging", message, Some(&Change::StopPaging));
    }

    /// The response for the reply's status or, if there is none, the first that is a success.
    fn response<'o>(&mut self, operation: &'o Operation, reply: &Reply) -> Option<&'o Response> {
        let (details, status) = (operation.details.as_deref()?, reply.status);
        let success = details.responses.iter().find(|response| response.status.starts_with('2'));
        // Beside a success, `default` describes errors.
        let declared = details.response(status).filter(|response| response.status != "default" || success.is_none());
        // An operation that only redirects is answered by wherever that leads.
        let (None, Some(success)) = (declared, success) else { return declared };
        let change = if status == 204 { Change::AllowEmpty } else { Change::AddStatus(status) };
        let message = format!("it is {status}, but the document says {}", success.status);
        self.record(&site(operation, &success.status, ""), "status", message, Some(&change));
        Some(success).filter(|_| status != 204)
    }

    /// The media type whose schema the body should fit.
    fn content<'o>(&mut self, operation: &Operation, response: &'o Response, reply: &Reply) -> Option<&'o Content> {
        let expected = expected(operation, response)?;
        let site = site(operation, &response.status, &expected.media_type);
        if let Body::Empty = reply.body {
            let admits_none = |shape: &Shape| matches!(shape, Shape::Empty | Shape::Unknown);
            if !self.api.alternatives([operation.result]).any(admits_none) {
                let message = "it is empty, but the document describes one".into();
                self.record(&site, "body", message, Some(&Change::AllowEmpty));
            }
            return None;
        }
        let name = reply.header("content-type").and_then(private::media_type);
        let is_json = matches!(reply.body, Body::Json(_));
        // Only the SDK's own reading counts. Text where it expects JSON differs even if the document offers both.
        let is_misread = expected.codec == Codec::Json && !is_json && !matches!(reply.body, Body::Stream(_));
        let is_covered = name.as_ref().is_none_or(|name| response.contents.iter().any(|content| content.covers(name)));
        let is_anything = expected.codec == Codec::Bytes && expected.media_type == "application/octet-stream";
        let is_typed = self.api.resolve(expected.schema).shape != Shape::Unknown;
        if (is_misread && is_typed) || !(is_covered || is_anything) {
            let name = name.unwrap_or_else(|| UNLABELLED.to_owned());
            let change = match reply.body {
                Body::Json(_) => Change::AddMediaType(name.clone()),
                _ => Change::ReplaceMediaType { name: name.clone(), is_text: matches!(reply.body, Body::Text(_)) },
            };
            self.other_media_type(&site, &name, &change);
        }
        Some(expected).filter(|content| content.codec == Codec::Json)
    }

    fn body(&mut self, operation: &Operation, response: &Response, content: &Content, body: &Value) {
        let api = self.api;
        // The gateway has put the mask in place of each secret, whatever its type was.
        let violations = Validator::new(api, Rules::WITH_UNDECLARED).value(content.schema, body);
        for violation in violations.iter().filter(|violation| *violation.value != MASK) {
            let at = violation::path(violation);
            if let (Cause::Undeclared | Cause::Unknown(_), Some(&Step::Entry(object, name))) =
                (&violation.cause, violation.trail.last())
            {
                let name = if private::is_word(name) { name } else { "*" };
                if self.noted.insert((object, name.to_owned())) {
                    let at = format!("{}{name}", at.strip_suffix('*').unwrap_or(&at));
                    let message = "the document omits this field".into();
                    self.notes.push(Difference { call: operation.route.call.clone(), at, message });
                }
                continue;
            }
            let (message, change) = violation::describe(api, violation);
            let (component, steps) = violation::place(api, violation);
            let site = Site { component, steps, ..site(operation, &response.status, &content.media_type) };
            let message = component.map_or_else(|| message.clone(), |name| format!("{message} (in {name})"));
            self.record(&site, &at, message, change.as_ref());
        }
    }

    /// Two differences are the same if the same edit of the document would mend them.
    fn record(&mut self, site: &Site<'_>, at: &str, message: String, change: Option<&Change>) {
        let difference = Difference { call: site.route.call.clone(), at: at.to_owned(), message };
        let loosened = change.map_or(Loosened::NotFound, |it| self.loosener.loosen(site, it, &difference.to_string()));
        if loosened != Loosened::Already && !self.differences.contains(&difference) {
            self.unmended.extend((loosened != Loosened::Now).then(|| difference.clone()));
            self.differences.push(difference);
        }
    }
}

/// The media type that the SDK asks for.
fn expected<'r>(operation: &Operation, response: &'r Response) -> Option<&'r Content> {
    let is_asked_for = |content: &&Content| operation.route.accept.split(", ").any(|name| name == content.media_type);
    response.contents.iter().find(is_asked_for).or(response.contents.first())
}

fn site<'s>(operation: &'s Operation, status: &'s str, media_type: &'s str) -> Site<'s> {
    Site { route: &operation.route, status, media_type, component: None, steps: Vec::new() }
}

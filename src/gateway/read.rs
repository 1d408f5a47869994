//! From what the API sent to what a caller may see.

use std::borrow::Cow;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};
use serde::de::IgnoredAny;
use url::Url;

use super::core::{self, Codec};
use super::exchange::{Received, Upstream};
use super::page::{Page, link_as_arguments};
use super::secrets::Mask;
use super::{Body, Failure, FailureKind, NextPage, Reply, Stream, cut};
use crate::model::{Api, Operation};

pub struct Reader<'a> {
    pub api: &'a Api,
    pub operation: &'a Operation,
    pub route: &'a core::Route,
    pub upstream: &'a Arc<Upstream>,
    pub page: &'a Page,
    /// Where the page's arguments lead, before any link.
    pub first_url: &'a str,
}

impl Reader<'_> {
    pub fn read(&self, mut received: Received) -> Result<Reply, Failure> {
        let mask = self.upstream.secrets.mask();
        let body = match received.open.take() {
            Some(response) => Body::Stream(Box::new(Stream::new(response, Arc::clone(self.upstream)))),
            None => self.body(&received, &mask)?,
        };
        // A link may hold a credential that the next request needs, so pages are turned before anything is masked.
        let (next, repeats) = if received.is_success() { self.turn(&received, &body, &mask)? } else { (None, false) };
        let headers = received.headers.iter().filter(|(name, _)| !name.starts_with("set-cookie"));
        let headers = headers.map(|(name, value)| (mask.text(name).into_owned(), mask.text(value).into_owned()));
        let reply =
            Reply { status: received.status, headers: headers.collect(), body: masked(body, &mask), next, repeats };
        if received.is_success() {
            return Ok(reply);
        }
        let reason = reqwest::StatusCode::from_u16(reply.status).ok().and_then(|status| status.canonical_reason());
        let message = format!("{} failed: {} {}", self.operation.route.call, reply.status, reason.unwrap_or_default());
        Err(Failure { reply: Some(Box::new(reply)), ..Failure::sent(FailureKind::Api, message.trim_end()) })
    }

    fn body(&self, received: &Received, mask: &Mask) -> Result<Body, Failure> {
        let content_type = received.header("content-type").unwrap_or_default();
        let text = || charset(content_type).decode(&received.bytes).0.into_owned();
        Ok(match self.route.codec(received.status, content_type)? {
            Codec::Empty => Body::Empty,
            Codec::Bytes => Body::Bytes(received.bytes.clone()),
            Codec::Text => Body::Text(text()),
            Codec::Json => match text() {
                text if text.trim().is_empty() => Body::Empty,
                text if serde_json::from_str::<IgnoredAny>(&text).is_ok() => Body::Json(text),
                text if self.route.tolerates(received.status, content_type, &text) => Body::Text(text),
                text => {
                    let (call, status, text) = (&self.operation.route.call, received.status, mask.text(&text));
                    let message =
                        format!("{call} answered {status} with JSON that is not valid: {}", cut::text(&text, 200));
                    return Err(Failure::sent(FailureKind::Api, message));
                }
            },
        })
    }

    fn turn(&self, received: &Received, body: &Body, mask: &Mask) -> Result<(Option<NextPage>, bool), Failure> {
        let route = &self.operation.route;
        // A list that is not paged needs no parsing, which for a large reply is most of the work.
        if route.items.is_none() || (route.paging.is_none() && received.header("link").is_none()) {
            return Ok((None, false));
        }
        let json = match body {
            Body::Json(json) => json,
            Body::Empty => "null",
            _ => r#""not a list""#,
        };
        let turn = self.route.turn(&self.page.state, json, &received.headers)?;
        let stuck =
            |fault: &str| NextPage { page: Err(format!("{}: {}", route.call, mask.text(fault))), changed: None };
        let next = turn.next.map(|following| {
            let Ok(link) = following.link.map(|link| received.url.join(&link)).transpose() else {
                return stuck("the API's link to the next page is not a URL");
            };
            let is_secret = |text: &str| mask.finds(text.as_bytes());
            let changed = match &link {
                Some(link) => Url::parse(self.first_url)
                    .ok()
                    .and_then(|first| link_as_arguments(self.api, self.operation, &first, link, is_secret)),
                None => Some(following.changed).filter(|changed| !is_secret(changed)),
            };
            let page =
                Page { operation: self.page.operation, state: following.page, bytes: self.page.bytes.clone(), link };
            NextPage { page: Ok(page), changed }
        });
        Ok((turn.fault.as_deref().map(stuck).or(next), turn.repeats))
    }
}

fn charset(content_type: &str) -> &'static Encoding {
    let mut parameters = content_type.split(';').filter_map(|parameter| parameter.split_once('='));
    let label = parameters.find(|(name, _)| name.trim().eq_ignore_ascii_case("charset"));
    label.and_then(|(_, label)| Encoding::for_label(label.trim_matches([' ', '"']).as_bytes())).unwrap_or(UTF_8)
}

fn masked(body: Body, mask: &Mask) -> Body {
    match body {
        Body::Json(json) => Body::Json(mask.json(json)),
        Body::Text(text) if let Cow::Owned(masked) = mask.text(&text) => Body::Text(masked),
        Body::Bytes(bytes) if let Cow::Owned(masked) = mask.bytes(&bytes) => Body::Bytes(masked.into()),
        body => body,
    }
}

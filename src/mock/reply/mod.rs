//! Chooses a call's response, media type and example, and makes the reply.

mod cursors;
mod draft;
mod echo;
mod encode;
mod items;
mod pages;
mod prefer;

use std::sync::{Arc, Mutex};

use http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use rustc_hash::FxHashMap;
use serde_json::Value;

use self::draft::{Draft, text_of};
use self::prefer::Preferences;
use super::refusal::Refusal;
use super::request::{Call, joined};
use super::{Body, Reply};
use crate::base::sync::lock;
use crate::import::openapi::naming::singular;
use crate::model::example::{Example, FILE_TEXT};
use crate::model::{Api, Codec, Content, Response, SchemaId, Shape, dig, is_within, validate};

/// Where the mock's redirects lead, so that a client which follows them never leaves it.
pub const REDIRECT_TARGET: &str = "/.twinspec/redirected";

/// Documented headers that are not made up, since a client would act on them.
const WITHHELD_HEADERS: [&str; 10] = [
    "content-", "transfer-encoding", "connection", "keep-alive", "trailer", "upgrade", "access-control-", "link",
    "set-cookie", "location",
];

/// Whether each example that was tried fits its schema, by the address of its text.
#[derive(Default)]
pub struct Validity(Mutex<FxHashMap<(SchemaId, usize), bool>>);

pub struct Replier<'a> {
    api: &'a Api,
    validity: &'a Validity,
    call: &'a Call<'a>,
    preferences: Preferences,
    headers: HeaderMap,
}

impl<'a> Replier<'a> {
    pub fn new(api: &'a Api, validity: &'a Validity, call: &'a Call<'a>) -> Self {
        Self { api, validity, call, preferences: Preferences::of(call.head), headers: HeaderMap::new() }
    }

    pub fn reply(mut self) -> Result<Reply, Refusal> {
        let (status, response) = self.response()?;
        for (name, schema) in response.iter().flat_map(|response| &response.headers) {
            let is_about_pages = self.call.details.page_headers.iter().any(|(_, each)| each == name);
            if !is_about_pages
                && !WITHHELD_HEADERS.iter().any(|start| name.starts_with(start))
                && let Some(value) = Example::full(self.api, *schema, name, 0)
            {
                self.header(name, &text_of(&value.into_json()));
            }
        }
        let has_location = response.is_some_and(|it| it.headers.iter().any(|(name, _)| name == "location"));
        if has_location || (status.is_redirection() && status != StatusCode::NOT_MODIFIED) {
            self.header("location", &format!("{}{REDIRECT_TARGET}", self.origin()));
        }
        let has_body = !matches!(status.as_u16(), 204 | 205 | 304);
        let content = response.filter(|_| has_body).and_then(|response| self.content(response));
        let named = self.named_example(content)?;
        let body = match content {
            Some(content) => self.body(content, named, status.is_success()),
            None => Body::Whole(Vec::new()),
        };
        Ok(Reply { status, headers: self.headers, body, refusal: None })
    }

    /// The preferred response, or else the first success. An operation may describe none.
    fn response(&self) -> Result<(StatusCode, Option<&'a Response>), Refusal> {
        let (details, responses) = (&self.call.details, &self.call.details.responses);
        let Some(code) = &self.preferences.code else {
            let has_example = |response: &&Response| response.contents.iter().any(|it| self.has_named_example(it));
            let starting = |start| responses.iter().filter(move |response| response.status.starts_with(start));
            let response = starting("2").find(has_example);
            let response =
                response.or_else(|| ["2", "3", "default"].into_iter().find_map(|start| starting(start).next()));
            let response = response.filter(|response| response.status != "304");
            let status = response.and_then(|response| response.status.replace('X', "0").parse().ok());
            return Ok((status.unwrap_or(StatusCode::OK), response));
        };
        let status = code.parse::<StatusCode>().ok().filter(|status| (200..600).contains(&status.as_u16()));
        let message = || format!("`Prefer: code` takes a status from 200 to 599, not `{code}`");
        let status = status.ok_or_else(|| Refusal::new(StatusCode::BAD_REQUEST, message()))?;
        let response = details.response(status.as_u16()).ok_or_else(|| {
            let known: Vec<_> = responses.iter().map(|response| response.status.as_str()).collect();
            let message = format!("the document has no response {code} here. It has: {}", known.join(", "));
            Refusal::new(StatusCode::NOT_FOUND, message)
        })?;
        Ok((status, Some(response)))
    }

    /// The media type that the request accepts, or else the one that the SDK would ask for.
    fn content(&self, response: &'a Response) -> Option<&'a Content> {
        let accept = joined(self.call.head, "accept", ",").unwrap_or_default();
        let wants_stream = self
            .call
            .operation
            .route
            .stream_flag
            .as_ref()
            .is_some_and(|flag| dig(&self.call.args, &flag.arg).and_then(Value::as_bool).unwrap_or(flag.default));
        let rank = |content: &&Content| {
            let is_accepted = |range: &str| !range.contains("*/*") && is_within(&content.media_type, range);
            let accepted = accept.split(',').position(is_accepted).unwrap_or(usize::MAX);
            (!self.has_named_example(content), wants_stream && !content.is_stream, accepted, content.is_stream)
        };
        response.contents.iter().min_by_key(rank)
    }

    fn has_named_example(&self, content: &Content) -> bool {
        content.examples.iter().any(|(name, _)| Some(name) == self.preferences.example.as_ref())
    }

    fn named_example(&self, content: Option<&Content>) -> Result<Option<Value>, Refusal> {
        let Some(wanted) = &self.preferences.example else { return Ok(None) };
        let examples = || content.iter().flat_map(|content| &content.examples).filter(|(name, _)| !name.is_empty());
        let Some((_, json)) = examples().find(|(name, _)| name == wanted) else {
            let names: Vec<_> = examples().map(|(name, _)| name.as_str()).collect();
            let names = if names.is_empty() { "none".to_owned() } else { names.join(", ") };
            let message = format!("this response has no example `{wanted}`. It has: {names}");
            return Err(Refusal::new(StatusCode::NOT_FOUND, message));
        };
        Ok(serde_json::from_str(json).ok())
    }

    /// An example that was asked for by name is sent exactly as it is.
    fn body(&mut self, content: &Content, named: Option<Value>, is_success: bool) -> Body {
        self.header("content-type", encode::content_type(content));
        if content.is_stream {
            self.header("cache-control", "no-cache");
            let example = named.or_else(|| self.example(content));
            return Body::Events(encode::events(self.api, content, &self.call.operation.route, example));
        }
        let value = named.unwrap_or_else(|| {
            let mut draft = self.draft(content);
            if is_success && content.codec == Codec::Json {
                self.fit_to_call(&mut draft);
            }
            draft.value
        });
        Body::Whole(encode::whole(self.api, content, &value))
    }

    fn draft(&self, content: &Content) -> Draft<'a> {
        let example = self.example(content);
        let is_example = example.is_some();
        let made = || {
            let noun = self.noun();
            Example::full(self.api, content.schema, &noun, echo::position(self.call)).map(Example::into_json)
        };
        let is_untyped = content.codec == Codec::Json && self.api.resolve(content.schema).shape == Shape::Unknown;
        let value = example.or_else(|| made().filter(|_| !is_untyped)).unwrap_or_else(|| serde_json::Map::new().into());
        Draft { api: self.api, schema: content.schema, value, is_example }
    }

    /// The first example of the response, or else of its schema, that is valid.
    fn example(&self, content: &Content) -> Option<Value> {
        if self.preferences.dynamic {
            return None;
        }
        let valid = |json: &Arc<str>| {
            let value: Value = serde_json::from_str(json).ok()?;
            // Text such as XML, or a whole stream, cannot be checked against its schema.
            if content.codec != Codec::Json && value.is_string() {
                return Some(value);
            }
            // Many documents write a JSON example as a string.
            let is_text = value.is_string() && !validate::accepts(self.api, content.schema, &value);
            let value = if is_text { serde_json::from_str(value.as_str()?).ok()? } else { value };
            let known = || lock(&self.validity.0);
            let key = (content.schema, Arc::as_ptr(json).addr());
            let is_valid =
                *known().entry(key).or_insert_with(|| validate::accepts_strictly(self.api, content.schema, &value));
            is_valid.then_some(value)
        };
        let of_schema = || {
            let notes = [&self.api[content.schema], self.api.resolve(content.schema)].map(|it| it.notes.as_deref());
            let mut examples = notes.into_iter().flatten().filter_map(|notes| notes.example.as_deref());
            examples.find(|example| validate::accepts_strictly(self.api, content.schema, example)).cloned()
        };
        content.examples.iter().find_map(|(_, json)| valid(json)).or_else(of_schema)
    }

    fn fit_to_call(&mut self, draft: &mut Draft<'a>) {
        if !draft.is_example {
            draft.drop_errors();
        }
        if !self.fill_list(draft) {
            echo::record(self.call, draft);
        }
        if !self.call.operation.paging_advice.is_empty() {
            draft.end_pages(&[]);
        }
    }

    /// What the operation's path names, in the singular: `book` for `/books/{id}`.
    fn noun(&self) -> String {
        let mut segments = self.call.operation.route.path.rsplit('/');
        let last = segments.find(|segment| !segment.is_empty() && !segment.contains('{')).unwrap_or_default();
        singular(last)
    }

    /// The scheme and host by which the request reached the mock.
    fn origin(&self) -> String {
        let header = |name: &str| self.call.head.headers.get(name)?.to_str().ok();
        let host = header("x-forwarded-host").or_else(|| header("host")).unwrap_or("localhost");
        format!("{}://{host}", header("x-forwarded-proto").unwrap_or("http"))
    }

    /// Sets a header, unless the document gave it a name or a value that HTTP does not allow.
    fn header(&mut self, name: &str, value: &str) {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value)) {
            self.headers.insert(name, value);
        }
    }
}

/// The reply at [`REDIRECT_TARGET`].
pub fn redirected() -> Reply {
    let headers = HeaderMap::from_iter([(header::CONTENT_TYPE, HeaderValue::from_static("text/plain"))]);
    Reply { status: StatusCode::OK, headers, body: Body::Whole(FILE_TEXT.into()), refusal: None }
}

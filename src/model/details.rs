//! What the document says of an operation beyond what calling it needs: each response and body in each media type,
//! with their examples. Only the mock and the probe import this, and `api.json` leaves it out.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Api, Codec, Keys, Operation, SchemaId, Shape};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Details {
    /// The request body in each media type. Swagger 2.0's form parameters are only among the arguments.
    pub bodies: Vec<Content>,
    /// Sorted by status.
    pub responses: Vec<Response>,
    /// The arguments of a list that choose a page, whether or not its paging uses them.
    pub page_args: Vec<(PageFact, Keys)>,
    /// The fields of a list's reply that describe the page.
    pub page_fields: Vec<(PageFact, Keys)>,
    /// The headers of a successful reply that describe its page. One that says something else of paging has no fact.
    pub page_headers: Vec<(Option<PageFact>, String)>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Response {
    /// `200`, `4XX` or `default`.
    pub status: String,
    /// Names are in lower case.
    pub headers: Vec<(String, SchemaId)>,
    /// Best first. A response with no body has none.
    pub contents: Vec<Content>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Content {
    /// As the document writes it, so it may be a range such as `image/*`.
    pub media_type: String,
    pub codec: Codec,
    pub is_stream: bool,
    /// The schema of the whole body, or of one event of a stream.
    pub schema: SchemaId,
    /// Each example's name, which may be empty, and its JSON. Examples may not be valid.
    pub examples: Vec<(String, Arc<str>)>,
}

/// What an argument asks of a page, or what a field says of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PageFact {
    Size,
    Number,
    Offset,
    /// The number of items in this page.
    Count,
    /// The number of items in the whole list.
    Total,
    Pages,
    HasNext,
    HasPrevious,
    NextUrl,
    PreviousUrl,
}

impl Operation {
    /// The operation's details or, if they were not imported, as much of them as its types imply.
    pub fn details(&self, api: &Api) -> Cow<'_, Details> {
        self.details.as_deref().map_or_else(|| Cow::Owned(self.implied_details(api)), Cow::Borrowed)
    }

    fn implied_details(&self, api: &Api) -> Details {
        let route = &self.route;
        let content = |media_type: &str, codec, is_stream, schema| Content {
            media_type: media_type.to_owned(),
            codec,
            is_stream,
            schema,
            examples: Vec::new(),
        };
        let response = |status: &str, contents| Response { status: status.to_owned(), headers: Vec::new(), contents };

        let media_type = route.accept.split(", ").next().filter(|name| !name.is_empty()).unwrap_or("*/*");
        let is_empty = api[self.result].shape == Shape::Empty;
        let whole = (!is_empty && media_type != route.stream)
            .then(|| content(media_type, route.reply.unwrap_or(Codec::Json), false, self.result));
        let stream = self.event.map(|event| content(&route.stream, Codec::Text, true, event));
        let mut responses =
            vec![response(if is_empty { "204" } else { "200" }, whole.into_iter().chain(stream).collect())];
        for (status, &schema) in &self.errors {
            responses.push(response(status, vec![content("*/*", Codec::Json, false, schema)]));
        }
        Details { responses, ..Details::default() }
    }
}

impl Details {
    /// The response that describes `status`: its own, its range's, or the default.
    pub fn response(&self, status: u16) -> Option<&Response> {
        let keys = [status.to_string(), format!("{}XX", status / 100), "default".to_owned()];
        keys.iter().find_map(|key| self.responses.iter().find(|response| response.status == *key))
    }
}

impl Content {
    /// Whether the media type, or range, covers the value of a `Content-Type` header.
    pub fn covers(&self, content_type: &str) -> bool {
        is_within(content_type, &self.media_type)
    }
}

/// Whether `media_type` is `range`, or falls under it if that is `*/*` or `image/*`. Parameters are ignored.
pub fn is_within(media_type: &str, range: &str) -> bool {
    let essence = |name: &str| name.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    let (media_type, range) = (essence(media_type), essence(range));
    match range.split_once('*') {
        Some((start, end)) => media_type.starts_with(start) && (end == "/*" || media_type.ends_with(end)),
        None => media_type == range,
    }
}

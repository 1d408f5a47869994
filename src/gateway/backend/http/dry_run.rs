//! Gives the mock a request that a dry run must not send.

use std::sync::{Arc, LazyLock};

use url::Url;

use crate::mock::{Body, Mock};

/// The mock has the document's paths at its root. No host has this name.
pub static BASE: LazyLock<Arc<Url>> =
    LazyLock::new(|| Arc::new(Url::parse("http://mock.invalid").expect("it is a URL")));

pub fn answer(mock: &Mock, request: reqwest::Request) -> Result<reqwest::Response, reqwest::Error> {
    let (head, body) = http::Request::<reqwest::Body>::try_from(request)?.into_parts();
    let reply = mock.answer(&head, body.as_bytes().unwrap_or_default());
    let mut response = http::Response::new(match reply.body {
        Body::Whole(bytes) => bytes,
        Body::Events(events) => events.concat().into_bytes(),
    });
    (*response.status_mut(), *response.headers_mut()) = (reply.status, reply.headers);
    Ok(response.into())
}

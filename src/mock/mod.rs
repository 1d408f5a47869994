//! A mock of an API. It checks each request against the document, and answers with the document's examples or with
//! values made from its schemas. It keeps no state, so the same request always gets the same reply.

mod refusal;
mod reply;
mod request;
mod router;

use std::sync::Arc;

use http::request::Parts;
use http::{HeaderMap, StatusCode};

use self::refusal::Refusal;
use self::reply::Replier;
use self::request::Call;
use self::router::Router;
use crate::model::Api;

pub struct Mock {
    api: Arc<Api>,
    router: Router,
    validity: reply::Validity,
}

pub struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Body,
    /// Why the request was refused, if it was.
    pub refusal: Option<String>,
}

pub enum Body {
    Whole(Vec<u8>),
    /// The text of each event of a stream.
    Events(Vec<String>),
}

impl Mock {
    /// Only the paths are prepared here. All else waits for a request.
    pub fn new(api: Arc<Api>) -> Self {
        Self { router: Router::new(&api), api, validity: reply::Validity::default() }
    }

    /// The reply to a request whose body could not be received.
    pub fn unreadable(cause: &str) -> Reply {
        Refusal::new(StatusCode::BAD_REQUEST, format!("the body cannot be read: {cause}")).into_reply()
    }

    pub fn answer(&self, head: &Parts, body: &[u8]) -> Reply {
        if head.uri.path() == reply::REDIRECT_TARGET {
            return reply::redirected();
        }
        let reply = self.call(head, body).and_then(|call| Replier::new(&self.api, &self.validity, &call).reply());
        reply.unwrap_or_else(Refusal::into_reply)
    }

    /// Operations may share a method and a path, and differ only in their parameters. The first that fits is called.
    fn call<'a>(&'a self, head: &'a Parts, body: &[u8]) -> Result<Call<'a>, Refusal> {
        let (best, others) = self.router.find(&self.api, head)?;
        let read = |found| request::read(&self.api, found, head, body);
        read(&best).or_else(|refusal| others.iter().find_map(|found| read(found).ok()).ok_or(refusal))
    }
}

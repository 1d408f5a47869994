//! The few fields that the transports read from a JSON-RPC message before `rmcp` parses it.

use std::sync::Arc;

use rmcp::model::{ClientCapabilities, RequestId};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Envelope<'a> {
    pub method: String,
    pub id: Option<RequestId>,
    #[serde(borrow)]
    params: Option<Params<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Params<'a> {
    #[serde(borrow)]
    arguments: Option<&'a RawValue>,
    #[serde(borrow)]
    request_id: Option<&'a RawValue>,
    #[serde(borrow)]
    capabilities: Option<&'a RawValue>,
}

/// A call's arguments as the client wrote them, which each transport attaches to the request. `rmcp`'s own copy has
/// rounded any integer beyond 64 bits.
#[derive(Clone)]
pub struct Arguments(pub Arc<str>);

impl<'a> Envelope<'a> {
    /// A malformed message gives an empty envelope, and is refused when it is parsed in full.
    pub fn parse(message: &'a [u8]) -> Self {
        serde_json::from_slice(message).unwrap_or_default()
    }

    pub fn arguments(&self) -> Option<Arguments> {
        Some(Arguments(self.params.as_ref()?.arguments.map_or("{}", RawValue::get).into()))
    }

    /// Whether this is the `initialize` of a client that can show a form.
    pub fn offers_elicitation(&self) -> bool {
        let capabilities = self.params.as_ref().and_then(|params| params.capabilities);
        let capabilities = capabilities.and_then(|json| serde_json::from_str::<ClientCapabilities>(json.get()).ok());
        capabilities.and_then(|it| it.elicitation).is_some_and(|it| it.supports_form())
    }

    /// The id of this request, or of the request that this notification refers to.
    pub fn request_id(&self) -> Option<RequestId> {
        self.id.clone().or_else(|| serde_json::from_str(self.params.as_ref()?.request_id?.get()).ok())
    }
}

//! How an operation's arguments become an HTTP request. The SDK's core runs on this data, and a tool carries it as
//! `_meta["twinspec/route"]`.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Keys, Paging, Server, is_default, template};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Route {
    /// The operation's name in the SDK: `group.method`.
    pub call: String,
    /// The HTTP method, in upper case. Custom methods are allowed.
    pub method: String,
    /// The path as the document writes it. It may end in a `?query`, which is sent, or a `#fragment`, which is not.
    pub path: String,
    /// Every parameter, and each body field whose key is an alias. Any other key belongs to the body.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub args: IndexMap<String, Placement, FxBuildHasher>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub body: Option<Body>,
    /// The arguments whose format is `date`. A `Date` given for one is sent without its time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub days: Vec<String>,
    /// The media types of the replies that the result's type describes, for the `Accept` header.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub accept: String,
    /// How the document says to read a reply, where all successful ones agree and it is not plain JSON.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reply: Option<Codec>,
    /// The media type of a reply that is a stream of events, if there is one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stream: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub events: Events,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stream_flag: Option<StreamFlag>,
    /// The operation's own server, if it differs from the API's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<Server>,
    /// Alternatives in order of preference, each a set of scheme names that are sent together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub auth: Vec<Vec<String>>,
    /// The OAuth scopes to request, for each scheme whose tokens the SDK can fetch.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub scopes: IndexMap<String, Vec<String>>,
    /// Whether the operation is read-only, which means that it is served by default and is safe to repeat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub read: bool,
    /// The argument that is an idempotency key, which makes a write safe to repeat. It is generated if the caller omits
    /// it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idempotency: Option<String>,
    /// The path to the items in a reply, if the operation is a list that can be iterated to its end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub items: Option<Keys>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paging: Option<Paging>,
}

/// What `for await` yields for a server-sent event. By default that is its data, parsed as JSON.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Events {
    /// The whole event: `{ event, data, id, retry }`.
    #[serde(skip_serializing_if = "is_default")]
    pub envelope: bool,
    /// The event's data is left as text and not parsed as JSON.
    #[serde(skip_serializing_if = "is_default")]
    pub text: bool,
}

/// The boolean that chooses a stream over a whole reply. Unless it is given, it follows how the reply is read.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StreamFlag {
    /// Its place in the arguments.
    pub arg: Keys,
    /// The API streams unless it is told not to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub default: bool,
}

/// Where one argument goes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    #[serde(rename = "in")]
    pub location: Location,
    /// Its name on the wire, where that is not its key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The one value of a required parameter, which is sent if the argument is left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub constant: Option<Value>,
    #[serde(flatten)]
    pub encoding: Encoding,
}

/// Where an argument is sent. If two arguments have the same name, the one with the earlier location keeps it as its
/// key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Location {
    Path,
    Query,
    /// The whole query string, as one value.
    Querystring,
    Header,
    Cookie,
    /// A field of a merged body.
    Body,
}

/// How a parameter, or a field of a form or multipart body, is written. Only what differs from
/// OpenAPI's defaults is stated: `simple` in a path or header, exploded `form` elsewhere.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Encoding {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// Unless stated, true for the `form` and `cookie` styles and false for the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explode: Option<bool>,
    /// Reserved characters, such as `/`, are not percent-encoded.
    #[serde(skip_serializing_if = "is_default")]
    pub allow_reserved: bool,
    /// A path parameter whose slashes are kept, while all else in it is percent-encoded.
    #[serde(skip_serializing_if = "is_default")]
    pub segments: bool,
    /// The value is written as this media type, in place of a style. In a form or multipart body each item of an array
    /// is, except that a form's JSON holds the whole array unless `explode` is set.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub media_type: Option<String>,
    /// A multipart field that holds a file or files: bytes in the SDK, base64 in a tool.
    #[serde(skip_serializing_if = "is_default")]
    pub file: bool,
    /// For a query string that is a form, its fields that are not written the default way.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub fields: IndexMap<String, Encoding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Simple,
    Label,
    Matrix,
    Form,
    SpaceDelimited,
    PipeDelimited,
    /// Swagger 2.0's `tsv`.
    TabDelimited,
    DeepObject,
    Cookie,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// The `Content-Type`, never a range such as `*/*`.
    #[serde(rename = "type")]
    pub media_type: String,
    #[serde(rename = "as")]
    pub codec: Codec,
    /// Whether the whole body is passed as the argument `body`. Otherwise its fields are merged into the arguments.
    #[serde(default, skip_serializing_if = "is_default")]
    pub whole: bool,
    /// A merged body that is required is sent even when no field is given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub required: bool,
    /// Whether it is required only because it was in the previous release, and no longer by the document.
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: bool,
    /// The form or multipart fields that are not written the default way, by their names on the wire. The parts of
    /// a multipart body that is an array go by their positions, and `*` stands for the rest.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub fields: IndexMap<String, Encoding>,
    /// The text is made from an array, with one line of JSON for each item.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lines: bool,
    /// The `Content-Type` of a body that is an array, where that differs: a JSON Patch beside a merge patch.
    #[serde(default, rename = "arrayType", skip_serializing_if = "Option::is_none")]
    pub array_type: Option<String>,
    /// Further media types and ranges, in lower case. A file whose own type is among them is sent as that.
    #[serde(default, rename = "fileTypes", skip_serializing_if = "Vec::is_empty")]
    pub file_types: Vec<String>,
    /// The `readOnly` fields of a merged body. They are no arguments, but the SDK lets them pass, so that a resource can
    /// be read, changed and written back.
    #[serde(default, rename = "readOnly", skip_serializing_if = "Vec::is_empty")]
    pub read_only: Vec<String>,
}

/// How a value and a body's bytes map to each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    #[default]
    Json,
    Form,
    Multipart,
    Text,
    Bytes,
}

impl Route {
    /// The path as the SDK's core takes it: without its fragment, and with the keys of arguments in its braces.
    pub fn template(&self) -> String {
        let sent = self.path.split('#').next().unwrap_or_default();
        // Without a leading slash, the path would become part of the host name.
        let lead = if sent.is_empty() || sent.starts_with(['/', '?']) { "" } else { "/" };
        let key_of = |name: &str| {
            let is_renamed = |arg: &Placement| arg.location == Location::Path && arg.name.as_deref() == Some(name);
            self.args.iter().find(|(_, arg)| is_renamed(arg)).map(|(key, _)| key.as_str())
        };
        let mut text = sent.to_owned();
        for span in template::spans(sent).into_iter().rev() {
            if let Some(key) = key_of(&sent[span.clone()]) {
                text.replace_range(span, key);
            }
        }
        format!("{lead}{text}")
    }

    /// Whether every successful reply is a stream, which may never end.
    pub fn only_streams(&self) -> bool {
        !self.stream.is_empty() && (self.accept.is_empty() || self.accept == self.stream)
    }

    /// The location and wire name of the argument `key`. A whole body has no name.
    pub fn destination<'a>(&'a self, key: &'a str) -> (Location, &'a str) {
        match self.args.get(key) {
            Some(placement) => (placement.location, placement.name.as_deref().unwrap_or(key)),
            None if self.body.as_ref().is_some_and(|body| body.whole) => (Location::Body, ""),
            None => (Location::Body, key),
        }
    }
}

impl Location {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Path => "path",
            Self::Query => "query",
            Self::Querystring => "querystring",
            Self::Header => "header",
            Self::Cookie => "cookie",
            Self::Body => "body",
        }
    }
}

//! Parses `mcp.json` with types of its own, so that a bug in the types that wrote it cannot hide here.

use std::sync::OnceLock;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::schema::{self, Input};

#[derive(Debug, Deserialize)]
pub struct Manifest<'a> {
    #[serde(default, rename = "_meta")]
    meta: ManifestMeta,
    #[serde(borrow)]
    pub tools: Vec<Tool<'a>>,
}

#[derive(Debug, Default, Deserialize)]
struct ManifestMeta {
    #[serde(default, rename = "twinspec/api")]
    api: Api,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Api {
    pub server: Option<Server>,
    pub schemes: IndexMap<String, Scheme>,
    /// The SDK calls an MCP server's tools.
    pub mcp: bool,
}

#[derive(Debug, Deserialize)]
pub struct Server {
    pub url: String,
    #[serde(default)]
    pub variables: IndexMap<String, Variable>,
}

#[derive(Debug, Deserialize)]
pub struct Variable {
    pub default: String,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Scheme {
    ApiKey { r#in: Location, name: String },
    Basic,
    Token { prefix: String },
    Oauth2 { token_url: Option<String>, password_url: Option<String> },
}

#[derive(Debug, Deserialize)]
pub struct Tool<'a> {
    pub name: String,
    /// The input schema is kept as text and then as shapes, since all of them as JSON values can take gigabytes.
    #[serde(borrow, rename = "inputSchema")]
    input_schema: &'a RawValue,
    #[serde(skip)]
    input: OnceLock<Input>,
    #[serde(default)]
    pub annotations: Annotations,
    #[serde(rename = "_meta")]
    meta: ToolMeta,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Annotations {
    pub read_only_hint: bool,
}

#[derive(Debug, Deserialize)]
struct ToolMeta {
    #[serde(rename = "twinspec/route")]
    route: Route,
}

#[derive(Debug, Deserialize)]
pub struct Route {
    pub call: String,
    pub method: String,
    pub path: String,
    #[serde(default)]
    pub args: IndexMap<String, Placement>,
    pub body: Option<Body>,
    /// The arguments for which a `Date` is sent without its time.
    #[serde(default)]
    pub days: Vec<String>,
    #[serde(rename = "streamFlag")]
    pub stream_flag: Option<StreamFlag>,
    pub accept: Option<String>,
    pub reply: Option<Codec>,
    /// The media type of a reply that is a stream of events.
    pub stream: Option<String>,
    pub server: Option<Server>,
    #[serde(default)]
    pub auth: Vec<Vec<String>>,
    #[serde(default)]
    pub read: bool,
    /// The argument that the SDK fills with a new id unless it is given.
    pub idempotency: Option<String>,
    /// The path to the items in a reply, if the call is a list.
    pub items: Option<Vec<String>>,
    #[serde(default)]
    pub paging: Vec<Way>,
}

/// The argument that chooses a stream over a whole reply.
#[derive(Debug, Deserialize)]
pub struct StreamFlag {
    pub arg: Vec<String>,
    #[serde(default)]
    pub default: bool,
}

/// One way to get the next page. Each list of keys is a path into the arguments or the reply, and is empty if unused.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Way {
    pub by: Step,
    pub arg: Vec<String>,
    pub from: Vec<String>,
    pub when: Vec<String>,
    pub back: bool,
    pub first: Option<u16>,
    pub more: Vec<String>,
    pub done: Vec<String>,
    pub total: Vec<String>,
    pub pages: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    #[default]
    Link,
    Url,
    Cursor,
    Header,
    Item,
    Page,
    Offset,
}

#[derive(Debug, Deserialize)]
pub struct Placement {
    pub r#in: Location,
    name: Option<String>,
    /// What is sent if the argument is left out.
    pub constant: Option<Value>,
    #[serde(flatten)]
    pub encoding: Encoding,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Location {
    Path,
    Query,
    Querystring,
    Header,
    Cookie,
    Body,
}

#[derive(Debug, Clone, Default, Deserialize)]
pub struct Encoding {
    pub style: Option<String>,
    pub explode: Option<bool>,
    #[serde(default, rename = "allowReserved")]
    pub allow_reserved: bool,
    #[serde(rename = "type")]
    pub media_type: Option<String>,
    #[serde(default)]
    pub file: bool,
    /// The encodings of the fields of a query string that is a form.
    #[serde(default)]
    pub fields: IndexMap<String, Encoding>,
}

#[derive(Debug, Deserialize)]
pub struct Body {
    #[serde(rename = "type")]
    pub media_type: String,
    #[serde(rename = "as")]
    pub codec: Codec,
    /// Whether the body is passed as one argument, instead of one for each field.
    #[serde(default)]
    pub whole: bool,
    #[serde(default)]
    pub required: bool,
    /// Whether it is required only because it was in the previous release.
    #[serde(default)]
    pub kept: bool,
    #[serde(default)]
    pub fields: IndexMap<String, Encoding>,
    /// Whether an array is sent as one line of JSON for each item.
    #[serde(default)]
    pub lines: bool,
    /// The media type of a body that is an array.
    #[serde(rename = "arrayType")]
    pub array_type: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    Json,
    Form,
    Multipart,
    Text,
    Bytes,
}

impl<'a> Manifest<'a> {
    /// Parses the manifest. An error inside a tool names that tool.
    pub fn parse(text: &'a str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Unread<'a> {
            #[serde(borrow)]
            tools: Vec<&'a RawValue>,
        }

        let invalid_tool = || {
            let Unread { tools } = serde_json::from_str(text).ok()?;
            let tool = tools.into_iter().find(|tool| serde_json::from_str::<Tool<'_>>(tool.get()).is_err())?;
            Some(format!(", in the tool `{}`", serde_json::from_str::<Value>(tool.get()).ok()?["name"].as_str()?))
        };
        serde_json::from_str(text).map_err(|cause| format!("{cause}{}", invalid_tool().unwrap_or_default()))
    }

    pub fn api(&self) -> &Api {
        &self.meta.api
    }
}

impl Tool<'_> {
    pub fn route(&self) -> &Route {
        &self.meta.route
    }

    pub fn input(&self) -> &Input {
        self.input.get_or_init(|| self.read_input())
    }

    fn read_input(&self) -> Input {
        let mut json = serde_json::Deserializer::from_str(self.input_schema.get());
        json.disable_recursion_limit();
        // Only a number out of range can fail here, as the text has been parsed once.
        let mut input = Value::deserialize(&mut json).unwrap_or_default();
        // The server takes this argument of a read for itself, so neither the SDK nor the document has it.
        let page_key = json!({ "type": "integer", "description": "Only if a result asks" });
        if let Some(Value::Object(properties)) = input.get_mut("properties").filter(|_| self.route().read) {
            properties.retain(|key, schema| key != "_page" || *schema != page_key);
        }
        schema::read(&input)
    }
}

impl Route {
    /// The tool's name in messages: `pets.get (GET /pets/{id})`.
    pub fn title(&self) -> String {
        format!("{} ({} {})", self.call, self.method, self.path)
    }

    /// The URL of the route's server, with each variable at its default. Empty if it has none.
    pub fn server_url(&self, api: &Api) -> String {
        let Some(server) = self.server.as_ref().or(api.server.as_ref()) else { return String::new() };
        let variables = server.variables.iter();
        variables
            .fold(server.url.clone(), |url, (name, variable)| url.replace(&format!("{{{name}}}"), &variable.default))
    }

    pub fn idempotency_header(&self) -> Option<&str> {
        let key = self.idempotency.as_deref()?;
        Some(self.args.get(key)?.name(key))
    }

    /// The key of the argument that is the whole body, if one is.
    pub fn whole_body(&self) -> Option<&str> {
        let listed = self.args.iter().find(|(_, placement)| placement.r#in == Location::Body);
        self.body.as_ref().filter(|body| body.whole).map(|_| listed.map_or("body", |(key, _)| key))
    }
}

impl Placement {
    /// The name on the wire of the argument `key`.
    pub fn name<'a>(&'a self, key: &'a str) -> &'a str {
        self.name.as_deref().unwrap_or(key)
    }
}

impl Location {
    /// Whether two names mean the same parameter here. Only those of headers ignore letter case.
    pub fn is_same_name(self, one: &str, other: &str) -> bool {
        one == other || (self == Self::Header && one.eq_ignore_ascii_case(other))
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

//! Imports one operation object. Its name, `read` flag and arguments are filled in later.

use indexmap::IndexMap;

use super::body::{self, Payload};
use super::parameter::{self, Input};
use super::paths::Endpoint;
use super::reader::{flag, is_true};
use super::schema::Schemas;
use super::{details, response, security, server};
use crate::import::document::Node;
use crate::model::{Api, Location, Operation, Route, Scheme};

/// An operation, with the inputs that become its arguments once all named types are complete.
pub struct Draft<'d, 'p> {
    pub operation: Operation,
    pub node: Node<'d>,
    /// The same operation in the previous release.
    pub previous: Option<&'p Operation>,
    pub parameters: Vec<Input>,
    pub payload: Option<Payload<'d>>,
    pub reply_headers: Vec<String>,
}

/// Imports `endpoint`. `api` must already have its server and schemes. `assumed_auth` applies if the document gives the
/// operation no `security`.
pub fn import<'d, 'p>(
    schemas: &mut Schemas<'_, 'd>,
    api: &Api,
    endpoint: &Endpoint<'d>,
    assumed_auth: &[Vec<String>],
    previous: Option<&'p Operation>,
) -> Draft<'d, 'p> {
    let Endpoint { method, path, id, item, node } = endpoint;
    let declared = parameter::declared(schemas, *item, *node);
    let mut parameters = parameter::import(schemas, path, *node, &declared);
    let kept_body = previous.and_then(|previous| previous.route.body.as_ref());
    let payload = body::import(schemas, *node, &declared, kept_body);
    let replies =
        response::import(schemas, method, *node, previous.map_or(&Route::default(), |previous| &previous.route));
    let details = schemas.with_details.then(|| details::import(schemas, *node, &declared).into());

    let reader = &mut schemas.reader;
    if method == "GET" && payload.as_ref().is_some_and(|payload| payload.body.required) {
        reader.warn("this GET needs a body, which `serve` sends but the SDK's `fetch` refuses", *node);
    }
    let requirements = security::requirements(reader, *node);
    let required_auth = requirements.map(|it| security::alternatives(reader, it, &api.schemes));
    for parameter in &mut parameters {
        parameter.required &= !required_auth.iter().any(|auth| is_filled_by_credential(parameter, auth, &api.schemes));
    }
    let auth = required_auth.unwrap_or_else(|| unstated_auth(assumed_auth, previous, &api.schemes));
    let own_server = server::of_operation(reader, *item, *node);
    let summary = endpoint.text(reader, "summary");
    let description = Some(endpoint.text(reader, "description")).filter(|&text| text != summary).unwrap_or_default();
    let route = Route {
        method: method.clone(),
        path: (*path).to_owned(),
        accept: replies.accept.iter().copied().collect::<Vec<_>>().join(", "),
        reply: replies.codec(),
        stream: replies.stream.map(|(media_type, _)| media_type.to_owned()).unwrap_or_default(),
        server: own_server.filter(|server| Some(server) != api.server.as_ref()),
        auth,
        scopes: requirements.map(|requirements| security::scopes(requirements, &api.schemes)).unwrap_or_default(),
        ..Route::default()
    };
    let operation = Operation {
        mcp: false,
        source: String::new(),
        tool: String::new(),
        route,
        id: (*id).to_owned(),
        summary: summary.to_owned(),
        description: description.to_owned(),
        tags: endpoint.tags(reader).into_iter().map(str::to_owned).collect(),
        deprecated: flag(*node, "deprecated"),
        access_reason: String::new(),
        secret: node.get("x-twinspec-secret").map(is_true),
        args: Vec::new(),
        result: schemas.table.add_union(replies.results),
        item: None,
        event: replies.stream.map(|(_, event)| event),
        paging_advice: String::new(),
        errors: replies.errors,
        details,
    };
    Draft { operation, node: *node, previous, parameters, payload, reply_headers: replies.headers }
}

/// The credentials for an operation with no `security`. It keeps those assumed in the previous release, so that adding
/// `security` to another operation does not stop it from authenticating.
fn unstated_auth(
    assumed: &[Vec<String>],
    previous: Option<&Operation>,
    schemes: &IndexMap<String, Scheme>,
) -> Vec<Vec<String>> {
    let sent = previous.filter(|_| assumed.is_empty()).map_or(assumed, |previous| &previous.route.auth);
    sent.iter().filter(|names| names.iter().all(|name| schemes.contains_key(name))).cloned().collect()
}

/// Whether a credential is sent in the same place as `parameter`, so that the caller need not give both.
fn is_filled_by_credential(parameter: &Input, auth: &[Vec<String>], schemes: &IndexMap<String, Scheme>) -> bool {
    auth.iter().flatten().any(|scheme| match &schemes[scheme] {
        Scheme::ApiKey { location, name } => {
            *location == parameter.location && name.eq_ignore_ascii_case(&parameter.name)
        }
        _ => parameter.location == Location::Header && parameter.name.eq_ignore_ascii_case("authorization"),
    })
}

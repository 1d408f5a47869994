//! Security schemes and requirements.

use indexmap::IndexMap;

use super::reader::Reader;
use crate::import::document::Node;
use crate::model::{Location, Scheme};

/// The document's schemes, sorted by name, and the descriptions of those that have one.
pub fn schemes(reader: &mut Reader<'_, '_>) -> (IndexMap<String, Scheme>, IndexMap<String, String>) {
    let root = reader.root();
    let modern = reader.get(root, "components").and_then(|components| reader.get(components, "securitySchemes"));
    let lists = [modern, reader.get(root, "securityDefinitions")];
    let (mut schemes, mut descriptions) = (IndexMap::new(), IndexMap::new());
    for (name, node) in lists.into_iter().flatten().flat_map(Node::entries) {
        let Some(node) = reader.follow(node) else { continue };
        let Some(scheme) = scheme(reader, node) else {
            reader.warn("this security scheme is not sent with requests, so it is left to the transport", node);
            continue;
        };
        schemes.insert(name.to_owned(), scheme);
        let description = Some(reader.text(node, "description")).filter(|text| !text.is_empty());
        descriptions.extend(description.map(|text| (name.to_owned(), text.to_owned())));
    }
    schemes.sort_keys();
    descriptions.sort_keys();
    (schemes, descriptions)
}

fn scheme<'d>(reader: &Reader<'_, 'd>, node: Node<'d>) -> Option<Scheme> {
    let lowercase = |key| reader.text(node, key).to_ascii_lowercase();
    Some(match (lowercase("type").as_str(), lowercase("scheme").as_str()) {
        ("apikey", _) => {
            let location = match lowercase("in").as_str() {
                "query" => Location::Query,
                "cookie" => Location::Cookie,
                _ => Location::Header,
            };
            let name = Some(reader.text(node, "name")).filter(|name| !name.is_empty())?;
            Scheme::ApiKey { location, name: name.to_owned() }
        }
        ("basic", _) | ("http", "basic") => Scheme::Basic,
        ("bearer", _) | ("http", "bearer" | "") => Scheme::Token { prefix: "Bearer".into() },
        ("http", _) => Scheme::Token { prefix: reader.text(node, "scheme").to_owned() },
        ("oauth2" | "openidconnect", _) => {
            // A relative URL stays so, since it is relative to the API's server and not to the document.
            let token_url = |name, swagger_name| {
                let flow = node.get("flows").and_then(|flows| flows.get(name));
                let flow = flow.or(Some(node).filter(|_| node.text("flow") == Some(swagger_name)))?;
                flow.text("tokenUrl").map(|url| url.trim().to_owned())
            };
            Scheme::Oauth2 {
                token_url: token_url("clientCredentials", "application"),
                password_url: token_url("password", "password"),
            }
        }
        _ => return None,
    })
}

/// The list of requirements that applies to `operation`, if the document has one.
pub fn requirements<'d>(reader: &mut Reader<'_, 'd>, operation: Node<'d>) -> Option<Node<'d>> {
    reader.get(operation, "security").or_else(|| reader.get(reader.root(), "security"))
}

/// The sets of schemes that `requirements` allows, without the schemes that we cannot send.
pub fn alternatives<'d>(
    reader: &mut Reader<'_, 'd>,
    requirements: Node<'d>,
    schemes: &IndexMap<String, Scheme>,
) -> Vec<Vec<String>> {
    let mut alternatives = Vec::new();
    for requirement in requirements.items() {
        let names = requirement.entries().map(|(name, _)| name.to_owned());
        let (mut known, unknown): (Vec<_>, Vec<_>) = names.partition(|name| schemes.contains_key(name));
        if !unknown.is_empty() {
            reader.warn("this names no usable security scheme, so no credential is sent for it", requirement);
        }
        known.sort();
        if !known.is_empty() && !alternatives.contains(&known) {
            alternatives.push(known);
        }
    }
    alternatives
}

/// The OAuth scopes to request for each scheme whose tokens the SDK can fetch, from the first requirement that names
/// it.
pub fn scopes(requirements: Node<'_>, schemes: &IndexMap<String, Scheme>) -> IndexMap<String, Vec<String>> {
    let mut scopes = IndexMap::new();
    for (name, asked) in requirements.items().flat_map(Node::entries) {
        if schemes.get(name).is_some_and(Scheme::fetches_tokens) && !scopes.contains_key(name) {
            scopes
                .insert(name.to_owned(), asked.items().filter_map(Node::as_str).map(str::to_owned).collect::<Vec<_>>());
        }
    }
    scopes.retain(|_, asked| !asked.is_empty());
    scopes
}

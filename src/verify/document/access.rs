//! Where an operation is served, and which credentials it takes.

use std::collections::{BTreeMap, BTreeSet};

use super::references::Tree;
use crate::import::document::Node;
use crate::verify::manifest::{Location, Scheme};

#[derive(Debug)]
pub struct Access {
    /// The URLs of its servers, with each variable at its default. One may lack its scheme, or its scheme and host.
    pub servers: Vec<String>,
    /// The sets of schemes that it takes, if the document says.
    pub security: Option<BTreeSet<Vec<String>>>,
}

/// The security schemes whose credentials go in a request.
pub fn schemes(tree: Tree<'_, '_>) -> BTreeMap<String, Scheme> {
    let read = |(name, node): (&str, _)| Some((name.to_owned(), scheme(tree, tree.follow(node))?));
    tree.components("securitySchemes", "securityDefinitions").filter_map(read).collect()
}

fn scheme<'d>(tree: Tree<'_, 'd>, node: Node<'d>) -> Option<Scheme> {
    let [kind, scheme, location] = ["type", "scheme", "in"].map(|key| tree.text(node, key).to_ascii_lowercase());
    match if kind == "http" { scheme.as_str() } else { kind.as_str() } {
        "basic" => Some(Scheme::Basic),
        "bearer" => Some(Scheme::Token { prefix: "Bearer".to_owned() }),
        "" if kind == "http" => Some(Scheme::Token { prefix: "Bearer".to_owned() }),
        _ if kind == "http" => Some(Scheme::Token { prefix: tree.text(node, "scheme").to_owned() }),
        "oauth2" | "openidconnect" => {
            let url = |flow, swagger_flow| {
                let listed = tree.field(node, "flows").and_then(|flows| tree.field(flows, flow));
                let flow = listed.or((tree.text(node, "flow") == swagger_flow).then_some(node))?;
                Some(tree.text(flow, "tokenUrl").trim().to_owned())
            };
            Some(Scheme::Oauth2 {
                token_url: url("clientCredentials", "application"),
                password_url: url("password", "password"),
            })
        }
        "apikey" => {
            let r#in = [Location::Query, Location::Cookie].into_iter().find(|it| it.to_string() == location);
            let name = Some(tree.text(node, "name")).filter(|name| !name.is_empty())?.to_owned();
            Some(Scheme::ApiKey { r#in: r#in.unwrap_or(Location::Header), name })
        }
        _ => None,
    }
}

/// `owners` are the operation and its path item.
pub fn read<'d>(tree: Tree<'_, 'd>, owners: &[Node<'d>], schemes: &BTreeMap<String, Scheme>) -> Access {
    let root = tree.document.root();
    let listed = owners.iter().chain([&root]).map(|&owner| tree.items(owner, "servers").collect::<Vec<_>>());
    let servers = match listed.into_iter().find(|servers| !servers.is_empty()) {
        Some(servers) => servers.into_iter().map(|server| url(tree, tree.follow(server))).collect(),
        None => vec![format!(
            "{}/{}",
            tree.text(root, "host").trim_end_matches('/'),
            tree.text(root, "basePath").trim_matches('/')
        )],
    };
    let names = |requirement: Node<'d>| {
        let known = requirement.entries().map(|(name, _)| name).filter(|&name| schemes.contains_key(name));
        Vec::from_iter(known.map(str::to_owned).collect::<BTreeSet<_>>())
    };
    let requirements = tree.field(owners[0], "security").or_else(|| tree.field(root, "security"));
    let security = requirements
        .filter(|list| list.is_array())
        .map(|list| list.items().map(names).filter(|it| !it.is_empty()).collect());
    Access { servers, security }
}

fn url<'d>(tree: Tree<'_, 'd>, server: Node<'d>) -> String {
    let fill = |url: String, (name, variable)| url.replace(&format!("{{{name}}}"), tree.text(variable, "default"));
    tree.entries(server, "variables").fold(tree.text(server, "url").to_owned(), fill)
}

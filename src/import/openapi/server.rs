//! Servers, and Swagger 2.0's `schemes`, `host` and `basePath`.

use url::{Position, Url};

use super::reader::Reader;
use crate::base::http::is_loopback;
use crate::import::document::Node;
use crate::model::{Server, ServerVariable};

/// The document's default server. A fetched document that names none uses the origin that it came from.
pub fn of_document(reader: &mut Reader<'_, '_>) -> Option<Server> {
    let root = reader.root();
    listed(reader, root).or_else(|| hosted(reader, root))
}

/// The origin of a document that was fetched from this machine.
pub fn local_origin(reader: &Reader<'_, '_>) -> Option<String> {
    reader.document.url().filter(|url| is_loopback(url)).map(|url| url.origin().ascii_serialization())
}

/// The server that an operation or its path item names, if either does.
pub fn of_operation<'d>(reader: &mut Reader<'_, 'd>, item: Node<'d>, operation: Node<'d>) -> Option<Server> {
    let own = listed(reader, operation).or_else(|| listed(reader, item));
    own.or_else(|| operation.get("schemes").and_then(|_| hosted(reader, operation)))
}

/// Builds a server from Swagger 2.0's `host` and `basePath`, and the `schemes` of `owner`.
fn hosted<'d>(reader: &mut Reader<'_, 'd>, owner: Node<'d>) -> Option<Server> {
    let root = reader.root();
    let (host, path) = (reader.text(root, "host"), reader.text(root, "basePath").trim_matches('/'));
    let schemes: Vec<_> = reader.items(owner, "schemes").filter_map(Node::as_str).collect();
    let is_plain = if schemes.is_empty() { came_by_http(reader, host) } else { schemes.contains(&"http") };
    let scheme = if is_plain && !schemes.contains(&"https") { "http" } else { "https" };
    let url = match host.trim_end_matches('/') {
        "" => format!("/{path}"),
        host if host.contains("://") => format!("{host}/{path}"),
        host => format!("{scheme}://{host}/{path}"),
    };
    let url = absolute(reader, &url).trim_end_matches('/').to_owned();
    (!url.is_empty()).then(|| Server { url, variables: indexmap::IndexMap::new() })
}

/// Whether the document was fetched from `host` by plain HTTP. A copy of it on another host says nothing of the API,
/// and must not make credentials travel in the clear.
fn came_by_http(reader: &Reader<'_, '_>, host: &str) -> bool {
    let (Some(own), Ok(api)) = (reader.document.url(), Url::parse(&format!("http://{host}"))) else { return false };
    own.scheme() == "http" && (own.host() == api.host() || is_loopback(&api))
}

/// The first of the `servers` of `owner`. If the same URL is also listed with HTTPS, that one is used.
fn listed<'d>(reader: &mut Reader<'_, 'd>, owner: Node<'d>) -> Option<Server> {
    let servers: Vec<_> = reader.items(owner, "servers").filter_map(|server| reader.follow(server)).collect();
    let first = *servers.first()?;
    let secure = reader.text(first, "url").strip_prefix("http:").map(|rest| format!("https:{rest}"));
    let node =
        servers.iter().copied().find(|&each| secure.as_deref() == Some(reader.text(each, "url"))).unwrap_or(first);
    let url = absolute(reader, reader.text(node, "url")).trim_end_matches('/').to_owned();
    let used: Vec<_> =
        reader.entries(node, "variables").filter(|(name, _)| url.contains(&format!("{{{name}}}"))).collect();
    let variable = |(name, node): (&str, Node<'d>)| {
        let choices = reader.items(node, "enum").filter_map(|choice| reader.document.spelling(choice));
        let choices = choices.map(str::to_owned).collect();
        (name.to_owned(), ServerVariable { default: reader.text(node, "default").to_owned(), choices })
    };
    let variables = used.into_iter().map(variable).collect();
    (!url.is_empty()).then_some(Server { url, variables })
}

/// Resolves `url` against the document's own URL, if the document was fetched. The [`local_origin`] is left out.
fn absolute(reader: &Reader<'_, '_>, url: &str) -> String {
    match reader.document.url() {
        _ if url.contains("://") || url.starts_with('{') => url.to_owned(),
        _ if let Some(rest) = url.strip_prefix("//") => {
            format!("{}:{url}", if came_by_http(reader, rest) { "http" } else { "https" })
        }
        Some(base) => {
            let Ok(joined) = base.join(url) else { return url.to_owned() };
            let text = if is_loopback(base) { &joined[Position::BeforePath..] } else { joined.as_str() };
            text.replace("%7B", "{").replace("%7D", "}")
        }
        None => url.to_owned(),
    }
}

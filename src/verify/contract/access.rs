//! Checks where a tool's requests go, and which credentials they carry.

use std::collections::{BTreeMap, BTreeSet};

use super::{DOCUMENT, Reporter};
use crate::base::files::MANIFEST;
use crate::verify::document::Access;
use crate::verify::manifest::{Api, Scheme};
use crate::verify::problems::Problems;

pub fn compare(access: &Access, api: &Api, reporter: &mut Reporter<'_>) {
    let route = reporter.route;
    let url = route.server_url(api);
    if !access.servers.iter().any(|listed| is_server(url.trim_end_matches('/'), listed.trim_end_matches('/'))) {
        reporter.differ("the server", access.servers.join(", "), if url.is_empty() { "none" } else { &url });
    }
    let sent: BTreeSet<_> = route.auth.iter().cloned().collect();
    if let Some(stated) = access.security.as_ref().filter(|&stated| *stated != sent) {
        let show = |sets: &BTreeSet<Vec<String>>| match sets.iter().map(|set| set.join(" and ")).collect::<Vec<_>>() {
            sets if sets.is_empty() => "no credentials".to_owned(),
            sets => sets.join(", or "),
        };
        reporter.differ("the security", show(stated), show(&sent));
    }
}

/// Whether `url` is what `listed` resolves to. A relative URL depends on where the document was read from, so only its
/// end is compared, and only if resolving leaves that as it is.
fn is_server(url: &str, listed: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.:".contains(&byte);
    if listed.contains("://") {
        url == listed
    } else {
        url.ends_with(listed) || listed.starts_with('.') || !listed.bytes().all(is_plain)
    }
}

pub fn compare_schemes(stated: &BTreeMap<String, Scheme>, api: &Api, problems: &mut Problems) {
    for name in stated.keys().chain(api.schemes.keys()).collect::<BTreeSet<_>>() {
        let schemes = [stated.get(name), api.schemes.get(name)];
        // A client's secret goes to a token URL. A manifest may lack one, and then sends nothing.
        let [stated_urls, sent_urls] = schemes.map(token_urls);
        for (stated, sent) in
            stated_urls.into_iter().zip(sent_urls).filter(|(stated, sent)| sent.is_some() && stated != sent)
        {
            problems.contrast(
                format_args!("the token URL of the security scheme `{name}` differs"),
                &[(DOCUMENT, stated.unwrap_or("absent").to_owned()), (MANIFEST, sent.unwrap_or("absent").to_owned())],
            );
        }
        let [stated, sent] = schemes.map(|scheme| match scheme {
            Some(Scheme::ApiKey { r#in, name }) => format!("a key, as `{name}` in the {in}"),
            Some(Scheme::Basic) => "a user name and a password".to_owned(),
            Some(Scheme::Token { prefix }) => format!("a token after `{prefix}`"),
            Some(Scheme::Oauth2 { .. }) => "an OAuth 2 token".to_owned(),
            None => "absent".to_owned(),
        });
        if stated != sent {
            problems.contrast(
                format_args!("the security scheme `{name}` differs"),
                &[(DOCUMENT, stated), (MANIFEST, sent)],
            );
        }
    }
}

fn token_urls(scheme: Option<&Scheme>) -> [Option<&str>; 2] {
    match scheme {
        Some(Scheme::Oauth2 { token_url, password_url }) => [token_url.as_deref(), password_url.as_deref()],
        _ => [None, None],
    }
}

//! Changes to how the client is imported and set up.

use super::change::Severity::{Breaking, Compatible, Warning};
use super::change::{Change, literal, some_of};
use super::walk::field;
use crate::base::http::is_loopback;
use crate::model::{Api, Scheme, Server};

pub fn compare(old: &Api, new: &Api) -> Vec<Change> {
    let mut changes = Vec::new();
    if old.name != new.name {
        changes.push(Change::new(Breaking, &old.name, "", format!("is exported as {} now", new.name)));
    }
    if let Some(server) = &old.server {
        changes.extend(default_server(server, new.server.as_ref()));
    }
    changes.extend(server_variables(old, new));
    for (name, was) in &old.schemes {
        let (severity, message) = match new.schemes.get(name) {
            None => (Breaking, "was removed"),
            Some(is) if is == was => continue,
            Some(is) if takes_all_of(is, was) => (Warning, "is sent in another way"),
            Some(_) => (Breaking, "takes another kind of credential"),
        };
        changes.push(Change::new(severity, "Auth", &field("", name), message));
    }
    let added = new.schemes.keys().filter(|name| !old.schemes.contains_key(*name));
    changes.extend(added.map(|name| Change::new(Compatible, "Auth", &field("", name), "is new")));
    changes
}

/// Whether `new` accepts every credential that `old` did.
fn takes_all_of(new: &Scheme, old: &Scheme) -> bool {
    let kinds = |scheme: &Scheme| match scheme {
        Scheme::Oauth2 { token_url, password_url } => [token_url.is_some(), password_url.is_some()],
        _ => [false; 2],
    };
    (*old == Scheme::Basic) == (*new == Scheme::Basic)
        && kinds(new).into_iter().zip(kinds(old)).all(|(is, was)| is || !was)
}

fn default_server(old: &Server, new: Option<&Server>) -> Option<Change> {
    let (was, is) = (old.default_url(), new.map(Server::default_url).unwrap_or_default());
    if was.contains("://") && !is.contains("://") {
        // An address on the machine that made the release was of no use to its callers.
        let severity = if url::Url::parse(&was).is_ok_and(|url| is_loopback(&url)) { Warning } else { Breaking };
        return Some(Change::new(severity, "baseUrl", "", format!("must now be given: it was `{was}`")));
    }
    let moved = was.trim_end_matches('/') != is.trim_end_matches('/');
    moved.then(|| Change::new(Warning, "baseUrl", "", format!("defaults to `{is}`, not `{was}`")))
}

fn server_variables(old: &Api, new: &Api) -> impl Iterator<Item = Change> {
    let offered = new.server_variables();
    old.server_variables().into_iter().filter_map(move |(name, was)| {
        let message = match offered.get(name) {
            None => "was removed".into(),
            Some(is) if is.choices.is_empty() => return None,
            Some(is) if was.choices.is_empty() || was.choices.iter().any(|choice| !is.choices.contains(choice)) => {
                format!("is now limited to {}", some_of(&is.choices.iter().map(literal).collect::<Vec<_>>()))
            }
            Some(_) => return None,
        };
        Some(Change::new(Breaking, "ServerVariables", &field("", name), message))
    })
}

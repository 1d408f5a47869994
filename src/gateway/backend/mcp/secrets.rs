//! Finds what may be a credential among the settings of an MCP server, so that it is masked in the server's replies.
//!
//! A wrong guess changes ordinary data, which a script may write back. So a project's name or an id is never taken for one.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use url::Url;

use super::Endpoint;
use crate::base::assignment::Assignment;

/// `NAME=value` or `Name: Bearer value` inside a longer text: an argument, a connection string, a query or JSON.
static PAIR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([\w-]+)"?\s*[:=]\s*"?((?i:bearer |basic |token )?[^\s;&"',=:/][^\s;&"',]*)"#)
        .expect("the pattern is valid")
});
/// Short words for a credential, which count only as whole words of a name.
static SHORT_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)(^|[_-])(auth|credentials?|dsn|pass|pat|pwd)$").expect("the pattern is valid"));

/// The named values in an endpoint's headers, variables, arguments and URLs. As with `--header`, each is then a secret if
/// it comes from the environment or has a credential's name.
pub fn candidates(endpoint: &Endpoint) -> Vec<Assignment> {
    let (mut named, words) = match endpoint {
        Endpoint::Stdio(program) => (program.env.clone(), program.command.clone()),
        Endpoint::Http { url, headers } => (headers.clone(), vec![url.to_string()]),
    };
    let texts: Vec<_> = named.iter().filter_map(|given| given.value().ok()).chain(words.iter().cloned()).collect();
    for text in &texts {
        named.extend(PAIR.captures_iter(text).map(|pair| Assignment::literal(&pair[1], &pair[2])));
        let Ok(url) = Url::parse(text) else { continue };
        named.extend(url.password().map(|password| Assignment::literal("password", password)));
        named.extend(url.path_segments().into_iter().flatten().map(|segment| Assignment::literal("", segment)));
    }
    let flags = words.windows(2).filter(|pair| pair[0].starts_with("--"));
    named.extend(flags.map(|pair| Assignment::literal(&pair[0], &pair[1])));

    // A path is no secret, and replies about files are full of them.
    let is_path = |value: &str| Path::new(value).is_absolute() && std::env::split_paths(value).any(|it| it.exists());
    let with_value = named.into_iter().filter_map(|given| Some((given.value().ok().filter(|it| !is_path(it))?, given)));
    let judged = with_value.map(|(value, given)| {
        let is_id = given.name.to_lowercase().ends_with("id");
        if SHORT_NAME.is_match(&given.name) || (looks_random(&value) && !is_id) {
            Assignment::literal("token", &value)
        } else {
            given
        }
    });
    judged.collect()
}

/// Whether a value is a long run of digits and letters of both cases, as no name is.
fn looks_random(value: &str) -> bool {
    let is_mixed = |run: &str| {
        run.len() >= 16
            && [u8::is_ascii_digit, u8::is_ascii_lowercase, u8::is_ascii_uppercase]
                .iter()
                .all(|is| run.as_bytes().iter().any(is))
    };
    value.chars().all(|it| it.is_ascii_alphanumeric() || "_-+=.".contains(it))
        && value.split(['_', '-', '.']).any(is_mixed)
}

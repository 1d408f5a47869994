//! Finds what may be a credential among the settings of an MCP server, so that it is masked in the server's replies.

use std::path::Path;

use url::Url;

use super::Endpoint;
use crate::base::assignment::Assignment;

/// A value this long that has only a token's characters is taken for one, whatever its name.
const TOKEN_LENGTH: usize = 20;

/// The endpoint's headers, variables and flags, and what its URLs carry. As with `--header`, each is then a secret if it
/// comes from the environment or has a credential's name.
pub fn candidates(endpoint: &Endpoint) -> Vec<Assignment> {
    let (mut named, words) = match endpoint {
        Endpoint::Stdio(program) => (program.env.clone(), program.command.clone()),
        Endpoint::Http { url, headers } => (headers.clone(), vec![url.to_string()]),
    };
    let values: Vec<_> = named.iter().filter_map(|given| given.value().ok()).collect();
    let mut found: Vec<_> =
        values.iter().filter(|it| is_token(it)).map(|it| Assignment::literal("token", it)).collect();
    for url in values.iter().chain(&words).filter_map(|text| Url::parse(text).ok()) {
        found.extend(url.password().map(|password| Assignment::literal("password", password)));
        found.extend(url.query_pairs().map(|(name, value)| Assignment::literal(&name, &value)));
    }
    for (at, flag) in words.iter().enumerate().filter(|(_, word)| word.starts_with("--")) {
        let pair = flag.split_once('=').or_else(|| Some((flag, words.get(at + 1)?)));
        named.extend(pair.map(|(name, value)| Assignment::literal(name, value)));
    }
    // A path is no secret, and replies about files are full of them.
    let is_path =
        |value: String| Path::new(&value).is_absolute() && std::env::split_paths(&value).any(|it| it.exists());
    named.retain(|given| !given.value().is_ok_and(is_path));
    [named, found].concat()
}

fn is_token(value: &str) -> bool {
    value.len() >= TOKEN_LENGTH
        && value.chars().all(|character| character.is_ascii_alphanumeric() || "_-+=".contains(character))
        && value.contains(|character: char| character.is_ascii_digit())
}

//! Chooses the API's name, under which the SDK exports its default client.

use heck::ToLowerCamelCase;

use super::words::{Word, is_version, words};
use crate::base::error::{Problem, Result};
use crate::model::Server;

const NOISE: &[&str] = &[
    "a", "api", "apis", "client", "docs", "documentation", "for", "http", "json", "official", "openapi", "platform",
    "public", "reference", "rest", "restful", "service", "services", "spec", "specification", "swagger", "the", "web",
];

/// JavaScript's keywords, and the module's other exports.
const RESERVED: &[&str] = &[
    "ApiError", "arguments", "await", "break", "case", "catch", "class", "configure", "const", "continue",
    "createClient", "debugger", "default", "delete", "do", "else", "enum", "eval", "export", "extends", "false",
    "finally", "for", "function", "globalThis", "if", "implements", "import", "in", "instanceof", "interface", "let",
    "new", "null", "package", "private", "protected", "public", "return", "static", "super", "switch", "then", "this",
    "throw", "true", "try", "typeof", "undefined", "var", "void", "while", "with", "yield",
];

/// Uses the title if it has only one or two meaningful words, else the server's domain, else the title's first two
/// words.
pub fn api_name(title: &str, server: Option<&Server>) -> String {
    let outside_brackets = title
        .split(['(', ')', '[', ']'])
        .step_by(2)
        .flat_map(|part| part.split(|it: char| it.is_whitespace() || it == '-' || it == '_'));
    let terms = outside_brackets.map(|term| words(term.trim_end_matches("'s")));
    let is_noise = |word: &Word| NOISE.contains(&word.as_str()) || is_version(word);
    let terms: Vec<_> = terms.filter(|term| !term.iter().all(is_noise)).collect();
    // Accept `GitHub` as a short title, but not `DataBoxManagementClient`.
    let is_short = (1..=2).contains(&terms.len()) && terms.iter().all(|term| term.len() <= 2);
    let from_title = || terms.iter().take(2).map(|term| term.concat()).collect::<Vec<_>>().join(" ");
    let name = if is_short { None } else { server.and_then(domain) }.unwrap_or_else(from_title).to_lower_camel_case();
    match name {
        name if name.is_empty() => "api".to_owned(),
        name if name.starts_with(|first: char| first.is_ascii_digit()) => format!("api{name}"),
        name if RESERVED.contains(&name.as_str()) => format!("{name}Api"),
        name => name,
    }
}

/// The label that a host was registered under: the `example` of `api.example.co.uk`.
fn domain(server: &Server) -> Option<String> {
    let url = url::Url::parse(&server.default_url()).ok()?;
    let is_public_suffix = |label: &&str| ["co", "com", "org", "net", "gov", "ac", "edu"].contains(label);
    url.domain()?.rsplit('.').skip(1).find(|label| !is_public_suffix(label)).map(str::to_owned)
}

/// Validates the value of `--name`, converting it to camel case if it is not already an identifier.
pub fn given_api_name(given: &str) -> Result<String> {
    let name = if crate::base::escape::is_identifier(given) { given.to_owned() } else { given.to_lower_camel_case() };
    if crate::base::escape::is_identifier(&name) && !RESERVED.contains(&name.as_str()) {
        return Ok(name);
    }
    Err(Problem::new(format!("`{given}` cannot name the client"))
        .hint("use a JavaScript identifier, such as `pets`")
        .into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_an_api_as_its_users_do() {
        let server = Server { url: "https://api.acme.co.uk/v1".into(), variables: indexmap::IndexMap::new() };
        for (title, name) in [
            ("Slack Web API", "slack"),
            ("OpenAI API (preview)", "openai"),
            ("Pet Store v2", "petStore"),
            ("Acme's very own ordering system", "acme"),
            ("Import API", "importApi"),
            ("1Password", "api1password"),
        ] {
            assert_eq!(api_name(title, Some(&server)), name);
        }
        assert_eq!(api_name("", None), "api");
    }
}

//! What a request asks of the mock itself, in the `Prefer` header or the query, as Prism reads them.

use http::request::Parts;
use url::form_urlencoded;

use crate::mock::request::joined;

#[derive(Default)]
pub struct Preferences {
    /// The status to answer with.
    pub code: Option<String>,
    /// The name of the example to answer with.
    pub example: Option<String>,
    /// Whether to pass over the document's examples.
    pub dynamic: bool,
}

impl Preferences {
    pub fn of(head: &Parts) -> Self {
        let mut preferences = Self::default();
        for (name, value) in form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes()) {
            preferences.set(name.strip_prefix("__").unwrap_or_default(), &value);
        }
        let header = joined(head, "prefer", ",").unwrap_or_default();
        let mut is_quoted = false;
        let is_separator = |letter| {
            is_quoted ^= letter == '"';
            !is_quoted && matches!(letter, ',' | ';')
        };
        for (name, value) in header.split(is_separator).filter_map(|preference| preference.split_once('=')) {
            preferences.set(&name.trim().to_ascii_lowercase(), value.trim().trim_matches('"'));
        }
        preferences
    }

    fn set(&mut self, name: &str, value: &str) {
        match name {
            "code" => self.code = Some(value.to_owned()),
            "example" => self.example = Some(value.to_owned()),
            "dynamic" => self.dynamic = value == "true",
            _ => {}
        }
    }
}

//! The options that say where a document comes from.

/// The argument that stands for stdin.
pub const STDIN: &str = "-";

/// Where a document is, and which other files it may read.
#[derive(Debug, Clone, Default)]
pub struct Source {
    /// A file, an http(s) URL, or [`STDIN`].
    pub spec: Option<String>,
    /// Headers for the document's own origin, as `NAME: VALUE` or `NAME=env:VAR`.
    pub spec_header: Vec<String>,
    /// The files or URLs of overlays, in the order in which they apply.
    pub overlay: Vec<String>,
    /// Further folders and origins that references may read from.
    pub allow_ref: Vec<String>,
    /// Where each file and URL that is read is recorded.
    pub inputs: super::Inputs,
}

/// Parses `argument` as an HTTP or HTTPS URL. Returns `None` for a path.
pub fn as_url(argument: &str) -> Option<url::Url> {
    url::Url::parse(argument).ok().filter(super::fetch::is_remote)
}

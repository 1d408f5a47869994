//! The flags that say where a document is.

/// The argument that stands for stdin.
pub const STDIN: &str = "-";

/// Where a document is, and what it may read.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Source {
    /// The OpenAPI document, in JSON or YAML: a file, an http(s) URL, or `-` for stdin
    #[arg(long, value_name = "FILE|URL")]
    pub spec: Option<String>,

    /// A header for the document's URL, never sent to another origin: `NAME: VALUE` or `NAME=[Bearer ]env:VAR`
    #[arg(long, value_name = "HEADER")]
    pub spec_header: Vec<String>,

    /// An OpenAPI Overlay to apply to the document; several apply in order
    #[arg(long, value_name = "FILE|URL")]
    pub overlay: Vec<String>,

    /// Let `$ref`s also read under this folder, or from this URL's origin
    #[arg(long, value_name = "FOLDER|URL")]
    pub allow_ref: Vec<String>,
}

/// The URL that an argument is, unless it is a path.
pub fn as_url(argument: &str) -> Option<url::Url> {
    url::Url::parse(argument).ok().filter(super::fetch::is_remote)
}

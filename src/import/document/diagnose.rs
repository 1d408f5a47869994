//! Recognises files that are not OpenAPI documents, so that the error can say what they are and what to do.

use super::tree::{Node, Value};
use crate::base::error::Problem;

pub const NO_BREAK_SPACE: char = '\u{a0}';

const CONVERT: &str = "convert it to OpenAPI first";
const UNPACK: &str = "unpack it first";
const RAW: &str = "use the address of the raw JSON or YAML, not of a page that shows it or asks you to log in";
const MAIN_FILE: &str = "pass the file that has `openapi` or `swagger` at its top";

/// A marker to look for, the format that it indicates, and a hint for the user.
type Signature<Mark> = (Mark, &'static str, &'static str);

const FIRST_BYTES: &[Signature<&[u8]>] = &[
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"PK\x03\x04", "a zip archive", UNPACK),
    (b"%PDF", "a PDF file", MAIN_FILE),
];

/// How other text formats begin, in lower case.
const FIRST_WORDS: &[Signature<&str>] = &[
    ("<?xml", "XML", CONVERT),
    ("<!", "an HTML page", RAW),
    ("<html", "an HTML page", RAW),
    ("<head", "an HTML page", RAW),
    ("<body", "an HTML page", RAW),
    ("<meta", "an HTML page", RAW),
    ("<div", "an HTML page", RAW),
    ("<script", "an HTML page", RAW),
    ("```", "Markdown", "remove the code fence around the document"),
    ("#%raml", "a RAML document", CONVERT),
    ("format: 1a", "an API Blueprint", CONVERT),
    ("syntax = \"proto", "a Protocol Buffers file", CONVERT),
    ("version https://git-lfs", "a Git LFS pointer", "run `git lfs pull`"),
];

const TOP_KEYS: &[Signature<&str>] = &[
    ("asyncapi", "an AsyncAPI document", "it describes messages, and twinspec reads descriptions of HTTP operations"),
    ("item", "a Postman collection", CONVERT),
    ("collection", "a Postman collection", CONVERT),
    ("_postman_variable_scope", "a Postman environment", MAIN_FILE),
    ("__export_format", "an Insomnia export", CONVERT),
    ("swaggerVersion", "a Swagger 1 document", CONVERT),
    ("discoveryVersion", "a Google Discovery document", CONVERT),
    ("openrpc", "an OpenRPC document", CONVERT),
    ("log", "an HTTP archive (HAR)", CONVERT),
    ("overlay", "an OpenAPI Overlay", "pass it as --overlay, and the document that it changes as --spec"),
    ("arazzo", "an Arazzo workflow", "pass one of the documents in its `sourceDescriptions`"),
    ("tools", "an MCP tool manifest", MAIN_FILE),
    ("$schema", "a JSON Schema", MAIN_FILE),
    ("properties", "a JSON Schema", MAIN_FILE),
    ("error", "an error reply from a server", "check the address, and whether it needs --spec-header"),
    ("message", "an error reply from a server", "check the address, and whether it needs --spec-header"),
];

fn wrong_format<Mark>(name: &str, (_, what, hint): &Signature<Mark>) -> Problem {
    Problem::new(format!("{name} seems to be {what}, not an OpenAPI document")).hint(*hint)
}

pub fn binary(name: &str, bytes: &[u8]) -> Option<Problem> {
    FIRST_BYTES.iter().find(|(mark, ..)| bytes.starts_with(mark)).map(|signature| wrong_format(name, signature))
}

/// Returns a problem if `text` is empty or clearly in another format.
pub fn unparsable_text(name: &str, text: &str) -> Option<Problem> {
    let start = text.trim_start();
    if start.is_empty() {
        return Some(Problem::new(format!("{name} is empty")));
    }
    let start = start[..start.floor_char_boundary(32)].to_ascii_lowercase();
    let by_words =
        || FIRST_WORDS.iter().find(|(mark, ..)| start.starts_with(mark)).map(|signature| wrong_format(name, signature));
    binary(name, text.as_bytes()).or_else(by_words)
}

pub fn is_comment(text: &str) -> bool {
    ["//", "/*"].iter().any(|opening| text.trim_start().starts_with(opening))
}

/// Guesses the cause of a syntax error at `offset`, for cases where the parser's own message does not help.
pub fn likely_cause(text: &str, offset: usize) -> Option<&'static str> {
    let (before, rest) = text.split_at(text.floor_char_boundary(offset));
    let mut nearby_lines = before.lines().rev().take(2).chain(rest.lines().take(1));
    if is_comment(rest) {
        Some("JSON has no comments")
    } else if nearby_lines.any(|line| line.contains(NO_BREAK_SPACE)) {
        Some("text that is copied from a page can have no-break spaces (U+00A0), as here: replace them with spaces")
    } else if before.contains('\n') && !rest.contains('\n') {
        Some("the file ends in this line, so it may be cut off")
    } else {
        None
    }
}

fn major(version: Node<'_>) -> Option<u8> {
    let text = version.as_str().map(str::to_owned).or_else(|| version.as_number().map(ToString::to_string))?;
    text.split('.').next()?.parse().ok()
}

/// Checks that `root` is an OpenAPI document of a known version. One with `paths` but no version is accepted.
pub fn expect_openapi(name: &str, root: Node<'_>) -> Result<(), Problem> {
    let version = root.get("openapi").or(root.get("swagger"));
    let has_paths = root.get("paths").is_some_and(Node::is_object);
    match version.and_then(major) {
        Some(major @ 4..) => {
            let problem =
                Problem::new(format!("{name} is for version {major} of OpenAPI, which twinspec does not know"));
            return Err(problem.hint("it reads Swagger 2.0 and OpenAPI 3.0, 3.1 and 3.2"));
        }
        Some(1) if root.get("apis").is_some() => {
            return Err(wrong_format(name, &((), "a Swagger 1 document", CONVERT)));
        }
        _ if version.is_some() || has_paths => return Ok(()),
        _ => {}
    }
    if let Some(signature) = TOP_KEYS.iter().find(|(key, ..)| root.get(key).is_some()) {
        return Err(wrong_format(name, signature));
    }
    let what = match root.value {
        Value::Null => return Err(Problem::new(format!("{name} is empty"))),
        Value::Object(_) => "some other data, or one part of a larger document",
        Value::Array(_) => "a list",
        _ => "plain text",
    };
    Err(wrong_format(name, &((), what, MAIN_FILE)))
}

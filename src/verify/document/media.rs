//! What a media type's name, and its schema, say about how a body is written.

use crate::import::document::Node;
use crate::verify::manifest::Codec;

/// The codec that `media_type` certainly has. `None` for a range, and for a type that could be read in several ways.
pub fn codec(media_type: &str) -> Option<Codec> {
    let essence = media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase();
    let (kind, subtype) = essence.split_once('/')?;
    match (kind, subtype) {
        (_, "stream+json") => Some(Codec::Text),
        _ if subtype == "json" || subtype.ends_with("+json") => Some(Codec::Json),
        _ if subtype.contains("json") => None,
        ("application", "x-www-form-urlencoded") => Some(Codec::Form),
        ("multipart", _) => Some(Codec::Multipart),
        ("image" | "audio" | "video", _) | ("application", "octet-stream" | "pdf" | "zip") => Some(Codec::Bytes),
        ("text", _) | ("application", "xml") => Some(Codec::Text),
        _ => None,
    }
}

/// Whether `media_type` can be sent in a header as it is. A range or a list cannot, so another stands in for it.
pub fn is_concrete(media_type: &str) -> bool {
    media_type.contains('/') && media_type.bytes().all(|byte| (b' '..=b'~').contains(&byte) && !b"*,".contains(&byte))
}

pub fn is_binary(schema: Node<'_>) -> bool {
    schema.text("format") == Some("binary") || schema.text("type") == Some("file")
}

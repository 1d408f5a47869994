//! Ranks the media types that a document offers, and chooses the codec for each.

use super::reader::Reader;
use crate::import::document::Node;
use crate::model::Codec;

pub const JSON: &str = "application/json";
pub const FORM: &str = "application/x-www-form-urlencoded";
pub const MULTIPART: &str = "multipart/form-data";
pub const BYTES: &str = "application/octet-stream";

const STREAMS: &[&str] =
    &["event-stream", "jsonl", "x-jsonl", "jsonlines", "x-jsonlines", "ndjson", "x-ndjson", "json-seq", "stream+json"];
const TEXTS: &[&str] = &["xml", "yaml", "yml", "csv", "graphql", "javascript", "jwt", "sdp", "sql", "toml", "html"];

/// One entry of a `content` map.
#[derive(Clone, Copy)]
pub struct Media<'d> {
    pub name: &'d str,
    /// The object that holds `schema`, `itemSchema` and `encoding`.
    pub node: Node<'d>,
    pub codec: Codec,
}

impl<'d> Media<'d> {
    pub fn new(reader: &Reader<'_, 'd>, name: &'d str, node: Node<'d>) -> Self {
        let schema = node.get("schema").map(|schema| reader.try_follow(schema).unwrap_or(schema));
        let is_binary = schema.is_some_and(|it| it.text("format") == Some("binary") || it.text("type") == Some("file"));
        let is_structured = schema.is_some_and(|it| it.get("properties").is_some());
        let codec = match codec_of(name) {
            _ if is_binary => Codec::Bytes,
            // An object can only be sent as plain text by writing it as JSON.
            _ if is_structured && essence(name) == "text/plain" => Codec::Json,
            Some(codec) => codec,
            None if schema.is_some() => Codec::Json,
            None => Codec::Bytes,
        };
        Self { name, node, codec }
    }

    /// The entries of the `content` of `owner`, best first.
    pub fn all_of(reader: &mut Reader<'_, 'd>, owner: Node<'d>) -> Vec<Self> {
        let entries = reader.entries(owner, "content");
        let followed: Vec<_> = entries.map(|(name, node)| (name, reader.follow(node).unwrap_or(node))).collect();
        ranked(followed.into_iter().map(|(name, node)| Self::new(reader, name, node)).collect())
    }

    pub fn schema(&self) -> Option<Node<'d>> {
        self.node.get("schema")
    }

    /// Whether its schema has one of `keywords`, or is of the type `kind`.
    fn is_of_kind(&self, reader: &Reader<'_, 'd>, kind: &str, keywords: [&str; 2]) -> bool {
        let schema = self.schema().and_then(|schema| reader.try_follow(schema).ok());
        schema
            .is_some_and(|it| it.text("type") == Some(kind) || keywords.iter().any(|keyword| it.get(keyword).is_some()))
    }

    pub fn is_array(&self, reader: &Reader<'_, 'd>) -> bool {
        self.is_of_kind(reader, "array", ["items", "prefixItems"])
    }

    pub fn is_object(&self, reader: &Reader<'_, 'd>) -> bool {
        self.is_of_kind(reader, "object", ["properties", "additionalProperties"])
    }

    pub fn is_stream(&self) -> bool {
        STREAMS.contains(&essence(self.name).split_once('/').unwrap_or_default().1)
    }

    /// Whether the schema makes the body something other than its media type says, such as an object in plain text.
    /// Swagger 2.0 gives one schema to every media type, whether or not it suits them all.
    pub fn is_makeshift(&self) -> bool {
        let implied = codec_of(self.name);
        implied.is_some_and(|implied| implied != self.codec && (self.codec, implied) != (Codec::Bytes, Codec::Text))
    }

    /// Whether this is a single media type that is valid in a header, and not a range or a list.
    pub fn is_concrete(&self) -> bool {
        let is_printable = self.name.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
        is_printable && self.name.contains('/') && !self.name.contains(['*', ','])
    }

    /// The `Content-Type` to send it with.
    pub fn content_type(&self) -> &'d str {
        match self.codec {
            _ if self.is_concrete() => self.name.trim(),
            Codec::Json => JSON,
            Codec::Form => FORM,
            Codec::Multipart => MULTIPART,
            Codec::Text => "text/plain",
            Codec::Bytes => BYTES,
        }
    }
}

/// Sorts media types best first. The result does not depend on their order in the document.
pub fn ranked(mut offers: Vec<Media<'_>>) -> Vec<Media<'_>> {
    let is_plain = |media: &Media| [JSON, FORM, MULTIPART, BYTES, "text/plain"].contains(&media.name);
    // Kubernetes offers several patch formats. Prefer the merge patch, whose body looks like the resource.
    let is_merge = |media: &Media| media.name.contains("merge-patch+json");
    let rank = |media: &Media| if media.is_makeshift() { media.codec.max(Codec::Text) } else { media.codec };
    offers.sort_by_key(|it| {
        let form = (rank(it), it.codec, !it.is_concrete(), it.is_makeshift());
        (form, !is_plain(it), !is_merge(it), it.name.len(), it.name)
    });
    offers
}

/// The offer that the previous release chose, unless that was a makeshift and there is a better one of its kind.
pub fn kept<'m, 'd>(offers: &'m [Media<'d>], was_chosen: impl Fn(&Media<'d>) -> bool) -> Option<&'m Media<'d>> {
    let kept = offers.iter().find(|media| was_chosen(media))?;
    let better = offers.iter().find(|media| media.codec == kept.codec && media.is_concrete() && !media.is_makeshift());
    better.filter(|_| kept.is_makeshift()).or(Some(kept))
}

pub fn essence(media_type: &str) -> String {
    media_type.split(';').next().unwrap_or_default().trim().to_ascii_lowercase()
}

/// Chooses the codec for a media type. Returns `None` for ranges such as `*/*`, which do not imply one.
pub fn codec_of(media_type: &str) -> Option<Codec> {
    let essence = essence(media_type);
    let (kind, subtype) = essence.split_once('/').unwrap_or(("", &essence));
    let syntax = subtype.rsplit(['+', '.']).next().unwrap_or_default().trim_start_matches("x-");
    Some(match kind {
        _ if STREAMS.contains(&subtype) => Codec::Text,
        _ if syntax == "json" || subtype.starts_with("x-amz-json") || subtype.starts_with("json") => Codec::Json,
        _ if subtype == "x-www-form-urlencoded" => Codec::Form,
        "multipart" => Codec::Multipart,
        "image" | "audio" | "video" | "font" => Codec::Bytes,
        "text" => Codec::Text,
        _ if TEXTS.contains(&syntax) => Codec::Text,
        "" | "*" => return None,
        _ if subtype == "*" => return None,
        _ => Codec::Bytes,
    })
}

/// The media types of a response or a body, best first. Swagger 2.0 lists them under the operation's `keyword`.
pub fn of<'d>(reader: &mut Reader<'_, 'd>, operation: Node<'d>, keyword: &str, holder: Node<'d>) -> Vec<Media<'d>> {
    if holder.get("schema").is_none() {
        return Media::all_of(reader, holder);
    }
    let names = listed(reader, operation, keyword);
    offered(reader, &names, holder)
}

/// Swagger 2.0's `consumes` or `produces`: the operation's own, else the document's.
pub fn listed<'d>(reader: &mut Reader<'_, 'd>, operation: Node<'d>, keyword: &str) -> Vec<&'d str> {
    let owner = if operation.get(keyword).is_some() { operation } else { reader.root() };
    reader.items(owner, keyword).filter_map(Node::as_str).collect()
}

/// Pairs the `schema` of `node` with each Swagger 2.0 media type in `names`, best first. An empty list means JSON.
pub fn offered<'d>(reader: &Reader<'_, 'd>, names: &[&'d str], node: Node<'d>) -> Vec<Media<'d>> {
    let names = if names.is_empty() { &["*/*"] } else { names };
    ranked(names.iter().map(|name| Media::new(reader, name, node)).collect())
}

//! Takes images and other media out of a JSON result, so that they reach a model as content and not as base64 text.

use serde_json::{Value, json};

/// Models refuse an image whose base64 is longer than this.
pub const MAX_BASE64_BYTES: usize = 5 << 20;
const MAX_BLOCKS: usize = 20;

/// How the base64 of each kind of image that models read begins.
const SIGNATURES: [(&str, &str); 4] =
    [("iVBORw0KGgo", "image/png"), ("/9j/", "image/jpeg"), ("R0lGOD", "image/gif"), ("UklGR", "image/webp")];
/// A shorter string is more likely to begin so by chance, and costs few tokens.
const MIN_BARE_BYTES: usize = 64;

/// `json` with a note in place of each piece of media, and the media as MCP content blocks. Gives nothing if it has none.
///
/// Media are MCP's own blocks, as a tool returned them, and the bytes of images, which JSON holds as base64.
pub fn extract(json: &str) -> Option<(String, Vec<Value>)> {
    let marks = ["\"mimeType\"", "\"blob\""].into_iter().chain(SIGNATURES.map(|(start, _)| start));
    let value: Value = marks.into_iter().any(|mark| json.contains(mark)).then(|| serde_json::from_str(json).ok())??;
    let (mut rest, mut blocks) = (json.to_owned(), Vec::new());
    let mut pending = vec![&value];
    while let Some(value) = pending.pop().filter(|_| blocks.len() < MAX_BLOCKS) {
        match (block_of(value), value) {
            (Some((data, block)), _) if data.len() <= MAX_BASE64_BYTES => {
                // The text is edited, since writing the value again would round its long integers.
                let quoted = format!("\"{data}\"");
                if rest.contains(&quoted) {
                    blocks.push(block);
                    rest = rest.replace(&quoted, &format!("\"[attachment {}]\"", blocks.len()));
                }
            }
            (None, Value::Array(items)) => pending.extend(items.iter().rev()),
            (None, Value::Object(fields)) => pending.extend(fields.values().rev()),
            _ => {}
        }
    }
    (!blocks.is_empty()).then_some((rest, blocks))
}

/// The base64 that a value holds and its content block, if it is media.
fn block_of(value: &Value) -> Option<(&str, Value)> {
    if let Some(data) = value.as_str() {
        let (_, media_type) = SIGNATURES.iter().find(|(start, _)| data.starts_with(start))?;
        // WAV and AVI begin as WebP does, and differ from the ninth byte.
        let is_image = *media_type != "image/webp" || data.get(12..16) == Some("RUJQ");
        let block = || json!({ "type": "image", "mimeType": media_type, "data": data });
        return (is_image && data.len() >= MIN_BARE_BYTES && is_base64(data)).then(|| (data, block()));
    }
    let data = match value["type"].as_str()? {
        "image" | "audio" if value["mimeType"].is_string() => value["data"].as_str()?,
        "resource" if value["resource"]["uri"].is_string() => value["resource"]["blob"].as_str()?,
        _ => return None,
    };
    is_base64(data).then(|| (data, value.clone()))
}

fn is_base64(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte))
}
